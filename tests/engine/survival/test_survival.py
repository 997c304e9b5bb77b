import pytest

import deadend
from deadend.engine import counting
from deadend.engine.notation import read_move
from tests.bots.exact import after, state_of
from tests.tiny import Script, card

OGRE = card("ogre", "zombie", 9, count=3)


def test_scouting_turns_over_several_locations_and_the_others_do_not_come_again():
    script = Script("ann", "cal", scout=2).play("explore", "location a2", "location woods")
    assert (script.kind, script.chance, set(script.moves)) == ("go", False, {"go a2", "go woods"})
    script.play("go woods", "draw ghoul", "fight", "explore")
    assert {"location a2", "location woods"}.isdisjoint(script.moves)


def test_a_different_route_leaves_the_locations_to_come_as_they_were():
    def locations(pick):
        game, dealer = deadend.Game(rules={"scout": 3, "group_limit": 6, "starting_heroes": 6}), deadend.Dealer(5)
        while prompt := game.prompt:
            dealer.deal(game) if prompt.chance else game.play(
                pick(prompt.moves) if prompt.kind == "go" else next(iter(prompt.moves))
            )
        return game.moves

    one, other = locations(min), locations(max)
    assert one != other
    shorter, longer = sorted(([move for move in it if move.startswith("location")] for it in (one, other)), key=len)
    assert len(shorter) > 12  # more than a level
    assert shorter == longer[: len(shorter)]


def test_a_deck_with_too_few_locations_to_scout_is_told_why():
    with pytest.raises(deadend.BadInput, match="the deck has 18, and a level needs 24, since each of its 8"):
        Script("ann", scout=3)


def test_scavenging_has_so_many_tries_and_a_return_has_them_again():
    script = Script("ann", "cal", "bob", scavenge=1, locations_per_level=1).visit("ghoul", at="woods")
    script.play("scavenge", "draw giant")
    assert list(script.moves) == ["fight"]
    assert "scavenge" in script.play("fight", "die bob", "return woods", "draw ghoul").moves


def test_a_scavenged_nope_cancels_only_a_delayed_event():
    script = Script("ann", "cal", scavenge=2).visit("fireworks", "abandoned", "giant").play("scavenge", "draw nope")
    assert list(script.moves) == ["cancel abandoned"]
    assert script.play("cancel abandoned", "scavenge", "draw nope").totals() == (7, 0)


def test_a_berserk_hero_stays_so_after_scavenging():
    script = (
        Script("ann", "cal", scavenge=1).win("berserker").visit("ghoul").play("berserk cal", "scavenge", "draw ghoul")
    )
    assert script.totals() == (11, 2)


@pytest.mark.parametrize(("last", "supplies"), [("ghoul", 2), ("abandoned", 0)])
def test_a_won_visit_pays_for_each_card_after_the_third(last, supplies):
    script = Script("ann", "cal", supplies=6, scavenge=1).visit("ghoul", "serum", "ghoul", "break")
    assert script.play("scavenge", f"draw {last}", "fight").supplies == supplies


def test_spending_pays_exactly_the_difference_and_only_when_behind():
    script = Script("ann", "cal", cards=[OGRE], supplies=2)
    for _ in range(3):
        script.win("ghoul", "ghoul", "ghoul", "ghoul")
    assert script.supplies == 2
    assert "spend" not in after(script.game, "explore", "location a2", "draw ogre", "draw ghoul").prompt.moves
    assert "spend" not in after(script.game, "explore", "location a1", "draw ghoul").prompt.moves
    script.visit("ogre").play("spend")
    assert (script.supplies, script.fights[-1][1:]) == (0, [9, 9])


def at_the_escape(*heroes, **rules):
    script = Script(*heroes, locations_per_level=1, supplies=6, **rules)
    return script.win("ghoul", "ghoul", "ghoul", "howler").play("escape boat")


def test_a_last_stand_calls_twice_with_chains_and_counts_vehicles():
    script = at_the_escape("cal", "pilot", stand=6)
    assert (script.level, script.strength("pilot"), list(script.moves)) == (1, 2, ["stand"])
    script.play("stand", "call howler", "call ghoul", "call ghoul")
    assert (script.game.position()["totals"], list(script.moves)) == ([9, 9], ["fight"])
    assert (script.play("fight").level, script.fights[-1]) == (2, ["boat", 9, 9])


def test_a_lost_stand_costs_the_supplies_and_a_hero_who_pursues_the_others():
    script = at_the_escape("ann", "cal", stand=20).play("stand", "call ghoul", "call ghoul", "fight", "die ann")
    assert (script.level, script.supplies, script.pursuers, script.status) == (2, 0, ["ann"], "playing")


def test_losing_the_last_levels_stand_loses_the_game_with_heroes_alive():
    script = at_the_escape("ann", "cal", stand=20, levels=1).play(
        "stand", "call ghoul", "call ghoul", "fight", "die ann"
    )
    assert (script.status, list(script.heroes)) == ("lost", ["cal"])


def test_the_risk_of_one_more_card_is_exact():
    game = Script("ann", "cal", scavenge=1).win("axe", "ghoul").play("take axe ann").visit(*["ghoul"] * 4).game

    def behind(game):
        if not game.prompt.chance:
            ours, theirs = game.position()["totals"]
            return ours < theirs
        moves = game.prompt.moves
        return sum(n * behind(after(game, move)) for move, n in moves.items()) / sum(moves.values())

    state = state_of(game)
    assert counting.risk(state, read_move(state, "scavenge")) == pytest.approx(behind(after(game, "scavenge")))


@pytest.mark.parametrize("place", ["mall", "forest"])
def test_the_risk_of_a_route_is_near_what_its_visits_bring(place):
    game = after(
        deadend.Game(rules={"scout": 2}), "hero cop", "hero nurse", "explore", "location mall", "location forest"
    )
    state, behind = state_of(game), 0
    for seed in range(1000):
        visit, dealer = after(game, f"go {place}"), deadend.Dealer(seed)
        while visit.prompt.chance:
            dealer.deal(visit)
        ours, theirs = visit.position()["totals"]
        behind += ours < theirs
    assert counting.risk(state, read_move(state, f"go {place}")) == pytest.approx(behind / 1000, abs=0.04)


def test_the_harm_of_scavenging_counts_only_the_cards_that_would_find_a_victim():
    unarmed = Script("ann", "cal", scavenge=1).visit("ghoul")
    armed = Script("ann", "cal", scavenge=1).win("axe").play("take axe ann").visit("ghoul")
    assert counting.harms(state_of(unarmed.game)).chance == pytest.approx(4 / len(unarmed.main))
    assert counting.harms(state_of(armed.game)).chance == pytest.approx(8 / len(armed.main))


@pytest.mark.parametrize("drawn", [["axe"], ["ghoul"] * 4])
def test_abandoned_is_a_harm_when_it_would_take_a_prize_or_the_pay(drawn):
    script = Script("ann", "cal", scavenge=1, supplies=6).visit(*drawn)
    assert counting.harms(state_of(script.game)) == (pytest.approx((4 + 3) / len(script.main)), ["infect", "loot"])


def test_a_scavenged_card_finds_only_what_a_win_would_keep():
    def finds(*drawn, **rules):
        found = counting.finds(state_of(Script("ann", "cal", scavenge=1, supplies=6, **rules).visit(*drawn).game))
        return found.hero > 0, found.item > 0, found.pay

    assert finds("ghoul", "ghoul", "ghoul") == (True, True, 1)
    assert finds("ghoul", group_limit=2) == (False, True, 0)
    assert finds("ghoul", "ghoul", "abandoned") == (False, False, 0)
