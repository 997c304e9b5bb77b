"""One training: the expert learns a deck, shows on fresh deals that it has gained, and measures its margins."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import count
from pathlib import Path
from time import monotonic

from deadend.base.intervals import Interval, paired
from deadend.bots.expert.inputs import INPUTS
from deadend.bots.expert.margins import trial_of
from deadend.bots.expert.names import names_for
from deadend.bots.expert.positions import View
from deadend.bots.registry import EXPERT
from deadend.decks.deck import Deck
from deadend.decks.identity import short_hash
from deadend.decks.lesson import Lesson, Trial, marks_of
from deadend.engine.house_rules import Rules
from deadend.lab.contender import Contender, play_packed, unpacked
from deadend.lab.training.checkpoint import Checkpoint, read_checkpoint, write_checkpoint
from deadend.lab.training.crew import Crew
from deadend.lab.training.learning import Learning
from deadend.lab.training.measuring import FEWEST, Examiner, Miss, margins_of
from deadend.lab.training.model import layers_of, weights_of
from deadend.lab.training.news import SHARES, News
from deadend.records.record import new_seed
from deadend.rulesets.house_rules import changed_fields

RATE = 0.001
_CONFIRMING_DEAL = 1 << 49
_DEALS_A_JOB = 32
_PLAYOUTS = 48
_SAVING_SECONDS = 10


@dataclass(frozen=True)
class Outcome:
    """`before` and `after` are win rates on the same `deals`. Without a gain, any `lesson` has the old weights."""

    lesson: Lesson | None
    gained: bool
    games: int
    resumed: bool
    seed: int
    before: float
    after: float
    deals: int
    interval: Interval
    error: float


def train(
    deck: Deck,
    rules: Rules,
    *,
    minutes: float | None,
    games: int | None,
    seed: int | None,
    jobs: int,
    checkpoint: Path,
    progress: Callable[[News], object],
) -> Outcome:
    """Trains for so many `minutes` in all, or learns from so many `games`. Only the second repeats exactly."""
    old = Contender(deck, rules, EXPERT)
    old.check()
    with Crew(jobs) as crew:
        training = _Training(old, crew, minutes, games, progress)
        new, begun = training.learn(seed, checkpoint)
        before, after, deals, interval = training.confirm(new, begun.seed)
        gained = interval[0] > 0
        kept, trial = new if gained else old, None if gained else trial_of(deck, rules)
        is_news = trial is None
        trial = trial or Trial(changed_fields(rules), deals, after if gained else before, *training.measure(kept))
    checkpoint.unlink(missing_ok=True)
    lesson = replace(kept.lesson, cards=marks_of(deck.box), trials=[trial]) if is_news else None
    learned = training.games
    return Outcome(lesson, gained, learned, begun.games > 0, begun.seed, before, after, deals, interval, trial.error)


class _Training:
    def __init__(
        self, old: Contender, crew: Crew, minutes: float | None, games: int | None, progress: Callable[[News], object]
    ) -> None:
        self.old = old
        self.crew = crew
        self.seconds = 60 * (minutes or 0)
        self.most_games = games
        self.progress = progress
        self.games = 0
        self.win_rate: float | None = None

    def _tell(self, stage: str, done: float) -> None:
        earlier = sum(list(SHARES.values())[: list(SHARES).index(stage)])
        self.progress(News(stage, earlier + SHARES[stage] * min(1.0, done), self.games, self.win_rate))

    def learn(self, seed: int | None, path: Path) -> tuple[Contender, Checkpoint]:
        """Returns the expert with what it has learned, and where it began."""
        deck, rules, start = self.old.deck, self.old.rules, self.old.lesson
        names = names_for(deck.box)
        subject, weights = short_hash(self.old.packed), weights_of(start, names)
        begun = read_checkpoint(path, subject, weights)
        if begun is None or seed not in (None, begun.seed):
            begun = Checkpoint(subject, new_seed() if seed is None else seed, 0, 0.0, weights)
        course = partial(_view_of, Contender(deck, rules).packed)
        learning = Learning(course, begun.weights, names, begun.seed, begun.games, RATE)
        clock = saved = monotonic()

        def done(games: int) -> float:
            if self.most_games:
                return games / self.most_games
            return begun.done + (monotonic() - clock) / (self.seconds * SHARES["learning"])

        def save() -> None:
            now = begun._replace(games=learning.games, done=min(1.0, done(learning.games)))
            write_checkpoint(path, now._replace(weights=learning.model.average))

        def tell() -> None:
            nonlocal saved
            self.games, self.win_rate = learning.games, learning.win_rate
            if monotonic() - saved > _SAVING_SECONDS:
                saved = monotonic()
                save()
            self._tell("learning", done(learning.games))

        try:
            tell()
            learning.run(self.crew, done, self.most_games, tell)
        finally:
            save()
        lesson = Lesson(INPUTS, names, layers_of(learning.model.average), start.games + learning.games, {}, [])
        return Contender(deck, rules, EXPERT, lesson), begun

    def _jobs(self, stage: str, games_a_job: int, fewest: int) -> Iterator[int]:
        """Yields the numbers of a stage's jobs, until its share of the time, or of the games, is spent."""
        clock = monotonic()
        for number in count():
            if self.most_games:
                done = number * games_a_job / (self.most_games * SHARES[stage] / SHARES["learning"])
            else:
                done = (monotonic() - clock) / (self.seconds * SHARES[stage])
            self._tell(stage, done)
            if done >= 1 and number >= fewest:
                return
            yield number

    def confirm(self, new: Contender, seed: int) -> tuple[float, float, int, Interval]:
        """Returns the old and the new expert's win rates, the deals that both played, and their gap's interval."""
        first = _CONFIRMING_DEAL + ((seed + new.lesson.games) % (1 << 20) << 28)
        deals = before = after = gained = dropped = 0
        both = partial(_play_both, self.old.packed, new.packed, first)
        for was, now in self.crew.each(both, self._jobs("confirming", 2 * _DEALS_A_JOB, 1)):
            deals, before, after = deals + _DEALS_A_JOB, before + was.bit_count(), after + now.bit_count()
            gained, dropped = gained + (now & ~was).bit_count(), dropped + (was & ~now).bit_count()
            self.win_rate = after / deals
        return before / deals, after / deals, deals, paired(gained, dropped, deals)

    def measure(self, expert: Contender) -> tuple[float, float]:
        """Returns the margins of a chance and of a difference."""
        playouts = _PLAYOUTS if not self.most_games else max(4, min(_PLAYOUTS, self.most_games // 50))
        jobs = self._jobs("measuring", playouts, FEWEST)
        chances, gaps = zip(*self.crew.each(partial(misses_of, expert.packed, playouts), jobs), strict=True)
        return margins_of(chances, gaps)


def _view_of(packed: str, dice: random.Random, names: list[str]) -> View:
    return _cached_view(packed, tuple(names))


@lru_cache(maxsize=1)
def _cached_view(packed: str, names: tuple[str, ...]) -> View:
    player = unpacked(packed)
    return View(player.deck.box, player.rules, list(names))


def _play_both(old: str, new: str, first: int, number: int) -> tuple[int, int]:
    first += number * _DEALS_A_JOB
    return play_packed(old, first, _DEALS_A_JOB).won, play_packed(new, first, _DEALS_A_JOB).won


def misses_of(packed: str, playouts: int, number: int) -> tuple[Miss, Miss | None]:
    """Returns how far off one of the expert's chances is, and one of its differences."""
    expert = unpacked(packed)
    examiner = Examiner(expert.lesson, expert.deck.box, expert.rules)
    return examiner.miss_of_a_chance(2 * number, playouts), examiner.miss_of_a_difference(
        2 * number + 1, playouts // 3 + 2
    )
