"""The bots and the advice in games with targets, prices, choices, perks and seats."""

import random
from unittest.mock import patch

import pytest
from hypothesis import given, settings

import deadend
from deadend.advice import hint_text, review, review_text
from deadend.advice.hint import analyse
from deadend.advice.reasons import reason
from deadend.bots.registry import find_bot
from deadend.bots.search.bot import SearchBot
from deadend.bots.search.race import Playouts
from deadend.bots.search.solver import Solver
from deadend.bots.search.turns import can_be_undone, turn_from
from deadend.dealing.dealer import Dealer
from deadend.decks.lesson import marks_of
from deadend.engine import flow, notation
from deadend.lab.result_tables import ResultTables
from deadend.play.session import Session
from deadend.records.record import Record
from deadend.rulesets.house_rules import read_rules
from deadend.view.narrator import Narrator
from deadend.words.catalogue import LANGUAGES, Words
from tests.bots.exact import state_of
from tests.strategies import decks_and_rules, seeds
from tests.tiny import SAMPLES, Script, card, deck

steady = deadend.bot("steady")
FOES = [card("giant", "zombie", 3, count=4), card("ogre", "zombie", 8, count=2), card("imp", "zombie", 2, count=9)]


def script(*heroes, cards=(), **rules):
    return Script(*heroes, cards=[*FOES, *cards], **rules)


def holding(effects, *heroes, copies=1, **rules):
    kit = card("kit", "event", 0, f"on use: {effects}", count=2)
    return script(*heroes or ("ann", "cal"), cards=[kit], **rules).win(*["kit"] * copies)


def played_on(game, *stops):
    """Returns steady's moves, up to the first with one of these verbs."""
    moves = []
    while not (moves and moves[-1].split()[0] in stops):
        moves.append(steady(game.game))
        game.play(moves[-1])
    return moves


def test_it_keeps_a_kill_until_it_turns_a_fight_and_aims_it_well():
    assert steady(holding("kill chosen").game) == "explore"
    assert steady(holding("kill chosen").visit("imp", "ghoul").game) == "fight"
    assert played_on(holding("kill chosen").visit("imp", "ogre"), "fight") == ["use kit", "target ogre", "fight"]


def test_it_plays_two_cards_where_neither_would_do_alone_and_none_in_a_hopeless_fight():
    foes = ("ogre", "ogre", "imp")
    assert played_on(holding("kill chosen", copies=2).visit(*foes), "fight").count("target ogre") == 2
    assert steady(holding("kill chosen").visit(*foes).game) == "fight"


def test_it_saves_a_life_only_in_a_fight_that_is_lost():
    assert [steady(holding("save 1").visit(foe).game) for foe in ("imp", "ogre")] == ["fight", "use kit"]


def test_it_grows_a_hero_at_once_and_not_a_sick_one():
    assert played_on(holding("grow 2 chosen").infect("ann"), "target") == ["use kit", "target cal"]


def test_it_takes_the_row_that_helps_and_cures_the_stronger_hero():
    rows = "boost 1 or heal 1 chosen"
    assert played_on(holding(rows).infect("ann", "cal"), "target") == ["use kit", "option 2", "target cal"]


def test_a_bot_of_ones_own_can_see_what_it_is_asked():
    game = holding("boost 1 or pay 2 then heal 1", supplies=6)
    assert (game.asking, game.options) == (None, [])
    assert (game.play("use kit").asking, game.options) == ("kit", [[["boost", 1]], [["pay", 2], ["heal", 1]]])
    assert deadend.Game.from_record(game.play("option 1").game.record()).position() == game.game.position()


def test_it_pays_only_for_what_it_needs():
    def with_a_cleric():
        cleric = card("cleric", "character", 2, "on camp: pay 1 then heal 1")
        return script("cleric", "cal", cards=[cleric], supplies=6).win(*["ghoul"] * 4)

    assert steady(with_a_cleric().game) == "explore"
    assert steady(with_a_cleric().play("use cleric").game) == "option 0"
    assert played_on(with_a_cleric().infect("cal"), "explore") == ["use cleric", "option 1", "explore"]


