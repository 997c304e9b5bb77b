"""Options that several commands share."""

import json
import os
from argparse import Namespace
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from deadend.base.errors import BadInput, at, misspelt
from deadend.cli.parser import Parser
from deadend.decks.deck import Deck
from deadend.decks.library import as_deck
from deadend.engine.house_rules import FIELDS, Rules
from deadend.play.saved_games import SavedGames
from deadend.records.record import Record, new_seed
from deadend.rulesets.difficulty import DIFFICULTIES, DIFFICULTIES_IN_SHORT, rules_for
from deadend.rulesets.house_rules import as_settings, parse_rules

NEW_GAME_FLAGS = ("seed", "deck", "difficulty", "rule")


def add_rules(parser: Parser) -> None:
    parser.option("--rule", parser.words("help.rule", names=FIELDS), "rule", action="append")


def add_deck_and_rules(parser: Parser) -> None:
    parser.option("--deck", parser.words("help.deck-option"), "deck")
    parser.option("--difficulty", parser.words("help.lab-difficulty", names=DIFFICULTIES_IN_SHORT), "name")
    add_rules(parser)


def add_json(parser: Parser) -> None:
    parser.option("--json", parser.words("help.json"))


def rules_of(deck: Deck, difficulty: str | None, settings: Iterable[str] | None) -> Rules:
    """Returns the deck's rules, or a difficulty's in their place, with the house rules in `settings` over them."""
    if difficulty is not None and difficulty not in DIFFICULTIES:
        with at("--difficulty"):
            raise misspelt("usage.choice", difficulty, DIFFICULTIES)
    return parse_rules([*as_settings(rules_for(difficulty, None, deck.rules)), *(settings or ())])


def deck_and_rules(options: Namespace) -> tuple[Deck, Rules]:
    deck = as_deck(options.deck)
    rules = rules_of(deck, getattr(options, "difficulty", None), options.rule)
    deck.check_playable(rules)
    return deck, rules


def new_record(options: Namespace) -> Record:
    seed = new_seed() if options.seed is None else options.seed
    return Record(*deck_and_rules(options), seed).asked_for(options.difficulty)


def game_file(typed: str) -> Path:
    """Returns a record's file or, where there is none, the save that `deadend games` lists under that name."""
    if not os.path.lexists(typed):
        saves = SavedGames()
        with suppress(BadInput):
            return saves.file(saves.find(typed)).path
    return Path(typed)


def flags_given(options: Namespace, flags: Iterable[str] = NEW_GAME_FLAGS) -> list[str]:
    return [flag for flag in flags if getattr(options, flag) is not None]


def print_json(content: object) -> None:
    print(json.dumps(content))
