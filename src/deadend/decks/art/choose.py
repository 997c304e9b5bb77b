"""Chooses the picture that a card, a back or a poster shows."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from deadend.decks.art.drawing import draw, drawing_called
from deadend.decks.art.faces import Faces, chosen_icon
from deadend.decks.columns import in_language
from deadend.decks.deck import Deck, is_plain
from deadend.decks.library import DEFAULT_DECK, SHIPPED, is_shipped, load_deck
from deadend.decks.look import has_look
from deadend.decks.pictures.store import stored_bytes, stored_file
from deadend.engine.cards import is_twist
from deadend.words.catalogue import LANGUAGES
from deadend.words.text import fold

_OWN = "own/"
_with_our_art: WeakKeyDictionary[Deck, bool] = WeakKeyDictionary()
_drawn: WeakKeyDictionary[Deck, Faces] = WeakKeyDictionary()


@cache
def _stock() -> frozenset[str]:
    return frozenset(f"{name}/{path.name}" for name in (DEFAULT_DECK, "types") for path in (SHIPPED / name).iterdir())


def marks_of(card: Mapping[str, Any]) -> list[tuple[str, str]]:
    """Returns the card's type with each of its names, by which it is known when its id changes."""
    return [(card["type"], name) for code in LANGUAGES if (name := fold(in_language(card, "name", code)))]


@cache
def _classic_ids() -> tuple[dict[str, str], dict[tuple[str, str], str]]:
    """Returns the classic cards' types by id, and their ids by mark."""
    cards = load_deck(DEFAULT_DECK).cards
    return {card["id"]: card["type"] for card in cards}, {it: card["id"] for card in cards for it in marks_of(card)}


def _classic_id(card: Mapping[str, Any]) -> str | None:
    """Returns the id of the classic card of this type that has this card's id, or else one of its names."""
    types, by_mark = _classic_ids()
    if types.get(card["id"]) == card["type"]:
        return str(card["id"])
    return next((by_mark[mark] for mark in marks_of(card) if mark in by_mark), None)


def takes_our_art(deck: Deck) -> bool:
    """Returns whether the deck may borrow our pictures, which are full of zombies: it is ours, or has them too."""
    if deck not in _with_our_art:
        _with_our_art[deck] = deck.box.is_open or is_shipped(deck.identity) or _has_zombies(deck)
    return _with_our_art[deck]


def _has_zombies(deck: Deck) -> bool:
    """A deck that has its own word for them must still have mostly our zombies, by name, or others called so."""
    foes = [card for card in deck.cards if card["type"] in ("zombie", "extra-zombie")]
    marks = (marks_of(card) or [("", card["id"])] for card in foes)
    named = sum(any(mark in _classic_ids()[1] or "zombi" in mark[1] for mark in each) for each in marks)
    if "zombie" in deck.theme.get("words", {}):
        return 2 * named > len(foes)
    return 4 * named > len(foes) or 4 * sum(map(bool, map(_classic_id, deck.cards))) > len(deck.cards)


def faces_of(deck: Deck) -> Faces:
    if deck not in _drawn:
        bare = [card for card in deck.cards if not any(map(picture_file, _files(deck, card["id"], False)))]
        _drawn[deck] = Faces(deck, bare)
    return _drawn[deck]


def _own(deck: Deck, key: str) -> Iterator[str]:
    if name := deck.theme.get("pictures", {}).get(key):
        yield _OWN + name


def _files(deck: Deck, card_id: str, dead: bool) -> Iterator[str]:
    """Yields the names of the files that the card may show, the best first. An icon in its cell comes before any."""
    row, ending = deck.row(card_id), ".dead" * dead
    if dead and chosen_icon(row, "picture_dead"):
        return
    yield from _own(deck, card_id + ending) if dead else ()
    if chosen_icon(row):
        return
    yield from _own(deck, card_id)
    if takes_our_art(deck) and not has_picture(deck, card_id):
        if is_twist(card_id):
            yield f"types/{card_id}.svg"
        elif classic := _classic_id(row):
            yield f"{DEFAULT_DECK}/{classic}{ending}.svg"
        elif deck.box.is_open and is_plain(row):  # it is known only as "Zombie 3"
            yield f"types/{row['type']}{ending}.svg"


def _choices(deck: Deck, card_id: str, dead: bool) -> Iterator[str]:
    dead = dead and deck.row(card_id)["type"] == "character"
    yield from _files(deck, card_id, dead)
    yield faces_of(deck).of_card(deck.row(card_id), dead).name


def _back_choices(deck: Deck, pile: str) -> Iterator[str]:
    yield from _own(deck, key := f"back-{pile}")
    yield drawn_name(deck, key) or f"types/{key}.svg"


def drawn_name(deck: Deck, key: str) -> str | None:
    """Returns a name for a back or a poster that is drawn for the deck, unless ours suit it as they are."""
    return None if takes_our_art(deck) and not has_look(deck.theme) else faces_of(deck).of_deck(key).name


def _is_there(name: str) -> bool:
    return bool(picture_file(name) or drawing_called(name))


def picture_name(deck: Deck, card_id: str, dead: bool = False) -> str:
    """Returns the name of the deck's own picture, the classic card's, or else one that is drawn for the card."""
    return next(filter(_is_there, _choices(deck, card_id, dead)))


def back_name(deck: Deck, pile: str) -> str:
    """Returns a name for the back of the `main`, `location`, `escape`, `perk` or `horde` cards."""
    return next(filter(_is_there, _back_choices(deck, pile)))


def poster_name(deck: Deck, which: str) -> str | None:
    """Returns a name for the deck's own wide picture, such as its `cover`, if it has one."""
    return next(filter(picture_file, _own(deck, f"poster-{which}")), None)


def shows_our_zombies(deck: Deck) -> bool:
    """Returns whether any of the deck's zombies has the classic card's picture."""
    return any(borrows_picture(deck, card["id"]) for card in deck.cards if card["type"] == "zombie")


def borrows_picture(deck: Deck, card_id: str) -> bool:
    """Returns whether the card shows the classic card's picture."""
    return next(filter(picture_file, _files(deck, card_id, False)), "").startswith(f"{DEFAULT_DECK}/")


def has_picture(deck: Deck, card_id: str) -> bool:
    """Returns whether the deck has its own picture for the card."""
    return card_id in deck.theme.get("pictures", {})


def picture_file(name: str) -> Path | None:
    """Returns the file to show for a name, which may come from an address. A drawn picture has none."""
    if name.startswith(_OWN):
        return stored_file(name.removeprefix(_OWN))
    return SHIPPED / name if name in _stock() else None


def picture_bytes(deck: Deck, card_id: str, dead: bool = False) -> bytes:
    """Returns the card's picture, without metadata, to put in a file that may be shared."""
    return next(filter(None, map(picture_content, _choices(deck, card_id, dead))))


def classic_bytes(name: str) -> bytes | None:
    """Returns the picture for a name of `picture_name`, if it is a classic card's."""
    return picture_content(name) if name.startswith(f"{DEFAULT_DECK}/") else None


def back_bytes(deck: Deck, pile: str) -> bytes:
    return next(filter(None, map(picture_content, _back_choices(deck, pile))))


def picture_content(name: str) -> bytes | None:
    if drawing := drawing_called(name):
        return draw(drawing)
    return stored_bytes(name.removeprefix(_OWN)) if name.startswith(_OWN) else (SHIPPED / name).read_bytes()
