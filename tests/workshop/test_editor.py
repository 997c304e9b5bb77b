"""The gallery and the editor, through the server alone."""

import html
import io
import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pdfplumber
import pytest
from starlette.testclient import TestClient

from deadend import load_deck
from deadend.base.files.archive import pack
from deadend.decks import library
from deadend.decks.art import choose
from deadend.decks.draft import Draft
from deadend.decks.formats.read import deck_from_bytes
from deadend.decks.library import draft_file
from deadend.decks.library.storage import files_set_aside
from deadend.engine.cards import TYPES
from deadend.lab.quick_rate import quick_rate
from deadend.rulesets.difficulty import TWO_GAMES, rules_for
from deadend.server.app import make_app
from deadend.web.render import render
from deadend.words.catalogue import Words
from deadend.workshop.editing import edits
from deadend.workshop.editor.numbers import Numbers
from deadend.workshop.editor.win_rates import Job, WinRates
from tests.decks import small
from tests.tiny import ROOT
from tests.workshop.tabs import SCRIPT, Tab, offered, patiently, row

GAMES = 20


def test_a_copy_has_its_own_title_and_the_included_deck_cannot_be_changed(tab, client):
    tab.upload("cop", small.picture())
    assert client.post("/decks/small/copy", data={"title": "¡Mi Luna!"}).url.path == "/decks/mi-luna"
    original, copy = load_deck("small"), load_deck("mi-luna")
    assert (copy.title("es"), copy.cards) == ("¡Mi Luna!", original.cards)
    assert copy.theme["pictures"] == original.theme["pictures"]
    assert "included deck" in Tab(client, "classic").set("cop", "value", "9")["error"]
    assert client.post("/decks/classic/delete").status_code == 400


def test_an_edit_reaches_the_file_and_keeps_the_designers_columns_and_original(tab, file):
    before = file.read_bytes()
    tab.set("cop", "value", "7")
    tab.set("cop", "name_es", "Agente")
    tab.set("girl", "Artist", "Luis")
    assert [row("cop")[column] for column in ("value", "name_es", "Artist")] == [7, "Agente", "=Ana"]
    assert row("girl")["Artist"] == "Luis"
    assert [kept.read_bytes() for kept in files_set_aside("small")] == [before]


def test_a_name_for_all_languages_stays_in_the_other_one(client, file):
    small.write(small.table(cop={"name": "Bobby", "name_en": "", "name_es": ""}), str(file))
    Tab(client).set("cop", "name_es", "Agente")
    assert [load_deck("small").card_name("cop", code) for code in ("en", "es")] == ["Bobby", "Agente"]


def test_notes_on_a_word_outlive_its_being_typed_anew(client, file):
    small.write(small.table(small.word("zombie", "wolf"), zombie={"Why": "fangs"}), str(file))
    tab = Tab(client)
    tab.set("", "zombie:en", "")
    tab.set("", "zombie:en", "bear")
    assert load_deck("small").theme == {"words": {"zombie": {"en": "bear"}}, "notes": {"zombie": {"Why": "fangs"}}}


@pytest.mark.parametrize(
    ("card", "field", "typed", "mended", "problem"),
    [
        ("cop", "value", "", "6", "This cannot be empty."),
        ("axe", "count", "0", "3", "from 1 to"),
        ("cop", "name_en", "x" * 501, "Cop", "longer than 500"),
        ("cop", "ability.0.amount", "1.5", "-2", "Write a whole number"),
        ("cop", "ability.0.amount", "1e2", "2", "Write a whole number"),
        ("doctor", "ability.0.amount", "at", "1", "Write a whole number"),
        ("cop", "value", "1e2", "6", "1e2"),
        ("cop", "ability.0.0", "", "axe", "Choose a weapon."),
        ("doctor", "ability.0.amount", "", "1", "Write a whole number from 0"),
        ("", "zombie:en", "x" * 101, "wolf", "longer than 100"),
    ],
)
def test_a_problem_shows_beside_its_field_and_waits_in_a_draft(tab, client, file, card, field, typed, mended, problem):
    before = file.read_bytes()
    tab.set(card, field, typed)
    client.app.state.open_decks.forget("small")  # as after a restart
    tab.show(card=card, part="" if card else "words")
    assert problem in tab.beside(field)
    assert file.read_bytes() == before
    assert "once the deck can be played" in tab.win_rate()
    tab.set(card, field, mended)
    assert not draft_file("small").exists()
    assert file.read_bytes() != before


