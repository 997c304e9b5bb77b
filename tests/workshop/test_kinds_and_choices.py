"""Tags, kinds, gifts, targets, prices, options, notes, perks and hordes, built from the editor's menus."""

import html
import random
import re
from pathlib import Path

import pytest

from deadend import load_deck
from deadend.decks import library
from deadend.decks.abilities.syntax import ability_cell
from deadend.decks.checks import deck_from_json
from deadend.decks.draft import Draft
from deadend.view.narrator import Narrator
from deadend.workshop.editing import ability_edits, offers
from deadend.workshop.editing.ability_cells import places
from deadend.workshop.editing.field_problems import field_problems
from deadend.workshop.editor.ability_menus import AbilityMenus
from deadend.workshop.editor.numbers import Numbers
from tests.decks import small
from tests.strategies import sprinkled
from tests.workshop.tabs import Tab, offered, row
from tests.workshop.test_abilities import sentences


def choose(tab, card, **fields):
    """Sets each field. `a0_then_1_kind` stands for `ability.0.then.1.kind`."""
    for field, value in fields.items():
        answer = tab.set(card, f"ability.{field[1:].replace('_', '.')}", value)
        assert "error" not in answer, answer


def menu(tab, field):
    options = re.search(rf'<select[^>]* name="{re.escape(field)}".*?</select>', tab.html, re.DOTALL)[0]
    return re.findall('<option value="(.*?)"', options)


def shown_fields(line):
    """Yields each field of a line of menus, with the value that it shows."""
    at = f"ability.{line.place}"
    for part, it in line.menus.items():
        assert any(it.value in group for group in it.options.values())
        yield f"{at}.{part}", it.value
    yield from [(f"{at}.amount", line.written.amount)] * line.has_amount
    yield from ((f"{at}.{number}", target) for number, target in enumerate(line.chosen_targets))


def built_anew(deck, card, menus):
    """Returns the abilities of a blank card once each menu has been set as these are."""
    draft = Draft.of(deck)
    draft.cards.append(new := card | {"id": "new", "ability": menus.effect})
    ability_edits.set_ability(draft, "new", "ability.note", menus.note, {})
    for ability in menus.rows:
        for line in [ability, *ability.effects]:
            if line.place not in dict(places(new)):
                ability_edits.add_ability(draft, "new", "" if line is ability else ability.place)
            for field, value in shown_fields(line):
                ability_edits.set_ability(draft, "new", field, value, {})
    return ability_cell(draft.deck("").box.cards["new"])


@pytest.mark.parametrize("seed", range(8))
def test_a_typed_ability_is_unchanged_by_its_own_menus_and_can_be_built_from_menus_alone(seed):
    cards = sprinkled([card for card in small.clean() if card["id"] != "no"], random.Random(seed), 9)
    cards[seed % len(cards)]["ability"] += "; note: Dear me; on win: or NOT."
    deck = deck_from_json("random", cards)
    typed = Draft.of(deck)
    assert not any(it.is_error for it in field_problems(typed, typed.sketch("random"), deck))
    for card in typed.cards:
        menus = AbilityMenus(typed, card, Narrator(deck, "en"))
        ability_edits.set_ability(typed, card["id"], "ability.note", menus.note, {})
        for ability in menus.rows:
            assert menus.sentence(ability)
            for field, value in (it for line in [ability, *ability.effects] for it in shown_fields(line)):
                ability_edits.set_ability(typed, card["id"], field, value, {})
        assert card == deck.row(card["id"])
        # The menus keep a gift that its takers cannot use, but they do not offer one.
        gifts = [it.written for it in menus.rows if offers.is_gift(it.written)]
        if all(it.effects[0].kind in offers.inner_kinds(offers.kinds_in(typed), "", it) for it in gifts):
            assert built_anew(deck, card, menus) == ability_cell(deck.box.cards[card["id"]])


