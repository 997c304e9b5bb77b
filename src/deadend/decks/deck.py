"""A deck that has passed its checks."""

from collections.abc import Container, Mapping
from typing import Any

from deadend.base.errors import Problem, at, bad
from deadend.decks.abilities.rows import tags_of
from deadend.decks.columns import COLUMNS, FLAVOUR_COLUMNS, NAME_COLUMNS, TAGS, in_language
from deadend.decks.identity import IDENTITY, file_identity, version_of, without_download_number
from deadend.decks.lesson import Lesson
from deadend.decks.look import icon_cells
from deadend.decks.markup import Styled, read_markup
from deadend.decks.rules import rules_in
from deadend.decks.tags import played_cards
from deadend.decks.twists import twist_row
from deadend.engine.box import Box
from deadend.engine.cards import is_twist
from deadend.engine.house_rules import Rules
from deadend.rulesets.house_rules import changed_fields
from deadend.words.catalogue import LANGUAGES, Phrase, Words, catalogue
from deadend.words.own_words import own_texts
from deadend.words.text import capitalised, plain

# All that may go to other people. A column or a part of the theme that is not listed stays with the designer.
SHOWN_COLUMNS = (*COLUMNS, *NAME_COLUMNS, *FLAVOUR_COLUMNS, "confirmed")  # the referee shows a ? without that one
_SHOWN_THEME = ("title", "about", "words", "rules", "pictures")


def shown_card(card: Mapping[str, Any], columns: Container[str] = SHOWN_COLUMNS) -> dict[str, Any]:
    """Returns the cells that the card itself shows. Its tags are among them only with its deck's `shown_columns`."""
    icons = icon_cells(card)
    return {column: cell for column, cell in card.items() if column in columns or column in icons}


def shown_theme(theme: Mapping[str, Any]) -> dict[str, Any]:
    return {part: content for part, content in theme.items() if part in _SHOWN_THEME}


def is_plain(card: Mapping[str, Any]) -> bool:
    """Returns whether a card of an open box is only its type and its number, as one with no name is."""
    return not in_language(card, "name", LANGUAGES[0])


def number_name(card_type: str, value: int, language: str) -> str:
    return f"{capitalised(catalogue(language)[f'type.{card_type}'])} {value}"


class Deck:
    """A `name`, and `cards` in the format of docs/formats.md. Get one from `load_deck`, and do not change it."""

    def __init__(
        self, name: str, cards: list[dict[str, Any]], box: Box, theme: dict[str, Any] | None = None, identity: str = ""
    ) -> None:
        self.name = name
        self.given_identity: str = identity or (theme or {}).get(IDENTITY, "")  # by its table's row, or by the library
        self.cards = cards
        self.box = box
        # Its title, words, rules and pictures' names, which a record carries along.
        self.theme = {part: content for part, content in (theme or {}).items() if part != IDENTITY}
        # What only its file knows: the header, where each card is written, and anything odd met in reading it.
        self.columns: list[str] = []
        self.titles: dict[str, str] = {}
        self.places: list[Phrase] = []
        self.remarks: list[Problem] = []
        self.lessons: list[Lesson] = []  # those that came with the file. The library knows which one is in use
        self.has_tags = any(card.tags for card in box.cards.values())  # and if not, such a column is private
        self.shown_columns = (*SHOWN_COLUMNS, TAGS) if self.has_tags else SHOWN_COLUMNS
        self._rows = {card["id"]: card for card in cards}

    def __repr__(self) -> str:
        return f"<Deck {self.name}: {self.size} cards>"

    @property
    def identity(self) -> str:
        """What tells it from every other deck, whatever it is called and however it is edited."""
        return self.given_identity or file_identity(self.name)

    @identity.setter
    def identity(self, identity: str) -> None:
        self.given_identity = identity

    @property
    def version(self) -> str:
        """A hash of how its cards play."""
        return version_of(self.cards)

    @property
    def plain_name(self) -> str:
        """Its name without the number that a browser gives a second download."""
        return without_download_number(self.name) or self.name

    @property
    def size(self) -> int:
        return sum(card["count"] for card in self.cards)

    @property
    def rules(self) -> Rules:
        """The rules that it is played by unless the player chooses others: its own, or else the rulebook's."""
        return rules_in(self.theme)

    @property
    def has_rules(self) -> bool:
        """Whether its rules differ from the rulebook's."""
        return bool(changed_fields(self.rules))

    def title(self, language: str) -> str:
        return self._heading("title", language) or plain(self.plain_name)

    def about(self, language: str) -> str:
        """Returns a line that presents the deck, or nothing."""
        return self._heading("about", language)

    def _heading(self, key: str, language: str) -> str:
        texts = self.theme.get(key) or {}
        own = next((texts[code] for code in (language, *LANGUAGES) if texts.get(code, "").strip()), "")
        # The classic deck's file is a plain table of cards, so that a copy of it does not pass for it.
        return plain(own) or (catalogue(language)[f"classic.{key}"] if self.identity == "classic" else "")

    def words(self, language: str) -> Words:
        """Returns the language's texts with this deck's own terms and sentences, and its events' names."""
        own = tuple((key, texts[language]) for key, texts in self.theme.get("words", {}).items() if language in texts)
        events = tuple(
            (effect, in_language(row, "name", language))
            for row in self.cards
            if (effect := self.box.cards[row["id"]].effect)
        )
        return Words(language, own_texts(language, own, events))

    def row(self, card_id: str) -> Mapping[str, Any]:
        return twist_row(card_id) if is_twist(card_id) else self._rows[card_id]

    def card_name(self, card_id: str, language: str) -> str:
        """Returns the card's name in that language, or else in any, or else its id. An open box says "Zombie 3"."""
        row = self.row(card_id)
        name = plain(in_language(row, "name", language))
        if name or not self.box.is_open:
            return name or card_id
        alike = [it for it in self.cards if (it["type"], it["value"]) == (row["type"], row["value"]) and is_plain(it)]
        nth = [it["id"] for it in alike].index(card_id) + 1
        return number_name(row["type"], row["value"], language) + f" ({nth})" * (nth > 1)

    def flavour(self, card_id: str, language: str) -> Styled:
        return read_markup(in_language(self.row(card_id), "flavour", language))

    def tags(self, card_id: str) -> list[str]:
        """Returns the tags that the card shows, as the designer wrote them."""
        return list(map(plain, tags_of(self.row(card_id)).values())) if self.has_tags else []

    def shown_cards(self) -> list[dict[str, Any]]:
        """Returns the cards as they may go to other people."""
        return [shown_card(card, self.shown_columns) for card in self.cards]

    def played_cards(self) -> list[dict[str, Any]]:
        """Returns the cards with only the cells that decide how they play."""
        return played_cards(self.cards)

    def as_json(self) -> dict[str, Any]:
        """Returns the keys that hold the deck in a record, which may go to anyone."""
        theme = {"theme": shown} if (shown := shown_theme(self.theme)) else {}
        identity = {"deck_identity": self.identity} if self.identity != self.name else {}
        return {"deck_name": self.name, **identity, **theme, "deck": self.shown_cards()}

    def check_playable(self, rules: Rules) -> None:
        found, needed = len(self.box.locations), rules.locations_needed
        if found < needed and not self.box.is_open:
            with at(self.name):
                if rules.scout > 1:
                    visits = rules.locations_per_level
                    raise bad("deck.few-to-scout", found=found, n=needed, visits=visits, scout=rules.scout)
                raise bad("deck.few-locations", found=found, n=needed)