def test_it_recalls_the_better_character_once_there_is_a_seat():
    game = holding("recall 1", "ann", "bob", "hick").visit("cal", "dan").play("fight")
    assert steady(game.game) == "explore"
    assert played_on(game.visit("ogre").play("fight", "die bob"), "recall") == ["use kit", "recall cal"]


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        ("+1", "give character +1"),
        ("give boss +5", "+1"),
        ("on win: supplies 3", "+1"),  # this game has no supplies
        ("+1", "give zombie -1"),
        ("+2; on win: infect 1", "+1"),
    ],
)
def test_it_takes_the_perk_that_does_most_for_this_group(worse, better):
    perks = [card("first", "perk", 0, worse), card("second", "perk", 0, better)]
    assert steady(script("ann", "cal", cards=perks, perks=2).play("offer first", "offer second").game) == "perk second"


def drafting(*candidates, cards=(), **rules):
    return script(cards=cards, draft=len(candidates), **rules).play(*(f"hero {name}" for name in candidates))


def test_it_drafts_heroes_who_are_good_together():
    pair = [card(own, "character", 2, f"give {other} +3") for own, other in (("yin", "yang"), ("yang", "yin"))]
    game = drafting("ann", "cal", "yin", "yang", cards=pair)
    assert sorted(played_on(game, "explore")) == ["draft yang", "draft yin", "explore"]


def test_it_fills_a_seat_and_replaces_a_weaker_hero_but_not_a_stronger_one():
    assert played_on(script("ann", "bob", replace=True).win("dan"), "explore") == ["seat dan", "explore"]
    assert steady(script("ann", "bob", "cal", replace=True).win("dan").game) == "explore"
    armed = script("ann", "dan", "cook", replace=True).win("axe").play("take axe dan").win("cal")
    assert played_on(armed, "explore")[0] == "seat cal dan"
    assert "axe" in [hero["weapon"] for hero in armed.heroes.values()]


def test_it_arms_by_what_a_weapon_gives_to_the_others():
    cards = [card("flag", "weapon", 0, "give character +2"), card("pan", "weapon", 1, count=2)]
    game = script("ann", "cal", cards=cards).win("axe", "axe", "flag")
    played_on(game, "explore")
    assert sorted(hero["weapon"] for hero in game.heroes.values()) == ["axe", "flag"]


def test_it_leaves_a_free_ability_alone_if_it_does_harm_and_uses_a_good_one_once():
    for effect, moves in (("infect 1", ["explore"]), ("grow 1", ["use monk", "explore"])):
        monk = card("monk", "character", 2, f"on camp: {effect}")
        assert played_on(script("monk", "cal", cards=[monk]), "explore") == moves


def test_dropping_a_weapon_that_has_grown_cannot_be_undone():
    game = script("ann", "cal", cards=[card("axe", "weapon", 2, "on win: grow 1")]).win("axe", "pan")
    state = state_of(game.play("take axe ann", "take pan cal").win("ghoul").game)
    undoable = [can_be_undone(state, notation.read_move(state, f"drop {hero}")) for hero in ("ann", "cal")]
    assert undoable == [False, True]


def test_targets_counts_and_named_tags_change_a_cards_mark():
    def of(ability, *tags):
        return marks_of(
            deck(
                card("ann", "character", 3, ability),
                card("bob", "character", 2, tags=[*tags]),
                card("cal", "character", 4, tags=["red"]),
            ).box
        )

    abilities = ["on win: heal 1", "on win: heal 1 weakest", "+1 per supply", "+1 per 2 supplies", "+1 per red"]
    assert len({marks["ann"] for marks in [*map(of, abilities), of("+1 per red", "red")]}) == 6
    assert of("") == of("note: Hello.", "blue")