def test_a_fireball_is_aimed_only_as_an_event_can_be_and_gets_its_number_back(tab):
    tab.set("no", "ability", "")
    choose(tab, "no", a0_then_0_kind="kill")
    assert row("no")["ability"] == "on use: kill strongest"
    assert menu(tab, "ability.0.then.0.aim") == ["strongest", "weakest", "chosen", "all"]
    assert "pursue" not in menu(tab, "ability.0.then.0.kind")
    choose(tab, "no", a0_then_0_amount="2", a0_then_0_0="walker", a0_then_0_aim="all")
    assert row("no")["ability"] == "on use: kill all walker"
    assert 'then.0.amount" name' not in tab.html
    choose(tab, "no", a0_then_0_aim="weakest")
    assert row("no")["ability"] == "on use: kill 2 weakest walker"
    choose(tab, "no", a0_then_0_amount="")
    assert tab.beside("ability.0.then.0.amount") == "Write a whole number from 1 to 20."


def test_a_gift_offers_what_its_cards_can_use(tab):
    choose(tab, "cop", a0_kind="give")
    assert row("cop")["ability"] == "give character +1"
    assert "each other character" in sentences(tab)[0]
    assert {"immune", "sturdy"}.intersection(menu(tab, "ability.0.then.0.kind")) == {"immune"}
    assert "" not in menu(tab, "ability.0.0")
    assert "at least one" in tab.set("cop", "ability.0.0", "")["error"]
    choose(tab, "cop", a0_0="weapon", a0_then_0_kind="sturdy", a0_kind="on win")
    choose(tab, "cop", a0_kind="give")
    assert row("cop")["ability"] == "give weapon sturdy"


def test_a_shrine_gets_a_price_and_options_which_outlast_moving_and_removing_effects(tab):
    tab.do("add-ability", "church")
    choose(tab, "church", a0_then_0_kind="pay", a0_then_0_amount="2")
    assert tab.do("add-option", "church", "0")["focus"] == "f-ability.0.then.2.kind"
    choose(tab, "church", a0_then_2_kind="draw")
    assert row("church")["ability"] == "on arrive: pay 2 then heal 1 or draw 1"
    choose(tab, "church", a0_then_1_join="or")
    assert "needs an effect after it" in tab.beside("ability.0.then.0.kind")
    choose(tab, "church", a0_then_1_join="then")
    tab.do("move-up", "church", "0.then.2")
    tab.do("add-ability", "church", "0")
    assert row("church")["ability"] == "on arrive: pay 2 then draw 1 or heal 1 then infect 1"
    tab.do("remove-ability", "church", "0.then.2")
    assert row("church")["ability"] == "on arrive: pay 2 then draw 1 or infect 1"
    choose(tab, "church", a0_then_2_kind="boost", a0_then_2_amount="0")
    assert tab.beside("ability.0.then.2.kind")


def test_a_note_stays_last_and_whole_and_does_not_change_what_is_measured(tab):
    before = Numbers.of(load_deck("small"))
    choose(tab, "no", anote="Wait; break; <b>NO</b>")
    assert Numbers.of(load_deck("small")) == before
    assert 'value="Wait; break; &lt;b&gt;NO&lt;/b&gt;"' in tab.html
    tab.set("no", "ability", "")
    assert row("no")["ability"] == "on use: heal 1; note: Wait; break; <b>NO</b>"
    tab.do("remove-ability", "no", "0")
    assert Numbers.of(load_deck("small")).deck()
    tab.set("no", "type", "weapon")
    tab.do("add-ability", "no")
    assert row("no")["ability"] == "+1 at forest; note: Wait; break; <b>NO</b>"
    choose(tab, "no", anote=" ")
    assert row("no")["ability"] == "+1 at forest"


