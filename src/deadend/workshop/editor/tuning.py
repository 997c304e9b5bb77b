"""Tunes a deck to a target win rate as `deck balance` does, in the background."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from threading import Thread
from time import monotonic
from typing import Any, NamedTuple

from deadend.base.errors import BadInput
from deadend.bots.registry import EXPERT
from deadend.decks.checks import deck_from_json
from deadend.decks.deck import Deck
from deadend.decks.lesson import Lesson
from deadend.engine.house_rules import Rules
from deadend.lab.balance import DEFAULT_GAMES, Balance
from deadend.lab.contender import DEFAULT_BOT, Contender
from deadend.lab.processes import Worker
from deadend.lab.rule_search import Values, own_rules
from deadend.lab.trial import Lab
from deadend.lab.workers import Workers, cores
from deadend.rulesets.difficulty import DECKS_OWN
from deadend.workshop.editor.numbers import Numbers

EFFORTS = {"quick": 500, "thorough": DEFAULT_GAMES}  # as `--games`
EXPERTS_EFFORTS = {"quick": 200, "thorough": 1_000}  # its games cost ten times as much
BOTS = (EXPERT, DEFAULT_BOT)
SCOPES = ("all", "cards")  # what may change: cards and house rules, or cards only
STAGES = ("worth", "tune", "confirm")
TARGETS = (1, 99)  # per cent
_SEED = 1
_ENOUGH_TO_TELL = 0.02  # of a trial


class Order(NamedTuple):
    """What the designer asked for."""

    target: int = 50  # per cent
    game: str = DECKS_OWN  # one of `RATED_GAMES`
    effort: str = "quick"
    scope: str = SCOPES[0]
    bot: str = EXPERT  # which the form offers only if it has trained on the deck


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
        rules, is_expert = self._before.rules, order.bot == EXPERT
        lesson = Contender(deck, rules, EXPERT).lesson if is_expert else None
        games = (EXPERTS_EFFORTS if is_expert else EFFORTS)[order.effort]
        arguments = deck.cards, rules, lesson, order.target / 100, games, order.scope == "cards"
        self._began = 0.0  # the present trial
        self._earlier = 0  # the games of finished trials
        self._worker = Worker()
        Thread(target=self._run, args=arguments, daemon=True).start()

    def stop(self) -> None:
        self._worker.stop()

    def standing(self, deck: Deck) -> str:
        """Returns whether the deck is still as it was `tuned`, has `accepted` the proposal, or has `changed`."""
        now = Numbers.of(deck).in_game(self.order.game)
        if self.new_rules and Numbers.of(deck) == self._after:
            return "accepted"
        if now == self._before:
            return "tuned"
        return "accepted" if now == self._after and not self.new_rules else "changed"

    @property
    def new_rules(self) -> Values:
        """The values that the proposal gives to house rules."""
        return {change["rule"]: change["to"] for change in (self.proposal or {}).get("rule_changes", [])}

    @property
    def changes(self) -> int:
        """How many changes are proposed, to cards and to rules."""
        return len(self.proposal["changes"]) + len(self.new_rules) if self.proposal else 0

    def own_rules(self, theme: Mapping[str, Any]) -> dict[str, Any]:
        """Returns the `rules` with which that theme's deck plays as proposed."""
        return own_rules(theme, self._before.rules, self.new_rules)

    def _run(self, *arguments: object) -> None:
        try:
            with suppress(BadInput):
                self.proposal, tuned = self._worker.call(_tune, *arguments, listener=self._note)
                self._after = tuned if self.new_rules else self._before._replace(cards=tuned.cards)
        finally:
            self.running = False
            self.stop()

    def _note(self, stage: str, played: int, games: int) -> bool:
        now, share = monotonic(), played / games
        if not played:
            self._began = now
        seconds_left = (now - self._began) * (1 / share - 1) if share > _ENOUGH_TO_TELL else 0
        self.progress = Progress(stage, share, self._earlier + played, round(seconds_left / 60))
        if played == games:
            self._earlier += games
        return True


def _tune(
    cards: list[dict[str, Any]],
    rules: Rules,
    lesson: Lesson | None,
    target: float,
    games: int,
    cards_only: bool,
    tell: Callable[[str, int, int], None],
) -> tuple[dict[str, Any] | None, Numbers]:
    begun = [STAGES[0]]
    with Workers(cores()) as workers:
        lab = Lab(workers, lambda played, games: tell(begun[-1], played, games))
        player = Contender(deck_from_json("", cards), rules, EXPERT if lesson else DEFAULT_BOT, lesson)
        study = Balance(player, games, _SEED, lab, begun.append)
        study.aim_at(target, cards_only)
    assert study.proposed  # only a run that keeps partial results can end without one
    return study.advised, Numbers.of(study.proposed)
