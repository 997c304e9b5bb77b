"""The loop of a simulation: a bot plays a run of deals, and little more than counting happens between them."""

from collections.abc import Callable
from typing import Final

from deadend.bots.bot import Bot
from deadend.bots.expert.games import Run, play_together
from deadend.bots.expert.positions import Judge, View
from deadend.bots.playout import play_out
from deadend.dealing.dealer import Dealer
from deadend.engine import flow
from deadend.engine.box import Box
from deadend.engine.cards import ESCAPE, Card
from deadend.engine.house_rules import Rules
from deadend.engine.prompts import DRAFT, HERO, OVER
from deadend.engine.rules import strength
from deadend.engine.state import State

_SIDE_BY_SIDE: Final = 64


class Scorer:
    """Plays and counts one batch. Lists are by card rank, but for the first three, which are by level."""

    def __init__(self, box: Box, rules: Rules) -> None:
        self.box = box = box.under(rules)
        self.rules = rules
        self.won: list[bool] = []
        self.cut_off = 0
        self.moves = 0
        self.lost_on = [0] * rules.levels
        self.stands = [0] * rules.levels
        self.stands_lost = [0] * rules.levels
        self.visits = [0] * len(box.cards)
        self.deaths = [0] * len(box.cards)
        self.endings = [0] * len(box.cards)
        self.starts = [0] * len(box.cards)
        self.starts_won = [0] * len(box.cards)

    def play(self, make_bot: Callable[[int], Bot], first: int, games: int, stretch: int) -> None:
        """Plays games. One is cut off only if a whole `stretch` of moves has no fight, since each nears the end."""
        for game in range(games):
            state = flow.new_game(self.box, self.rules)
            dealer, bot = Dealer(first + game), make_bot(first + game)
            moves = 0
            while state.prompt == HERO or state.prompt == DRAFT:
                moves += play_out(state, dealer, bot, 1)
            starters = [hero.card for hero in state.heroes]
            fights = -1
            while state.prompt != OVER and len(state.fights) > fights:
                fights = len(state.fights)
                moves += play_out(state, dealer, bot, stretch)
            self._count(state, starters, moves)

    def play_together(self, view: View, judge: Judge, first: int, games: int, stretch: int) -> None:
        """Plays the expert's games, side by side."""
        for start in range(first, first + games, _SIDE_BY_SIDE):
            deals = range(start, min(first + games, start + _SIDE_BY_SIDE))
            runs = [Run(flow.new_game(self.box, self.rules), deal, view, stretch) for deal in deals]
            play_together(runs, judge)
            for run in runs:
                self._count(run.state, run.starters, run.moves)

    def _count(self, state: State, starters: list[Card], moves: int) -> None:
        self.moves += moves
        won = self._count_ending(state)
        if state.build.perks:
            starters += dict.fromkeys(state.build.perks)  # a perk counts for each game that ends with it
        for card in starters:
            self.starts[card.rank] += 1
            if won:
                self.starts_won[card.rank] += 1
        self.won.append(won)

    def _count_ending(self, state: State) -> bool:
        level = 0
        for location, ours, theirs in state.fights:
            if location.kind == ESCAPE:
                self.stands[level] += 1
                self.stands_lost[level] += not strength.beats(ours, theirs)
                level += 1
            self.visits[location.rank] += 1
            if not strength.beats(ours, theirs):
                self.deaths[location.rank] += 1
        if not state.outcome:
            self.cut_off += 1
        elif state.outcome == "won":
            return True
        else:
            self.lost_on[state.level - 1] += 1
            self.endings[state.fights[-1][0].rank] += 1
        return False
