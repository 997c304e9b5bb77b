"""An open box: the game of an owner whose real cards the referee meets only as they turn up.

Its face-down decks stand for whatever may come. They never run out by themselves: the owner says when they do. The
owner may also put a fight's totals up or down, for a card that the engine cannot play. These moves are never among the
legal ones, since they are no choices of the game.
"""

from typing import Final

from mypy_extensions import i64

from deadend.engine import prompts as p
from deadend.engine.cards import CHARACTER, Card
from deadend.engine.piles import Stack, only, put, put_all
from deadend.engine.prompts import Move
from deadend.engine.rules import strength, visit
from deadend.engine.state import State
from deadend.engine.step import Action, Step

MOST_BY_HAND: Final = 99


def owners_moves(state: State) -> list[Move]:
    """Returns what the owner may say at the waiting prompt, beside its legal moves."""
    verbs: list[int] = []
    if not state.box.is_open:
        return []
    if state.prompt == p.DRAW:
        verbs.append(p.SHUFFLE)
    if state.prompt in (p.CAMP, p.LOCATION) and state.fights and state.face_down and not state.scouted:
        verbs.append(p.SHUFFLE_LOCATIONS)
    if state.prompt == p.FIGHT:
        verbs += [p.GROUP_UP] if state.group_by_hand < MOST_BY_HAND else []
        verbs += [p.GROUP_DOWN] if strength.group_total(state) > 0 else []
        verbs += [p.ZOMBIES_UP] if state.zombies_by_hand < MOST_BY_HAND else []
        verbs += [p.ZOMBIES_DOWN] if strength.zombie_total(state) > 0 else []
    return [Move(verb) for verb in verbs]


class OwnersWord(Action):
    """One of the `owners_moves`. The same prompt follows it."""

    def offer(self, state: State, moves: list[Move]) -> None:
        pass

    def apply(self, state: State, move: Move) -> i64:
        if self.verb == p.SHUFFLE:
            _shuffle(state)
        elif self.verb == p.SHUFFLE_LOCATIONS:
            state.tell("locations-return")
        elif self.verb in (p.GROUP_UP, p.GROUP_DOWN):
            state.group_by_hand += 1 if self.verb == p.GROUP_UP else -1
        else:
            state.zombies_by_hand += 1 if self.verb == p.ZOMBIES_UP else -1
        return state.prompt


def _shuffle(state: State) -> None:
    """Makes the new main deck, from which any card may still come. A character who was discarded can be met again."""
    left = state.main.left.copy()
    put_all(left, only(state.discard, CHARACTER))
    visit.reshuffle(state)
    state.main = Stack(left, left.copy(), state.main.shuffles)


class Bottomless(Step):
    """The `usual` pick from the main deck or the locations. Only a character leaves its deck by it."""

    def __init__(self, usual: Step, run_out: i64) -> None:
        super().__init__(usual.number, usual.then)
        self.usual = usual
        self.run_out = OwnersWord(run_out)

    def before(self, state: State) -> i64:
        return self.usual.before(state)

    def candidates(self, state: State) -> list[Card]:
        return [
            card for card in self.usual.candidates(state) if card not in state.haunted and card not in state.scouted
        ]

    def apply(self, state: State, card: Card) -> i64:
        following = self.usual.apply(state, card)
        if card.kind != CHARACTER:
            put(state.main.left if self.number == p.DRAW else state.locations.left, card)
        return following

    def action(self, verb: i64) -> Action:
        return self.run_out if verb == self.run_out.verb else super().action(verb)
