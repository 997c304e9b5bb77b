"""Notices a card that was renamed in one language and keeps its old name in the other."""

from collections.abc import Iterator

from deadend.base.errors import quote
from deadend.decks.draft import Cells, Draft
from deadend.words.catalogue import LANGUAGES, Phrase
from deadend.words.text import fold
from deadend.workshop.editing.field_problems import FieldProblem

OLD_NAME = "editor.old-name"


class Renames:
    def __init__(self) -> None:
        self._before: dict[str, dict[str, str]] = {}  # by card: its names before it was last renamed
        self._last_edit = ("", "")

    def note_edit(self, card: Cells, field: str) -> None:
        """Notes a field that is about to be edited. Keystrokes in one name are one renaming."""
        if field.startswith("name_") and (card["id"], field) != self._last_edit and not self._left_behind(card):
            self._before[card["id"]] = _names(card)
        self._last_edit = card["id"], field

    def dismiss(self, card_id: str) -> None:
        self._before.pop(card_id, None)
        self._last_edit = ("", "")

    def warnings(self, draft: Draft) -> Iterator[FieldProblem]:
        for card in draft.cards:
            for code in self._left_behind(card):
                old = next(name for other, name in self._before[card["id"]].items() if other != code)
                yield FieldProblem(card["id"], f"name_{code}", Phrase(OLD_NAME, old=quote(old)), False)

    def _left_behind(self, card: Cells) -> list[str]:
        """Returns the languages whose name stayed while another's changed."""
        before, now = self._before.get(card["id"]), _names(card)
        if not before or not all([*before.values(), *now.values()]):  # a missing name follows the other one
            return []
        same = [code for code in LANGUAGES if fold(before[code]) == fold(now[code])]
        return same if len(same) < len(LANGUAGES) else []


def _names(card: Cells) -> dict[str, str]:
    return {code: str(card.get(f"name_{code}") or card.get("name") or "") for code in LANGUAGES}
