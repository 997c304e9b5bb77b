"""`deadend games …` and `deadend stats`"""

from argparse import Namespace
from contextlib import suppress
from itertools import islice
from pathlib import Path

from deadend.base.errors import BadInput
from deadend.career import results_file
from deadend.cli.commands.games import go_on
from deadend.cli.parser import Parser
from deadend.cli.terminal.results import show_statistics
from deadend.cli.terminal.screen import Screen
from deadend.cli.terminal.typed import is_yes
from deadend.play.saved_games import SavedGames
from deadend.play.settings import damaged_files, set_aside
from deadend.records.record import read_record_file
from deadend.records.save_file import SaveFile
from deadend.view.career import standings
from deadend.words.catalogue import Words

_LISTED = 20


def add_to(parser: Parser) -> None:
    words = parser.words
    games = parser.command("games", list_games, "games", "games resume 46d1", "games export 46d1 game.json")
    games.set_defaults(all=False)
    games.command("list", list_games, "games list --all").option("--all", words("help.all-games", n=_LISTED))
    for name, run in (("resume", resume), ("concede", concede), ("delete", delete), ("export", export)):
        command = games.command(name, run, f"games {name} 46d1" + " game.json" * (run is export))
        command.option("game", words("help.game"), "name")
        if run is export:
            command.option("file", words("help.new-file"), "file", type=Path)
    games.command("undelete", undelete, "games undelete")
    command = games.command("import", import_game, "games import game.json")
    command.option("file", words("help.one-record"), "file", type=Path)
    command = parser.command("stats", stats, "stats", "stats --reset")
    command.option("--reset", words("help.reset"))
    command.option("--undo-reset", words("help.undo-reset"))
    command.option("--set-aside", words("damaged.help"))


def list_games(options: Namespace, words: Words) -> None:
    screen, saves = Screen(), SavedGames()
    labels = sorted(saves.labels(), key=lambda label: label.over)
    for label in islice(labels, None if options.all else _LISTED):
        found = saves.try_open(label.name)
        status = words("game.damaged") if isinstance(found, BadInput) else standings.result_of(words, found)
        screen.say(f"{label.name}  {standings.when(label.played)}  {status}", "plain" if label.over else "act")
        about = found.message(words.language) if isinstance(found, BadInput) else standings.description(words, found)
        screen.say(about.splitlines()[0], "quiet", lead="  ")
        if not isinstance(found, BadInput) and standings.is_custom(found.record):
            screen.say(" · ".join(standings.house_rules(words, found.record.rules)), "quiet", lead="  ")
    if not labels:
        screen.say(words("game.none"))
    elif len(labels) > _LISTED and not options.all:
        screen.say(words("game.more", n=len(labels) - _LISTED), "quiet")


def resume(options: Namespace, words: Words) -> None:
    saves = SavedGames()
    go_on(Screen(), saves.open(saves.find(options.game)), words)


def concede(options: Namespace, words: Words) -> None:
    saves = SavedGames()
    session = saves.open(saves.find(options.game))
    if not session.over:
        session.concede()
    Screen().say(f"{standings.progress_of(words, session)}. {standings.counting(words, session).text}")


def delete(options: Namespace, words: Words) -> None:
    saves = SavedGames()
    name = saves.find(options.game)
    effect = standings.effect_of_deleting(words, saves.try_open(name))
    saves.delete(name)
    screen = Screen()
    screen.say(f"{words('game.deleted', name=name)} {effect} {words('game.way-back')}")
    screen.verbatim("deadend games undelete")


def undelete(options: Namespace, words: Words) -> None:
    Screen().say(words("game.imported", name=SavedGames().undelete()))


def export(options: Namespace, words: Words) -> None:
    saves = SavedGames()
    SaveFile(options.file).write(saves.open(saves.find(options.game)).record)
    Screen().verbatim(str(options.file))


def import_game(options: Namespace, words: Words) -> None:
    screen, saves = Screen(), SavedGames()
    name, is_older = saves.import_file(read_record_file(options.file), str(options.file))
    if is_older:
        screen.say(words("game.older"))
    screen.say(f"{words('game.imported', name=name)} {standings.counting(words, saves.open(name)).text}")


def _agrees(screen: Screen, words: Words) -> bool:
    screen.say(words("stats.reset-question"), "act")
    with suppress(EOFError):
        return is_yes(screen.ask())
    return False


def stats(options: Namespace, words: Words) -> None:
    screen, saves = Screen(), SavedGames()
    if options.set_aside:
        kept = [path for name in damaged_files() if (path := set_aside(name))]
        for line in [words("damaged.done", name=path.name) for path in kept] or [words("damaged.none")]:
            screen.say(line)
    if options.undo_reset:
        screen.say(words("stats.brought-back", n=n) if (n := results_file.undo_reset()) else words("stats.no-reset"))
    if options.reset and (games := len(saves.results())):
        screen.say(standings.reset_warning(words, games))
        if screen.interactive and not _agrees(screen, words):
            screen.say(words("game.changes-nothing"))
            return
        saves.reset_statistics()
    if played := saves.results():
        show_statistics(screen, words, played)
    else:
        screen.say(words("stats.was-reset" if options.reset else "stats.none"))
    if last_reset := standings.last_reset(words):
        screen.say()
        screen.say(f"{last_reset} {words('game.way-back')}")
        screen.verbatim("deadend stats --undo-reset")
    screen.say()
    for line in standings.rule(words):
        screen.say(line, "quiet", lead="- ")
    for error in damaged_files().values():
        screen.say(f"{error.message(words.language)} {words('damaged.way-out')}", "bad")
