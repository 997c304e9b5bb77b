"""My box in the terminal: lists what the referee has learned, and changes it until an empty line."""

import re

from deadend.base.errors import BadInput, bad
from deadend.base.parsing import typed_whole
from deadend.cli.terminal.table import TableText
from deadend.cli.terminal.typed import command_in
from deadend.decks.deck import number_name
from deadend.decks.formats.cells import type_meant
from deadend.play.my_box import editing
from deadend.play.referee import learned_box
from deadend.play.referee.any_deck import ANY
from deadend.view import my_box

_COPIES = re.compile(r"(\d+) [x×]?(\d+)")
_NEW = re.compile(r"(?P<type>\D+) (?P<value>\d+)(?: [x×](?P<count>\d+))?(?: (?P<name>.+))?")


def go_through(table: TableText) -> None:
    words = table.narrator.words
    listed = _show(table)
    table.screen.say(words("my-box.terminal"), "quiet", lead=" ")
    while (line := " ".join(table.screen.ask().split())) and command_in(line)[0] != "quit":
        try:
            _change(line, listed, words.language)
            listed = _show(table)
        except BadInput as error:
            table.complain(error)


def _show(table: TableText) -> list[my_box.Entry]:
    """Prints the box, and returns the cards that have a place in the list: those seen, and those with no number."""
    box, words, screen = learned_box.load(), table.narrator.words, table.screen
    entries = my_box.entries(box.deck, words.language)
    listed = [it for it in entries if it.is_seen or it.type in ("vaccine", "event")]
    screen.heading(words("any.title"))
    for gauge in my_box.gauges(box, words):
        screen.say(gauge.text, "good" if gauge.is_complete else "plain", lead=" ")
    for group in my_box.groups(listed):
        cards = (f"[{listed.index(it) + 1}] {_label(it, words.language)}" for it in group.entries)
        glued = " · ".join(card.replace(" ", "\N{NO-BREAK SPACE}") for card in cards)
        screen.say(glued, lead=f" {words(f'my-box-types.{group.type}')}: ")
    if unseen := [it.name for it in entries if it not in listed]:
        screen.say(words("my-box.terminal-unseen", names=unseen), "quiet", lead=" ")
    return listed


def _label(entry: my_box.Entry, language: str) -> str:
    value = "" if entry.value is None else f" {entry.value}"
    name = entry.name + value if entry.name else number_name(entry.type, entry.value or 0, language)
    return f"{name} ×{entry.copies if entry.is_seen else 0}"


def _change(line: str, listed: list[my_box.Entry], language: str) -> None:
    command, rest = command_in(line)
    if found := _COPIES.fullmatch(line):
        editing.set_card(ANY, listed[typed_whole(found[1], 1, len(listed)) - 1].id, {"count": found[2]}, language)
    elif found := _NEW.fullmatch(rest if command == "add" else line):
        cells = {cell: text for cell, text in found.groupdict().items() if text}
        editing.set_card(ANY, "", cells | {"type": type_meant(found["type"])}, language)
    else:
        raise bad("my-box.terminal")
