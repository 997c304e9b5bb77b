"""A page of findings as one HTML file, which needs no other and runs no script."""

import os
from base64 import b64encode
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryFile

from deadend.base.errors import at, bad
from deadend.base.files.disk import explained, write_atomically
from deadend.decks.art.choose import picture_bytes, picture_name
from deadend.decks.art.credit import credits
from deadend.decks.deck import Deck
from deadend.decks.pictures.raster import has_pillow, raster_format
from deadend.lab.axis import Axis
from deadend.lab.result_tables import Page, points
from deadend.words.catalogue import Words

_THUMBNAIL = (96, 96)
_OPENING = b"<!doctype html>\n<!-- A report from the lab of Dead End Solo. -->\n"


def check_report_file(path: Path) -> None:
    """Refuses now what could not be written after a long run. Only an earlier report is ever replaced."""
    with at(str(path)):
        if os.path.lexists(path):
            with explained("file.unwritable"):
                opening = b"?"
                if path.is_file() or path.is_dir():  # a pipe would keep us waiting
                    with path.open("rb") as file:
                        opening = file.read(len(_OPENING))
            if opening not in (b"", _OPENING):
                raise bad("lab.not-a-report")
        check_folder_of(path)


def check_folder_of(path: Path) -> None:
    with explained("file.unwritable"), TemporaryFile(dir=path.parent):
        pass


def write_report(path: Path, page: Page, words: Words, deck: Deck | None = None) -> None:
    """Writes the tables as one HTML file. With a `deck`, rows about its cards show their pictures."""
    check_report_file(path)
    with at(str(path)):
        write_atomically(path, _OPENING + _html(page, words, deck).encode())


def _html(page: Page, words: Words, deck: Deck | None) -> str:
    from jinja2 import Environment, StrictUndefined

    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string(Path(__file__).with_name("report.html").read_text("utf-8"))
    cards = {row.card for section in page.sections for row in section.rows if row.card}
    return template.render(
        page=page,
        words=words,
        axis_of=lambda section: Axis(row.mark for row in section.rows),
        points=points,
        pictures={card: _picture(deck, card) for card in cards} if deck else {},
        credits=credits(deck, words) if deck and cards else [],
        title_font=_font("fontpkg_anton", "Anton-Regular.ttf"),
        text_font=_font("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Regular.ttf"),
    )


def _picture(deck: Deck, card: str) -> str:
    content = picture_bytes(deck, card)
    if picture_name(deck, card).endswith(".svg"):
        return _data_address("image/svg+xml", content)
    if not has_pillow():
        return _data_address(f"image/{str(raster_format(content)).lower()}", content)
    from PIL import Image

    image, small = Image.open(BytesIO(content)).convert("RGBA"), BytesIO()
    image.thumbnail(_THUMBNAIL)
    image.save(small, "PNG")
    return _data_address("image/png", small.getvalue())


def _font(package: str, name: str) -> str:
    return _data_address("font/ttf", (files(package) / "files" / name).read_bytes())


def _data_address(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"
