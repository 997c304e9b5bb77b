"""Picks the guide's tips, each of which explains an idea when it first comes up."""

from collections.abc import Container
from typing import NamedTuple

from deadend.engine import cards, flow, lookahead, previews, prompts
from deadend.engine.abilities import wear
from deadend.engine.abilities.traits import VEHICLE
from deadend.engine.abilities.triggers import ON_WIN
from deadend.engine.house_rules import BUILDS
from deadend.engine.piles import first
from deadend.engine.rules import group, strength
from deadend.engine.rules.infection import health
from deadend.engine.state import State
from deadend.play.session import Session
from deadend.view.narrator import Narrator
from deadend.view.table import abilities, firing, picks, survival
from deadend.view.table.choices import label

TIPS = (
    *("draft", "perk", "gauge", "bounty", "seat", "share-out", "shop"),
    *("survival", "goal", "finale", "horde", "stand", "route", "death", "haunt", "weapon", "recruit", "supplies"),
    *("stash", "rescue", "level", "leader", "loner", "dismiss", "keep", "fight", "losing", "turn", "spend", "scavenge"),
    *("boss", "ability", "use", "wear", "stakes", "infection", "dormant", "pursuer", "call", "extra", "prize", "event"),
    *("build", "growth", "why", "pace"),
)


class Tip(NamedTuple):
    key: str
    title: str
    text: str


def tips(narrator: Narrator, session: Session, seen: Container[str]) -> list[Tip]:
    """Returns the tips that bear on the table and have not been seen, in the order of `TIPS`."""
    state = session.state
    if session.over or state.is_chance():
        return []
    news = {event.kind for event in session.news}
    plan = lookahead.way_to_win(state)
    conditions = health(state).values()
    verbs = {move.verb for move in flow.legal_moves(state)}
    buys = any(move.verb == prompts.SPEND for move in plan)
    is_first_camp = state.prompt in (prompts.CAMP, prompts.GO) and not state.fights
    if state.prompt == prompts.FIGHT:
        zombies = strength.tally(state).zombies
        is_hopeless = not lookahead.is_winning(state) and not plan and prompts.USE not in verbs
        due = {
            "fight": bool(zombies),
            "losing": is_hopeless and not (loss := previews.loss(state)).ends_game and loss.death == "dies",
            "boss": any(map(abilities.is_boss, state.table + state.called)),
            "ability": any(card.abilities and card.kind != cards.CHARACTER for card in state.table),
            "turn": bool(plan) and not buys,
            "spend": buys or prompts.SPEND in verbs,
            "scavenge": prompts.SCAVENGE in verbs and lookahead.is_winning(state),
            "stakes": prompts.SCAVENGE in verbs and "scavenge" in seen,
            "stand": bool(state.horde),
            "prize": bool(first(state.table, cards.CHARACTER | cards.LOOT)),
            "extra": bool(first(state.table, cards.EXTRA_ZOMBIE)),
            "call": bool(state.called),
            "infection": "sick" in conditions,
            "dormant": "dormant" in conditions,
            "event": bool(first(state.table, cards.IMMEDIATE | cards.DELAYED)),
            "pursuer": bool(state.pursuers),
            "why": len(state.fights) >= 3,
        }
    else:
        due = {
            "goal": is_first_camp and not survival.is_on(state.rules),
            "survival": is_first_camp and bool(state.rules.stand),
            "route": state.prompt == prompts.GO,
            "supplies": "supplies" in news or bool(state.rules.scavenge_pay and state.supplies),
            "horde": prompts.STAND in verbs and survival.stand_name(state) == "stand",
            "finale": prompts.STAND in verbs and survival.stand_name(state) == "finale",
            "death": "die" in news,
            "haunt": state.prompt == prompts.CAMP and bool(state.haunted),
            "weapon": state.prompt == prompts.CAMP and bool(state.ground),
            "recruit": "recruit" in news,
            "use": prompts.USE in verbs and bool(first(state.stash, cards.USABLE)),
            "wear": any(map(wear.uses_left, state.heroes)),
            "stash": bool(state.stash),
            "rescue": "no-room" in news,
            "level": "escape" in news,
            "leader": prompts.LEAD in verbs,
            "keep": prompts.VACCINATE in verbs,
            "loner": group.has_loner(state.heroes),
            "pace": state.level > 2 and state.prompt == prompts.CAMP and not state.ground,
            "dismiss": state.prompt == prompts.DISMISS,
        }
    if state.variants & BUILDS:
        due |= _of_a_run(state, verbs, news)
    facts = {"levels": state.rules.levels, "moves": " + ".join(label(narrator, state, move) for move in plan)}
    facts |= {"horde": survival.coming_horde(state)}
    keys = [key for key in TIPS if due.get(key) and key not in seen]
    if "horde" in keys:
        facts |= survival.stand_facts(narrator, previews.stand(state))
    forms = dict.fromkeys(("supplies", "scavenge"), "-paid" * bool(state.rules.scavenge_pay))
    forms["why"] = "-run" if state.variants & BUILDS else ""
    forms["stand"] = "" if state.box.has(VEHICLE) else "-on-foot"
    return [Tip(key, narrator(f"tip-title.{key}"), narrator(f"tip.{key}{forms.get(key, '')}", **facts)) for key in keys]


def _of_a_run(state: State, verbs: Container[int], news: Container[str]) -> dict[str, bool]:
    """Returns the tips of a game with a build, and turns off those that they replace."""
    has_prizes = any(place.has(ON_WIN) for place in state.scouted)
    uses = [move for move in flow.legal_moves(state) if picks.acts_at_camp(state, move)]
    fired = [fire.card for fire in firing.fires(strength.tally(state))] if state.prompt == prompts.FIGHT else []
    return dict.fromkeys(("survival", "weapon", "stakes"), False) | {
        "draft": state.prompt == prompts.DRAFT,
        "perk": state.prompt == prompts.PERK,
        "gauge": state.prompt in (prompts.CAMP, prompts.GO) and bool(state.rules.stand) and not state.escape,
        "bounty": has_prizes,
        "route": state.prompt == prompts.GO and not has_prizes,
        "seat": prompts.SEAT in verbs,
        "recruit": "recruit" in news and not state.rules.values["replace"],
        "share-out": prompts.TAKE in verbs,
        "shop": any(not previews.of_using(state, use).is_idle() for use in uses),
        "build": any(card in state.build.perks and card is not state.box.twist for card in fired),
        "growth": "grow" in news and bool(state.build.growth),
    }
