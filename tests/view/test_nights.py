"""The nights and their twists."""

import copy
import json
import random

import pytest

import deadend
from deadend.decks.abilities.syntax import kinds_named
from deadend.decks.checks import deck_from_json
from deadend.decks.twists import TWISTS
from deadend.engine import flow
from deadend.engine.cards import TYPES
from deadend.engine.house_rules import RANGES, Rules
from deadend.engine.rules import strength
from deadend.play.session import Session
from deadend.records.challenge import Challenge, read_challenge
from deadend.records.record import LADDER, Record
from deadend.records.replay import replay
from deadend.rulesets.difficulty import DIFFICULTIES, FORMER_NIGHTS, NIGHTS, difficulty_of, rules_for
from deadend.view.career import standings
from deadend.view.narrator import Narrator
from deadend.view.table import story
from deadend.words.catalogue import Words
from tests.playing import DECK
from tests.test_recipes import play_by_bots_and_in_the_gym, play_on_every_screen
from tests.tiny import SAMPLES, card, deck

OWN = {"levels": 2, "supplies": 8, "stand": 20, "stand_growth": 10, "draft": 5}


def test_there_is_a_twist_for_each_night_in_the_deck_language_and_it_names_only_types():
    assert [fields["twist"] for fields in NIGHTS.values()] == list(range(1, len(TWISTS) + 1))
    assert RANGES["twist"] == (0, len(TWISTS))
    assert {kind for cell in TWISTS.values() for kind in kinds_named(cell)} <= TYPES.keys()
    as_perks = deck(*(card(key, "perk", 0, cell) for key, cell in TWISTS.items()), base=DECK.cards)
    assert len(as_perks.box.perks) == len(TWISTS)


@pytest.mark.parametrize("number", range(1, len(TWISTS) + 1))
def test_a_twist_works_at_the_table_with_the_bots_and_in_the_gym(number):
    rules = NIGHTS[f"night-{number}"] | {"levels": 2, "locations_per_level": 1}
    session = play_on_every_screen(DECK, rules)
    narrator = Narrator(DECK, "en")
    name = narrator.name(session.state.box.twist)
    assert f"Tonight's twist: {name}." in [story.tell(narrator, event).text for event in session.story]
    play_by_bots_and_in_the_gym(DECK, rules)


def test_a_twist_is_no_perk_to_the_decks_cards_and_is_never_offered():
    others = [card(name, "perk", 0, "+1") for name in ("luck", "wit")]
    made = deck(card("hoard", "perk", 0, "starting; +9 per perk"), *others, base=DECK.cards)
    plain, twisted = (Session(Record(made, Rules(perks=3, twist=number), 1)).state for number in (0, 2))
    assert [perk.id for perk in twisted.build.offer] == ["luck", "wit"]
    assert strength.group_total(twisted) == strength.group_total(plain)


def test_a_twist_means_the_type_even_where_a_card_has_its_name():
    made = deck(card("character", "zombie", 1), base=DECK.cards)
    plain, twisted = (Session(Record(made, Rules(twist=number), 1)).state for number in (0, 8))
    assert strength.group_total(twisted) == strength.group_total(plain) + 2 * len(plain.heroes)


def test_a_game_without_a_twist_has_the_decks_own_box_and_a_copy_keeps_its_twist():
    assert flow.new_game(DECK.box, Rules()).box is DECK.box
    game, dealer, dice = deadend.Game(difficulty="night-8"), deadend.Dealer(1), random.Random(1)
    for _ in range(30):
        dealer.deal(game) if game.prompt.chance else game.play(dice.choice(sorted(game.prompt.moves)))
    assert copy.deepcopy(game).position() == game.position()
    box = copy.deepcopy(DECK.box.under(Rules(twist=8)))
    assert box.twist is box.cards["twist_few"]
    assert box.twist.abilities[1].names("cop", False)


def test_no_two_difficulties_have_the_same_rules():
    assert [difficulty_of(Rules(**fields)) for fields in DIFFICULTIES.values()] == list(DIFFICULTIES)


def test_a_deck_with_last_stands_and_supplies_plays_the_nights_by_its_own_rules():
    own = deck_from_json("own", DECK.cards, {"rules": OWN})
    rules = rules_for("night-4", None, own.rules)
    assert (rules.levels, rules.supplies, rules.values["draft"], rules.twist) == (2, 8, 5, 4)
    assert Record(own, rules).difficulty == "night-4"
    assert read_challenge(Challenge(1, rules, 1, 1, False).code()).rules.values == rules.values
    assert rules_for("night-4", None, Rules(draft=5)).values == Rules(**NIGHTS["night-4"]).values


def test_a_game_of_a_night_from_before_the_twists_is_still_that_night():
    third = {"starting_heroes": 3, "levels": 3, "scout": 2, "scavenge": 3, "supplies": 4, "stand": 11}
    assert FORMER_NIGHTS["night-3"] == third
    session = Session(Record(DECK, Rules(**third), 1, extras={LADDER: True}))
    assert (session.state.box.twist, standings.opening(Words("en"), session)) == (None, ["Night 3"])


def test_a_challenge_from_before_the_twists_keeps_its_rules_its_night_and_its_code():
    challenge = read_challenge(code := "DES-0BGSP5-8AW01G-RBHT1M")
    record = challenge.record([DECK])
    assert (record.difficulty, record.rules.twist, record.rules.scavenge) == ("night-7", 0, 1)
    assert challenge.code() == code


@pytest.mark.parametrize("line", (SAMPLES / "twists.jsonl").read_text("utf-8").splitlines(), ids=list(TWISTS))
def test_a_stored_game_with_a_twist_replays_as_it_was_played(line):
    stored = json.loads(line)
    state = replay(Record(DECK, Rules(**stored["rules"]), moves=stored["moves"]))
    assert [[place.id, ours, theirs] for place, ours, theirs in state.fights] == stored["fights"]


def test_a_code_of_the_long_road_is_short_and_any_rules_near_it_come_back():
    own = deadend.load_deck("road").rules
    assert len(Challenge(2**20, own, 20261225, 900, False).code()) <= 32
    for rules in (rules_for("night-9", None, own), rules_for(None, {"replace": False, "perks": 0}, own)):
        assert read_challenge(Challenge(1, rules, 1, 1, False).code()).rules.values == rules.values