def test_a_warning_shows_beside_its_field_and_is_saved(tab):
    tab.set("cop", "value", "99")
    assert "far above the usual" in tab.beside("value")
    assert row("cop")["value"] == 99
    tab.set("", "zombie:es", "lobo")
    assert "article" in tab.beside("zombie:es")


def test_abilities_are_built_from_menus(tab):
    tab.do("add-ability", "cop")
    for part, value in (("amount", "-3"), ("0", "jail"), ("1", "church")):
        tab.set("cop", f"ability.1.{part}", value)
    tab.do("add-ability", "cop")
    tab.set("cop", "ability.2.kind", "leader")
    tab.do("remove-ability", "cop", "0")
    assert row("cop")["ability"] == "-3 at jail church; leader"
    assert "-3 at Jail or Church." in tab.html


def test_a_new_card_of_any_type_is_playable_and_its_name_serves_both_languages(tab):
    for card_type in TYPES:
        tab.do("add-card", value=card_type)
        assert row(f"{card_type}-1")["type"] == card_type
    tab.set("weapon-1", "name_en", "Mine")
    assert load_deck("small").card_name("weapon-1", "es") == "Mine"


def test_a_new_card_can_go_from_any_type_to_any_other(file):
    draft = Draft.of(load_deck("small"))
    for other in TYPES:
        for card_type in TYPES:
            edits.set_type(draft, edits.add_card(draft, card_type, Words("en")), other, {})
    assert len(draft.deck("small").cards) == len(small.TABLE) - 1 + len(TYPES) ** 2


def test_a_duplicate_keeps_the_cells_and_the_classic_pictures(tab):
    tab.do("copy-card", "cop")
    deck = load_deck("small")
    assert [deck.row("cop-1")[column] for column in ("ability", "Artist")] == ["+1 wielding axe", "=Ana"]
    assert deck.card_name("cop-1", "es") == "Policía (copia)"
    assert set(deck.theme["pictures"]) == {"cop-1", "cop-1.dead"}


def test_removing_a_card_takes_it_out_of_bonuses_and_undo_brings_all_back(tab):
    tab.upload("cop", small.picture())
    before = load_deck("small")
    assert "gone from the abilities of Girl" in tab.do("remove-card", "cop")["notice"]
    tab.do("remove-card", "forest")
    assert row("girl")["ability"] == "-1 at old-mill"
    assert "needs 4 locations" in tab.html
    tab.do("undo")
    assert tab.do("undo")["address"] == "decks/small?card=cop"
    assert (load_deck("small").cards, load_deck("small").theme) == (before.cards, before.theme)


def test_a_deck_with_no_cards_left_can_still_be_edited(tab):
    for card in load_deck("small").cards:
        tab.do("remove-card", card["id"])
    assert "has no character" in tab.html
    for card_type in ("character", "location", "escape"):
        tab.do("add-card", value=card_type)
    assert [card["id"] for card in load_deck("small").cards] == ["character-1", "location-1", "escape-1"]


def test_pictures_are_uploaded_refused_and_removed(tab):
    for key in ("cop", "cop.dead", "back-main"):
        tab.upload(key, small.picture())
    assert choose.picture_name(load_deck("small"), "cop", dead=True).startswith("own/")
    assert (
        tab.upload("axe", b"not a picture")["error"]
        == "“mine.png”: this is not a PNG, JPEG, WebP, HEIC or SVG picture."
    )
    assert "error" in tab.upload("axe.dead", small.picture())
    tab.do("remove-picture", "cop", "cop.dead")
    assert set(load_deck("small").theme["pictures"]) == {"cop", "back-main"}


