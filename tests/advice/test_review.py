import json
import re
from pathlib import Path

import pytest

import deadend
from deadend.advice import evaluators
from deadend.advice import review as reviews
from tests.advice.planted import PLANTED
from tests.bots.exact import Exact, after, event, game_of, review_of
from tests.tiny import Script, card, deck


@pytest.fixture(autouse=True)
def _few_playouts(monkeypatch):
    monkeypatch.setattr(evaluators, "REVIEW_PLAYOUTS", 600)


def thrown_away():
    """A fight that the Berserker would have won is lost, and then the game."""
    script = Script("ann", "cal", cards=[card("ogre", "zombie", 11)], levels=1, locations_per_level=3)
    return script.win("berserker").visit("ogre").play("fight", "die cal").lose("ann")


def test_a_review_names_the_mistake_and_accounts_for_the_whole_curve():
    script = thrown_away()
    review = review_of(script.game)
    (mistake,) = review.mistakes
    assert (mistake.played, mistake.better) == (["fight"], ["berserk cal", "fight"])
    assert script.game.moves[mistake.moves - 1] == "draw ogre"
    assert review.curve[mistake.point].moves == mistake.moves
    assert mistake.cost > 2 * mistake.error > 0
    assert [point.kind for point in review.curve] == ["start", *["camp", "fight"] * 3, "end"]
    assert review.curve[0].win_chance + review.luck - review.cost == pytest.approx(review.curve[-1].win_chance)
    assert (review.status, review.curve[-1].win_chance) == ("lost", 0)


def test_a_mistake_is_not_blamed_on_luck_nor_luck_on_the_player():
    script = Script("ann", "cal", levels=1, locations_per_level=3).win("berserker").lose("ann").lose("cal")
    review = review_of(script.game)
    assert review.mistakes == []
    worst = min(review.turning_points, key=lambda swing: swing.change)
    assert "giant" in worst.text
    assert worst.change < -0.2
    blundered = review_of(thrown_away().game)
    fall = blundered.curve[5].win_chance - blundered.curve[4].win_chance
    assert all(swing.change > fall / 2 for swing in blundered.turning_points if swing.point == 5)


def test_on_a_small_deck_the_curve_and_the_cost_are_exact():
    cards = [card("ann", "character", 3), card("axe", "weapon", 2), card("ogre", "zombie", 5), event("nope")]
    camp = after(game_of(*cards, draws=(1, 1)), "hero ann", "explore", "location place-0", "draw axe", "fight")
    game = after(camp, "explore", "location place-1", "draw nope", "fight", "escape boat")
    review, exact = review_of(game), Exact()
    assert [(m.played, m.better, m.cost, m.error) for m in review.mistakes] == [
        (["explore"], ["take axe ann", "explore"], 0.5, 0)
    ]
    for point in review.curve:
        then = after(game_of(*cards, draws=(1, 1)), *game.moves[: point.moves])
        assert (point.win_chance, point.error) == (pytest.approx(float(exact.chance(then))), 0)


def test_noise_is_never_called_a_mistake():
    """The locations are alike and nobody haunts them, so every route is as good as any other."""
    people = [card(f"person-{n}", "character", 2, "immune") for n in range(4)]
    zombies = [card(f"zombie-{n}", "zombie", n, count=3) for n in range(12)]
    start = game_of(*people, *zombies, draws=(1,) * 5, starting_heroes=4, group_limit=4)
    decisions = 0
    for seed in range(8):
        game, dealer = start.copy(), deadend.Dealer(seed)
        while prompt := game.prompt:
            dealer.deal(game) if prompt.chance else game.play(max(prompt.moves))
        review = review_of(game)
        assert review.mistakes == []
        decisions += review.examined
    assert decisions >= 5


def test_fiddling_with_weapons_is_no_mistake():
    script = Script("ann", "cook", levels=1, locations_per_level=2).win("pan")
    script.play("take pan ann", "drop ann", "take pan cook", "drop cook", "take pan cook").visit("ghoul")
    review = review_of(script.game)
    assert (review.decisions, review.mistakes, review.status) == (1, [], "playing")


def test_a_long_game_is_sampled_and_the_review_says_so(monkeypatch):
    monkeypatch.setattr(reviews, "MOST_POINTS", 6)
    monkeypatch.setattr(reviews, "MOST_TURNS", 2)
    script = Script("ann", "cal", levels=1).win("berserker")
    for cards in (1, 1, 1, 2, 2, 2):
        script.win(*["ghoul"] * cards)
    review = review_of(script.game)
    assert 3 <= len(review.curve) <= 6
    assert review.curve[-1].moves == len(script.game.moves)
    assert f"only {review.examined} of its 6 decisions" in review.summary[-1]


def test_the_command_draws_the_curve_in_both_languages_whatever_the_seed(run):
    script = thrown_away()
    english = run("review", script.save())
    assert "█" in english.out
    assert "Played: Fight. Better: Send cal berserk → Fight." in english.text
    assert max(map(len, english.out.splitlines())) <= 80
    assert "Habría sido mejor: Usar Berserker con cal" in run("review", "game.json", "--lang", "es").text
    content = json.loads(run("review", "game.json", "--json").out)
    assert content == json.loads(run("review", script.save(seed=None), "--json").out)
    assert content["mistakes"][0]["better"] == ["berserk cal", "fight"]


def test_a_record_without_moves_has_one_point(run):
    assert len(json.loads(run("review", Script(levels=1).save(), "--json").out)["curve"]) == 1
    assert run("review", "game.json").status == 0


