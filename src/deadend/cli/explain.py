"""Answers to `?`, `help` and `rules`. None of them changes the game."""

from collections.abc import Sequence

from deadend.cli.table import Table
from deadend.engine.events import Event
from deadend.engine.state import State
from deadend.view import progress, rulebook
from deadend.view.choices import Choice, why_move
from deadend.view.story import tell, why
from deadend.words.catalogue import LANGUAGES, Words
from deadend.words.errors import quote
from deadend.words.text import fold

_EVENTS_EXPLAINED = 4
_CARDS_OFFERED = 12


def explain_news(table: Table, news: Sequence[Event]) -> None:
    """The last few different things that happened, the very last at the bottom."""
    latest: dict[object, Event] = {}
    for event in reversed(news):
        latest.setdefault(event.card.kind if event.kind == "draw" and event.card else event.kind, event)
    for event in reversed(list(latest.values())[:_EVENTS_EXPLAINED]):
        table.screen.say(tell(table.voice, event).text, "chapter", lead=" ")
        table.clauses(why(table.voice, event))
    table.screen.say(table.voice("terminal.keys"), "quiet", lead=" ")


def explain_choice(table: Table, choice: Choice) -> None:
    table.screen.say(f"{choice.label}  ({choice.move})", "chapter", lead=" ")
    table.clauses(why_move(table.voice, choice.move))


def explain_name(table: Table, state: State, typed: str) -> None:
    voice = table.voice
    found = voice.find(typed, state.box.cards.values())
    titles = {
        name: [name, *(fold(Words(code)(f"pile.{name}")) for code in LANGUAGES)] for name in progress.piles(state)
    }
    piles = [name for name, known in titles.items() if any(fold(typed) in title for title in known)]
    if len(found) == 1:
        table.card(found[0])
        table.clauses(rulebook.clauses_of_card(voice.words, found[0]))
    elif found:
        names = voice.names(found[:_CARDS_OFFERED]) + ["…"] * (len(found) > _CARDS_OFFERED)
        table.screen.say(voice("terminal.which-card", names=voice.words.join(names, "or")), lead=" ")
    elif piles:
        table.piles(state, *piles, always=True)
    else:
        table.screen.say(voice("terminal.no-card", text=quote(typed)), lead=" ")


def show_help(table: Table, game: str) -> None:
    say = table.voice
    typed = {"number": "1, 2, 3…", "why": "?", "choice": "? 2"}
    commands = ["enter", "number", "why", "card", "choice", "undo", "hint", "review", "table", "rules", "lang"]
    if game == "referee":
        commands += ["letters", "roll", "auto", "piles", "replace", "fix", "add", "more", "empty", "box"]
    commands += ["concede", "quit"]
    rows = [[" " + (typed.get(name) or say(f"command.{name}")), say(f"command.{name}-does")] for name in commands]
    table.screen.table(["", ""], rows)


def show_rules(table: Table) -> None:
    table.screen.say(table.voice("rules.intro"), lead=" ")
    for title, clauses in rulebook.sections(table.voice.words).items():
        table.screen.say()
        table.screen.say(title, "chapter", lead=" ")
        table.clauses(clauses)
