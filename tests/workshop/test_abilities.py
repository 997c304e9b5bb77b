"""Abilities built from the editor's menus."""

import html
import random
import re

import pytest

from deadend import load_deck
from deadend.base.errors import BadInput
from deadend.decks.abilities.syntax import Written
from deadend.decks.draft import Draft
from deadend.engine.abilities.kind import AIMS, TRIGGER
from deadend.engine.abilities.lasting import NOTE
from deadend.engine.abilities.table import ABILITIES, TRIGGER_EFFECTS
from deadend.engine.cards import EFFECTS, TYPES
from deadend.view.narrator import Narrator
from deadend.words.catalogue import LANGUAGES, Words
from deadend.workshop.editing import ability_edits, edits, offers
from deadend.workshop.editing.ability_cells import places
from deadend.workshop.editing.field_problems import field_problems
from deadend.workshop.editor.ability_menus import AbilityMenus
from tests.workshop.tabs import row


def sentences(tab):
    return [html.unescape(text) for text in re.findall("<summary><span>(.*?)</span>", tab.html)]


@pytest.mark.parametrize("kind", [it for it in ABILITIES.values() if it is not NOTE], ids=lambda it: it.name)
def test_every_ability_and_effect_is_one_choice_away_from_a_sound_card_with_a_sentence(file, kind):
    draft = Draft.of(load_deck("small"))
    for card_type in kind.carriers:
        effects = offers.inner_kinds({}, card_type, Written(kind.name)) if kind.form == TRIGGER else []
        for effect in [it.name for it in effects] or [None]:
            card = edits.add_card(draft, card_type, Words("en"))
            if card_type == "event":
                ability_edits.set_ability(draft, card, "ability", "", {})
            else:
                ability_edits.add_ability(draft, card)
            ability_edits.set_ability(draft, card, "ability.0.kind", kind.name, {})
            if effect:
                ability_edits.set_ability(draft, card, "ability.0.then.0.kind", effect, {})
    deck = draft.deck("small")
    made = deck.box.cards[card].abilities[0]
    assert made.kind is kind
    assert not effect or made.effects[0].kind.name == effect
    for language in LANGUAGES:
        menus = AbilityMenus(draft, draft.card(card), narrator := Narrator(deck, language))
        assert menus.sentence(menus.rows[0]) in narrator.rule_of(deck.box.cards[card])
        assert menus.sentence(menus.rows[0]).endswith(".")
        assert menus.clauses(menus.rows[0])


def test_an_event_gets_its_own_effects_and_gives_them_up_for_a_rulebook_one_and_back(tab):
    tab.set("no", "ability", "")
    tab.set("no", "ability.0.then.0.kind", "boost")
    tab.set("no", "ability.0.then.0.amount", "7")
    for _ in range(2):
        assert tab.do("add-ability", "no", "0")["focus"].startswith("f-ability.0.then.")
    tab.set("no", "ability.0.then.2.kind", "call")
    tab.do("remove-ability", "no", "0.then.1")
    assert row("no")["ability"] == "on use: boost 7 then call 1"
    assert sentences(tab) == [Narrator(deck := load_deck("small"), "en").rule_of(deck.box.cards["no"])]
    tab.do("add-ability", "no")
    tab.set("no", "ability", "leader")
    assert row("no")["ability"] == "leader; on draw: heal 1"
    assert 'value="on use"' not in tab.html
    tab.set("no", "ability", "")
    assert row("no")["ability"] == "on use: boost 7 then call 1; on draw: heal 1"


def test_an_effect_moves_up_and_undo_moves_it_back(tab):
    tab.set("no", "ability", "")
    for _ in range(2):
        tab.do("add-ability", "no", "0")
    assert row("no")["ability"] == "on use: heal 1 then infect 1 then break 1"
    assert re.findall('id="move-up-(.*?)"', tab.html) == ["0.then.1", "0.then.2"]
    assert tab.do("move-up", "no", "0.then.2")["focus"] == "move-up-0.then.1"
    assert tab.do("move-up", "no", "0.then.1")["focus"] == "f-ability.0.then.0.kind"
    assert row("no")["ability"] == "on use: break 1 then heal 1 then infect 1"
    tab.do("undo", "no")
    assert row("no")["ability"] == "on use: heal 1 then break 1 then infect 1"


def test_passing_through_a_menu_of_kinds_keeps_the_effects_and_the_cards_named(tab):
    tab.set("girl", "ability.1.kind", "on win")
    tab.set("girl", "ability.1.then.0.kind", "supplies")
    for kind in ("leader", "with", "on loss"):
        tab.set("girl", "ability.1.kind", kind)
    assert row("girl")["ability"] == "+2 with cop; on loss: supplies 1"
    tab.set("girl", "ability.1.kind", "at")
    assert row("girl")["ability"] == "+2 with cop; -1 at forest old-mill"


