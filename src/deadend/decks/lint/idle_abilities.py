"""Finds the abilities and effects that can never do anything, or never stop, in a given deck and under given rules."""

from collections.abc import Iterator
from functools import cache

from deadend.base.errors import quote
from deadend.decks.abilities.syntax import as_written, split_abilities
from deadend.decks.columns import quoted_name
from deadend.decks.deck import Deck
from deadend.decks.lint.builds import IdleBuilds, is_free, piles_up
from deadend.engine import cards
from deadend.engine.abilities import bonuses, choices, effects, fight_effects, lasting, traits
from deadend.engine.abilities.kind import Ability
from deadend.engine.abilities.setting_off import MOST_TRIGGERS
from deadend.engine.abilities.triggers import ON_ARRIVE, ON_DRAW, ON_ESCAPE, ON_USE
from deadend.engine.cards import Card
from deadend.engine.house_rules import Rules
from deadend.words.catalogue import Phrase

_GROUP, _ZOMBIES = "group", "zombies"
_ABOUT_SUPPLIES = (effects.SUPPLIES, choices.PRICE, bonuses.PER_SUPPLY, lasting.CARRY)


class IdleAbilities:
    def __init__(self, deck: Deck, rules: Rules) -> None:
        self.rules, self.box = rules, deck.box
        self.builds = IdleBuilds(deck, rules)
        self.rows = {row["id"]: row for row in deck.cards}
        self.cards = list(deck.box.cards.values())
        present = {it.kind for card in self.cards for it in card.abilities_and_effects()}
        kinds = {card.kind for card in self.cards}
        characters = [card for card in self.cards if card.kind == cards.CHARACTER]
        weapons = [card for card in self.cards if card.kind == cards.WEAPON]
        self.all_start = len(characters) <= min(rules.starting_heroes, rules.group_limit) and present.isdisjoint(
            (traits.LONER, lasting.SEATS)
        )
        self.is_alone = (
            rules.group_limit == 1 and present.isdisjoint((traits.LEADER, lasting.SEATS)) and cards.LEADER not in kinds
        )
        all_immune = all(card.has(traits.IMMUNE) for card in characters)
        self.gains_on_use = {
            card.id: {
                target for it in card.abilities_of(ON_USE) for each in it.effects for target in _free_gains(each, it)
            }
            for card in self.cards
        }
        self._reached_from = cache(self._reach)
        # Why each of these is of no use, if so.
        self.infecting = "all-immune" if all_immune else ""
        self.curing = self.infecting if cards.INFECTION in kinds or effects.INFECT in present else "no-infection"
        self.breaking = (
            "no-weapon" if not weapons else "all-sturdy" if all(it.has(traits.STURDY) for it in weapons) else ""
        )
        self.lasting = "" if cards.BREAK in kinds or effects.BREAK in present else "no-break"
        self.calling = "no-callable" if all_immune and not any(kind & cards.ANY_ZOMBIE for kind in kinds) else ""

    def of_kind(self, card: Card) -> Iterator[Phrase]:
        """Yields a warning if what the rulebook has a card do can never happen."""
        by_kind = {cards.VACCINE: self.curing, cards.BREAK: self.breaking, cards.INFECTION: self.infecting}
        if (why := by_kind.get(card.kind)) and not card.abilities:
            yield Phrase(f"lint.{why}")
        yield from self.builds.of_kind(card)

    def of_abilities(self, card: Card) -> Iterator[Phrase]:
        """Yields warnings, each with the facts `ability` and perhaps `effect`: their places in the cell, from 0."""
        sound, seen = {str(as_written(ability)): ability for ability in card.abilities}, set()
        for place, text in enumerate(map(str, split_abilities(self.rows[card.id]["ability"]))):
            if not (ability := sound.get(text)):
                continue
            if text in seen:
                yield Phrase("lint.twice", text=as_written(ability).quoted(self.rows), ability=place)
            else:
                yield from [*self._warnings(card, ability, ability, ability=place)] or (
                    warning
                    for number, effect in enumerate(ability.effects)
                    for warning in self._warnings(card, effect, ability, ability=place, effect=number)
                )
            seen.add(text)

    def _warnings(self, card: Card, it: Ability, trigger: Ability, **places: int) -> Iterator[Phrase]:
        if piles_up(it, trigger):
            yield Phrase("lint.piles-up", text=as_written(it).quoted(self.rows), **places)
        if trigger.kind is ON_USE and any(card.id in self._reached_from(each) for each in _free_gains(it, trigger)):
            key = "lint.endless" if card.id in it.named else "lint.endless-round"
            yield Phrase(key, text=as_written(it).quoted(self.rows), n=MOST_TRIGGERS, **places)
        for why in self._why_idle(card, it, trigger):
            yield Phrase("lint.idle", text=as_written(it).quoted(self.rows), why=why, **places)

    def _reach(self, card_id: str) -> set[str]:
        """Returns the card, and all that the player can get by using it and then each card that it gains."""
        reached, waiting = {card_id}, [card_id]
        while waiting:
            new = self.gains_on_use.get(waiting.pop(), set()) - reached
            reached |= new
            waiting += new
        return reached

    def _why_idle(self, card: Card, it: Ability, trigger: Ability) -> Iterator[Phrase]:
        """Yields why an ability, or an effect of the `trigger`, does nothing."""
        rules, is_escape = self.rules, card.kind == cards.ESCAPE
        is_given = trigger.kind is lasting.GIVE and it is not trigger
        owners = [self.box.cards[key] for key in trigger.named] if is_given else [card]
        sides = set().union(*(_sides(owner, is_given and owner.id not in trigger.named_dead) for owner in owners))
        reasons = {
            traits.MEDIC: self.curing,
            effects.HEAL: self.curing,
            effects.INFECT: self.infecting,
            effects.BREAK: self.breaking,
            traits.STURDY: self.lasting,
            effects.CALL: self.calling,
            bonuses.PER_LEVEL: "one-level" * (rules.levels == 1),
            bonuses.PER_ALLY: "one-seat" * (self.is_alone and sides == {_GROUP} and owners[0].kind != cards.PERK),
            **dict.fromkeys(_ABOUT_SUPPLIES, "no-supplies" * (not rules.supplies)),
            bonuses.PER_INFECTION: self.curing,
            fight_effects.KILL: "no-killable" * bool(self.calling),
            choices.RECALL: "one-seat" * self.is_alone,
            ON_ESCAPE: "one-level" * (rules.levels == 1),
            effects.DRAW: "no-next-visit" * (is_escape and rules.levels == 1),
            ON_ARRIVE: "no-stand" * (is_escape and not rules.stand),
            ON_DRAW: "all-start" * self._never_in_deck(card),
        }
        is_left_out = card.kind == cards.NOT_SOLO or (card in self.box.removed and self.rows[card.id]["count"] == 1)
        if why := "not-solo" if is_left_out else "zero" if it.amount == 0 else reasons.get(it.kind):
            yield Phrase(f"lint.{why}")
            return
        yield from self.builds.why_idle(card, it, trigger)
        if is_given or any(word not in self.box.cards for word in it.targets):
            yield from self._why_never_in_a_fight(it, sides)
        for other in () if is_given else filter(None, map(self.box.cards.get, it.targets)):
            if why := self._why_never_met(card, it, trigger, other):
                yield Phrase(f"lint.{why}", name=quoted_name(self.rows[other.id]))

    def _why_never_in_a_fight(self, it: Ability, sides: set[str]) -> Iterator[Phrase]:
        """Yields why a bonus of cards on these `sides` never meets the kinds that it names."""
        if it.kind in (bonuses.WITH, bonuses.AGAINST) and it.named and sides:
            theirs = set().union(*(_sides(self.box.cards[key], key not in it.named_dead) for key in it.named))
            if len(sides | theirs) == 1 if it.kind is bonuses.AGAINST else sides.isdisjoint(theirs):
                yield Phrase(f"lint.never-{it.kind.name}", name=quote(" ".join(it.targets)))

    def _never_in_deck(self, card: Card) -> bool:
        """Returns whether it is a character who always starts as a hero. Only an immune one is ever discarded."""
        return self.all_start and card.kind == cards.CHARACTER and not card.has(traits.IMMUNE)

    def _why_never_met(self, card: Card, it: Ability, trigger: Ability, other: Card) -> str:
        is_itself = other is card and self.rows[card.id]["count"] == 1
        if it.kind is effects.GAIN:
            if is_itself and (card.kind == cards.CHARACTER or trigger.kind is ON_DRAW):
                return "gains-itself"
            return "all-start" * self._never_in_deck(other)
        if it.kind not in (bonuses.WITH, bonuses.AGAINST):
            return ""
        if is_itself:
            return "only-copy"
        if it.kind is bonuses.AGAINST:
            return "never-against" * (len(_sides(card) | _sides(other)) == 1)
        shared = _sides(card) & _sides(other)
        if self.is_alone and shared == {_GROUP} and card.kind == other.kind:
            return "one-seat"
        return "never-with" * (not shared)


def _free_gains(effect: Ability, trigger: Ability) -> list[str]:
    return list(effect.named) if effect.kind is effects.GAIN and is_free(effect, trigger) else []


def _sides(card: Card, only_alive: bool = False) -> set[str]:
    """Returns the sides on which a card can fight. A character who falls changes sides, unless immune."""
    if card.kind & (cards.ANY_ZOMBIE | cards.HORDE):
        return {_ZOMBIES}
    can_turn = card.kind == cards.CHARACTER and not (only_alive or card.has(traits.IMMUNE))
    return {_GROUP, _ZOMBIES} if can_turn else {_GROUP}
