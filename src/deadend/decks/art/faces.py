"""Decides what is drawn for each card of a deck, and for its backs and posters."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any
from zlib import crc32

from deadend.decks.art.drawing import PATTERNS, SEEDS, STYLES, Drawing
from deadend.decks.art.icons import icon_names
from deadend.decks.art.matching import icons_for
from deadend.decks.columns import in_language
from deadend.decks.deck import Deck
from deadend.decks.look import OUR_COLOURS, emblem_of, icon_in, own_colours
from deadend.decks.vocabulary import name_key
from deadend.engine import cards
from deadend.engine.cards import is_twist
from deadend.words.catalogue import LANGUAGES

HARMFUL = cards.EXTRA_ZOMBIE | cards.BREAK | cards.INFECTION | cards.ABANDONED | cards.SWAP
WITH_EMBLEM = ("back-main", "poster-cover")
_SMALL_WORDS = {"the", "of", "a", "an", "and", "el", "la", "los", "las", "de", "del", "un", "una", "y"}
_LOOKS = 20  # seeds that differ by less than this give figures that differ at a glance
_MOST_TRIED = 12  # icons for one card


class Faces:
    """The drawings of the `bare` cards, which have no other picture. Each gets an icon that no other has, if it can."""

    def __init__(self, deck: Deck, bare: Sequence[Mapping[str, Any]]) -> None:
        self._colours = OUR_COLOURS | own_colours(deck.theme)
        self._emblem, self._titles = emblem_of(deck.theme), [deck.title(code) for code in LANGUAGES]
        self._drawings: dict[str, Drawing] = {}
        self._looks: defaultdict[str, set[int]] = defaultdict(set)
        self._foes: list[tuple[int, str]] = []
        wishes = {row["id"]: list(islice(suited_icons(deck, row), _MOST_TRIED)) for row in bare}
        taken = {chosen_icon(row) for row in bare}
        # A plain "Sword" has the first claim to the sword, before "Cursed Sword".
        for row in sorted(bare, key=lambda row: (name_key(_names(row)[0]).count("-"), row["id"])):
            own = chosen_icon(row) or next((icon for icon in wishes[row["id"]] if icon not in taken), "")
            taken.add(own)
            is_harm = row["type"] == "event" and deck.box.cards[row["id"]].kind & HARMFUL
            icon = own or next(iter(wishes[row["id"]]), "")
            drawing = self._drawing(row, "harm" if is_harm else row["type"], icon, deck.tags(row["id"]))
            self._drawings[row["id"]] = drawing._replace(letters="") if own else drawing
            if icon and row["type"] == "zombie":
                self._foes.append((row["value"], icon))

    def of_card(self, row: Mapping[str, Any], dead: bool) -> Drawing:
        if is_twist(row["id"]):
            icon = next(icons_for([row["id"].removeprefix(cards.TWIST_PREFIX)]), "")
            return self.plain("perk", icon)._replace(letters="" if icon else initials(_names(row)[0]))
        living = self._drawings.get(row["id"]) or self.plain(row["type"])
        if not dead:
            return living
        fallen = self.plain("fallen", chosen_icon(row, "picture_dead") or living.icon)
        return fallen._replace(pattern=living.pattern, seed=living.seed, letters=living.letters)

    def of_deck(self, key: str) -> Drawing:
        """Returns a back or a poster. The main back and the cover show the emblem, or else an icon for the title."""
        if key in ("poster-stand", "poster-finale"):  # the weakest enemy, or the strongest
            foes = [icon for _, icon in sorted(self._foes)]
            return self.plain(key, foes[-(key == "poster-finale")] if foes else "")
        if key not in WITH_EMBLEM:
            return self.plain(key)
        return self.plain(key, self._emblem if self._emblem in icon_names() else next(icons_for(self._titles), ""))

    def plain(self, style: str, icon: str = "") -> Drawing:
        main, second = STYLES[style]
        return Drawing(style, self._colours[main], self._colours[second], icon=icon)

    def _drawing(self, row: Mapping[str, Any], style: str, icon: str, tags: list[str]) -> Drawing:
        """Cards with the same first tag have the same pattern behind them."""
        name = _names(row)[0]
        tries, used = [(_number(name) + step) % SEEDS for step in range(_LOOKS)], self._looks[style]
        seed = next((it for it in tries if it % _LOOKS not in used), tries[0])
        used.add(seed % _LOOKS)
        pattern = 1 + _number(tags[0]) % (len(PATTERNS) - 1) if tags else 0
        return self.plain(style, icon)._replace(pattern=pattern, seed=seed, letters=initials(name))


def chosen_icon(row: Mapping[str, Any], column: str = "picture") -> str:
    """Returns the icon that the cell names, if there is such an icon."""
    return icon if (icon := icon_in(row.get(column))) and icon in icon_names() else ""


def suited_icons(deck: Deck, row: Mapping[str, Any]) -> Iterator[str]:
    """Yields icons for a card, the best first: by its names, then by its tags, then by what an event does."""
    yield from icons_for(_names(row), row["type"])
    yield from icons_for(deck.tags(row["id"]), row["type"])
    if effect := deck.box.cards[row["id"]].effect:
        yield from icons_for([effect])


def initials(name: str) -> str:
    """Returns the first letters of the first and the last word, or a number that ends the name. Others are left out."""
    words = [word for word in name_key(name).split("-") if word]
    words = [word for word in words if word not in _SMALL_WORDS] or words
    letters = words[0][0] + words[-1][0] * (len(words) > 1) if words else ""
    if words and words[-1].isdigit() and len(words[-1]) > 1:
        letters = words[-1][-2:]
    return "".join(letter for letter in letters if letter.isascii() and letter.isalnum()).upper()


def _names(row: Mapping[str, Any]) -> list[str]:
    """Returns its names, with the English one first. A renamed card keeps its id, so that counts only without any."""
    return list(dict.fromkeys(in_language(row, "name", code) or row["id"] for code in sorted(LANGUAGES)))


def _number(text: str) -> int:
    return crc32(name_key(text).encode(errors="replace"))
