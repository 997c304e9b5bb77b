"""Makes a deck's images as `deadend deck images` does, in the background, into a folder of the user's home folder."""

from threading import Lock
from typing import NamedTuple

from deadend.base.errors import bad
from deadend.decks.deck import Deck
from deadend.lab.processes import Worker
from deadend.printing.images.export import check_order, export_images, exports_folder
from deadend.workshop.editor.background import BackgroundJob


class Order(NamedTuple):
    """What the designer asked for."""

    purpose: str
    language: str
    address: str = ""


class ImageExport(BackgroundJob):
    """One export, which begins as it is made. It ends `done` or with an `error`, unless it is stopped."""

    def __init__(self, deck: Deck, order: Order) -> None:
        self.deck, self.order = deck, order
        self.folder = exports_folder() / deck.name / f"{order.purpose}-{order.language}"
        self.drawn = self.total = 0
        self.done = False
        super().__init__()

    def is_of(self, deck: Deck) -> bool:
        """Returns whether the deck is still as it was drawn."""
        return (deck.cards, deck.theme) == (self.deck.cards, self.deck.theme)

    def work(self, worker: Worker) -> None:
        worker.call(export_images, self.deck, self.folder, *self.order, listener=self._note)
        self.done = True

    def _note(self, drawn: int, total: int) -> bool:
        self.drawn, self.total = drawn, total
        return not self.stopping


class ImageExports:
    """Runs one export at a time, and remembers the last."""

    def __init__(self) -> None:
        self._last: ImageExport | None = None
        self._lock = Lock()

    def of(self, name: str) -> ImageExport | None:
        last = self._last
        return last if last and last.deck.name == name else None

    def start(self, deck: Deck, order: Order) -> None:
        check_order(*order)
        with self._lock:
            if self._last and self._last.running:
                raise bad("editor-images.busy", name=self._last.deck.title(order.language))
            self._last = ImageExport(deck, order)
