"""Words how a deck's lesson stands, and how its training goes."""

from collections.abc import Mapping
from math import ceil
from typing import Any

from deadend.decks.deck import Deck
from deadend.decks.library.lessons import Standing, lesson_standing
from deadend.engine.house_rules import Rules
from deadend.words.catalogue import Words


def standing_line(words: Words, standing: Standing) -> str:
    if standing.error:
        return words("lesson-standing.unreadable", problem=standing.error.message(words.language))
    if not standing.lesson:
        return words(f"lesson-standing.{standing.state}")
    key = standing.state if standing.is_own else f"shipped-{standing.state}"
    return words(f"lesson-standing.{key}", games=words.number(standing.lesson.games))


def needs_attention(standing: Standing) -> bool:
    """Returns whether something that was trained for this very deck has gone stale, or cannot be used."""
    return standing.state in ("set-aside", "unreadable") or (standing.state == "changed" and standing.is_own)


def lesson_warning(words: Words, deck: Deck, rules: Rules) -> str:
    """Returns what a player should know of the deck's lesson, which is usually nothing."""
    standing = lesson_standing(deck, rules)
    return standing_line(words, standing) if needs_attention(standing) else ""


def progress_line(words: Words, games: int, win_rate: float | None) -> str:
    played = words("train.played", n=games, games=words.number(games))
    return played if win_rate is None else words("train.so-far", played=played, rate=words.percent(win_rate, 0))


def verdict(words: Words, result: Mapping[str, Any]) -> list[str]:
    """Returns the sentences that tell what a course of training came to, the chief one first."""
    rates = {key: words.percent(result[key]) for key in ("before", "after")}
    low, high = ("+" * (end > 0) + words.number(100 * end, 1) for end in result["interval"])
    lines = [
        words("train.gained" if result["gained"] else "train.no-gain", **rates),
        words("train.measured", deals=words.number(result["deals"]), low=low, high=high, **rates),
    ]
    if result["kept"]:
        lines.append(words("train.in-use", n=ceil(100 * result["error"])))
    return lines if result["gained"] else [*lines, words("train.try-longer")]
