"""Where two parts of sections 9 and 10 meet."""

import pytest

from tests.tiny import Script, card

GROWING = card("ann", "character", 3, "on win: grow 2")
BANDIT = card("bandit", "zombie", 4, "on draw: pay 1 then kill self", count=3)
RICH = card("rich", "perk", 0, "starting; on arrive: supplies 6")


def event(card_id, ability):
    return card(card_id, "event", 0, ability, count=3)


def test_a_drawn_kill_comes_after_the_effects_of_the_cards_drawn_later():
    cards = [event("bolt", "on draw: kill strongest"), card("ogre", "zombie", 0, "on draw: grow 9")]
    assert Script("ann", "cal", cards=cards).visit("bolt", "ghoul", "ogre").totals() == (7, 1)


def test_a_drawn_kill_can_fall_on_a_zombie_that_a_later_card_calls():
    cards = [event("bolt", "on draw: kill strongest"), event("noise", "on draw: call 1")]
    game = Script("ann", "bob", "cal", cards=cards).win("howler")
    assert game.visit("bolt", "noise").play("call howler").totals() == (9, 0)


def test_effects_that_wait_for_the_zombies_keep_their_order():
    cards = [card("a3", "location", 3, "on arrive: kill strongest"), event("hex", "on draw: grow -49 strongest zombie")]
    game = Script("ann", "cal", cards=cards).visit("hex", "giant", "ghoul", at="a3")
    assert (game.zombies, game.totals()) == (["giant"], (7, 0))


@pytest.mark.parametrize(("options", "left"), [((1, 1, 1), 0), ((1, 0, 1), 4), ((0, 1, 1), 4)])
def test_each_copy_finds_itself_after_another_has_been_killed(options, left):
    game = Script("ann", "cal", cards=[BANDIT, RICH], supplies=6).visit("bandit", "bandit", "bandit")
    assert game.play(*(f"option {number}" for number in options)).totals() == (7, left)


def test_the_later_effects_of_a_zombie_that_has_gone_fall_on_no_other_copy():
    shade = card("shade", "zombie", 1, "on draw: kill self then grow 5 then pursue or boost 1", count=3)
    game = Script("ann", "cal", cards=[shade]).visit("shade", "shade", "shade")
    assert game.play("option 1", "option 1", "option 2").totals() == (8, 1)
    assert game.pursuers == ["shade", "shade"]


def test_growth_for_zombies_waits_for_them_though_a_location_shares_their_tag():
    cards = [
        card("ghoul", "zombie", 1, tags=["foul"]),
        card("a1", "location", 1, "on arrive: grow 3 all foul", tags=["foul"]),
    ]
    assert Script("ann", "cal", cards=cards).visit("ghoul", at="a1").totals() == (7, 4)


def test_a_hero_who_is_swapped_out_and_back_has_lost_the_growth():
    game = Script("ann", "bob", cards=[GROWING], group_limit=2).win("dan").win("swap", "swap")
    assert game.play("swap-out ann", "swap-in dan", "swap-out dan", "swap-in ann").strength("ann") == 3


def test_a_weapons_growth_does_not_pass_to_the_copy_that_takes_its_place():
    game = Script("ann", "cal", cards=[card("axe", "weapon", 2, "on win: grow 2", count=2)])
    game.win("axe").play("take axe ann").win("axe")
    assert (game.strength("ann"), game.play("take axe ann").strength("ann")) == (7, 5)


def test_a_target_at_a_last_stand_counts_the_bonus_for_a_vehicle():
    cards = [event("spell", "on use: grow 1 strongest"), card("bob", "character", 5)]
    game = Script("pilot", "bob", cards=cards, stand=1, locations_per_level=1).win("spell")
    assert game.play("escape boat", "stand", "use spell").moves == {"target bob": 1, "target pilot": 1}


def test_the_group_shrinks_between_two_targets():
    game = Script(
        "boss",
        "ann",
        "cal",
        "bob",
        cards=[event("plague", "on draw: infect 2 weakest"), card("boss", "character", 0, "leader")],
    )
    assert game.visit("plague").play("dismiss bob").strength("ann") == 1


@pytest.mark.parametrize("more", ["", "; on loss: boost 1"])
def test_a_locations_seat_goes_before_anyone_dies_whatever_else_happens(more):
    inn = card("a1", "location", 1, f"seats +1; on arrive: recall 1{more}")
    game = Script("ann", "bob", cards=[inn], group_limit=2).win("dan", "serum")
    game.play("explore", "location a1", "recall dan", "draw giant", "fight")
    assert set(game.moves) == {"dismiss ann", "dismiss bob", "dismiss dan"}


def test_supplies_that_no_longer_fit_pay_no_price():
    cards = [
        RICH,
        card("ann", "character", 3, "carry +4"),
        event("toll", "on draw: infect all then pay 5 then boost 9"),
    ]
    game = Script("ann", "cal", cards=cards, supplies=2).visit("toll")
    assert (game.supplies, list(game.moves)) == (2, ["option 0"])


def test_a_sick_hero_is_given_no_trait():
    cards = [card("axe", "weapon", 2, "give character immune")]
    game = Script("ann", "cal", cards=cards).infect("ann").win("axe").play("take axe cal")
    assert game.lose("ann").pursuers == ["ann"]


def test_a_bonus_that_many_zombies_are_given_leaves_out_each_ones_own_card():
    queen = card("queen", "zombie", 0, "give zombie +1 per ghoul; give zombie +10 with howler")
    game = Script("ann", "cal", cards=[queen]).visit("queen", "ghoul", "ghoul", "howler")
    assert game.totals() == (7, 0 + 2 * (1 + 1 + 10) + (1 + 2))


def test_perks_that_bring_offers_of_themselves_stop_at_the_limit_of_abilities():
    game = Script("ann", "cal", cards=[card("luck", "perk", 0, "+1; on camp: perk", count=99)], perks=1)
    game.play("offer luck", "perk luck", *["use luck", "offer luck", "perk luck"] * 30)
    assert (list(game.moves), game.visit("ghoul").totals()) == (["explore"], (7 + 31, 1))
