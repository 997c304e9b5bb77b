"""Packs JSON into letters and digits, and finds it again in a text that chat and mail programs have handled."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress

from deadend.base.errors import BadInput, bad
from deadend.base.files.disk import MB
from deadend.base.files.json_data import parse_json
from deadend.base.parsing import unwrapped_link

FORMAT = 1
LONGEST = 60_000  # characters of a code that we write
LONGEST_TEXT = 2 * LONGEST  # of a message that holds one
UNPACKED_MB = 1
_MOST_TRIED = 4  # codes in one text, where a preview may show the beginning of the link once more
_START = re.compile(r"DECK([0-9]{1,4})-(?=e[A-P])")  # as a zlib stream begins, and hardly any title or file's name
# Apps take - and _ for markup or for the end of a link.
_ESCAPES = {"Z": "Z0", "-": "Z1", "_": "Z2"}


def pack(content: object) -> str:
    """Returns the code, or nothing if the content is too large for one."""
    data = json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()
    digits = urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    code = f"DECK{FORMAT}-{digits.translate(str.maketrans(_ESCAPES))}"
    return code if len(code) <= LONGEST and len(data) <= UNPACKED_MB * MB else ""


def before_code(text: str) -> str | None:
    """Returns the letters, digits and hyphens that come before the text's first code, or None if it has no code."""
    found = _START.search(_squeezed(text[:LONGEST_TEXT]))
    return found.string[: found.start()] if found else None


def unpack(text: str) -> object:
    """Returns the content of the first whole code in the text."""
    if len(text) > LONGEST_TEXT:
        raise bad("link.too-long", n=LONGEST)
    for found in list(_START.finditer(squeezed := _squeezed(text)))[:_MOST_TRIED]:
        if int(found[1]) > FORMAT:
            raise bad("link.newer")
        if data := _inflated(squeezed[found.end() :]):
            with suppress(BadInput):
                return parse_json(data)
    raise bad("link.damaged" if _START.search(squeezed) else "link.not-ours")


def _squeezed(text: str) -> str:
    """Returns the text without all that no code holds, such as the line breaks and the marks that apps put into one."""
    return re.sub("[^0-9A-Za-z-]+", "", unwrapped_link(text))


def _inflated(digits: str) -> bytes:
    """Returns the bytes, or none if the stream is damaged. It marks its own end, so words after a link do no harm."""
    digits = digits.replace("-", "")
    for letter, escape in reversed(_ESCAPES.items()):
        digits = digits.replace(escape, letter)
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(urlsafe_b64decode(digits + "A" * (-len(digits) % 4)), UNPACKED_MB * MB + 1)
    except zlib.error:
        return b""
    if len(data) > UNPACKED_MB * MB:
        raise bad("link.over-packed", n=UNPACKED_MB)
    return data if stream.eof else b""
