"""Reads one ability or one effect as people word it, in either language. The kinds that it names are left as words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from deadend.decks.abilities.card_names import stem
from deadend.decks.abilities.syntax import Written, read_ability
from deadend.decks.vocabulary import keys_of, meaning, name_key, spellings, spellings_of
from deadend.engine.abilities.bonuses import FLAT, PER_KIND
from deadend.engine.abilities.effects import BOOST
from deadend.engine.abilities.kind import AIMS, BONUS, CHOSEN, GIFT, NOTE_FORM, OR, TRIGGER, Effect
from deadend.engine.abilities.lasting import GIVE
from deadend.engine.abilities.table import ABILITIES, TRIGGER_EFFECTS

_NUMBER = re.compile(r"(?<![\w+-])([+-]?) ?(?<![.,])([0-9]{1,9})(?:[.,]00?)?(?!\w|[.,][0-9])")  # `+ 2`, `2.0`
# Outside its number, an ability has words and their punctuation. Any other sign might be a part of the number.
_ONLY_WORDS = re.compile(r"""(?:[\w\s:,.!¡()'"“”«»\u0300-\u036f]|(?<=[^\W\d])-(?=[^\W\d]))*""")
_NUMBER_WORDS = {"one": 1, "a": 1, "an": 1, "un": 1, "una": 1, "uno": 1, "two": 2, "dos": 2, "three": 3, "tres": 3}
_FILLERS = ("a", "de", "only", "solo")
_ARTICLES = ("the", "a", "an", "al", "el", "la", "los", "las", "un", "una")
_LONGEST_SPELLING = 5  # words
_LONGEST_GIFT = 60


def ability_meant(typed: str) -> str | None:
    return meaning("ability", typed) if _ONLY_WORDS.fullmatch(typed) else None


@lru_cache(maxsize=1_000)
def read_phrase(text: str) -> Written | None:
    """Returns the likeliest of the text's `readings`. Do not change it."""
    return next(readings(text), None)


def readings(text: str) -> Iterator[Written]:
    """Yields the abilities or effects that the text may be. Only a gift has several, for the deck's names to decide."""
    if written := _simple(text):
        yield written
    else:
        yield from _gifts(_words(text.replace(":", " ")))


def as_bonus(written: Written) -> Written:
    """Returns "+2 strength" as a plain bonus, which it is where no trigger comes before it."""
    return Written(FLAT.name, written.amount) if written.kind is BOOST else written


def _simple(text: str) -> Written | None:
    if number := _NUMBER.fullmatch(text):
        return Written(FLAT.name, "".join(number.groups()).removeprefix("+"))
    if written := _listed(text):
        return written
    text = _NUMBER.sub(lambda number: "".join(number.groups()) if not number.start() else number[0], text)
    words = _words(text)
    if written := _count(words) or _aimed(words):
        return written
    for table in (ABILITIES, TRIGGER_EFFECTS):
        written = read_ability(text, ability_meant, table)
        written.targets = " ".join(written.targets).replace(",", " ").split()
        kind = table.get(written.name)
        if kind and kind.form not in (TRIGGER, GIFT, NOTE_FORM) and re.fullmatch(r"(-?[0-9]+)?", written.amount):
            return None if kind.form == BONUS and text == kind.name else written  # a bonus needs its number
    return None


def _words(text: str) -> list[str]:
    return re.sub(r",(?![0-9])", " ", text).split()


def _start(words: Sequence[str]) -> tuple[str, list[str]]:
    """Returns our name for the longest spelling that the words begin with, and the words after it."""
    for end in range(min(len(words), _LONGEST_SPELLING), 0, -1):
        if name := ability_meant(" ".join(words[:end])):
            return name, list(words[end:])
    return "", list(words)


def _without(words: list[str], keys: Sequence[str]) -> list[str] | None:
    """Returns the words less the longest run of them that is one of the keys, or None if none is."""
    for length in range(min(len(words), _LONGEST_SPELLING), 0, -1):
        for start in range(len(words) - length + 1):
            if name_key(run := " ".join(words[start : start + length])) in keys and _ONLY_WORDS.fullmatch(run):
                return words[:start] + words[start + length :]
    return None


def _number(word: str) -> int | None:
    found = _NUMBER.fullmatch(word)
    return int(found[1] + found[2]) if found else None if word in _ARTICLES else _NUMBER_WORDS.get(word)


def _count(words: list[str]) -> Written | None:
    """Returns a bonus such as "+1 for every two supplies" or "+1 por cada goblin"."""
    ends = (end for end in (3, 2) if ability_meant(" ".join(words[1:end])) == PER_KIND.name)
    if not (end := next(ends, 0)) or (amount := _number(words[0])) is None:
        return None
    rest, every = words[end:], 1
    if len(rest) > 1 and (number := _number(rest[0]) or 0) in range(1, 100):
        rest, every = rest[1:], number
    counted = " ".join(word for word in rest if name_key(word) not in keys_of("filler", PER_KIND.name))
    for per in spellings_of("ability", PER_KIND.name):
        if (listed := _listed(f"{amount} {per} {counted}")) and listed.kind and listed.kind.form == BONUS:
            return replace(listed, every=every)
    return Written(PER_KIND.name, str(amount), rest, every=every)


def _aimed(words: list[str]) -> Written | None:
    """Returns an effect with a target, whose number, aim and kind may come in any order."""
    name, rest = _start(words)
    for spelling, ours in spellings("around").items():  # "give its holder a lasting +1"
        first, second = map(name_key, spelling.split())
        if words and name_key(words[0]) == first and (left := _without(words[1:], [second])) is not None:
            name, rest = ours, left
    kind = TRIGGER_EFFECTS.get(name)
    if not (isinstance(kind, Effect) and kind.aims_at and rest):
        return None
    found = ((aim, left) for aim in AIMS if (left := _without(rest, keys_of("ability", aim))) is not None)
    aim, rest = next(found, ("", rest))
    # A number comes first, since a card's name may end in one. Only strength may come last: "grow all heroes by 2".
    first_word = [place for place, word in enumerate(rest) if word not in _ARTICLES][:1]
    last_word = [len(rest) - 1] if rest and not kind.counts_targets and not _NUMBER.fullmatch(rest[0]) else []
    place = next((place for place in last_word + first_word if _number(rest[place]) is not None), None)
    amount = "1" if place is None else str(_number(rest.pop(place)))
    rest = _without(rest, keys_of("part", "with-target")) or rest
    fillers = (*_ARTICLES, *keys_of("part", "filler"), *keys_of("part", "with-target"))
    before, _, bracketed = " ".join(rest).partition("(")
    nouns = {stem(name_key(word)) for word in before.split() if name_key(word) not in fillers}
    if nouns <= set(map(stem, keys_of("counted", name))):  # "hero" is no kind in "the strongest hero (fighter)"
        rest = bracketed.removesuffix(")").split()
    aim = aim or (CHOSEN if rest and kind.usual_aim == CHOSEN else "")
    if (rest and aim not in AIMS[2:]) or not (aim or (kind.usual_aim and place is not None)):
        return None
    return Written(name, amount, rest, aim=aim)


def _gifts(words: list[str]) -> Iterator[Written]:
    """Yields each way to read "give +1 to goblins", "give goblins +1" or "goblins get +1"."""
    name, rest = _start(words)
    places = range(1, len(rest) if len(rest) <= _LONGEST_GIFT else 0)
    if name == GIVE.name:
        splits = [(rest[at:], rest[:at]) for at in reversed(places) if rest[at] in keys_of("part", "to")]
        splits += [(rest[:at], rest[at:]) for at in places]
    else:
        splits = [(words[:at], words[at + 1 :]) for at in places if words[at] in keys_of("part", "have")]
    for kinds, gift in splits:
        if (written := _simple(" ".join(gift))) and (given := as_bonus(written)).kind and given.kind.can_be_given:
            yield Written(GIVE.name, targets=kinds, effects=[given])


def _listed(text: str) -> Written | None:
    """Returns the ability or effect without targets that the text spells, wherever its number stands."""
    words, number = _words_and_number(text)
    if words not in _phrases() or not _ONLY_WORDS.fullmatch(_NUMBER.sub(" ", text, 1)):
        return None
    name, is_less, its_number = _phrases()[words]
    if not Written(name).amounts:
        return Written(name) if number in (None, its_number) else None
    return None if number is None else Written(name, str(-abs(number) if is_less else number))


@lru_cache(maxsize=10_000)
def _words_and_number(text: str) -> tuple[frozenset[str], int | None]:
    """Returns a text's words, without plural endings, and its number, in digits or in letters."""
    found = _NUMBER.search(text)
    words = name_key(text.replace(found[0], " ", 1) if found else text).split("-")
    spelt = [] if found else [word for word in words if word in _NUMBER_WORDS][-1:]
    number = int(found[1] + found[2]) if found else _NUMBER_WORDS[spelt[0]] if spelt else None
    return frozenset(re.sub("e?s?$", "", word) for word in words if word not in (*_FILLERS, *spelt)), number


@cache
def _phrases() -> dict[frozenset[str], tuple[str, bool, int | None]]:
    """Returns, by the words of each listed spelling, its ability's name, whether it takes away, and its own number."""
    phrases = {}
    for group in ("ability", "less", "phrase"):
        for typed, name in spellings(group).items():
            kind = Written(name).kind
            if kind and not kind.target and kind.form not in (TRIGGER, NOTE_FORM) and name != OR:
                for noun in ("", *spellings_of("counted", name)):
                    words, number = _words_and_number(f"{typed} {noun}")
                    phrases[words] = name, group == "less", number
    return phrases
