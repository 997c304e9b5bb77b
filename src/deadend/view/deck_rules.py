"""Words a deck's own rules."""

from deadend.decks.deck import Deck
from deadend.decks.rules import DIFFICULTY, rules_in
from deadend.engine.house_rules import FIELDS, Rules
from deadend.rulesets.difficulty import BY_THE_BOOK, CUSTOM, NIGHTS, difficulty_of
from deadend.words.catalogue import Words


def rules_line(deck: Deck, words: Words) -> str:
    """Returns a line such as "Survival · Levels: 3", or nothing for a deck that is played by the book."""
    if not deck.has_rules:
        return ""
    name, chosen = difficulty_of(deck.rules), deck.theme["rules"].get(DIFFICULTY) or BY_THE_BOOK
    if name == CUSTOM or name in NIGHTS:  # rules that merely equal a night's are not that night
        name = chosen
    named = [] if name == BY_THE_BOOK else [words(f"difficulty.{name}")]
    return " · ".join(named + changed_rules(words, deck.rules, rules_in({"rules": {DIFFICULTY: name}})))


def changed_rules(words: Words, rules: Rules, before: Rules) -> list[str]:
    """Returns each rule that differs from those `before`, such as "Heroes at the start: 3"."""
    lines = []
    for field in FIELDS:
        if (value := rules.values[field]) != before.values[field]:
            if isinstance(value, list):
                value = [words(f"pick.{pick}") for pick in value]
            elif isinstance(value, bool):
                value = words("game.yes" if value else "game.no")
            lines.append(words("game.house-rule", rule=words(f"house.{field}"), value=value))
    return lines
