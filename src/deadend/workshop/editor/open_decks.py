"""What the server remembers of the decks being edited: the steps to undo, earlier numbers, tuning, training."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from copy import deepcopy
from threading import Lock
from time import monotonic

from deadend.base.errors import BadInput, bad
from deadend.decks.draft import Cells, Draft
from deadend.decks.library import decks_locked, list_decks
from deadend.decks.library.draft_files import OnDisk, keep_as_it_is, read_deck, write_draft
from deadend.web.recent import Recent
from deadend.web.request import WebRequest
from deadend.workshop.editing.renaming import Renames
from deadend.workshop.editor import training
from deadend.workshop.editor.numbers import Numbers
from deadend.workshop.editor.tuning import Order, Tuning
from deadend.workshop.editor.win_rates import Job, WinRates

_DECKS_KEPT = 8
_STEPS_KEPT = 50
_PAUSE_SECONDS = 2.0  # keystrokes in one field are one change, until the designer pauses
_KEEP_SECONDS = 600.0  # of editing, after which the deck is kept among its earlier versions again


class OpenDeck:
    """One deck that is being edited."""

    def __init__(self, found: OnDisk) -> None:
        self.found = found
        self.steps: deque[tuple[Draft, dict[str, Cells]]] = deque(maxlen=_STEPS_KEPT)  # each with its `aside`
        self.aside: dict[str, Cells] = {}  # by card: what a menu's choice took from it
        self.renames = Renames()
        self.tuning: Tuning | None = None
        self.training: training.Training | None = None
        self.order = Order()  # the last that was given, which fills in the form
        self._earlier: deque[Numbers] = deque(maxlen=2)
        self._writer = self._field = ""
        self._written = 0.0
        self._kept: float | None = None  # when the deck was last kept among its earlier versions
        self._removing = False  # whether the last change took something away
        self._notes: dict[str, object] = {}

    def catch_up(self, found: OnDisk) -> None:
        """Takes what the files hold now, and forgets the steps if something else has changed them."""
        if found.revision != self.found.revision:  # undoing would now take back somebody else's change
            self._remember_numbers()
            self.steps.clear()
            self.aside.clear()
            self._notes.clear()
            self._writer = self._field = ""
            self._kept = None
        self.found = found

    def is_known_to(self, token: str, page: str) -> bool:
        """Returns whether a page has seen every change but its own, whose answers a reload may have cut off."""
        return token == self.found.revision or self.wrote_last(page)

    def wrote_last(self, page: str) -> bool:
        return bool(page) and page == self._writer

    @contextmanager
    def editing(self, page: str, field: str = "", removes: bool = False) -> Iterator[Draft]:
        """Yields a copy of the draft, and saves it if it was changed. `removes` says that something may be lost."""
        old, aside = self.found.draft, deepcopy(self.aside)
        draft = deepcopy(old)
        yield draft
        if draft != old:
            is_same_field = field and (page, field) == (self._writer, self._field)
            goes_on = is_same_field and monotonic() - self._written < _PAUSE_SECONDS
            if not goes_on:
                self._remember_numbers()
            self._write(draft, page, field, removes)
            if not goes_on:
                self.steps.append((old, aside))

    def undo(self, page: str) -> None:
        if self.steps:
            self._remember_numbers()
            self._write(self.steps[-1][0], page, "", removes=True)
            self.aside = self.steps.pop()[1]

    def job(self, game: str) -> Job:
        """Returns the deck's numbers in that game, with those before their last change."""
        now, earlier = Numbers.of(self.found.deck).in_game(game), (it.in_game(game) for it in reversed(self._earlier))
        return Job(now, next((before for before in earlier if before != now), None))

    def drop_tuning(self) -> None:
        if self.tuning:
            self.tuning.stop()
        self.tuning = None

    def stop_training(self) -> None:
        if self.training:
            self.training.stop()

    def _remember_numbers(self) -> None:
        if (now := Numbers.of(self.found.deck)) not in list(self._earlier)[-1:]:
            self._earlier.append(now)

    def _write(self, draft: Draft, page: str, field: str, removes: bool) -> None:
        self.found.check_editable()
        # Undo ends with the server, so the deck is also kept on the disk. A run of removals needs that only once.
        if self._kept is None or monotonic() - self._kept > _KEEP_SECONDS or (removes and not self._removing):
            keep_as_it_is(self.found)
            self._kept = monotonic()
        self._removing = removes
        # A file has no row for an empty word, so its notes wait here while the word is typed anew.
        self._notes |= draft.theme.get("notes", {})
        if self._notes:
            draft.theme["notes"] = dict(self._notes)
        self.found = write_draft(self.found, draft)
        self._writer, self._field, self._written = page, field, monotonic()


class OpenDecks:
    def __init__(self) -> None:
        self.win_rates = WinRates()
        self._decks: Recent[str, OpenDeck] = Recent(_DECKS_KEPT)
        self._lock = Lock()

    @contextmanager
    def use(self, name: str, afresh: bool = True, writing: bool = False) -> Iterator[OpenDeck]:
        """Yields the deck as its files have it now, to one request at a time."""
        with self._lock, decks_locked() if writing else nullcontext():
            yield self._open(name, afresh)

    @contextmanager
    def replacing(self, name: str) -> Iterator[None]:
        """Holds the lock while the deck's files are replaced, and makes that a step to undo."""
        with self._lock, decks_locked():
            work = None
            with suppress(BadInput):
                work = self._open(name, afresh=True)
            yield
            if work and not work.found.unfinished and not work.found.hold:
                steps = [*work.steps, (work.found.draft, deepcopy(work.aside))]
                work.catch_up(read_deck(name))
                work.steps = deque(steps, _STEPS_KEPT)

    def forget(self, name: str) -> None:
        with self._lock:
            if work := self._decks.pop(name, None):
                work.drop_tuning()
                work.stop_training()

    def tune(self, work: OpenDeck, order: Order) -> None:
        """Starts tuning a deck that is in `use`."""
        self._check_idle(but_for=work.tuning)
        work.drop_tuning()
        work.order, work.tuning = order, Tuning(work.found.deck, order)

    def train(self, work: OpenDeck, order: training.Order) -> None:
        """Starts training the expert on a deck that is in `use`."""
        self._check_idle()
        work.training = training.Training(work.found.deck, order)

    def _check_idle(self, but_for: Tuning | None = None) -> None:
        """Tuning and training each take every core, so only one runs at a time."""
        for other in self._decks.values():
            for job, key in ((other.tuning, "editor-tune.busy"), (other.training, "editor-train.busy")):
                if job and job.running and job is not but_for:
                    raise bad(key, name=other.found.name)

    def _open(self, name: str, afresh: bool) -> OpenDeck:
        if name not in list_decks():
            raise bad("web.not-found")
        if name not in self._decks:
            self._decks[name] = OpenDeck(read_deck(name))
        elif afresh:
            self._decks[name].catch_up(read_deck(name))
        return self._decks[name]


def open_decks(request: WebRequest) -> OpenDecks:
    decks: OpenDecks = request.raw.app.state.open_decks
    return decks
