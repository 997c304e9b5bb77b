"""Why the advised turn is a good one, in terms of the game.

Each figure and each claim comes from trying moves on a copy. What is only the adviser's opinion "looks" so.
"""

from itertools import takewhile
from typing import NamedTuple

from deadend.advice import build_reasons
from deadend.bots.search.turns import Turn, is_rearming
from deadend.engine import counting, flow, lookahead, previews, prompts
from deadend.engine.cards import BERSERKER
from deadend.engine.forecast import ONE_WAY, TO_THE_NEXT_CARD, TO_THE_NEXT_TURN, Forecast, fighting, playing
from deadend.engine.piles import first
from deadend.engine.prompts import Move
from deadend.engine.rules import group, strength
from deadend.engine.state import State
from deadend.engine.survival import last_stand
from deadend.view.narrator import Narrator
from deadend.view.table.survival import can_scavenge, harm_in_words, rough_percent, stand_facts

_RISKY = 0.1


def reason(narrator: Narrator, state: State, turn: Turn) -> str:
    """Returns the sentences that go with advising this turn."""
    if turn.moves[0].verb == prompts.USE:
        told = _of_a_use(narrator, state, turn)
    elif turn.moves[0].verb in build_reasons.VERBS:
        told = build_reasons.of_a_choice(narrator, state, turn.moves[0])
    elif len(turn.moves) > 1 and turn.moves[-1].verb == prompts.DISMISS:
        told = []  # the figures depend on who goes
    elif state.prompt == prompts.FIGHT:
        told = _in_a_fight(narrator, state, turn)
    elif state.prompt == prompts.CAMP:
        told = _at_camp(narrator, state, turn)
    elif state.prompt == prompts.GO:
        told = _of_a_route(narrator, state, turn.moves[0])
    else:
        before, after = strength.group_total(state), strength.group_total(turn.outcome)
        told = [narrator("reason.pick" if before == after else "reason.pick-strength", before=before, after=after)]
    return " ".join(told or [narrator("reason.later")])


def _played(state: State, moves: list[Move]) -> State:
    trial = state.copy()
    for move in moves:
        flow.play(trial, move)
    return trial


def _totals(state: State) -> dict[str, int]:
    return {"ours": strength.group_total(state), "theirs": strength.zombie_total(state)}


def _of_a_use(narrator: Narrator, state: State, turn: Turn) -> list[str]:
    key = "use"
    if state.prompt == prompts.FIGHT and not lookahead.is_winning(state):
        key = (
            "use-wins" if turn.outcome.prompt == prompts.FIGHT and lookahead.is_winning(turn.outcome) else "use-behind"
        )
    told = [narrator(f"reason.{key}", card=turn.moves[0].card, n=-lookahead.lead(state))]
    effects = previews.of_using(state, turn.moves[0])
    for when, dues in (("now", effects.now), ("later", effects.later)):
        if dues and effects.sure:
            told.append(narrator(f"reason.effects-{when}", effects=narrator.effects(due.ability for due in dues)))
    return told


def _horde_ahead(narrator: Narrator, state: State) -> list[str]:
    """Returns a sentence on the hordes that the group must grow to meet, if there are any."""
    if not state.rules.stand:
        return []
    horde, last = (last_stand.horde_at(state.rules, level) for level in (state.level, state.rules.levels))
    told = [narrator("reason.horde" if horde == last else "reason.hordes", horde=horde, last=last)]
    return [*told, narrator("reason.horde-card", card=state.build.horde)] if state.build.horde else told


class _Visit(NamedTuple):
    cards: int
    ours: int
    theirs: int


def _visit(state: State, move: Move) -> _Visit | None:
    """Returns how a route's visit stands before its first card, or None if that depends on a pick."""
    forecast = Forecast(playing(state, move), TO_THE_NEXT_CARD)
    ways = {_Visit(future.state.to_draw, **_totals(future.state)) for future in forecast.futures}
    return ways.pop() if forecast.whole and len(ways) == 1 else None


