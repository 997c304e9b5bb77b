"""Sections 8.2 and 8.3: when effects happen, and what they do."""

import pytest

from deadend.engine.abilities.setting_off import MOST_TRIGGERS
from tests.tiny import Script, card


def game(*cards, heroes=("ann", "cal"), **rules):
    return Script(*heroes, cards=cards, **rules)


def place(ability, value=1):
    return card("cave", "location", value, ability)


def holding(effects, *cards, **rules):
    return game(card("kit", "event", 0, f"on use: {effects}", count=2), *cards, **rules).win("kit")


def test_a_location_acts_before_its_first_card_and_again_on_a_return():
    script = game(place("on arrive: infect 1"), heroes=("ann", "bob", "cal"), locations_per_level=1)
    script.play("explore", "location cave", "infect ann").draw("giant").play("fight", "die bob", "return cave")
    assert list(script.moves) == ["infect cal"]


def test_an_effect_infects_without_a_card_and_its_cure_makes_none():
    script = game(place("on arrive: infect 1")).play("explore", "location cave", "infect ann").draw("serum")
    assert script.strength("ann") == 1
    assert script.play("fight", "vaccinate ann").discard == ["serum"]
    assert script.main.count("infection") == 4


def test_an_escape_acts_before_the_calls_of_its_last_stand():
    boat = card("boat", "escape", 0, "on arrive: boost 4 then call 1")
    script = game(boat, stand=9, locations_per_level=1).win("ghoul", "ghoul", "ghoul").play("escape boat", "stand")
    assert script.play(*["call ghoul"] * 3).totals() == (11, 12)


def test_a_drawn_cards_draw_counts_at_once_and_its_other_effects_come_after_the_rulebooks_events():
    omen = card("omen", "event", 0, "on draw: heal 1 then draw 1")
    script = game(omen).visit("omen").draw("infection").play("infect ann")
    assert (script.kind, script.heroes["ann"]["infected"]) == ("fight", False)
    assert script.play("fight").discard == ["infection", "omen"]


def test_nope_cancels_the_rulebooks_effect_but_not_ours():
    script = game(card("bite", "event", 0, "infection; on draw: boost 2")).visit("bite", "nope").play("cancel bite")
    assert script.totals() == (9, 0)


@pytest.mark.parametrize(("ability", "drawn"), [("on arrive: draw -9", 1), ("on arrive: draw -1", 2), ("", 3)])
def test_a_visit_draws_fewer_cards_but_at_least_one(ability, drawn):
    assert game(place(ability, 3)).visit(*["ghoul"] * drawn, at="cave").kind == "fight"


def test_a_drawn_card_can_end_the_drawing():
    assert game(card("fog", "event", 0, "on draw: draw -9")).visit("fog", at="a4").kind == "fight"


def test_a_called_card_is_not_drawn():
    script = game(card("rat", "zombie", 1, "on draw: boost 1")).win("rat").visit("howler").play("call rat")
    assert script.totals() == (7, 2)


def test_after_a_win_the_location_acts_then_the_group_then_the_zombies_before_anything_is_collected():
    cards = (
        place("on win: infect 1", 2),
        card("cal", "character", 4, "on win: heal 1"),
        card("rat", "zombie", 1, "on win: infect 1"),
    )
    script = game(*cards).visit("rat", "bob", at="cave").play("fight", "infect ann")
    assert (script.kind, list(script.moves)) == ("infect", ["infect ann", "infect cal"])
    assert script.play("infect cal").kind == "recruit"


def test_after_a_loss_effects_come_before_the_death_and_those_of_a_win_never():
    script = game(place("on loss: break 1; on win: infect 1")).win("axe").play("take axe ann")
    script.visit("giant", at="cave").play("fight", "break ann", "die ann")
    assert (script.kind, script.ground) == ("camp", [])


def test_a_sick_hero_and_a_dead_one_set_nothing_off():
    dealer = card("ann", "character", 3, "on win: supplies 1")
    assert game(dealer, supplies=6).win("ghoul").infect("ann").supplies == 1
    assert game(dealer, supplies=6).lose("ann").win("serum").supplies == 0


