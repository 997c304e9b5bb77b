"""Bad decks, limits, and what is legal but odd."""

import json
import re
import zipfile

import pytest

from deadend import load_deck
from deadend.base.errors import BadInput
from deadend.base.files.archive import pack
from deadend.base.files.disk import MB
from deadend.decks import limits
from deadend.decks.checks import cell_of, deck_from_json
from deadend.decks.library import list_decks
from deadend.decks.lint.warnings import lint
from deadend.decks.vocabulary import meaning
from deadend.engine.cards import EFFECTS, TYPES
from deadend.words.catalogue import Words
from tests.decks.small import TABLE, clean, refusal, table, text, word, workbook, write


def without(*types):
    return [row for row in TABLE if row[1] not in types]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"cop": {"id": "the cop"}}, "row 2, column id: “the cop” is not an id"),
        ({"boat": {"id": "jail"}}, "row 15, column id: the id “jail” is taken already (row 14)"),
        ({"walker": {"type": "zmobie"}}, "Did you mean “zombie”?"),
        ({"walker": {"type": "zomb"}}, "Did you mean “zombie”?"),
        ({"cop": {"type": "personage"}}, "Did you mean “character”?"),
        ({"cop": {"count": "2"}}, "row 2, column count: characters and locations have count 1"),
        ({"axe": {"count": "-1"}}, "row 5, column count: “-1” is not a whole number"),
        ({"axe": {"value": "2.5"}}, "row 5, column value: “2.5” is not a whole number"),
        ({"axe": {"value": "-1"}}, "row 5, column value: “-1” is not a whole number"),
        ({"axe": {"value": ""}}, "row 5, column value: this cannot be empty"),
        ({"boat": {"value": "3"}}, "row 15, column value: a card of type escape has no value"),
        ({"jail": {"value": "201"}}, "from 0 to 200"),
        ({"axe": {"ability": "leader"}}, "cannot have “leader”. It is for these types: character"),
        ({"no": {"ability": "firewroks"}}, "Did you mean “fireworks”?"),
        ({"cop": {"ability": "leader; loner"}}, "no character is both leader and loner"),
        ({"cop": {"ability": "+2 at forrest"}}, "the deck has no location “forrest”. Did you mean “Forest”?"),
        ({"cop": {"ability": "+2 wielding forest"}}, "the deck has no weapon “Forest”. That card's type is location"),
        ({"cop": {"ability": "; ".join(["immune"] * 21)}}, "at most 20 abilities"),
        ({"cop": {"name_en": "x" * 501}}, "row 2, column name_en: the text is longer than 500"),
        ({"walker": {"count": "9999"}}, "the limit is 10000"),
    ],
)
def test_a_bad_cell_is_named_with_its_place(changes, message):
    assert message in refusal(write(table(**changes)))


@pytest.mark.parametrize("missing", ["character", "location", "escape"])
def test_a_deck_that_cannot_be_played_is_refused(missing):
    assert f"the deck has no {missing}" in refusal(write(without(missing)))


def test_too_few_locations_depend_on_the_rules(run):
    assert run("deck", "check", write(TABLE[:-2] + TABLE[-1:]), "--rule", "locations_per_level=3").status == 0
    outcome = run("deck", "check", "small.csv")
    assert (outcome.status, "the deck has 3, and a level needs 4" in outcome.err) == (2, True)


def test_every_problem_is_listed_at_once_in_the_order_of_the_rows(run):
    rows = table(
        cop={"ability": "+1 at forrest chruch; imune", "value": "x"}, axe={"count": "few"}, no={"ability": "?"}
    )
    outcome = run("deck", "check", write(rows), "--json")
    places = [line.split(": ")[1].removeprefix("small.csv, ") for line in outcome.err.splitlines()]
    assert (outcome.status, outcome.out) == (2, "")
    assert places == [
        "row 2, column value",
        *["row 2, column ability"] * 3,
        "row 5, column count",
        "row 10, column ability",
    ]