def _of_a_route(narrator: Narrator, state: State, move: Move) -> list[str]:
    assert move.card
    others = [other for other in flow.legal_moves(state) if other.card is not move.card]
    if move.card.abilities:
        told = [narrator("reason.route-offers", card=move.card), *narrator.abilities(move.card)]
    else:
        told = _beside_the_others(narrator, state, move, others) or [narrator("reason.pick")]
    risks = [
        narrator("reason.risk-at", risk=rough_percent(narrator, counting.risk(state, it)), card=it.card)
        for it in (move, *others)
    ]
    return [*told, narrator("reason.risks", risks=narrator.words.join(risks))]


def _beside_the_others(narrator: Narrator, state: State, move: Move, others: list[Move]) -> list[str]:
    here, rest = _visit(state, move), [visit for other in others if (visit := _visit(state, other))]
    if not here or not others or len(rest) < len(others):
        return []
    shorter = [other.card for other, visit in zip(others, rest, strict=True) if visit.cards < here.cards]
    if all(here.ours > it.ours for it in rest):
        return [narrator("reason.route-home", card=move.card, ours=here.ours)]
    if all(here.theirs < it.theirs for it in rest):
        return [narrator("reason.route-calm", card=move.card, theirs=here.theirs)]
    if shorter:
        return [narrator("reason.route-rich", card=move.card, other=shorter[0]), *_horde_ahead(narrator, state)]
    are_alike = all(here.cards == it.cards for it in rest)
    return [narrator("reason.route-alike" if are_alike else "reason.route-safe", card=move.card)]


def _in_a_fight(narrator: Narrator, state: State, turn: Turn) -> list[str]:
    *free, last = turn.moves
    ready, before = _played(state, free), strength.group_total(state)
    if last.verb == prompts.SPEND:
        key = "spend-with-stash" if free else _why_spend(state)
        return [narrator(f"reason.{key}", n=previews.win(ready).price, **_totals(ready))]
    if not free:
        return _of_scavenging(narrator, state) if last.verb == prompts.SCAVENGE else _as_it_stands(narrator, state)
    if not lookahead.is_winning(state) and strength.group_total(ready) > before:
        key = "turns" if lookahead.is_winning(ready) else "closer"
        return [narrator(f"reason.{key}", before=before, **_totals(ready))]
    if last.verb == prompts.FIGHT and free[0].verb == prompts.VACCINATE and _may_be_swapped(ready, free[0]):
        return [*_of_seats(narrator, state, ready), narrator("reason.swap", card=free[0].card)]
    return _of_seats(narrator, state, ready)


def _why_spend(state: State) -> str:
    without_supplies = state.copy()
    without_supplies.supplies = 0
    if lookahead.way_to_win(without_supplies) and not _is_last_fight(state):
        return "spend-first"
    return "spend-to-live" if previews.loss(state).ends_game else "spend" if _costs_a_hero(state) else "spend-to-win"


def _costs_a_hero(state: State) -> bool:
    """Returns whether a hero dies if this fight is lost, whatever the picks are."""
    if not state.box.has_builds:
        return True
    forecast = Forecast(fighting(state, False), (prompts.DIE, *TO_THE_NEXT_TURN))
    return forecast.whole and all(future.state.prompt == prompts.DIE for future in forecast.futures)


def _is_last_fight(state: State) -> bool:
    """Returns whether winning this fight wins the game."""
    ends = tuple(prompt for prompt in TO_THE_NEXT_TURN if prompt != prompts.ESCAPE)
    return Forecast(fighting(state, True), ends, ONE_WAY).futures[0].state.outcome == "won"


def _may_be_swapped(ready: State, cure: Move) -> bool:
    futures = Forecast(playing(ready, prompts.FIGHT_MOVE), (prompts.SWAP_OUT, *TO_THE_NEXT_TURN)).futures
    return any(it.state.prompt == prompts.SWAP_OUT and cure.card in flow.candidates(it.state) for it in futures)


def _of_seats(narrator: Narrator, state: State, trial: State) -> list[str]:
    before, after = group.limit(state), group.limit(trial)
    return [narrator("reason.seats", before=before, after=after)] if after > before else []


