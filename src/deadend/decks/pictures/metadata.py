"""Takes the metadata out of a PNG, JPEG or WebP file without decoding it, for where there is no Pillow.

Only the listed parts are copied: the pixels, their colours, and which way up they go.
"""

import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from zlib import crc32

from deadend.base.errors import bad

_PNG_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND", b"gAMA", b"cHRM", b"sRGB", b"iCCP")
_WEBP_CHUNKS = (b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ANIM", b"ANMF", b"ICCP")
_WEBP_HAS_EXIF, _WEBP_HAS_XMP = 8, 4
# Any segment but a comment or a program's own. Of those, JFIF without its thumbnail, the profile and Adobe's colours.
_JPEG_SEGMENT = re.compile(rb"\xff(?:[\xc0-\xdf]|\xe0\0\x10JFIF|\xe2..ICC_PROFILE|\xee\0\x0eAdobe)", re.DOTALL)
_JPEG_MARKER = re.compile(rb"\xff[^\0\xd0-\xd7\xff]")
_EXIF = b"Exif\0\0"
_ORIENTATION = 0x0112


def without_metadata(data: bytes, form: str) -> bytes:
    """Returns the file with only what is needed to show it. `form` is PNG, JPEG or WEBP."""
    try:
        return {"PNG": _png, "JPEG": _jpeg, "WEBP": _webp}[form](data)
    except (struct.error, IndexError):
        raise bad("picture.damaged") from None


def _png(data: bytes) -> bytes:
    kept, start, kind = [data[:8]], 8, b""
    while kind != b"IEND":
        size, kind = struct.unpack_from(">I4s", data, start)
        if kind in _PNG_CHUNKS:
            kept.append(data[start : start + size + 12])
        elif kind == b"eXIf" and (exif := _orientation_alone(data[start + 8 : start + 8 + size])):
            kept.append(len(exif).to_bytes(4) + kind + exif + crc32(kind + exif).to_bytes(4))
        start += size + 12
    return b"".join(kept)


def _jpeg(data: bytes) -> bytes:
    kept, start = [data[:2]], 2
    while (marker := _JPEG_MARKER.search(data, start)) and marker[0] != b"\xff\xd9":
        start = marker.end() + struct.unpack_from(">H", data, marker.end())[0]
        if marker[0] == b"\xff\xda" and (following := _JPEG_MARKER.search(data, start)):
            start = following.start()  # the pixels follow this segment, with no stated length
        segment = data[marker.start() : start]
        if _JPEG_SEGMENT.match(segment):
            kept.append(segment)
        elif segment.startswith(_EXIF, 4) and (exif := _orientation_alone(segment[4:])):
            kept.append(marker[0] + (2 + len(_EXIF + exif)).to_bytes(2) + _EXIF + exif)
    if not marker:
        raise bad("picture.damaged")
    return b"".join([*kept, marker[0]])


def _webp(data: bytes) -> bytes:
    chunks = list(_webp_chunks(data))
    kept = [(kind, content) for kind, content in chunks if kind in _WEBP_CHUNKS]
    if kept[0][0] == b"VP8X":  # its first byte says which other chunks there are
        exif = _orientation_alone(dict(chunks).get(b"EXIF", b""))
        flags = kept[0][1][0] & ~(_WEBP_HAS_EXIF | _WEBP_HAS_XMP) | _WEBP_HAS_EXIF * bool(exif)
        kept = [(b"VP8X", bytes([flags]) + kept[0][1][1:]), *kept[1:], *[(b"EXIF", exif)] * bool(exif)]
    body = b"".join(struct.pack("<4sI", kind, len(part)) + part + bytes(len(part) % 2) for kind, part in kept)
    return struct.pack("<4sI4s", b"RIFF", 4 + len(body), b"WEBP") + body


def _webp_chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    start, end = 12, 8 + int.from_bytes(data[4:8], "little")
    if end > len(data):
        raise bad("picture.damaged")
    while start < end:
        kind, size = struct.unpack_from("<4sI", data, start)
        yield kind, data[start + 8 : start + 8 + size]
        start += 8 + size + size % 2


def _orientation_alone(exif: bytes) -> bytes:
    """Returns EXIF data that says only how to turn the picture, or nothing if it is upright."""
    exif = exif.removeprefix(_EXIF)
    order = "<" if exif.startswith(b"II") else ">"
    with suppress(struct.error):
        (table,) = struct.unpack_from(f"{order}I", exif, 4)
        for index in range(struct.unpack_from(f"{order}H", exif, table)[0]):
            tag, turn = struct.unpack_from(f"{order}H6xH", exif, table + 2 + 12 * index)
            if tag == _ORIENTATION and 2 <= turn <= 8:
                return b"MM\0*" + struct.pack(">IHHHIH6x", 8, 1, _ORIENTATION, 3, 1, turn)
    return b""
