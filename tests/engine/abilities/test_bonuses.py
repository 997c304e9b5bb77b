"""Section 8.1: bonuses on any fighter or weapon, and weapons' traits."""

from tests.tiny import Script, card


def game(*cards, heroes=("ann", "cal"), **rules):
    return Script(*heroes, cards=cards, **rules)


def armed(ability, value=2, *more, **rules):
    return game(card("gun", "weapon", value, ability, count=2), *more, **rules).win("gun").play("take gun ann")


def test_a_zombie_grows_with_each_other_zombie():
    assert game(card("alpha", "zombie", 1, "+2 per ally")).visit("alpha", "ghoul", "ghoul").totals() == (7, 7)


def test_a_hero_counts_allies_at_camp_but_enemies_only_in_a_fight():
    script = game(card("ann", "character", 3, "+1 per ally; +2 per enemy"), heroes=("ann", "bob", "cal")).lose("bob")
    assert script.strength("ann") == 4
    assert script.visit("ghoul").strength("ann") == 8  # the ghoul, and bob in pursuit


def test_levels_count_from_the_second():
    script = game(card("mutant", "zombie", 1, "+2 per level", count=2), locations_per_level=1)
    assert script.visit("mutant").totals() == (7, 1)
    assert script.play("escape boat").visit("mutant").totals() == (7, 3)


def test_against_counts_once_and_sees_heroes_and_their_weapons():
    hunter = card("hunter", "zombie", 1, "+3 against gun; +1 against ann cal")
    assert armed("+4 against ghoul hunter", 2, hunter).visit("ghoul", "hunter").totals() == (13, 6)


def test_with_counts_another_copy_but_not_the_card_itself():
    pair = card("pair", "zombie", 1, "+2 with pair", count=3)
    assert game(pair).visit("pair").totals() == (7, 1)
    assert game(pair).visit("pair", "pair").totals() == (7, 6)


def test_a_weapons_bonus_holds_for_a_sick_holder_and_its_value_is_never_below_zero():
    script = armed("+3 at woods; -9 at lane").infect("ann")
    assert script.visit("ghoul", at="woods").strength("ann") == 6
    assert script.play("fight").visit("ghoul", at="lane").strength("ann") == 1


def test_the_horde_is_one_enemy():
    script = (
        armed("+1 per enemy", stand=3, locations_per_level=2).win("ghoul").play("escape boat", "stand", "call ghoul")
    )
    assert script.strength("ann") == 7


def test_a_weapon_is_discarded_after_its_last_fight_and_a_quiet_visit_is_none():
    script = armed("uses 2").win("ghoul").win("serum")
    assert script.uses_left == {"ann": 1}
    assert script.visit("ghoul").totals() == (9, 1)
    assert (script.heroes["ann"]["weapon"], script.discard) == (None, ["gun"])


def test_wear_goes_with_the_weapon_and_the_less_worn_copy_is_taken_first():
    script = armed("uses 3").win("ghoul", "gun").play("drop ann", "take gun cal", "take gun ann")
    assert script.uses_left == {"ann": 2, "cal": 3}


def test_wear_outlives_the_holder_and_goes_to_a_newcomer():
    script = (
        armed("uses 4", group_limit=2).win("bob").visit("swap", "ghoul").play("fight", "swap-out ann", "swap-in bob")
    )
    assert script.uses_left == {"bob": 3}
    assert script.lose("bob").play("take gun cal").uses_left == {"cal": 2}


def test_a_weapon_left_behind_comes_back_as_new():
    script = armed("uses 3").win("ghoul").play("drop ann").win("gun").play("take gun ann")
    assert script.uses_left == {"ann": 3}


def test_a_sturdy_weapon_is_never_picked_to_break():
    assert armed("sturdy").visit("break").kind == "fight"
    assert list(armed("sturdy").win("axe").play("take axe cal").visit("break").moves) == ["break cal"]
