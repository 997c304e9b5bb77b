"""What must hold for a new prompt or field of the state. tests/test_recipes.py has abilities and house rules."""

import pytest

from deadend.engine import flow, prompts
from deadend.engine.abilities.build import Build
from deadend.engine.abilities.memory import Due, Memory
from deadend.engine.piles import Stack
from deadend.engine.prompts import Move
from deadend.engine.state import Hero
from deadend.engine.step import UnknownVerb
from tests.bots.exact import state_of
from tests.tiny import Script, card, deck

SHARED = {"box", "rules", "variants", "steps"}
PAST = {"fights", "answered"}
NOT_COPIED = {"listener"}


def fields_of(thing):
    return {name for name in dir(thing) if name[0] != "_" and not callable(getattr(thing, name))}


def changed(value, some_card):
    """Returns another value of the same type."""
    if isinstance(value, Stack):
        return Stack(value.shuffled, value.left[1:], value.shuffles)
    if isinstance(value, list):
        return value[1:] or [some_card]
    if isinstance(value, dict):
        return {some_card: []}
    if isinstance(value, bool | int | str):
        return not value if isinstance(value, bool) else value + (1 if isinstance(value, int) else "x")
    return some_card


def busy_state(ability="uses 2"):
    state = state_of(Script("ann", "cal", cards=[card("pan", "weapon", 1, ability)], supplies=6).win("axe").game)
    state.prompt = prompts.DISMISS  # at which every field bears on the future
    return state


@pytest.mark.parametrize("field", sorted(fields_of(busy_state()) - SHARED - NOT_COPIED - {"effects", "build"}))
def test_each_field_of_the_state_is_in_its_copy_and_its_key(field):
    state = busy_state()
    key, value = state.key(), changed(getattr(state, field), state.box.cards["boat"])
    value = [] if field == "fights" else value
    setattr(state, field, value)
    twin = state.copy()
    assert twin.key() == state.key()
    assert (state.key() == key) == (field in PAST)
    assert field not in PAST or getattr(twin, field) == value
    assert not isinstance(value, list | dict | Stack) or getattr(twin, field) is not value


@pytest.mark.parametrize("field", sorted(fields_of(Hero(deck().box.cards["ann"]))))
def test_each_field_of_a_hero_is_in_the_states_copy_and_key(field):
    state = busy_state()
    key = state.key()
    setattr(state.heroes[0], field, changed(getattr(state.heroes[0], field), state.box.cards["pan"]))
    assert key != state.key() == state.copy().key()


@pytest.mark.parametrize("field", sorted(fields_of(Memory())))
def test_each_field_of_the_effects_memory_is_in_the_states_copy_and_key(field):
    state = busy_state()
    pan, key, value = state.box.cards["pan"], state.key(), getattr(state.effects, field)
    entry = {"worn": (pan, 1), "gained": pan}.get(field, Due(pan, pan.abilities[0], 1))
    setattr(state.effects, field, changed(value, entry))
    assert key != state.key() == state.copy().key()
    assert not isinstance(value, list) or getattr(state.copy().effects, field) is not getattr(state.effects, field)


@pytest.mark.parametrize("field", sorted(fields_of(Build())))
def test_each_field_of_the_build_is_in_the_states_copy_and_key(field):
    state = busy_state("seats +1")
    pan, key, twin = state.box.cards["pan"], state.key(), state.copy()
    value = {"growth": {("pan", "ann"): 1}, "following": [("pan", "")]}.get(field)
    setattr(state.build, field, value or changed(getattr(state.build, field), pan))
    assert twin.key() == key != state.key() == state.copy().key()


@pytest.mark.parametrize("verb", [prompts.FIGHT, prompts.BERSERK, prompts.DRAW, prompts.SCAVENGE, prompts.STAND])
@pytest.mark.parametrize("names_a_card", [False, True])
def test_a_verb_that_the_prompt_does_not_take_is_an_error_and_changes_nothing(verb, names_a_card):
    state = state_of(Script("ann", "cal").win("berserker").game)
    before = state.key()
    with pytest.raises(UnknownVerb):
        flow.play(state, Move(verb, state.heroes[0].card if names_a_card else None))
    assert state.key() == before


def test_every_verb_has_its_name():
    numbers = {name: value for name, value in vars(prompts).items() if name.isupper() and isinstance(value, int)}
    del numbers["STEP_COUNT"]
    assert {prompts.NAMES[value]: name for name, value in numbers.items()} == {
        name: name.upper().replace("-", "_") for name in prompts.NAMES
    }
