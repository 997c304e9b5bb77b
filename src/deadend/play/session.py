"""A game in progress, for any screen: it deals, stops at decisions, undoes and saves."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, Self

from deadend.base.errors import at, bad
from deadend.career import statistics
from deadend.dealing.dealer import Dealer
from deadend.decks.deck import Deck
from deadend.engine import flow
from deadend.engine.events import Event
from deadend.engine.prompts import OVER, Move
from deadend.engine.state import State
from deadend.play import taps
from deadend.records.amendment import Amendment
from deadend.records.record import DEALT, MOST_MOVES, REFEREE, Record
from deadend.records.replay import ReplayCursor, legal_move, steps
from deadend.records.save_file import SaveFile


@dataclass
class Decision:
    """Where the record and the story stood when the player was asked."""

    moves: int
    amendments: int
    story: int
    revealed: bool = False  # whether chance showed something before the next decision

    def cut(self, record: Record) -> None:
        """Drops all that came from this decision on."""
        del record.moves[self.moves :]
        del record.amendments[self.amendments :]


class Step(NamedTuple):
    """A move or an amendment, with the state before and after it, and at each event on the way."""

    cause: Move | Amendment
    before: State
    moments: list[tuple[Event, State]]
    after: State


def waits_for_player(state: State) -> bool:
    """Returns whether the player must answer. Camp and fight wait even with one move, as most lost fights have."""
    if not flow.is_pick(state):
        return True
    return not state.is_chance() and len(flow.legal_moves(state)) > 1


class Session:
    """A game in progress. Opening it changes no file. After that, every change is saved or does not happen."""

    _cursor: ReplayCursor
    _start: ReplayCursor | None  # at the last decision, which spares `retrace` a replay
    joined = 0  # the decisions that the last tap made after its first

    def __init__(self, record: Record, file: SaveFile | None = None) -> None:
        self.record = record
        self.file = file
        self._dealer = Dealer(self._adopt(record))
        self._replay()
        self._deal()

    @classmethod
    def resume(cls, file: SaveFile) -> Self:
        record = file.read()
        with at(str(file.path)):
            return cls(record, file)

    @property
    def state(self) -> State:
        return self._cursor.state

    @property
    def deck(self) -> Deck:
        return self.record.latest_deck

    @property
    def status(self) -> str:
        return "lost" if self.record.conceded else self.state.status()

    @property
    def over(self) -> bool:
        return self.status != "playing"

    @property
    def started(self) -> bool:
        """Whether a location has been seen. From then on, giving up is a loss."""
        return bool(self.state.fights or self.state.location)

    @property
    def can_undo(self) -> bool:
        return bool(self.decisions) and not self.record.conceded

    @property
    def news(self) -> list[Event]:
        """The events since the last decision or, if a tap has just made several, since the first of those."""
        return self.story[self.decisions[-1 - self.joined].story if self.decisions else 0 :]

    def play(self, *texts: str) -> None:
        """Makes a decision, or several in a row, and deals on to the next one."""
        self._check_open()
        with self._change():
            for text in texts:
                self._play(text)

    def tap(self, text: str) -> None:
        """Makes the decisions of one tap, and those that follow by themselves (see `taps.py`)."""
        if self.record.mode == REFEREE:
            self.play(text)
            return
        self._check_open()
        with self._change():
            start, before, texts = self._cursor.copy(), len(self.decisions), text.split(taps.SEPARATOR)
            first = legal_move(self.state, texts[0], len(self.record.moves) + 1)
            for each in texts:
                self._play(each)
            while formality := taps.follows(self.state, first):
                self._play(str(formality))
            self._start, self.joined = start, len(self.decisions) - before - 1

    def _play(self, text: str) -> None:
        self._start, self.joined = self._cursor.copy(), 0
        self._make(legal_move(self.state, text, len(self.record.moves) + 1))
        self._deal()

    def undo(self) -> bool:
        """Takes back the last decision with all that followed it, if there is one."""
        return self.can_undo and self._undo_from(len(self.decisions) - 1)

    def undo_tap(self) -> bool:
        """Takes back all the decisions of the last tap, if there is one."""
        return self.undo() if self.record.mode == REFEREE else self.can_undo and self._undo_from(self._last_tap())

    @property
    def tap_revealed(self) -> bool:
        """Whether chance has shown something since the last tap began."""
        start = len(self.decisions) - 1 - self.joined if self._start else self._last_tap()
        return any(decision.revealed for decision in self.decisions[start:])

    def _last_tap(self) -> int:
        """Returns the index of its first decision. A game that was once refereed is taken back one at a time."""
        if self.record.mode == REFEREE or self.record.amendments or not taps.has_real_choices(self.state):
            return len(self.decisions) - 1
        places = {decision.moves for decision in self.decisions}
        asked = [(state.copy(), move) for place, (state, move) in enumerate(steps(self.record)) if place in places]
        return max(taps.first_moves(asked), default=0)

    def _undo_from(self, index: int) -> bool:
        with self._change():
            self.record.assisted |= any(decision.revealed for decision in self.decisions[index:])
            self.decisions[index].cut(self.record)
            self._replay()
        return True

    def assist(self) -> None:
        """Notes for good that the player has had help."""
        if not self.record.assisted and not self.over and statistics.hint_is_help(self.state):
            with self._change():
                self.record.assisted = True

    def concede(self) -> None:
        self._check_open()
        with self._change():
            self.record.conceded = True

    def save(self) -> None:
        if self.file:
            self.record.extras["progress"] = {"status": self.status, "level": max(1, self.state.level)}
            statistics.note_day(self)
            self.file.write(self.record)
            statistics.track(self)

    def retrace(self) -> Iterator[Step]:
        """Yields the steps since the last decision, for a screen that shows them one by one."""
        cursor = self._start.copy() if self._start else self._rewound(self.decisions[-1] if self.decisions else None)
        state = cursor.state
        moments: list[tuple[Event, State]] = []
        state.listener = lambda event: moments.append((event, state.copy()))
        while cause := cursor.coming():
            before = state.copy()
            cursor.take(cause)
            yield Step(cause, before, moments.copy(), state.copy())
            moments.clear()

    def _adopt(self, record: Record) -> int:
        """Makes the record one of this kind of session, and returns the dealer's seed."""
        if record.deck.box.is_open:
            raise bad("any.unknown-cards")
        if record.mode == REFEREE:
            record.mode, record.assisted = DEALT, True  # its cards so far were named by the player
        if record.seed is None:
            record.seed = int(record.fingerprint(), 16) % 1_000_000_000  # opening it again deals the same
        return record.seed

    def _waits(self) -> bool:
        return waits_for_player(self.state)

    def _check_open(self) -> None:
        if self.record.conceded:
            raise bad("record.conceded")

    @contextmanager
    def _change(self) -> Iterator[None]:
        """Saves what the block does to the record or, if anything fails, puts the game back as it was."""
        before = self.record.copy()
        try:
            yield
            self.record.revision += 1
            self.save()
        except Exception:
            self.record = before
            self._replay()
            raise

    def _rewound(self, decision: Decision | None) -> ReplayCursor:
        cursor = ReplayCursor(self.record)
        while decision and (cursor.moves, cursor.amendments) != (decision.moves, decision.amendments):
            step = cursor.coming()
            assert step
            cursor.take(step)
        return cursor

    def _replay(self) -> None:
        self.story: list[Event] = []
        self.decisions: list[Decision] = []
        self._start, self.joined = None, 0
        self._cursor = ReplayCursor(self.record, self.story.append)
        while step := self._cursor.coming():
            self._take(step)
        self.record.conceded &= self.state.prompt != OVER

    def _take(self, step: Move | Amendment) -> None:
        cursor, state = self._cursor, self.state
        if isinstance(step, Amendment) or (self._waits() and not self._follows_its_amendment()):
            self.decisions.append(Decision(cursor.moves, cursor.amendments, len(self.story)))
        elif self.decisions and state.is_chance() and self.record.mode != REFEREE:
            candidates = flow.candidates(state)
            self.decisions[-1].revealed |= candidates[0] is not candidates[-1]
        cursor.take(step)

    def _follows_its_amendment(self) -> bool:
        cursor = self._cursor
        last = self.record.amendments[cursor.amendments - 1] if cursor.amendments else None
        return last is not None and last.entered and last.at == cursor.moves

    def _make(self, move: Move) -> None:
        if len(self.record.moves) >= MOST_MOVES:
            raise bad("record.too-many-moves", n=MOST_MOVES)
        self._take(move)
        self.record.moves.append(str(move))

    def _deal(self) -> None:
        while not self.over and not self._waits():
            self._make(self._dealers_move())

    def _dealers_move(self) -> Move:
        state = self.state
        return Move(state.prompt, self._dealer.choose(state)) if state.is_chance() else flow.legal_moves(state)[0]
