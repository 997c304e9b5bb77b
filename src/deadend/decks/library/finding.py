"""Finds and loads decks: ours and the user's by name or identity, and any other by its file."""

import os
import re
from collections.abc import Collection
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from deadend.base.errors import BadInput, at, bad, misspelt, quote
from deadend.base.files.disk import explained, home, paths_in, read_bytes
from deadend.decks import identity
from deadend.decks.deck import Deck
from deadend.decks.formats.read import add_lesson, deck_from_bytes, deck_from_text, most_mb
from deadend.decks.lesson import MOST_IN_A_FILE
from deadend.decks.library import storage
from deadend.decks.library.own_lessons import lesson_files, lesson_in, offer_lessons
from deadend.decks.library.taken_names import TAKEN_LATER, give_way
from deadend.decks.pictures.find import Folder

SHIPPED = Path(__file__).parents[1] / "shipped"
DEFAULT_DECK = "classic"


class DeckFile(NamedTuple):
    """A deck, and the bytes of the table that it was read from."""

    deck: Deck
    table: bytes


def own_decks_folder() -> Path:
    return home() / "decks"


def draft_file(name: str) -> Path:
    return home() / "drafts" / f"{name}.json"


def deck_files(strict: bool = False) -> dict[str, Path]:
    """Returns the table of each deck that has a name: ours, then the user's. A user's deck never hides one of ours.

    Unless `strict`, a folder that cannot be read is passed over, so that the other decks can be played.
    """
    files = {DEFAULT_DECK: SHIPPED / f"{DEFAULT_DECK}.csv"}
    for folder in (SHIPPED, own_decks_folder()):
        with suppress(*() if strict else [BadInput]):
            for path in paths_in(folder):
                if path.suffix.lower() == ".csv" and not path.name.startswith("."):
                    if folder != SHIPPED and path.stem.lower() in TAKEN_LATER:
                        with suppress(BadInput):
                            path = give_way(path, draft_file(path.stem).parent)
                    files.setdefault(path.stem, path)
    return files


def list_decks() -> list[str]:
    """Returns the names that `load_deck` knows."""
    return list(deck_files())


def is_shipped(name: str) -> bool:
    return name.lower() in (path.stem for path in SHIPPED.glob("*.csv"))


def load_deck(deck: str | os.PathLike[str] = DEFAULT_DECK) -> Deck:
    """Returns the deck with this name, or in this CSV, xlsx, ods, JSON or zip file.

    Raises `BadInput` with every problem.
    """
    return read_deck_file(deck).deck


def read_deck_file(deck: str | os.PathLike[str]) -> DeckFile:
    """Returns a deck with its table's bytes. It never sees half of a change to one of the user's decks."""
    if not isinstance(deck, str | os.PathLike):
        raise bad("deck.not-a-deck", text=quote(deck))
    named = deck_files()
    with at(os.fspath(deck)):
        path = named.get(deck, Path(deck)) if isinstance(deck, str) else Path(deck)
        if isinstance(deck, str) and not (os.path.exists(path) and deck) and not path.suffix:
            raise misspelt("deck.unknown", deck, deck_files(strict=True))
        with explained("file.unreadable"):
            in_home = os.path.realpath(path.parent) == os.path.realpath(own_decks_folder())
        is_own = in_home and own_decks_folder() / path.name == named.get(path.stem)
        found = storage.read_whole(path, _read) if is_own else _read(path)
    written = found.deck.given_identity
    if is_own:
        found.deck.identity = identity.settle(path.stem, written, found.deck.cards, named)
    elif path.parent == SHIPPED:
        found.deck.identity = written or path.stem
    else:
        _take_lessons(found.deck, path)
    return found


def _take_lessons(deck: Deck, path: Path) -> None:
    """Keeps the lessons that a file brings, where its saved games will find them. A user's deck keeps its own."""
    for beside in [] if deck.lessons else lesson_files(path.parent, path.stem)[:MOST_IN_A_FILE]:  # an unpacked zip
        add_lesson(deck, lesson_in(beside))
    if deck.lessons and deck.identity not in identity.noted().values():
        with suppress(BadInput):  # a file can be played with no home folder
            offer_lessons(deck, deck.lessons)


