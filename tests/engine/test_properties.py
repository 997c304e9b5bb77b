import json
import random
from collections import Counter

import pytest
from hypothesis import given

import deadend
from deadend.engine import flow
from deadend.engine.lookahead import natural_move
from deadend.engine.notation import position
from deadend.engine.rules import strength
from deadend.play.session import Session
from deadend.records.record import Record, record_from_json
from deadend.rulesets.house_rules import read_rules
from deadend.view.narrator import Narrator
from deadend.view.table.choices import choices
from deadend.view.table.story import tell, why
from tests.strategies import any_setting, seeds


def wander(game, seed):
    """Plays at random, and yields before each move and at the end."""
    dice = random.Random(seed)
    yield
    while game.prompt:
        game.play(dice.choice(list(game.prompt.moves)))
        yield


def any_move(session, dice):
    return str(dice.choice(flow.legal_moves(session.state)))


@given(any_setting, seeds)
def test_no_card_is_made_or_lost(setting, seed):
    deck, rules = setting
    state, dice = flow.new_game(deck.box, read_rules(rules)), random.Random(seed)
    while True:
        piles = [state.main.left, state.discard, state.zombies, state.rescue, state.stash, state.ground]
        piles += [state.pursuers, state.table, state.called, state.build.waiting, *state.haunted.values()]
        piles += [
            [hero.card, hero.weapon, not hero.marked and hero.infection, hero.leader_card] for hero in state.heroes
        ]
        assert Counter(card for pile in piles for card in pile if card) == Counter(deck.box.main)
        if state.status() != "playing":
            break
        flow.play(state, dice.choice(flow.legal_moves(state)))


@given(any_setting, seeds)
def test_a_copy_is_the_same_game_and_independent(setting, seed):
    game = deadend.Game(*setting)
    snapshots = [(game.copy(), game.position()) for _ in wander(game, seed)]
    for twin, then in snapshots[:: len(snapshots) // 8 + 1]:
        assert twin.position() == then
        for move in game.moves[len(twin.moves) :]:
            twin.play(move)
        assert twin.position() == game.position() == snapshots[-1][1]


@given(any_setting, seeds)
def test_a_record_replays_to_the_same_state(setting, seed):
    game = deadend.Game(*setting)
    for number, _ in enumerate(wander(game, seed)):
        if number == seed % 40 or not game.prompt:
            assert deadend.Game.from_record(json.loads(json.dumps(game.record()))).position() == game.position()


@given(any_setting, seeds)
def test_an_illegal_move_changes_nothing(setting, seed):
    game = deadend.Game(*setting)
    tries = ["", "fight", "explore", "explore ", "draw jeep", "draw knife", "hero person-0", "take knife person-0"]
    tries += ["berserk person-1", "return place-0", "die person-2", "over knife", "camp"]
    for _ in wander(game, seed):
        before = game.position()
        for move in set(tries) - set(game.prompt.moves if game.prompt else ()):
            with pytest.raises(deadend.BadInput):
                game.play(move)
        assert game.position() == before


@given(any_setting, seeds)
def test_undo_restores_everything_and_the_same_move_brings_the_same_cards(setting, seed):
    session, dice = Session(Record(setting[0], read_rules(setting[1]), seed)), random.Random(seed)

    def everything():
        return position(session.state), list(session.record.moves), repr(session.story)

    history = []
    while not session.over and len(history) < 15:
        history.append((everything(), any_move(session, dice)))
        session.play(history[-1][1])
    end = everything()
    for before, _ in reversed(history):
        assert session.undo()
        assert everything() == before
    assert not session.undo()
    for _, move in history:
        session.play(move)
    assert everything() == end


@given(any_setting, seeds)
def test_a_resumed_game_goes_on_as_if_it_had_never_stopped(setting, seed):
    session, dice = Session(Record(setting[0], read_rules(setting[1]), seed)), random.Random(seed)
    while not session.over and len(session.decisions) < 15:
        resumed = Session(record_from_json(json.loads(session.record.as_bytes())))
        move = any_move(session, dice)
        session.play(move)
        resumed.play(move)
        assert resumed.record.as_json() == session.record.as_json()


@given(any_setting, seeds)
def test_enter_alone_ends_any_game_and_all_of_it_can_be_told(setting, seed):
    session = Session(Record(setting[0], read_rules(setting[1]), seed))
    narrator = Narrator(setting[0], "es" if seed % 2 else "en")
    while not session.over:
        assert len(session.decisions) < 2000
        before = position(session.state)
        natural = choices(narrator, session.state)[0]
        assert (str(natural.move), natural.warning) == (str(natural_move(session.state)), "")
        assert position(session.state) == before
        tally = strength.tally(session.state)
        assert all(sum(part.amount for part in f.parts) == f.strength for f in tally.heroes + tally.zombies)
        session.play(str(natural.move))
    for event in session.story:
        assert "None" not in tell(narrator, event).text
        assert why(narrator, event)