def test_a_sentence_is_retold_and_given_back(tab):
    tab.do("add-sentence", value="story.won")
    tab.set("", "story.won:en", "Hooray.")
    assert load_deck("small").words("en")("story.won") == "Hooray."
    tab.do("remove-sentence", value="story.won")
    assert load_deck("small").theme == {}
    assert "error" in tab.do("add-sentence", value="deck.needed")


def test_a_tab_that_is_behind_saves_what_is_typed_beside_the_other_change(tab, client):
    Tab(client).set("cop", "value", "8", page="other", was="5")
    answer = tab.set("girl", "name_en", "Girl scout", page="this", was="Girl")
    assert (answer["stale"], answer["warning"]) == (False, "")
    assert (row("cop")["value"], row("girl")["name_en"]) == (8, "Girl scout")


def test_typing_over_a_spreadsheets_change_says_so_and_undo_goes_back_only_to_that(tab, file):
    tab.set("cop", "value", "8", page="this", was="5")
    small.write(small.table(axe={"count": "9"}), str(file))
    assert "changed elsewhere, to “9”" in tab.set("axe", "count", "21", page="this", was="2")["warning"]
    assert row("axe")["count"] == 21
    for _ in range(2):
        tab.do("undo")
    assert (row("axe")["count"], row("cop")["value"]) == (9, 5)


def test_a_tab_that_is_behind_removes_nothing_and_edits_no_ability_that_has_moved(tab, client):
    seen, behind = row("girl")["ability"], [Tab(client) for _ in range(3)]
    tab.do("remove-ability", "girl", "0")
    before = load_deck("small").cards
    assert behind[0].set("girl", "ability.0.amount", "9", abilities=seen)["stale"]
    assert behind[1].do("remove-card", "girl")["stale"]
    assert load_deck("small").cards == before
    behind[2].set("doctor", "ability.0.amount", "1", abilities=row("doctor")["ability"])
    assert row("doctor")["ability"] == "medic 1; immune"


def test_a_draft_and_the_file_that_overtook_it_can_both_be_kept(tab, file):
    tab.set("cop", "value", "")
    tab.set("cop", "name_en", "Bobby")
    small.write(small.table(axe={"count": "9"}), str(file))
    assert "changed elsewhere" in tab.show()["html"]
    assert "First choose" in tab.set("cop", "value", "2")["error"]
    tab.do("keep-both")
    tab.set("cop", "value", "2")
    assert (row("cop")["name_en"], load_deck("small-2").row("axe")["count"]) == ("Bobby", 9)


def test_a_draft_of_format_1_is_still_read(client, file, home):
    (home / "drafts").mkdir()
    shutil.copy(ROOT / "tests" / "samples" / "draft-format-1.json", draft_file("small"))
    tab = Tab(client)
    tab.set("cop", "value", "6")
    tab.set("cop", "ability.0.0", "axe")
    assert (row("cop")["ability"], load_deck("small").title("en")) == ("+1 wielding axe", "Half done")


@pytest.mark.parametrize("change", [{"format": 2}, {"cards": [{"id": 1}]}, {"theme": {"words": {"zombie": 3}}}, None])
def test_a_draft_that_cannot_be_read_is_set_aside_and_never_overwritten(tab, change):
    tab.set("cop", "value", "")
    damaged = json.dumps(json.loads(draft_file("small").read_text()) | change) if change else '{"form'
    draft_file("small").write_text(damaged)
    assert "cannot be read" in tab.show()["html"]
    assert "error" in tab.set("cop", "value", "x")
    tab.do("discard")
    tab.set("cop", "value", "x")
    assert [path.read_text() for path in files_set_aside("small")] == [damaged]


def test_a_file_that_cannot_be_read_is_explained_and_left_alone(tab, client, file):
    small.write(small.table(cop={"type": "hreo"}), str(file))
    broken = file.read_bytes()
    for answer in (tab.set("axe", "count", "5"), tab.show()):
        assert ("row 2, column type" in answer["error"], answer["unreadable"]) == (True, True)
    assert "has problems" in client.get("/decks").text
    assert "row 2, column type" in client.get("/decks/small").text
    assert client.get("/decks/small/file").content == file.read_bytes() == broken


