"""Tries the site in a browser that Playwright cannot drive: python -m tools.try_site firefox --headless

The command gets the site's address as its last argument. With the host gone, a script added to the page plays a game
with a reload, Back, a hint and a review, then one of Survival. It opens a deck's zip, and starts to referee that deck.
"""

import base64
import json
import os
import queue
import subprocess
import sys
import tempfile
from pathlib import Path

from deadend import Deck, load_deck
from deadend.decks.formats.write import deck_bytes
from deadend.site.build import build_site
from deadend.site.folder import write_site
from tools.site_browsing import NEXT, Handler, Host

SCRIPT = """
const report = (text) => fetch("/report", { method: "POST", body: JSON.stringify(text) });
const frame = () => document.getElementById("page");
const find = (selector) => frame()?.contentDocument.querySelector(selector);
const token = () => find("body.table:not(.playing)")?.dataset.token;
async function until(test) {
  while (!test()) {
    if (document.getElementById("message").textContent) throw document.getElementById("message").textContent;
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
}
async function turn(act) { const old = frame(); act(); await until(() => frame() && frame() !== old); }
const press = (selector) => { find(selector).click(); find("#confirm[open] [value=yes]")?.click(); };
async function start(route) { await turn(() => (location.hash = route)); await turn(() => press(".go button")); }
async function move() {
  const before = token();
  press(NEXT);
  await until(() => !find("body.table") || (token() && token() !== before));
}
async function hint() {
  press("#hint");
  await until(() => find("#sheet[open]"));
  find("#sheet").close();
}
async function playToTheEnd() {
  while (find("body.table")) await move();
  await turn(() => press("a[href$='/review']"));
  if (find(".problem:not(:empty)")) throw find(".problem:not(:empty)").textContent;
}
async function openDeck() {
  await turn(() => (location.hash = "/decks"));
  const chosen = new DataTransfer(), input = find("input[type=file]");
  chosen.items.add(new File([Uint8Array.from(atob(DECK), (letter) => letter.charCodeAt())], "friend.zip"));
  input.files = chosen.files;
  await turn(() => input.dispatchEvent(new Event("change", { bubbles: true })));
}
try {
  await until(frame);
  if (!sessionStorage.token) {
    await report(`started in ${navigator.userAgent}`);
    await until(() => !document.getElementById("offline").hidden);
    await report("cached");
    await start("/new?deal=4");
    find("[name=speed][value=instant]").click();
    await move();
    sessionStorage.token = token();
    location.reload();
  } else {
    if (token() !== sessionStorage.token) throw "the reload lost the move";
    await report("reloaded with no host, on the same move");
    await turn(() => press("a[href^=rules]"));
    await turn(() => history.back());
    if (token() !== sessionStorage.token) throw "Back did not lead to the table";
    await hint();
    await playToTheEnd();
    await report("went back, took a hint, ended the game and reviewed it");
    await start("/new?deal=4&difficulty=survival");
    await hint();
    await playToTheEnd();
    await report("did the same in Survival");
    await openDeck();
    await start("/referee?deck=friend");
    await find("#panel img[src^='blob:']").decode();
    await report("done");
  }
} catch (error) {
  await report(`failed: ${error}`);
}
"""
reports = queue.Queue()


class Reporting(Handler):
    gone = False

    def do_GET(self):
        if not Reporting.gone:
            super().do_GET()

    def do_POST(self):
        text = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        Reporting.gone |= text == "cached"
        self.send_response(204)
        self.end_headers()
        reports.put(text)


def main():
    with tempfile.TemporaryDirectory() as folder, Host(folder, handler=Reporting) as host:
        os.environ["DEADEND_HOME"] = folder
        files = build_site().files
        moonbase = load_deck("moonbase")
        deck = Deck("friend", moonbase.cards, moonbase.box, moonbase.theme | {"title": {"en": "A friend's"}})
        zipped = base64.b64encode(deck_bytes(deck, "zip")).decode()
        script = f"const NEXT = {json.dumps(NEXT)}, DECK = {json.dumps(zipped)};{SCRIPT}".encode()
        files["index.html"] += b'<script type="module" src="app-try/try.js"></script>'
        files["index.html"] = files["index.html"].replace(b'"files": {', b'"files": {"app-try/try.js": "", ')
        write_site(Path(folder, "site"), files | {"app-try/try.js": script})
        with subprocess.Popen([*sys.argv[1:], f"{host.address}site/"]) as browser:
            try:
                while (text := reports.get(timeout=600)) != "done" and not text.startswith("failed"):
                    print(text, flush=True)
            finally:
                browser.terminate()
    print(text)
    sys.exit(text != "done")


if __name__ == "__main__":
    main()