def test_a_used_card_is_discarded_and_its_boost_lasts_one_fight_undoubled():
    script = holding("boost 3").win("berserker").visit("ghoul").play("use kit", "berserk cal")
    assert "kit" in script.discard
    assert script.totals() == (14, 1)
    assert script.visit("ghoul").totals() == (7, 1)


def test_the_groups_total_is_never_below_zero():
    assert holding("boost -50").visit("serum").play("use kit").totals() == (0, 0)


def test_at_camp_a_boost_a_call_and_a_draw_wait_for_the_next_visit():
    script = holding("boost 3 then call 1 then draw 1").win("ghoul").play("use kit")
    assert (script.kind, len(script.postponed)) == ("camp", 3)
    assert script.play("explore", "location woods", "call ghoul").draw("serum", "ghoul").totals() == (10, 2)


def test_a_draw_waits_past_a_last_stand():
    script = holding("draw 1", stand=1, locations_per_level=1).play("escape boat", "use kit", "stand", "fight")
    assert script.visit("ghoul").kind == "draw"


def test_cards_drawn_at_a_fight_act_and_earn_supplies():
    script = holding("draw 3", supplies=6).visit("ghoul").play("use kit").draw("ghoul", "infection", "ghoul")
    assert script.play("infect ann", "fight").supplies == 1


def test_an_extra_zombie_that_an_effect_calls_calls_one_more():
    script = holding("call 1").win("howler", "ghoul").visit("serum").play("use kit", "call howler", "call ghoul")
    assert script.totals() == (7, 2)


def test_the_player_chooses_who_is_cured_unless_all_are():
    one, two = (holding(f"heal {n}").infect("ann", "cal").play("use kit") for n in (1, 2))
    assert (one.kind, one.chance, list(one.moves)) == ("heal", False, ["heal ann", "heal cal"])
    assert (two.kind, two.discard) == ("camp", ["infection", "infection", "kit"])


def test_the_group_shrinks_at_once_when_an_effect_makes_its_leader_sick():
    script = holding("infect 1 then heal 1", heroes=("boss", "ann", "cal")).win("bob").play("recruit bob")
    assert script.play("use kit", "infect boss").kind == "dismiss"
    assert not script.play("dismiss bob").heroes["boss"]["infected"]


def test_a_gained_card_comes_from_the_main_deck_or_else_the_discards_and_goes_where_a_find_would():
    script = holding("gain gun then gain serum then gain bob then gain dan", card("gun", "weapon", 5))
    script.win("gun").win("ghoul").play("use kit")
    assert (script.ground, script.stash, "bob" in script.heroes, script.rescue) == (["gun"], ["serum"], True, ["dan"])
    assert (script.main.count("serum"), script.discard) == (2, ["kit"])


def test_a_character_is_gained_once_in_a_game():
    script = game(place("on loss: gain hick"), locations_per_level=1).lose("hick", at="cave").play("return cave")
    assert list(script.draw("giant").play("fight").moves) == ["die ann", "die cal"]


@pytest.mark.parametrize(
    ("effects", "room", "left"), [("supplies 9", 6, 6), ("supplies 2 then supplies -3", 6, 0), ("supplies 2", 0, 0)]
)
def test_supplies_stay_between_none_and_what_the_group_can_carry(effects, room, left):
    assert holding(effects, supplies=room).play("use kit").supplies == left


def test_cards_that_set_each_other_off_come_to_an_end():
    script = game(card("kit", "event", 0, "on use: gain kit")).win("kit").play(*["use kit"] * MOST_TRIGGERS)
    assert (script.stash, list(script.moves)) == (["kit"], ["explore"])
    assert "use kit" in script.visit("ghoul").moves
    script = game(card("rat", "zombie", 0, "on draw: draw 1", count=99)).visit("rat").draw(*["rat"] * MOST_TRIGGERS)
    assert script.kind == "fight"
