"""Bold, italics and line breaks in flavour texts and notes."""

import io

import pdfplumber
import pytest

from deadend.cli.terminal.screen import Screen
from deadend.decks.formats.read import deck_from_bytes, deck_from_text
from deadend.decks.formats.write import deck_bytes
from deadend.decks.lint.warnings import lint
from deadend.decks.markup import Run, read_markup
from deadend.printing.pdf import deck_pdf
from deadend.view.narrator import Narrator
from deadend.view.table.faces import face
from deadend.web.render import macros, styled

TABLE = """name,type,count,value,ability,flavour,id
Ida,character,1,5,+1 at dock; note: Say <i>why</i><br>aloud.,{flavour}
Rui,character,1,4
Dock,location,1,3
Silo,location,1,3
Shed,location,1,4
Ford,location,1,3
Ghoul,zombie,3,2
Raft,escape,1
#102040,word,,,,,colour-heroes
"""


def deck_with(flavour="<b>Never</b> run.<br>Ever <i>again</i>."):
    return deck_from_text(TABLE.format(flavour=flavour), "marked")


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("<b>Never</b> run.<br>Ever.", "<strong>Never</strong> run.<br>Ever."),
        ("[i]a <B>b</B>[/i]\r\n**¡c!**", "<em>a </em><strong><em>b</em></strong><br><strong>¡c!</strong>"),
        ("<b>a<br />b</b>", "<strong>a<br>b</strong>"),
        ("*cough* 2 ** 3 ** 4 _a_ #b \x1b", "*cough* 2 ** 3 ** 4 _a_ #b \N{REPLACEMENT CHARACTER}"),
        ("<i><script>x</script></i> &amp; <b>", "<em>&lt;script&gt;x&lt;/script&gt;</em> &amp;amp; &lt;b&gt;"),
    ],
)
def test_bold_italics_and_breaks_are_markup_and_nothing_else_is(typed, html):
    assert styled(read_markup(typed)) == html


@pytest.mark.parametrize(("typed", "tags"), [("<b>a</b> <sigh>", []), ("<u>a</u>", ["</u>"]), ("<b>a", ["<b>"])])
def test_a_tag_that_will_show_as_typed_gets_a_warning(typed, tags):
    assert [warning.cause.facts["text"].facts["text"] for warning in lint(deck_with(typed))] == tags


@pytest.mark.parametrize("form", ["csv", "xlsx", "zip"])
def test_styles_survive_export_and_import(form):
    deck = deck_from_bytes(deck_bytes(deck_with('"<b>Never</b>\nrun"'), form), f"marked.{form}")
    assert deck.flavour("ida", "en").runs == (Run("Never", bold=True), Run("\nrun"))
    assert Run("why", italic=True) in Narrator(deck, "en").rule_of(deck.box.cards["ida"]).runs


def test_a_card_on_the_screen_has_the_styles_and_the_decks_colour():
    deck = deck_with()
    html = macros("cards.html").face(face(Narrator(deck, "en"), deck.box.cards["ida"]))
    for part in ("Say <em>why</em><br>aloud.", "<strong>Never</strong> run.<br>Ever", 'fill="#102040"', "dyed dark"):
        assert part in html


def test_the_terminal_has_the_styles(monkeypatch, capsys):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    Screen().say(deck_with().flavour("ida", "en"), lead=" ")
    assert capsys.readouterr().out == " \x1b[1mNever\x1b[0m run.\n Ever \x1b[3magain\x1b[0m.\n"


def test_paper_has_the_styles_the_decks_colour_and_the_icons_credit():
    with pdfplumber.open(io.BytesIO(deck_pdf(deck_with(), "en"))) as pdf:
        words = {word["text"]: word for word in pdf.pages[0].extract_words(extra_attrs=["fontname"])}
        fills = [rect["non_stroking_color"] for rect in pdf.pages[0].rects]
        assert "game-icons.net" in pdf.pages[-1].extract_text()
    styles = [words[word]["fontname"].rpartition("-")[2] for word in ("Never", "run.", "again", "why", "Say")]
    assert styles == ["BoldItalic", "Italic", "Regular", "Italic", "Regular"]
    assert words["Ever"]["top"] > words["run."]["top"]
    assert pytest.approx((0x10 / 255, 0x20 / 255, 0x40 / 255), abs=0.001) in fills
