"""Which lesson the expert plays a game with, and that lesson made ready for it."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from deadend.bots.expert.inputs import INPUTS
from deadend.bots.expert.network import Network
from deadend.bots.expert.positions import Judge, View
from deadend.decks.deck import Deck
from deadend.decks.lesson import Lesson, lesson_from_bytes
from deadend.decks.library.lessons import lesson_of
from deadend.engine.box import Box
from deadend.engine.house_rules import Rules

GENERAL = Path(__file__).with_name("general.json")  # tools/expert writes it


@cache
def general_lesson() -> Lesson:
    """Returns what the expert learned of random decks. It knows no card by name."""
    return lesson_from_bytes(GENERAL.read_bytes())


def lesson_for(deck: Deck, rules: Rules) -> Lesson:
    """Returns the deck's lesson if it was taught under rules much like these, and otherwise the general one."""
    own = lesson_of(deck, rules)
    return own if own and own.inputs == INPUTS else general_lesson()


@lru_cache(maxsize=8)
def judge_of(lesson: Lesson, for_many: bool = False) -> Judge:
    """Returns the lesson's network. NumPy runs it `for_many` positions, if it is installed, with the same results."""
    if for_many and find_spec("numpy"):
        from deadend.bots.expert.matrices import Matrices

        return Matrices(lesson)
    return Network(lesson)


@lru_cache(maxsize=8)
def view_of(lesson: Lesson, box: Box, rules: Rules) -> View:
    return View(box, rules, lesson.names)
