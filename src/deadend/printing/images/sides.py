"""The sides of a deck's cards, and drawing them one at a time, so that memory does not grow with the deck."""

import io
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from deadend.decks.art.credit import credits
from deadend.decks.library.saving import DEVICE_NAME
from deadend.engine.cards import CHARACTER, Card
from deadend.printing.images import DEAD_ENDING
from deadend.printing.rules_pages import rules_pages
from deadend.printing.setting import Press, Setting

POKER = (2.5, 3.5)  # inches
BLEED = 0.125
DPI = 300
RULES = "rules.pdf"
Progress = Callable[[int, int], object]  # hears how many sides are drawn, and of how many


class Side(NamedTuple):
    """A card's front, a character's dead side or, with no card, a pile's back."""

    pile: str
    card: Card | None = None
    dead: bool = False

    @property
    def file(self) -> str:
        if self.card is None:
            return f"backs/{self.pile}.png"
        return self.card.id + "_" * bool(DEVICE_NAME.fullmatch(self.card.id)) + (DEAD_ENDING if self.dead else ".png")


def sides_of(pile: str, card: Card) -> list[Side]:
    """Returns the card's front, and then its dead side if it has one."""
    return [Side(pile, card), Side(pile, card, True)] if card.kind == CHARACTER else [Side(pile, card)]


class Drawing:
    """Draws a deck's sides, and saves images in a `folder` with the credits that they need."""

    def __init__(self, setting: Setting, press: Press, folder: Path, progress: Progress) -> None:
        self.setting, self.folder = setting, folder
        self.credits = credits(setting.deck, setting.narrator.words)
        self.fronts = {
            pile: [side for card in dict.fromkeys(cards) for side in sides_of(pile, card)]
            for pile, cards in setting.piles.items()
        }
        self.sides = [side for pile, fronts in self.fronts.items() for side in (Side(pile), *fronts)]
        # All are worded now, so that a card with too much text is refused before the wait.
        self._faces = {side: setting.face(side.card, side.dead) for side in self.sides if side.card}
        self._press, self._progress, self._drawn = press, progress, 0
        progress(0, len(self.sides))

    def name(self, side: Side) -> str:
        assert side.card  # a back has none
        narrator = self.setting.narrator
        return narrator("images.fallen", name=side.card) if side.dead else narrator.name(side.card)

    def draw(self, side: Side, dpi: int = DPI, bleed: float = 0) -> Image.Image:
        """Returns the side at poker size, with `bleed` inches more on every edge."""
        picture = self.setting.picture(side.card, side.dead) if side.card else self.setting.back(side.pile)
        data = {"face": self._faces.get(side), "bleed": bool(bleed), "inches": [edge + 2 * bleed for edge in POKER]}
        with Image.open(io.BytesIO(self._press.run("side.typ", data, {"side": picture}, dpi))) as drawn:
            image = drawn.convert("RGB")
        self._drawn += 1
        self._progress(self._drawn, len(self.sides))
        return image

    def save_png(self, image: Image.Image, name: str) -> None:
        notes = PngInfo()
        if self.credits:
            notes.add_text("Copyright", "\n".join(self.credits))
        (self.folder / name).parent.mkdir(exist_ok=True)
        image.save(
            self.folder / name, dpi=(DPI, DPI), pnginfo=notes, compress_level=3
        )  # more is slow, and gains a tenth

    def jpeg(self, image: Image.Image) -> bytes:
        """Returns the image with its colours at full resolution, which keeps the edges of letters sharp."""
        image.save(data := io.BytesIO(), "JPEG", quality=95, subsampling=0, comment="\n".join(self.credits))
        return data.getvalue()

    def rules(self) -> bytes:
        """Returns the pages of rules, as a PDF."""
        return self._press.run("rules.typ", {"rules": rules_pages(self.setting.narrator)}, {})
