"""Puts a deck's terms, its events' names and its whole sentences into every text of a catalogue."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache

from deadend.words.catalogue import catalogue, unfilled_catalogue
from deadend.words.nouns import read_adjective, read_noun
from deadend.words.rewording import mentions_the_setting, rewording
from deadend.words.terms import CLASSIC_TERMS, Noun, fill_terms, placeholders
from deadend.words.text import plain

TERMS = ("zombie", "extra-zombie", "infection", "infected", "vaccine", "horde", "supplies")
Pairs = tuple[tuple[str, str], ...]

# A deck tells the game in its own way, but does not relabel the program's buttons or its errors.
_TOLD = re.compile(
    r"(story|ask|move|type|card|ability|effect|part|role|health|table|pile|ending|warning|difficulty|rule-\w+)\."
    r"|terminal\.(tagline|goal)$|rules\.roles$"
)
# Advice, tips, the referee's directions and the printed rules may be retold where they speak of the setting.
_ABOUT_THE_GAME = re.compile(r"(reason|luck|tip|tip-title|primer|enter|do|at|from|to|summary)\.|print\.main$")
# These speak of the program, or spell out what must be typed in a deck's file.
_LITERAL = re.compile(
    r"(help|deck|lint|column|term|workbook|classic|editor(?!-pile|-effect)[\w-]*|typed-\w+|neutral-\w+)\."
)
_FACT = re.compile(r"\{(\w+)\}")


@lru_cache(maxsize=32)
def own_texts(language: str, words: Pairs, events: Pairs) -> Mapping[str, str]:
    """Returns the whole catalogue, given a deck's `words` by key and its `events`' names by effect."""
    ours = unfilled_catalogue(language)
    own = {key: plain(text).strip() for key, text in words if text.strip()}
    terms = {term: _literal(own[term]) for term in TERMS if term in own}
    reword = rewording(language, terms, {effect: _literal(plain(name)) for effect, name in events[::-1] if name})
    values = placeholders(language, _all_terms(language, terms))
    texts = {}
    for key, text in ours.items():
        if key in own and can_be_retold(key) and not unknown_facts(key, own[key]):
            texts[key] = _with_only_facts(own[key])
        elif is_literal(key):
            texts[key] = fill_terms(text, values)
        else:
            # Some sentences are zombie lore from end to end; each has a plainer twin for a deck that changes that term.
            twins = (ours.get(f"neutral-{term}.{key}") for term in terms)
            texts[key] = _fill_and_reword(next(filter(None, twins), text), values, reword)
    return texts


def _fill_and_reword(text: str, values: Mapping[str, str], reword: Callable[[str], str]) -> str:
    """Rewords only between placeholders, so that neither step takes a deck's own word for one of ours."""
    parts = re.split(r"(\{\w+\})", text)
    if all(part[1:-1] not in values for part in parts[1::2]):
        return reword(text)
    return "".join(fill_terms(part, values) if index % 2 else reword(part) for index, part in enumerate(parts))


def _all_terms(language: str, own: Mapping[str, str]) -> dict[str, Noun]:
    """Returns the deck's terms, those that follow from them, and the classic ones for the rest."""
    # The horde and the supplies have no placeholders: `{horde}` and `{supplies}` are numbers.
    terms = {
        term: read_noun(own[term], language) if term in own else it for term, it in CLASSIC_TERMS[language].items()
    }
    if "zombie" in own and "extra-zombie" not in own:
        one, many, feminine, takes_el = terms["zombie"]
        english, spanish = (
            (f"extra {one}", f"extra {many}", False, True),
            (f"{one} extra", f"{many} extra", feminine, takes_el),
        )
        terms["extra-zombie"] = Noun(*(english if language == "en" else spanish))
    if "infected" in own or "infection" in own:
        terms["infected"] = read_adjective(own.get("infected", ""), language)
    return terms


def is_literal(key: str) -> bool:
    return bool(_LITERAL.match(key))


def can_be_retold(key: str) -> bool:
    text = catalogue("en").get(key)
    return text is not None and bool(_TOLD.match(key) or (_ABOUT_THE_GAME.match(key) and mentions_the_setting(text)))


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
