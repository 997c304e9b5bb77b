"""Tags, counts and the lasting abilities of section 9."""

import pytest

from tests.tiny import Script, card

GOBLIN = card("goblin", "zombie", 1, "+1 per goblin", count=5, tags=["green"])
BOW = card("bow", "weapon", 2, count=2, tags=["ranged"])


def hero(ability, value=3, **more):
    return card("ann", "character", value, ability, **more)


def test_a_count_takes_every_other_such_card_on_either_side():
    game = Script("ann", "bob", cards=[GOBLIN, hero("+1 per green"), card("bob", "character", 2, tags=["green"])])
    assert game.strength("ann") == 4
    assert game.visit("goblin", "goblin", "goblin").totals() == (3 + 4 + 2, 3 * (1 + 2))


@pytest.mark.parametrize(("word", "bonus"), [("ghoul", 1), ("weapon", 0), ("zombie", 2), ("extra-zombie", 1)])
def test_an_id_comes_before_a_tag_and_a_tag_before_a_type(word, bonus):
    cards = [
        hero(f"+1 per {word}"),
        card("giant", "zombie", 1, tags=["ghoul"]),
        card("pan", "weapon", 1, tags=["weapon"]),
    ]
    game = Script("ann", cards=cards).win("axe").play("take axe ann").visit("ghoul", "howler")
    assert game.strength("ann") == 5 + bonus


def test_supplies_infections_and_the_fallen_are_counted():
    cards = [hero("+1 per 2 supplies; +10 per infection; +100 per fallen"), card("giant", "zombie", 999)]
    game = Script("ann", "bob", "cal", cards=[*cards, card("woods", "location", 1, "on win: supplies 5")], supplies=6)
    assert game.visit("serum", at="woods").play("fight").strength("ann") == 5
    assert game.infect("bob").strength("ann") == 15
    assert game.lose("cal").strength("ann") == 115


def test_spending_pays_the_difference_as_it_stood_before_the_supplies_went():
    cards = [hero("+1 per supply"), card("woods", "location", 1, "on win: supplies 4"), card("giant", "zombie", 10)]
    game = Script("ann", cards=cards, supplies=6).visit("serum", at="woods").play("fight").visit("giant").play("spend")
    assert (game.fights[-1][1:], game.supplies) == ([10, 10], 1)


def test_a_gift_goes_to_every_other_such_card_and_may_have_a_condition():
    game = Script("ann", "bob", "cal", cards=[BOW, hero("give character +1; give character +2 wielding ranged")])
    game.win("bow").play("take bow bob")
    assert [game.strength(name) for name in ("ann", "bob", "cal")] == [3, 2 + 1 + 2 + 2, 5]


def test_a_sick_hero_neither_gives_nor_receives():
    cards = [hero("give character +1"), card("bob", "character", 2, "give character +10")]
    game = Script("ann", "bob", "cal", cards=cards).infect("ann")
    assert [game.strength(name) for name in ("ann", "bob", "cal")] == [1, 2, 14]


def test_a_dead_character_is_a_zombie_with_no_tags_and_gives_nothing():
    cards = [
        hero("give zombie +5", tags=["brave"]),
        card("bob", "character", 2, "give brave character +9; give zombie -1"),
    ]
    assert Script("ann", "bob", cards=cards).lose("ann").visit("ghoul").totals() == (2, 2 + 0)


def test_a_locations_gift_lasts_for_the_visit_and_no_weapon_goes_below_zero():
    game = Script("ann", cards=[BOW, card("woods", "location", 1, "give ranged -3")]).win("bow", "serum")
    assert game.play("take bow ann").visit("ghoul", at="woods").strength("ann") == 3
    assert game.play("fight").strength("ann") == 5


def test_copies_give_to_each_other_but_not_to_themselves():
    game = Script("ann", cards=[card("goblin", "zombie", 1, "give goblin +1", count=5)])
    assert game.visit("goblin", "goblin", "goblin").totals()[1] == 9


def test_traits_can_be_given():
    game = Script("ann", "bob", cards=[hero("give weapon sturdy; give character immune")]).win("axe")
    assert game.play("take axe bob").visit("break", "infection").moves == {"infect ann": 1}


def test_only_an_uninfected_hero_gives_cover():
    game = Script("ann", "bob", "cal", cards=[hero("give bob medic 1")])
    assert game.infect("cal").strength("cal") == 4
    assert Script("ann", "bob", cards=[hero("give bob medic 1")]).infect("ann").strength("ann") == 1


def test_the_group_shrinks_when_a_seat_leaves_play():
    game = Script("ann", "bob", "cal", cards=[card("van", "weapon", 0, "seats +1")]).win("van").play("take van ann")
    game.win("dan").play("recruit dan")
    assert (game.limit, game.play("drop ann").kind) == (4, "dismiss")


def test_no_card_takes_the_last_seat():
    game = Script("ann", "bob", cards=[card("woods", "location", 1, "seats -5")]).visit(at="woods")
    assert (game.limit, game.play("dismiss bob").draw("serum").kind) == (1, "fight")


def test_supplies_beyond_what_can_be_carried_are_lost_and_tries_are_added():
    cards = [card("bag", "weapon", 0, "carry +3; tries +1"), card("woods", "location", 1, "on win: supplies 9")]
    game = Script("ann", cards=cards, supplies=2, scavenge=1).win("bag", "serum").play("take bag ann")
    game.visit("serum", at="woods").play("scavenge", "draw serum", "scavenge", "draw pan")
    assert "scavenge" not in game.moves
    assert (game.play("fight").supplies, game.play("drop ann").supplies) == (5, 2)


def test_a_note_keeps_its_words_and_changes_nothing():
    game = Script("ann", cards=[hero("Leader; NOTE:  Roll a die; on a 6, Win.")])
    assert game.game.deck.row("ann")["ability"] == "leader; note: Roll a die; on a 6, Win."
    assert (game.limit, game.game.deck.box.by_the_book) == (4, True)