def reason_for(game, move, language="en"):
    state = state_of(game.game)
    return reason(Narrator(game.game.deck, language), state, turn_from(state, notation.read_move(state, move)))


def test_a_reason_gives_the_figures_that_the_choice_leads_to():
    aiming = holding("kill chosen").visit("imp", "ogre").play("use kit")
    assert reason_for(aiming, "target ogre").startswith("The group then wins the fight, 7 to 2.")
    assert reason_for(aiming, "target imp", "es").startswith("Así el grupo queda por detrás, 7 a 8.")
    assert "as strong: 4." in reason_for(drafting("ann", "cal", "bob"), "draft cal")
    assert "as strong" not in reason_for(drafting("ann", "cal", "bob"), "draft ann")
    assert "from 6 to 9" in reason_for(script("ann", "bob", "dan", replace=True).win("cal"), "seat cal dan")


def test_a_reason_promises_no_death_that_a_card_would_save():
    def behind(*perks):
        return script("ann", "cal", cards=perks, supplies=6).win(*["ghoul"] * 4).visit("ogre")

    angel = card("angel", "perk", 0, "starting; on loss: save 1")
    for move in ("fight", "spend"):
        assert "a hero" in reason_for(behind(), move)
        assert "a hero" not in reason_for(behind(angel), move)


def test_the_lab_counts_drafted_heroes_and_perks():
    fantasy = deadend.load_deck(SAMPLES / "fantasy.csv")
    result = deadend.simulate(fantasy, {"levels": 1, "locations_per_level": 1}, games=10, seed=1)
    assert sum(row["games"] for row in result["heroes"]) == 30
    assert result["perks"][0] | {"interval": None} == {"id": "oath", "games": 10, "share": 1, "interval": None}
    assert sum(row["games"] for row in result["perks"][1:]) >= 10
    for language, name in (("en", "Oath"), ("es", "Juramento")):
        assert ResultTables(Words(language)).simulation(result, fantasy).sections[-1].rows[0].label == name
    assert "perks" not in deadend.simulate(games=1)


def short(rules):
    return read_rules(rules | {"levels": 1, "locations_per_level": min(2, rules["locations_per_level"])})


def hasty():
    return [Solver(30), Playouts(2)]


@settings(max_examples=5)
@given(decks_and_rules(True, section=9), seeds)
def test_every_bot_plays_legal_moves_to_the_end_and_leaves_the_state_alone(deck_and_rules, seed):
    made, rules = deck_and_rules
    for bot in (find_bot("steady")(0), find_bot("expert")(0), SearchBot(0, hasty)):
        state, dealer = flow.new_game(made.box, short(rules)), Dealer(seed)
        for _ in range(2000):
            if state.is_chance():
                dealer.deal(state)
            elif not state.outcome:
                before, move = state.key(), bot.decide(state)
                assert state.key() == before
                assert notation.read_move(state, str(move))
                flow.play(state, move)
        assert state.outcome


@settings(max_examples=5)
@given(decks_and_rules(True, section=9), seeds)
def test_any_decision_has_a_hint_and_any_game_a_review(deck_and_rules, seed):
    made, rules = deck_and_rules
    session, dice = Session(Record(made, short(rules), seed)), random.Random(seed)
    narrator = Narrator(made, dice.choice(LANGUAGES))
    while not session.over:
        state = session.state
        with patch("deadend.advice.hint.FIGHT_PLAYOUTS", 2):
            hint = hint_text.hint(narrator, state, analyse(made, state, hasty()))
        assert hint.reason
        assert notation.read_move(state, hint.best.move)
        session.play(dice.choice([hint.best.move, str(dice.choice(flow.legal_moves(state)))]))
    findings = review.examine(session.record, lambda _: hasty())
    assert review_text.review(narrator, session.record, findings).status == session.state.status()
