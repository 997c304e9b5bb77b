"""Sections 10.4 and 10.5, and a perk that is a medic."""

from tests.tiny import Script, card


def test_a_try_pays_before_its_card_is_drawn_and_a_long_visit_pays_nothing():
    game = Script("ann", "cal", scavenge=2, supplies=3, scavenge_pay=2).visit("ghoul", "ghoul", "ghoul", "ghoul")
    assert game.play("scavenge").supplies == 2
    assert game.draw("ghoul").play("scavenge").supplies == 3  # the rest does not fit
    game = Script("ann", "cal", scavenge=2, supplies=3, scavenge_pay=2).win("ghoul", "ghoul", "ghoul", "ghoul")
    assert game.supplies == 0


def test_what_a_try_pays_can_win_the_same_fight_and_outlasts_a_loss():
    rules = {"scavenge": 1, "supplies": 3, "scavenge_pay": 2}
    game = Script("dan", **rules).visit("ghoul").play("scavenge").draw("ghoul").play("spend")
    assert (game.fights[-1][1:], game.supplies) == ([2, 2], 1)
    game = Script("ann", "bob", **rules).visit("giant").play("scavenge").draw("ghoul").play("fight", "die bob")
    assert game.supplies == 2


def test_a_lost_location_is_left_behind_and_those_drawn_there_join_the_zombie_pile():
    game = Script("ann", "cal", press_on=True).lose("ann", "bob", "hick")
    assert (game.haunted, list(game.moves), game.pursuers) == ({}, ["explore"], ["ann"])
    assert (game.zombies, game.discard) == (["bob", "giant"], ["hick"])


def test_losing_the_last_location_leads_to_the_stand_where_the_fallen_hero_fights():
    game = Script("ann", "cal", press_on=True, locations_per_level=1, stand=1).lose("ann")
    assert game.play("escape boat", "stand", "call giant").totals() == (4, 1 + 50 + 3)


def test_a_perk_that_is_a_medic_gives_cover_even_when_every_hero_is_infected():
    masks = card("masks", "perk", ability="starting; medic 2")
    game = Script("ann", "bob", "cal", cards=[masks]).infect("ann", "bob")
    assert game.strength("ann") == 3
    assert game.infect("cal").strength("ann") == 1
    assert Script("ann", "bob", cards=[masks]).infect("ann", "bob").strength("bob") == 2
