"""The actions and the features of sections 9 and 10. They come after all others, and only in a game that uses them."""

from deadend.engine import cards
from deadend.engine.abilities.choices import CHOICE, rows_on_offer
from deadend.engine.abilities.kind import COUNTED
from deadend.engine.abilities.resolving import cause_of_pick
from deadend.engine.abilities.table import TRIGGER_EFFECTS
from deadend.engine.abilities.triggers import ON_CAMP
from deadend.engine.box import Box
from deadend.engine.cards import Card
from deadend.engine.house_rules import Rules
from deadend.engine.prompts import OPTION
from deadend.engine.state import State
from deadend.gym.sheet import MOST_STRENGTH, Sheet


def _fighters(box: Box) -> list[Card]:
    return [card for card in box.cards.values() if card.type in COUNTED]


def _most_rows(box: Box) -> int:
    """Returns a bound on the rows of any one choice."""
    triggers = [ability for card in box.cards.values() for ability in card.abilities]
    return 1 + max((sum(it.kind is CHOICE for it in trigger.effects) for trigger in triggers), default=0)


def actions(box: Box, rules: Rules) -> list[str]:
    heroes = [card.id for card in box.characters]
    newcomers = heroes if rules.values["replace"] else []
    return [
        *(f"use {card.id}" for card in box.cards.values() if card.has(ON_CAMP)),
        *(f"target {card.id}" for card in _fighters(box)),
        *(f"option {number}" for number in range(_most_rows(box) + 1)),
        *(f"recall {hero}" for hero in heroes),
        *(f"perk {perk.id}" for perk in dict.fromkeys(box.perks) if rules.values["perks"]),
        *(f"draft {hero}" for hero in heroes if rules.values["draft"]),
        *(f"seat {newcomer}" for newcomer in newcomers),
        *(f"seat {newcomer} {hero}" for newcomer in newcomers for hero in heroes if hero != newcomer),
    ]


def features(box: Box) -> dict[str, int]:
    """Returns the name of everything that `observe` can report, with its greatest value."""
    most = {f"prompt {name}": 1 for name in ("target", "option", "recall", "perk", "draft")}
    most |= {f"{mark} {hero.id}": 1 for hero in box.characters for mark in ("candidate", "waiting")}
    most |= {f"{mark} {perk.id}": perk.count for perk in box.perks for mark in ("perk", "offer")}
    most |= {f"perk {box.twist.id}": 1} if box.twist else {}
    most |= {f"horde-card {horde.id}": 1 for horde in box.hordes}
    for card in box.cards.values():
        if card.kind & cards.ANY_ZOMBIE:
            most |= dict.fromkeys([f"pursuers {card.id}", f"following {card.id}"], card.count)
        if card.has(ON_CAMP):
            most[f"used {card.id}"] = card.count
        if any(ability.effects for ability in card.abilities):
            most[f"asking {card.id}"] = 1
    effects = {name + less: kind for name, kind in TRIGGER_EFFECTS.items() for less in ("", " less")}
    effects = {name: kind for name, kind in effects.items() if name == kind.name or kind.amounts.start < 0}
    amounts = ["saves", "saved", "fallen", *(f"next {name}" for name, kind in effects.items() if kind.waits)]
    amounts += [f"growth {card.id}{less}" for card in _fighters(box) for less in ("", " less")]
    for prefix in ("effect", *(f"option {number}" for number in range(1, _most_rows(box) + 1))):
        amounts += [f"{prefix} {name}" for name in effects]
    return most | dict.fromkeys(amounts, MOST_STRENGTH)


def observe(state: State, sheet: Sheet) -> None:
    """Writes the features into a sheet that has been cleared."""
    build = state.build
    sheet.follow("candidate", build.candidates)
    sheet.follow("waiting", build.waiting)
    sheet.follow("perk", build.perks)
    sheet.follow("offer", build.offer)
    sheet.follow("used", build.used)
    sheet.mark("horde-card", build.horde)
    sheet.put("saves", len(build.saves))
    sheet.put("saved", build.saved)
    sheet.put("fallen", build.fallen)
    for card_id, _ in build.following:
        sheet.add(f"following {card_id}", 1)
    for (card_id, _), amount in build.growth.items():
        sheet.add(f"growth {card_id}", amount)
    if not state.outcome and (asking := cause_of_pick(state)) is not None:
        due = state.effects.due[0]
        sheet.mark("asking", asking)
        sheet.add(f"effect {due.ability.kind.name}", due.amount)
    if state.prompt == OPTION:
        for number, row in enumerate(rows_on_offer(state), 1):
            for effect in row:
                sheet.add(f"option {number} {effect.kind.name}", effect.amount)
