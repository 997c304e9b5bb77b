"""Exports a deck to the user's own file: CSV or xlsx with a folder of pictures beside it, or one zip."""

import os
from pathlib import Path

from deadend.base.errors import BadInput, at, bad
from deadend.base.files.disk import explained, read_bytes, write_atomically
from deadend.decks.deck import Deck
from deadend.decks.formats.read import most_mb
from deadend.decks.formats.write import deck_bytes
from deadend.decks.library.own_lessons import with_lessons
from deadend.decks.library.picture_folder import FolderPlan, folder_of, plan_folder
from deadend.decks.library.storage import set_aside


def export_deck(deck: Deck, path: str | os.PathLike[str], language: str = "en", replace: bool = False) -> set[str]:
    """Writes the deck in the format of the path's suffix, and returns the names of the files in its picture folder.

    Unless `replace`, it refuses to overwrite anything but this very deck. With it, a picture in the way is set aside.
    """
    path = Path(path)
    form, folder = path.suffix.lower().removeprefix("."), folder_of(path)
    plan = plan_folder(deck, path) if form in ("csv", "xlsx") else FolderPlan(with_lessons(deck), {}, {}, set())
    with at(str(path)):
        data = deck_bytes(plan.deck, form, language)
        if not replace and not _is_free_for(path, data):
            raise bad("file.taken")
        with explained("file.unwritable"):
            path.parent.stat()
    # A picture that waits in the folder for a card that has none is in nobody's way.
    for name in (name for name, key in plan.remove.items() if key in deck.theme.get("pictures", {})):
        with at(str(folder / name)):
            if not replace:
                raise bad("file.taken")
        set_aside(path.stem, folder / name)
    with at(str(folder)), explained("file.unwritable"):
        for name, picture in plan.add.items():
            folder.mkdir(exist_ok=True)
            write_atomically(folder / name, picture)
    with at(str(path)):
        write_atomically(path, data)
    return plan.needed


def _is_free_for(path: Path, data: bytes) -> bool:
    if not os.path.exists(path):
        return True
    try:
        return os.path.isfile(path) and read_bytes(path, most_mb(path.name)) in (b"", data)
    except BadInput:
        return False
