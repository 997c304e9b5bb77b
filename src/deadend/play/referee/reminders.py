"""What designers' effects leave behind that no card shows. The referee keeps count, and says each when it changes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deadend.engine.abilities import traits, wear
from deadend.engine.events import Event
from deadend.engine.state import State

_PREFIX = "remember-"


class Reminder(NamedTuple):
    """The fields of an `Instruction`."""

    action: str
    cards: tuple[str, ...]
    source: str
    target: str
    n: int


def is_reminder(action: str) -> bool:
    return action.startswith(_PREFIX)


def reminders(state: State, visit: Sequence[Event] = ()) -> Iterator[Reminder]:
    """Yields the wear, the boosts and the postponed effects, and how the `visit` so far has changed its draw."""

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
    for event in visit:
        if event.card and event.kind in ("draw-more", "draw-fewer"):
            yield about("draw", event.card.id, event.number if event.kind == "draw-more" else -event.number)
