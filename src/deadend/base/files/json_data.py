"""Parses JSON within limits of size and depth, and says where a file stops being JSON."""

import json
import re
from collections.abc import Iterator
from typing import Any

from deadend.base.errors import bad

DEEPEST = 32
# An empty list takes 3 bytes in a file and 60 in memory, so a file's size is no bound. The largest record has fewer.
MOST_VALUES = 5_000_000
MOST_CONTAINERS = 1_000_000
_HALF_A_PAIR = re.compile(r"[\ud800-\udfff]")


def parse_json(data: bytes, first_line: int = 1) -> Any:
    """Returns the value. Half a surrogate pair, which no page or file could hold, becomes U+FFFD."""
    if data.count(b",") > MOST_VALUES or data.count(b"[") + data.count(b"{") > MOST_CONTAINERS:
        raise bad("file.json-large", n=MOST_VALUES, containers=MOST_CONTAINERS)
    try:
        value = json.loads(data)
        _check_depth(value)
        text = json.dumps(value, ensure_ascii=False, allow_nan=False)
    except json.JSONDecodeError as error:
        if not error.doc[: error.pos].strip():
            raise bad("file.not-json" if error.doc.strip() else "file.empty") from None
        raise bad("file.json", line=first_line + error.lineno - 1, column=error.colno) from None
    except UnicodeDecodeError as error:
        if not data.lstrip().startswith((b"{", b"[")):
            raise bad("file.not-json") from None
        raise bad("file.encoding", n=first_line + data.count(b"\n", 0, error.start)) from None
    except ValueError:
        raise bad("file.json-number") from None
    except RecursionError:
        raise bad("file.json-deep", n=DEEPEST) from None
    return json.loads(_HALF_A_PAIR.sub("\N{REPLACEMENT CHARACTER}", text)) if _HALF_A_PAIR.search(text) else value


def json_lines(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Returns the number and the bytes of each line of a `.jsonl` file that is not blank. There must be one."""
    try:
        text = data.decode(json.detect_encoding(data))  # as `json.loads` does: PowerShell's `>` writes UTF-16
    except UnicodeDecodeError as error:
        raise bad("file.encoding", n=1 + data.count(b"\n", 0, error.start)) from None
    if not text or text.isspace():
        raise bad("file.empty")
    return _numbered_lines(text)


def _numbered_lines(text: str) -> Iterator[tuple[int, bytes]]:
    number, counted = 1, 0
    for line in re.finditer(r"\S[^\r\n]*", text):
        number += max(text.count(end, counted, line.start()) for end in "\r\n")
        counted = line.end()
        yield number, line[0].encode()


def _check_depth(value: object) -> None:
    layer = [value]
    for _ in range(DEEPEST):
        inside = (item.values() if isinstance(item, dict) else item for item in layer if isinstance(item, dict | list))
        layer = [child for children in inside for child in children if isinstance(child, dict | list)]
        if not layer:
            return
    raise RecursionError
