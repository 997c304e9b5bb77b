"""One language speaking of one deck: names, what cards do, and how strength adds up."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cached_property
from itertools import groupby
from string import Formatter
from typing import NamedTuple

from deadend.decks.abilities.rows import tags_of
from deadend.decks.abilities.syntax import added_up
from deadend.decks.deck import Deck, is_plain
from deadend.decks.markup import joined, read_markup
from deadend.decks.tags import tag_names
from deadend.engine import cards
from deadend.engine.abilities.bonuses import FLAT, PER_KIND
from deadend.engine.abilities.kind import BONUS, OR, PAY, SELF, TRIGGER, Ability, Effect
from deadend.engine.abilities.lasting import GIVE, NOTE
from deadend.engine.abilities.table import ABILITIES
from deadend.engine.cards import Card
from deadend.engine.events import Fighter
from deadend.engine.previews import NAMED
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
        if cards.is_twist(card.id):
            return self("card.twist")
        for kinds, key in ((cards.IMMEDIATE, "immediate"), (cards.DELAYED, "delayed"), (cards.STORABLE, "storable")):
            if card.kind & kinds:
                return self(f"card.{key}")
        return self(f"type.{card.type}")

    def about(self, card: Card) -> str:
        """Returns words such as "zombie, strength 2", or with tags "zombie (undead), strength 2"."""
        kind, tags = self.kind_of(card), self.tags(card)
        kind = self("kind.among", whom=kind, targets=", ".join(tags)) if tags else kind
        if card.kind & (cards.CHARACTER | cards.ANY_ZOMBIE | cards.HORDE):
            key = "card.strength"
        elif card.kind & (cards.WEAPON | cards.LOCATION):
            key = "card.adds" if card.kind == cards.WEAPON else "card.draws"
        else:
            return kind
        return self(key, type=kind, n=card.value)

    def abilities(self, card: Card) -> list[str]:
        """Returns a sentence for each of the card's abilities: traits, bonuses, gifts, triggers, and last a note."""
        if cards.is_twist(card.id):
            return [self(f"twist-rule.{card.id.removeprefix(cards.TWIST_PREFIX)}")]
        kinds = [kind for kind in ABILITIES.values() if card.has(kind)]
        told = [self._lasting(Ability(kind.name, card.amount(kind), []), card) for kind in kinds if kind.form < BONUS]
        told += [self._lasting(it, card) for it in [*added_up(card.bonuses), *card.abilities_of(GIVE)]]
        for kind in (kind for kind in kinds if kind.form == TRIGGER):
            triggers = card.abilities_of(kind)
            is_plain = not any(effect.rows for effect in card.script(kind))  # a choice must not take in the next one
            for effects in [card.effects(kind)] if is_plain else [trigger.effects for trigger in triggers]:
                told.append(self(f"ability.{kind.name}", effects=self.effects(effects, card)))
        return told + [read_markup(self("ability.note", text=note.text)) for note in card.abilities_of(NOTE)]

    def _lasting(self, ability: Ability, card: Card | None, given_to: Collection[str] = ()) -> str:
        """Returns the sentence of a trait, a bonus or a gift. One that is `given_to` other cards has no `card`."""
        kind, form = ability.kind, ""
        if ability.every != 1:
            form = "-every"
        elif kind in (GIVE, PER_KIND) and any(it in ability.named for it in ([card.id] if card else given_to)):
            form = "-other"
        elif kind is FLAT and not card:
            form = "-given"
        return self(
            f"ability.{kind.name}{form}",
            n=ability.every if kind.form == BONUS else ability.amount,
            amount=f"{ability.amount:+}",
            targets=self.targets(ability, as_any=kind not in (GIVE, PER_KIND)),
            gift="".join(self._lasting(gift, None, ability.named) for gift in ability.effects),
        )

    def effects(self, effects: Iterable[Ability], card: Card | None = None) -> str:
        """Returns words such as "cure 1 infection, then gain 2 supplies". They are the effects of `card`, if given."""
        parts = groupby(added_up(effects), lambda it: it.kind.name == OR and not it.rows)
        return self._rows([list(row) for is_or, row in parts if not is_or], card)

    def _rows(self, rows: list[list[Ability]], card: Card | None) -> str:
        told = self("effect.do-or").join(self.row(row, card) for row in rows)
        return self("effect.may", effects=told) if rows and all(row[0].kind.name == PAY for row in rows) else told

    def row(self, effects: Iterable[Ability], card: Card | None = None) -> str:
        """Returns the words of one row of a choice, as it is written or as a script has it."""
        told: list[str] = []
        for effect in added_up(effects):
            text = self._rows(effect.rows, card) if effect.rows else self._effect(effect, card)
            told.append(self("effect.may", effects=text) if told and effect.kind.name == PAY else text)
        return self("effect.then").join(told)

    def _effect(self, effect: Ability, card: Card | None) -> str:
        kind, form = effect.kind, "-less" * (effect.amount < 0)
        assert isinstance(kind, Effect)
        if effect.aim and not kind.usual_aim:
            form = "-aimed"
        elif kind.target and any(word not in self.deck.box.cards for word in effect.targets):
            form = "-kind"
        facts = {"n": abs(effect.amount), "targets": self.targets(effect), "whom": self._whom(kind, effect, card)}
        return self(f"effect.do-{kind.name}{form}", **facts)

    def _whom(self, kind: Effect, effect: Ability, card: Card | None) -> str:
        """Returns words such as "the strongest zombie (undead)"."""
        aim, pool, targets = effect.aim or kind.usual_aim, kind.aims_at, self.targets(effect)
        if not aim:
            return ""
        if aim == NAMED:
            return self(
                "kind.named", names=self.words.join(self.name(self.deck.box.cards[it]) for it in effect.targets)
            )
        if pool == "fighter" and aim != SELF:
            pool = "fighter" if targets else "hero"
        elif pool == "weapon" and aim == SELF and card and card.kind == cards.CHARACTER:
            aim = "own"
        whom = self(f"aim-{pool}.{aim}", n=effect.amount if kind.counts_targets else 1, targets=targets)
        return self("kind.among", whom=whom, targets=targets) if targets and pool != "fighter" else whom

    def targets(self, ability: Ability, as_any: bool = False) -> str:
        """Returns the names of the cards, tags and types that it names. `as_any` says "any gun" for a tag or a type."""
        known, names = self.deck.box.cards, []
        for word in ability.targets:
            name = self.name(known[word]) if word in known else self.kind_name(word)
            names.append(self("kind.any", name=name) if as_any and word not in known else name)
        return self.words.join(names, "or")

    def kind_name(self, word: str) -> str:
        """Returns the name of a tag or of a type. An amendment may have removed the card of that id."""
        return self._tags.get(word) or (self(f"type.{word}") if word in cards.TYPES else word)

    def tags(self, card: Card) -> list[str]:
        """Returns the card's tags in this language."""
        return [self._tags[tag] for tag in tags_of(self.deck.row(card.id))] if self.deck.has_tags else []

    @cached_property
    def _tags(self) -> dict[str, str]:
        return tag_names(self.deck.cards, self.deck.theme, self.words.language)

    def rule_of(self, card: Card) -> str:
        """Returns what the card does. Its abilities take the place of what goes without saying."""
        abilities = self.abilities(card)
        if card.effect:
            return joined([self(f"effect.{card.effect}"), *abilities])
        if abilities and not card.kind & (cards.EXTRA_ZOMBIE | cards.VACCINE):
            return joined(abilities)
        usual = "plain" if card.type in ("character", "event") else card.type
        return joined([self(f"card.{usual}", n=card.value), *abilities])

    def terms(self, fighter: Fighter) -> list[str]:
        """Returns a list such as ["Cook 4", "Frying Pan +1", "favourite weapon +2"]."""
        first, *rest = fighter.parts
        rest.sort(key=lambda part: part.reason != "weapon")
        terms = [self(f"part.{first.reason}", fighter=fighter.card, amount=first.amount)]
        if self.deck.box.is_open and first.reason == "printed" and is_plain(self.deck.row(fighter.card.id)):
            terms = [self.name(fighter.card)]  # "Zombie 3" says its strength already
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
