"""The best way to share out the group's weapons, those in hand as well as those on the ground."""

from typing import Final

from mypy_extensions import i64

from deadend.engine import flow
from deadend.engine.abilities.bonuses import WIELDING
from deadend.engine.abilities.lasting import CARRY, SEATS
from deadend.engine.cards import BERSERKER, Card
from deadend.engine.piles import first, holds
from deadend.engine.prompts import CAMP, DROP, TAKE, Move
from deadend.engine.rules import strength
from deadend.engine.state import Hero, State

Arms = list[Card | None]  # a weapon for each hero
Likes = dict[Card, int]  # a bot's opinion of what weapons are worth beyond their strength, in `POINT`s

POINT: Final = 4  # of strength, in a share-out's score
_MOST_WAYS: Final = 3_000  # with more, each hero in turn gets the best that is left
_NO_LIKES: Final[Likes] = {}


def best_takes(state: State, likes: Likes = _NO_LIKES) -> list[Move]:
    """Returns the moves that hand out a camp's weapons so that the group is strongest. There may be none."""
    moves: list[Move] = []
    trial = state.copy()
    arms = best_arms(trial, likes)
    while (move := step_toward(trial, arms)) is not None:
        moves.append(move)
        flow.play(trial, move)
    return moves if likes or strength.group_total(trial) >= strength.group_total(state) else []


def step_toward(state: State, arms: Arms | None) -> Move | None:
    """Returns the next move toward a share-out. Each `take` puts a weapon in its place for good."""
    if arms is None or state.prompt != CAMP:
        return None
    dropping: Hero | None = None
    for seat in range(len(arms)):
        hero, weapon = state.heroes[seat], arms[seat]
        if hero.weapon is not weapon:
            if weapon is not None and holds(state.ground, weapon):
                return Move(TAKE, hero.card, weapon)
            if dropping is None and hero.weapon is not None:
                dropping = hero
    return None if dropping is None else Move(DROP, dropping.card)


def best_arms(state: State, likes: Likes = _NO_LIKES) -> Arms | None:
    """Returns each hero's weapon, for most strength, then most weapons, the best hero to double, and fewest moves.

    It is None if no share-out could differ in strength. A weapon stays put if moving it would cost more than strength.
    """
    doubling = first(state.stash, BERSERKER) is not None
    if not state.ground and not doubling and not _has_favourites(state):
        return None
    heroes = [hero for hero in state.heroes if not _is_attached(state, hero)]
    pool: Arms = [card for card in state.ground if card.amount(SEATS) >= 0 and card.amount(CARRY) >= 0]
    pool += [hero.weapon for hero in heroes if hero.weapon is not None]
    if not pool or not heroes:
        return None
    pool += [None] * max(1, len(heroes) - len(pool))
    search = _Search(heroes, pool, _scores(state, heroes, pool, likes), doubling)
    found = iter(search.best())
    return [next(found) if hero in heroes else hero.weapon for hero in state.heroes]


def _has_favourites(state: State) -> bool:
    if state.box.given_bits & WIELDING.bit:
        return True
    return any(hero.card.has(WIELDING) for hero in state.heroes)


def _is_attached(state: State, hero: Hero) -> bool:
    weapon = hero.weapon
    return weapon is not None and state.box.has_builds and (weapon.has(SEATS) or weapon.has(CARRY))


def _scores(state: State, heroes: list[Hero], pool: Arms, likes: Likes) -> list[int]:
    """Returns what each hero is worth with each weapon, hero by hero. A weapon's growth counts only for its holder."""
    if state.box.by_the_book:
        return [POINT * strength.wielding(state, hero, weapon) for hero in heroes for weapon in pool]
    trial = state.copy()
    twins = [trial.hero(hero.card) for hero in heroes]
    for twin in twins:
        twin.weapon = None
    bare = strength.each_wielding(trial, twins, None)
    others = strength.group_total(trial) - bare[0]
    columns: dict[Card | None, list[int]] = {None: [POINT * own for own in bare]}
    for weapon in pool:
        if weapon is not None and weapon not in columns:
            twins[0].weapon = weapon
            each = strength.each_wielding(trial, twins, weapon)
            beyond = strength.group_total(trial) - each[0] - others  # its gifts, and the bonuses that count it
            columns[weapon] = [POINT * (own + beyond) + likes.get(weapon, 0) for own in each]
    return [columns[weapon][seat] for seat in range(len(heroes)) for weapon in pool]


class _Search:
    """Tries the ways to give each hero one of the `pool`."""

    def __init__(self, heroes: list[Hero], pool: Arms, scores: list[int], doubling: bool) -> None:
        self.heroes = heroes
        self.pool = pool
        self.scores = scores
        self.doubling = doubling
        self.order = [0] * len(heroes)
        self.taken = [False] * len(pool)
        self.found: list[int] = []
        self.total: i64 = -1 << 60
        self.ties: i64 = 0

    def best(self) -> Arms:
        ways = 1
        for seat in range(len(self.heroes)):
            ways *= len(self.pool) - seat
        if ways <= _MOST_WAYS:
            self._give(0, 0, 0, 0, 0)
        else:
            self._in_turn()
        return [self.pool[index] for index in self.found]

    def _give(self, seat: i64, total: i64, armed: i64, strongest: i64, unmoved: i64) -> None:
        size: i64 = len(self.pool)
        if seat == len(self.heroes):
            ties = (armed << 48) + ((strongest << 8) if self.doubling else 0) + unmoved
            if total > self.total or (total == self.total and ties > self.ties):
                self.total, self.ties, self.found = total, ties, self.order.copy()
            return
        held, is_bare_tried = self.heroes[seat].weapon, False
        for index in range(size):
            weapon = self.pool[index]
            if not self.taken[index] and not (weapon is None and is_bare_tried):
                is_bare_tried = weapon is None
                score: i64 = self.scores[seat * size + index]
                self.taken[index], self.order[seat] = True, index
                more: i64 = 0 if weapon is None else 1
                kept: i64 = more if weapon is held else 0
                self._give(seat + 1, total + score, armed + more, max(strongest, score), unmoved + kept)
                self.taken[index] = False

    def _in_turn(self) -> None:
        """Gives out the weapon that adds most to any hero, and so on. Ties go by id, so that it repeats."""
        size = len(self.pool)
        pairs = [
            (self.scores[seat * size + size - 1] - self.scores[seat * size + index], weapon.rank, seat, index)
            for seat in range(len(self.heroes))
            for index, weapon in enumerate(self.pool)
            if weapon is not None
        ]
        self.found = [size - 1] * len(self.heroes)
        for loss, _, seat, index in sorted(pairs):
            if loss <= 0 and not self.taken[index] and self.found[seat] == size - 1:
                self.found[seat], self.taken[index] = index, True
