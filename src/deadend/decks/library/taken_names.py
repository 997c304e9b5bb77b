"""Renames a deck of the user's whose name one of ours took in a later release, since ours would hide it."""

import os
import shutil
from pathlib import Path

from deadend.base.errors import at
from deadend.base.files.disk import explained, paths_in
from deadend.decks import identity
from deadend.decks.library import storage
from deadend.decks.library.picture_folder import folder_of
from deadend.words.text import numbered

TAKEN_LATER = ("road",)


def give_way(table: Path, drafts: Path) -> Path:
    """Gives the table a numbered name, and returns its new path. It keeps its identity, pictures and draft."""
    with storage.decks_locked(), at(str(table)), explained("file.unwritable"):
        storage.finish(table)
        table.lstat()  # another process may have come first
        taken = {path.stem.lower() for path in paths_in(table.parent)}
        new = table.with_stem(next(name for name in numbered(table.stem) if name.lower() not in taken))
        if not (its := identity.noted().get(table.stem)):
            identity.note(table.stem, its := identity.new_identity(), is_former=True)
        if (pictures := folder_of(table)).is_dir():  # a copy, since cells may name files in the old folder
            shutil.copytree(pictures, new.with_suffix(""), symlinks=True)
        identity.note(new.stem, its)
        table.rename(new)
        if os.path.lexists(draft := drafts / f"{table.stem}.json"):
            storage.set_aside(new.stem, draft.with_stem(new.stem))
            draft.rename(draft.with_stem(new.stem))
    return new
