"""Contenders play the same deals, batch by batch, in constant memory."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from time import perf_counter
from typing import Any

from deadend.base.errors import BadInput, at
from deadend.base.intervals import excludes_zero, paired, wilson, z_among
from deadend.base.parsing import whole
from deadend.lab.contender import Contender, Played
from deadend.lab.counts import Counts
from deadend.lab.workers import Batch, Workers
from deadend.records.record import SEEDS, new_seed

MOST_GAMES = 1_000_000_000
_GROWTH = 8  # so that a few quick games cannot talk us into one endless batch

Pair = tuple[int, int]  # two contenders, by number: the one to measure from, and the one measured
Progress = Callable[[int, int], None]  # hears the games played and the games in all


@dataclass
class Lab:
    """How trials are run, and what ended one early."""

    workers: Workers = field(default_factory=Workers)
    progress: Progress = lambda played, games: None
    keep_partial: bool = False  # on Ctrl-C or a failure, a trial returns what it has and leaves the cause here
    batch_seconds: float = 0.15  # compiled code lets no other thread run while it plays one
    stopped: KeyboardInterrupt | BadInput | None = None


@dataclass(frozen=True)
class Trial:
    """The outcome of the deals from `seed` on. Every contender has played the same ones."""

    seed: int
    tallies: tuple[Counts, ...]
    gained: dict[Pair, int]  # deals that the second of a pair won and the first did not
    seconds: float = 0.0

    @property
    def games(self) -> int:
        return self.tallies[0].games

    def rate(self, number: int) -> dict[str, Any]:
        tally = self.tallies[number]
        counts = {"games": tally.games, "wins": tally.wins, "cut_off": tally.cut_off}
        return {**counts, "win_rate": tally.win_rate, "interval": list(wilson(tally.wins, tally.games))}

    def difference(self, pair: Pair) -> dict[str, Any]:
        """Returns how two contenders differ. `clear` allows for the number of pairs, some of which differ by luck."""
        gained = self.gained[pair]
        dropped = gained - (self.tallies[pair[1]].wins - self.tallies[pair[0]].wins)
        return {
            "difference": (gained - dropped) / self.games,
            "interval": list(paired(gained, dropped, self.games)),
            "clear": excludes_zero(paired(gained, dropped, self.games, z_among(len(self.gained)))),
            "gained": gained,
            "dropped": dropped,
        }

    def after(self, results: Sequence[Played]) -> "Trial":
        """Returns the trial with one more batch of each contender."""
        tallies = tuple(tally + played.tally for tally, played in zip(self.tallies, results, strict=True))
        gained = {(a, b): n + (results[b].won & ~results[a].won).bit_count() for (a, b), n in self.gained.items()}
        return Trial(self.seed, tallies, gained)


class _Pace:
    """Cuts the deals into batches that last a moment each, however quick the bots are."""

    def __init__(self, contenders: Sequence[Contender], seed: int, games: int, moment: float) -> None:
        self.contenders = contenders
        self.moment = moment
        self.deals = range(seed, seed + games)
        self.total = games * len(contenders)
        self.played = 0
        self.seconds = 0.0
        self.size = 1

    def batches(self) -> Iterator[Batch]:
        first = self.deals.start
        while first < self.deals.stop:
            games = min(self.size, self.deals.stop - first)
            yield from (Batch(contender, first, games) for contender in self.contenders)
            first += games

    def note(self, played: Played) -> None:
        self.played += played.tally.games
        self.seconds += played.seconds

    def adjust(self, results: Sequence[Played]) -> None:
        games, slowest = results[0].tally.games, max(played.seconds for played in results)
        self.size = max(1, int(games * self.moment / max(slowest, self.moment / _GROWTH)))

    def seconds_left(self) -> float:
        """Returns an estimate, which is zero while there is too little to tell by."""
        return self.seconds * (self.total / self.played - 1) if self.seconds > self.moment / _GROWTH else 0.0


def run_trial(
    contenders: Sequence[Contender], games: int, seed: int | None, pairs: Sequence[Pair] = (), lab: Lab | None = None
) -> Trial:
    lab = lab or Lab()
    for contender in contenders:
        contender.check()
    with at("games"):
        games = whole(games, 1, MOST_GAMES)
    with at("seed"):
        seed = new_seed() if seed is None else whole(seed, *SEEDS)
    pace = _Pace(contenders, seed, games, lab.batch_seconds)
    trial = Trial(seed, (Counts(),) * len(contenders), dict.fromkeys(pairs, 0))
    results: list[Played] = []
    lab.progress(0, pace.total)
    start = perf_counter() - lab.workers.starting_seconds
    try:
        for played in lab.workers.play(pace.batches(), pace.seconds_left):
            results.append(played)
            pace.note(played)
            if len(results) == len(contenders):
                trial = trial.after(results)  # one assignment, so Ctrl-C never finds it half done
                pace.adjust(results)
                results = []
            lab.progress(pace.played, pace.total)
    except (KeyboardInterrupt, BadInput) as cause:
        if not (lab.keep_partial and trial.games):
            raise
        lab.stopped = cause
    return replace(trial, seconds=perf_counter() - lab.workers.starting_seconds - start)
