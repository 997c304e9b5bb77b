"""The PDF, measured."""

import io
import re
import sys
from collections import Counter
from pathlib import Path

import pdfplumber
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

from deadend import load_deck
from deadend.base.errors import BadInput
from deadend.decks.checks import deck_from_json
from deadend.engine.abilities.setting_off import taking_part
from deadend.engine.state import Hero, State
from deadend.printing.pdf import deck_pdf
from deadend.printing.rules_pages import rules_pages
from deadend.rulesets.difficulty import DIFFICULTIES
from deadend.view.narrator import Narrator
from deadend.view.rulebook import clauses_of_card
from deadend.words.catalogue import Words
from tests import tiny
from tests.decks.pictures.samples import warnings_of
from tests.decks.small import TABLE, picture, rule, table, word, write

MM = 72 / 25.4


def pages(deck, language="en", **options):
    return pdfplumber.open(io.BytesIO(deck_pdf(load_deck(deck), language, **options))).pages


def document(deck, language="en", **options):
    """Returns the PDF in a reader that is quicker than pdfplumber, but tells less."""
    return pypdfium2.PdfDocument(deck_pdf(load_deck(deck), language, **options))


def text_of(page):
    return "".join(page.get_textpage().get_text_range().split())


def few(*more, **changes):
    """Writes a deck of one copy of each card, with plain pictures, whose pages are quick to take apart."""
    rows = table(*more, **{row[0]: {"count": "1"} | changes.get(row[0], {}) for row in TABLE[1:]})
    for row in rows[1:]:
        if row[1] != "word":
            write(picture(), f"small/{row[0]}.png")
    return write(rows)


def rules_text(deck, language):
    return [str(page) for page in rules_pages(Narrator(load_deck(deck), language))]


def outlines(page):
    """The cards of a page of faces, in reading order. Only they have the grey hairline."""
    shapes = (shape for shape in page.rects + page.curves if shape["stroke"] and shape["linewidth"] == 0.2)
    boxes = {tuple(round(shape[edge], 2) for edge in ("x0", "top", "x1", "bottom")) for shape in shapes}
    return sorted(boxes, key=lambda box: (box[1], box[0]))


