"""Makes a deck's PDF. Typst sets it in an empty folder, where the deck's texts reach it as data, never as markup."""

import io
import json
import os
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from deadend.base.errors import at, bad, misspelt, quote
from deadend.base.files.disk import explained, read_bytes
from deadend.decks.art import choose
from deadend.decks.deck import Deck
from deadend.decks.library.sharing import for_others
from deadend.decks.lint.unshowable import MOST_PRINTED_CARDS
from deadend.decks.pictures.raster import has_pillow
from deadend.decks.pictures.store import suffix_of
from deadend.decks.pictures.typesetter import RARE_CHARACTER, fonts, has_typst
from deadend.printing.contents import face
from deadend.printing.rules_pages import rules_pages
from deadend.view.narrator import Narrator
from deadend.view.rulebook import acting_order

PAPERS = {"a4": "a4", "letter": "us-letter"}
MAKER = "Dead End Solo print-and-play"
_LARGEST_MB = 200
_INKS = Path(__file__).parent / "inks.json"
_LARGEST_PNG = 400 * 400  # pixels


def deck_pdf(deck: Deck, language: str, paper: str = "a4", ink_saving: bool = False, backs: bool = False) -> bytes:
    """Returns a PDF with nine cards to a page, each page followed by its backs if asked, and then the rules."""
    if not (has_typst() and has_pillow()):
        raise bad("print.no-typst")
    if paper not in PAPERS:
        raise misspelt("usage.choice", paper, PAPERS)
    piles = {"main": deck.box.main, "location": deck.box.locations, "escape": deck.box.escapes}
    piles |= {name: pile for name, pile in (("perk", deck.box.perks), ("horde", deck.box.hordes)) if pile}
    if (size := sum(map(len, piles.values()))) > MOST_PRINTED_CARDS:
        raise bad("print.too-many", found=size, n=MOST_PRINTED_CARDS)
    deck = for_others(deck)
    narrator = Narrator(deck, language)
    places = {card: place for place, card in enumerate(acting_order(deck.box), 1)}
    row = {card["id"]: number for number, card in enumerate(deck.cards)}
    copies = [(card, pile) for pile in piles for card in sorted(piles[pile], key=lambda card: row[card.id])]
    inks = json.loads(_INKS.read_bytes())
    ground = "white" if ink_saving else inks["bone"]
    kinds = dict.fromkeys(card for card, _ in copies)
    pictures = {f"face-{card.id}": _flattened(choose.picture_bytes(deck, card.id), ground) for card in kinds}
    if backs and not ink_saving:
        pictures |= {f"back-{pile}": _flattened(choose.back_bytes(deck, pile), inks["night"]) for pile in piles}
    files = {name: name + suffix_of(picture) for name, picture in pictures.items()}
    names = {f"face-{card.id}": narrator.name(card) for card in kinds}
    data = {
        "maker": MAKER,
        "title": deck.title(language),
        "language": language,
        "paper": PAPERS[paper],
        "ink-saving": ink_saving,
        "with-backs": backs,
        "copies": [{"id": card.id, "pile": pile} for card, pile in copies],
        "faces": {card.id: face(narrator, card, places.get(card, 0)) for card in kinds},
        "piles": {pile: narrator(f"print.{pile}").upper() for pile in piles},
        "pictures": files,
        "margin-note": narrator("print.note-duplex" if backs else "print.note"),
        "rules": rules_pages(narrator),
    }
    with explained("file.unwritable"), tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, picture in pictures.items():
            (folder / files[name]).write_bytes(picture)
        for template in (_INKS, *_INKS.parent.glob("*.typ")):
            shutil.copy(template, folder)
        text = json.dumps(data, ensure_ascii=False)
        (folder / "deck.json").write_text(text, encoding="utf-8")
        system_fonts = bool(RARE_CHARACTER.search(text)) or any(b"<text" in picture for picture in pictures.values())
        return _typeset(folder, system_fonts, {file: names.get(name, name) for name, file in files.items()})


def check_free(path: Path, replace: bool) -> None:
    """Raises `BadInput` if the path holds a file that is not a PDF of ours, unless `replace`."""
    if path.suffix.lower() != ".pdf":
        raise bad("print.not-pdf")
    if os.path.exists(path) and not replace:
        there = read_bytes(path, _LARGEST_MB) if os.path.isfile(path) else b"?"
        if there and MAKER.encode() not in there:
            raise bad("file.taken")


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


def _typeset(folder: Path, system_fonts: bool, owners: Mapping[str, str]) -> bytes:
    """Returns the PDF. If a picture is what stops it, the error names the picture's owner."""
    import typst

    try:
        return typst.compile(str(folder / "sheets.typ"), root=str(folder), font_paths=fonts(system_fonts))
    except RuntimeError:
        for file, owner in owners.items():
            (folder / "trial.typ").write_text(f'#image("{file}", width: 1cm)', encoding="utf-8")
            try:
                typst.compile(str(folder / "trial.typ"), root=str(folder), font_paths=fonts(False))
            except RuntimeError:
                with at(quote(owner)):
                    raise bad("print.picture") from None
        raise
