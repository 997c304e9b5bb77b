"""The camp and the fight of a game with a build. Cards come into play and leave it, so each first puts things right."""

from mypy_extensions import i64

from deadend.engine import prompts as p
from deadend.engine.abilities import setting_off
from deadend.engine.abilities.triggers import ON_ESCAPE
from deadend.engine.building import perks
from deadend.engine.piles import holds, put, take
from deadend.engine.rules import group
from deadend.engine.state import State
from deadend.engine.step import Menu


class FightMenu(Menu):
    def before(self, state: State) -> i64:
        group.settle(state)
        return group.shrink_then(state, self.number)


class CampMenu(Menu):
    """A level's first camp begins with what the escape sets off. Then comes its horde, and then any offer of perks."""

    def before(self, state: State) -> i64:
        build = state.build
        build.saves = []
        _bring_followers(state)
        if build.level < state.level:
            if build.level:
                setting_off.set_off_the_group(state, ON_ESCAPE)
            else:
                build.is_offer_due = True
                for perk in build.perks:
                    state.tell("perk", perk)
            build.level, build.saved, build.horde = state.level, 0, None
            return setting_off.resolve_then(state, p.HORDE)
        if build.is_offer_due:
            build.is_offer_due = False
            return perks.offer_then(state, self.number)
        group.settle(state)
        return group.shrink_then(state, self.number)


def _bring_followers(state: State) -> None:
    following, state.build.following = state.build.following, []
    for card_id, _ in following:
        if (card := state.box.cards.get(card_id)) is not None and holds(state.zombies, card):
            take(state.zombies, card)
            put(state.pursuers, card)
            state.report("follows", card)
