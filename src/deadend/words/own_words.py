"""Puts a deck's terms, its events' names and its whole sentences into every text of a catalogue."""

import re
from collections.abc import Mapping
from functools import lru_cache

from deadend.words.catalogue import catalogue, unfilled_catalogue
from deadend.words.nouns import read_adjective, read_noun, read_plural, takes_an
from deadend.words.terms import CLASSIC_EVENTS, Noun, fill_terms, placeholders
from deadend.words.text import plain

TERMS = ("zombie", "extra-zombie", "infection", "infected", "vaccine", "horde", "supplies")
Pairs = tuple[tuple[str, str], ...]

# A deck tells the game in its own way, but does not relabel the program's buttons or its errors.
_TOLD = re.compile(
    r"(story|ask|move|type|card|ability|effect|part|role|health|table|pile|ending|warning|difficulty|rule-\w+)\."
    r"|terminal\.(tagline|goal)$|rules\.roles$|print\.main$|summary\.title$|luck\.called$"
)
# Advice, tips, the referee's directions and the printed rules may be retold where they speak of the setting.
_ABOUT_THE_GAME = re.compile(r"(reason|luck|tip|tip-title|primer|enter|do|at|from|to|summary)\.")
_FACT = re.compile(r"\{(\w+)\}")


@lru_cache(maxsize=32)
def own_texts(language: str, words: Pairs, events: Pairs) -> Mapping[str, str]:
    """Returns the whole catalogue, given a deck's `words` by key and its `events`' names by effect."""
    ours = unfilled_catalogue(language)
    own = {key: plain(text).strip() for key, text in words if text.strip()}
    terms = {term: _literal(own[term]) for term in TERMS if term in own}
    values = placeholders(language, _nouns(language, terms) | _events(language, events))
    texts = {}
    for key, text in ours.items():
        if key in own and can_be_retold(key) and not unknown_facts(key, own[key]):
            texts[key] = _with_only_facts(own[key])
        else:
            # Some sentences are zombie lore from end to end; each has a plainer twin for a deck that changes that term.
            twins = (ours.get(f"neutral-{term}.{key}") for term in terms)
            texts[key] = fill_terms(next(filter(None, twins), text), values)
    return texts


def _nouns(language: str, terms: Mapping[str, str]) -> dict[str, Noun]:
    """Returns the deck's terms, and those that follow from them, by their placeholders' names."""
    nouns = {term.replace("-", "_"): read_noun(text, language) for term, text in terms.items() if term != "supplies"}
    if "supplies" in terms:
        nouns["supply"] = read_plural(terms["supplies"], language)
    if zombie := nouns.get("zombie"):
        english = Noun(f"extra {zombie.one}", f"extra {zombie.many}", odd_article=True)
        spanish = zombie._replace(one=f"{zombie.one} extra", many=f"{zombie.many} extra")
        nouns.setdefault("extra_zombie", english if language == "en" else spanish)
    if "infected" in terms or "infection" in terms:
        nouns["infected"] = read_adjective(terms.get("infected", ""), language)
    return nouns


def _events(language: str, events: Pairs) -> dict[str, Noun]:
    """Returns the events that the deck renames. A name's gender is unknown, so Spanish says "una carta de NAME"."""
    names = {effect: _literal(plain(name)) for effect, name in reversed(events) if name and effect in CLASSIC_EVENTS}
    return {
        f"{effect}_event": Noun(name, f"{name} cards", odd_article=takes_an(name))
        if language == "en"
        else Noun(f"carta de {name}", f"cartas de {name}", feminine=True, alone=name)
        for effect, name in names.items()
        if name.casefold() != CLASSIC_EVENTS[effect][language].casefold()
    }


def can_be_retold(key: str) -> bool:
    text = unfilled_catalogue("en").get(key)
    return text is not None and bool(_TOLD.match(key) or (_ABOUT_THE_GAME.match(key) and text != catalogue("en")[key]))


def facts_of(key: str) -> list[str]:
    return list(dict.fromkeys(_FACT.findall(catalogue("en")[key])))


def unknown_facts(key: str, sentence: str) -> list[str]:
    return [fact for fact in _FACT.findall(sentence) if fact not in facts_of(key)]


def _literal(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _with_only_facts(sentence: str) -> str:
    """Returns a template in which `{fact}` works, and no other part of Python's formatting does."""
    parts = _FACT.split(sentence)
    return "".join(f"{{{part}}}" if index % 2 else _literal(part) for index, part in enumerate(parts))
