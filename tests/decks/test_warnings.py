"""What a designer is told of a deck that loads, and in which order."""

import pytest

from deadend import load_deck
from deadend.decks.formats.write import deck_bytes
from deadend.decks.lint.warnings import lint, merged
from deadend.words.catalogue import Words
from tests.decks.small import TABLE, clean, rule, table, write


def told(rows):
    found = merged(lint(load_deck(write(rows))))
    assert all(problem.say(Words("es")) != problem.say(Words("en")) for problem in found)
    return [problem.say(Words("en")) for problem in found]


def event(name, ability):
    return [name, "event", "1", "", ability, name, name]


@pytest.mark.parametrize(
    ("first", "second"),
    [("Ability", "Ability 2"), ("Ability 1", "Ability2"), ("Habilidad", "2.ª habilidad"), ("Effect #1", "Effect #2")],
)
def test_a_second_column_of_abilities_counts(first, second):
    rows = table(
        cop={"ability": "", second: "+1 wielding Axe"},
        girl={"ability": "+2 with cop", second: "-1 at Forest or Old Mill"},
        doctor={second: "Inmune"},
        axe={second: "-"},
    )
    rows[0][4] = first
    deck = load_deck(write(rows))
    assert (deck.cards, lint(deck)) == (clean(), [])
    assert load_deck(write(deck_bytes(deck, "csv"))).cards == clean()


def test_a_stored_deck_with_a_note_in_such_a_column_still_opens_and_keeps_it():
    rows = table(cop={"Ability 2": "ask Ana"}, doctor={"Ability 2": "+1 at Moon"})
    assert [card.get("Ability 2") for card in load_deck(write(rows)).cards[:3]] == ["ask Ana", None, "+1 at Moon"]
    assert told(rows)[1].startswith(
        "row 4, column Ability 2: this is kept as a note, and has no effect: the deck has no"
    )


def test_abilities_under_another_title_are_pointed_out_unless_the_cards_have_them():
    assert told(table(cop={"Bonus": "+2 at Jail"}))[0].startswith("column Bonus: this column holds abilities, such as")
    assert told(table(cop={"Text": "+1 wielding Axe.", "Notes": "too strong"})) == []


def test_a_card_that_gains_itself_or_leads_back_to_itself_is_told():
    (alone,) = told(table(event("kit", "on use: boost 1 then gain kit")))
    assert "row 16, column ability: “gain kit”: this card gains itself" in alone
    ring = [event("a", "on use: gain b"), event("b", "on use: gain c"), event("c", "on use: boost 1 then gain a")]
    (line,) = told(table(*ring, event("d", "on use: gain a")))
    assert line.endswith("30 times at each camp or visit. There are 2 more like this: row 17, row 18.")
    assert told(table(*ring[:2], event("c", "on draw: gain a; on use: boost 1"))) == []


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ({"group_limit": 2, "starting_heroes": 5}, ["the rules ask for 5 heroes at the start"]),
        ({"levels": 1, "escalation": 2}, ["the house rule “Extra cards for each le"]),
        ({"group_limit": 3, "starting_heroes": 3}, []),
    ],
)
def test_rules_that_undo_each_other_are_told(rules, said):
    assert [line[:39] for line in told(table(*(rule(*each) for each in rules.items())))] == said


def test_like_warnings_take_one_line_below_the_one_that_matters():
    unnamed = {row[0]: {"name_es": ""} for row in TABLE[1:6]}
    first, second = told(table(["zombie-king", "zombie", "1", "0", "", "King", "Rey"], **unnamed))
    assert first.startswith("row 16, column value")
    assert second.endswith("“Police Officer”. There are 4 more like this: row 3, row 4, row 5, row 6.")
