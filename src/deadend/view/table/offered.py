"""The choices as a player is offered them: each one tap, with what it does to the group against the coming horde."""

from dataclasses import replace
from typing import NamedTuple

from deadend.engine import cards, facing, lookahead, prompts
from deadend.engine.abilities.effects import GAIN
from deadend.engine.abilities.fight_effects import GROW
from deadend.engine.abilities.kind import BONUS, GIFT
from deadend.engine.abilities.triggers import ON_WIN
from deadend.engine.cards import Card
from deadend.engine.facing import Shift
from deadend.engine.house_rules import BUILDS
from deadend.engine.lookahead import after_each
from deadend.engine.prompts import Move
from deadend.engine.rules import strength
from deadend.engine.state import State
from deadend.play import taps
from deadend.view.narrator import Narrator
from deadend.view.table import picks
from deadend.view.table.choices import Choice, choice_of, choices, leaving_warning, trades_abilities


class Prize(NamedTuple):
    text: str
    effect: str  # the name of its first effect that is not a price
    card: Card | None  # the commonest of those that it may bring


def offered(narrator: Narrator, state: State, last: str = "", joined: bool = True) -> list[Choice]:
    """Returns the choices, the natural one first. With `joined`, one may be several moves. `last` is the last move."""
    found = choices(narrator, state)
    if joined and state.prompt == prompts.CAMP and taps.has_real_choices(state):
        found = _at_camp(narrator, state, found, by_hand=last.startswith(("take ", "drop ")))
    return [_against_the_horde(narrator, state, it) for it in found] if state.variants & BUILDS else found


def _at_camp(narrator: Narrator, state: State, plain: list[Choice], by_hand: bool) -> list[Choice]:
    """Joins the moves of a camp. Setting out hands out the weapons first, unless the player is doing that `by_hand`."""
    arming = taps.share_out(state)
    armed = after_each(state, arming)
    found = [it for choice in plain for it in _joined(narrator, state, armed, choice)]
    natural = lookahead.natural_move(armed)
    # A price is the player's to weigh, so a deal that has one is never the suggestion.
    is_ready = natural.verb in (*taps.ARMING, *taps.LEAVING) or any(
        len(it.moves) > 1 and natural.verb == prompts.USE and str(it.move) == str(natural) for it in found
    )
    if not arming:
        return sorted(found, key=lambda it: not it.final) if is_ready else found
    effect = _total(narrator, state, armed)
    share_out = Choice(arming[0], narrator("move.share-out"), effect, "", effect, moves=tuple(arming), arms=True)
    if by_hand:
        return [*sorted(found, key=lambda it: not it.final), share_out]
    leaving = [_armed_first(narrator, state, armed, arming, it.move) for it in plain if it.final]
    is_plain_gain = not any(trades_abilities(state, move) for move in arming)
    found = [share_out, *leaving, *(replace(it, spare=it.final and is_plain_gain) for it in found)]
    if is_ready:
        return [leaving[0], *(it for it in found if it is not leaving[0])]
    return sorted(found, key=lambda it: natural.verb != prompts.SEAT or str(it.move) != str(natural))


def _joined(narrator: Narrator, state: State, armed: State, choice: Choice) -> list[Choice]:
    """Returns the taps that begin with a choice's move. A seat is compared with keeping the group, `armed`."""
    move, ways = choice.move, taps.ways_to_play(state, choice.move)
    if move.verb == prompts.SEAT:
        told = picks.consequences(narrator, state, move)
        told.pop("strength", None)
        if (seated := after_each(state, ways[0])).prompt == prompts.CAMP:  # otherwise somebody has yet to go
            told = {"strength": _total(narrator, armed, seated)} | told
        brief = told.get("forsaken") or next(iter(told.values()), "")
        return [replace(choice, effect=", ".join(told.values()), brief=brief, moves=tuple(ways[0]))]
    if len(ways[0]) == 1:
        return [choice]
    asking = lookahead.after(state, move)
    rows = [(way, picks.consequences(narrator, asking, way[1])) for way in ways]
    return [
        Choice(
            move,
            picks.option_label(narrator, asking, way[1].card.rank),
            ", ".join(told.values()),
            "",
            told.get("idle") or told.get("strength", ""),  # its label has the rest
            idle="idle" in told,
            moves=tuple(way),
        )
        for way, told in rows
        if way[1].card
    ]