@pytest.mark.parametrize("form", ["csv", "xlsx", "whole"])
def test_an_export_is_imported_as_a_new_deck(tab, client, form):
    tab.upload("cop", small.picture())
    data = client.get("/decks/small/export", params={"form": form}).content
    form = form.replace("whole", "zip")
    assert client.post("/decks", params={"file": f"small.{form}"}, content=data).url.path == "/decks/small-2"
    assert load_deck("small-2").cards == load_deck("small").cards == deck_from_bytes(data, f"a.{form}").cards
    assert ("pictures" in load_deck("small-2").theme) == (form == "zip")


def test_a_refused_import_lists_every_problem(client):
    data = small.text(small.table(cop={"value": "x"}, girl={"ability": "+1 at forrest"}))
    dialog = client.post("/decks", params={"file": "bad.csv"}, content=data, headers=SCRIPT).json()["dialog"]
    assert dialog.count("<li>") == 2
    assert "Did you mean “Forest”?" in dialog
    assert "bad" not in library.list_decks()


@pytest.mark.slow
def test_printing_follows_its_options(client, file):
    options = {"paper": "letter", "language": "es", "backs": "on", "ink_saving": "on"}
    with pdfplumber.open(io.BytesIO(client.get("/decks/small/print", params=options).content)) as pdf:
        assert (len(pdf.pages), pdf.pages[0].width) == (10, 612)
        assert "POLICÍA" in pdf.pages[0].extract_text()
    assert client.get("/decks/small/print", params={"paper": "a0"}).status_code == 400


def test_deleting_a_deck_takes_its_draft_and_spares_its_games(tab, client):
    game = client.post("/new", data={"deck": "small"}).url
    tab.set("cop", "value", "")
    client.post("/decks/small/delete")
    assert (client.get("/decks/small").status_code, draft_file("small").exists()) == (404, False)
    assert client.get(game).status_code == 200


@pytest.mark.parametrize("page", ["", "/export?form=csv", "/file", "/print", "/dialogs/copy"])
def test_a_deck_is_found_by_its_name_and_never_by_a_path(client, page):
    assert client.get(f"/decks/{small.write()}{page}").status_code == 404


def test_the_win_rate_of_a_deck_that_has_gone_is_no_error(tab, client):
    client.post("/decks/small/delete")
    answer = client.get("/decks/small/win-rate", headers=SCRIPT)
    assert (answer.status_code, answer.json()) == (200, {})


def test_markup_in_a_deck_stays_text(tab, client):
    for card, field in (("cop", "name_en"), ("cop", "flavour_en"), ("", "title:en"), ("", "zombie:en")):
        tab.set(card, field, '"><blink>')
    for page in ("", "/small?card=cop", "/small?card=girl", "/small?part=words", "/small/dialogs/print"):
        text = client.get(f"/decks{page}").text
        assert "&lt;blink&gt;" in text
        assert "<blink>" not in text


@pytest.mark.slow
def test_each_games_win_rate_is_the_labs_and_a_new_name_is_no_change(client, file):
    places = ([f"place-{n}", "location", "1", "3", "", f"Place {n}", f"Lugar {n}"] for n in range(4))
    small.write(
        small.table(*places, **{hero: {"value": "4"} for hero in ("cop", "girl", "doctor")}, walker={"value": "12"}),
        str(file),
    )
    client.app.state.open_decks.win_rates = WinRates(GAMES)
    tab, before = Tab(client), load_deck("small")
    for field, typed in (("value", ""), ("value", "0"), ("value", "2"), ("name_en", "Stroller")):
        tab.set("walker", field, typed)
    for game in TWO_GAMES:
        reading, shown = quick_rate(load_deck("small"), before, rules_for(game, None), GAMES), tab.win_rate(game)
        assert f"<b>{reading['win_rate']:.1%}</b>" in shown
        assert "{:.1%} to {:.1%}".format(*reading["interval"]) in shown
        assert f"{100 * reading['change']['difference']:.1f}</b> <span>Last change" in shown
    assert "easier" in tab.win_rate("book") != tab.win_rate("survival")


