"""Writes a deck's images into a folder. Until all are drawn, the folder keeps what it had."""

import hashlib
import os
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from deadend.base.errors import at, bad, misspelt, quote
from deadend.base.files.disk import explained, home, locked, replace_file, write_atomically
from deadend.base.files.own_folder import OwnFolder
from deadend.decks.deck import Deck
from deadend.decks.identity import short_hash
from deadend.decks.library import usable_name
from deadend.printing.images import CARDS, DEAD_ENDING, PRINT_SHOP, PURPOSES, TABLETOP
from deadend.printing.setting import Setting
from deadend.words.catalogue import LANGUAGES, Words

_UNFINISHED = ".deadend-unfinished"
_MOST_ADDRESS = 500  # letters; every card repeats it


def exports_folder() -> Path:
    return home() / "exports"


def folder_for(path: Path, purpose: str) -> OwnFolder:
    """Returns the folder of an export. Its list is no `.json`, which Tabletop Simulator would take for an object."""
    return OwnFolder(path, f".deadend-{purpose}", "images")


def check_order(purpose: str, language: str, address: str) -> None:
    for given, known in ((purpose, PURPOSES), (language, LANGUAGES)):
        if given not in known:
            raise misspelt("usage.choice", given, known)
    if address and purpose != TABLETOP:
        raise bad("images.needless-address")
    if address and not (re.fullmatch(r"https?://[^\s/?#][^\s?#]*", address) and address.isprintable()):
        raise bad("images.bad-address", text=quote(address))
    if len(address) > _MOST_ADDRESS:
        raise bad("images.long-address", n=_MOST_ADDRESS)


def advice(words: Words, deck: Deck, purpose: str, address: str) -> list[str]:
    """Returns the paragraphs that say what an export holds, and what to do with it."""
    where = ["hosted" if address else "local", "saved", "states", "untried"]
    keys = {CARDS: ["names"], PRINT_SHOP: ["size", "list", "pdf"], TABLETOP: where}[purpose]
    facts = {"address": address, "name": usable_name(deck.name), "ending": DEAD_ENDING}
    return [words(f"images-advice.{key}", **facts) for key in keys]


def export_images(
    deck: Deck, path: Path, purpose: str, language: str, address: str, progress: Callable[[int, int], object]
) -> None:
    """Writes the images for one of `PURPOSES`. `address` is where the files for Tabletop Simulator will be hosted.

    `progress` hears how many sides are drawn, and of how many.
    """
    check_order(purpose, language, address)
    setting = Setting(deck, language)
    # These need Pillow, which the setting has now found.
    from deadend.printing.images.print_shop import write_for_print_shop
    from deadend.printing.images.sides import Drawing
    from deadend.printing.images.tabletop import write_for_tabletop

    with _staged(folder_for(path, purpose)) as stage, setting.press() as press:
        drawing = Drawing(setting, press, stage, progress)
        if purpose == CARDS:
            for side in drawing.sides:
                drawing.save_png(drawing.draw(side), side.file)
        elif purpose == PRINT_SHOP:
            write_for_print_shop(drawing)
        else:  # the game writes a local file's address with the system's own path, unescaped
            write_for_tabletop(drawing, f"{address.rstrip('/')}/" if address else f"file:///{path.resolve()}{os.sep}")
        words = setting.narrator.words
        lines = [setting.title, *advice(words, deck, purpose, address), words("images-advice.again")]
        text = "\n\n".join([*lines, words("terminal.unofficial"), *drawing.credits])
        (stage / "README.txt").write_text(text + "\n", encoding="utf-8")


def _digest(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _digests_file(folder: OwnFolder) -> Path:
    return folder.path / f"{folder.list_name}.sha256"


def _unchanged_digests(folder: OwnFolder) -> list[str]:
    """Returns those of the earlier export's files. Refuses one that the user has retouched, which would be lost."""
    files = [folder.path / name for name in folder.files() if (folder.path / name).is_file()]
    with at(str(folder.path)), explained("file.unwritable"):
        written = _digests_file(folder).read_bytes().split() if _digests_file(folder).exists() else []
        digests = [_digest(file) for file in files]
    for file, digest in zip(files, digests, strict=True):
        if digest.encode() not in written:
            with at(str(file)):
                raise bad("images.retouched")
    return digests


@contextmanager
def _staged(folder: OwnFolder) -> Iterator[Path]:
    """Yields a hidden folder, whose files take the place of the earlier export's if nothing goes wrong."""
    path, stage = folder.path, folder.path / _UNFINISHED
    _unchanged_digests(folder)  # a refusal comes before the wait
    with locked(exports_folder() / f".{short_hash(os.path.realpath(path))}.lock", "images.busy"):
        is_new = not os.path.lexists(path)
        try:
            with at(str(path)), explained("file.unwritable"):
                shutil.rmtree(stage, ignore_errors=True)  # a killed export's
                stage.mkdir(parents=True)
            yield stage
            names = [file.relative_to(stage).as_posix() for file in sorted(stage.rglob("*")) if file.is_file()]
            for name in sorted(set(names) - set(folder.files())):
                if os.path.lexists(path / name):
                    with at(str(path / name)):
                        raise bad("images.taken")
            earlier, new = _unchanged_digests(folder), [_digest(stage / name) for name in names]
            with folder.writing(names):
                write_atomically(_digests_file(folder), "\n".join([*earlier, *new]).encode())
                for name in names:
                    replace_file(stage / name, path / name)
        finally:
            shutil.rmtree(stage, ignore_errors=True)
            if is_new:
                with suppress(OSError):  # it stays if it holds anything
                    path.rmdir()