def _as_it_stands(narrator: Narrator, state: State) -> list[str]:
    verbs = {move.verb for move in flow.legal_moves(state)}
    if not lookahead.is_winning(state):
        plan = lookahead.way_to_win(state)
        if plan and not previews.loss(state).ends_game:
            key = "sacrifice-supplies" if plan[-1].verb == prompts.SPEND else "sacrifice"
            key = key if _costs_a_hero(state) else "let-go"
        else:  # effects that need a pick may turn a fight, though no plan is sure to
            key = "lost" if plan or prompts.USE in verbs else "hopeless"
        return [narrator(f"reason.{key}", **_totals(state))]
    told = [narrator("reason.winning" if strength.tally(state).zombies else "reason.quiet", **_totals(state))]
    if can_scavenge(state):
        return told + _why_stop(narrator, state)
    return [*told, narrator("reason.keep")] if len(verbs) > 1 and not _is_last_fight(state) else told


def _why_stop(narrator: Narrator, state: State) -> list[str]:
    win, risk = previews.win(state), counting.risk(state, Move(prompts.SCAVENGE))
    if win.spoiler:
        return [narrator("reason.stop-abandoned", card=win.spoiler)]
    if risk >= _RISKY:
        names = narrator.words.join(narrator.names(win.prizes))
        told = [narrator("reason.stop-risky", risk=rough_percent(narrator, risk))]
        return [*told, narrator("reason.at-stake", names=names)] if win.prizes else told
    harm = counting.harms(state)
    return [
        narrator("reason.stop-harmful", harm=harm_in_words(narrator, harm)) if harm.chance else narrator("reason.stop")
    ]


def _of_scavenging(narrator: Narrator, state: State) -> list[str]:
    risk, lead = counting.risk(state, Move(prompts.SCAVENGE)), lookahead.lead(state)
    if lead >= 0:
        key, chance = "scavenge" if risk else "scavenge-safe", risk
    else:
        key, chance = "scavenge-first" if lookahead.way_to_win(state) else "scavenge-behind", max(0.0, 1 - risk)
    told = [narrator(f"reason.{key}", n=abs(lead), chance=rough_percent(narrator, chance))]
    if key == "scavenge-behind" and not chance:
        return told
    finds = counting.finds(state)
    if hopes := [narrator(f"reason.find-{kind}", n=found) for kind, found in finds._asdict().items() if found > 0]:
        told.append(narrator("reason.finds", finds=narrator.words.join(hopes, "or")))
    return told + (_horde_ahead(narrator, state) if hopes and lead >= 0 else [])


def _at_camp(narrator: Narrator, state: State, turn: Turn) -> list[str]:
    move, before = turn.moves[0], strength.group_total(state)
    if is_rearming(move):
        return _of_arming(narrator, state, _played(state, list(takewhile(is_rearming, turn.moves))))
    if move.verb == prompts.STAND:
        return [narrator("reason.stand", **stand_facts(narrator, previews.stand(state)))]
    if move.verb == prompts.EXPLORE:
        key = "explore-first" if flow.moves_of(state, prompts.RETURN) else "explore"
        return [narrator(f"reason.{key}", ours=before), *_horde_ahead(narrator, state)]
    if move.verb == prompts.RETURN:
        visit = _visit(state, move)
        figures = [narrator("reason.return-visit", n=visit.cards, ours=visit.ours)] if visit else []
        return [narrator("reason.return", card=move.card), *figures]
    trial = lookahead.after(state, move)
    after = strength.group_total(trial)
    told = [narrator("reason.cure", before=before, after=after)] if after > before else []
    return told + _of_seats(narrator, state, trial)


def _of_arming(narrator: Narrator, state: State, armed: State) -> list[str]:
    before, after = strength.group_total(state), strength.group_total(armed)
    if after > before:
        return [narrator("reason.arms", before=before, after=after)]
    if after == before and len(armed.ground) < len(state.ground):
        return [narrator("reason.spare")]
    if after == before and first(state.stash, BERSERKER) and _strongest(armed) > _strongest(state):
        return [narrator("reason.doubling")]
    has_abilities = any(hero.weapon and hero.weapon.abilities for hero in (*state.heroes, *armed.heroes))
    return [narrator("reason.weapon-abilities")] if has_abilities else []


def _strongest(state: State) -> int:
    return max(fighter.strength for fighter in strength.hero_fighters(state))