def test_an_editor_learns_the_cell_of_each_problem():
    cards = clean()
    cards[3]["value"] = "sharp"
    with pytest.raises(BadInput) as refused:
        deck_from_json("draft", cards[:-1])
    assert [cell_of(problem) for problem in refused.value.problems] == [(4, "value"), (None, None)]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", b"", "the file is empty"),
        ("a.csv", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + b"\1" * 99, "not text in an encoding"),
        ("a.csv", b"Dear diary", "no header row was found"),
        ("a.csv", b"id,type,count,value\n", "no column “ability”"),
        ("a.csv", text().encode() + b'"raft,escape', "row 16: the table is damaged or cut short"),
        ("a.xlsx", b"PK\3\4 and no more", "damaged or cut short"),
        ("a.xlsx", pack({"[Content_Types].xml": b"<"}), "the workbook is damaged"),
        ("a.xls", b"\xd0\xcf\x11\xe0", "Save it as xlsx"),
        ("a.ods", pack({"content.xml": b'<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "declares XML entities"),
        ("a.zip", pack({"notes.txt": b""}), "the zip holds no CSV"),
        ("a.zip", pack({"a.csv": b"", "b.csv": b""}), "more than one table"),
        ("a.json", b'{"cards": [', "stops being JSON at line 1"),
        ("a.json", b'{"cards": [3]}', "card 1: a card must be an object"),
        ("a.json", b'{"cards": [], "theme": {"pictures": {"cop": "../../x.png"}}}', "not the name of a stored picture"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_refused_with_its_cause(name, content, message):
    said = refusal(write(content, name))
    assert said.startswith(name)
    assert message in said


def test_a_deck_that_is_not_there_gets_a_suggestion():
    assert "Did you mean “classic”?" in refusal("clasic")
    assert "no such file" in refusal("gone.csv")


def test_a_deck_at_the_limit_loads_and_one_past_it_does_not(monkeypatch):
    monkeypatch.setattr(limits, "KINDS", len(TABLE) - 1)
    monkeypatch.setattr(limits, "ROWS", len(TABLE) + 1)
    assert len(load_deck(write()).cards) == limits.KINDS
    assert "more than 14 kinds" in refusal(write([*TABLE, ["last", "zombie", "1", "1", ""]]))
    assert "more than 16 filled rows" in refusal(write(TABLE[:1] * 3 + TABLE[1:]))
    assert "more than 16 filled rows" in refusal(workbook(cards=[["My deck"]] * 3 + TABLE))
    assert "more than 100 columns" in refusal(write(table(cop={f"c{n}": "x" for n in range(100)})))
    assert "larger than the limit of 5 MB" in refusal(write(text() + "\n" * limits.FILE_MB * MB))


def test_an_archive_that_unpacks_to_too_much_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_MB", 1)
    monkeypatch.setattr(limits, "BUNDLE_MB", 2)
    large = pack({"a.csv": bytes(3 * MB)})
    assert "unpacks to more than the limit of 1 MB" in refusal(write(large, "a.xlsx"))
    assert "unpacks to more than the limit of 2 MB" in refusal(write(large, "a.zip"))
    assert "far more cells" in refusal(write(pack({"content.xml": b"<" * 500_001}), "a.ods"))
    assert "more than 3000 files" in refusal(
        write(pack({str(n): b"" for n in range(3001)}, zipfile.ZIP_STORED), "a.zip")
    )
    assert "unusual compression" in refusal(write(pack({"a.csv": b"id"}, zipfile.ZIP_BZIP2), "a.zip"))


def warnings(rows):
    found = lint(load_deck(write(rows)))
    assert all(doubt.say(Words("es")) for doubt in found)
    return [doubt.say(Words("en")) for doubt in found]


def test_sound_decks_get_no_warning():
    assert warnings(TABLE) == []
    assert [lint(load_deck(name)) for name in list_decks()] == [[] for _ in list_decks()]


@pytest.mark.parametrize(
    ("rows", "warning"),
    [
        (table(cop={"value": "55"}), "row 2, column value: 55 is far above the usual 3"),
        (table(jail={"value": "0"}), "row 14, column value: a location draws at least one"),
        (table(walker={"value": "0"}), "row 7, column value: with 0"),
        (table(cop={"ability": "+0 at jail"}), "row 2, column ability: “+0 at"),
        (table(cop={"ability": "+1 at jail; +1 at jail"}), "row 2, column ability: “+1 at Jail” is written twice"),
        (
            table(cop={"ability": "+1 with cop"}),
            "row 2, column ability: “+1 with Police Officer”: naming this same card",
        ),
        (table(infection={"ability": "swap"}, doctor={"ability": ""}), "row 6, column type: this is of no use"),
        (table(jail={"name_es": ""}), "row 14, column name_es: this name is missing, so the card shows as “Jail”"),
        (table(jail={"name_es": "iglesia"}), "row 14, column name_es: another card is called “iglesia” (row 13)"),
        (
            table(["jeep", "escape", "4", "", "", "Raft", "Balsa"]),
            "row 16, column count: one “Raft” is left out of play",
        ),
        (without("zombie", "extra-zombie"), "the deck has no zombie"),
        (TABLE[:2] + TABLE[4:], "a game starts with 2 heroes"),
        (table(cop={"pictuer": "to do"}), "column pictuer: this is kept as a column of your own"),
        (table(cop={"picture": "cop.png"}), "row 2, column picture: there is no picture"),
        (table(cop={"Sketch": "cop.png"}), "column Sketch: "),
        (table(word("vacine", "charm", "el amuleto")), "word “vacine”: a deck cannot replace this"),
        (table(word("vaccine", "charm")), "word “vaccine”, column name_es: this is empty"),
        (table(word("vaccine", "charm", "amuleto")), "word “vaccine”, column name_es: write the article"),
        (
            table(word("story.hero", "{hero}!", "¡{card}!")),
            "word “story.hero”, column name_en: this sentence has no {hero}",
        ),
        (
            table(word("zombie", "wolf", "el lobo"), walker={"name_en": "Crawler"}, howler={"name_en": "Lone Howler"}),
            "the deck has its own word for zombie, but some of its fighters (5)",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_legal_but_odd_gets_one_warning(rows, warning):
    assert [said[: len(warning)] for said in warnings(rows)] == [warning]


def test_warnings_do_not_fail_a_check_or_spoil_its_json(run):
    file = write(table(cop={"value": "55"}))
    assert "Warning: row 2, column value" in run("deck", "check", file).text
    outcome = run("deck", "check", file, "--json")
    assert (outcome.status, json.loads(outcome.out)["cards"][0]["value"]) == (0, 55)
    assert "Warning: row 2" in outcome.err


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"cop": {"type": "personage"}}, "¿Querías decir «personaje»?"),
        ({"no": {"ability": "fuegos artifisiales"}}, "¿Querías decir «fuegos artificiales»?"),
        ({"axe": {"type": "wepon"}}, "¿Querías decir «arma»?"),
        ({"cop": {"ability": "solitaro"}}, "¿Querías decir «solitario»?"),
        ({"cop": {"ability": "sanitario"}}, "Escríbelo como «sanitario 1»."),
        ({"cop": {"ability": "+2 junto al Molino viejo"}}, "«Molino viejo». Esa carta es de tipo localización."),
    ],
)
def test_a_slip_in_spanish_is_answered_in_spanish(changes, message):
    (said,) = refusal(write(table(**changes)), "es").splitlines()
    assert message in said


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(("key", "group", "ours"), [("bad-type", "type", TYPES), ("bad-effect", "effect", EFFECTS)])
def test_a_message_lists_every_type_and_effect_in_words_that_a_file_may_use(language, key, group, ours):
    listed = re.split(r" are | son |one of |: ", Words(language)(f"deck.{key}", text=""))[-1]
    assert sorted(meaning(group, name) for name in re.split(", | and | y ", listed)) == sorted(ours)


def test_json_is_told_our_own_spelling():
    cards = clean()
    cards[3]["type"] = "arma"
    with pytest.raises(BadInput, match="Did you mean “weapon”"):
        deck_from_json("draft", cards)


def test_a_column_is_called_what_the_file_calls_it():
    header = ["id", "Tipo", "Copias", "Fuerza", "Habilidad", "name_en", "name_es"]
    assert "row 5, column Copias: " in refusal(write([header, *table(axe={"count": "x"})[1:]]))
    assert warnings([header, *table(cop={"value": "55"})[1:]])[0].startswith("row 2, column Fuerza: ")
