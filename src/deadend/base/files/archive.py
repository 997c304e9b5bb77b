"""Packs and unpacks zip archives in memory. Nothing in one is ever unpacked to the disk under its own name."""

import io
import os
import unicodedata
import zipfile
import zlib
from collections.abc import Mapping

from deadend.base.errors import BadInput, bad
from deadend.base.files.disk import MB

MOST_ENTRIES = 3_000
_UTF8_FLAG = 0x800
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # Python cannot stop the others at a size


def is_archive(data: bytes) -> bool:
    return data.startswith((b"PK\3\4", b"PK\5\6"))


def unpack(data: bytes, most_mb: int, most_entries: int = MOST_ENTRIES) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = archive.infolist()
            if len(entries) > most_entries:
                raise bad("file.many-entries", n=most_entries)
            if sum(entry.file_size for entry in entries) > most_mb * MB:
                raise bad("file.unpacks-too-big", n=most_mb)
            if any(entry.compress_type not in _BOUNDED_METHODS or entry.flag_bits & 1 for entry in entries):
                raise bad("file.locked")
            files = {}
            for entry in entries:
                name = unicodedata.normalize("NFC", _name_of(entry).replace("\\", "/"))
                if not name.endswith("/"):
                    with archive.open(entry) as file:
                        files[name] = file.read(entry.file_size + 1)  # a bare read() would believe a false size
            return files
    except BadInput:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, OverflowError, ValueError):
        raise bad("file.archive") from None


def _name_of(entry: zipfile.ZipInfo) -> str:
    """Returns an entry's name. Without the UTF-8 flag, Finder still writes UTF-8, and Explorer the DOS code page."""
    if (
        entry.flag_bits & _UTF8_FLAG
        or entry.filename.isascii()
        or entry.filename != entry.orig_filename.replace(os.sep, "/")
    ):
        return entry.filename
    from ftfy import guess_bytes

    written = entry.filename.encode("cp437")  # as zipfile decoded it
    text, encoding = guess_bytes(written)
    return text if encoding.startswith("utf-8") else written.decode("cp850")


def pack(files: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """Returns a zip of the files. No date is stored, so the same files always give the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, method)
    return data.getvalue()