def _armed_first(narrator: Narrator, state: State, armed: State, arming: list[Move], move: Move) -> Choice:
    warning = leaving_warning(narrator, armed) if armed.build.waiting else ""
    choice = choice_of(narrator, armed, move, warning)
    label = narrator(f"move.armed-{prompts.NAMES[move.verb]}", card=move.card)
    if move.verb == prompts.EXPLORE:
        choice = replace(choice, effect=_total(narrator, state, armed), brief=_total(narrator, state, armed))
    return replace(choice, label=label, moves=(*arming, move))


def _total(narrator: Narrator, before: State, after: State) -> str:
    return narrator("outlook.strength", before=strength.group_total(before), after=strength.group_total(after))


def _against_the_horde(narrator: Narrator, state: State, choice: Choice) -> Choice:
    move, shift = choice.move, None
    if move.verb == prompts.STAND and (there := facing.facing(after_each(state, [*choice.moves[:-1]]))):
        return replace(choice, brief=narrator("facing.totals", ours=there.ours, theirs=there.theirs))
    if move.verb == prompts.DISMISS and (there := facing.facing(lookahead.after(state, move))):
        told = f"{choice.effect}, {narrator('facing.then', ours=there.ours, theirs=there.theirs)}"
        return replace(choice, effect=told, brief=told)
    if move.verb in (prompts.GO, prompts.RETURN):
        shift = facing.of_winning_at(state, move)
    elif move.verb == prompts.SEAT and choice.moves:
        shift = facing.of_moves(state, [*choice.moves], taps.share_out(state))
    elif choice.arms or (_is_a_change(state, move) and not choice.idle and not state.in_a_fight()):
        is_a_deal = move.verb == prompts.USE and move.card and move.card.kind != cards.WEAPON
        start = after_each(state, taps.share_out(state)) if is_a_deal else state  # it gets no credit for the ground
        shift = facing.of_moves(start, [*choice.moves] or [move], [])
    if shift is None or not (shift.least or shift.most or _is_for_strength(state, move)):
        return choice
    told = narrator("facing.shift", amount=amount_of(narrator, shift))
    return replace(choice, shift=shift, effect="; ".join(filter(None, [choice.effect.removesuffix("."), told])))


def _is_a_change(state: State, move: Move) -> bool:
    if move.verb == prompts.OPTION:
        return bool(move.card and move.card.rank)
    return move.verb in (*picks.VERBS, prompts.VACCINATE, prompts.HEAL) or picks.acts_at_camp(state, move)


def _is_for_strength(state: State, move: Move) -> bool:
    """Returns whether a player would expect strength of this choice, and so should be told when it brings none."""
    if move.verb not in (prompts.GO, prompts.PERK) or move.card is None:
        return move.verb == prompts.SEAT
    brings = _brought(state, move.card)
    makes_grow = any(it.kind is GROW for it in move.card.effects(ON_WIN)) and move.verb == prompts.GO
    has_bonus = move.verb == prompts.PERK and any(it.kind.form in (BONUS, GIFT) for it in move.card.abilities)
    return makes_grow or has_bonus or bool(brings and brings.kind == cards.WEAPON)


def amount_of(narrator: Narrator, shift: Shift) -> str:
    """Returns words such as "+3", "+1 to +4" or "about +2"."""
    least, most = (f"{n:+}".replace("-", "\N{MINUS SIGN}") for n in (shift.least, shift.most))
    told = least if least == most else narrator("facing.range", least=least, most=most)
    return told if shift.is_exact else narrator("facing.about", amount=told)


def prize(narrator: Narrator, state: State, location: Card) -> Prize | None:
    """Returns what a win at this location sets off, if anything."""
    effects = location.effects(ON_WIN)
    if not effects:
        return None
    first = next(it for it in effects if it.kind.name not in ("pay", "or"))
    return Prize(narrator.effects(effects, location), first.kind.name, _brought(state, location))


def _brought(state: State, card: Card) -> Card | None:
    named = [state.box.cards[it] for effect in card.effects(ON_WIN) if effect.kind is GAIN for it in effect.named]
    return min(named, key=lambda it: (-it.count, it.id), default=None)
