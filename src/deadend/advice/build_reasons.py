"""Why a choice of sections 9 and 10 is a good one. A claim is made only if it holds whatever the later picks are."""

from collections.abc import Callable

from deadend.engine import flow, lookahead, prompts
from deadend.engine.forecast import TO_THE_NEXT_CARD, Forecast, playing
from deadend.engine.prompts import Move
from deadend.engine.rules import group, strength
from deadend.engine.state import State
from deadend.view.narrator import Narrator

VERBS = (prompts.TARGET, prompts.OPTION, prompts.RECALL, prompts.PERK, prompts.DRAFT, prompts.SEAT)
_ENDS = (*TO_THE_NEXT_CARD, prompts.DRAFT, prompts.HERO)
_MOST_COMPARED = 16
_RAREST = 0.05


def _resting_total(state: State) -> int:
    return strength.group_total(lookahead.between_visits(state))


_MEASURES: dict[str, Callable[[State], int]] = {
    "strength": _resting_total,
    "seats": group.limit,
    "supplies": lambda state: state.supplies,
}


def of_a_choice(narrator: Narrator, state: State, move: Move) -> list[str]:
    """Returns what the move does better than any other, which may be empty, and then what its card does."""
    told = _of_a_seat(narrator, state, move) if move.verb == prompts.SEAT else _beside_the_others(narrator, state, move)
    told = told or [""]
    card = move.weapon or move.card
    if move.verb not in (prompts.TARGET, prompts.OPTION) and card and (abilities := narrator.abilities(card)):
        told.append(narrator("reason.brings", card=card, abilities=" ".join(abilities)))
    return told


def _of_a_seat(narrator: Narrator, state: State, move: Move) -> list[str]:
    seated = lookahead.after(state, move)
    if seated.prompt != prompts.CAMP:  # somebody must be dismissed first
        return []
    before, after = strength.group_total(state), strength.group_total(seated)
    told = [narrator("reason.seated", before=before, after=after)] if after != before else []
    if move.card and (weapon := state.hero(move.card).weapon):
        told.append(narrator("reason.weapon-left", card=weapon))
    return told


def _outcomes(state: State, move: Move) -> list[State]:
    """Returns every state that the move can lead to, or none if they are too many or hang on a perk yet to be seen."""
    forecast = Forecast(playing(state, move), _ENDS, _RAREST)
    is_known = forecast.whole and not any(future.cards("perk-offer") for future in forecast.futures)
    return [future.state for future in forecast.futures] if is_known else []


def _beside_the_others(narrator: Narrator, state: State, move: Move) -> list[str]:
    others = [other for other in flow.legal_moves(state) if other.card is not move.card]
    if not 0 < len(others) <= _MOST_COMPARED or not (own := _outcomes(state, move)):
        return []
    told = []
    totals = {(strength.group_total(it), strength.zombie_total(it)) for it in own}
    if len(totals) == 1 and all(it.prompt == prompts.FIGHT for it in own):
        ours, theirs = totals.pop()
        told.append(
            narrator(f"reason.then-{'ahead' if lookahead.is_winning(own[0]) else 'behind'}", ours=ours, theirs=theirs)
        )
    rivals = [_outcomes(state, other) for other in others]
    for name, measure in _MEASURES.items() if all(rivals) else ():
        least = min(map(measure, own))
        if least == max(map(measure, own)) and least > max(measure(it) for rival in rivals for it in rival):
            told.append(narrator(f"reason.most-{name}", n=least))
    return told
