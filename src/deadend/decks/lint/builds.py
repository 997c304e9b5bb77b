"""Finds the parts of section 9 that can never do anything in a given deck and under given rules, or that never stop."""

from collections.abc import Iterator
from itertools import takewhile

from deadend.base.errors import quote
from deadend.decks.abilities.rows import rows_by_kind
from deadend.decks.deck import Deck
from deadend.engine import cards
from deadend.engine.abilities import bonuses, choices, effects, fight_effects, lasting
from deadend.engine.abilities.kind import HOLDER, SELF, Ability, AbilityKind
from deadend.engine.abilities.triggers import ON_CAMP, ON_DRAW
from deadend.engine.cards import Card
from deadend.engine.house_rules import Rules
from deadend.words.catalogue import Phrase

_PERKS_RULE = Phrase("house.perks")


class IdleBuilds:
    def __init__(self, deck: Deck, rules: Rules) -> None:
        self.rules, self.box = rules, deck.box
        all_cards = deck.box.cards.values()
        abilities = [it for card in all_cards for it in card.abilities_and_effects()]
        self.kinds = rows_by_kind({row["id"]: row for row in deck.cards}) if any(it.targets for it in abilities) else {}
        self.gained = {card_id for it in abilities if it.kind is effects.GAIN for card_id in it.named}
        self.on_offer = {perk for perk in deck.box.perks if not perk.has(lasting.STARTING)}
        self.open_levels = set(range(1, rules.levels + 1)) - {it.amount for it in abilities if it.kind is lasting.LEVEL}
        room = sum(max(0, card.amount(lasting.CARRY)) * card.count for card in all_cards)
        self.most_supplies = rules.supplies + min(room, lasting.MOST_CHANGE)

    def of_whole(self) -> Iterator[Phrase]:
        if len(self.on_offer) < (asked := self.rules.values["perks"]):
            yield Phrase("lint.few-perks", name=_PERKS_RULE, n=asked, found=len(self.on_offer))

    def of_kind(self, card: Card) -> Iterator[Phrase]:
        """Yields a warning for a perk or a horde card that never comes."""
        rules = self.rules
        if card in self.on_offer and not rules.values["perks"] and card.id not in self.gained:
            yield Phrase("lint.never-offered", rule=_PERKS_RULE)
        elif card.kind == cards.HORDE and not rules.stand:
            yield Phrase("lint.no-stand")
        elif card.kind == cards.HORDE and not (card.has(lasting.LEVEL) or self.open_levels):
            yield Phrase("lint.every-level-taken")

    def why_idle(self, card: Card, it: Ability, whole: Ability) -> Iterator[Phrase]:
        """Yields why an ability does nothing. The `whole` is itself, or the trigger or gift that holds it."""
        rules, is_given = self.rules, whole.kind is lasting.GIVE and it is not whole
        if it.kind is lasting.TRIES and not rules.values["scavenge"]:
            yield Phrase("lint.no-tries", rule=Phrase("house.scavenge"))
        elif it.kind is choices.PRICE and it.amount > self.most_supplies:
            yield Phrase("lint.cannot-pay", n=self.most_supplies)
        elif it.kind is choices.PERK and not (rules.values["perks"] and self.on_offer):
            yield Phrase("lint.no-offers", rule=_PERKS_RULE) if self.on_offer else Phrase("lint.no-perks")
        elif it.kind is lasting.LEVEL and it.amount > rules.levels:
            yield Phrase("lint.no-such-level", n=rules.levels)
        elif it.aim in (SELF, HOLDER) and not card.kind & cards.ANY_ZOMBIE and whole.kind is ON_DRAW:
            yield Phrase("lint.not-in-play")
        elif it.kind is fight_effects.KILL and (card.kind == cards.CHARACTER if it.aim == SELF else _is_alive(it)):
            yield Phrase("lint.only-zombies-die")
        elif is_given and it.kind is not bonuses.FLAT and not self._can_have(whole, it.kind):
            yield Phrase("lint.not-for-them", types=[Phrase(f"type.{each}") for each in it.kind.carriers])
        yield from self._of_kinds_named(it, None if is_given else card)

    def _can_have(self, gift: Ability, kind: AbilityKind) -> bool:
        return not gift.named or any(self.box.cards[key].type in kind.carriers for key in gift.named)

    def _of_kinds_named(self, it: Ability, card: Card | None) -> Iterator[Phrase]:
        named = {word: {row["id"] for row in self.kinds[word]} for word in it.targets if word in self.kinds}
        for word, ids in named.items():
            if not ids:
                yield Phrase("lint.no-such-kind", name=Phrase(f"type.{word}"))
            elif card and ids == {card.id} and card.count == 1 and it.kind in (bonuses.PER_KIND, lasting.GIVE):
                yield Phrase("lint.only-of-kind", name=quote(word))
            elif word not in self.box.cards:  # "undead zombies" is two kinds, and not the cards that are of both
                wider = [other for other in named if other != word and ids < named[other]]
                yield from (Phrase("lint.taken-in", name=quote(word), other=quote(other)) for other in wider[:1])


def _is_alive(it: Ability) -> bool:
    """Returns whether it names cards, and only such as are never among the zombies."""
    return bool(it.named) and not it.named_dead


def is_free(effect: Ability, trigger: Ability) -> bool:
    """Returns whether the effect's row gives back at least the supplies that are paid before it."""
    place = trigger.effects.index(effect)
    before, after = (
        list(takewhile(lambda it: it.kind is not choices.CHOICE, side))
        for side in (trigger.effects[place::-1], trigger.effects[place:])
    )
    price = sum(it.amount for it in before if it.kind is choices.PRICE)
    return not price or price <= sum(it.amount for it in before + after if it.kind is effects.SUPPLIES)


def piles_up(effect: Ability, trigger: Ability) -> bool:
    """Returns whether it is a lasting gain that the player may take at every camp for nothing."""
    is_lasting = effect.kind in (fight_effects.GROW, choices.PERK) and effect.amount > 0
    return trigger.kind is ON_CAMP and is_lasting and is_free(effect, trigger)
