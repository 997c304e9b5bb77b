"""All that a deck's win rate depends on, in a form that can be compared and sent to another process."""

from typing import Any, NamedTuple, Self

from deadend.decks.checks import deck_from_json
from deadend.decks.columns import COLUMNS, TAGS
from deadend.decks.deck import Deck
from deadend.decks.draft import Cells
from deadend.engine.house_rules import Rules
from deadend.rulesets.difficulty import DECKS_OWN, TWO_GAMES, rules_for
from deadend.rulesets.house_rules import as_settings, changed_fields, parse_rules
from deadend.workshop.editing.ability_cells import abilities_in, cell_from, effect_of

RATED_GAMES = (DECKS_OWN, *TWO_GAMES)


def _numbers_of(card: Cells) -> tuple[Any, ...]:
    """Returns its five cells and then its tags. A note is left out, unless it is all that an event has."""
    ability = cell_from(effect_of(card), abilities_in(card), "") or card["ability"] * (card["type"] == "event")
    return (*(ability if column == "ability" else card[column] for column in COLUMNS), *card.get(TAGS, ()))


class Numbers(NamedTuple):
    cards: tuple[tuple[Any, ...], ...]
    settings: tuple[str, ...]  # of the rules

    @classmethod
    def of(cls, deck: Deck) -> Self:
        cards = sorted(map(_numbers_of, deck.played_cards()))
        return cls(tuple(cards), tuple(as_settings(deck.rules)))

    @property
    def rules(self) -> Rules:
        return parse_rules(self.settings)

    def in_game(self, game: str) -> Self:
        """Returns them with the rules of one of `RATED_GAMES`."""
        return self if game == DECKS_OWN else self._replace(settings=tuple(as_settings(rules_for(game, None))))

    def deck(self) -> Deck:
        cards = [dict(zip(COLUMNS, card, strict=False)) | {TAGS: list(card[len(COLUMNS) :])} for card in self.cards]
        return deck_from_json("", cards, {"rules": changed_fields(self.rules)})
