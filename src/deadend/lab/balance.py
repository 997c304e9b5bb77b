"""What each card is worth, and a few changes, to cards or house rules, that bring a deck to a chosen win rate.

Whatever is picked for looking best owes some of that to luck. So each stage has deals of its own: the first measures
the cards, the second tries changes, and the third only confirms. No change is picked after it.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import exp, log, sqrt
from typing import Any, NamedTuple

from deadend.base.errors import BadInput
from deadend.bots.registry import EXPERT
from deadend.decks.deck import Deck
from deadend.lab.contender import Contender
from deadend.lab.counts import Counts
from deadend.lab.rule_search import Values, own_rules, search_rules, with_values
from deadend.lab.trial import MOST_GAMES, Lab, Trial, run_trial
from deadend.lab.tweaks import Cell, number_cells, tweaked
from deadend.rulesets.house_rules import as_settings, changed_fields

DEFAULT_GAMES = 5_000
MOST_CHANGES = 5
LONGEST_STEP = 2  # copies or points, on one card
NEAR_ENOUGH = 0.01  # between the target and the confirmed interval
_AIM = 0.005
_SHORTLIST = 4
_MOST_ROUNDS = 14
_PATIENCE = 2  # shortlists in a row that bring nothing

Steps = dict[Cell, int]


class _Plan(NamedTuple):
    steps: Steps
    values: Values  # of the house rules that change
    win_rate: float  # on the search's deals


class Balance:
    """Measures the cards as it is made. `stage` hears `worth`, `tune` and `confirm` as each begins."""

    def __init__(
        self,
        base: Contender,
        games: int,
        seed: int | None,
        lab: Lab | None = None,
        stage: Callable[[str], None] = lambda name: None,
    ) -> None:
        if base.bot == EXPERT:  # a changed card must not change the player too
            base = replace(base, given_lesson=base.lesson)
        self.base, self.games, self.lab, self.stage = base, games, lab or Lab(), stage
        variants = {cell: deck for cell in number_cells(base.deck) if (deck := tweaked(base.deck, {cell: 1}))}
        self.numbers = {cell: number for number, cell in enumerate(variants, 1)}
        contenders = [base, *(replace(base, deck=deck) for deck in variants.values())]
        stage("worth")
        self.worth = run_trial(contenders, games, seed, [(0, number) for number in self.numbers.values()], self.lab)
        self.proposal: dict[str, Any] | None = None
        self.proposal_with_rules: dict[str, Any] | None = None
        self.proposed: Deck | None = None
        self._tallies: dict[tuple[str, ...], Counts] = {}

    def as_json(self) -> dict[str, Any]:
        """Returns what `deadend deck balance --json` prints."""
        cards = [
            {
                "id": cell.card,
                "field": cell.field,
                "now": self._now(cell),
                **self.worth.difference((0, number)),
            }
            for cell, number in self.numbers.items()
        ]
        return {
            **self.base.described(),
            "seed": self.worth.seed,
            **self.worth.rate(0),
            "moves": sum(tally.moves for tally in self.worth.tallies),
            "seconds": self.worth.seconds,
            "complete": self.lab.stopped is None,
            "cards": sorted(cards, key=lambda row: -row["difference"]),
            "proposal": self.proposal,
            "proposal_with_rules": self.proposal_with_rules,
        }

    @property
    def advised(self) -> dict[str, Any] | None:
        """The proposal that `proposed` carries out."""
        return self.proposal_with_rules or self.proposal

    def aim_at(self, target: float, cards_only: bool = False) -> None:
        """Makes a `proposal`, and a `proposal_with_rules` if that is a better one, unless the run is stopped first."""
        if self.lab.stopped:
            return
        try:
            self.stage("tune")
            of_cards = self._tune(target, {})
            with_rules = None if cards_only else self._tune_with_rules(target, of_cards)
            self.stage("confirm")
            proposal, deck = self._confirm(of_cards, target)
            if with_rules and not _meets(proposal["before"]["interval"], target):
                self.proposal_with_rules, deck = self._confirm(with_rules, target)
        except (KeyboardInterrupt, BadInput) as cause:
            if not self.lab.keep_partial:
                raise
            self.lab.stopped = cause
            return
        self.proposal, self.proposed = proposal, deck

    def _confirm(self, plan: _Plan, target: float) -> tuple[dict[str, Any], Deck]:
        steps, values, base = plan.steps, plan.values, self.base
        deck = tweaked(base.deck, steps, own_rules(base.deck.theme, base.rules, values) if values else None)
        assert deck is not None  # it has been played
        trial = self._play([base, replace(base, deck=deck, rules=deck.rules if values else base.rules)], stage=2)
        if _meets(trial.rate(0)["interval"], target):  # it needs no change, whatever the search's own deals said
            steps, deck = {}, base.deck
            trial = replace(trial, tallies=(trial.tallies[0],) * 2, gained={(0, 1): 0})
        rule_changes = [{"rule": name, "from": base.rules.values[name], "to": to} for name, to in values.items()]
        proposal = {
            "target": target,
            **({"rule_changes": rule_changes, "rules": changed_fields(deck.rules)} if values else {}),
            "changes": [
                {
                    "id": cell.card,
                    "field": cell.field,
                    "from": self._now(cell),
                    "to": self._now(cell) + step,
                }
                for cell, step in steps.items()
            ],
            "seed": trial.seed,
            "before": trial.rate(0),
            "after": trial.rate(1),
            "change": trial.difference((0, 1)),
            "reached": _meets(trial.rate(1)["interval"], target),
        }
        return proposal, deck

    def _tune_with_rules(self, target: float, of_cards: _Plan) -> _Plan | None:
        """Changes house rules first, then cards. Returns that plan if it is nearer, or as near in fewer changes."""
        near = _aim(target, self._tally({})) + NEAR_ENOUGH
        values = search_rules(self.base.rules, lambda values: self._tally(values).win_rate, target, near)
        if not values:
            return None

        def cost(plan: _Plan) -> tuple[float, int]:
            return max(near, abs(plan.win_rate - target)), len(plan.steps) + len(plan.values)

        plan = self._tune(target, values, slack=NEAR_ENOUGH)
        return plan if cost(plan) < cost(of_cards) else None

    def _tally(self, values: Values) -> Counts:
        """Returns how the unchanged cards do with these values of house rules, on the search's deals."""
        rules = with_values(self.base.rules, values)
        if (key := tuple(as_settings(rules))) not in self._tallies:
            (self._tallies[key],) = self._play([replace(self.base, rules=rules)], stage=1).tallies
        return self._tallies[key]

    def _tune(self, target: float, values: Values, slack: float = 0.0) -> _Plan:
        """Changes the deck step by step: it plays the few changes that the cards' worth favours, and keeps the best."""
        steps: Steps = {}
        tally, base = self._tally(values), replace(self.base, rules=with_values(self.base.rules, values))
        tried, failures = [steps], 0
        aim = _aim(target, tally) + slack
        for _ in range(_MOST_ROUNDS):
            if abs(tally.win_rate - target) <= aim or failures == _PATIENCE:
                break
            shortlist = self._shortlist(steps, tally, target, tried, MOST_CHANGES - len(values))
            if not shortlist:
                break
            tried += [option for option, _ in shortlist]
            tallies = self._play([replace(base, deck=deck) for _, deck in shortlist], stage=1).tallies
            misses = [_miss(found.win_rate, found.death_rate, target) for found in tallies]
            best = misses.index(min(misses))
            if misses[best] < _miss(tally.win_rate, tally.death_rate, target):
                steps, tally, failures = shortlist[best][0], tallies[best], 0
            else:
                failures += 1
        return _Plan(steps, values, tally.win_rate)

    def _shortlist(
        self, steps: Steps, tally: Counts, target: float, tried: list[Steps], most: int
    ) -> list[tuple[Steps, Deck]]:
        shortlist = []
        expected = {(cell, n): self._expected_miss(cell, n, tally, target) for cell, n in self._next_steps(steps, most)}
        for cell, step in sorted(expected, key=expected.__getitem__):
            option = {key: n for key, n in {**steps, cell: steps.get(cell, 0) + step}.items() if n}
            if option not in tried and (deck := tweaked(self.base.deck, option)):
                shortlist.append((option, deck))
                if len(shortlist) == _SHORTLIST:
                    break
        return shortlist

    def _next_steps(self, steps: Steps, most: int) -> Iterator[tuple[Cell, int]]:
        for cell in self.numbers:
            if cell in steps or len(steps) < most:
                for step in (1, -1):
                    total = steps.get(cell, 0) + step
                    if abs(total) <= LONGEST_STEP and self._now(cell) + total >= 1:  # no card goes, or turns blank
                        yield cell, step

    def _expected_miss(self, cell: Cell, step: int, tally: Counts, target: float) -> tuple[float, float]:
        """Effects add up better in log-odds than in points, and a step down is taken to mirror a step up."""
        base, more = self.worth.tallies[0], self.worth.tallies[self.numbers[cell]]
        odds = exp(_log_odds(tally) + step * (_log_odds(more) - _log_odds(base)))
        return _miss(odds / (1 + odds), tally.death_rate + step * (more.death_rate - base.death_rate), target)

    def _play(self, contenders: list[Contender], stage: int) -> Trial:
        """Plays twice as many deals as the cards were measured on, and none of another stage's."""
        seed = (self.worth.seed + (2 * stage - 1) * self.games) % 2**64
        lab = replace(self.lab, keep_partial=False)
        return run_trial(contenders, min(2 * self.games, MOST_GAMES), seed, [(0, 1)] if stage == 2 else [], lab)

    def _now(self, cell: Cell) -> int:
        return int(self.base.deck.row(cell.card)[cell.field])


def _aim(target: float, tally: Counts) -> float:
    """Returns how near the search tries to come. Any nearer, and changes would only chase luck."""
    return max(_AIM, sqrt(target * (1 - target) / tally.games))


def _meets(interval: list[float], target: float) -> bool:
    return interval[0] - NEAR_ENOUGH <= target <= interval[1] + NEAR_ENOUGH


def _log_odds(tally: Counts) -> float:
    return log((tally.wins + 0.5) / (tally.games - tally.wins + 0.5))


def _miss(win_rate: float, death_rate: float, target: float) -> tuple[float, float]:
    """Less is nearer. Where every game is lost, or won, the share of fights lost still shows the way."""
    return abs(win_rate - target), death_rate if win_rate < target else -death_rate
