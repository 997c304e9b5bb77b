"""What a print shop asks for: each side with a bleed, a list of the copies and their backs, and all in one PDF."""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from typing import IO, Any

from PIL.PdfParser import IndirectReference, PdfName, PdfParser

from deadend.decks.formats.write_csv import csv_bytes
from deadend.printing.images.sides import BLEED, POKER, RULES, Drawing, Side
from deadend.printing.setting import MAKER

_POINTS = 72  # to the inch
_WIDTH, _HEIGHT = (round((inches + 2 * BLEED) * _POINTS) for inches in POKER)
_EDGE = round(BLEED * _POINTS)


def write_for_print_shop(drawing: Drawing) -> None:
    setting, folder = drawing.setting, drawing.folder
    with open(folder / "cards.pdf", "w+b") as file:
        book, pages = _Book(file), {}
        for side in drawing.sides:
            image = drawing.draw(side, bleed=BLEED)
            drawing.save_png(image, side.file)
            if not side.dead:
                pages[side] = book.picture(drawing.jpeg(image), image.size)
        for pile, cards in setting.piles.items():
            for card in cards:
                book.add_page(pages[Side(pile)])
                book.add_page(pages[Side(pile, card)])
        book.finish(Title=setting.title, Author=MAKER, Subject=" ".join(drawing.credits))
    (folder / "cards.csv").write_bytes(csv_bytes(_copies(drawing), setting.narrator.words.language))
    (folder / RULES).write_bytes(drawing.rules())


def _copies(drawing: Drawing) -> Iterator[list[str]]:
    """Yields the titles, and a row for each front. The game needs no dead side, so the list orders none."""
    narrator = drawing.setting.narrator
    yield [narrator(f"images-column.{title}") for title in ("front", "back", "copies", "name")]
    copies = Counter(Side(pile, card) for pile, cards in drawing.setting.piles.items() for card in cards)
    for side in drawing.sides:
        if side.card:
            yield [side.file, Side(side.pile).file, str(copies[side]), drawing.name(side)]


class _Book:
    """A PDF with a picture on each page. It goes to the disk as it is made, and holds each picture once.

    Typst would keep all of it in memory, and Pillow's `save` stores a picture again for each page that shows it.
    """

    def __init__(self, file: IO[bytes]) -> None:
        self._pdf = PdfParser(f=file)
        self._numbers = (IndirectReference(number, 0) for number in count(1))  # Pillow's own search for one is slow
        self._tree, self._pages = next(self._numbers), list[IndirectReference]()
        self._pdf.start_writing()
        self._pdf.write_header()
        self._contents = self._write(stream=b"%d 0 0 %d 0 0 cm /side Do" % (_WIDTH, _HEIGHT))

    def picture(self, jpeg: bytes, size: tuple[int, int]) -> IndirectReference:
        kind = {"Subtype": PdfName("Image"), "Filter": PdfName("DCTDecode"), "ColorSpace": PdfName("DeviceRGB")}
        return self._write(stream=jpeg, Width=size[0], Height=size[1], BitsPerComponent=8, **kind)

    def add_page(self, picture: IndirectReference) -> None:
        whole, cut = [0, 0, _WIDTH, _HEIGHT], [_EDGE, _EDGE, _WIDTH - _EDGE, _HEIGHT - _EDGE]
        boxes = {"MediaBox": whole, "BleedBox": whole, "TrimBox": cut}
        shown = {"Resources": {"XObject": {"side": picture}}, "Contents": self._contents}
        self._pages.append(self._write(Type=PdfName("Page"), Parent=self._tree, **boxes, **shown))

    def finish(self, **about: str) -> None:
        self._pdf.write_obj(self._tree, Type=PdfName("Pages"), Count=len(self._pages), Kids=self._pages)
        self._pdf.info.update(about)
        self._pdf.write_xref_and_trailer(self._write(Type=PdfName("Catalog"), Pages=self._tree))

    def _write(self, **entries: Any) -> IndirectReference:
        return self._pdf.write_obj(next(self._numbers), **entries)
