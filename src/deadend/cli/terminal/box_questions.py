"""Asks the owner what the real cards say. Enter keeps what is shown."""

from rich.text import Text

from deadend.base.errors import BadInput
from deadend.cli.terminal.table import TableText
from deadend.cli.terminal.typed import command_in
from deadend.decks.checks import VALUELESS
from deadend.decks.deck import Deck
from deadend.decks.formats.cells import as_typed, type_meant
from deadend.decks.vocabulary import usual_spelling
from deadend.engine.cards import EFFECTS, TYPES
from deadend.play.referee import corrections, left_out
from deadend.records.record import Record
from deadend.view.referee.box import BoxRow, box_rows


class BoxQuestions:
    def __init__(self, table: TableText, record: Record) -> None:
        self.table = table
        self.screen = table.screen
        self.narrator = table.narrator
        self.deck = table.narrator.deck
        self.record = record
        self.left_out = left_out.of_game(record)

    def one_card(self, card_id: str) -> Deck:
        return self._corrected(card_id, self._ask(card_id, "name"))

    def new_card(self, name: str) -> Deck:
        cells = {"name": name} if name else self._ask("", "name")
        corrections.check_new_name(self.deck, cells["name"])
        return self._corrected("", cells | {"count": "1"})

    def whole_box(self) -> Deck:
        """Goes through the cards that are not confirmed yet, or were taken out, and returns the deck."""
        self._say("box.terminal-intro")
        for row in box_rows(self.narrator, self.record):
            while not row.is_confirmed:
                self._say("box.line", name=row.cells["name"], n=row.cells["count"], about=self._about(row))
                line = self.screen.ask()
                if command_in(line)[0] == "quit":
                    return self.deck
                try:
                    self._check_off(row, line)
                    break
                except BadInput as error:
                    self.table.complain(error)
        return self.deck

    def _about(self, row: BoxRow) -> str:
        if row.is_left_out:
            return row.about
        card = self.narrator.deck.box.cards[row.id]
        return " ".join([f"{self.narrator.about(card)}.", *self.narrator.abilities(card), row.about]).strip()

    def _check_off(self, row: BoxRow, line: str) -> None:
        if line.isdecimal() or (line != "-" and not row.is_left_out):
            self.deck = self._with_card(row.id, {"count" if line.isdecimal() else "name": line} if line else {})

    def _with_card(self, card_id: str, cells: dict[str, str]) -> Deck:
        return corrections.with_card(self.deck, card_id, self.narrator.words.language, cells, self.left_out)

    def _corrected(self, card_id: str, cells: dict[str, str]) -> Deck:
        """Returns the deck with the card corrected. A mistyped answer is asked for again, and an empty one gives up."""
        wrong: set[str] = set()
        while True:
            self._complete(card_id, cells, "ability" in wrong)
            try:
                return self._with_card(card_id, cells)
            except BadInput as error:
                wrong = corrections.cells_at_fault(error) & cells.keys()
                if not wrong or not all(cells.pop(column) for column in wrong):
                    raise
                self.table.complain(error)

    def _complete(self, card_id: str, cells: dict[str, str], asks_ability: bool) -> None:
        """Asks for the cells that are missing. Most cards have no ability, so it may follow their value or type."""
        if "count" not in cells:
            cells |= self._ask(card_id, "count")
        if not card_id and "type" not in cells:
            self._say("box.types", names=[self.narrator(f"type.{kind}") for kind in TYPES])
            cells |= self._ask(card_id, "type")
        kind = self.deck.row(card_id)["type"] if card_id else type_meant(cells["type"])
        if cells["count"] == "0" or kind not in TYPES:
            return
        asks_ability |= kind in ("character", "event", "perk")
        asks_ability |= bool(card_id and (kind in VALUELESS or self.deck.row(card_id)["ability"]))
        examples = self.narrator(f"ability-example.{kind}")
        if kind not in VALUELESS and "value" not in cells:
            hint = "" if asks_ability else self.narrator("box.after-value", text=examples.partition(";")[0])
            cells |= self._ask(card_id, "value", hint)
        if "tags" not in cells and corrections.typed_tags(self.deck, card_id) is not None:
            cells |= self._ask(card_id, "tags", self.narrator("box.tags-hint"))
        if asks_ability and "ability" not in cells:
            self._say("box.effects" if kind == "event" else "box.abilities", names=self._effects(), text=examples)
            cells |= self._ask(card_id, "ability")

    def _ask(self, card_id: str, column: str, hint: str = "") -> dict[str, str]:
        now = self._shown(card_id, column) if card_id else ""
        title = self.narrator(f"box.{column}") + (f" [{now}]" if now else "")
        self.screen.say(Text.assemble((title, "chapter"), (f"  {hint}".rstrip(), "quiet")), lead=" ")
        line = self.screen.ask()
        if column in ("type", "value") and ";" in line:
            answer, _, ability = line.partition(";")
            return {column: answer.strip() or now, "ability": ability}
        return {column: "" if line == "-" else line or now}

    def _shown(self, card_id: str, column: str) -> str:
        if column == "tags":
            return corrections.typed_tags(self.deck, card_id) or ""
        if column == "ability":
            return as_typed(self.deck, card_id, self.narrator.words.language)
        return self._name(card_id) if column == "name" else str(self.deck.row(card_id)[column])

    def _effects(self) -> list[str]:
        return [usual_spelling("effect", effect, self.narrator.words.language) for effect in EFFECTS]

    def _name(self, card_id: str) -> str:
        return self.deck.card_name(card_id, self.narrator.words.language)

    def _say(self, key: str, **facts: object) -> None:
        self.screen.say(self.narrator(key, **facts), lead=" ")
