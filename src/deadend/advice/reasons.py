"""Why the advised turn is a good one, in terms of the game.

Each figure and each claim comes from trying moves on a copy. What is only the adviser's opinion "looks" so.
A list of sentences starts with the fact that decides the choice, or with an empty text if no fact does.
"""

from itertools import takewhile

from deadend.advice import build_reasons
from deadend.advice.route_reasons import of_a_route, visit, with_need
from deadend.bots.search.turns import Turn, is_rearming
from deadend.engine import counting, flow, lookahead, previews, prompts
from deadend.engine.cards import BERSERKER
from deadend.engine.forecast import ONE_WAY, TO_THE_NEXT_TURN, Forecast, fighting, playing
from deadend.engine.piles import first
from deadend.engine.prompts import Move
from deadend.engine.rules import group, strength
from deadend.engine.state import State
from deadend.engine.survival import last_stand
from deadend.view.narrator import Narrator
from deadend.view.table.survival import can_scavenge, harm_in_words, rough_percent, stand_facts

_RISKY = 0.1


def reason(narrator: Narrator, state: State, turn: Turn) -> str:
    """Returns all that there is to say for this turn, as one text."""
    return " ".join(filter(None, reasons(narrator, state, turn))) or narrator("reason.later")


def reasons(narrator: Narrator, state: State, turn: Turn) -> list[str]:
    """Returns the deciding fact, which may be empty, and then the rest."""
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
        told = of_a_route(narrator, state, turn.moves[0])
    else:
        told = _of_a_pick(narrator, state, turn)
    return told or [""]


def _of_a_pick(narrator: Narrator, state: State, turn: Turn) -> list[str]:
    before, after = strength.group_total(state), strength.group_total(turn.outcome)
    others = [move for move in flow.legal_moves(state) if move.card is not turn.moves[0].card]
    if others and all(lookahead.gain(state, move) < after - before for move in others):
        return [narrator("reason.pick-strongest", n=after)]
    return ["", narrator("reason.seated", before=before, after=after)] if before != after else []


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
    if key == "use-wins":
        return told
    return [" ".join(told)] if len(told) > 1 or key == "use-behind" else []


def _horde_ahead(narrator: Narrator, state: State) -> list[str]:
    """Returns a sentence on the hordes that the group must grow to meet, if there are any."""
    if not state.rules.stand:
        return []
    horde, last = (last_stand.horde_at(state.rules, level) for level in (state.level, state.rules.levels))
    told = [narrator("reason.horde" if horde == last else "reason.hordes", horde=horde, last=last)]
    return [*told, narrator("reason.horde-card", card=state.build.horde)] if state.build.horde else told


def _in_a_fight(narrator: Narrator, state: State, turn: Turn) -> list[str]:
    *free, last = turn.moves
    ready, before = lookahead.after_each(state, free), strength.group_total(state)
    if last.verb == prompts.SPEND:
        key = "spend-with-stash" if free else _why_spend(state)
        return [narrator(f"reason.{key}", n=previews.win(ready).price, **_totals(ready))]
    if not free:
        return _of_scavenging(narrator, state) if last.verb == prompts.SCAVENGE else _as_it_stands(narrator, state)
    if not lookahead.is_winning(state) and strength.group_total(ready) > before:
        key = "turns" if lookahead.is_winning(ready) else "closer"
        return [narrator(f"reason.{key}", before=before, **_totals(ready))]
    if last.verb == prompts.FIGHT and free[0].verb == prompts.VACCINATE and _may_be_swapped(ready, free[0]):
        return [narrator("reason.swap", card=free[0].card), *_of_seats(narrator, state, ready)]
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
        return _why_stop(narrator, state) + told
    return [f"{told[0]} {narrator('reason.keep')}"] if len(verbs) > 1 and not _is_last_fight(state) else told


