"""Why a route is a good one: the first fact that sets it apart from the others, if any does."""

from typing import NamedTuple

from deadend.engine import counting, flow, previews
from deadend.engine.abilities.kind import Ability, Effect
from deadend.engine.forecast import TO_THE_NEXT_CARD, Forecast, playing
from deadend.engine.prompts import Move
from deadend.engine.rules import strength
from deadend.engine.state import State
from deadend.engine.survival import last_stand
from deadend.view.narrator import Narrator
from deadend.view.table.survival import rough_percent

_SAFER = 0.04  # the risks are estimates, so a smaller gap is no reason


class Visit(NamedTuple):
    cards: int
    ours: int
    theirs: int
    state: State


def visit(state: State, move: Move) -> Visit | None:
    """Returns how a route's visit stands before its first card, or None if that depends on a pick."""
    forecast = Forecast(playing(state, move), TO_THE_NEXT_CARD)
    ends = [future.state for future in forecast.futures]
    ways = [Visit(it.to_draw, strength.group_total(it), strength.zombie_total(it), it) for it in ends]
    return ways[0] if forecast.whole and len({way[:3] for way in ways}) == 1 else None


def with_need(narrator: Narrator, state: State, fact: str) -> str:
    """Returns a fact about a gain, led by how far the group is short of this level's horde, or else of the last."""
    ours = last_stand.group_at_stand(state) if state.rules.stand else 0
    for key, level in (("short-now", state.level), ("short-last", state.rules.levels)):
        if (short := last_stand.horde_at(state.rules, level) - ours) > 0:
            return f"{narrator(f'reason.{key}', n=short)} {fact}"
    return fact


def of_a_route(narrator: Narrator, state: State, move: Move) -> list[str]:
    """Returns the deciding fact, which may be empty, and then the rest."""
    assert move.card
    others = [other for other in flow.legal_moves(state) if other.card is not move.card]
    risks = {it: counting.risk(state, it) for it in (move, *others)}
    safer = _as_the_safest(narrator, move, risks) if others else ""
    told = [_beside_the_others(narrator, state, move, others, safer) if others else ""]
    if abilities := narrator.abilities(move.card):
        told.append(narrator("reason.brings", card=move.card, abilities=" ".join(abilities)))
    if safer and told[0] == safer and len(others) == 1:  # it gives both risks already
        return told
    each = [narrator("reason.risk-at", risk=rough_percent(narrator, risk), card=it.card) for it, risk in risks.items()]
    return [*told, narrator("reason.risks", risks=narrator.words.join(each))]


def _as_the_safest(narrator: Narrator, move: Move, risks: dict[Move, float]) -> str:
    other = min((it for it in risks if it is not move), key=lambda it: risks[it])
    if risks[other] - risks[move] < _SAFER:
        return ""
    risk, worse = (rough_percent(narrator, risks[it]) for it in (move, other))
    return narrator("reason.route-safest", card=move.card, risk=risk, other=other.card, worse=worse)


def _beside_the_others(narrator: Narrator, state: State, move: Move, others: list[Move], safer: str) -> str:
    here, rest = visit(state, move), [there for other in others if (there := visit(state, other))]
    if not here or len(rest) < len(others):
        return safer
    if prizes := _prizes(here):
        elsewhere = {ability.kind for there in rest for ability in _prizes(there)}
        if own := [ability for ability in prizes if ability.kind not in elsewhere]:
            return narrator("reason.route-prize", card=move.card, effects=narrator.effects(own))
    if all(here.ours > it.ours for it in rest):
        return narrator("reason.route-home", card=move.card, ours=here.ours)
    if all(here.theirs < it.theirs for it in rest):
        return narrator("reason.route-calm", card=move.card, theirs=here.theirs)
    if not safer and all(here.cards > it.cards for it in rest):
        longest = max(rest, key=lambda it: it.cards).state.location
        return with_need(narrator, state, narrator("reason.route-rich", card=move.card, other=longest))
    is_shortest = all(here.cards < it.cards for it in rest)
    return safer or (narrator("reason.route-safe", card=move.card) if is_shortest else "")


def _prizes(there: Visit) -> list[Ability]:
    """Returns the good that the location itself would do after a win, for the group as it arrives."""
    place = there.state.location
    if place is None or not place.abilities:
        return []
    effects = previews.of_fighting(there.state, True)
    own = [due.ability for due in effects.now + effects.asks if due.card is place]
    return [it for it in own if isinstance(it.kind, Effect) and it.kind.worth * float(it.amount) > 0]
