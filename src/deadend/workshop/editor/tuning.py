"""Tunes a deck to a target win rate as `deck balance` does, in the background."""

import multiprocessing
import signal
import sys
from contextlib import suppress
from threading import Thread
from time import monotonic
from typing import Any, NamedTuple

from deadend.base.errors import BadInput
from deadend.decks.checks import deck_from_json
from deadend.decks.deck import Deck
from deadend.engine.house_rules import Rules
from deadend.lab.balance import DEFAULT_GAMES, Balance
from deadend.lab.contender import Contender
from deadend.lab.trial import Lab
from deadend.lab.workers import Workers, cores
from deadend.rulesets.difficulty import DECKS_OWN
from deadend.workshop.editor.background import REPORT_SECONDS, start_process
from deadend.workshop.editor.numbers import Numbers

EFFORTS = {"quick": 500, "thorough": DEFAULT_GAMES}  # as `--games`
STAGES = ("worth", "tune", "confirm")
TARGETS = (1, 99)  # per cent
_SEED = 1
_ENOUGH_TO_TELL = 0.02  # of a trial


class Order(NamedTuple):
    """What the designer asked for."""

    target: int = 50  # per cent
    game: str = DECKS_OWN  # one of `RATED_GAMES`
    effort: str = "quick"


class Progress(NamedTuple):
    stage: str = STAGES[0]
    share: float = 0.0  # of the stage's present trial; trying changes takes several
    games: int = 0  # played in all
    minutes_left: int = 0  # of that trial, once there is enough to tell by


class Tuning:
    """One run, which begins as it is made. If it stops `running` with no `proposal`, it has failed."""

    def __init__(self, deck: Deck, order: Order) -> None:
        self.order, self.progress, self.running = order, Progress(), True
        self.proposal: dict[str, Any] | None = None  # as `Balance` has it
        self._before = Numbers.of(deck).in_game(order.game)
        self._after: Numbers | None = None
        arguments = deck.cards, self._before.rules, order.target / 100, EFFORTS[order.effort]
        self._process, pipe = start_process(_tune, *arguments)
        Thread(target=self._listen, args=[pipe], daemon=True).start()

    def stop(self) -> None:
        self._process.terminate()

    def standing(self, deck: Deck) -> str:
        """Returns whether the deck is still as it was `tuned`, has `accepted` the proposal, or has `changed`."""
        now = Numbers.of(deck).in_game(self.order.game)
        return "tuned" if now == self._before else "accepted" if now == self._after else "changed"

    def _listen(self, pipe: Any) -> None:
        with pipe, suppress(EOFError, OSError):
            while isinstance(news := pipe.recv(), Progress):
                self.progress = news
            self.proposal, cards = news
            self._after = self._before._replace(cards=cards)
        self.running = False


def _tune(pipe: Any, cards: list[dict[str, Any]], rules: Rules, target: float, games: int) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that the pool is closed
    multiprocessing.current_process().daemon = False  # a daemon may not start one
    reporter = _Reporter(pipe)
    with suppress(BadInput), Workers(cores()) as workers:
        player = Contender(deck_from_json("", cards), rules)
        study = Balance(player, games, _SEED, Lab(workers, reporter.progress), reporter.begin)
        study.aim_at(target)
        assert study.proposed  # only a run that keeps partial results can end without one
        pipe.send((study.proposal, Numbers.of(study.proposed).cards))


class _Reporter:
    def __init__(self, pipe: Any) -> None:
        self._pipe, self._stage, self._sent = pipe, STAGES[0], 0.0
        self._began = 0.0  # the present trial
        self._earlier = 0  # the games of finished trials

    def begin(self, stage: str) -> None:
        self._stage = stage

    def progress(self, played: int, games: int) -> None:
        now, share = monotonic(), played / games
        if not played:
            self._began = now
        if now - self._sent > REPORT_SECONDS:
            seconds_left = (now - self._began) * (1 / share - 1) if share > _ENOUGH_TO_TELL else 0
            self._pipe.send(Progress(self._stage, share, self._earlier + played, round(seconds_left / 60)))
            self._sent = now
        if played == games:
            self._earlier += games
