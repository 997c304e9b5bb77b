"""What a move would change, and which move is the natural one.

Every answer comes from trying moves on a copy of the state, so no rule is worked out twice and no card is revealed.
"""

from itertools import combinations, islice

from deadend.engine import flow
from deadend.engine.abilities.memory import IDLE
from deadend.engine.abilities.triggers import ON_CAMP
from deadend.engine.cards import BREAK, INFECTION, VACCINE
from deadend.engine.house_rules import EFFECTS
from deadend.engine.piles import only
from deadend.engine.prompts import (
    BERSERK,
    CAMP,
    CANCEL,
    DRAW,
    EXPLORE,
    FIGHT,
    GO,
    LEAD,
    OPTION,
    OVER,
    PERK,
    RETURN,
    SEAT,
    SPEND,
    STAND,
    TAKE,
    TARGET,
    USE,
    VACCINATE,
    Move,
)
from deadend.engine.rules import group, infection, strength
from deadend.engine.state import State

_MOST_CURES_TRIED = 128  # every way to vaccinate seven heroes


def after(state: State, move: Move) -> State:
    trial = state.copy()
    flow.play(trial, move)
    return trial


def after_each(state: State, moves: list[Move]) -> State:
    """Returns a copy on which these moves have been played."""
    trial = state.copy()
    for move in moves:
        flow.play(trial, move)
    return trial


def on_arrival(state: State, move: Move) -> State:
    """Returns a copy in which the move is played, and any picks before its first card have fallen on their first."""
    trial = after(state, move)
    while trial.prompt != DRAW and trial.prompt != FIGHT:
        flow.pick(trial, flow.candidates(trial)[0])
    return trial


def between_visits(state: State) -> State:
    """Returns a copy in which nothing holds that lasts only for one fight: no place, horde, boost or berserk."""
    resting = state.copy()
    resting.location, resting.horde = None, 0
    resting.effects.boosts.clear()
    for hero in resting.heroes:
        hero.berserk = False
    return resting


def gain(state: State, move: Move) -> int:
    return strength.group_total(after(state, move)) - strength.group_total(state)


def lead(state: State) -> int:
    """Returns the group's total less the zombies'."""
    return strength.group_total(state) - strength.zombie_total(state)


def is_winning(state: State) -> bool:
    return strength.beats(strength.group_total(state), strength.zombie_total(state))


def _moves(state: State, *verbs: int) -> list[Move]:
    return [move for move in flow.legal_moves(state) if move.verb in verbs]


def weapon_for_a_free_hand(state: State) -> Move | None:
    """Returns the best weapon on the ground that an unarmed hero could take and be no weaker for."""
    takes = [move for move in _moves(state, TAKE) if state.hero(move.card).weapon is None]
    best = max(takes, key=lambda move: gain(state, move), default=None)
    return best if best and gain(state, best) >= 0 else None


def best_seating(state: State, for_a_hero: bool) -> Move | None:
    """Returns the `seat` that leaves the group strongest: of those in place of a hero, or of those that are free."""
    seats = [move for move in _moves(state, SEAT) if (move.card is not None) == for_a_hero]
    return max(seats, key=lambda move: gain(state, move), default=None)


def way_to_win(state: State) -> list[Move]:
    """Returns the cheapest moves that turn a lost fight, or nothing if none do or none are needed.

    Supplies come back and the stash's cards seldom do, so supplies alone are tried first. Next come the fewest cards,
    and then cards together with supplies.
    """
    if state.prompt != FIGHT or is_winning(state):
        return []
    spends = _moves(state, SPEND) if state.supplies else []
    if spends or not state.stash:
        return spends
    return way_by_cards(state) or (_cheapest(state, True) if state.supplies else []) or _way_by_effects(state)


def way_by_cards(state: State) -> list[Move]:
    """Returns the fewest cures and berserks that turn a lost fight without supplies, or nothing if none do."""
    return _cheapest(state, False)


def _cheapest(state: State, buying: bool) -> list[Move]:
    """Returns the shortest winning plan. Of equals, it saves vaccines, and then leaves the most seats and strength."""
    plans = _shortest_plans(state, buying)
    return min(plans, key=lambda plan: _price(state, plan)) if len(plans) > 1 else plans[0] if plans else []


def _price(state: State, plan: list[Move]) -> tuple[int, int, int]:
    cured = between_visits(state)
    cures = [move for move in plan if move.verb == VACCINATE]
    for move in cures:
        infection.cure(cured, cured.hero(move.card))
    return len(cures), -group.limit(cured), -strength.group_total(cured)


def _way_by_effects(state: State) -> list[Move]:
    """Returns a way to win that begins with the most helpful `use` of those that leave nothing to chance.

    If that asks for a target or an option, the way ends there, and the natural moves go on with it.
    """
    if not state.variants & EFFECTS:
        return []
    best: Move | None = None
    helped, most = state, lead(state) + state.supplies
    for use in _moves(state, USE):
        trial = _after_choosing(state, use)
        if trial.prompt == FIGHT and (reach := lead(trial) + trial.supplies) > most:
            best, helped, most = use, trial, reach
    if best is None:
        return []
    rest = way_to_win(helped)
    if not rest and not is_winning(helped):
        return []
    return [best, *rest] if after(state, best).prompt == FIGHT else [best]


