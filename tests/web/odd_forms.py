"""A careless user, who finds the forms on an app's pages and sends them with odd values."""

import inspect
import random
import re
import traceback
from collections import Counter, defaultdict
from html.parser import HTMLParser
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

NUMBERS = ["0", "0", "1", "2", "6"]
ODD = [*NUMBERS, "", "  ", " 3 ", "00", "-1", "+2", "99", "1000", "9" * 30, "2.5", "2,0", "1e2", "²", "six"]
ODD += ["Niña & <Co.>", "a/b.c", "{n}", "one\r\ntwo", "🧟", "x" * 300, "gone-2", "2020-02-30", "on", "ann", "classic"]


class Form(NamedTuple):
    method: str
    path: str
    fields: dict  # by name, the values that the page offers, of which the first is the one shown


class Page(HTMLParser):
    """The `forms` that a piece of HTML can send: by a link, by a form, or through one of our scripts."""

    def __init__(self, html, editor):
        super().__init__()
        self.forms, self.form, self.values, self.editor, self.place = [], None, None, editor, {}
        self.feed(html)

    def add(self, method, address, **fields):
        parts = urlsplit(address)
        fields = {name: [value] for name, value in [*parse_qsl(parts.query), *fields.items()]}
        form = Form(method, "/" + parts.path.removeprefix("./").lstrip("/"), fields)
        self.forms += [] if parts.scheme or parts.netloc else [form]
        return form

    def edit(self, route="edit", **fields):
        return self.add("POST", f"{self.editor}/{route}", **self.place | fields)

    def handle_starttag(self, tag, pairs):
        it = {key: value or "" for key, value in pairs}
        name, value = it.get("name"), it.get("value", "on" if it.get("type") == "checkbox" else "")
        if "data-part" in it:
            self.place = {"card": it.get("data-card", ""), "part": it["data-part"]}
        if tag == "form":
            method = it.get("method", "get").upper()
            self.form = self.edit(do=it["data-do"]) if "data-do" in it else self.add(method, it.get("action", ""))
        elif address := it.get("data-post") or it.get("data-upload") or it.get("data-import-to"):
            self.add("POST", address, **({name: value} if name else {}))
        elif address := it.get("data-open") or (tag == "a" and it.get("href")):
            self.add("GET", address)
        elif "data-do" in it:
            self.edit(do=it["data-do"], value=value, field=it.get("data-field", ""))
        elif "data-picture" in it:
            self.edit("picture", do="picture", value=it["data-picture"])
        elif tag == "option" and self.values is not None:
            self.values.insert(0 if "selected" in it else len(self.values), value)
        elif name and tag in ("input", "select", "textarea", "button"):
            if self.form:
                self.values = self.form.fields.setdefault(name, [])
            elif "data-setting" in it:
                self.values = self.add("POST", "settings").fields.setdefault(name, [])
            else:
                self.values = self.edit(do="set", field=name).fields.setdefault("value", [])
            if tag in ("input", "button"):
                self.values.insert(0 if "checked" in it else len(self.values), value)

    def handle_data(self, text):
        if self.lasttag == "textarea" and self.values == []:
            self.values.append(text)

    def handle_endtag(self, tag):
        self.form = None if tag == "form" else self.form


def texts_in(content):
    if isinstance(content, dict | list):
        for part in content.values() if isinstance(content, dict) else content:
            yield from texts_in(part)
    elif isinstance(content, str):
        yield content


