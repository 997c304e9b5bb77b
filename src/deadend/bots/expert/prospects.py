"""What a position may lead to: chance and small decisions are followed until the network can judge what they leave."""

from math import exp
from typing import Final

from mypy_extensions import i64

from deadend.bots.expert.positions import Positions, View
from deadend.bots.steady import rules as steady
from deadend.bots.steady.staging import spread_over
from deadend.dealing.rng import Rng
from deadend.engine import arming, flow, lookahead
from deadend.engine import prompts as p
from deadend.engine.cards import ESCAPE, Card
from deadend.engine.house_rules import BUILDS
from deadend.engine.prompts import FIGHT_MOVE, Move
from deadend.engine.rules import group
from deadend.engine.state import State
from deadend.engine.survival.last_stand import CALLS

WIDTH: Final = 8  # how many ways are followed after a turn
_DRAFT_WIDTH: Final = 48  # enough for every group of 3 among 8
_CALLS_FOLLOWED: Final = 3
_UNKNOWN: Final = -1


class Prospect:
    """A position with its `number`, an ended game, or the `ways` on from a pick: chance's if they have `shares`."""

    def __init__(self, number: i64 = _UNKNOWN, ended: float = 0.0) -> None:
        self.number = number
        self.ended = ended
        self.ways: list[Prospect] | None = None
        self.shares: list[float] | None = None

    def chance(self, outputs: list[float]) -> float:
        """Returns the chance of winning, given what the network says of each position."""
        ways, shares = self.ways, self.shares
        if ways is None:
            return self.ended if self.number == _UNKNOWN else chance_of(outputs[2 * self.number])
        total = 0.0
        for index in range(len(ways)):
            chance = ways[index].chance(outputs)
            total = max(total, chance) if shares is None else total + shares[index] * chance
        return min(1.0, total)

    def is_certain(self) -> bool:
        """Returns whether every way ends the game."""
        return self.number == _UNKNOWN and all(way.is_certain() for way in self.ways or [])


def chance_of(log_odds: float) -> float:
    return 1.0 / (1.0 + exp(min(50.0, -log_odds)))


def is_leaf(state: State) -> bool:
    """Returns whether the network can judge a state that waits for chance as it is."""
    prompt = state.prompt
    if prompt == p.DRAW:
        return state.drawn == 0 and state.scavenged == 0
    if prompt == p.CALL:
        return (
            state.horde > 0
            and not state.effects.due
            and len(state.pending) == CALLS
            and all(it.kind == ESCAPE for it in state.pending)
        )
    if prompt == p.LOCATION:
        return not state.scouted
    return prompt == p.HORDE or (prompt == p.OFFER and not state.build.offer)


def has_newcomers(state: State) -> bool:
    """Returns whether it is a camp with seats to weigh. The network judges one as it is, when a fight leads to it."""
    return state.prompt == p.CAMP and len(state.build.waiting) > 0


class Scout:
    """Follows the turns of one decision. With `is_at_camp`, nobody else is seated but in a free seat."""

    def __init__(self, view: View, positions: Positions, is_at_camp: bool) -> None:
        self.view = view
        self.positions = positions
        self.is_at_camp = is_at_camp

    def follow(self, state: State, width: i64 = WIDTH, is_ours: bool = False, drafted: i64 = -1) -> Prospect:
        """Returns the state's prospect. One that `is_ours` is used up. Only ranks above `drafted` are drafted next."""
        rng: Rng | None = None
        while state.prompt != p.OVER:
            if is_leaf(state) or (has_newcomers(state) and not self.is_at_camp):
                return Prospect(self.positions.add(state, self.view))
            if state.is_chance():
                pile = flow.candidates(state)
                if width > 1 and not _are_alike(state, pile):
                    return self._by_chance(state, pile, width)
                rng = rng or Rng(0)
                state, is_ours = state if is_ours else state.copy(), True
                flow.pick(state, pile[rng.below(len(pile))])
            elif state.prompt == p.CAMP or state.prompt == p.FIGHT:
                state, is_ours = state if is_ours else state.copy(), True
                self._play_as_usual(state)
            else:
                return self._by_choice(state, width, drafted)
        return Prospect(_UNKNOWN, 1.0 if state.outcome == "won" else 0.0)

    def _play_as_usual(self, state: State) -> None:
        if state.prompt == p.FIGHT:
            way = lookahead.way_to_win(state)
            flow.play(state, way[0] if way else FIGHT_MOVE)
            return
        if state.build.waiting and len(state.heroes) < group.limit(state):
            values = self.view.setting.values
            welcome = group.welcome(state, state.build.waiting)
            if welcome:
                flow.play(state, Move(p.SEAT, None, max(welcome, key=lambda card: values[card.rank])))
                return
        arms = arming.best_arms(state, self.view.setting.likes)
        while (move := arming.step_toward(state, arms)) is not None:
            flow.play(state, move)
        if state.prompt == p.CAMP:
            flow.play(state, steady.name_leader(state) or steady.set_out(state))

    def _by_chance(self, state: State, pile: list[Card], width: i64) -> Prospect:
        """Follows every kind of candidate or, if there are too many, an even sample of them."""
        kinds = list(dict.fromkeys(pile))
        most = min(width, _CALLS_FOLLOWED) if state.prompt == p.CALL else width
        if len(kinds) > most:
            pile = spread_over(pile, most)
            kinds = list(dict.fromkeys(pile))
        found = Prospect()
        each = width // len(kinds)
        found.ways = [self.follow(lookahead.after(state, Move(state.prompt, card)), each, True) for card in kinds]
        found.shares = [pile.count(card) / len(pile) for card in kinds]
        return found

    def _by_choice(self, state: State, width: i64, drafted: i64) -> Prospect:
        cards = list(dict.fromkeys(flow.candidates(state)))
        is_draft = state.prompt == p.DRAFT
        if is_draft:  # each group is followed in one order alone
            cards, width = [card for card in cards if card.rank > drafted] or cards[:1], _DRAFT_WIDTH
            width = width if len(state.heroes) < 3 else 2
        elif len(cards) > width:
            natural = lookahead.natural_move(state) if state.variants & BUILDS else steady.steady_move(state)
            return self.follow(lookahead.after(state, natural), 1, True)
        found = Prospect()
        found.ways = [
            self.follow(lookahead.after(state, Move(state.prompt, card)), width // len(cards), True, card.rank)
            for card in cards[:width]
        ]
        return found


def _are_alike(state: State, pile: list[Card]) -> bool:
    return pile[0] is pile[-1] or (state.prompt == p.ESCAPE and not any(card.abilities for card in pile))
