"""Follows a move on copies of the state, through every pick that comes of it, and keeps the events of each way.

A screen may promise what holds in every future of a whole forecast. Anything else is up to chance.
"""

from typing import Final

from deadend.engine import flow
from deadend.engine import prompts as p
from deadend.engine.abilities.kind import OR, Ability
from deadend.engine.abilities.memory import IDLE
from deadend.engine.building.perks import left_to_offer
from deadend.engine.cards import Card
from deadend.engine.events import Event
from deadend.engine.order import step_of
from deadend.engine.piles import only
from deadend.engine.prompts import Move
from deadend.engine.rules.fight import Fight
from deadend.engine.state import State
from deadend.engine.survival import supplies

# The prompts at which a forecast ends.
TO_THE_NEXT_TURN: Final = (p.CAMP, p.FIGHT, p.LOCATION, p.GO, p.ESCAPE, p.HORDE, p.OVER)
TO_THE_NEXT_CARD: Final = (*TO_THE_NEXT_TURN, p.DRAW)
# The picks of section 9 that the card's own words describe best. One with a single candidate ends no forecast.
OPEN_PICKS: Final = (p.TARGET, p.OPTION, p.RECALL, p.GAIN, p.PERK)
THROUGH_THE_EFFECTS: Final = (*TO_THE_NEXT_CARD, p.SWAP_OUT, p.RECRUIT, p.DIE)

# A choice between two empty rows. Every forecast ends where it is due, so it can set one effect apart from the next.
PAUSE: Final = Ability(OR, 1, [])
PAUSE.rows = [[], []]

RAREST: Final = 0.01
ONE_WAY: Final = 2.0  # as `rarest`, it follows only the first candidate of each pick


class Future:
    """One way that things can go: its chance, the state that it has reached, and its events so far."""

    def __init__(self, chance: float, state: State, events: list[Event]) -> None:
        self.chance = chance
        self.state = state
        self.events = events

    def branch(self, share: float = 1.0) -> "Future":
        """Returns a copy with this share of the chance, which notes the events of whatever is played on it."""
        twin = Future(self.chance * share, self.state.copy(), self.events.copy())
        twin.state.listener = twin.events.append
        return twin

    def cards(self, *kinds: str) -> list[Card]:
        """Returns the card of each event of these kinds."""
        return [event.card for event in self.events if event.kind in kinds and event.card is not None]


class Forecast:
    """The futures that lead from `start` to one of the prompts in `ends`. A player's pick counts as a random one.

    A future whose chance is below `rarest` is split no further and draws no more cards. The forecast is then not
    `whole`. Given `calling`, each call falls on one card, which is of those kinds if it can be.
    """

    def __init__(self, start: Future, ends: tuple[int, ...], rarest: float = RAREST, calling: int = 0) -> None:
        self.futures: list[Future] = []
        self.whole = True
        waiting = [start]
        while waiting:
            future = waiting.pop()
            state = future.state
            pile = _candidates(state, ends)
            if calling and state.prompt == p.CALL:
                pile = (only(pile, calling) or pile)[:1]
            shares = {card: pile.count(card) / len(pile) for card in dict.fromkeys(pile)}
            if len(shares) > 1 and future.chance < rarest:
                self.whole = False
                shares = {} if state.prompt == p.DRAW else {pile[0]: 1.0}
            if not shares:
                state.listener = None
                self.futures.append(future)
            for card, share in shares.items():
                branch = future if len(shares) == 1 else future.branch(share)
                flow.pick(branch.state, card)
                waiting.append(branch)


def _candidates(state: State, ends: tuple[int, ...]) -> list[Card]:
    """Returns the pile of the pick that a forecast follows next, or nothing where it ends.

    It ends at a level's offer of perks, as at its horde. Any perk that is left may come of an effect's offer.
    """
    if state.prompt == p.OFFER:
        if state.effects.then == IDLE:
            return []
        state.build.offer = state.build.offer + left_to_offer(state)
        flow.advance(state, p.PERK)
    if state.prompt in ends and state.prompt not in OPEN_PICKS:
        return []
    if state.prompt == p.OPTION and state.effects.due[0].ability is PAUSE:
        return []
    pile = flow.candidates(state)
    return [] if state.prompt in ends and len(set(pile)) > 1 else pile


def playing(state: State, move: Move) -> Future:
    """Returns the future in which this legal move has just been played."""
    future = Future(1.0, state, []).branch()
    flow.play(future.state, move)
    return future


def skip_to(trial: State, prompt: int) -> None:
    """Makes a copy wait at this prompt, without the cards and the effects that it was in the middle of."""
    trial.prompt, trial.to_draw = prompt, 0
    if trial.effects.due or trial.effects.then != IDLE:  # a deck without effects shares a memory that never changes
        trial.effects.due, trial.effects.then = [], IDLE


def fighting(state: State, wins: bool, may_spend: bool = False) -> Future:
    """Returns the future in which the fight has just been won, or lost, with the cards that are on the table now.

    It can be asked at any moment of a visit or a stand. A group that is behind wins as if it were strong enough or,
    with `may_spend`, by spending supplies if it has enough.
    """
    future = Future(1.0, state, []).branch()
    trial = future.state
    skip_to(trial, p.FIGHT)
    if wins and may_spend and trial.supplies and flow.moves_of(trial, p.SPEND):
        flow.play(trial, Move(p.SPEND))
        return future
    fight = step_of(trial, p.FIGHT).action(p.FIGHT)
    assert isinstance(fight, Fight)
    short = supplies.shortfall(trial)
    flow.advance(trial, fight.compare(trial, max(0, short) if wins else min(0, short - 1)))
    return future
