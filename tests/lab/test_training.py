import pytest

import deadend
from deadend.bots.expert.expertise import general_lesson
from deadend.bots.expert.margins import trial_of
from deadend.decks.library import keep_lesson
from deadend.lab.training import run
from deadend.lab.training.measuring import Miss, margin_of
from deadend.rulesets.difficulty import rules_for
from tests.tiny import card, deck

pytestmark = pytest.mark.slow

# The bait looks the better perk until one has played it: no usual fight has the boss in it.
BAITED = deck(
    card("bait", "perk", 0, "+4; give boss +60"),
    card("help", "perk", 0, "+1"),
    card("boss", "zombie"),
    *(card(f"person-{n}", "character", 5) for n in range(3)),
    card("ghoul", "zombie", 1, count=19),
    card("place", "location", 10),
    card("boat", "escape"),
    base=[],
)
FIELDS = {"levels": 1, "locations_per_level": 1, "perks": 2}
RULES = rules_for(None, FIELDS)


class Stop(Exception):
    pass


@pytest.fixture
def train(tmp_path):
    def train(cards=BAITED, progress=lambda progress: None, **options):
        options = {"minutes": None, "games": 4_000, "seed": 1, "jobs": 1} | options
        return run.train(cards, RULES, checkpoint=tmp_path / "checkpoint", progress=progress, **options)

    return train


def stop_at(games):
    def progress(now):
        if now.games >= games:
            raise Stop

    return progress


def test_it_learns_a_card_by_name_and_then_the_bot_hints_and_the_lab_play_with_that(train):
    game, dealer = deadend.Game(BAITED, FIELDS), deadend.Dealer(1)
    while game.prompt.chance:
        dealer.deal(game)
    assert deadend.bot("expert")(game) == "perk bait"
    outcome = train(games=12_000)
    assert outcome.gained
    assert outcome.before < 0.6 < 0.99 < outcome.after
    keep_lesson(BAITED, outcome.lesson)
    assert trial_of(BAITED, RULES).error == outcome.error
    assert deadend.bot("expert")(game) == deadend.hint(game)["move"] == "perk help"
    assert deadend.simulate(BAITED, FIELDS, bot="expert", games=50, seed=1)["wins"] == 50


def test_without_a_gain_it_keeps_the_weights_that_it_had_and_a_second_try_changes_nothing(train):
    outcome = train(games=20)
    assert not outcome.gained
    assert outcome.lesson.layers == general_lesson().layers
    keep_lesson(BAITED, outcome.lesson)
    assert train(games=20).lesson is None


def test_a_seed_gives_the_same_weights_on_any_number_of_cores(train, tmp_path):
    def weights(**options):
        with pytest.raises(Stop):
            train(progress=stop_at(900), **options)
        learned = (tmp_path / "checkpoint").read_bytes()
        (tmp_path / "checkpoint").unlink()
        return learned

    assert weights(seed=1) == weights(seed=1, jobs=2) != weights(seed=2)


def test_a_training_that_was_stopped_is_taken_up_with_its_seed_unless_the_cards_have_changed(train, tmp_path):
    with pytest.raises(Stop):
        train(progress=stop_at(200), seed=7, games=600)
    stopped, seen = (tmp_path / "checkpoint").read_bytes(), []
    outcome = train(progress=seen.append, seed=None, games=600)
    assert (outcome.resumed, outcome.seed, outcome.games) == (True, 7, 600)
    assert seen[0].games >= 200
    assert [it.done for it in seen] == sorted(it.done for it in seen)
    assert not (tmp_path / "checkpoint").exists()
    for left in (stopped, stopped[:100]):
        (tmp_path / "checkpoint").write_bytes(left)
        assert not train(deck(card("boss", "zombie", 1), base=BAITED.cards), seed=None, games=20).resumed


def test_a_margin_leaves_out_the_playouts_noise_and_is_unknown_from_too_few_positions():
    off_by_ten = [Miss(0.5, 0.5 + sign * 0.1, 0.0, 1.0) for sign in (1, -1)] * 15
    assert margin_of(off_by_ten) == pytest.approx(0.196, abs=0.001)
    assert margin_of([miss._replace(noise=0.01) for miss in off_by_ten]) == 0.01
    assert margin_of(off_by_ten[:4]) == 1
    assert margin_of([*off_by_ten, *off_by_ten, Miss(0.9, 0.0, 0.0, 1.0)]) == pytest.approx(0.213, abs=0.001)
