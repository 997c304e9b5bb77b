"""The lessons that ship, and the games that each is for."""

from pathlib import Path

from deadend.decks.lesson import SUFFIX
from deadend.rulesets.difficulty import MAIN_DIFFICULTIES, NIGHTS, SURVIVAL

PACKAGE = Path(__file__).parents[2] / "src/deadend"
GENERAL = "general"
DECKS = ("classic", "road", "aftermath", "moonbase")


def path_of(lesson: str) -> Path:
    return PACKAGE / ("bots/expert/general.json" if lesson == GENERAL else f"decks/shipped/{lesson}{SUFFIX}")


def difficulties_of(deck: str) -> list[str | None]:
    """Returns those that a deck's lesson is for, the main one first. None stands for the deck's own rules."""
    if deck == "classic":
        return list(dict.fromkeys([SURVIVAL, *MAIN_DIFFICULTIES, *NIGHTS]))
    return [None, *NIGHTS] if deck == "road" else [SURVIVAL]
