"""Replaces the classic nouns in texts that have no placeholders, and makes the words around each one agree."""

import re
from collections.abc import Callable, Mapping
from functools import cache

from deadend.words.nouns import PREPOSITIONS, read_adjective, read_noun, read_plural, spanish_plural, takes_an
from deadend.words.terms import Noun
from deadend.words.text import capitalised, spanish_conjunction

Rule = tuple[str, Callable[[re.Match[str]], str]]

# How the catalogues spell each term. A plural ends in s, but for "the dead".
_NOUNS = {
    "en": {
        "extra-zombie": r"extra zombies?",
        "zombie": r"zombies?|undead|(?<=the )dead(?! (?:hero|char|end))",
        "infection": r"infections?|bites?",
        "vaccine": r"vaccines?",
        "horde": r"hordes?",
        "supplies": r"supply|supplies",
    },
    "es": {
        "extra-zombie": r"zombie?s? extras?",
        "zombie": r"zombie?s?|muertos vivientes|muertos",
        "infection": r"infección|infecciones|mordiscos?",
        "vaccine": r"vacunas?(?! al? )",
        "horde": r"hordas?",
        "supplies": r"provisión|provisiones",
    },
}
# Words that no noun can stand in for give way to ones that suit any setting.
_SWAPS = {
    "en": {
        "zombie": {r"dead(?= (?:hero|char))": "fallen"},
        "infection": {"(?:(a)n( ))?uninfected": r"\1\2healthy", "infects": "strikes", "infect": "afflict"},
        "vaccine": {"vaccinate": "cure", "vaccinates": "cures", "vaccinated": "cured", "vaccinating": "curing"},
    },
    "es": {
        "zombie": {
            r"(héroe|personaje|sobreviviente) (?:muerto|zombie?)": r"\1 caído",
            r"(héroes|personajes|sobrevivientes) (?:muertos|zombie?s?)": r"\1 caídos",
        },
        "infection": {r"no infectad(os?)": r"san\1", "infectar|contagiar": "afectar", "infecta": "afecta"},
        "vaccine": {r"vacun(ar|arl[oa]|arse|ad[oa]s?|ando|a(?= al? ))": r"cur\1"},
    },
}
_EVENTS = {
    "en": {
        "break": "It Breaks",
        "nope": "I Think Not",
        "fireworks": "Fireworks(?: bring)?",
        "abandoned": "Abandoned",
        "swap": "Group Swaps?",
        "berserker": "Berserkers?",
        "leader": "Leader(?= card)",
    },
    "es": {
        "break": "Se rompe(?= descarta)",
        "nope": "Creo que no",
        "fireworks": "(?:Los )?Fuegos Artificiales(?: dejan)?",
        "abandoned": "Abandonado",
        "swap": "[Cc]ambios? de grupo",
        "berserker": "Berserkers?",
        "leader": "(?:(?<=carta de )|(?<=cartas de ))Líder",
    },
}
_USUAL = ("Leader", "Líder", "Se rompe")  # classic names that those patterns know only inside a sentence
_STEMS = "tod|otr|much|poc|demasiad|cuánt|tant|vari|amb|últim|nuev|mism|próxim|únic|nuestr|vuestr"
_FEMININE = {"el": "la", "los": "las", "del": "de la", "al": "a la", "un": "una", "unos": "unas", "este": "esta"}
_FEMININE |= {"estos": "estas", "ese": "esa", "esos": "esas", "ningún": "ninguna", "algún": "alguna"}
_FEMININE |= {"algunos": "algunas", "primer": "primera", "primeros": "primeras"}
_FEMININE |= {f"{stem}o{s}": f"{stem}a{s}" for stem in _STEMS.split("|") for s in ("", "s")}
_MASCULINE = {feminine: masculine for masculine, feminine in _FEMININE.items()}
_BEFORE_STRESSED_A = ("el", "del", "al", "un", "ningún", "algún")
_DETERMINER = "|".join(sorted([*_FEMININE, *_MASCULINE, "cada", "dos", "tres"], key=len, reverse=True))
_LEAD = rf"(?P<lead>(?:(?:[yeou]|{_DETERMINER}) )*)"
_ADJECTIVE = r"(?!cada\b|nada\b)(?:\w+[aií]d|nuev|activ|suelt|junt|vací|mism)[oa]s?\b"
_TAIL = rf"(?P<tail>(?: extra)?(?: (?:está|están|queda|quedan|es|son|fue|fueron|más))?(?: (?:y )?{_ADJECTIVE})*)"
_KEPT = r"\{[^{}]*\}|Dead End"


def rewording(language: str, terms: Mapping[str, str], events: Mapping[str, str]) -> Callable[[str], str]:
    """Returns a function that puts a deck's `terms` and `events`' names into a text. Double any braces in them."""
    rules: list[Rule] = []
    for term, swaps in _SWAPS[language].items():
        rules += [_swap(old, new) for old, new in swaps.items() if term in terms]
    noun_rule, event_rule = (_english_noun, _english_event) if language == "en" else (_spanish_noun, _spanish_event)
    for term, spelling in _NOUNS[language].items():
        if term in terms:
            read = read_plural if term == "supplies" else read_noun
            rules.append(noun_rule(spelling, read(terms[term], language)))
    if "infected" in terms or "infection" in terms:
        rules.append(_infected(language, read_adjective(terms.get("infected", ""), language).one))
    for effect, spelling in _EVENTS[language].items():
        if effect in events and not re.fullmatch(spelling, events[effect]) and events[effect] not in _USUAL:
            rules.append(event_rule(spelling, events[effect]))
    return _in_one_pass(rules)