def test_a_review_follows_a_game_whose_cards_were_amended(run):
    stronger = card("ann", "character", 60)
    record = thrown_away().game.record() | {"amendments": [{"at": 2, "cards": [card("ghoul", "zombie", 0, count=20)]}]}
    record["amendments"].append({"at": len(record["moves"]) - 2, "cards": [stronger]})
    del record["moves"][-1]
    Path("game.json").write_text(json.dumps(record))
    review = json.loads(run("review", "game.json", "--json").out)
    assert [mistake["played"] for mistake in review["mistakes"]] == [["fight"]]
    assert review["curve"][-1]["win_chance"] > 0.9


def played_by(bot, deal, difficulty="survival"):
    game, dealer = deadend.Game(difficulty=difficulty), deadend.Dealer(deal)
    while game.prompt:
        dealer.deal(game) if game.prompt.chance else game.play(bot(game))
    return game


def test_the_experts_own_game_is_flawless_and_a_careless_one_is_not_whatever_their_luck():
    for deal in (1, 2):
        best, careless = (review_of(played_by(deadend.bot(name), deal)) for name in ("expert", "random"))
        assert (best.method, best.grade, best.mistakes, best.habits) == ("learned", "flawless", [], [])
        assert careless.given_away >= careless.cost > 0
        assert careless.grade != "flawless"


@pytest.mark.parametrize("kind", PLANTED)
def test_a_review_names_the_one_bad_habit_of_a_bot(kind):
    reviews = (review_of(played_by(PLANTED[kind], deal)) for deal in range(8))
    (habit,) = next(review.habits for review in reviews if review.habits)
    assert habit.kind == kind
    assert habit.times >= 2
    assert habit.cost > habit.error


def test_a_review_ends_with_the_habits(run):
    Path("game.json").write_text(json.dumps(played_by(PLANTED["arming"], 1).record()))
    assert re.search(r"badly armed \d+ times, about \d+ points Before [^.]+\.$", run("review", "game.json").text)


def test_a_game_with_hardly_a_decision_is_not_praised():
    review = review_of(after(deadend.Game(), "hero cop", "hero pilot", "explore"))
    assert (review.method, review.grade) == ("learned", "ungraded")
    whole = review_of(played_by(deadend.bot("expert"), 1, "book"))
    assert (whole.grade, whole.mistakes) == ("ungraded", [])
    assert "so the play gets no grade" in whole.summary[-1]


def test_the_figures_of_luck_leave_out_what_a_mistake_cost():
    def never_using_the_stash(game):
        move = deadend.bot("steady")(game)
        return "fight" if game.prompt.kind == "fight" else move

    reviews = [review_of(played_by(never_using_the_stash, deal, "book")) for deal in range(27, 60)]
    assert any(
        swing.point == it.point + 1 for review in reviews for swing in review.turning_points for it in review.mistakes
    )
    for swing in (swing for review in reviews for swing in review.turning_points):
        start, end = map(int, re.findall(r"\d+", swing.figures))
        assert end - start == pytest.approx(100 * swing.change, abs=2)


@pytest.mark.slow
def test_what_steady_is_said_to_give_away_is_about_what_it_wins_less_than_the_expert():
    reviews = [review_of(played_by(deadend.bot("steady"), deal)) for deal in range(25)]
    assert 0.15 < sum(review.given_away for review in reviews) / len(reviews) < 0.33


def test_a_careless_game_that_is_soon_over_is_graded_below_a_long_and_steady_one():
    careless, steady = (review_of(played_by(deadend.bot(name), deal)) for name, deal in (("random", 8), ("steady", 5)))
    assert careless.given_away == pytest.approx(steady.given_away, abs=0.05)
    assert (careless.grade, steady.grade) == ("costly", "sound")


def test_a_swing_that_other_cards_would_have_brought_too_is_no_turning_point():
    """At the first last stand the curve rises by 22 points, and it would have risen after other calls too."""
    review = review_of(played_by(deadend.bot("steady"), 0))
    stand = next(n for n, it in enumerate(review.curve) if (it.kind, it.label) == ("fight", "Level 1, the last stand"))
    assert review.curve[stand].win_chance - review.curve[stand - 1].win_chance > 0.2
    assert stand not in [swing.point for swing in review.turning_points]
    assert min(abs(swing.change) for swing in review.turning_points) < 0.2


def test_a_mistake_says_why_the_other_turn_was_better():
    (mistake,) = review_of(thrown_away().game).mistakes
    assert "This turns the fight" in mistake.text


def test_playouts_give_no_grade_and_no_figure_for_what_they_cannot_prove():
    review = review_of(thrown_away().game)
    assert (review.method, review.grade, review.given_away) == ("playouts", "ungraded", review.cost)
    assert "Luck" not in " ".join(review.summary)


def test_a_review_keeps_to_its_budget_however_long_the_game(monkeypatch):
    """Nobody can lose with these cards, so every playout would last for all twenty levels."""
    harmless = deck(card("giant", "zombie", 0, count=400), *(card(it, "zombie", 0) for it in ("ghoul", "howler")))
    game, dealer = deadend.Game(harmless, {"levels": 20, "locations_per_level": 8, "scavenge": 1}), deadend.Dealer(1)
    while len(game.moves) < 900 or game.prompt.chance:
        dealer.deal(game) if game.prompt.chance else game.play(deadend.bot("steady")(game))
    monkeypatch.setattr(evaluators, "REVIEW_PLAYOUTS", 100)
    review = review_of(game)
    assert review.examined < review.decisions
    assert len(review.curve) < 20
