import unicodedata

import pytest

from deadend.base.files.archive import pack, unpack


@pytest.mark.parametrize("name", ["arte/héroe.png", "Á.png", "niña.jpg"])
@pytest.mark.parametrize(("form", "encoding"), [("NFD", "utf-8"), ("NFC", "utf-8"), ("NFC", "cp850")])
def test_a_name_without_the_utf8_flag_is_read_as_finder_or_explorer_wrote_it(name, form, encoding):
    written = unicodedata.normalize(form, name).encode(encoding)
    stand_in = "x" * len(written)
    assert list(unpack(pack({stand_in: b""}).replace(stand_in.encode(), written), 1)) == [name]
