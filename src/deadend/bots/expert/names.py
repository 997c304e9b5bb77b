"""The inputs that know one deck's cards by name, such as `hero cop`. A build's worth lies in which cards meet."""

from typing import Final

from deadend.engine import cards
from deadend.engine.box import Box
from deadend.engine.cards import Card
from deadend.engine.house_rules import RANGES
from deadend.engine.state import State

MOST_NAMES: Final = 500  # more would each be met too seldom to learn anything of, and would slow the learning
_MOST_OF_A_PILE: Final = 30
# Each role, and the kinds of card that can have it. The first are kept if there are too many.
_ROLES: Final = {
    "perk": cards.PERK,
    "horde": cards.HORDE,
    "at": cards.LOCATION,
    "hero": cards.CHARACTER,
    "held": cards.WEAPON,
    "stash": cards.USABLE,
    "found": cards.CHARACTER | cards.WEAPON | cards.USABLE,
    "infected": cards.CHARACTER,
}


def names_for(box: Box) -> list[str]:
    ids = sorted(box.cards)
    names = [f"{role} {it}" for role, kinds in _ROLES.items() for it in ids if box.cards[it].kind & kinds]
    return [f"twist {number + 1}" for number in range(RANGES["twist"][1])] + names[:MOST_NAMES]


class Names:
    """Finds which of a network's names hold in a position. They are numbered from `first`, in their order."""

    def __init__(self, names: list[str], first: int) -> None:
        self.is_empty = not names
        roles: dict[str, dict[str, int]] = {role: {} for role in [*_ROLES, "twist"]}
        for number, name in enumerate(names, first):
            role, _, card_id = name.partition(" ")
            roles.get(role, {})[card_id] = number
        self._twist = roles["twist"]
        self._perk = roles["perk"]
        self._horde = roles["horde"]
        self._at = roles["at"]
        self._hero = roles["hero"]
        self._held = roles["held"]
        self._stash = roles["stash"]
        self._found = roles["found"]
        self._infected = roles["infected"]

    def add(self, state: State, numbers: list[int]) -> None:
        """Adds the number of each name that holds, once for each copy."""
        for hero in state.heroes:
            _add(numbers, self._hero, hero.card)
            _add(numbers, self._held, hero.weapon)
            _add(numbers, self._infected, None if hero.infection is None else hero.card)
        if state.rules.twist and (twist := self._twist.get(str(state.rules.twist))) is not None:
            numbers.append(twist)
        _add(numbers, self._at, state.location)
        _add(numbers, self._horde, state.build.horde)
        _add_each(numbers, self._perk, state.build.perks)
        _add_each(numbers, self._stash, state.stash)
        _add_each(numbers, self._found, state.table)
        _add_each(numbers, self._found, state.build.waiting)


def _add(numbers: list[int], role: dict[str, int], card: Card | None) -> None:
    if card is not None and (number := role.get(card.id)) is not None:
        numbers.append(number)


def _add_each(numbers: list[int], role: dict[str, int], pile: list[Card]) -> None:
    for card in pile[:_MOST_OF_A_PILE]:
        _add(numbers, role, card)
