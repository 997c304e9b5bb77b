"""What every printed form of a deck is set from: its piles, texts, pictures and inks.

Typst works in an empty folder, where the deck's texts reach it as data, never as markup.
"""

import io
import json
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from deadend.base.errors import at, bad, quote
from deadend.base.files.disk import explained
from deadend.decks.art import choose
from deadend.decks.deck import Deck
from deadend.decks.library.sharing import for_others
from deadend.decks.pictures.raster import has_pillow
from deadend.decks.pictures.store import suffix_of
from deadend.decks.pictures.typesetter import RARE_CHARACTER, fonts, has_typst
from deadend.engine.cards import Card
from deadend.printing.contents import face
from deadend.view.narrator import Narrator
from deadend.view.rulebook import acting_order

MAKER = "Dead End Solo print-and-play"
_INKS = Path(__file__).parent / "inks.json"
_LARGEST_PNG = 400 * 400  # pixels


class Picture(NamedTuple):
    data: bytes
    owner: str  # what an error calls it


class Setting:
    """One deck in one language. Its `piles` hold every copy, in the order of the deck's rows."""

    def __init__(self, deck: Deck, language: str) -> None:
        if not (has_typst() and has_pillow()):
            raise bad("print.no-typst")
        self.deck, box = for_others(deck), deck.box
        self.narrator = Narrator(self.deck, language)
        self.title = self.deck.title(language)
        self.inks: dict[str, str] = json.loads(_INKS.read_bytes())
        piles = {"main": box.main, "location": box.locations, "escape": box.escapes}
        piles |= {"perk": box.perks, "horde": box.hordes}
        row = {card["id"]: number for number, card in enumerate(deck.cards)}
        self.piles = {name: sorted(pile, key=lambda card: row[card.id]) for name, pile in piles.items() if pile}
        self._places = {card: place for place, card in enumerate(acting_order(box), 1)}
        self._has_flavour = any(deck.flavour(card.id, language).strip() for pile in piles.values() for card in pile)

    def face(self, card: Card, dead: bool = False) -> dict[str, Any]:
        return face(self.narrator, card, self._places.get(card, 0), dead) | {"deck-has-flavour": self._has_flavour}

    def picture(self, card: Card, dead: bool = False, ground: str = "") -> Picture:
        data = _flattened(choose.picture_bytes(self.deck, card.id, dead), ground or self.inks["bone"])
        return Picture(data, self.narrator.name(card))

    def back(self, pile: str) -> Picture:
        return Picture(_flattened(choose.back_bytes(self.deck, pile), self.inks["night"]), f"back-{pile}")

    @contextmanager
    def press(self) -> Iterator["Press"]:
        with explained("file.unwritable"), tempfile.TemporaryDirectory() as temporary:
            folder = Path(temporary)
            for template in _INKS.parent.glob("*.typ"):
                shutil.copy(template, folder)
            (folder / _INKS.name).write_text(json.dumps(self.inks), encoding="utf-8")
            yield Press(folder, {"maker": MAKER, "title": self.title, "language": self.narrator.words.language})


class Press(NamedTuple):
    """A folder with the templates, and the data that each of them gets."""

    folder: Path
    usual: Mapping[str, Any]

    def run(
        self, template: str, data: Mapping[str, Any], pictures: Mapping[str, Picture], dpi: int | None = None
    ) -> bytes:
        """Returns a PDF or, given `dpi`, a PNG. If a picture is what stops it, the error names the picture's owner."""
        import typst

        files = {name: name + suffix_of(picture.data) for name, picture in pictures.items()}
        for name, picture in pictures.items():
            (self.folder / files[name]).write_bytes(picture.data)
        text = json.dumps({**self.usual, **data, "pictures": files}, ensure_ascii=False)
        (self.folder / "deck.json").write_text(text, encoding="utf-8")
        is_rare = bool(RARE_CHARACTER.search(text)) or any(b"<text" in it.data for it in pictures.values())
        root, source = str(self.folder), str(self.folder / template)
        try:
            made = typst.compile(source, root=root, font_paths=fonts(is_rare), format="png" if dpi else "pdf", ppi=dpi)
        except RuntimeError:
            for name, picture in pictures.items():
                (self.folder / "trial.typ").write_text(f'#image("{files[name]}", width: 1cm)', encoding="utf-8")
                try:
                    typst.compile(str(self.folder / "trial.typ"), root=root, font_paths=fonts(False))
                except RuntimeError:
                    with at(quote(picture.owner)):
                        raise bad("print.picture") from None
            raise
        assert isinstance(made, bytes)  # only a PNG of several pages comes as a list
        return made


def _flattened(picture: bytes, ground: str) -> bytes:
    """Returns a large PNG as a JPEG on that colour, for which Typst needs a third of the memory."""
    if suffix_of(picture) != ".png":
        return picture
    from PIL import Image

    with Image.open(io.BytesIO(picture)) as image:
        if image.width * image.height <= _LARGEST_PNG:
            return picture
        flat = Image.alpha_composite(Image.new("RGBA", image.size, ground), image.convert("RGBA"))
    flat.convert("RGB").save(jpeg := io.BytesIO(), "JPEG", quality=95, subsampling=0)
    return jpeg.getvalue()