def test_a_new_type_keeps_the_abilities_that_it_may_have_and_undo_repeats_none(tab):
    tab.do("add-ability", "doctor")
    before = row("doctor")["ability"]
    tab.set("doctor", "type", "zombie")
    assert row("doctor")["ability"] == "+1 at forest"
    tab.do("undo")
    for card_type in ("weapon", "character"):
        tab.set("doctor", "type", card_type)
    assert row("doctor")["ability"] == before


def test_a_card_that_an_effect_names_is_followed_through_a_new_name_a_new_type_and_its_removal(tab):
    tab.do("add-ability", "jail")
    tab.set("jail", "ability.0.kind", "on win")
    tab.do("add-ability", "jail", "0")
    tab.set("jail", "ability.0.then.1.kind", "gain")
    assert re.findall('value="(no|infection|walker|axe)"', tab.html.partition('then.1.0"')[2]) == ["axe"]
    tab.set("jail", "ability.0.then.1.0", "axe")
    tab.set("axe", "name_en", "Hatchet")
    tab.show(card="jail")
    assert "gain Hatchet" in sentences(tab)[0]
    for card_type, problem in (("zombie", "its type is zombie"), ("event", "cannot keep that event")):
        tab.set("axe", "type", card_type)
        tab.show(card="jail")
        assert problem in tab.beside("ability.0.then.1.0")
    assert "abilities of Police Officer and Jail" in tab.do("remove-card", "axe")["notice"]
    assert row("jail")["ability"] == "on win: heal 1"


def test_an_event_keeps_its_rulebook_effect_when_the_card_that_it_gains_is_removed(tab):
    for field, value in (("ability", "break"), ("ability.0.then.0.kind", "gain"), ("ability.0.then.0.0", "axe")):
        tab.set("no", field, value)
        if field == "ability":
            tab.do("add-ability", "no")
    assert row("no")["ability"] == "break; on draw: gain axe"
    tab.do("remove-card", "axe")
    assert row("no")["ability"] == "break"


def test_an_unfinished_effect_waits_in_a_draft_with_its_problem_and_no_sentence(tab, client):
    tab.set("no", "ability", "")
    tab.set("no", "ability.0.then.0.amount", "21")
    client.cookies["deadend-lang"] = "es"
    tab.show(card="no")
    assert (tab.beside("ability.0.then.0.amount"), sentences(tab)) == ("Escribe un número entero de 1 a 20.", [""])
    assert row("no")["ability"] == "on use: heal 1"
    tab.do("remove-ability", "no", "0")
    assert tab.beside("ability") == "Elige un efecto o añade una habilidad."


def test_a_warning_shows_on_its_own_menu(tab):
    tab.do("add-ability", "no")
    tab.do("add-ability", "no", "0")
    tab.set("no", "ability.0.then.1.kind", "boost")
    tab.set("no", "ability.0.then.1.amount", "0")
    assert row("no")["ability"] == "nope; on draw: heal 1 then boost 0"
    assert tab.beside("ability.0.then.1.kind")
    assert tab.beside("ability") == tab.beside("ability.0.kind") == tab.beside("ability.0.then.0.kind") == ""


@pytest.mark.parametrize("seed", range(3))
def test_after_any_edits_the_menus_show_and_an_error_is_listed_exactly_if_the_deck_is_refused(file, seed):
    chance, saved = random.Random(seed), load_deck("small")
    draft, aside = Draft.of(saved), {}
    for _ in range(300):
        card = draft.card(chance.choice(["girl", "axe", "no"]))
        place, _ = chance.choice([*places(card), ("", None)])
        field, text = chance.choice(
            [
                ("kind", chance.choice([*ABILITIES, *TRIGGER_EFFECTS])),
                ("amount", chance.choice(["", "-", "0", "2", "a: b", "then"])),
                ("0", chance.choice(["", "girl", "axe", "no", "zombie", "character"])),
                ("aim", chance.choice(["", *AIMS])),
                ("every", chance.choice(["1", "2"])),
                ("join", chance.choice(["then", "or"])),
            ]
        )
        own = aside.setdefault(card["id"], {})
        action, *arguments = chance.choice(
            [
                (ability_edits.set_ability, f"ability.{place}.{field}", text, own),
                (ability_edits.set_ability, "ability", chance.choice(["", *EFFECTS]), own),
                (ability_edits.add_ability, place, chance.random() < 0.3),
                (ability_edits.move_up, place, own),
                (ability_edits.remove_ability, place, own),
                (edits.set_type, chance.choice(list(TYPES)), own),
            ]
        )
        try:
            action(draft, card["id"], *arguments)
        except BadInput:
            continue
        menus = AbilityMenus(draft, card, Narrator(sketch := draft.sketch("small"), "en"))
        assert all(it.written.kind in offers.kinds_for(card) for it in menus.rows), card
        if any(problem.is_error for problem in field_problems(draft, sketch, saved)):
            with pytest.raises(BadInput):
                draft.deck("small")
        else:
            assert draft.deck("small").row(card["id"])["ability"] == card["ability"]
