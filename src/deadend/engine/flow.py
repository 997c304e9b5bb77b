"""Starts a game, lists its legal moves and plays them, by the steps of `order.py`."""

from collections.abc import Callable

from mypy_extensions import i64

from deadend.engine.box import Box
from deadend.engine.building.perks import take_starting_perks
from deadend.engine.cards import Card
from deadend.engine.events import Event
from deadend.engine.house_rules import Rules
from deadend.engine.order import step_of, steps_for
from deadend.engine.prompts import HERO, Move
from deadend.engine.rules.infection import health
from deadend.engine.state import Hero, State
from deadend.engine.step import Menu, Step


def new_game(box: Box, rules: Rules, listener: Callable[[Event], None] | None = None) -> State:
    state = State(box, rules)
    state.listener, state.steps = listener, steps_for(state.variants)
    take_starting_perks(state)
    advance(state, HERO)
    return state


def is_pick(state: State) -> bool:
    """Returns whether the waiting prompt is answered by naming a card, and not by one of several verbs."""
    return not isinstance(step_of(state, state.prompt), Menu)


def candidates(state: State) -> list[Card]:
    """Returns what the waiting pick can fall on, as a pile. It may be the game's own pile: do not change it."""
    return step_of(state, state.prompt).candidates(state)


def legal_moves(state: State) -> list[Move]:
    """Returns each legal move, once."""
    return step_of(state, state.prompt).moves(state)


def moves_of(state: State, verb: i64) -> list[Move]:
    """Returns the legal moves that have this verb. The waiting prompt must be one that knows it."""
    moves: list[Move] = []
    step_of(state, state.prompt).action(verb).offer(state, moves)
    return moves


def play(state: State, move: Move) -> None:
    """Plays a legal move. Raises `UnknownVerb` if the waiting prompt does not take its verb."""
    if move.verb == state.prompt and move.card is not None:
        pick(state, move.card)
        return
    step = step_of(state, state.prompt)
    health_before = None if state.listener is None else health(state)
    _go_on(state, step, step.action(move.verb).apply(state, move), health_before)


def pick(state: State, card: Card) -> None:
    """Answers the waiting pick with one of its candidates."""
    step = step_of(state, state.prompt)
    health_before = None if state.listener is None else health(state)
    following = step.apply(state, card)
    state.answered[state.prompt] = state.answered[state.prompt] + 1  # mypyc makes a slow job of +=
    _go_on(state, step, following, health_before)


def _go_on(state: State, last: Step, number: i64, health_before: dict[Hero, str] | None) -> None:
    if health_before is not None:
        health_before = _tell_health(state, health_before)
    while True:
        step = last if number == last.number else last.next if number == last.then else step_of(state, number)
        last = step
        number = step.before(state)
        if number == step.number:
            break
    state.prompt = number
    state.chance = step.chance and not state.rules.chosen >> number & 1
    if health_before is not None:
        _tell_health(state, health_before)  # an effect may have brought a medic


def _tell_health(state: State, before: dict[Hero, str]) -> dict[Hero, str]:
    """Tells whose infection has turned sick or dormant, and returns everyone's condition."""
    now = health(state)
    for hero, condition in now.items():
        if before.get(hero) != condition:
            state.tell("sick" if condition == "sick" else "dormant", hero.card)
    return now


def advance(state: State, number: i64) -> None:
    """Goes on from this step until one must be prompted."""
    _go_on(state, step_of(state, number), number, None)
