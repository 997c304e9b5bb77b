"""Groups a game's mistakes and slips by the kind of decision, and finds the habits that cost most."""

from math import hypot
from typing import NamedTuple

from deadend.bots.search.evaluator import Odds
from deadend.bots.search.turns import Turn, is_rearming
from deadend.engine import prompts as p
from deadend.engine.lookahead import is_winning, on_arrival
from deadend.engine.rules.strength import beats
from deadend.engine.state import State

_MOST_NAMED = 2
_FEWEST_TIMES = 2
_LEAST_COST = 0.05
_OF_A_VERB = {p.VACCINATE: "cure", p.BERSERK: "stash", p.USE: "stash", p.SPEND: "spend"}


class Habit(NamedTuple):
    kind: str
    times: int
    cost: Odds


def costliest(slips: list[tuple[str, Odds]]) -> list[Habit]:
    """Returns the kinds that came up again and cost more than their errors together could explain, the worst first."""
    habits = []
    for kind in dict.fromkeys(kind for kind, _ in slips if kind):
        costs = [cost for other, cost in slips if other == kind]
        total = Odds(sum(cost.chance for cost in costs), hypot(*(cost.error for cost in costs)))
        if len(costs) >= _FEWEST_TIMES and total.chance > max(_LEAST_COST, total.error):
            habits.append(Habit(kind, len(costs), total))
    return sorted(habits, key=lambda habit: -habit.cost.chance)[:_MOST_NAMED]


def kind_of(state: State, played: Turn, better: Turn) -> str:
    """Returns how the played turn differs from the better one, or nothing if that has no name."""
    if state.prompt == p.GO:
        own, other = (on_arrival(state, turn.moves[0]).to_draw for turn in (played, better))
        return "route" if own == other else "route-long" if own > other else "route-short"
    if state.prompt not in (p.CAMP, p.FIGHT):
        return "pick"
    used, wanted = ({move.verb for move in turn.moves} for turn in (played, better))
    if p.SCAVENGE in used - wanted:
        return "scavenge-long"
    if p.SCAVENGE in wanted - used and len(played.moves) == 1:
        return "scavenge-short"
    if state.prompt == p.FIGHT and _loses(state, played) and not _loses(state, better) and p.SCAVENGE not in wanted:
        return "give-up"
    for verb, name in _OF_A_VERB.items():
        if verb in used - wanted:
            return f"{name}-early"
    if state.prompt == p.FIGHT:
        return "" if is_winning(state) or used != wanted else "pick"
    if _arms(played.outcome) != _arms(better.outcome) and any(map(is_rearming, played.moves + better.moves)):
        return "arming"
    if p.LEAD in wanted - used:
        return "leader"
    if {p.VACCINATE, p.USE} & (wanted - used):
        return "stash-late"
    return "return" if p.RETURN in used ^ wanted else ""


def _loses(state: State, turn: Turn) -> bool:
    fought = turn.outcome.fights[len(state.fights) :]
    return bool(fought) and not beats(*fought[0][1:])


def _arms(state: State) -> dict[str, str]:
    return {hero.card.id: hero.weapon.id for hero in state.heroes if hero.weapon}