def letters(page, box, font=""):
    inside = page.within_bbox(box).chars
    return "".join(char["text"] for char in inside if font in char["fontname"]).replace(" ", "").replace("\u200b", "")


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_nine_cards_of_63_by_88_mm_sit_in_the_middle_of_the_page_between_cut_marks(paper, size):
    page = pages(few(), paper=paper)[0]
    boxes = outlines(page)
    assert (page.width / MM, page.height / MM) == pytest.approx(size, abs=0.01)
    assert [((x1 - x0) / MM, (y1 - y0) / MM) for x0, y0, x1, y1 in boxes] == [pytest.approx((63, 88), abs=0.01)] * 9
    assert (boxes[0][0] + boxes[8][2], boxes[0][1] + boxes[8][3]) == pytest.approx((page.width, page.height), abs=0.1)
    marks = [line for line in page.lines if line["linewidth"] == 0.4]
    upright = sorted(line["x0"] for line in marks if line["height"] > 1)
    level = sorted(line["top"] for line in marks if line["width"] > 1)
    assert upright == pytest.approx([boxes[0][0] + 63 * MM * (n // 2) for n in range(8)], abs=0.05)
    assert level == pytest.approx([boxes[0][1] + 88 * MM * (n // 2) for n in range(8)], abs=0.05)


def test_copies_follow_the_counts_and_what_solo_play_removes_is_left_out():
    more = [["jeep", "escape", "4", "", "", "Jeep", "Jeep"], ["peek", "event", "3", "", "quick-look", "Peek", "Ojeada"]]
    *sheets, _, _ = pages(few(*more, axe={"count": "2"}), "es", ink_saving=True)
    faces = Counter(letters(page, box, "Anton") for page in sheets for box in outlines(page))
    assert [faces[name] for name in ("POLICÍA5", "HACHA+2", "ERRANTE3", "JEEP", "OJEADA")] == [1, 2, 1, 4, 0]
    assert faces.total() == 19


def test_fonts_are_embedded_and_the_art_is_vector():
    deck = load_deck(few())
    deck.theme["pictures"] = dict(list(deck.theme["pictures"].items())[1:])
    data = deck_pdf(deck, "es")
    page = pdfplumber.open(io.BytesIO(data)).pages[0]
    fonts = {char["fontname"].partition("+")[2].partition("-")[0] for char in page.chars}
    assert fonts == {"Anton", "AtkinsonHyperlegible"}
    assert data.count(b"/FontFile2") == data.count(b"/FontName") > 0
    assert (len(page.images), len(page.within_bbox(outlines(page)[0]).curves) > 20) == (8, True)


def test_each_back_lies_behind_its_card_and_tells_only_its_pile():
    colours = {"main": (255, 0, 0), "location": (0, 255, 0), "escape": (0, 0, 255)}
    for pile, colour in colours.items():
        write(picture(colour=colour), f"small/back-{pile}.png")
    *sheets, _, _ = pages(few(), backs=True)
    seen = Counter()
    for front, back in zip(sheets[::2], sheets[1::2], strict=True):
        through = back.to_image(resolution=72).original.convert("RGB").transpose(0)  # held up to the light
        assert back.chars == []
        for x0, y0, x1, y1 in outlines(front):
            text = letters(front, (x0, y0, x1, y1))
            pile = "location" if "LOCATION" in text else "escape" if "ESCAPE" in text else "main"
            seen[pile] += 1
            assert {colour for _, colour in through.crop((x0 + 3, y0 + 3, x1 - 3, y1 - 3)).getcolors()} == {
                colours[pile]
            }
    assert seen == {"main": 9, "location": 4, "escape": 1}


@pytest.mark.parametrize(("ink_saving", "paper"), [(False, (239, 230, 210)), (True, (255, 255, 255))])
def test_a_large_transparent_picture_lies_on_the_cards_paper(ink_saving, paper):
    deck = few()
    Image.new("RGBA", (500, 500)).save("small/cop.png")
    page = document(deck, ink_saving=ink_saving)[0].render(0.3).to_pil()
    assert page.getpixel((round(42 * MM * 0.3), round(47 * MM * 0.3))) == pytest.approx(paper, abs=2)


def test_the_ink_saving_style_uses_under_a_third_of_the_ink():
    def ink(**options):
        sheets = document(write(), backs=True, **options)
        images = [sheets[number].render(0.3).to_pil().convert("L") for number in (0, 1)]
        return sum(ImageStat.Stat(ImageChops.invert(image)).mean[0] for image in images)

    assert ink(ink_saving=True) < ink() / 3


def test_long_texts_and_markup_are_printed_whole_and_inside_their_card():
    texts = {
        "cop": {"name_en": "The Right Honourable Second Deputy " * 14, "value": "9999", "flavour": "So it goes. " * 80},
        "girl": {"name_en": "W" * 23, "flavour": "m" * 300, "ability": "; ".join(["+9999 with cop"] * 3)},
        "doctor": {"name_en": '#read("/x") *a* $b$ \\', "flavour": '#panic("x") <x>_c_</x> // ] @d'},
    }
    deck = few(word("title", "Long title " * 9), **texts)
    first = pages(deck)[0]
    for box, cells in zip(outlines(first), texts.values(), strict=False):
        assert letters(first, box, "Anton").startswith(cells["name_en"].upper().replace(" ", ""))
        assert letters(first, box, "Italic") == cells["flavour"].replace(" ", "")
    assert text_of(document(deck)[2]).startswith("LONGTITLE" * 9)


def test_flavour_keeps_its_lines_and_hebrew_ends_on_the_left():
    page = pages(few(cop={"flavour": "Up\r\nDown"}, girl={"flavour": "שלום!"}))[0]
    first, second = (page.within_bbox(box) for box in outlines(page)[:2])
    assert first.extract_text().splitlines()[-2:] == ["Up", "Down"]
    left_edges = {char["text"]: char["x0"] for char in second.chars}
    assert left_edges["!"] < left_edges["ם"] < left_edges["ש"]


def test_a_symbol_comes_from_any_font_that_has_it_and_one_that_none_has_is_named():
    deck = load_deck(few(cop={"name_en": "Cop ♠"}, girl={"name_es": "Niña \U0003fffd"}))
    assert warnings_of(deck) == [
        "row 3, column name_es: no font on this computer has “\U0003fffd” (U+3FFFD), which will print as a box. "
        "Install a font that has it, and start the program again."
    ]
    assert "COP♠" in text_of(document("small.csv")[0])


def test_each_games_rules_take_one_page_at_a_size_that_can_be_read():
    *sheets, book, survival = document("classic", "es", paper="letter")  # the longer language, on the shorter paper
    assert len(sheets) == 15
    for page in (book, survival):
        text = page.get_textpage()
        sizes = Counter(pypdfium2.raw.FPDFText_GetFontSize(text, index) for index in range(text.count_chars()))
        assert sizes.most_common(1)[0][0] >= 9
        assert "Creoqueno." in text_of(page)


def test_survivals_page_says_that_it_is_ours_and_follows_the_difficulty(monkeypatch):
    figures = {"group_limit": 4, "starting_heroes": 4, "scout": 3, "scavenge": 5, "supplies": 9, "stand": 20}
    monkeypatch.setitem(DIFFICULTIES, "survival", figures)
    _, page = rules_text("classic", "en")
    for text in ("rules of ours", "4 heroes", "over 3 locations", "12 cards", "5 times", "up to 9", "'36', 'Level 5'"):
        assert text in page
    assert ("bonus of +3" in page, "too few" in page) == (True, False)
    _, page = rules_text(write(), "en")
    assert ("bonus of +3" in page, "too few" in page) == (False, True)


@pytest.mark.parametrize(("language", "term"), [("en", "an eel fights"), ("es", "una anguila combate")])
def test_survivals_page_speaks_in_the_decks_own_words(language, term):
    _, page = rules_text(
        write(table(word("zombie", "eel", "la anguila"), word("extra-zombie", "ray", "la raya"))), language
    )
    assert (term in page, "zombi" in page.lower()) == (True, False)


def test_the_rules_pages_follow_the_decks_own_rules():
    own = [rule("levels", "1"), rule("group_limit", "4"), rule("extra_cards", "2"), rule("supplies", "9")]
    first, second = rules_text(write(table(*own)), "en")
    assert all(text in first for text in ("from one level", "has 4 seats", "on every visit: 2.", "the next page"))
    assert ("up to 9" in second, "SCAVENGING" in second, "THE HORDE" in second) == (True, False, False)
    assert "OWN RULES" not in rules_text(write(), "en")[0]


def test_a_third_page_has_the_rulings_on_the_effects_that_the_deck_uses():
    *_, page = rules_text(write(table(axe={"ability": "uses 2"}, jail={"ability": "on arrive: heal 1"})), "en")
    assert all(text in page for text in ("Lay a coin", "On arrival:", "A cure ends", "At most 30"))
    assert not any(text in page for text in ("sturdy", "When drawn", "is gained"))
    assert len(rules_text(write(), "en")) == 2


def test_each_trigger_has_a_line_of_its_own_on_a_card():
    (page, *_) = pages(few(axe={"ability": "uses 2; on loss: break 1; on win: heal 1"}))
    lines = page.within_bbox(outlines(page)[3]).extract_text().splitlines()
    assert lines[-3:] == ["Lasts 2 fights.", "If you win: cure 1 infection.", "If you lose: 1 weapon breaks."]


def test_too_many_cards_or_too_much_text_is_refused():
    crowd = load_deck(write(table(walker={"count": "2000"})))
    assert "the limit is 1800" in warnings_of(crowd)[0]
    with pytest.raises(BadInput, match="the limit is 1800"):
        deck_pdf(crowd, "en")
    with pytest.raises(BadInput, match="“Girl”: this card has more than 3000"):
        pages(
            write(table(cop={"name_en": "x" * 500}, girl={"ability": "; ".join(["+1 with cop", "+1 against cop"] * 5)}))
        )


def test_a_drawing_that_stops_the_printing_is_named():
    write(b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" width="1e-99" height="1e-99"/>', "small/axe.svg")
    with pytest.raises(BadInput, match="“Axe”: this picture cannot be printed"):
        pages(write())


def test_without_typst_a_deck_loads_and_printing_says_why_it_cannot(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    write(b'<svg xmlns="http://www.w3.org/2000/svg"><circle r="400"/></svg>', "small/axe.svg")
    (said,) = warnings_of(load_deck(write(table(cop={"name_en": "Cop ♠"}))))
    assert "the drawing for “Axe” has no size" in said
    refused = run("deck", "print", "small.csv", "cards.pdf")
    assert (refused.status, "needs the packages typst" in " ".join(refused.err.split())) == (2, True)


def test_the_command_writes_over_its_own_pdf_and_no_other_file(run):
    assert run("deck", "print", few(), "cards.pdf", "--paper", "letter").status == 0
    assert run("deck", "print", few(), "cards.pdf", "--paper", "Letter", "--ink-saving", "--backs").status == 0
    with pdfplumber.open("cards.pdf") as printed:
        assert (len(printed.pages), printed.pages[0].width) == (6, 612)
    write(b"%PDF-1.7 my thesis", "thesis.pdf")
    for arguments in (["thesis.pdf"], ["small.csv", "--force"], ["a.pdf", "--paper", "a3"], ["no/a.pdf"]):
        assert run("deck", "print", "small.csv", *arguments).status == 2
    assert Path("thesis.pdf").read_bytes() == b"%PDF-1.7 my thesis"


@pytest.mark.parametrize("ids", [("a", "b"), ("b", "a")])
def test_the_rules_page_names_an_effect_after_its_first_row(ids):
    events = ([key, "event", "1", "", "berserker", name] for key, name in zip(ids, ("Rage", "Fury"), strict=True))
    printed, _ = rules_text(write(table(*events)), "en")
    assert ("'Rage.'" in printed, "Fury" in printed) == (True, False)


def test_a_pdf_holds_none_of_the_designers_notes_or_file_names():
    write(picture(), "secret-folder/secret-file.png")
    deck = few(word("title", "Wolves"), cop={"Remark": "secret-note", "picture": "secret-folder/secret-file.png"})
    data = deck_pdf(load_deck(write(Path(deck).read_bytes(), "secret-name.csv")), "en")
    pdf = pypdfium2.PdfDocument(data)
    assert pdf.get_metadata_dict()["Title"] == "Wolves"
    assert "secret" not in (str(pdf.get_metadata_dict()) + "".join(map(text_of, pdf))).lower()
    assert b"secret" not in data


def test_cards_that_a_win_sets_off_are_numbered_in_the_order_in_which_they_act():
    cells = {"ability": "on win: heal 1"}
    deck = load_deck(few(girl=cells, axe=cells, walker=cells | {"id": "a-walker"}))
    box = deck.box
    state = State(box, deck.rules)
    state.heroes, state.table = [Hero(box.cards["girl"])], [box.cards["a-walker"]]
    state.heroes[0].weapon = box.cards["axe"]
    assert [card.id for card in taking_part(state)] == ["axe", "girl", "a-walker"]
    text = "".join(map(text_of, pypdfium2.PdfDocument(deck_pdf(deck, "en"))))
    assert re.findall(r"(AXE|GIRL|WALKER)[A-Z]+·ORDER(\d)", text) == [("GIRL", "2"), ("AXE", "1"), ("WALKER", "3")]
    assert "1Axe,2Girl,3Walker" in text
    assert "number 2 of 3" in clauses_of_card(deck.words("en"), box.cards["girl"], box)[-1].text


def printed_rules(*cards, **rules):
    """Returns the rules pages of the tiny deck with these cards and rules, as one text."""
    made = tiny.deck(*cards)
    return str(rules_pages(Narrator(deck_from_json("tiny", made.cards, {"rules": rules}), "en")))


@pytest.mark.parametrize(
    ("cards", "rules", "clauses"),
    [
        ([("zombie", "on draw: gain ann; note: Groans.")], {}, ""),
        ([("character", "on win: grow 1")], {}, "targets.ours-grow"),
        ([("character", "on win: heal 1 chosen")], {}, "targets.ours-aim"),
        ([("event", "on use: kill all")], {}, "targets.ours-kill targets.ours-aim targets.ours-wait"),
        ([("event", "on use: gain weapon")], {}, "lasting.ours-kinds effects.ours-gain-kind"),
        ([("event", "on use: pay 1 then heal 1")], {}, "choices.ours-price"),
        ([("character", "give ann +1")], {"perks": 2}, "lasting.ours-give lasting.ours-in-play"),
        ([("perk", "+1")], {"perks": 2}, "perks.ours-bonus perks.ours-offer offers.ours-when"),
        ([("horde", "level 2"), ("horde", "")], {}, "hordes.ours-card hordes.ours-level"),
        ([], {"draft": 4, "replace": True}, "draft.ours-draft seats.ours-wait seats.ours-leave"),
    ],
)
def test_a_deck_is_printed_with_the_rulings_on_builds_that_it_needs_and_no_others(cards, rules, clauses):
    text = printed_rules(*(tiny.card(f"new{n}", kind, 0, cell) for n, (kind, cell) in enumerate(cards)), **rules)
    words = Words("en")
    sections = "rule-(lasting|targets|choices|perks|hordes|draft|seats|offers).ours-.*|rule-effects.ours-gain-kind"
    ours = [key for key in words.texts if re.fullmatch(sections, key)]
    assert {key.removeprefix("rule-") for key in ours if words(key)[-60:] in text} == set(clauses.split())


def test_the_printed_order_of_effects_has_perks_first_and_the_horde_card_last():
    cards = [("zeal", "perk", "on arrive: boost 1"), ("abyss", "horde", "on loss: break 1")]
    cards += [("witch", "character", "on escape: heal 1"), ("bat", "zombie", "on win: pursue")]
    text = printed_rules(*(tiny.card(name, kind, 0, cell) for name, kind, cell in cards))
    assert "The order is: 1 zeal, 2 witch, 3 bat, 4 abyss." in text.replace("\\xa0", " ")


def test_perks_and_horde_cards_are_printed_with_their_own_backs_their_tags_and_each_sentence_once():
    cell = "+1 per red; on camp: heal 1 or draw 1; on camp: pay 1 then boost 2; note: Sworn; never broken."
    made = tiny.deck(tiny.card("oath", "perk", 0, cell), tiny.card("swarm", "horde", 2) | {"tags": "red, Old Gods"})
    pdf = pypdfium2.PdfDocument(deck_pdf(made, "en", ink_saving=True, backs=True))
    sheets = [text_of(page) for page in pdf][: -len(rules_pages(Narrator(made, "en")))]
    faces, backs = "".join(sheets[::2]), "".join(sheets[1::2])
    for sentence in [*Narrator(made, "en").abilities(made.box.cards["oath"]), "red · Old Gods"]:
        assert faces.count("".join(sentence.split())) == 1
    assert (backs.count("PERK"), backs.count("HORDE")) == (1, 1)


def test_the_rules_say_what_a_twist_does():
    first, *_ = rules_text(write(table(rule("twist", "1"))), "en")
    assert ("Hunger" in first, "by its number" in first) == (True, False)