def _why_stop(narrator: Narrator, state: State) -> list[str]:
    win, risk = previews.win(state), counting.risk(state, Move(prompts.SCAVENGE))
    if win.spoiler:
        return [narrator("reason.stop-abandoned", card=win.spoiler)]
    if risk >= _RISKY:
        names = narrator.words.join(narrator.names(win.prizes))
        told = [narrator("reason.stop-risky", risk=rough_percent(narrator, risk))]
        return [f"{told[0]} {narrator('reason.at-stake', names=names)}"] if win.prizes else told
    harm = counting.harms(state)
    if harm.chance > risk:
        return [narrator("reason.stop-harmful", harm=harm_in_words(narrator, harm))]
    return [narrator("reason.stop-risky", risk=rough_percent(narrator, risk)) if risk else ""]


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
    hopes = [narrator(f"reason.find-{kind}", n=found) for kind, found in finds._asdict().items() if found > 0]
    if not hopes:
        return told
    gains = narrator.words.join(hopes, "or")
    if lead < 0:
        return [*told, narrator("reason.finds", finds=gains)]
    if not risk:
        return [narrator("reason.scavenge-free", finds=gains), *_horde_ahead(narrator, state)]
    fact = narrator("reason.scavenge-for", finds=gains, chance=rough_percent(narrator, risk))
    return [with_need(narrator, state, fact), *_horde_ahead(narrator, state)]


def _at_camp(narrator: Narrator, state: State, turn: Turn) -> list[str]:
    move, before = turn.moves[0], strength.group_total(state)
    if is_rearming(move):
        return _of_arming(narrator, state, lookahead.after_each(state, list(takewhile(is_rearming, turn.moves))))
    if move.verb == prompts.STAND:
        facts = stand_facts(narrator, previews.stand(state))
        return [*_why_wait(narrator, state), narrator("reason.stand", **facts)]
    if move.verb == prompts.EXPLORE:
        return [*_of_exploring(narrator, state), *_horde_ahead(narrator, state)]
    if move.verb == prompts.RETURN:
        there = visit(state, move)
        figures = [narrator("reason.return-visit", n=there.cards, ours=there.ours)] if there else []
        return [narrator("reason.return", card=move.card), *figures]
    trial = lookahead.after(state, move)
    after = strength.group_total(trial)
    told = [narrator("reason.cure", before=before, after=after)] if after > before else []
    return told + _of_seats(narrator, state, trial)


def _why_wait(narrator: Narrator, state: State) -> list[str]:
    return [narrator("reason.cure-waits")] if flow.moves_of(state, prompts.VACCINATE) else []


def _of_exploring(narrator: Narrator, state: State) -> list[str]:
    ours, returns = strength.group_total(state), flow.moves_of(state, prompts.RETURN)
    if not returns:
        return [*_why_wait(narrator, state), narrator("reason.explore", ours=ours)]
    visits = [there for move in returns if (there := visit(state, move))]
    if len(visits) < len(returns) or any(strength.beats(it.ours, it.theirs) for it in visits):
        return ["", narrator("reason.explore-first", ours=ours)]
    nearest = max(visits, key=lambda it: it.ours - it.theirs)
    return [narrator("reason.return-behind", card=nearest.state.location, ours=nearest.ours, theirs=nearest.theirs)]


def _of_arming(narrator: Narrator, state: State, armed: State) -> list[str]:
    before, after = strength.group_total(state), strength.group_total(armed)
    if after > before:
        return [narrator("reason.arms", before=before, after=after)]
    if after == before and len(armed.ground) < len(state.ground):
        return [narrator("reason.spare")]
    if after == before and first(state.stash, BERSERKER) and _strongest(armed) > _strongest(state):
        return [narrator("reason.doubling")]
    has_abilities = any(hero.weapon and hero.weapon.abilities for hero in (*state.heroes, *armed.heroes))
    return ["", narrator("reason.weapon-abilities")] if has_abilities else []


def _strongest(state: State) -> int:
    return max(fighter.strength for fighter in strength.hero_fighters(state))