def _read(path: Path) -> DeckFile:
    # The classic pictures are every deck's to fall back on, so no deck needs to carry them.
    beside = None if path == SHIPPED / f"{DEFAULT_DECK}.csv" else Folder(path.parent)
    table = read_bytes(path, most_mb(path.name))
    if path.parent == SHIPPED:  # ours are UTF-8, which spares every start the import of a decoder
        return DeckFile(deck_from_text(table.decode("utf-8-sig"), path.stem, beside), table)
    return DeckFile(deck_from_bytes(table, path.name, beside), table)


@cache
def default_deck() -> Deck:
    """Returns the classic deck, which is read once."""
    return load_deck()


def as_deck(deck: Deck | str | os.PathLike[str] | None) -> Deck:
    if isinstance(deck, Deck):
        return deck
    name = DEFAULT_DECK if deck is None else deck
    return (_shipped_deck(name) if isinstance(name, str) else None) or load_deck(name)


@lru_cache
def _shipped_deck(name: str) -> Deck | None:
    """Returns our deck of that name, if there is one. It is read once, since a bot's loop names it for every game."""
    return load_deck(name) if name == name.lower() and is_shipped(name) else None


def deck_or_problems(name: str) -> Deck | BadInput:
    try:
        return load_deck(name)
    except BadInput as error:
        return error


def readable_deck(name: str | None) -> Deck | None:
    """Returns the deck, or None if it does not load or there is no name."""
    return deck if name and isinstance(deck := deck_or_problems(name), Deck) else None


def readable_decks(names: Collection[str]) -> dict[str, Deck]:
    """Returns those of the named decks that load."""
    return {name: deck for name in names if (deck := readable_deck(name))}


def identities() -> dict[str, str]:
    """Returns every deck's identity, by name. A deck whose table has problems has the one that it had last."""
    own = own_decks()
    found = identity.noted() | {name: deck.identity for name, deck in readable_decks(own).items()}
    shipped = {name: _shipped(name)[0] for name in list_decks() if name not in own}
    return shipped | {name: found[name] for name in own if name in found}


def name_of(wanted: str) -> str | None:
    """Returns the name of the deck here that has this identity."""
    if wanted in list_decks() and is_shipped(wanted) and _shipped(wanted)[0] == wanted:
        return wanted
    likely = [name for name, its in identity.noted().items() if its == wanted and name in own_decks()]
    if any(deck.identity == wanted for deck in readable_decks(likely).values()):
        return likely[0]
    return next((name for name, its in identities().items() if its == wanted), None)


def find(wanted: str) -> Deck | None:
    """Returns the deck with this identity as it is here now, unless it has gone or has problems."""
    return readable_deck(name_of(wanted))


def latest(deck: Deck) -> Deck:
    """Returns the deck as it is here now, or else as it is given."""
    return find(deck.identity) or deck


def identity_by_name(name: str, version: str | None = None) -> str:
    """Returns the identity of the deck that a game or a result means, if it was stored with only the deck's name."""
    if name == name.lower() and is_shipped(name):
        its_identity, its_version = _shipped(name)
        if name in TAKEN_LATER and version not in (None, its_version):
            deck_files()  # which notes the deck that had this name
            return identity.noted("former").get(name, its_identity)
        # The classic cards never change, so other cards under that name came from a file.
        return its_identity if name != DEFAULT_DECK or version in (None, its_version) else identity.file_identity(name)
    if former := identity.noted("former").get(name):
        return former
    with suppress(BadInput):  # a game in a file of its own needs no home folder
        if name in own_decks() and name not in identity.noted():
            return load_deck(name).identity
    # A site that was built again from "wolves (1).zip" used to call its deck wolves-1.
    stem = re.sub(r"-\d+$", "", name)
    is_the_sites = stem == stem.lower() and is_shipped(stem) and _shipped(stem)[0] != stem
    return _shipped(stem)[0] if is_the_sites else identity.file_identity(name)


@cache
def _shipped(name: str) -> tuple[str, str]:
    """Returns the identity and the version of a deck that comes with the program, without reading any picture."""
    deck = without_pictures(SHIPPED / f"{name}.csv")
    return deck.given_identity or name, deck.version


def without_pictures(table: Path) -> Deck:
    """Returns a deck that comes with the program."""
    return deck_from_text(table.read_bytes().decode("utf-8-sig"), table.stem)


def own_decks() -> list[str]:
    return [name for name, path in deck_files().items() if path.parent != SHIPPED]


def table_of(name: str) -> Path | None:
    """Returns the table of the deck with this name, in any letter case."""
    return {other.lower(): path for other, path in deck_files(strict=True).items()}.get(name.lower())
