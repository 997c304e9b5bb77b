"""`deadend deck balance`"""

import os
import re
from argparse import Namespace
from pathlib import Path

from deadend.base.errors import at, bad, misspelt, quote
from deadend.cli.commands.contenders import one_contender
from deadend.cli.commands.lab_options import add_player_options, add_run_options, hand_over, open_lab, tell_of_file
from deadend.cli.parser import Parser
from deadend.cli.terminal.screen import Screen
from deadend.decks.formats.write import FORMATS
from deadend.decks.library.export import export_deck
from deadend.lab import balance
from deadend.lab.report import check_folder_of
from deadend.lab.result_tables import ResultTables
from deadend.lab.tweaks import number_cells
from deadend.words.catalogue import Words

_PERCENT = re.compile(r"\s*([0-9]{1,2}(?:[.,][0-9]{1,2})?)\s*%?\s*")


def add_to(deck_parser: Parser) -> None:
    words = deck_parser.words
    command = deck_parser.command(
        "balance",
        balance_deck,
        "deck balance my-deck.csv --html balance.html",
        "deck balance my-deck.csv --target 50",
        "deck balance my-deck.csv --target 50 --save balanced.csv",
    )
    command.option("deck", words("help.deck-argument"), "deck")
    command.option("--target", words("help.target"), "percent")
    command.option("--cards-only", words("help.cards-only"))
    command.option("--save", words("help.save-balanced"), "file", type=Path)
    add_player_options(command)
    add_run_options(command, "help.games-a-card", balance.DEFAULT_GAMES)


def balance_deck(options: Namespace, words: Words) -> None:
    target = None if options.target is None else _target(options.target)
    if options.save:
        _check_save(options)
    player = one_contender(options)
    with open_lab(options, words, [player], len(list(number_cells(player.deck)))) as (lab, meter):
        study = balance.Balance(player, options.games, options.seed, lab, meter.stage)
        if target is not None:
            study.aim_at(target, options.cards_only)
    result = study.as_json()
    try:
        hand_over(options, words, result, ResultTables(words).balance(result, player.deck), player.deck)
    finally:
        if options.save and study.proposed:
            export_deck(study.proposed, options.save, words.language)
    if lab.stopped:
        raise lab.stopped
    if study.advised and not options.json:
        if options.save:
            tell_of_file(words("lab.deck-written"), options.save)
        elif study.proposal_with_rules or study.advised["changes"]:
            screen = Screen()
            screen.say(words("lab.not-written"))
            screen.verbatim(f"--seed {result['seed']} --save {words('meta.file')}.csv")


def _target(text: str) -> float:
    match = _PERCENT.fullmatch(text)
    percent = float(match[1].replace(",", ".")) if match else 0
    if not 1 <= percent <= 99:
        with at("--target"):
            raise bad("lab.bad-target", text=quote(text))
    return percent / 100


def _check_save(options: Namespace) -> None:
    """Refuses a `--save` that could not be written, before any game is played."""
    path: Path = options.save
    with at("--save"):
        if options.target is None:
            raise bad("lab.save-needs-target")
        if options.html and os.path.abspath(options.html) == os.path.abspath(path):
            raise bad("lab.same-file")
    with at(str(path)):
        form = path.suffix.lower().removeprefix(".")
        if form not in FORMATS:
            raise misspelt("deck.format", form, FORMATS)
        if os.path.lexists(path):
            raise bad("lab.exists")
        check_folder_of(path)
