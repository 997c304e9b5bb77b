"""The order of play: every step of the game, and the step that follows it."""

from typing import Final

from mypy_extensions import i64

from deadend.engine import prompts as p
from deadend.engine.abilities import setting_off
from deadend.engine.abilities.resolving import EffectPick, Resolve
from deadend.engine.building import draft, hordes, perks, seats
from deadend.engine.building.menus import CampMenu, FightMenu
from deadend.engine.house_rules import (
    BUILDS,
    DRAFTING,
    EFFECTS,
    LAST_STANDS,
    OPEN_BOX,
    REPLACING,
    SCAVENGING,
    SCOUTING,
    SUPPLIES,
)
from deadend.engine.open_box import Bottomless, OwnersWord
from deadend.engine.rules import camp, defeat, fight, group, setup, swap, victory, visit
from deadend.engine.rules.free_actions import Berserk, Drop, Lead, Take, Vaccinate
from deadend.engine.state import State
from deadend.engine.step import Menu, Step
from deadend.engine.survival import last_stand, scavenging, scouting, supplies


def _steps(variants: int) -> list[Step]:
    """Returns the steps as the rulebook goes through them. A step with nothing to ask passes on to the next."""
    # 8. Designers' effects happen on arriving, before the fight and after the comparison.
    usual, with_effects = (
        (p.DRAW, p.CALL, p.FIGHT, p.CLEAR, p.DIE),
        (p.ON_ARRIVE, p.ON_ARRIVE, p.ON_DRAW, p.ON_WIN, p.ON_LOSS),
    )
    arrived, standing, called, won, lost = with_effects if variants & EFFECTS else usual

    setting_out = [camp.Explore(then=p.LOCATION), camp.Return(then=arrived)]
    camp_actions = [*setting_out, Take(), Drop(), Vaccinate(), Lead()]
    fight_actions = [fight.Fight(p.FIGHT, won, lost), Vaccinate(), Lead(), Berserk()]
    at_camp = CampMenu(p.CAMP, camp_actions) if variants & BUILDS else Menu(p.CAMP, camp_actions)
    in_a_fight = FightMenu(p.FIGHT, fight_actions) if variants & BUILDS else Menu(p.FIGHT, fight_actions)
    steps = [
        # 3. Set-up
        setup.PickHeroes(p.HERO, then=p.CAMP),
        # 5.1 Camp
        at_camp,
        camp.PickLocation(p.LOCATION, then=arrived),
        # 5.2 to 5.5 The visit
        visit.Draw(p.DRAW, then=p.CANCEL),
        visit.Cancel(p.CANCEL, then=p.BREAK),
        visit.Break(p.BREAK, then=p.INFECT),
        visit.Infect(p.INFECT, then=p.CALL),
        visit.Call(p.CALL, then=called),
        # 5.7 The fight
        in_a_fight,
        # 5.8 After a loss
        defeat.Die(p.DIE, then=p.CAMP),
        # 5.9 and 5.10 After a win
        victory.Clear(p.CLEAR, then=p.SWAP_OUT),
        swap.SwapOut(p.SWAP_OUT, picked=p.SWAP_IN, then=p.RECRUIT),
        swap.SwapIn(p.SWAP_IN, then=p.SWAP_OUT),
        victory.Recruit(p.RECRUIT, then=p.COLLECT),
        victory.Collect(p.COLLECT, then=p.CAMP, level_cleared=p.ESCAPE),
        victory.Escape(p.ESCAPE, then=p.CAMP),
        # 4.4 Wherever the group may have outgrown its limit, it shrinks before the game goes on.
        group.Dismiss(p.DISMISS, then=p.DISMISS, chance=False),
    ]
    # 7. Our own rules add actions, and steps that are new or take the place of the rulebook's.
    if variants & SCOUTING:
        steps += [scouting.Scout(p.LOCATION, then=p.GO), scouting.Go(p.GO, then=arrived, chance=False)]
    if variants & SCAVENGING:
        in_a_fight.add(scavenging.Scavenge(then=p.DRAW), place=1)
        steps += [scavenging.CancelLate(p.CANCEL, then=p.BREAK)]
    if variants & SUPPLIES:
        in_a_fight.add(supplies.Spend(p.SPEND, won, lost), place=1)
        steps += [supplies.CollectSupplies(p.COLLECT, then=p.CAMP, level_cleared=p.ESCAPE)]
    if variants & LAST_STANDS:
        at_camp.add(last_stand.Stand(then=standing), place=0)
        steps += [
            last_stand.BlockedEscape(p.ESCAPE, then=p.CAMP),
            last_stand.HordeCall(p.CALL, then=called),
            last_stand.BreakThrough(p.CLEAR, then=p.SWAP_OUT, at_a_stand=p.GET_AWAY),
            last_stand.DieAtStand(p.DIE, then=p.CAMP, at_a_stand=p.GET_AWAY),
            last_stand.GetAway(p.GET_AWAY, then=p.CAMP),
        ]
    if variants & EFFECTS:
        at_camp.add(setting_off.UseAtCamp() if variants & BUILDS else setting_off.Use())
        in_a_fight.add(setting_off.Use())
        picks = _by_number(steps)
        steps += [
            setting_off.Arrive(p.ON_ARRIVE, then=p.DRAW, at_a_stand=p.CALL),
            setting_off.Draw(p.DRAW, then=p.CANCEL),
            setting_off.BeforeTheFight(p.ON_DRAW, then=p.FIGHT),
            setting_off.Act(p.ON_WIN, then=p.CLEAR),
            setting_off.Act(p.ON_LOSS, then=p.DIE),
            Resolve(p.RESOLVE, then=p.RESOLVE),
            EffectPick(p.HEAL, chance=False),
            *[EffectPick(number, usual=picks[number]) for number in (p.BREAK, p.INFECT, p.CALL)],
        ]
    # 9 and 10. The first camp of a level begins with its horde and an offer of perks.
    if variants & BUILDS:
        steps += [
            *[EffectPick(number, chance=False) for number in (p.TARGET, p.OPTION, p.RECALL)],
            EffectPick(p.GAIN),
            hordes.TurnOverHorde(p.HORDE, then=p.CAMP),
            perks.Offer(p.OFFER, then=p.PERK),
            perks.TakePerk(p.PERK, then=p.PERK, chance=False),
        ]
    if variants & DRAFTING:
        steps += [draft.TurnOver(p.HERO, then=p.CAMP), draft.Draft(p.DRAFT, then=p.HERO, chance=False)]
    if variants & REPLACING:
        at_camp.add(seats.Seat())
        steps += [seats.NoRecruiting(p.RECRUIT, then=p.COLLECT)]
    # With an open box, the owner says when a deck has run out, and may change a fight's totals.
    if variants & OPEN_BOX:
        picks = _by_number(steps)
        steps += [Bottomless(picks[p.DRAW], p.SHUFFLE), Bottomless(picks[p.LOCATION], p.SHUFFLE_LOCATIONS)]
        at_camp.add(OwnersWord(p.SHUFFLE_LOCATIONS))
        for verb in (p.GROUP_UP, p.GROUP_DOWN, p.ZOMBIES_UP, p.ZOMBIES_DOWN):
            in_a_fight.add(OwnersWord(verb))
    return steps


def _by_number(steps: list[Step]) -> list[Step]:
    """Returns the last step of each number. Any other number, such as `OVER`, gets a step that has no moves."""
    numbered = {step.number: step for step in steps}
    table = [numbered.get(number) or Step(number, then=number, chance=False) for number in range(p.STEP_COUNT)]
    for step in table:
        step.next = table[step.then]
    return table


_TABLES: Final[dict[int, list[Step]]] = {}


def steps_for(variants: int) -> list[Step]:
    """Returns the steps of a game with these variants, by number. They are made when a game first needs them."""
    if variants not in _TABLES:
        _TABLES[variants] = _by_number(_steps(variants))
    return _TABLES[variants]


def step_of(state: State, number: i64) -> Step:
    return state.steps[number]
