"""One course of training, as the command, the API and the editor run it: from its checks to the lesson that is kept."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from deadend.base.errors import at, bad, quote
from deadend.base.files.disk import home, locked
from deadend.base.parsing import whole
from deadend.decks.deck import Deck
from deadend.decks.identity import short_hash
from deadend.decks.lesson import marks_of
from deadend.decks.library import keep_lesson
from deadend.engine.house_rules import Rules
from deadend.lab.numpy_extra import need_numpy
from deadend.lab.training.news import INSTALLING, News
from deadend.lab.trial import MOST_GAMES
from deadend.lab.workers import MOST_JOBS, cores
from deadend.records.record import SEEDS
from deadend.rulesets.house_rules import changed_fields

DEFAULT_MINUTES = 5
MOST_MINUTES = 10_000


def checkpoint_of(deck: Deck, rules: Rules) -> Path:
    """Returns the file that exists while a course with these cards and rules is unfinished."""
    course = short_hash([deck.identity, changed_fields(rules)])
    return home() / "training" / f"{course}.{short_hash(marks_of(deck.box))}.checkpoint"


def run_course(
    deck: Deck,
    rules: Rules,
    minutes: float | None = None,
    games: int | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    tell: Callable[[News], object] = lambda news: None,
) -> dict[str, Any]:
    """Trains the expert, keeps what it learned, and returns what `deadend train --json` prints.

    If `tell` raises, or Ctrl-C comes, the next course with these cards and rules goes on from there.
    """
    games, seed = _whole("games", games, 1, MOST_GAMES), _whole("seed", seed, *SEEDS)
    minutes, jobs = _minutes(minutes, games), _whole("jobs", jobs, 1, MOST_JOBS) or cores()
    deck.check_playable(rules)
    checkpoint = checkpoint_of(deck, rules)
    course = checkpoint.name.partition(".")[0]
    with locked(checkpoint.with_name(f"{course}.lock"), busy="train.busy"):
        need_numpy(lambda: tell(News(INSTALLING)))
        from deadend.lab.training.run import train

        outcome = train(
            deck, rules, minutes=minutes, games=games, seed=seed, jobs=jobs, checkpoint=checkpoint, progress=tell
        )
        moved_to = keep_lesson(deck, outcome.lesson) if outcome.lesson else None
        with suppress(OSError):
            for outdated in checkpoint.parent.glob(f"{course}.*.checkpoint"):  # of cards that have changed since
                outdated.unlink()
    figures = ("gained", "games", "resumed", "seed", "before", "after", "deals", "error")
    return {
        "deck": deck.name,
        "rules": changed_fields(rules),
        **{key: getattr(outcome, key) for key in figures},
        "interval": list(outcome.interval),
        "kept": outcome.lesson is not None,
        "set_aside": moved_to and str(moved_to),
    }


def _whole(name: str, value: object, low: int, high: int) -> int | None:
    with at(name):
        return None if value is None else whole(value, low, high)


def _minutes(minutes: object, games: int | None) -> float | None:
    if minutes is None:
        return None if games else DEFAULT_MINUTES
    with at("minutes"):
        if games:
            raise bad("usage.not-with", other="games")
        if isinstance(minutes, bool) or not (isinstance(minutes, int | float) and 0 < minutes <= MOST_MINUTES):
            raise bad("train.bad-minutes", text=quote(minutes), n=MOST_MINUTES)
    return minutes
