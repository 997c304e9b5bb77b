"""Makes a deck's PDF, to print and cut out."""

import os
from pathlib import Path

from deadend.base.errors import bad, misspelt
from deadend.base.files.disk import read_bytes
from deadend.decks.deck import Deck
from deadend.decks.lint.unshowable import MOST_PRINTED_CARDS
from deadend.printing.rules_pages import rules_pages
from deadend.printing.setting import MAKER, Setting

PAPERS = {"a4": "a4", "letter": "us-letter"}
_LARGEST_MB = 200


def deck_pdf(deck: Deck, language: str, paper: str = "a4", ink_saving: bool = False, backs: bool = False) -> bytes:
    """Returns a PDF with nine cards to a page, each page followed by its backs if asked, and then the rules."""
    setting = Setting(deck, language)
    if paper not in PAPERS:
        raise misspelt("usage.choice", paper, PAPERS)
    narrator, piles = setting.narrator, setting.piles
    copies = [(card, pile) for pile in piles for card in piles[pile]]
    if len(copies) > MOST_PRINTED_CARDS:
        raise bad("print.too-many", found=len(copies), n=MOST_PRINTED_CARDS)
    kinds = dict.fromkeys(card for card, _ in copies)
    pictures = {f"face-{card.id}": setting.picture(card, ground="white" if ink_saving else "") for card in kinds}
    if backs and not ink_saving:
        pictures |= {f"back-{pile}": setting.back(pile) for pile in piles}
    data = {
        "paper": PAPERS[paper],
        "ink-saving": ink_saving,
        "with-backs": backs,
        "copies": [{"id": card.id, "pile": pile} for card, pile in copies],
        "faces": {card.id: setting.face(card) for card in kinds},
        "piles": {pile: narrator(f"print.{pile}").upper() for pile in piles},
        "margin-note": narrator("print.note-duplex" if backs else "print.note"),
        "rules": rules_pages(narrator),
    }
    with setting.press() as press:
        return press.run("sheets.typ", data, pictures)


def check_free(path: Path, replace: bool) -> None:
    """Raises `BadInput` if the path holds a file that is not a PDF of ours, unless `replace`."""
    if path.suffix.lower() != ".pdf":
        raise bad("print.not-pdf")
    if os.path.exists(path) and not replace:
        there = read_bytes(path, _LARGEST_MB) if os.path.isfile(path) else b"?"
        if there and MAKER.encode() not in there:
            raise bad("file.taken")
