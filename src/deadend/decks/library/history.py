"""The ways back that outlast the program: a deck's earlier versions, its drafts that were set aside, deleted decks."""

from typing import NamedTuple

from deadend.base.errors import bad, quote
from deadend.decks import library
from deadend.decks.deck import Deck
from deadend.decks.draft import Draft
from deadend.decks.library import earlier
from deadend.decks.library.draft_files import drafts_set_aside, read_deck, set_draft_aside, write_draft
from deadend.decks.library.storage import decks_locked


class Kept(NamedTuple):
    key: str
    when: int  # in seconds since 1970
    deck: Deck  # of a draft, only a sketch
    draft: Draft | None = None


def versions_of(name: str) -> list[Kept]:
    """Returns what the user's deck with this name can go back to, the latest first."""
    identity = library.identities().get(name, "")
    found = [Kept(*version) for version in earlier.versions(identity)]
    found += [Kept(key, when, it.sketch(name), it) for key, when, it in drafts_set_aside(name, identity)]
    return sorted(found, key=lambda kept: -kept.when)


def deleted_decks() -> list[Kept]:
    """Returns the last version of each deck that has gone, the latest first."""
    present, last = set(library.identities().values()), dict[str, Kept]()
    for version in earlier.versions():
        last.setdefault(version.deck.identity, Kept(*version))
    return [kept for identity, kept in last.items() if identity not in present]


def find(key: str) -> Kept:
    if version := next((version for version in earlier.versions() if version.key == key), None):
        return Kept(*version)
    drafts = (kept for name in library.own_decks() for kept in versions_of(name) if kept.key == key)
    if not (kept := next(drafts, None)):
        raise bad("decks.no-version", text=quote(key))
    return kept


def name_of(kept: Kept) -> str | None:
    """Returns the name of the deck that it would replace, if that is still here."""
    return kept.deck.name if kept.draft else library.name_of(kept.deck.identity)


def replace_deck(name: str, deck: Deck) -> Deck:
    """Saves a new version of the deck. The present one is kept, and so is any draft, which would hide the new one."""
    with decks_locked():
        saved = library.save_deck(deck, name, replace=True)
        set_draft_aside(saved.name)
    return saved


def bring_back(kept: Kept) -> str:
    """Restores it, and returns its deck's name. What it replaces is kept in turn."""
    with decks_locked():
        if kept.draft:
            name = kept.deck.name
            earlier.keep(library.load_deck(name))
            set_draft_aside(name)
            write_draft(read_deck(name), kept.draft)
        else:
            name = library.bring_back(earlier.Version(kept.key, kept.when, kept.deck)).name
            set_draft_aside(name)
    return name
