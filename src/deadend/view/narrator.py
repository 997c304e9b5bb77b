"""One language speaking of one deck: names, what cards do, and how strength adds up."""

from collections import Counter
from collections.abc import Iterable
from string import Formatter
from typing import NamedTuple

from deadend.decks.abilities.syntax import added_up
from deadend.decks.deck import Deck
from deadend.engine import cards
from deadend.engine.abilities.kind import BONUS, TRIGGER, Ability
from deadend.engine.abilities.table import ABILITIES
from deadend.engine.cards import Card
from deadend.engine.events import Fighter
from deadend.words.catalogue import LANGUAGES
from deadend.words.text import fold


class Span(NamedTuple):
    """A run of a sentence. One that names a card knows which, so a screen can colour it or open it."""

    text: str
    card: Card | None = None


class Narrator:
    def __init__(self, deck: Deck, language: str) -> None:
        self.deck = deck
        self.words = deck.words(language)

    def name(self, card: Card) -> str:
        return self.deck.card_name(card.id, self.words.language)

    def names(self, pile: Iterable[Card]) -> list[str]:
        """Returns each kind once, with its number of copies if there are several."""
        return [self.name(card) + (f" ×{copies}" if copies > 1 else "") for card, copies in Counter(pile).items()]

    def spans(self, key: str, /, **facts: object) -> list[Span]:
        spans: list[Span] = []
        for literal, field, _, _ in Formatter().parse(self.words.template(key, facts.get("n"))):
            if literal:
                spans.append(Span(literal))
            if field:
                fact = facts[field]
                spans.append(Span(self.name(fact), fact) if isinstance(fact, Card) else Span(self.words.say(fact)))
        return spans

    def __call__(self, key: str, /, **facts: object) -> str:
        return "".join(span.text for span in self.spans(key, **facts))

    def kind_of(self, card: Card) -> str:
        for kinds, key in ((cards.IMMEDIATE, "immediate"), (cards.DELAYED, "delayed"), (cards.STORABLE, "storable")):
            if card.kind & kinds:
                return self(f"card.{key}")
        return self(f"type.{card.type}")

    def about(self, card: Card) -> str:
        """Returns words such as "zombie, strength 2"."""
        if card.kind & (cards.CHARACTER | cards.ANY_ZOMBIE):
            key = "card.strength"
        elif card.kind & (cards.WEAPON | cards.LOCATION):
            key = "card.adds" if card.kind == cards.WEAPON else "card.draws"
        else:
            return self.kind_of(card)
        return self(key, type=self.kind_of(card), n=card.value)

    def abilities(self, card: Card) -> list[str]:
        """Returns a sentence for each of the card's abilities, with its bonuses and then its triggers last."""
        kinds = sorted((kind for kind in ABILITIES.values() if card.has(kind)), key=lambda kind: kind.form)
        told = [self(f"ability.{kind.name}", n=card.amount(kind)) for kind in kinds if kind.form < BONUS]
        for bonus in added_up(card.bonuses):
            told.append(self(f"ability.{bonus.kind.name}", amount=f"{bonus.amount:+}", targets=self._targets(bonus)))
        for kind in (kind for kind in kinds if kind.form == TRIGGER):
            told.append(self(f"ability.{kind.name}", effects=self.effects(card.effects(kind))))
        return told

    def effects(self, effects: Iterable[Ability]) -> str:
        """Returns words such as "cure 1 infection, then gain 2 supplies"."""
        return self("effect.then").join(
            self(f"effect.do-{it.kind.name}{'-less' * (it.amount < 0)}", n=abs(it.amount), targets=self._targets(it))
            for it in added_up(effects)
        )

    def _targets(self, ability: Ability) -> str:
        known = self.deck.box.cards  # an amendment may have removed a target since
        return self.words.join((self.name(known[key]) if key in known else key for key in ability.targets), "or")

    def rule_of(self, card: Card) -> str:
        """Returns what the card does. Its abilities take the place of what goes without saying."""
        abilities = self.abilities(card)
        if card.effect:
            return " ".join([self(f"effect.{card.effect}"), *abilities])
        if abilities and not card.kind & (cards.EXTRA_ZOMBIE | cards.VACCINE):
            return " ".join(abilities)
        usual = "plain" if card.type in ("character", "event") else card.type
        return " ".join([self(f"card.{usual}", n=card.value), *abilities])

    def terms(self, fighter: Fighter) -> list[str]:
        """Returns a list such as ["Cook 4", "Frying Pan +1", "favourite weapon +2"]."""
        first, *rest = fighter.parts
        rest.sort(key=lambda part: part.reason != "weapon")
        terms = [self(f"part.{first.reason}", fighter=fighter.card, amount=first.amount)]
        return terms + [self(f"part.{part.reason}", card=part.card, amount=f"{part.amount:+}") for part in rest]

    def known_as(self, card: Card) -> list[str]:
        """Returns its id and its name in each language, folded for searching."""
        return [card.id, *(fold(self.deck.card_name(card.id, code)) for code in LANGUAGES)]

    def find(self, typed: str, among: Iterable[Card], whole_name: bool = False) -> list[Card]:
        """Returns the cards whose name in any language, or whose id, best matches a few typed letters."""
        wanted = fold(typed)
        labels = {card: self.known_as(card) for card in among}
        exact, begun, inside, loose = (
            [card for card, names in labels.items() if any(matches(name, wanted) for name in names)]
            for matches in (str.__eq__, str.startswith, str.__contains__, _has_words)
        )
        return exact if exact or whole_name else begun if len(begun) == 1 else inside or loose

    def by_name(self, pile: Iterable[Card]) -> list[Card]:
        return sorted(pile, key=lambda card: (fold(self.name(card)), card.id))


def _has_words(name: str, typed: str) -> bool:
    """Returns whether the name has the typed words, in any order and by their first five letters."""
    return all(any(word.startswith(start[:5]) for word in name.split()) for start in typed.split())