def _in_one_pass(rules: list[Rule]) -> Callable[[str], str]:
    """Returns a function that applies all the rules at once, so that a deck's own word is never reworded."""
    patterns = [(re.compile(rf"(?<![\w-])(?:{pattern})(?![\w-])"), change) for pattern, change in rules]
    patterns.append((re.compile(_KEPT), lambda kept: kept[0]))

    def reword(text: str) -> str:
        if not _mentions().search(text):
            return text
        found = [(match, change) for pattern, change in patterns for match in pattern.finditer(text)]
        parts, done = [], 0
        for match, change in sorted(found, key=lambda pair: pair[0].start()):
            if match.start() >= done:
                parts += [text[done : match.start()], change(match)]
                done = match.end()
        return "".join(parts) + text[done:]

    return reword


@cache
def _mentions() -> re.Pattern[str]:
    """Returns a pattern that finds the few texts to which a rule may apply."""
    events = (spelling for spellings in _EVENTS.values() for spelling in spellings.values())
    return re.compile(
        "|".join(["(?i:zombi|dead|muert|infec|bite|mordisc|contagi|vaccin|vacun|hord|suppl|provisi)", *events])
    )


def mentions_the_setting(text: str) -> bool:
    return bool(_mentions().search(text))


def _like(model: str, text: str) -> str:
    return capitalised(text) if model[:1].isupper() else text


def _swap(old: str, new: str) -> Rule:
    return f"(?i:{old})", lambda match: _like(match[0], match.expand(new))


def _article(old: str | None, an: bool) -> str:
    return _like(old, "an " if an else "a ") if old else ""


def _english_noun(spelling: str, noun: Noun) -> Rule:
    def change(match: re.Match[str]) -> str:
        word = noun.many if match["noun"].lower().endswith(("s", "dead")) else noun.one
        return _article(match["a"], noun.odd_article) + _like(match["noun"], word)

    return rf"(?i:(?P<a>an? )?(?P<noun>{spelling}))", change


def _english_event(spelling: str, name: str) -> Rule:
    def change(match: re.Match[str]) -> str:
        endings = {"bring": " brings", "Swaps": " cards", "Berserkers": " cards"}
        return _article(match["a"], takes_an(name)) + name + endings.get(match[0].split()[-1], "")

    return rf"(?P<a>[Aa]n? )?(?:{spelling})", change


def _spanish_noun(spelling: str, noun: Noun) -> Rule:
    def change(match: re.Match[str]) -> str:
        many = match["noun"].split()[0].endswith("s")
        return _agreeing(match, noun, _like(match["noun"], noun.many if many else noun.one))

    return rf"(?i:{_LEAD}(?P<noun>{spelling})){_TAIL}", change


def _spanish_event(spelling: str, name: str) -> Rule:
    """Returns the rule for an event's name. Its gender is unknown, so after a determiner it is "carta de NAME"."""

    def change(match: re.Match[str]) -> str:
        lead = [word for word in match["lead"].lower().split() if len(word) > 1]
        if not lead or "Fuegos" in match["noun"]:
            lead_kept = re.sub(r"(?i)\blos $", "", match["lead"])
            return lead_kept + name + (" deja" if match["noun"].endswith("dejan") else "") + match["tail"]
        card = Noun(f"carta de {name}", f"cartas de {name}", feminine=True)
        return _agreeing(match, card, card.many if lead[-1].endswith("s") else card.one)

    return rf"(?i:{_LEAD})(?P<noun>{spelling}){_TAIL}", change


def _agreeing(match: re.Match[str], noun: Noun, word: str) -> str:
    lead = re.findall(r"(?i)(?:de|a) la\b|\S+", match["lead"])
    for index, old in enumerate(lead):
        keeps_el = noun.odd_article and index == len(lead) - 1
        masculine = _MASCULINE.get(old.lower(), old.lower())
        if noun.feminine and not (keeps_el and masculine in _BEFORE_STRESSED_A):
            lead[index] = _like(old, _FEMININE.get(masculine, masculine))
        else:
            lead[index] = _like(old, masculine)
    if lead and lead[-1] in ("y", "e", "o", "u"):
        lead[-1] = spanish_conjunction("y" if lead[-1] in ("y", "e") else "o", word)
    if not lead and match.string.endswith(" de ", 0, match.start()):
        return word + match["tail"]  # in "el mazo de zombies está vacío", what is empty is the pile
    ending = "a" if noun.feminine else "o"
    tail = re.sub(_ADJECTIVE, lambda adjective: re.sub("[oa](?=s?$)", ending, adjective[0]), match["tail"])
    return " ".join([*lead, word]) + tail


def _infected(language: str, word: str) -> Rule:
    if language == "en":
        return (
            r"(?i:(?P<a>an )?(?P<word>infected))",
            lambda match: _article(match["a"], takes_an(word)) + _like(match["word"], word),
        )

    def change(match: re.Match[str]) -> str:
        tense = match["tense"] or match["infinitive"]
        ending = match["ending"] or ("os" if tense.endswith("n") else "o")
        head, space, rest = word.partition(" ")
        if head not in PREPOSITIONS:
            head = re.sub("o$", ending[0], head)
            head = spanish_plural(head) if ending.endswith("s") else head
        # "Quedar" is conjugated as "infectar" is: "se infectó" gives "quedó maldito".
        return _like(match[0], (f"qued{tense} " if tense else "") + head + space + rest)

    verb = r"se infect(?P<tense>[aeó]\w*)|infect(?P<infinitive>ar)se"
    return rf"(?i:{verb}|infectad(?P<ending>[oa]s?))", change