def test_a_deck_that_is_too_small_for_survival_is_told_so(tab):
    assert "Too few locations for Survival: it needs 8, and the deck has 4." in tab.win_rate("survival")


def test_a_change_whose_interval_holds_zero_may_be_luck():
    change = {"difference": -0.008, "interval": [-0.019, 0.004], "clear": False}
    reading = {"win_rate": 0.56, "interval": [0.54, 0.58], "games": 2000, "cut_off": 0, "change": change}
    assert "may be luck" in render("decks/win_rate.html", words=Words("en"), reading=reading, found={"hold": ""})


def test_a_listed_warning_names_the_language_that_it_is_about(tab):
    tab.set("cop", "name_es", "")
    assert "Police Officer (Español)</a>: this name is missing" in tab.html


def test_like_warnings_are_folded_below_the_one_that_matters(client, file):
    unnamed = {card: {"name_es": ""} for card in ("cop", "girl", "doctor", "axe")}
    small.write(small.table(**unnamed | {"doctor": {"name_es": "", "value": "99"}}), str(file))
    in_sight, _, folded = Tab(client).html.partition('class="listed"')[2].partition("3 more like it")
    assert in_sight.index("far above") < in_sight.index("this name is missing")
    assert (in_sight.count("this name is missing"), folded.count("this name is missing")) == (1, 3)


def test_the_print_dialog_names_the_cards_that_it_leaves_out(client):
    dialog = client.get("/decks/classic/dialogs/print", headers=SCRIPT).json()["dialog"]
    assert "Jeep" in dialog.partition("Left out of solo play")[2]


@pytest.mark.slow
def test_newer_numbers_replace_older_and_another_deck_waits_its_turn():
    win_rates = WinRates(GAMES)
    decks = (load_deck(small.write(small.table(walker={"value": str(n)}))) for n in (20, 21, 22))
    jobs = [Job(Numbers.of(deck), None) for deck in decks]
    assert [win_rates.read(name, job) for name, job in zip("aab", jobs, strict=True)] == [0.0] * 3
    for name, job in (("a", jobs[1]), ("b", jobs[2])):
        patiently(lambda name=name, job=job: isinstance(win_rates.read(name, job), dict))
    assert isinstance(win_rates.read("a", jobs[0]), float)


@pytest.mark.parametrize("card", ["cop", "axe", "no"])
def test_passing_through_the_menu_of_types_loses_nothing(tab, card):
    tab.upload("cop.dead", small.picture())
    before = load_deck("small")
    for card_type in [*TYPES, before.row(card)["type"]]:
        tab.set(card, "type", card_type)
    after = load_deck("small")
    assert (after.cards, after.theme) == (before.cards, before.theme)
    assert "cop.dead" in after.theme["pictures"]


def test_a_drawing_that_was_placed_by_hand_is_removed_from_its_card_and_kept(client, file):
    drawing = small.SVG.replace(b"<circle", b"<!-- mine --><circle")
    small.write(drawing, str(file.with_suffix("") / "cop.svg"))
    tab = Tab(client)
    assert "cop.svg" in tab.do("remove-picture", "cop", "cop")["notice"]
    assert load_deck("small").theme == {}
    assert drawing in [path.read_bytes() for path in files_set_aside("small")]
    tab.do("undo")
    assert list(load_deck("small").theme["pictures"]) == ["cop"]


def test_renaming_flags_the_other_languages_name_until_it_is_changed_or_kept(tab):
    for typed in ("", "Hatchet"):
        tab.set("axe", "name_en", typed)
    assert "went with “Axe”" in tab.beside("name_es")
    for typed in ("Hach", "Hachuela"):
        tab.set("axe", "name_es", typed)
    assert tab.beside("name_es") == tab.beside("name_en") == ""
    tab.set("cop", "name_es", "Agente")
    assert "went with “Policía”" in tab.beside("name_en")
    tab.do("keep-name", "cop", "name_en")
    assert tab.beside("name_en") == ""


