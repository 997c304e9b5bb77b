"""The lessons that ship, and the games that each is for."""

from pathlib import Path

from deadend.decks.lesson import SUFFIX, file_name
from deadend.rulesets.difficulty import BY_THE_BOOK, MAIN_DIFFICULTIES, NIGHTS, SURVIVAL

PACKAGE = Path(__file__).parents[2] / "src/deadend"
GENERAL = "general"
_OTHERS = [name for name in dict.fromkeys([BY_THE_BOOK, *MAIN_DIFFICULTIES, *NIGHTS]) if name != SURVIVAL]
# Each lesson's deck and difficulties, the main one first. None stands for the deck's own rules.
LESSONS = {
    "classic": ("classic", [SURVIVAL]),
    "classic-others": ("classic", _OTHERS),  # learning these too makes a lesson worse at Survival
    "road": ("road", [None, *NIGHTS]),
    "aftermath": ("aftermath", [SURVIVAL]),
    "moonbase": ("moonbase", [SURVIVAL]),
}


def path_of(lesson: str) -> Path:
    if lesson == GENERAL:
        return PACKAGE / "bots/expert/general.json"
    deck = LESSONS[lesson][0]
    return PACKAGE / "decks/shipped" / (deck + SUFFIX if lesson == deck else file_name(deck, {}))
