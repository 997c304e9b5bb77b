"""Answers to `?`, `help` and `rules`. None of them changes the game."""

from collections.abc import Sequence

from deadend.base.errors import quote
from deadend.cli.terminal.table import TableText
from deadend.engine.events import Event
from deadend.engine.state import State
from deadend.view import rulebook
from deadend.view.table import progress
from deadend.view.table.choices import Choice, why_move
from deadend.view.table.story import tell, why
from deadend.words.catalogue import LANGUAGES, Words
from deadend.words.text import fold

_EVENTS_EXPLAINED = 4
_CARDS_OFFERED = 12


def explain_news(table: TableText, news: Sequence[Event]) -> None:
    """Prints the rules behind the last few different things that happened, the very last at the bottom."""
    latest: dict[object, Event] = {}
    for event in reversed(news):
        latest.setdefault(event.card.kind if event.kind == "draw" and event.card else event.kind, event)
    for event in reversed(list(latest.values())[:_EVENTS_EXPLAINED]):
        table.screen.say(tell(table.narrator, event).text, "chapter", lead=" ")
        table.clauses(why(table.narrator, event))
    table.screen.say(table.narrator("terminal.keys"), "quiet", lead=" ")


def explain_choice(table: TableText, choice: Choice) -> None:
    table.screen.say(f"{choice.label}  ({choice.move})", "chapter", lead=" ")
    table.clauses(why_move(table.narrator, choice.move))


def explain_name(table: TableText, state: State, typed: str) -> None:
    narrator = table.narrator
    found = narrator.find(typed, state.box.cards.values())
    titles = {
        name: [name, *(fold(Words(code)(f"pile.{name}")) for code in LANGUAGES)] for name in progress.piles(state)
    }
    piles = [name for name, known in titles.items() if any(fold(typed) in title for title in known)]
    if len(found) == 1:
        table.card(found[0])
        table.clauses(rulebook.clauses_of_card(narrator.words, found[0], state.box))
    elif found:
        names = narrator.names(found[:_CARDS_OFFERED]) + ["…"] * (len(found) > _CARDS_OFFERED)
        table.screen.say(narrator("terminal.which-card", names=narrator.words.join(names, "or")), lead=" ")
    elif piles:
        table.piles(progress.piles(state), *piles, always=True)
    else:
        table.screen.say(narrator("terminal.no-card", text=quote(typed)), lead=" ")


def show_help(table: TableText, own: Sequence[str]) -> None:
    """Lists the commands of every game, and this one's `own`."""
    say = table.narrator
    typed = {"number": "1, 2, 3…", "why": "?", "choice": "? 2"}
    commands = ["enter", "number", "why", "card", "choice", "undo", "hint", "figures", "review"]
    commands += ["table", "rules", "lang"]
    commands += [*own, "concede", "quit"]
    rows = [[" " + (typed.get(name) or say(f"command.{name}")), say(f"command.{name}-does")] for name in commands]
    table.screen.table(["", ""], rows)


def show_rules(table: TableText) -> None:
    table.screen.say(table.narrator("rules.intro"), lead=" ")
    for title, clauses in rulebook.sections(table.narrator.words).items():
        table.screen.say()
        table.screen.say(title, "chapter", lead=" ")
        table.clauses(clauses)
