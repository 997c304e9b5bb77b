"""Words how a deck's lesson stands."""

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