def test_the_escape_that_solo_play_leaves_out_has_a_warning_once_it_is_renamed(client):
    client.post("/decks/classic/copy", data={"title": "mine"})
    tab = Tab(client, "mine")
    tab.set("jeep", "name_en", "Truck")
    assert "Truck" in tab.beside("count")


def test_problems_name_cards_and_never_their_ids(tab):
    tab.set("axe", "name_en", "Hatchet")
    tab.set("axe", "type", "zombie")
    tab.do("add-ability", "girl")
    tab.set("girl", "ability.2.0", "old-mill")
    tab.do("add-ability", "girl")
    tab.set("girl", "ability.3.0", "old-mill")
    listed = html.unescape(re.sub("<.*?>", "", tab.html.partition('class="listed"')[2]))
    assert ("Hatchet" in listed, "axe" in listed, "old-mill" in listed) == (True, False, False)


def test_a_table_is_offered_to_its_deck_which_keeps_its_pictures_and_can_undo(tab, client):
    tab.upload("cop", small.picture())
    before, data = load_deck("small"), small.text(small.table(cop={"Artist": "=Ana"}, axe={"count": "9"}))
    told, (_, update) = offered(client, data, "small (1).csv")
    assert "It may be a different one. Changes Axe. The deck as it is now stays" in told
    assert client.post(update, content=data).url.path == "/decks/small"
    assert (row("axe")["count"], load_deck("small").theme, library.own_decks()) == (9, before.theme, ["small"])
    assert tab.do("undo", page="open all along")["stale"]
    tab.do("undo")
    assert load_deck("small").cards == before.cards


def test_an_update_is_refused_if_the_deck_has_changed_since_it_was_offered(tab, client):
    _, (_, update) = offered(client, small.text(), "small.csv")
    tab.set("axe", "count", "9")
    assert "has changed since" in client.post(update, content=small.text(), headers=SCRIPT).json()["error"]
    assert row("axe")["count"] == 9


def test_a_broken_deck_is_mended_by_an_upload_and_keeps_its_pictures(tab, client, file):
    tab.upload("cop", small.picture())
    small.write("nonsense", str(file))
    _, (update, _) = offered(client, small.text(), "mended.csv", **{"for": "small"})
    client.post(update, content=small.text())
    assert list(load_deck("small").theme["pictures"]) == ["cop"]
    assert b"nonsense" in [path.read_bytes() for path in files_set_aside("small")]


def test_a_second_deck_gets_a_title_of_its_own(client):
    for _ in range(2):
        client.post("/decks?file=pack.csv", content=small.text(small.table(small.word("title", "Wolves", "Lobos"))))
    assert [load_deck(name).title("es") for name in ("pack", "pack-2")] == ["Lobos", "Lobos (2)"]


def test_an_import_shows_the_warnings_that_the_command_gives(client, run):
    small.write(b"a sketch", "odd/nobody.png")
    small.write(small.table(cop={"value": "99"}, girl={"picture": "lost.png"}), "odd.csv")
    data = pack({name: Path(name).read_bytes() for name in ("odd.csv", "odd/nobody.png")})
    warnings = run("deck", "check", small.write(data, "odd.zip"), "--json").err.splitlines()
    told, (as_new,) = offered(client, data, "odd.zip")
    assert [line.partition("Warning: ")[2] in told for line in warnings if "Warning: " in line] == [True] * 3
    assert client.post(as_new, content=data).url.path == "/decks/odd"


def test_the_editor_lists_the_warnings_about_a_decks_files(client, file):
    small.write(small.picture(), str(file.with_suffix("") / "nobody.png"))
    assert "small/nobody.png" in Tab(client).html


def test_two_servers_that_edit_at_once_never_lose_an_edit_in_silence(tab, file):
    with TestClient(make_app(), base_url=str(tab.client.base_url)) as other, ThreadPoolExecutor() as threads:
        edited = threads.map(lambda each, card: each.set(card, "count", "7"), (tab, Tab(other)), ("axe", "walker"))
        accepted = [not answer["stale"] for answer in edited]
    assert accepted == [row(card)["count"] == 7 for card in ("axe", "walker")] == [True, True]
