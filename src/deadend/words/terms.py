"""Placeholders, which stand in a text for the nouns of a deck's setting and for the names of its events.

The terms are `zombie`, `extra_zombie`, `infection`, `vaccine`, `horde`, `supply` and the adjective `infected`. The
events are `break_event`, `nope_event` and the others in `CLASSIC_EVENTS`. Each has these forms:

    {zombie} {zombies}                      also {supplies}; {horde} is a number, so write {horde_noun}
    {a_zombie} {the_zombie} {the_zombies}   with the article that the deck's word needs
    {Zombie} {A_zombie} {a_Zombie}          a capital in the placeholder gives one in the text
    {of_the_zombie} {to_the_zombie}         Spanish: "del zombie", "a la sirena"; also {no_zombie} and {this_zombie}
    nuev{zombie_o}s                         Spanish: the ending "o" or "a"
    {zombie?fallen|dead}                    the first words if the deck has its own term, and otherwise the second
    {horde_feminine?La última|El último}    Spanish: the first words if the noun is feminine

In Spanish, "y" and "o" before a placeholder become "e" and "u" where they must. A sentence that is zombie lore from end
to end has a plainer twin in `neutral.toml`.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from deadend.words.text import capitalised, spanish_conjunction

_CHOICE = re.compile(r"\{(\w+)\?([^|]*)\|((?:\{\w+\}|[^{}])*)\}")
_PLACEHOLDER = re.compile(r"(?:\b([yeou]) )?\{(\w+)\}")
# Spanish determiners: masculine, feminine, and before a feminine noun that takes "el".
_DETERMINERS = {
    "a": ("un", "una", "un"),
    "the": ("el", "la", "el"),
    "of_the": ("del", "de la", "del"),
    "to_the": ("al", "a la", "al"),
    "no": ("ningún", "ninguna", "ningún"),
    "this": ("este", "esta", "esta"),
}


class Noun(NamedTuple):
    one: str
    many: str
    feminine: bool = False
    # English: it takes "an". Spanish: it is feminine and takes "el", as "el hada, las hadas" does.
    odd_article: bool = False
    alone: str = ""  # what stands without an article, if that is not `one`


CLASSIC_TERMS = {
    "en": {
        "zombie": Noun("zombie", "zombies"),
        "extra_zombie": Noun("extra zombie", "extra zombies", odd_article=True),
        "infection": Noun("infection", "infections", odd_article=True),
        "infected": Noun("infected", "infected", odd_article=True),
        "vaccine": Noun("vaccine", "vaccines"),
        "horde": Noun("horde", "hordes"),
        "supply": Noun("supply", "supplies"),
    },
    "es": {
        "zombie": Noun("zombie", "zombies"),
        "extra_zombie": Noun("zombie extra", "zombies extra"),
        "infection": Noun("infección", "infecciones", feminine=True),
        "infected": Noun("infectado", "infectados"),
        "vaccine": Noun("vacuna", "vacunas", feminine=True),
        "horde": Noun("horda", "hordas", feminine=True),
        "supply": Noun("provisión", "provisiones", feminine=True),
    },
}
CLASSIC_EVENTS = {
    "break": {"en": "It Breaks", "es": "Se rompe"},
    "nope": {"en": "I Think Not", "es": "Creo que no"},
    "fireworks": {"en": "Fireworks", "es": "Fuegos Artificiales"},
    "abandoned": {"en": "Abandoned", "es": "Abandonado"},
    "swap": {"en": "Group Swap", "es": "Cambio de grupo"},
    "berserker": {"en": "Berserker", "es": "Berserker"},
    "leader": {"en": "Leader", "es": "Líder"},
}


def placeholders(language: str, own: Mapping[str, Noun]) -> dict[str, str]:
    """Returns what each placeholder stands for, given the terms and events that a deck names in its own way."""
    events = {
        f"{effect}_event": Noun(name, f"{name}s", odd_article=name[0] in "AI")
        for effect, names in CLASSIC_EVENTS.items()
        for name in [names[language]]
    }
    values = {f"{term}?": "" for term in own}  # a choice takes its first words if its question is among the keys
    for term, noun in {**CLASSIC_TERMS[language], **events, **own}.items():
        if noun.feminine:
            values[f"{term}_feminine?"] = ""
        for words in ((term, noun.one, noun.many), map(capitalised, (term, noun.one, noun.many))):
            values |= _forms(language, noun, *words)
    values["horde_noun"] = values.pop("horde")
    return {capitalised(name): capitalised(text) for name, text in values.items()} | values


def _forms(language: str, noun: Noun, term: str, one: str, many: str) -> dict[str, str]:
    plural = re.sub("y$", "ie", term) + "s"
    forms = {term: noun.alone or one, plural: many}
    if language == "en":
        article = "an" if noun.odd_article else "a"
        return forms | {f"a_{term}": f"{article} {one}", f"the_{term}": f"the {one}", f"the_{plural}": f"the {many}"}
    gender, ending = (1 + noun.odd_article, "a") if noun.feminine else (0, "o")
    forms |= {f"{name}_{term}": f"{words[gender]} {one}" for name, words in _DETERMINERS.items()}
    return forms | {f"the_{plural}": f"l{ending}s {many}", f"{term}_o": ending}


def fill_terms(text: str, values: Mapping[str, str]) -> str:
    """Returns the text with its placeholders filled, and its `{facts}` left."""

    def fill(found: re.Match[str]) -> str:
        conjunction, name = found.groups()
        if name not in values:
            return found[0]
        before = f"{spanish_conjunction('y' if conjunction in 'ye' else 'o', values[name])} " if conjunction else ""
        return before + values[name]

    if "{" not in text:
        return text
    return _PLACEHOLDER.sub(fill, _CHOICE.sub(lambda found: found[2 if f"{found[1]}?" in values else 3], text))