def _after_choosing(state: State, use: Move) -> State:
    trial = after(state, use)
    while trial.prompt in (TARGET, OPTION):
        flow.play(trial, natural_move(trial))
    return trial


def _shortest_plans(state: State, buying: bool) -> list[list[Move]]:
    # Cures affect each other through the medics' cover, so sets of them are tried. Berserkers only add up.
    plans: list[list[Move]] = []
    for cures in _sets_of_cures(state):
        if plans and len(cures) > len(plans[0]):
            break
        plan = _plan_with(state, cures, buying)
        if plan is None:
            continue
        if not plans or len(plan) < len(plans[0]):
            plans = [plan]
        elif len(plan) == len(plans[0]):
            plans.append(plan)
    return plans


def _sets_of_cures(state: State) -> list[list[Move]]:
    """Returns the sets that the vaccines suffice for, the smallest first."""
    cures = flow.moves_of(state, VACCINATE)
    sets: list[list[Move]] = [[], *[[cure] for cure in cures]]
    most = min(len(cures), len(only(state.stash, VACCINE))) if len(cures) > 1 else 0
    for size in range(2, most + 1):
        sets += [list(some) for some in islice(combinations(cures, size), _MOST_CURES_TRIED - len(sets))]
    return [*sets, cures[:most]] if len(sets) == _MOST_CURES_TRIED else sets


def _plan_with(state: State, cures: list[Move], buying: bool) -> list[Move] | None:
    """Returns these cures and whatever else it takes to win, or None if nothing does."""
    trial, plan = state, cures.copy()
    for cure in cures:
        trial = after(trial, cure)
        if trial.prompt != FIGHT:  # a hero who is cured may take a seat away
            return None
    while not is_winning(trial):
        if buying and _moves(trial, SPEND):
            return [*plan, Move(SPEND)]
        if (rage := strongest_berserk(trial)) is None:
            return None
        plan.append(rage)
        trial = after(trial, rage)
    return plan


def strongest_berserk(state: State) -> Move | None:
    """Returns the `berserk` of the strongest hero who can still go berserk in this fight, if there is one."""
    best: Move | None = None
    most = -1
    for move in flow.moves_of(state, BERSERK):
        hero = state.hero(move.card)
        if (own := strength.wielding(state, hero, hero.weapon)) > most:
            best, most = move, own
    return best


def natural_move(state: State) -> Move:
    """Returns what Enter plays. That ends any game, since each step at camp uses something up or adds strength."""
    if state.prompt == CAMP:
        return _natural_at_camp(state)
    if state.prompt == FIGHT:
        return next(iter(way_to_win(state)), Move(FIGHT))
    if state.prompt == GO:
        return min(flow.legal_moves(state), key=lambda move: on_arrival(state, move).to_draw)
    if state.prompt == CANCEL:
        return max(flow.legal_moves(state), key=lambda move: (-strength.zombie_total(after(state, move)), _harm(move)))
    if state.prompt in (TARGET, OPTION, PERK):
        return max(flow.legal_moves(state), key=lambda move: _standing(_settled(after(state, move))))
    return max(flow.legal_moves(state), key=lambda move: (group.limit(after(state, move)), gain(state, move)))


def _settled(trial: State) -> State:
    """Returns the copy once the effects in progress are over, with each of their picks on its first candidate."""
    while trial.effects.then != IDLE and trial.prompt not in (OVER, CAMP, FIGHT):
        flow.pick(trial, flow.candidates(trial)[0])
    return trial


def _standing(state: State) -> tuple[bool, int, int, int, int]:
    infected = [hero for hero in state.heroes if hero.infection is not None]
    is_safe = is_winning(state) or not state.in_a_fight()
    reserves = len(state.stash + state.ground + state.build.waiting + state.build.perks) + group.limit(state)
    return is_safe, len(state.heroes), lead(state) - len(infected), reserves, state.supplies


def _natural_at_camp(state: State) -> Move:
    """Fills the free seats, arms, names a leader, uses each `on camp` that surely helps, and sets out.

    Keeping a vaccine for a fight wins more games than curing at once.
    """
    if state.build.waiting and (seat := best_seating(state, False)):
        return seat
    best = max(_moves(state, TAKE), key=lambda move: gain(state, move), default=None)
    if best and gain(state, best) > 0:
        return best
    if take := weapon_for_a_free_hand(state):
        return take
    return (_moves(state, LEAD) or _helpful_at_camp(state) or _moves(state, EXPLORE, RETURN, STAND))[0]


def _helpful_at_camp(state: State) -> list[Move]:
    if not state.box.has(ON_CAMP):
        return []
    now = _standing(state)
    trials = [(use, _after_choosing(state, use)) for use in _moves(state, USE) if use.card not in state.stash]
    return [use for use, trial in trials if trial.prompt == CAMP and _standing(trial) > now]


def _harm(move: Move) -> int:
    return {INFECTION: 2, BREAK: 1}.get(move.card.kind, 0) if move.card else 0
