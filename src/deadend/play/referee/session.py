"""A game with real cards: the player answers chance, and may correct an entry or the deck.

Corrections have one rule. The game goes back to the last camp, takes the new facts there, and makes the same entries
again. The instructions are then the difference between where the cards lay and where they should lie.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple
from zlib import crc32

from deadend.base.errors import BadInput, Problem, bad
from deadend.decks.deck import Deck
from deadend.engine import flow, notation
from deadend.engine.card_places import card_places
from deadend.engine.cards import CHARACTER, Card
from deadend.engine.events import Event
from deadend.engine.prompts import CAMP, DRAW, ESCAPE, EXPLORE, HERO, LOCATION, NAMES, OFFER, Move
from deadend.engine.state import State
from deadend.play.referee import instructions, learned_box, owners_deck, revisions
from deadend.play.referee.die_table import DieTable
from deadend.play.referee.entries import Entry, entry_of, still_to_come, take_next, with_replacement
from deadend.play.referee.instructions import Moment, ToDo
from deadend.play.referee.layout import GAINS, TURNED_OVER, Layout
from deadend.play.referee.moot_picks import is_moot
from deadend.play.referee.steps import Instruction
from deadend.play.session import Decision, Session, waits_for_player
from deadend.play.settings import load_settings
from deadend.records.amendment import (
    MOST_AMENDMENTS,
    Amendment,
    amended,
    amendments_from_json,
    check_copies,
    check_unseen,
    difference,
    naming_moves,
)
from deadend.records.record import REFEREE, Record


class EnteredCard(NamedTuple):
    move: int  # its index in the record
    verb: str
    card_id: str
    nth: int  # among the entries of its verb, from 1


class RefereeSession(Session):
    _since_camp: list[Entry]  # the last moves of the record: the visit, the last stand or the set-up in progress
    _led_to_camp: list[Entry]  # those that came before them

    @property
    def is_open(self) -> bool:
        """Whether the game learns its cards as they turn up: see `any_deck`."""
        return self.deck.box.is_open

    @property
    def turns_card(self) -> bool:
        """Whether the prompt is answered by turning a real card over."""
        return self.state.is_chance() and NAMES[self.state.prompt] in TURNED_OVER

    @property
    def can_roll(self) -> bool:
        unknown = (LOCATION, DRAW, ESCAPE, *[HERO] * self.is_open)
        return self.state.is_chance() and self.state.prompt not in unknown

    @property
    def die_table(self) -> DieTable:
        return DieTable(flow.candidates(self.state))

    @property
    def just_shuffled(self) -> bool:
        kinds = (event.kind for event in reversed(self.story) if event.kind not in ("sick", "dormant"))
        return self.state.prompt == DRAW and next(kinds).startswith("reshuffle")

    def sought(self) -> Counter[str]:
        """Returns the cards that an effect has gained from the first main deck, which the real one may lack."""
        if self.over or not self.state.box.has_effects:
            return Counter()
        start = len(self.record.moves) - len(self._since_camp or self._led_to_camp)
        events = self.story[next((it.story for it in self.decisions if it.moves >= start), len(self.story)) :]
        shuffle = next((event for event in self.story if event.kind.startswith("reshuffle")), None)
        known = self.story[self.story.index(shuffle) :] if shuffle else []  # a later deck holds cards that were seen
        gained = Counter(it.card.id for it in events if it.kind == "gain" and it.card and it not in known)
        piles = card_places(self.state)
        return gained & Counter(card.id for place in GAINS for card in piles.get((place, ""), []))

    def roll(self) -> str:
        """Returns the referee's own pick. It depends on the game and its state alone, so undo and resuming keep it."""
        self._check_can_roll()
        return str(self._dealers_move())

    def pick_by_die(self, faces: Sequence[int]) -> str | None:
        """Returns the move that a real die's rolls stand for, or None if they must be rolled again."""
        self._check_can_roll()
        card = self.die_table.pick(faces)
        return str(Move(self.state.prompt, card)) if card else None

    def _check_can_roll(self) -> None:
        if not self.can_roll:
            raise bad("referee.no-roll")

    def set_always_roll(self, always: bool) -> None:
        before, told = self._moment(), self.to_do()
        self.always_roll = always
        with self._change():
            self._replay()
            self._deal()
            self._keep(told.followed_by(instructions.after_change(before, self._moment())))

    # What to do with the real cards.

    def layout(self) -> Layout:
        """Returns where the real cards should lie. One whose entry waits for its prompt stays face up."""
        layout = Layout(self.state, self.story)
        for entry in revisions.waiting_entries(self.record):
            if entry.verb in TURNED_OVER:
                layout.turn_over(entry.move)
        return layout

    def to_do(self) -> ToDo:
        """Returns the instructions for the last change to the game, also after it has been closed and opened."""
        kept = instructions.kept_in(self.record)
        if not self.record.moves:  # the set-up is always that of today's deck
            now, _, notes = kept or ToDo([], [], [])
            set_up = instructions.set_up(self.state)
            return ToDo(now, set_up, notes) if now else ToDo(set_up, [], notes)
        if kept:
            return kept
        moves = self.record.moves
        last = next((it for it in reversed(self.decisions) if it.moves < len(moves)), Decision(0, 0, 0))
        start = self._start if self._start and self._start.moves == last.moves else self._rewound(last)
        before = Moment(self.record, Layout(start.state, self.story[: last.story]))
        return instructions.after_change(before, self._moment(), moves[last.moves])

    def instructed_news(self) -> list[Event]:
        """Returns the events that the instructions follow from. There are none after a correction or an undo."""
        return [] if instructions.kept_in(self.record) else self.news

    def _moment(self) -> Moment:
        return Moment(self.record.copy(), self.layout())

    def _keep(self, told: ToDo) -> None:
        instructions.keep_in(self.record, told)

    # Entries and corrections.

    def entries(self) -> list[EnteredCard]:
        """Returns the cards that were entered since the last camp, which can still be replaced."""
        numbered = enumerate([] if self.over else self._since_camp, self._camp)
        entered: list[EnteredCard] = []
        for index, it in numbered:
            if it.verb in TURNED_OVER:
                nth = 1 + sum(other.verb == it.verb for other in entered)
                entered.append(EnteredCard(index, it.verb, it.card_id, nth))
        return entered

    def state_at(self, index: int | None) -> State:
        """Returns the game as it is or, given an index, as it was just before that one of the `entries`."""
        if index is None:
            return self.state
        if index not in (entry.move for entry in self.entries()):
            raise bad("referee.no-entry")
        before = sum(amendment.at <= index for amendment in self.record.amendments)
        return self._rewound(Decision(index, before, 0)).state

    def candidates(self, index: int | None = None) -> list[Card]:
        """Returns the cards that can answer the prompt or, given an index, take the place of that entry."""
        pile = flow.candidates(self.state_at(index))
        if index is None:
            return pile
        entry, *later = self._since_camp[index - self._camp :] + revisions.waiting_entries(self.record)
        pile = list(dict.fromkeys(pile)) if entry.verb == NAMES[OFFER] else pile  # an offer has no two of a kind
        if self.is_open and entry.verb == NAMES[DRAW]:  # only its characters can run out
            later = [it for it in later if it.card_id in (card.id for card in pile if card.kind == CHARACTER)]
        left = Counter(card.id for card in pile) - Counter(it.card_id for it in later if it.verb == entry.verb)
        return [card for card in self.deck.box.cards.values() if left[card.id] or card.id == entry.card_id]

    def offered(self) -> list[Card]:
        """Returns the `candidates`, with those that have run out since this visit or set-up first asked for one."""
        first = next((it.move for it in self.entries() if it.verb == NAMES[self.state.prompt]), None)
        earlier = (self.deck.box.cards.get(card.id) for card in flow.candidates(self.state_at(first)))
        return [*self.candidates(), *filter(None, earlier)]

    def replace_entry(self, index: int, card_id: str) -> None:
        """Names another card for one of the `entries`."""
        if self.deck.box.cards.get(card_id) not in self.candidates(index):
            raise bad("referee.cannot-be")
        self.amend(self.deck, card_id, index)

    def amend(self, deck: Deck, turned_up: str = "", instead_of: int | None = None) -> None:
        """Goes on with this deck, here and in the owner's next games.

        `turned_up` names a card that answers the prompt or, given `instead_of`, takes the place of that entry.
        """
        if self.over:
            raise bad("referee.over")
        verb = NAMES[self.state_at(instead_of).prompt]
        entered = f"{verb} {turned_up}" if turned_up and (self.turns_card or instead_of is not None) else ""
        mistake = "" if instead_of is None else self.record.moves[instead_of]
        cards, remove = difference(self.deck, deck)
        if mistake == entered != "" or not (cards or remove or mistake):
            return
        before, told, was_shuffled = self._moment(), self.to_do(), self.just_shuffled and not self.is_open
        lacking = before.layout.seen() - Counter({it["id"]: it["count"] for it in deck.cards})
        unfound = self.sought() & lacking
        # Before the first entry, all that is in sight is the starting perks, which the real box may lack too.
        before = before._replace(layout=before.layout.without_gains(unfound if self.record.moves else lacking))
        check_copies(self.deck, deck, {} if self.is_open else before.layout.seen())
        with self._change():
            if unfound:  # it may have been the prize of the fight before this camp
                self._since_camp = self._since_camp or self._led_to_camp
            camp = self._camp
            waiting = self._back_to_camp()
            if instead_of is not None:
                waiting = with_replacement(waiting, instead_of - camp, turned_up)
                self._drop_added_copy(waiting, mistake)
            kept_deck = self.deck
            if cards or remove:
                self._add_amendment(cards, remove, entered)
            self._enter_again(waiting)
            if mistake:
                self._check_entered(entered, camp)
            elif notation.read_move(self.state, entered) and not (was_shuffled and self.just_shuffled):
                if was_shuffled:  # the player still had this card, and did not shuffle
                    before = before._replace(layout=self.layout())
                self._play(entered)
            else:
                entered = ""  # it is a card of another deck, or an effect has gained it
            revisions.remember(self.record, before.record, entered, mistake)
            news = instructions.after_change(before, self._moment(), entered, mistake)
            news.notes[:0] = [Instruction("unfound", tuple(unfound))] if unfound else []
            self._keep(news if entered and not mistake else told.followed_by(news))
            if not self.is_open:
                owners_deck.take_back(self.record, before.record.latest_deck, kept_deck)
                owners_deck.follow(self.record, kept_deck, self.deck)

    @property
    def _camp(self) -> int:
        """How many moves came before the visit, the last stand or the set-up in progress."""
        return len(self.record.moves) - len(self._since_camp)

    def _back_to_camp(self) -> list[Entry]:
        """Cuts the record at the last camp, and returns the entries since. Corrections made since move there."""
        record, camp = self.record, self._camp
        for number, amendment in enumerate(record.amendments):
            if amendment.at > camp:
                turned_up = "".join(record.moves[amendment.at :][:1]) if amendment.entered else amendment.turned_up
                record.amendments[number] = Amendment(
                    camp, amendment.cards, amendment.remove, amendment.deck, turned_up
                )
        del record.moves[camp:]
        return self._since_camp + revisions.waiting_entries(record)

    def _drop_added_copy(self, waiting: list[Entry], mistake: str) -> None:
        """Drops the correction that added the mistaken card, unless something else needs that card."""
        record, card_id = self.record, Entry(mistake).card_id
        added = [it for it in record.amendments if it.at == len(record.moves) and it.turned_up == mistake]
        if added:
            others = [it.as_json() for it in record.amendments if it is not added[-1]]
            with suppress(BadInput):
                kept = amendments_from_json(others, record.deck, record.rules, record.moves)
                if card_id in (kept[-1].deck if kept else record.deck).box.cards or Entry(mistake) not in waiting:
                    record.amendments = kept

    def _add_amendment(self, cards: list[dict[str, Any]], remove: list[str], turned_up: str) -> None:
        record, at = self.record, len(self.record.moves)
        if len(record.amendments) >= MOST_AMENDMENTS:
            raise bad("amendment.too-many", n=MOST_AMENDMENTS)
        check_unseen(self.deck, remove, naming_moves(record.moves), at)
        deck = amended(self.deck, cards, remove)
        deck.check_playable(record.rules)
        record.amendments.append(Amendment(at, cards, remove, deck, turned_up))

    def _enter_again(self, waiting: list[Entry]) -> None:
        try:
            self._replay()
        except BadInput as error:  # the player knows of no numbered amendments
            raise BadInput(*(Problem(problem.cause) for problem in error.problems)) from None
        revisions.set_waiting_entries(self.record, waiting)
        self._deal()

    def _check_entered(self, move: str, camp: int) -> None:
        if move not in self.record.moves[camp:] and Entry(move) not in revisions.waiting_entries(self.record):
            raise bad("referee.cannot-be")

    def play(self, *texts: str, rolled: bool = False) -> None:
        """Makes entries. A card that was `rolled` has not been turned over, so the player is told to fetch it."""
        self._check_open()
        with self._change():
            for text in texts:
                instructions.forget(self.record)
                waiting = revisions.waiting_entries(self.record)
                before = self._moment() if waiting or (rolled and self.turns_card) else None
                self._play(text)
                if before and waiting:
                    revisions.remember(self.record, before.record, text, "")
                if before:
                    self._keep(instructions.after_change(before, self._moment(), "" if rolled else text))

    # Undo takes back the player's last action, whether it was an entry, a correction or a replacement.

    @property
    def can_undo(self) -> bool:
        return not self.record.conceded and bool(self.decisions or self._revision_to_undo())

    @property
    def corrections_to_undo(self) -> int:
        """How many cards' corrections an undo would take back."""
        amendments, revision = self.record.amendments, self._revision_to_undo()
        if revision:
            kept = revision.kept_amendments + len(revision.amendments)
        else:
            kept = self.decisions[-1].amendments if self.decisions else 0
        return sum(len(it.cards) + len(it.remove) for it in amendments[kept:])

    def _revision_to_undo(self) -> revisions.Revision | None:
        revision, amendments = revisions.last_revision(self.record), len(self.record.amendments)
        last = self.decisions[-1] if self.decisions else None
        entered_since = revision and last and last.moves >= revision.until and last.amendments == amendments
        return None if entered_since else revision

    def undo(self) -> bool:
        if not self.can_undo:
            return False
        before, told, record = self._moment(), self.to_do(), self.record
        with self._change():
            if revision := self._revision_to_undo():
                entered, mistake = revision.entered, revision.instead_of
                revisions.restore(record, revision)
            else:
                entered, mistake = next(iter(record.moves[self.decisions[-1].moves :]), ""), ""
                self.decisions[-1].cut(record)
                revisions.set_waiting_entries(record, [])
            self._replay()
            self._deal()
            news = instructions.after_undo(before, self._moment(), entered, mistake)
            self._keep(news if entered and not mistake else told.followed_by(news))
            if not self.is_open:
                owners_deck.take_back(record, before.record.latest_deck, self.deck)
        return True

    # How it differs from a dealt game.

    def _adopt(self, record: Record) -> int:
        record.mode = REFEREE
        revisions.drop_private_columns(record)
        self.always_roll = load_settings().always_roll
        return crc32(record.id.encode())

    @contextmanager
    def _change(self) -> Iterator[None]:
        before = self.record.copy()
        with super()._change():
            yield
        if self.is_open:
            learned_box.follow(before, self.record)

    def _waits(self) -> bool:
        if not self.state.is_chance():
            return waits_for_player(self.state)
        return self.turns_card or (not self.always_roll and not is_moot(self.state))

    def _replay(self) -> None:
        self._since_camp, self._led_to_camp = [], []
        super()._replay()

    def _take(self, step: Move | Amendment) -> None:
        if isinstance(step, Move):
            if step.verb == EXPLORE and not self.started:
                self._since_camp = []  # the first camp is still part of the set-up
            self._since_camp.append(entry_of(self.state, step))
        elif step.remove:  # no move names a gained card, and yet the story tells of it
            gained = {event.card.id: -1 for event in self.story if event.card and event.kind == "gain"}
            decks = [self.record.deck, *(amendment.deck for amendment in self.record.amendments)]
            check_unseen(decks[self._cursor.amendments], step.remove, gained, step.at)
        super()._take(step)
        if self.is_open and isinstance(step, Amendment) and step.turned_up:
            self.decisions.pop()  # a new card comes and goes with its entry, so a replay has no step for it
        if self.state.prompt == CAMP and self.started and self._since_camp and not self._has_used_a_card_here():
            self._led_to_camp, self._since_camp = self._since_camp, []

    def _has_used_a_card_here(self) -> bool:
        """Returns whether a card was used at this camp. A correction then goes back to before that."""
        verbs = {entry.verb for entry in self._since_camp}
        return "use" in verbs and verbs.isdisjoint(("fight", "spend"))

    def _deal(self) -> None:
        """Makes the waiting entries and the picks that need no answer. Those that can no longer come are dropped."""
        waiting = revisions.waiting_entries(self.record)
        while not self.over:
            if move := take_next(self.state, waiting):
                self._make(move)
            elif self._waits():
                break
            else:
                self._make(self._dealers_move())
        can_wait = waiting and flow.is_pick(self.state) and not self.over
        revisions.set_waiting_entries(self.record, still_to_come(self.state, self.story, waiting) if can_wait else [])
