"""Contenders as they are named on the command line, such as `my-deck.csv+gentle+search`."""

import os
from argparse import Namespace
from collections.abc import Iterable, Iterator
from itertools import islice, product
from typing import Any

from deadend.base.errors import at, bad, misspelt, quote
from deadend.bots.registry import BOTS, find_bot
from deadend.cli.options import rules_of
from deadend.cli.output import complain
from deadend.decks.library import DEFAULT_DECK, list_decks, load_deck
from deadend.lab.comparison import MOST_CONTENDERS
from deadend.lab.contender import DEFAULT_BOT, Contender
from deadend.lab.numpy_extra import has_numpy
from deadend.rulesets.difficulty import DIFFICULTIES, MAIN_DIFFICULTIES, NIGHTS
from deadend.view.lessons import lesson_warning
from deadend.words.catalogue import Words
from deadend.words.text import plain

_GROUPS = {"difficulties": list(MAIN_DIFFICULTIES), "nights": list(NIGHTS)}
_DEFAULTS: dict[str, Any] = {"deck": DEFAULT_DECK, "difficulty": None, "bot": DEFAULT_BOT}

Part = tuple[str, str]  # deck, difficulty, bot or rule, and which


def one_contender(options: Namespace) -> Contender:
    given = [(kind, getattr(options, kind)) for kind in _DEFAULTS if getattr(options, kind) is not None]
    contender = _contender(given, options.rule or [])
    _ready_the_expert([contender], options.parser.words)
    return contender


def named_contenders(options: Namespace) -> dict[str, Contender]:
    """Returns the arguments' contenders by name, once for each value of any option that is repeated."""
    texts = [name for text in options.contenders for name in _GROUPS.get(text, [text])]
    axes = [[(kind, value) for value in getattr(options, kind) or [default]] for kind, default in _DEFAULTS.items()]
    entries = list(islice(product(texts or [None], *axes), MOST_CONTENDERS + 1))
    if not 2 <= len(entries) <= MOST_CONTENDERS:
        raise bad("lab.contenders", n=MOST_CONTENDERS)
    named: dict[str, Contender] = {}
    for text, *shared in entries:
        varying = [value for (_, value), axis in zip(shared, axes, strict=True) if len(axis) > 1]
        name = plain("+".join([text, *varying] if text else varying))
        while name in named:
            name += "'"
        named[name] = _contender([*shared, *([] if text is None else _parts(text))], options.rule or [])
    _ready_the_expert(named.values(), options.parser.words)
    return named


def _ready_the_expert(contenders: Iterable[Contender], words: Words) -> None:
    """Gets it NumPy, with which it is quicker, and tells of any lesson of its that has gone stale."""
    if experts := [it for it in contenders if it.bot == "expert"]:
        has_numpy(lambda: complain(words("lab-stage.installing")))
    for name, line in dict.fromkeys((it.deck.name, lesson_warning(words, it.deck, it.rules)) for it in experts):
        if line:
            complain(f"{plain(name)}: {line}")


def _parts(text: str) -> Iterator[Part]:
    for word in [text] if os.path.isfile(text) else map(str.strip, text.split("+")):
        field, equals, value = word.partition("=")
        known = {"deck": list_decks(), "difficulty": list(DIFFICULTIES), "bot": list(BOTS)}
        kinds = [kind for kind, names in known.items() if word in names]
        if len(kinds) > 1:
            raise bad("lab.ambiguous", text=quote(word), ways=[f"{kind}={word}" for kind in kinds])
        if kinds or os.path.isfile(word):
            yield kinds[0] if kinds else "deck", word
        elif equals:
            yield (field, value) if field in _DEFAULTS else ("rule", word)
        elif ":" in word and word.rpartition(":")[2].isidentifier():
            yield "bot", word
        elif "." in word:
            yield "deck", word
        else:
            raise misspelt("lab.unknown", word, [name for names in known.values() for name in names])


def _contender(parts: Iterable[Part], shared_rules: list[str]) -> Contender:
    """Returns the contender that these parts make. A later one wins, and a house rule wins over a difficulty."""
    parts = list(parts)
    chosen = _DEFAULTS | dict(parts)
    deck, own_rules = load_deck(chosen["deck"]), [value for kind, value in parts if kind == "rule"]
    rules = rules_of(deck, chosen["difficulty"], [*shared_rules, *own_rules])
    with at("--bot"):
        find_bot(chosen["bot"])
    return Contender(deck, rules, chosen["bot"])
