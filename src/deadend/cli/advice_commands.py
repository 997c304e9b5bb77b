"""`deadend hint` and `deadend review`"""

import os
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from deadend.bots.hint import analyse
from deadend.cli.advice_screens import show_hint, show_review
from deadend.cli.options import add_json, game_file, print_json
from deadend.cli.parser import Parser
from deadend.cli.screen import Screen
from deadend.cli.table import Table
from deadend.play.record import Record, read_record_file
from deadend.play.replay import replay
from deadend.play.save_file import SaveFile
from deadend.play.shelf import Shelf
from deadend.view import advice
from deadend.view.voice import Voice
from deadend.words.catalogue import Words
from deadend.words.errors import BadInput, at, bad


def add_to(parser: Parser) -> None:
    for name, run in (("hint", hint), ("review", review)):
        command = parser.command(name, run, f"{name} 46d1", f"{name} game.json --json")
        command.option("file", parser.words("help.game-or-file"), "file", type=game_file)
        add_json(command)


def hint(options: Namespace, words: Words) -> None:
    record = SaveFile(options.file).read()
    voice = Voice(record.latest_deck, words.language)
    with at(str(options.file)):
        if record.conceded:
            raise bad("hint.over")
        state = replay(record)
        analysis = analyse(state)
    _mark_assisted(options.file, record)
    if options.json:
        print_json(advice.hint(voice, state, analysis).as_json())
    else:
        show_hint(Table(Screen(), voice), state, analysis)


def _mark_assisted(path: Path, record: Record) -> None:
    """Mark the game on the shelf, and in the file if that is a save of ours: any other would lose its layout."""
    shelf = Shelf()
    on_shelf = os.path.dirname(os.path.realpath(path)) == os.path.realpath(shelf.folder)
    for file in (shelf.file(Path(os.path.realpath(path)).stem) if on_shelf else SaveFile(path), shelf.file(record.id)):
        with suppress(BadInput):  # a file that cannot be marked is no reason to hold back the hint
            if os.path.isfile(file.path) and os.access(file.path, os.W_OK):
                kept = file.read()
                is_ours = file.on_shelf or kept.as_bytes() == read_record_file(file.path)
                if is_ours and kept.id == record.id and not kept.assisted:
                    kept.assisted = True
                    kept.revision += 1
                    file.write(kept)


def review(options: Namespace, words: Words) -> None:
    record = SaveFile(options.file).read()
    voice = Voice(record.latest_deck, words.language)
    with at(str(options.file)):
        findings = advice.review(voice, record)
    if options.json:
        print_json(findings.as_json())
    else:
        show_review(Screen(), voice.words, findings)
