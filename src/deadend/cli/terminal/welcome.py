"""The start of a terminal game: the title, and the offer to go on with a saved one."""

from contextlib import suppress
from itertools import islice

from rich.text import Text

from deadend.base.errors import quote
from deadend.cli.terminal.screen import Screen
from deadend.cli.terminal.typed import command_in, number_in
from deadend.play.saved_games import SavedGames
from deadend.play.session import Session
from deadend.play.settings import damaged_files
from deadend.view.career import standings
from deadend.words.catalogue import Words

_TITLE = (
    "█▀▀▄ █▀▀▀ ▄▀▀▄ █▀▀▄   █▀▀▀ █▄ █ █▀▀▄",
    "█  █ █▀▀  █▀▀█ █  █   █▀▀  █ ▀█ █  █",
    "▀▀▀  ▀▀▀▀ ▀  ▀ ▀▀▀    ▀▀▀▀ ▀  ▀ ▀▀▀ ",
)
_SAVES_OFFERED = 5


def show_title(screen: Screen, words: Words) -> None:
    screen.say()
    for row in _TITLE if screen.console.encoding.startswith("utf") else ["DEAD END"]:
        screen.say(row, "title", lead=" ")
    screen.say(words("terminal.tagline"), "chapter", lead=" ")
    screen.say(words("terminal.unofficial"), "quiet", lead=" ")


def offer_to_go_on(screen: Screen, words: Words, saves: SavedGames, new: Session) -> Session | None:
    """Returns the game that the player picks, an unfinished one or the `new` one, or None if the player leaves."""
    for name in damaged_files():
        screen.say(f"{words(f'damaged.{name}')}. {words('damaged.way-out')}", "bad", lead=" ")
    sessions = []
    alike = (found for found in saves.unfinished() if type(found) is type(new) or not isinstance(found, Session))
    for found in islice(alike, _SAVES_OFFERED):
        if isinstance(found, Session):
            sessions.append(found)
        else:
            screen.say(f"{words('terminal.damaged')} {found.message(words.language).splitlines()[0]}", "bad", lead=" ")
    if not sessions:
        return new
    labels = [words("terminal.go-on", game=standings.description(words, s), level=s.state.level or 1) for s in sessions]
    labels[0] += f"  [{words('command.enter')}]"
    screen.say()
    screen.say(words("terminal.unfinished"), "chapter", lead=" ")
    for number, label in enumerate([*labels, words("terminal.new-game")], 1):
        screen.say(label, lead=Text(f" {number:>2}  ", "act"))
    sessions.append(new)
    with suppress(EOFError, KeyboardInterrupt):
        while command_in(line := screen.ask())[0] != "quit":
            if (index := number_in(line, len(sessions))) is not None:
                return sessions[index]
            screen.say(words("terminal.not-a-choice", text=quote(line), n=len(sessions)), lead=" ")
    screen.say()
    return None
