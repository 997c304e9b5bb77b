"""The effects, targets, prices and choices of section 9."""

import pytest

import deadend
from deadend import BadInput
from tests.tiny import Script, card, deck

OGRE = card("ogre", "zombie", 2, count=3, tags=["big"])


def spell(effects):
    return card("spell", "event", 0, f"on use: {effects}", count=3)


def with_spell(effects, *cards, heroes=("ann", "cal"), **rules):
    return Script(*heroes, cards=[spell(effects), OGRE, *cards], **rules).win("spell")


def test_kill_takes_the_strongest_to_the_zombie_pile_without_asking():
    game = with_spell("kill strongest").visit("ghoul", "giant").play("use spell")
    assert (game.zombies, game.totals()) == (["giant"], (7, 1))


def test_the_player_chooses_among_those_who_tie_but_not_among_copies():
    game = with_spell("kill 2 weakest").visit("ghoul", "howler", "giant").play("use spell")
    assert game.moves == {"target ghoul": 1, "target howler": 1}
    assert game.play("target howler").totals()[1] == 50


def test_a_target_may_be_of_a_kind():
    assert with_spell("kill all big").visit("ogre", "ghoul", "ogre").play("use spell").totals()[1] == 1


def test_a_kill_from_camp_or_on_arrival_waits_until_the_zombies_are_there():
    game = with_spell("kill strongest", card("a2", "location", 2, "on arrive: kill weakest")).play("use spell")
    assert game.visit("giant", "ghoul", at="a2").totals()[1] == 0


def test_a_pursuer_and_the_bound_dead_can_be_killed():
    game = with_spell("kill all", heroes=("ann", "bob", "cal")).lose("bob", "dan", at="a2").win("serum")
    game.lose("ann", at="woods").play("return a2").draw("serum", "serum").play("use spell")
    assert (game.pursuers, game.haunted["a2"], game.totals()[1]) == ([], [], 0)


def test_a_hero_grows_with_each_win_and_loses_it_on_leaving():
    game = Script("ann", "cal", cards=[card("ann", "character", 3, "on win: grow 2")]).win("serum").win("serum")
    assert game.strength("ann") == 7
    assert game.lose("ann").visit("serum").totals()[1] == 3


def test_each_copy_of_a_weapon_grows_by_itself_until_it_leaves_its_holder():
    game = Script("ann", "cal", cards=[card("pan", "weapon", 1, "on win: grow 1", count=2)]).win("pan")
    game.play("take pan ann").win("pan").play("take pan cal")
    assert (game.strength("ann"), game.strength("cal")) == (5, 5)
    assert game.play("drop ann", "take pan ann").strength("ann") == 4


def test_a_zombies_growth_stays_with_its_copy_when_another_is_killed():
    game = with_spell("grow 5 chosen big then kill weakest").visit("ogre", "ogre").play("use spell", "target ogre")
    assert game.totals()[1] == 7


def test_a_blade_infects_the_hero_who_holds_it():
    game = Script("ann", "cal", cards=[card("pan", "weapon", 5, "on win: infect holder")]).win("pan")
    game.play("take pan cal").win("serum")
    assert [name for name, hero in game.heroes.items() if hero["infected"]] == ["cal"]


def test_a_shield_saves_one_life_and_the_fight_is_still_lost():
    game = Script("ann", cards=[card("pan", "weapon", 0, "on loss: save 1 then break self")]).win("pan")
    game.play("take pan ann").visit("giant", "bob", at="a2").play("fight")
    assert (list(game.heroes), game.haunted, game.heroes["ann"]["weapon"]) == (["ann"], {"a2": ["bob"]}, None)


def test_a_second_save_is_for_a_character_who_was_drawn():
    game = with_spell("save 2").visit("giant", "bob", at="a2").play("use spell", "fight")
    assert (len(game.heroes), game.rescue, game.haunted) == (2, ["bob"], {"a2": []})


def test_a_group_that_is_always_saved_and_never_wins_still_comes_to_an_end():
    cards = [
        card("ann", "character", 0, "on loss: save 1"),
        card("giant", "zombie", 9, count=9),
        card("boat", "escape"),
    ]
    doomed = deck(card("woods", "location", 3), base=cards)
    assert deadend.simulate(doomed, {"locations_per_level": 1}, games=2, bot="random", seed=1)["cut_off"] == 0


