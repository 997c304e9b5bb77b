"""Sheets of cards for Tabletop Simulator, and a saved object that has each pile and the rules.

The format is that of https://kb.tabletopsimulator.com/custom-content/save-file-format/.
"""

import hashlib
import json
from collections.abc import Sequence
from math import ceil, sqrt
from pathlib import Path
from typing import Any

from PIL import Image, ImageOps

from deadend.decks.library import usable_name
from deadend.engine.cards import Card
from deadend.printing.images.sides import POKER, RULES, Drawing, Side, sides_of

DPI = 200
COLUMNS, ROWS = 8, 5  # at that resolution, the most that stay within the 4,096 pixels that its makers advise
_FEWEST = 2  # columns or rows
_THUMBNAIL = (256, 256)
_APART = 3  # piles, in the table's units
_NO_CODES = str.maketrans("[]", "()")  # it reads [b] in a name as bold, and [ff0000] as a colour
Object = dict[str, Any]


def object_name(deck_name: str) -> str:
    """Returns the saved object's file. The game shows its name, and the picture of the same name."""
    return f"{usable_name(deck_name)}.json"


def write_for_tabletop(drawing: Drawing, place: str) -> None:
    """Writes the files. `place` is what goes before a file's name to make the address that the game loads."""
    setting, table = drawing.setting, _Table(drawing, place)
    saved = drawing.folder / object_name(setting.deck.name)
    objects = []
    for pile, cards in setting.piles.items():
        back = drawing.draw(Side(pile), DPI)
        if pile == "main":
            thumbnail = ImageOps.pad(back, _THUMBNAIL, color=setting.inks["night"])
            drawing.save_png(thumbnail, saved.with_suffix(".png").name)
        table.add_sheets(pile, table.keep(f"back-{pile}.jpg", drawing.jpeg(back)))
        objects.append(table.pile(pile, cards))
    pdf = {"PDFUrl": table.keep(RULES, drawing.rules()), "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
    about = "\n".join([setting.narrator("terminal.unofficial"), *drawing.credits])
    objects.append(_object("Custom_PDF", setting.narrator("images.rules"), about, face_down=False) | {"CustomPDF": pdf})
    for number, each in enumerate(objects):
        each["Transform"]["posX"] = _APART * (number - len(objects) // 2)
    save = {"SaveName": setting.title.translate(_NO_CODES), "GameMode": "", "Date": "", "Table": "", "Sky": ""}
    with open(saved, "w", encoding="utf-8") as file:
        json.dump(save | {"Note": "", "Rules": "", "ObjectStates": objects}, file, ensure_ascii=False, indent=1)


class _Table:
    def __init__(self, drawing: Drawing, place: str) -> None:
        self._drawing, self._place = drawing, place
        self._sheets: dict[int, Object] = {}
        self._ids: dict[Side, int] = {}  # a sheet's number in the hundreds, and then the place on that sheet

    def keep(self, name: str, data: bytes) -> str:
        """Writes a file, and returns its address. The game caches by address, so the name has a hash of the content."""
        file = Path(name).with_stem(f"{Path(name).stem}-{hashlib.sha256(data).hexdigest()[:8]}").name
        (self._drawing.folder / file).write_bytes(data)
        return self._place + file

    def add_sheets(self, pile: str, back: str) -> None:
        fronts, most = self._drawing.fronts[pile], COLUMNS * ROWS
        for start in range(0, len(fronts), most):
            self._add_sheet(f"{pile}-{start // most + 1}.jpg", fronts[start : start + most], back)

    def _add_sheet(self, name: str, sides: Sequence[Side], back: str) -> None:
        number, (width, height) = len(self._sheets) + 1, (round(inches * DPI) for inches in POKER)
        columns = max(_FEWEST, ceil(sqrt(len(sides))), ceil(len(sides) / ROWS))
        rows = max(_FEWEST, ceil(len(sides) / columns))
        sheet = Image.new("RGB", (columns * width, rows * height))
        for slot, side in enumerate(sides):
            sheet.paste(self._drawing.draw(side, DPI), (slot % columns * width, slot // columns * height))
            self._ids[side] = 100 * number + slot
        self._sheets[number] = {
            "FaceURL": self.keep(name, self._drawing.jpeg(sheet)),
            "BackURL": back,
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,  # or else the sheet's last card would stand for every hidden one
            "UniqueBack": False,
            "Type": 0,  # a rectangle with round corners
        }

    def pile(self, pile: str, cards: Sequence[Card]) -> Object:
        """Returns a deck of the cards or, since the game has no deck of one, that card."""
        kinds = {card: self._card(*sides_of(pile, card)) for card in dict.fromkeys(cards)}
        if len(cards) == 1:
            return kinds[cards[0]]
        return _object("DeckCustom", self._drawing.setting.narrator(f"print.{pile}")) | {
            "DeckIDs": [kinds[card]["CardID"] for card in cards],
            "CustomDeck": {number: sheet for it in kinds.values() for number, sheet in it["CustomDeck"].items()},
            "ContainedObjects": [kinds[card] for card in cards],
        }

    def _card(self, side: Side, dead: Side | None = None) -> Object:
        assert side.card
        card_id, rule = self._ids[side], self._drawing.setting.narrator.rule_of(side.card)
        card = _object("Card", self._drawing.name(side), rule) | {"CardID": card_id, "Hands": True}
        card["CustomDeck"] = {str(card_id // 100): self._sheets[card_id // 100]}
        return card | ({"States": {"2": self._card(dead)}} if dead else {})


def _object(kind: str, name: str, about: str = "", face_down: bool = True) -> Object:
    position = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 if face_down else 0}
    return {
        "Name": kind,
        "Transform": position | {"scaleX": 1, "scaleY": 1, "scaleZ": 1},
        "Nickname": name.translate(_NO_CODES),
        "Description": about.translate(_NO_CODES),
        "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
        "HideWhenFaceDown": face_down,
    }
