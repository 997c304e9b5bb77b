"""Turns a PNG, JPEG, WebP or HEIC picture into an upright, card-sized PNG or JPEG without metadata.

Without Pillow, as in a site, a picture only loses its metadata.
"""

import io
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING

from deadend.base.errors import BadInput, bad
from deadend.decks.pictures.metadata import without_metadata

if TYPE_CHECKING:
    from PIL.Image import Image

IN_BROWSER = sys.platform == "emscripten"
SHORT_SIDE = 800  # pixels: over 300 dpi on a card, which is 63 mm wide
LONG_SIDE = 4_000
MOST_MEGAPIXELS = 64
MOST_JPEG_MEGAPIXELS = 175  # a JPEG can be decoded at an eighth of its size; Pillow refuses 179
_LARGEST_OPAQUE_PNG = 400_000  # bytes; a heavier one is a photo or a painting, which JPEG suits better

_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8",
    "WEBP": rb"RIFF....WEBP",
    "HEIF": rb"....ftyp(hei[cxms]|hev[cxms]|mif1|msf1)",
}
_PIXEL_CHUNKS = {b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND"}
_JPEG_METADATA_OR_END = re.compile(rb"\xff[\xe1-\xef\xfe\xd9]")


def raster_format(data: bytes) -> str | None:
    """Returns the format that the first bytes claim, by Pillow's name for it."""
    return next((form for form, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL)), None)


def has_pillow() -> bool:
    return not IN_BROWSER and _is_installed("PIL")


@cache
def _is_installed(module: str) -> bool:
    """Searches the path only once, since the store asks for every picture."""
    return find_spec(module) is not None


def prepare_raster(data: bytes) -> bytes:
    """Returns the picture as it is stored. One that is so already comes back unchanged."""
    form = raster_format(data)
    if form is None:
        raise bad("picture.format")
    if not has_pillow():  # the browser that shows the picture turns and scales it
        if form == "HEIF":
            raise bad("picture.no-decoder")
        return without_metadata(data, form)
    from PIL import Image

    if form == "HEIF":
        _register_heif()
    most = MOST_JPEG_MEGAPIXELS if form == "JPEG" else MOST_MEGAPIXELS
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=[form]) as image:
            if image.width * image.height > most * 1_000_000:
                raise bad("picture.pixels", n=most)
            size = _scaled_size(*image.size)
            small_enough = size == image.size
            image.draft(None, size)
            image.load()
            return data if small_enough and _holds_only_pixels(data, form) else _encode(_convert(image, size), form)
    except BadInput:
        raise
    except Image.DecompressionBombError:
        raise bad("picture.pixels", n=most) from None
    except (OSError, SyntaxError, ValueError, IndexError, EOFError, RuntimeError):
        raise bad("picture.damaged") from None


def _register_heif() -> None:
    try:
        from pillow_heif import register_heif_opener
    except ImportError:
        raise bad("picture.no-decoder") from None
    register_heif_opener(thumbnails=False)


def _scaled_size(width: int, height: int) -> tuple[int, int]:
    scale = min(1, SHORT_SIDE / min(width, height), LONG_SIDE / max(width, height))
    return max(1, round(width * scale)), max(1, round(height * scale))


def _holds_only_pixels(data: bytes, form: str) -> bool:
    if form == "PNG":
        grey_16 = data[24:26] == b"\x10\0"  # which Pillow clips to white wherever it is converted
        return _PIXEL_CHUNKS.issuperset(_chunk_types(data)) and data[-8:-4] == b"IEND" and not grey_16
    marker = _JPEG_METADATA_OR_END.search(data) if form == "JPEG" else None
    return marker is not None and marker.end() == len(data) and without_metadata(data, form) == data


def _chunk_types(png: bytes) -> Iterator[bytes]:
    start = 8
    while start < len(png):
        yield png[start + 4 : start + 8]
        start += 12 + int.from_bytes(png[start : start + 4])


def _convert(image: "Image", size: tuple[int, int]) -> "Image":
    """Returns the image scaled, upright and in sRGB, with an alpha channel only if it uses one."""
    from PIL import Image, ImageCms, ImageOps

    exif, profile = image.getexif(), image.info.get("icc_profile")
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    if image.mode not in ("RGB", "RGBA", "CMYK", "L") or "transparency" in image.info:
        image = image.convert("RGBA")
    image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
    mode = "RGBA" if image.mode == "RGBA" and image.getchannel("A").getextrema()[0] != 255 else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):  # a viewer, too, ignores a profile that it cannot use
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
    bare = Image.frombytes(mode, size, image.convert(mode).tobytes())
    bare.getexif()[0x0112] = exif.get(0x0112, 1)  # the orientation alone, since Pillow trips over some other tags
    return ImageOps.exif_transpose(bare) or bare


def _encode(image: "Image", form: str) -> bytes:
    """Returns a PNG for a transparent picture or flat artwork, and otherwise a JPEG."""
    if image.mode == "RGBA" or form == "PNG":
        image.save(png := io.BytesIO(), "PNG")
        if image.mode == "RGBA" or png.tell() <= _LARGEST_OPAQUE_PNG:
            return png.getvalue()
    image.save(jpeg := io.BytesIO(), "JPEG", quality=90, subsampling=0)
    return jpeg.getvalue()
