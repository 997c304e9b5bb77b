"""A number is read whole, or refused."""

import pytest

from deadend.base.errors import BadInput
from deadend.decks.abilities.syntax import Written, split_abilities, typed_amount
from deadend.decks.formats.read import deck_from_text
from deadend.rulesets.house_rules import parse_rules
from tests.decks.small import table, text

MINUSES = "-\u02d7\u2010\u2011\u2012\u2013\u2014\u2015\u2043\u207b\u2212\u2796\ufe58\ufe63\uff0d"
THREES = "3\N{FULLWIDTH DIGIT THREE}\N{ARABIC-INDIC DIGIT THREE}\N{DEVANAGARI DIGIT THREE}"
# Each way to write an ability, and our spelling of it.
FORMS = {
    "on draw: boost #": "on draw: boost -3",
    "on draw: # supplies": "on draw: supplies -3",
    "al salir refuerza #": "on draw: boost -3",
    "When drawn: group # for one fight.": "on draw: boost -3",
    "# at forest": "-3 at forest",
    "# per ally": "-3 per ally",
}
NOT_WHOLE = ["1e2", "2.5", ".5", ",5", "1,000", "3%", "3-", "±3", "± 3", "~3", "<3", "3½", "3²", "1/2", "1 2", "2-3"]
NOT_WHOLE += ["--3", "-(3)", "-one", "×3", "3 +", "\N{BOX DRAWINGS LIGHT HORIZONTAL}3", "-\N{ZERO WIDTH SPACE}3"]


def walker(**cells):
    return deck_from_text(text(table(walker=cells)), "small").row("walker")


@pytest.mark.parametrize("form", FORMS)
def test_every_minus_and_every_digit_counts_in_an_ability(form):
    numbers = [f"{minus}3" for minus in MINUSES] + [f"-{three}" for three in THREES] + ["- 3", "-3.0"]
    assert {walker(ability=form.replace("#", number))["ability"] for number in numbers} == {FORMS[form]}


def test_every_minus_and_every_digit_counts_in_an_option_and_in_a_field():
    for number in (minus + three for minus in MINUSES for three in THREES):
        assert (parse_rules([f"extra_cards={number}"]).extra_cards, typed_amount(number)) == (-3, "-3")


@pytest.mark.parametrize("number", NOT_WHOLE)
def test_what_is_not_a_whole_number_is_refused_everywhere(number):
    for cells in [{"value": number}, *({"ability": form.replace("#", number)} for form in FORMS)]:
        with pytest.raises(BadInput, match="row 7"):
            walker(**cells)
    with pytest.raises(BadInput, match="not a whole number"):
        parse_rules([f"extra_cards={number}"])
    (bonus,) = split_abilities(str(Written("at", typed_amount(number), ["forest"])))
    assert (bonus.targets, bonus.has_bad_amount) == (["forest"], True)


def test_a_dash_that_may_stand_for_a_colon_or_for_a_minus_is_refused():
    assert walker(ability="If you win — heal 2")["ability"] == "on win: heal 2"
    with pytest.raises(BadInput, match="row 7"):
        walker(ability="If you win — 2 supplies")


def test_a_traits_sentence_with_another_number_is_not_that_trait():
    said = "Vehicles: +3 at a last stand, in Survival."
    assert walker(type="character", count="1", ability=said)["ability"] == "vehicle"
    with pytest.raises(BadInput, match="row 7"):
        walker(type="character", count="1", ability=said.replace("3", "5"))


@pytest.mark.parametrize("count", ["x3", "X 3", "3x", "×3", "3 copies", "3 copias", "\N{ARABIC-INDIC DIGIT THREE}"])
def test_a_count_may_be_written_as_in_a_list_of_cards(count):
    assert walker(count=count)["count"] == 3


def test_copies_to_gain_may_be_counted_with_an_x():
    assert walker(ability="on win: gain axe x2")["ability"] == "on win: gain axe then gain axe"
