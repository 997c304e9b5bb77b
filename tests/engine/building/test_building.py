"""Perks, hordes, and the house rules of section 10."""

from tests.tiny import Script, card

PERKS = [
    card("grit", "perk", 0, "+2"),
    card("drill", "perk", 0, "give character +1"),
    card("larder", "perk", 0, "on win: supplies 1", count=2),
]
HORDES = [card("swarm", "horde", 1), card("mob", "horde", 2, "+1 per enemy"), card("dragon", "horde", 9, "level 3")]
SHORT = {"locations_per_level": 1, "stand": 1, "stand_growth": 0}


def to_the_stand(game):
    return game.win("nope").play("escape boat", "stand")


def test_the_draft_turns_characters_over_and_the_rest_go_back():
    game = Script(draft=3).play("hero wolf", "hero boss", "hero ann")
    assert (game.chance, list(game.moves)) == (False, ["draft ann", "draft boss", "draft wolf"])
    assert list(game.play("draft boss").moves) == ["draft ann"]
    assert (game.play("draft ann").kind, "wolf" in game.main) == ("camp", True)


def test_a_seat_that_the_draft_cannot_fill_is_filled_by_chance():
    game = Script(draft=1).play("hero ann", "draft ann")
    assert (game.kind, game.play("hero bob").kind) == ("hero", "camp")


def test_characters_wait_for_a_seat_and_those_left_waiting_go_to_the_rescue_pile():
    game = Script("ann", "bob", replace=True).win("cal", "dan", "doc")
    assert (game.kind, game.waiting, list(game.heroes)) == ("camp", ["cal", "dan", "doc"], ["ann", "bob"])
    assert "seat dan" not in game.play("seat cal").moves
    assert list(game.play("seat dan bob").heroes) == ["ann", "cal", "dan"]
    assert game.play("explore").rescue == ["bob", "doc"]


def test_an_infected_hero_who_is_left_behind_pursues_the_group():
    game = Script("ann", "bob", replace=True).infect("bob").win("cal").play("seat cal bob")
    assert (game.pursuers, game.fallen, "infection" in game.discard) == (["bob"], 1, True)


def test_a_loner_may_take_only_the_leaders_seat():
    game = Script("ann", "boss", replace=True).win("wolf")
    assert [move for move in game.moves if "seat" in move] == ["seat wolf boss"]


def test_perks_are_offered_after_the_set_up_and_after_each_won_stand_but_the_last():
    game = Script("ann", "cal", cards=PERKS, perks=2, levels=2, **SHORT)
    assert game.moves == {"offer drill": 1, "offer grit": 1, "offer larder": 2}
    assert "offer larder" not in game.play("offer larder").moves
    assert to_the_stand(game.play("offer grit", "perk grit")).totals() == (9, 1)
    assert game.moves == {"offer drill": 1, "offer larder": 2}
    assert to_the_stand(game.play("offer drill", "offer larder", "perk drill")).totals()[0] == 11
    assert game.status == "won"


def test_a_lost_stand_brings_no_perk():
    game = Script("ann", "cal", cards=PERKS, perks=1, **SHORT | {"stand": 50}).play("offer grit", "perk grit")
    assert to_the_stand(game).play("fight", "die ann").kind == "camp"


def test_a_starting_perk_is_in_play_from_the_set_up_and_acts_on_visits_and_stands():
    perk = card("larder", "perk", 0, "starting; seats +1; on arrive: supplies 1; on escape: grow 2 all")
    game = to_the_stand(Script("ann", "cal", cards=[perk], supplies=6, **SHORT)).play("fight")
    assert (game.perks, game.limit, game.supplies, game.strength("ann")) == (["larder"], 4, 2, 5)


def test_a_card_can_bring_an_offer_and_the_effects_after_it_still_happen():
    place = card("woods", "location", 1, "on win: perk then supplies 2")
    game = Script("ann", cards=[*PERKS, place], perks=1, supplies=6).play("offer grit", "perk grit")
    game.visit("serum", at="woods").play("fight", "offer larder", "perk larder")
    assert (game.kind, game.perks, game.supplies) == ("camp", ["grit", "larder"], 2)


def test_each_level_has_a_horde_that_has_not_come_yet_or_its_own():
    game = Script("ann", "cal", cards=HORDES, levels=4, **SHORT)
    assert game.moves == {"horde mob": 1, "horde swarm": 1}
    assert to_the_stand(game.play("horde mob")).totals() == (7, 1 + 2 + 2)
    assert game.moves == {"horde swarm": 1}
    to_the_stand(game.play("horde swarm")).play("fight")
    assert game.moves == {"horde dragon": 1}
    to_the_stand(game.play("horde dragon")).play("fight", "die ann")
    assert list(game.moves) == ["horde mob", "horde swarm"]


def test_a_hordes_abilities_hold_only_at_its_stand_and_it_counts_as_a_zombie():
    cards = [
        card("mob", "horde", 0, "give character -1; on arrive: boost -1"),
        card("ann", "character", 3, "+5 against zombie"),
    ]
    game = Script("ann", "cal", cards=cards, **SHORT).play("horde mob")
    assert (game.strength("cal"), to_the_stand(game).totals()[0]) == (4, 7 + 5 - 2 - 1)


def test_without_last_stands_no_horde_is_turned_over():
    assert Script("ann", cards=HORDES).kind == "camp"
