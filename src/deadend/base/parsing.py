"""Numbers and truths, as people type them and as JSON holds them."""

import re
import unicodedata
from numbers import Integral
from urllib.parse import unquote

from deadend.base.errors import bad, quote
from deadend.words.text import fold

_MOST_WRAPPINGS = 4  # a link inside a redirect inside a redirect…
# Spreadsheets write 3 as 3.0 or 3,00. Three zeros could be thousands, so they are refused.
_WHOLE = re.compile(r"'?([+-]?[0-9]{1,20})(?:[.,]00?)?")
# What keyboards, word processors and phones put in place of a minus or a plus.
_SIGNS = str.maketrans(
    dict.fromkeys("\u02d7\u2010\u2011\u2012\u2013\u2014\u2015\u2043\u207b\u208b\u2212\u2796\ufe58\ufe63\uff0d", "-")
    | dict.fromkeys("\u02d6\u207a\u208a\u2795\ufe62\uff0b", "+")
)
_TRUTHS = dict.fromkeys(("true", "yes", "on", "1", "si", "verdadero"), True)
_TRUTHS |= dict.fromkeys(("false", "no", "off", "0", "falso"), False)


def whole(value: object, low: int, high: int) -> int:
    """Returns a whole number from JSON or from a program, and refuses text."""
    if isinstance(value, Integral):  # NumPy's too
        value = value if isinstance(value, bool) else int(value)
    if isinstance(value, int | float) and not isinstance(value, bool) and low <= value <= high and value == int(value):
        return int(value)
    in_quotes = isinstance(value, str) and read_whole(value) is not None
    raise bad("value.text" if in_quotes else "value.range", text=quote(value), low=low, high=high)


def plain_numbers(text: str) -> str:
    """Returns the text with every dash, plus sign and digit, of any script, as its ASCII twin."""
    return text if text.isascii() else re.sub(r"\d", lambda it: str(unicodedata.decimal(it[0])), text.translate(_SIGNS))


def unwrapped_link(text: str) -> str:
    """Returns the text without the percent signs, invisible marks and typographic dashes that apps put in a link."""
    for _ in range(_MOST_WRAPPINGS):
        text = unquote(re.sub(r"(?i)%(?:[\r\n][\s>]*)?([0-9A-F])[\s>]*(?=[0-9A-F])", r"%\1", text))
    return re.sub("[\xad\u200b-\u200f\u2060\ufeff]", "", plain_numbers(text))


def read_whole(text: str) -> int | None:
    """Returns the whole number that all of the text spells, or None. No character is ever passed over."""
    return int(match[1]) if (match := _WHOLE.fullmatch(plain_numbers(text.strip()))) else None


def typed_whole(value: object, low: int, high: int) -> int:
    number = read_whole(value) if isinstance(value, str) else None
    return whole(value if number is None else number, low, high)


def truth(value: object) -> bool:
    if isinstance(value, bool):
        return value
    raise bad("value.truth", text=quote(value))


def typed_truth(text: str) -> bool:
    return truth(_TRUTHS.get(fold(text), text))


def text_of(value: object, longest: int) -> str:
    if not isinstance(value, str):
        raise bad("deck.not-text", text=quote(value))
    if len(value) > longest:
        raise bad("deck.long-text", n=longest)
    return value
