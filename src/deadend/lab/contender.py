"""A deck, house rules and a bot: what plays a batch of deals, in this process or in another."""

import json
from dataclasses import dataclass
from functools import cached_property, lru_cache
from time import perf_counter
from typing import Any, NamedTuple

from deadend.base.errors import BadInput, at
from deadend.bots.expert.expertise import judge_of, lesson_for, view_of
from deadend.bots.expert.margins import trial_of
from deadend.bots.registry import EXPERT, Player, find_bot, name_of
from deadend.bots.stretch import longest_stretch
from deadend.decks.checks import deck_from_json
from deadend.decks.deck import Deck
from deadend.decks.lesson import Lesson, lesson_from_bytes
from deadend.engine.house_rules import Rules
from deadend.lab.batch import Scorer
from deadend.lab.counts import Counts
from deadend.rulesets.house_rules import changed_fields, read_rules
from deadend.words.catalogue import Phrase

DEFAULT_BOT = "steady"


class Played(NamedTuple):
    tally: Counts
    won: int  # a set bit for each deal that was won, to pair with another contender's
    seconds: float


@dataclass(frozen=True)
class Contender:
    deck: Deck
    rules: Rules
    bot: Player = DEFAULT_BOT
    given_lesson: Lesson | None = None  # for the expert, in place of the one that it would find

    @cached_property
    def lesson(self) -> Lesson:
        return self.given_lesson or lesson_for(self.deck, self.rules)

    def check(self) -> None:
        self.deck.check_playable(self.rules)
        with at("bot"):
            find_bot(self.bot)

    def play(self, first: int, games: int) -> Played:
        scorer, make_bot = Scorer(self.deck.box, self.rules), find_bot(self.bot)
        expert = (
            (view_of(self.lesson, scorer.box, self.rules), judge_of(self.lesson, True)) if self.bot == EXPERT else None
        )
        start = perf_counter()
        try:
            if expert:
                scorer.play_together(*expert, first, games, longest_stretch(self.deck))
            else:
                scorer.play(make_bot, first, games, longest_stretch(self.deck))
        except BadInput:  # from a user's bot, whose author will want to play that deal again
            with at(Phrase("lab.deal", seed=str(first + len(scorer.won)))):
                raise
        return Played(Counts.of(scorer), int.from_bytes(bytes(scorer.won)), perf_counter() - start)

    def described(self) -> dict[str, Any]:
        is_guessing = self.bot == EXPERT and not trial_of(self.deck, self.rules)
        unknown = {"outside_training": True} if is_guessing else {}
        return {"deck": self.deck.name, "rules": changed_fields(self.rules), "bot": name_of(self.bot), **unknown}

    @cached_property
    def packed(self) -> str:
        """As text for a worker, which then needs none of this machine's files."""
        lesson = _written(self.lesson) if self.bot == EXPERT else ""
        return json.dumps([self.deck.name, self.deck.cards, changed_fields(self.rules), self.bot]) + "\n" + lesson


@lru_cache(maxsize=4)
def _written(lesson: Lesson) -> str:
    return lesson.as_bytes().decode()


@lru_cache(maxsize=4)
def _read(lesson: str) -> Lesson:
    return lesson_from_bytes(lesson.encode())


@lru_cache(maxsize=128)
def unpacked(packed: str) -> Contender:
    game, lesson = packed.split("\n", 1)
    name, cards, rules, bot = json.loads(game)
    return Contender(deck_from_json(name, cards), read_rules(rules), bot, _read(lesson) if lesson else None)


def play_packed(packed: str, first: int, games: int) -> Played:
    return unpacked(packed).play(first, games)
