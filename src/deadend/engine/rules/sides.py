"""Who is on each side of a fight (section 5.6), and which cards are in play (section 9)."""

from deadend.engine.abilities.kind import AbilityKind
from deadend.engine.cards import ANY_ZOMBIE, Card
from deadend.engine.piles import only
from deadend.engine.state import State


def bound_here(state: State) -> list[Card]:
    location = state.location
    return state.haunted[location] if location is not None and location in state.haunted else []


def zombie_side(state: State) -> list[Card]:
    """Returns every card that fights against the group."""
    return only(state.table, ANY_ZOMBIE) + state.called + bound_here(state) + state.pursuers


def enemies(state: State) -> list[Card]:
    """Returns the zombies' side during a fight, and nobody at camp."""
    return zombie_side(state) if state.in_a_fight() else []


def group_side(state: State) -> list[Card]:
    """Returns the heroes, then the weapons that they hold, and then the perks."""
    side = [hero.card for hero in state.heroes]
    for hero in state.heroes:
        if hero.weapon is not None:
            side.append(hero.weapon)
    side += state.build.perks
    return side


def horde_card(state: State) -> list[Card]:
    """Returns the level's horde card, while it fights."""
    return [state.build.horde] if state.horde and state.build.horde is not None else []


def in_play(state: State, kind: AbilityKind, are_infected_sick: bool) -> list[Card]:
    """Returns the cards whose lasting ability of this kind holds, one entry a copy. A dead character's does not."""
    cards = [perk for perk in state.build.perks if perk.has(kind)]
    if state.horde:
        cards += [card for card in horde_card(state) if card.has(kind)]
    if state.box.zombies_bits & kind.bit:
        cards += [card for card in enemies(state) if card.kind & ANY_ZOMBIE and card.has(kind)]
    for hero in state.heroes:
        if hero.card.has(kind) and (hero.infection is None or not are_infected_sick):
            cards.append(hero.card)
        if hero.weapon is not None and hero.weapon.has(kind):
            cards.append(hero.weapon)
    if state.location is not None and state.location.has(kind):
        cards.append(state.location)
    return cards


class Present:
    """One copy of a card that has strength at the table. Its `role` is that of a `Fighter`, or `weapon` or `perk`.

    `slot` tells it from other copies: a weapon's is its holder's id, and a zombie's is its role and a number.
    """

    def __init__(self, card: Card, role: str, slot: str = "", holder: Card | None = None) -> None:
        self.card = card
        self.role = role
        self.slot = slot
        self.holder = holder
        self.is_dead = role not in ("hero", "weapon", "perk")

    def is_at(self, card: Card, slot: str) -> bool:
        return self.card is card and self.slot == slot


def heroes_present(state: State) -> list[Present]:
    return [Present(hero.card, "hero") for hero in state.heroes]


def weapons_present(state: State) -> list[Present]:
    return [Present(hero.weapon, "weapon", hero.card.id, hero.card) for hero in state.heroes if hero.weapon is not None]


def zombies_present(state: State, at_camp_too: bool = False) -> list[Present]:
    """Returns the zombies of this fight, in the order of `zombie_side`."""
    found: list[Present] = []
    if state.in_a_fight() or at_camp_too:
        _add_zombies(found, "drawn", only(state.table, ANY_ZOMBIE))
        _add_zombies(found, "called", state.called)
        _add_zombies(found, "bound", bound_here(state))
        _add_zombies(found, "pursuer", state.pursuers)
    return found


def _add_zombies(found: list[Present], role: str, cards: list[Card]) -> None:
    copies: dict[Card, int] = {}
    for card in cards:
        copies[card] = copies.get(card, -1) + 1
        found.append(Present(card, role, f"{role} {copies[card]}"))


def everyone(state: State) -> list[Present]:
    """Returns the group's side and then the other."""
    perks = [Present(perk, "perk") for perk in dict.fromkeys(state.build.perks)]
    horde = [Present(card, "horde-card") for card in horde_card(state)]
    return heroes_present(state) + weapons_present(state) + perks + zombies_present(state) + horde


def has_only_the_group_grown(state: State) -> bool:
    """Returns whether all growth is on the heroes and the weapons that they hold, as it nearly always is."""
    for card_id, slot in state.build.growth:
        is_found = False
        for hero in state.heroes:
            if hero.card.id == (slot or card_id):
                is_found = not slot or (hero.weapon is not None and hero.weapon.id == card_id)
        if not is_found:
            return False
    return True


def forget_growth(state: State) -> None:
    """Ends the growth of each card that is no longer where it grew."""
    if state.build.growth and not has_only_the_group_grown(state):
        spots = {(it.card.id, it.slot) for it in everyone(state)}
        state.build.growth = {spot: amount for spot, amount in state.build.growth.items() if spot in spots}
