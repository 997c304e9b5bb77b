import pytest

from deadend.base.errors import BadInput
from deadend.base.files import json_data
from deadend.base.files.json_data import json_lines, parse_json


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_json_and_its_lines_read_the_same_in_any_unicode(encoding):
    assert parse_json('{"a": "ñ"}'.encode(encoding)) == {"a": "ñ"}
    lines = json_lines('"ñ"\r\n\r\n 2\r\n'.encode(encoding))
    assert [(number, parse_json(line)) for number, line in lines] == [(1, "ñ"), (3, 2)]


def test_half_a_surrogate_pair_is_replaced_and_a_whole_one_is_kept():
    assert parse_json(rb'{"\udc00": ["a\ud800", "\ud83d\udd28", "\\ud800"]}') == {
        "\ufffd": ["a\ufffd", "🔨", r"\ud800"]
    }


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (b" \n", "is empty"),
        (b"\x89PNG", "not a JSON file"),
        (b'{\n"a": "\xf1"}', "at line 2. Save it as UTF-8"),
        (b"[1e999]", "too large"),
        # These are cut short, so only a check that comes before parsing can say this.
        (b"[" + b"[]," * json_data.MOST_CONTAINERS, "lists and objects, the limits"),
        (b"[" + b"1," * (json_data.MOST_VALUES + 1), "lists and objects, the limits"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_parsed_is_refused_with_its_cause(data, told):
    with pytest.raises(BadInput, match=told):
        parse_json(data)