@pytest.mark.parametrize("outcome", ["serum", "giant"])
def test_a_troll_follows_the_group_to_one_more_fight(outcome):
    game = Script("ann", "cal", cards=[card("troll", "zombie", 2, "on win: pursue; on loss: pursue")]).win("troll")
    assert game.pursuers == ["troll"]
    game.visit(outcome).play("fight")
    assert (game.fights[-1][2] % 50, "troll" in game.pursuers, "troll" in game.zombies) == (2, False, True)


def test_recall_lets_the_player_fill_free_seats_from_the_rescue_pile():
    game = with_spell("recall 2", heroes=("ann", "cal", "bob")).win("dan", "doc").lose("bob").play("use spell")
    assert game.moves == {"recall dan": 1, "recall doc": 1}
    assert (game.play("recall doc").kind, game.rescue) == ("camp", ["dan"])


def test_gaining_a_kind_is_a_pick_by_chance_among_its_copies():
    game = with_spell("gain weapon").play("use spell")
    assert (game.chance, game.moves) == (True, {"gain axe": 2, "gain pan": 2})
    assert game.play("gain pan").ground == ["pan"]


@pytest.mark.parametrize(
    ("effects", "supplies", "options"),
    [
        ("pay 2 then boost 1", 2, [0, 1]),
        ("pay 2 then boost 1", 1, [0]),
        ("pay 2 then heal 1 or draw 1", 2, [1, 2]),
        ("pay 2 then heal 1 or draw 1", 0, [2]),
        ("pay 1 then heal 1 or pay 3 then draw 1", 2, [0, 1]),
        ("boost 1 or boost 2 or boost 3", 0, [1, 2, 3]),
    ],
)
def test_the_options_are_the_rows_that_can_be_paid_and_only_prices_may_be_declined(effects, supplies, options):
    cards = [spell(effects), card("woods", "location", 1, f"on arrive: supplies {supplies}")]
    game = Script("ann", cards=cards, supplies=6).visit("spell", at="woods").play("fight")
    assert game.play("use spell").moves == {f"option {number}": 1 for number in options}


@pytest.mark.parametrize(("option", "supplies", "total"), [(0, 3, 8), (1, 1, 18)])
def test_a_price_covers_what_follows_it_and_not_what_came_before(option, supplies, total):
    game = with_spell("supplies 3 then boost 1 then pay 2 then boost 10", supplies=6).visit("ghoul")
    assert (game.play("use spell", f"option {option}").supplies, game.totals()[0]) == (supplies, total)


def test_a_choice_on_draw_waits_for_the_cards_and_can_draw_more():
    game = Script("ann", cards=[card("shrine", "event", 0, "on draw: boost 1 or draw 1")]).visit("shrine", "ghoul")
    assert game.play("option 2").draw("ghoul").totals() == (3, 2)


def test_a_camp_ability_is_used_once_at_each_camp_and_its_card_stays():
    cards = [
        card("ann", "character", 3, "on camp: supplies 1"),
        card("bob", "character", 2, "on camp: pay 2 then grow 1"),
    ]
    game = Script("ann", "bob", cards=cards, supplies=6)
    assert [move for move in game.moves if "use" in move] == ["use ann"]
    assert "use ann" not in game.play("use ann").moves
    assert game.win("serum").play("use ann", "use bob", "option 1").strength("bob") == 3


@pytest.mark.parametrize(
    ("card_type", "cell"),
    [
        ("event", "on use: pay 2"),
        ("event", "on use: heal 1 then pay 2 or draw 1"),
        ("event", "on use: infect holder"),
        ("event", "on use: grow 1"),
        ("character", "on win: pursue"),
        ("character", "give character"),
        ("character", "give character leader"),
        ("character", "+1 per nobody"),
        ("event", "on use: kill strongest axe"),
        ("character", "+2"),
    ],
)
def test_a_cell_that_cannot_be_played_is_refused_with_its_place(card_type, cell):
    with pytest.raises(BadInput, match="column ability"):
        deck(card("new", card_type, 0, cell))
