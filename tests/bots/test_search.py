from unittest.mock import patch

import pytest
from hypothesis import given, settings

import deadend
from deadend.bots.search.bot import SearchBot
from deadend.bots.search.rollouts import Lead, Rollouts, play_together
from deadend.bots.steady.rules import steady_move
from tests.bots.exact import PEOPLE, Exact, after, decisions, event, game_of, hint_for, state_of
from tests.strategies import decks_and_rules, seeds
from tests.tiny import Script, card

GHOUL, BRUTE, SERUM = card("ghoul", "zombie", 2), card("brute", "zombie", 5), card("serum", "vaccine")
SOLVABLE = {
    "weapons": game_of(*PEOPLE, card("pan", "weapon", 1), card("axe", "weapon", 2), BRUTE, GHOUL, draws=(2, 2)),
    "stash": game_of(
        PEOPLE[0], card("bob", "character", 1), SERUM, event("infection"), event("berserker"), BRUTE, draws=(1, 2, 2)
    ),
    "choices": game_of(
        *PEOPLE[:1], card("cal", "character", 4), card("dan", "character", 2, "immune"), BRUTE, GHOUL,
        draws=(1, 2), choose=["hero", "die", "recruit"],
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", SOLVABLE)
def test_on_a_small_deck_search_plays_a_best_move_and_every_chance_is_exact(name):
    exact, mattered = Exact(), 0
    for game in decisions(SOLVABLE[name], 20):
        chances = {move: exact.chance(after(game, move)) for move in game.prompt.moves}
        hint = hint_for(game)
        assert {option.move: option.win_chance for option in hint.options} == pytest.approx(chances)
        assert {option.error for option in hint.options} == {0}
        assert chances[hint.best.move] == chances[str(SearchBot(0).decide(state_of(game)))] == max(chances.values())
        mattered += len(set(chances.values())) > 1
    assert mattered >= 2


def test_the_solver_is_exact_with_scavenging_supplies_and_a_last_stand():
    cards = [PEOPLE[0], card("axe", "weapon", 2), card("ghoul", "zombie", 1, count=3), card("brute", "zombie", 3)]
    start = game_of(*cards, draws=(3, 4), locations_per_level=1, scout=2, scavenge=1, supplies=2, stand=1)
    exact, verbs = Exact(), set()
    for game in decisions(start, 12):
        hint = hint_for(game)
        chances = {move: exact.chance(after(game, move)) for move in game.prompt.moves}
        assert {option.move: option.win_chance for option in hint.options} == pytest.approx(chances)
        assert (hint.method, chances[str(SearchBot(0).decide(state_of(game)))]) == ("solved", max(chances.values()))
        verbs |= {move.split()[0] for move in chances}
    assert verbs >= {"go", "scavenge", "stand"}


def test_search_finds_a_move_that_steady_misses():
    """Either card wins this fight, but only the Berserker can win the next."""
    cards = [card("ann", "character", 3), SERUM, event("infection"), event("berserker")]
    cards += [card("ghoul", "zombie", 2), card("brute", "zombie", 6)]
    game = after(game_of(*cards, draws=(2, 2, 1)), "hero ann", "explore", "location place-0")
    game = after(game, "draw serum", "draw berserker", "fight", "explore", "location place-1")
    game = after(game, "draw infection", "draw ghoul", "infect ann")
    state = state_of(game)
    assert (str(steady_move(state)), str(SearchBot(0).decide(state))) == ("berserk ann", "vaccinate ann")
    assert [Exact().chance(after(game, move)) for move in ("berserk ann", "vaccinate ann")] == [0, 1]


# Twelve kinds to draw are more than `search` tries to solve, so these positions get playouts.
WIDE = game_of(
    card("ann", "character", 3), card("axe", "weapon", 3), event("berserker"),
    *(card(f"zombie-{n}", "zombie", n, count=1 + (n < 3)) for n in range(1, 11)),
    draws=(1, 1, 1), starting_heroes=1,
)  # fmt: skip


@pytest.mark.slow
def test_a_chance_from_playouts_is_right_within_its_stated_error():
    exact, misses = Exact(), []
    start = after(WIDE, "hero ann")
    first = [after(start, "explore", "location place-0", f"draw {drawn}") for drawn in ("axe", "berserker", "zombie-1")]
    camps = [after(game, "fight") for game in first]
    for game in [start, *first, *camps, after(camps[0], "take axe ann")]:
        hint = hint_for(game)
        assert hint.playouts
        assert exact.chance(after(game, hint.best.move)) == exact.chance(game)
        misses += [abs(o.win_chance - exact.chance(after(game, o.move))) / o.error for o in hint.options]
    assert max(misses) < 1.5
    assert sum(miss > 1 for miss in misses) <= 1


def test_the_stated_error_holds_nineteen_times_in_twenty():
    game = after(WIDE, "hero ann", "explore", "location place-0", "draw axe", "fight")
    truth, state, covered = Exact().chance(game), state_of(game), 0
    for series in range(100):
        rollouts = Rollouts(state, series)
        play_together([rollouts], 60)
        covered += abs(rollouts.chance() - truth) <= rollouts.odds().error
    assert 90 <= covered < 100


def test_imagined_deals_are_fair_to_a_card_of_which_some_copies_are_gone():
    cards = [card("ann", "character", 3), card("giant", "zombie", 9), card("ghoul", "zombie", 1, count=2)]
    game = after(game_of(*cards, draws=(1, 1)), "hero ann", "explore", "location place-0", "draw ghoul", "fight")
    rollouts = Rollouts(state_of(game))
    play_together([rollouts], 1000)
    assert rollouts.chance() == pytest.approx(0.5, abs=0.05)


def test_a_position_never_leads_itself():
    state = state_of(after(WIDE, "hero ann"))
    twins = [Rollouts(state), Rollouts(state.copy())]
    play_together(twins, 200)
    assert 0 < twins[0].chance() < 1
    assert Lead(*twins).size == 0


def test_search_moves_a_weapon_from_one_hand_to_a_better_one():
    script = Script("ann", "cook").win("pan").play("take pan ann")
    while (move := str(SearchBot(0).decide(state_of(script.game)))) != "explore":
        script.play(move)
    assert script.game.moves[-2:] == ["drop ann", "take pan cook"]


@pytest.mark.slow
def test_search_finishes_its_games_and_repeats_them():
    results = [
        deadend.simulate(rules={"levels": 1, "locations_per_level": 3}, bot="search", games=2, seed=1) for _ in range(2)
    ]
    assert results[0]["moves"] == results[1]["moves"]
    assert results[0]["cut_off"] == 0


def test_both_builds_imagine_the_same_deals():
    rollouts = Rollouts(state_of(after(deadend.Game(), "hero cop", "hero nurse")))
    play_together([rollouts], 40)
    lost = [number for number in range(40) if not rollouts.wins >> number & 1]
    assert lost == [0, 2, 6, 8, 10, 11, 12, 15, 17, 23, 24, 25, 26, 30, 35]


@settings(max_examples=10)
@given(decks_and_rules(), seeds)
def test_following_hints_ends_any_game(deck_and_rules, seed):
    deck, rules = deck_and_rules
    rules |= {"levels": 1, "locations_per_level": min(2, rules["locations_per_level"])}
    game, dealer = deadend.Game(deck, rules), deadend.Dealer(seed)
    with patch("deadend.advice.evaluators.PLAYOUTS", 40), patch("deadend.advice.evaluators.POSITIONS", 500):
        while game.prompt and len(game.moves) < 500:
            dealer.deal(game) if game.prompt.chance else game.play(hint_for(game, "es").best.move)
    assert game.status != "playing"
