"""The learned boxes that are put aside while another is in use. They share its file, so a swap is one write."""

import time
from contextlib import suppress
from typing import Any, NamedTuple

from deadend.base.errors import BadInput, at, bad
from deadend.base.files.json_file import Content
from deadend.decks.identity import short_hash
from deadend.play.my_box.merging import merged
from deadend.play.referee import any_deck, learned_box
from deadend.play.referee.learned_box import FILE, LearnedBox
from deadend.play.settings import change_settings

_KEY = "others"


class PutAside(NamedTuple):
    key: str
    kept: int  # when, in seconds since 1970
    box: LearnedBox


def is_empty(box: LearnedBox) -> bool:
    return not learned_box.as_json(box)["cards"]


def key_of(box: LearnedBox) -> str:
    """Returns a hash that two boxes share if they hold the same."""
    return short_hash(learned_box.as_json(box))


def put_aside() -> list[PutAside]:
    """Returns the boxes that can be read, each once: a backup may have brought one that was here."""
    found = {}
    for entry in _entries(FILE.read()):
        match entry:
            case {"key": str(key), "kept": int(kept), "box": content} if 0 <= kept < 2**33:
                with suppress(BadInput):
                    found[key] = PutAside(key, kept, learned_box.from_json(content))
    found.pop(key_of(learned_box.load()), None)
    return sorted(found.values(), key=lambda it: -it.kept)


def use(box: LearnedBox) -> None:
    """Makes this the box that the referee knows, and puts the present one aside."""
    with FILE.editing():
        keep(learned_box.load())
        forget(key_of(learned_box.store(box)))
    with suppress(BadInput):  # the box is safe, even if the settings cannot say that the referee starts with it
        change_settings(box=any_deck.ANY)


def keep(box: LearnedBox) -> None:
    """Puts a box aside, unless it is empty or has been put aside already."""
    with FILE.editing() as content:
        if not is_empty(box) and key_of(box) not in [it.key for it in put_aside()]:
            entry = {"key": key_of(box), "kept": int(time.time()), "box": learned_box.as_json(box)}
            content[_KEY] = [entry, *_entries(content)]


def take_in(content: Content) -> tuple[Content, str]:
    """Merges the box of a backup's file into this one, or puts it aside if they disagree.

    Returns the rest of that file, and `merged`, `aside` or, if nothing has changed, nothing. A box that was said to be
    complete is put aside before it changes, since the backup may hold a mistake that has been mended here.
    """
    theirs, outcome = learned_box.from_json(content), ""
    with FILE.editing():
        ours, known = learned_box.load(), [it.key for it in put_aside()]
        if not (both := merged(ours, theirs)):
            keep(theirs)
            return {_KEY: _entries(content)}, "" if key_of(theirs) in known else "aside"
        if key_of(both) != key_of(ours):
            if ours.run_out and both.deck.cards != ours.deck.cards:
                keep(ours)
            learned_box.store(both)
            outcome = "merged"
    return {key: it for key, it in content.items() if key not in learned_box.as_json(theirs)}, outcome


def bring_back(key: str) -> None:
    if not (found := next((it for it in put_aside() if it.key == key), None)):
        raise bad("my-box.changed")
    use(found.box)


def start_afresh() -> None:
    use(LearnedBox(any_deck.open_deck(any_deck.rulebook_rows().values()), []))


def forget(key: str) -> None:
    with FILE.editing() as content:
        content[_KEY] = [it for it in _entries(content) if not isinstance(it, dict) or it.get("key") != key]


def _entries(content: Content) -> list[Any]:
    if isinstance(entries := content.get(_KEY, []), list):
        return entries
    with at(str(FILE.path)):
        raise bad("file.not-ours")
