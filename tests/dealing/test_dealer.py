import json
from collections import Counter
from pathlib import Path

import pytest

import deadend
from tests.tiny import CARDS, Script, card, deck

# The 99.9% points of chi-squared, by degrees of freedom.
CHI_SQUARED = {1: 10.83, 2: 13.82, 3: 16.27, 14: 36.12, 17: 40.79, 26: 54.05}
PINNED = json.loads(Path(__file__).with_name("pinned.json").read_bytes())  # the moves, by seed. Never write it again


def dealt(seed, game=None, pick=min):
    """A whole game in which the player sets out and fights at once, and otherwise takes `pick` of the moves."""
    game, dealer = game or deadend.Game(), deadend.Dealer(seed)
    while prompt := game.prompt:
        if prompt.chance:
            dealer.deal(game)
        else:
            onward = [move for move in prompt.moves if move.split()[0] in ("explore", "return", "fight", "dismiss")]
            game.play(pick(onward))
    return game


def verbs(game, verb):
    return [move for move in game.moves if move.startswith(verb + " ")]


@pytest.mark.parametrize("seed", PINNED)
def test_a_seed_gives_the_same_game_in_every_release(seed):
    game = dealt(int(seed), deadend.Game(rules={"group_limit": 4, "starting_heroes": 3, "levels": 9}))
    assert game.moves == PINNED[seed]


def assert_fair(game, seeds=3000):
    weights = game.prompt.moves
    seen = Counter(deadend.Dealer(seed).deal(game.copy()) for seed in range(seeds))
    expected = {move: seeds * weight / sum(weights.values()) for move, weight in weights.items()}
    assert sum((seen[move] - n) ** 2 / n for move, n in expected.items()) < CHI_SQUARED[len(weights) - 1]


@pytest.mark.parametrize(
    "script",
    [
        pytest.param(lambda: Script(), id="hero"),
        pytest.param(lambda: Script("ann", "bob").play("explore"), id="location"),
        pytest.param(lambda: Script("ann", "bob").play("explore", "location a1"), id="draw"),
        pytest.param(lambda: Script("ann", "bob", "cal").visit("giant").play("fight"), id="die"),
        pytest.param(lambda: Script("ann", "bob").win("ghoul", "ghoul", "ghoul", "howler").visit("howler"), id="call"),
        pytest.param(lambda: Script("ann", "bob").win("cal", "dan", "doc", "hick"), id="recruit"),
    ],
)
def test_each_candidate_is_dealt_as_often_as_its_weight_says(script):
    assert_fair(script().game)


def test_a_card_deep_in_the_deck_is_as_fair_as_the_first():
    cards = [card("ann", "character", 99), card("a", "zombie", 0, count=1), card("b", "zombie", 0, count=3)]
    cards += [card("c", "zombie", 0, count=6), card("hall", "location", 10), card("boat", "escape")]
    small = deck(base=cards)
    games = [dealt(seed, deadend.Game(small, {"locations_per_level": 1, "levels": 2})) for seed in range(1500)]
    for index in (4, 9, 10, 19):  # the last two come after a reshuffle
        seen = Counter(verbs(game, "draw")[index] for game in games)
        expected = {"draw a": 150, "draw b": 450, "draw c": 900}
        assert sum((seen[move] - n) ** 2 / n for move, n in expected.items()) < CHI_SQUARED[2]


def test_the_order_of_the_rows_does_not_change_a_deal():
    for seed in range(10):
        assert dealt(seed, deadend.Game(deck())).moves == dealt(seed, deadend.Game(deck(base=CARDS[::-1]))).moves


def test_a_different_decision_leaves_the_cards_and_locations_to_come_as_they_were():
    differed = 0
    for seed in range(30):
        one, other = dealt(seed, pick=min), dealt(seed, pick=max)
        differed += one.moves != other.moves
        for verb in ("draw", "location"):
            assert all(a == b for a, b in zip(verbs(one, verb)[:80], verbs(other, verb), strict=False))
    assert differed


def test_one_more_card_leaves_the_others_in_their_order():
    plain = dealt(3, deadend.Game(deck(card("giant", "zombie", 0)), {"levels": 3}))
    larger = dealt(3, deadend.Game(deck(card("giant", "zombie", 0), card("rat", "zombie", 0, count=9)), {"levels": 3}))
    others = [move for move in verbs(larger, "draw") if move != "draw rat"]
    assert "draw rat" in larger.moves
    assert len(others) > 10
    assert others == verbs(plain, "draw")[: len(others)]


def test_a_fresh_dealer_goes_on_from_any_move_as_the_first_would_have():
    whole = dealt(11)
    for stop in range(0, len(whole.moves), 7):
        game = deadend.Game(whole.deck)
        for move in whole.moves[:stop]:
            game.play(move)
        assert dealt(11, game).moves == whole.moves


def test_the_random_bot_wins_about_as_often_as_a_second_implementation_says():
    low, high = deadend.simulate(games=2000, bot="random", seed=0)["interval"]
    assert low < 0.18 < high