class CarelessUser:
    """`files` are what it may upload, by name. `read` lists the fields that handlers ask for, as they do."""

    def __init__(self, client, seed, files, read):
        self.client, self.dice, self.files, self.read = client, random.Random(seed), files, read
        self.routes = {(min(route.methods), route.path): route for route in client.app.routes}
        self.forms = defaultdict(lambda: defaultdict(list))  # by route, and then by what they do
        self.asked = defaultdict(dict)  # by route, the fields that it has read
        self.ids = defaultdict(dict)  # by the name of a path's parameter
        self.tokens, self.sent, self.accepted, self.faults = {}, Counter(), set(), {}

    def route_of(self, method, path):
        return next((key for key, it in self.routes.items() if key[0] == method and it.path_regex.match(path)), None)

    def send(self, method, path, pairs=(), scripted=True, file=None):
        """Sends a request, and learns the forms in its answer."""
        key, owner, query = self.route_of(method, path), "/".join(path.split("/")[:3]), urlencode(pairs)
        headers = {"X-Deadend": "1"} if scripted else {}
        address, body = (f"{path}?{query}", file) if method == "GET" or file is not None else (path, query)
        self.read.clear()
        self.sent[key] += 1
        try:
            answer = self.client.request(method, address, content=body, headers=headers, follow_redirects=False)
            assert answer.status_code < 500, answer.text
        except Exception:
            trace = traceback.format_exc(-3)
            self.faults.setdefault(trace.rpartition("  File")[2], f"{method} {path} {query[:600]}\n{trace}")
            return
        self.asked[key] |= dict.fromkeys(name for name in self.read if key and f"{{{name}" not in key[1])
        self.accepted |= {key} if answer.status_code < 400 else set()
        kind = answer.headers.get("content-type", "")
        content = answer.json() if kind == "application/json" else {"html": answer.text} if "html" in kind else {}
        html = "".join(text for text in texts_in(content) if "<" in text)
        if token := content.get("token") or "".join(re.findall('data-token="(.*?)"', html)[:1]):
            self.tokens[owner] = token
        for form in Page(html, owner).forms:
            self.learn(form)
        if file and (onward := content.get("go") or answer.headers.get("location")):  # an upload may ask what next
            self.send("GET", urlsplit(onward).path, parse_qsl(urlsplit(onward).query), scripted=False)

    def learn(self, form):
        if key := self.route_of(form.method, form.path):
            for name, value in self.routes[key].path_regex.match(form.path).groupdict().items():
                self.ids[name][value] = None
            doing = " ".join(value for name in ("do", "field") for value in form.fields.get(name, ()))
            self.forms[key][re.sub(r"[\d:].*?(?=\.|$)", "", doing) if "field" in form.fields else doing].append(form)

    def use(self, key, stale=False):
        """Sends one of the route's forms, often one that it saw lately. If it has seen none, it makes one up."""
        dice, (method, pattern) = self.dice, key
        if self.forms[key] and not stale:
            forms = dice.choice(list(self.forms[key].values()))
            _, path, fields = dice.choice(forms[-dice.choice([3, len(forms)]) :])
        else:
            fields = {}
            path = re.sub(r"\{(\w+).*?\}", lambda found: self.any_id(found[1], stale), pattern)
        pairs = [(name, dice.choice([values[0], dice.choice(values)])) for name, values in fields.items() if values]
        pairs += [(name, "") for name, values in fields.items() if not values]
        if method == "POST" and (token := self.tokens.get("/".join(path.split("/")[:3]))):
            pairs.append(("token", token))
        file = None
        if inspect.getclosurevars(self.routes[key].endpoint).nonlocals["upload_mb"]:
            name, file = dice.choice(list(self.files.items()))
            file = dice.choice([file, file, file, file[: len(file) // 2], b""])
            pairs.append(("file", name))
        self.send(method, path, self.spoilt(pairs, list(self.asked[key])), dice.random() < 0.8, file)

    def any_id(self, name, stale):
        odd = [it for it in ODD if it.strip() and "/" not in it and it not in self.ids[name]]
        return quote(self.dice.choice(odd)) if stale or not self.ids[name] else self.dice.choice(list(self.ids[name]))

    def spoilt(self, pairs, asked):
        """Returns the fields with other small numbers, and with a few that are odd, missing, repeated or added."""
        dice, share = self.dice, self.dice.choice([0, 0, 0.1, 0.4])
        pairs = [(name, dice.choice(NUMBERS) if it.isdecimal() and dice.random() < share else it) for name, it in pairs]
        for _ in range(dice.choice([0, 1, 1, 1, 2, 3])):
            typed = [n for n, (name, _) in enumerate(pairs) if name not in ("token", "do", "field", "card", "part")]
            index = dice.choice(typed if typed and dice.random() < 0.8 else range(len(pairs) or 1))
            way = dice.choice(["odd"] * 4 + ["missing", "repeated", "added"]) if pairs else "added"
            if way == "added":
                pairs += [(dice.choice(asked), dice.choice(ODD))] if asked else []
            elif way == "missing":
                del pairs[index]
            else:
                pairs[index + (way == "repeated") : index + 1] = [(pairs[index][0], dice.choice(ODD))]
        return pairs
