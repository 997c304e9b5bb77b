"""Asking the owner what the real cards say. Enter keeps what is shown."""

from typing import Any

from deadend.cli.table import Table
from deadend.cli.typed import command_in
from deadend.decks.checks import VALUELESS
from deadend.decks.deck import Deck
from deadend.engine.cards import EFFECTS, TYPES
from deadend.play import corrections
from deadend.words.errors import BadInput


class BoxQuestions:
    def __init__(self, table: Table) -> None:
        self.screen = table.screen
        self.voice = table.voice
        self.deck = table.voice.deck

    def one_card(self, card_id: str) -> Deck:
        return self._corrected(card_id, self._cells(card_id, "name", "count"))

    def new_card(self, name: str) -> Deck:
        cells = {"name": name} if name else self._cells("", "name")
        self._say("box.types", names=[self.voice(f"type.{kind}") for kind in TYPES])
        cells |= self._cells("", "type")
        return self._corrected("", cells | {"count": "1"})

    def whole_box(self) -> Deck:
        """The checklist, of the cards that are not confirmed yet."""
        self._say("box.terminal-intro")
        for card in [card for card in self.deck.cards if not card.get(corrections.CONFIRMED)]:
            while card["id"] in self.deck.box.cards:
                about = self.voice.about(self.deck.box.cards[card["id"]])
                self._say("box.line", name=self._name(card["id"]), about=about, n=card["count"])
                line = self.screen.ask()
                if command_in(line)[0] == "quit":
                    return self.deck
                try:
                    self._check_off(card["id"], line)
                    break
                except BadInput as error:
                    self.screen.say(error.message(self.voice.words.language), "bad", lead=" ")
        return self.deck

    def _check_off(self, card_id: str, line: str) -> None:
        if line != "-":
            cells = {"count" if line.isdecimal() else "name": line} if line else {}
            self.deck = corrections.with_card(self.deck, card_id, self.voice.words.language, cells)

    def _corrected(self, card_id: str, cells: dict[str, str]) -> Deck:
        kind = self.deck.row(card_id)["type"] if card_id else corrections.type_meant(cells["type"])
        if cells["count"] != "0":
            if kind not in VALUELESS:
                cells |= self._cells(card_id, "value")
            if kind in ("character", "event"):
                self._say("box.effects" if kind == "event" else "box.abilities", names=self._effects())
                cells |= self._cells(card_id, "ability")
        return corrections.with_card(self.deck, card_id, self.voice.words.language, cells)

    def _cells(self, card_id: str, *columns: str) -> dict[str, str]:
        shown: dict[str, Any] = {**self.deck.row(card_id), "name": self._name(card_id)} if card_id else {}
        cells = {}
        for column in columns:
            now = str(shown.get(column, ""))
            self.screen.say(self.voice(f"box.{column}") + (f" [{now}]" if now else ""), "chapter", lead=" ")
            line = self.screen.ask()
            cells[column] = "" if line == "-" else line or now
        return cells

    def _effects(self) -> list[str]:
        return [self.voice(f"typed-effect.{effect}").partition(",")[0] for effect in EFFECTS]

    def _name(self, card_id: str) -> str:
        return self.deck.card_name(card_id, self.voice.words.language)

    def _say(self, key: str, **facts: object) -> None:
        self.screen.say(self.voice(key, **facts), lead=" ")
