"""Playouts: a position is dealt on in imagined deals, and `steady` plays each to its end.

The deals are numbered, and owe nothing to the game's own dealer. Positions that are tried on the same deals meet the
same cards, so the difference between them is known much better than either's chance.
"""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from deadend.base.intervals import wilson
from deadend.bots.playout import play_out
from deadend.bots.search.evaluator import Odds
from deadend.bots.steady import trying
from deadend.bots.steady.rules import SteadyBot
from deadend.dealing.dealer import Dealer
from deadend.engine.cards import VACCINE
from deadend.engine.house_rules import BUILDS
from deadend.engine.lookahead import is_winning
from deadend.engine.piles import first, new_stack
from deadend.engine.prompts import FIGHT, OVER
from deadend.engine.rules import strength
from deadend.engine.state import State

# Effort counts work, so that a huge deck gets fewer playouts and results still repeat. A card dealt is about 1.
EFFORT_OF_A_PLAYOUT: Final = 500  # what a budget allows for each; a whole classic game takes about this
_EFFORT_TO_FINISH: Final = 10_000  # a playout may take this much, however small its share of a budget
_FIRST_DEAL: Final = 1 << 40


class _Metered(SteadyBot):
    def effort(self, state: State) -> i64:
        return effort_to_decide(state)


_PLAYER: Final = _Metered(0)


class Rollouts:
    """One position's playouts. Bit N of `wins` tells how the Nth went.

    The goal is to win the game or, with `next_fight`, the coming fight. Each `series` has its own deals.
    """

    def __init__(self, state: State, series: int = 0, next_fight: bool = False) -> None:
        self.state = state
        self.wins = 0
        self.played = 0
        self.undecided = 0
        self.effort = 0
        self._first = _FIRST_DEAL + (series << 20)
        self._fight = len(state.fights) if next_fight else -1

    def play(self, most_effort: int) -> None:
        """Plays one more imagined game. One that would take more effort is left undecided."""
        state = shuffled_anew(self.state)
        dealer = Dealer(self._first + self.played)
        effort = _effort_to_shuffle(state)
        effort += play_out(state, dealer, _PLAYER, max(most_effort, _EFFORT_TO_FINISH) - effort, self._fight + 1 or -1)
        if 0 <= self._fight < len(state.fights):
            _, ours, theirs = state.fights[self._fight]
            won = strength.beats(ours, theirs)
        else:
            won = state.status() == "won"
            self.undecided += state.prompt != OVER
        if won:
            self.wins |= 1 << self.played
        self.played += 1
        self.effort += effort

    def chance(self) -> float:
        return (self.wins.bit_count() + self.undecided / 2) / self.played

    def odds(self) -> Odds:
        """Returns the chance, with an error that covers its 95% interval however the undecided playouts would end."""
        wins, chance = self.wins.bit_count(), self.chance()
        low, high = wilson(wins, self.played)[0], wilson(wins + self.undecided, self.played)[1]
        return Odds(chance, max(chance - low, high - chance))


def shuffled_anew(state: State) -> State:
    """Returns a copy with fresh decks. A dealer that joined one half way would take its copies for the deepest."""
    twin = state.copy()
    twin.main = new_stack(state.main.left)
    twin.locations = new_stack(state.locations.left)
    twin.escapes = new_stack(state.escapes.left)
    return twin


def _effort_to_shuffle(state: State) -> int:
    return 10 + (len(state.box.main) + len(state.box.locations) + len(state.box.escapes)) // 3


def effort_to_decide(state: State) -> int:
    """Returns about how much work `steady` has with a decision, which it mostly spends on copies of the state."""
    heroes = len(state.heroes)
    tries = heroes * (1 + heroes // 8) * (1 + len(state.ground) + len(state.stash) // 4)
    if state.prompt == FIGHT and first(state.stash, VACCINE) is not None and not is_winning(state):
        tries += heroes << min(7, len([hero for hero in state.heroes if hero.infection is not None]))
    if state.variants & BUILDS:
        tries += 10 * (1 + heroes) * trying.effort(state) // 2
    crowd = len(state.table) + len(state.called) + len(state.pursuers)
    return (2 + tries) * (1 + len(state.box.main) // 300 + crowd // 16)


def effort_of(sets: list[Rollouts]) -> int:
    return sum([each.effort for each in sets])


def play_together(sets: list[Rollouts], playouts: int) -> None:
    """Shares a budget among the positions, deal by deal. Each gets at least one playout."""
    allowed = effort_of(sets) + playouts * EFFORT_OF_A_PLAYOUT
    for _ in range(max(1, playouts // len(sets))):
        for each in sets:
            each.play(playouts * EFFORT_OF_A_PLAYOUT // len(sets))
        if effort_of(sets) >= allowed:
            return


class Lead:
    """How much more often one set of playouts won than another, over the deals that both have met."""

    def __init__(self, one: Rollouts, other: Rollouts) -> None:
        played = min(one.played, other.played)
        differing = (one.wins ^ other.wins) & ((1 << played) - 1)
        gained = (one.wins & differing).bit_count()
        lost = differing.bit_count() - gained
        self.size: float = (gained - lost) / played
        # The standard error if the two were equally good, as in McNemar's test. It is never zero.
        self.noise: float = (sqrt(gained + lost + 1) + one.undecided + other.undecided) / played

    def exceeds(self, deviations: float) -> bool:
        return self.size > deviations * self.noise
