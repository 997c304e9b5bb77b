"""`deadend hint` and `deadend review`"""

import os
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from deadend.advice import hint_text, review_text
from deadend.advice.hint import analyse
from deadend.base.errors import BadInput, at, bad
from deadend.career import statistics
from deadend.cli.options import add_json, game_file, print_json
from deadend.cli.parser import Parser
from deadend.cli.terminal.advice import show_hint, show_review
from deadend.cli.terminal.screen import Screen
from deadend.cli.terminal.table import TableText
from deadend.cli.terminal.working import working
from deadend.play.saved_games import SavedGames
from deadend.records.record import Record, read_record_file
from deadend.records.replay import replay
from deadend.records.save_file import SaveFile
from deadend.view.narrator import Narrator
from deadend.words.catalogue import Words


def add_to(parser: Parser) -> None:
    for name, run in (("hint", hint), ("review", review)):
        command = parser.command(name, run, f"{name} 46d1", f"{name} game.json --json")
        command.option("file", parser.words("help.game-or-file"), "file", type=game_file)
        if run is hint:
            command.option("--figures", parser.words("help.figures"))
        add_json(command)


def hint(options: Namespace, words: Words) -> None:
    record = SaveFile(options.file).read()
    narrator = Narrator(record.latest_deck, words.language)
    with at(str(options.file)):
        if record.conceded:
            raise bad("hint.over")
        state = replay(record)
        with working(words, at_once=True):
            analysis = analyse(record.latest_deck, state)
    if statistics.hint_is_help(state):
        _mark_assisted(options.file, record)
    if options.json:
        print_json(hint_text.hint(narrator, state, analysis).as_json())
    else:
        show_hint(TableText(Screen(), narrator), state, options.figures, analysis, how="flag")


def _mark_assisted(path: Path, record: Record) -> None:
    """Marks the game among the saves, and in the file if we saved it: any other would lose its layout."""
    saves = SavedGames()
    in_home = os.path.dirname(os.path.realpath(path)) == os.path.realpath(saves.folder)
    for file in (saves.file(Path(os.path.realpath(path)).stem) if in_home else SaveFile(path), saves.file(record.id)):
        with suppress(BadInput):  # a file that cannot be marked is no reason to hold back the hint
            if os.path.isfile(file.path) and os.access(file.path, os.W_OK):
                kept = file.read()
                is_ours = file.in_home or kept.as_bytes() == read_record_file(file.path)
                if is_ours and kept.id == record.id and not kept.assisted:
                    kept.assisted = True
                    kept.revision += 1
                    file.write(kept)


def review(options: Namespace, words: Words) -> None:
    record = SaveFile(options.file).read()
    narrator = Narrator(record.latest_deck, words.language)
    with at(str(options.file)):
        findings = review_text.review(narrator, record)
    if options.json:
        print_json(findings.as_json())
    else:
        show_review(Screen(), narrator.words, findings)
