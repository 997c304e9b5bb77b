"""Words each night: its twist, its strength, and how the player stands on it."""

from deadend.career.ladder import Night
from deadend.career.programme import ROAD, Programme
from deadend.decks.deck import Deck
from deadend.decks.library import DEFAULT_DECK
from deadend.engine.cards import Card
from deadend.engine.survival.last_stand import horde_at
from deadend.rulesets.difficulty import rules_for
from deadend.rulesets.difficulty_rates import difficulty_rates
from deadend.view.narrator import Narrator
from deadend.words.catalogue import Words


def state(words: Words, night: Night) -> str:
    """Returns a line such as "Won unaided · 3 tries · best score 820"."""
    if not night.is_open:
        return words("nights.opens", n=night.number - 1)
    parts = [words("nights.won-unaided" if night.won_unaided else "nights.won-assisted")] * night.won
    parts += [words("nights.tries", n=night.tries) if night.tries else words("nights.untried")]
    return " · ".join(parts if night.best is None else [*parts, words("nights.best", n=night.best)])


def ladder_titles(words: Words, programme: Programme) -> dict[str, str]:
    """Returns the title of each deck that has a ladder, by identity."""
    if featured := programme.featured:
        return {featured.identity: featured.title(words.language)}
    return {ROAD: words(f"difficulty.{ROAD}"), DEFAULT_DECK: words("classic.title")}


def rate(words: Words, difficulty: str, deck: str = DEFAULT_DECK) -> str:
    """Returns how often a bot wins with the deck, or nothing if that has not been measured."""
    if not (measured := difficulty_rates(deck).get(difficulty)):
        return ""
    key = "nights.rate-expert" if measured.get("bot") == "expert" else "new.rate"
    return words(key, rate=words.percent(measured["win_rate"], 0))


def twist_of(deck: Deck, night: str) -> Card:
    card = deck.box.under(rules_for(night, None)).twist
    assert card is not None
    return card


def twist(narrator: Narrator, night: str) -> str:
    """Returns the name of a night's twist, and what it does."""
    return told(narrator, twist_of(narrator.deck, night))


def told(narrator: Narrator, card: Card) -> str:
    return f"{narrator.name(card)}. {narrator.rule_of(card)}"


def strength(words: Words, deck: Deck, night: str) -> str:
    """Returns a line such as "3 levels · hordes from 10 to 18"."""
    rules = rules_for(night, None, deck.rules)
    return words("nights.strength", n=rules.levels, first=rules.stand, last=horde_at(rules, rules.levels))
