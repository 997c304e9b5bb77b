"""Everything that there is to know about a game. It holds no secret: nothing here says which card comes next."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from deadend.engine.abilities.build import NO_BUILD, Build
from deadend.engine.abilities.memory import NO_MEMORY, Memory
from deadend.engine.box import Box
from deadend.engine.cards import Card
from deadend.engine.events import Event, EventKind, Tally
from deadend.engine.house_rules import BUILDS, EFFECTS, OPEN_BOX, SUPPLIES, Rules
from deadend.engine.piles import Stack, new_stack
from deadend.engine.prompts import DISMISS, HERO, OVER, TARGET

if TYPE_CHECKING:  # a step acts on a state
    from deadend.engine.step import Step

_NO_STEPS: Final["list[Step]"] = []


@mypyc_attr(acyclic=True)
class Hero:
    __slots__ = ("berserk", "card", "infection", "leader_card", "marked", "weapon", "wear")

    def __init__(self, card: Card) -> None:
        self.card = card
        self.weapon: Card | None = None
        self.infection: Card | None = None
        self.leader_card: Card | None = None
        self.berserk = False
        self.marked = False  # whether `infection` is not held, but is the card whose effect infected the hero
        self.wear: i64 = 0  # the fights that a weapon with `uses` has been through

    def copy(self) -> "Hero":
        twin = Hero(self.card)
        twin.weapon = self.weapon
        twin.infection = self.infection
        twin.leader_card = self.leader_card
        twin.berserk = self.berserk
        twin.marked = self.marked
        twin.wear = self.wear
        return twin


class State:
    """A table laid for a new game or, given `source`, an independent copy of that one without its listener."""

    def __init__(self, box: Box, rules: Rules, source: "State | None" = None) -> None:
        self.box: Box = box if source else box.under(rules)
        self.rules = rules
        self.variants: i64 = source.variants if source else rules.variants | variants_of(box)
        self.steps: list[Step] = source.steps if source else _NO_STEPS  # by number, once the game has begun
        self.listener: Callable[[Event], None] | None = None

        # What the game waits for. Without `i64()`, mypyc would make an object of each such number, on every copy.
        self.prompt: i64 = source.prompt if source else i64(HERO)
        self.chance: bool = source.chance if source else True  # whether chance answers the prompt
        self.outcome: str = source.outcome if source else ""  # `won` or `lost`, once the game is over
        self.after_shrinking: i64 = source.after_shrinking if source else i64(HERO)
        prompts = OVER if self.variants & BUILDS else TARGET  # the later ones come only with builds
        self.answered: list[int] = source.answered.copy() if source else [0] * prompts  # picks so far, by prompt

        # The piles.
        self.main: Stack = source.main.copy() if source else new_stack(box.main)
        self.locations: Stack = source.locations.copy() if source else new_stack(box.locations)
        self.escapes: Stack = source.escapes.copy() if source else new_stack(box.escapes)
        self.discard: list[Card] = source.discard.copy() if source else []
        self.zombies: list[Card] = source.zombies.copy() if source else []
        self.rescue: list[Card] = source.rescue.copy() if source else []
        self.stash: list[Card] = source.stash.copy() if source else []
        self.ground: list[Card] = source.ground.copy() if source else []
        self.pursuers: list[Card] = source.pursuers.copy() if source else []
        self.heroes: list[Hero] = [hero.copy() for hero in source.heroes] if source else []

        # The level. Piles of bound zombies are replaced, never changed, so copies share them.
        self.level: int = source.level if source else 0
        self.face_down: int = source.face_down if source else 0
        self.haunted: dict[Card, list[Card]] = source.haunted.copy() if source else {}
        self.just_lost: Card | None = source.just_lost if source else None
        self.fights: list[tuple[Card, int, int]] = source.fights.copy() if source else []

        # The visit.
        self.location: Card | None = source.location if source else None  # until the totals are compared
        self.to_draw: i64 = source.to_draw if source else i64(0)
        self.drawn: i64 = source.drawn if source else i64(0)
        self.table: list[Card] = source.table.copy() if source else []  # drawn, and not yet put away
        self.called: list[Card] = source.called.copy() if source else []
        self.pending: list[Card] = source.pending.copy() if source else []  # cards whose effect is still to come
        self.outgoing: Card | None = source.outgoing if source else None  # the hero of a swap

        # Our own rules (section 7).
        self.scouted: list[Card] = source.scouted.copy() if source else []  # the locations to choose among
        self.scavenged: i64 = source.scavenged if source else i64(0)  # times, on this visit
        self.supplies: i64 = source.supplies if source else i64(0)
        self.escape: Card | None = source.escape if source else None  # while the horde stands before it
        self.horde: i64 = source.horde if source else i64(0)  # its strength, during a last stand

        # What the owner of an open box has added to this fight's totals.
        self.group_by_hand: i64 = source.group_by_hand if source else i64(0)
        self.zombies_by_hand: i64 = source.zombies_by_hand if source else i64(0)

        # Designers' effects, and a run with a build (sections 8 to 10).
        self.effects: Memory = Memory(source.effects if source else None) if self.variants & EFFECTS else NO_MEMORY
        self.build: Build = Build(source.build if source else None) if self.variants & BUILDS else NO_BUILD

    def copy(self) -> "State":
        return State(self.box, self.rules, self)

    def key(self) -> tuple[object, ...]:
        """Returns a value that is equal for states of one box and one set of rules that have the same future.

        It leaves out the past: the fights, and the counts that only the dealer reads.
        """
        waiting = (self.prompt, self.chance, self.outcome, self.after_shrinking if self.prompt == DISMISS else 0)
        piles = [self.main.left, self.locations.left, self.escapes.left, self.discard, self.zombies, self.rescue]
        piles += [self.stash, self.ground, self.pursuers, self.pending, self.scouted]
        heroes = frozenset(
            [(h.card, h.weapon, h.infection, h.leader_card, h.berserk, h.marked, h.wear) for h in self.heroes]
        )
        haunted = frozenset([(location, tuple(bound)) for location, bound in self.haunted.items()])
        level = (self.level, self.face_down, haunted, self.just_lost)
        visit = (self.location, self.to_draw, _in_order(self.table), _in_order(self.called), self.outgoing)
        ours = (
            self.drawn if self.variants & (SUPPLIES | EFFECTS) else 0,
            self.scavenged,
            self.supplies,
            self.escape,
            self.horde,
            self.group_by_hand,
            self.zombies_by_hand,
        )
        effects = self.effects.key() if self.variants & EFFECTS else ()
        build = self.build.key() if self.variants & BUILDS else ()
        return waiting, tuple([tuple(pile) for pile in piles]), heroes, level, visit, ours, effects, build

    def is_chance(self) -> bool:
        return self.chance

    def in_a_fight(self) -> bool:
        """Returns whether a visit or a last stand has begun, and its totals have not been compared."""
        return self.location is not None or self.horde > 0

    def status(self) -> str:
        return self.outcome or "playing"

    def hero(self, card: Card | None) -> Hero:
        for hero in self.heroes:
            if hero.card is card:
                return hero
        raise LookupError(card)

    def tell(
        self,
        kind: EventKind,
        card: Card | None = None,
        other: Card | None = None,
        number: int = 0,
        tally: Tally | None = None,
    ) -> None:
        if self.listener is not None:
            self.listener(Event(kind, card, other, number, tally))

    def report(self, kind: str, card: Card, other: Card | None = None, number: int = 0) -> None:
        """Tells of one of the events that an ability's record lists."""
        if self.listener is not None:
            self.listener(Event(kind, card, other, number, None))


def variants_of(box: Box) -> i64:
    """Returns the variants that a deck turns on by itself."""
    return (EFFECTS if box.has_effects else 0) | (BUILDS if box.has_builds else 0) | (OPEN_BOX if box.is_open else 0)


def _in_order(cards: list[Card]) -> tuple[str, ...]:
    return tuple(sorted([card.id for card in cards]))
