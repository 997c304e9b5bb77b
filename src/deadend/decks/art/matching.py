"""Finds the icons that suit a name, in English or Spanish."""

import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from deadend.decks.art.icons import icon_names
from deadend.decks.vocabulary import name_key

# Which groups of the lexicon a type of card looks in, the likeliest first.
_GROUPS = {
    **dict.fromkeys(("character", "fallen"), ("beings", "ranks")),
    **dict.fromkeys(("zombie", "extra-zombie", "horde"), ("beings", "ranks", "things")),
    "location": ("places", "things", "beings"),
    "escape": ("things", "places", "beings"),
}
_ANY = ("things", "beings", "ranks", "places")
# A plural or a feminine ending, and the ending under which the word is listed.
_ENDINGS = [("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ces", "z"), ("men", "man")]
_ENDINGS += [("a", "o"), ("as", "o"), ("a", ""), ("as", "")]
_SHORTEST_GUESS = 4  # letters of a word that is not in the lexicon
_MOST_WORDS = 8


@cache
def lexicon() -> dict[str, dict[str, list[str]]]:
    """Returns, for each group, the icons of each word."""
    groups = tomllib.loads(Path(__file__).with_name("lexicon.toml").read_text("utf-8"))
    return {
        group: {word: icons.split() for words, icons in entries.items() for word in words.split()}
        for group, entries in groups.items()
    }


@cache
def _by_subject() -> dict[str, list[str]]:
    """Returns the icons by what they show, the plainest first: `battle-axe` is an axe, and `wolf-head` a wolf."""
    found = defaultdict(list)
    for name in sorted(icon_names(), key=lambda name: (len(name), name)):
        found[name.removesuffix("-head").removesuffix("-face").rpartition("-")[2]].append(name)
    return found


def _forms(word: str) -> list[str]:
    stems = (word.removesuffix(old) + new for old, new in _ENDINGS if word.endswith(old))
    return [stem for stem in stems if stem == word or len(stem) > 2]


def _words(name: str) -> list[str]:
    """Returns the whole name and then its words, with the noun first that the others are likely to describe."""
    words = name_key(name).split("-")[:_MOST_WORDS]
    head = next((words[:n] for n, word in enumerate(words) if n and word in ("of", "de", "del")), words)
    return ["-".join(words), *reversed(head), *words[len(head) :]]


def icons_for(names: Sequence[str], card_type: str = "") -> Iterator[str]:
    """Yields icons for a thing with these names, the best first. It may yield one twice."""
    known, groups = icon_names(), _GROUPS.get(card_type, _ANY)
    if not known:
        return
    forms = [form for name in names for word in _words(name) for form in _forms(word)]
    yield from (whole for name in names if "-" in (whole := name_key(name)) and whole in known)
    for group in groups:
        yield from (icon for form in forms for icon in lexicon()[group].get(form, ()) if icon in known)
    # Only English words are looked for among the icons' own names, so no Spanish ending is taken off.
    for word in (form for name in names for it in _words(name) for form in (it, it.removesuffix("s"))):
        alike = _by_subject().get(word, []) if len(word) >= _SHORTEST_GUESS else []
        yield from (it for it in alike if card_type != "character" or it in (word, f"{word}-head", f"{word}-face"))


def search(typed: str) -> list[str]:
    """Returns the icons for words in either language: those that suit them, then those whose names contain them."""
    parts = name_key(typed).split("-")
    containing = (name for name in sorted(icon_names()) if all(part in name for part in parts))
    return list(dict.fromkeys([*icons_for([typed]), *containing])) if typed.strip() else []


def near_icons(typed: str) -> list[str]:
    """Returns the icons that may have been meant: by a slip in a name, by meaning, or by a slip in a word."""
    names, words = sorted(icon_names()), [word for group in lexicon().values() for word in group]
    if found := get_close_matches(typed, names, 1, 0.88) or search(typed):
        return found
    return search("".join(get_close_matches(typed, words, 1, 0.8))) or get_close_matches(typed, names, 8, 0.7)


def usual_icons(card_type: str) -> list[str]:
    """Returns a choice of icons for a type of card, to start from."""
    entries = lexicon()[_GROUPS.get(card_type, _ANY)[0]].values()
    return [icons[0] for icons in entries if icons[0] in icon_names()]
