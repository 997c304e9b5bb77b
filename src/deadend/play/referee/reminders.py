"""What designers' effects leave behind that no card shows. The referee keeps count, and says each when it changes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deadend.engine.abilities import traits, wear
from deadend.engine.abilities.bonuses import PER_FALLEN
from deadend.engine.events import Event
from deadend.engine.rules import sides
from deadend.engine.state import State
from deadend.play.referee.side_decks import HORDE, PERKS

_PREFIX = "remember-"
_PLACES = {"hero": "group", "perk": PERKS, "pursuer": "pursuers", "horde-card": HORDE}  # by role


class Reminder(NamedTuple):
    """The fields of an `Instruction`."""

    action: str
    cards: tuple[str, ...]
    source: str
    target: str
    n: int


def is_reminder(action: str) -> bool:
    return action.startswith(_PREFIX)


def grown(state: State) -> Iterator[tuple[str, str, int]]:
    """Yields the id, the place and the growth of each copy in play that has grown."""
    for it in sides.everyone(state) if state.build.growth else []:
        if amount := state.build.growth.get((it.card.id, it.slot)):
            if it.role == "bound" and state.location:
                yield it.card.id, f"bound {state.location.id}", amount
            else:
                yield it.card.id, f"hero {it.holder.id}" if it.holder else _PLACES.get(it.role, "table"), amount


def reminders(state: State, visit: Sequence[Event] = ()) -> Iterator[Reminder]:
    """Yields wear, boosts, postponed effects, growth, saves and the fallen, and the changes to the `visit`'s draw."""

    def about(what: str, card_id: str, amount: int, place: str = "") -> Reminder:
        return Reminder(f"{_PREFIX}{what}{'-less' * (amount < 0)}", (card_id,), "", place, abs(amount))

    for hero in state.heroes:
        if hero.weapon and (left := wear.uses_left(hero)):
            yield about("wear", hero.weapon.id, left, f"hero {hero.card.id}")
    for weapon, fights in state.effects.worn:
        if weapon.has(traits.USES):
            yield about("wear", weapon.id, max(1, weapon.amount(traits.USES) - fights), "ground")
    for form, dues in (("{}", state.effects.boosts), ("later-{}", state.effects.postponed)):
        yield from (about(form.format(it.ability.kind.name), it.card.id, it.amount) for it in dues if it.amount)
    alike: dict[tuple[str, int], list[str]] = {}
    for card_id, place, amount in grown(state):
        alike.setdefault((place, amount), []).append(card_id)
    yield from (about("grow", "", amount, place)._replace(cards=tuple(ids)) for (place, amount), ids in alike.items())
    if state.in_a_fight():
        yield from (about("save", card.id, lives) for card, lives in Counter(state.build.saves).items())
    if state.build.fallen and state.box.has(PER_FALLEN):
        yield about("fallen", "", state.build.fallen)._replace(cards=())
    for event in visit:
        if event.card and event.kind in ("draw-more", "draw-fewer"):
            yield about("draw", event.card.id, event.number if event.kind == "draw-more" else -event.number)