def test_a_named_tag_is_flagged_when_no_card_has_it_and_goes_with_its_last_card(tab):
    tab.set("walker", "tags", "Dark Elf, slow")
    tab.do("add-tag", "howler", "Dark Elf")
    choose(tab, "cop", a0_kind="per", a0_0="dark-elf", a0_every="2")
    assert row("cop")["ability"] == "+1 per 2 dark-elf"
    assert "Dark Elf" in sentences(tab)[0]
    assert Numbers.of(load_deck("small")).deck().box.cards["cop"].abilities[0].named.keys() == {"walker", "howler"}
    assert "abilities of" not in tab.do("remove-card", "walker")["notice"]
    tab.set("howler", "tags", "elf")
    tab.show(card="cop")
    assert "dark-elf" in tab.beside("ability.0.0")
    tab.do("undo")
    assert "abilities of Police Officer" in tab.do("remove-card", "howler")["notice"]
    assert row("cop")["ability"] == ""


def test_a_tag_that_would_read_as_another_ability_is_refused(tab):
    tab.set("walker", "tags", "enemy")
    choose(tab, "cop", a0_kind="per")
    assert "another meaning" in html.unescape(tab.set("cop", "ability.0.0", "enemy")["error"])
    assert row("cop")["ability"] == "+1 per weapon"


def test_a_new_type_sets_aside_an_effect_that_it_cannot_aim(tab):
    tab.do("add-ability", "axe")
    choose(tab, "axe", a0_kind="on win", a0_then_0_kind="infect", a0_then_0_aim="holder")
    tab.set("axe", "type", "character")
    assert tab.beside("ability") == ""
    assert sentences(tab) == []
    tab.set("axe", "type", "weapon")
    assert row("axe")["ability"] == "on win: infect holder"


def test_perks_hordes_and_their_house_rules_are_made_from_menus_and_measured(tab):
    for card_type, kind in (("perk", "starting"), ("horde", "level")):
        tab.do("add-card", value=card_type)
        for _ in range(2):
            tab.do("add-ability", f"{card_type}-1")
        choose(tab, f"{card_type}-1", a1_kind=kind)
    assert (row("perk-1")["ability"], row("horde-1")["ability"]) == ("+1; starting", "+1 at forest; level 1")
    for rule, value in (("draft", "3"), ("replace", "true"), ("perks", "2")):
        tab.set("", f"rule.{rule}", value)
    tab.show(part="rules")
    assert "2" in menu(tab, "rule.perks")
    assert load_deck("small").theme["rules"] == {"draft": 3, "replace": True, "perks": 2}
    assert Numbers.of(load_deck("small")).deck().rules.values == load_deck("small").rules.values


def test_an_export_with_every_part_comes_back_unchanged_and_an_update_tells_of_a_new_tag(client):
    library.save_deck(load_deck(str(Path(__file__).parents[1] / "samples" / "fantasy.csv")), "fantasy")
    tab = Tab(client, "fantasy")
    choose(tab, "fireball", anote="Shout; then DUCK")
    for form in ("xlsx", "zip"):
        data = client.get("/decks/fantasy/export", params={"form": form}).content
        assert "Nothing changes." in offered(client, data, f"fantasy.{form}")[0]
    tab.do("add-tag", "fireball", "undead")
    assert "Changes Fireball." in offered(client, data, "fantasy.zip")[0]


@pytest.mark.parametrize(("name", "kind"), [("Goblin", "goblin"), ("Zombie", "zombie"), ("Walker", "arma")])
def test_a_chosen_kind_is_not_taken_for_a_card_or_a_type_of_that_name_when_the_file_is_read_again(tab, name, kind):
    tab.set("walker", "name_en", name)
    tab.set("howler", "tags", "goblin, arma")
    choose(tab, "cop", a0_kind="against", a0_0=kind)
    assert row("cop")["ability"] == f"+1 against {kind}"


def test_a_type_that_no_card_has_any_more_is_a_warning_and_keeps_its_sentence(tab):
    choose(tab, "cop", a0_kind="per")
    tab.set("axe", "type", "vaccine")
    tab.show(card="cop")
    assert (row("axe")["type"], sentences(tab)) == ("vaccine", ["+1 for each weapon."])
    assert tab.beside("ability.0.kind")
    assert tab.beside("ability.0.0") == ""
