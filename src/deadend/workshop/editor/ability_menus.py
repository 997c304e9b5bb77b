"""The menus that build a card's abilities."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from deadend.base.errors import BadInput
from deadend.decks import limits
from deadend.decks.abilities.checking import give_abilities
from deadend.decks.abilities.rows import blank_card, tags_of
from deadend.decks.abilities.syntax import THEN, Written
from deadend.decks.checks import UNIQUE
from deadend.decks.draft import Cells, Draft
from deadend.engine.abilities.kind import BONUS, GIFT, OR, TRIGGER, AbilityKind, Effect
from deadend.engine.abilities.naming import name_cards
from deadend.engine.cards import EFFECTS, NOT_SOLO, TYPES
from deadend.view.narrator import Narrator
from deadend.view.rulebook import Clause, clauses
from deadend.words.text import capitalised, fold, plain
from deadend.workshop.editing import offers
from deadend.workshop.editing.ability_cells import abilities_in, effect_of, note_of, steps_of

Options = dict[str, dict[str, str]]  # by their group's label: each value with its own label
_GROUPS = {BONUS: "bonuses", GIFT: "bonuses", TRIGGER: "triggers"}


class Menu(NamedTuple):
    options: Options
    value: str


class Row(NamedTuple):
    """The menus of one ability, of one effect of a trigger, or of what a gift gives."""

    place: str
    written: Written
    menus: dict[str, Menu]  # by the part of the field: `kind`, and any of `join`, `every` and `aim`
    has_amount: bool
    targets: Options
    effects: list["Row"]

    @property
    def needs_target(self) -> bool:
        return bool(self.written.kind and self.written.kind.target)

    @property
    def chosen_targets(self) -> list[str]:
        """The value of each menu of targets. An empty one, at the end, adds a target."""
        it = self.written
        if self.needs_target and isinstance(it.kind, Effect):
            return it.targets or [""]
        return [*it.targets, ""] if it.target_type else []


class AbilityMenus:
    most_effects = limits.EFFECTS

    def __init__(self, draft: Draft, card: Cells, narrator: Narrator) -> None:
        self._card, self._narrator, self._named = card, narrator, offers.kinds_in(draft)
        self._tags = {tag: plain(typed) for row in draft.cards for tag, typed in tags_of(row).items()}
        self.effect, self.note, self.kinds = effect_of(card), note_of(card), offers.kinds_for(card)
        self.rows = [self._row(str(number), it, self.kinds) for number, it in enumerate(abilities_in(card))]

    def event_effects(self) -> Options:
        say = self._narrator
        rulebooks = {
            name: say(f"effect.{name}") + f" ({say(f'typed-effect.{name}').split(',')[0]})" * (kind == NOT_SOLO)
            for name, kind in EFFECTS.items()
        }
        return {"": {"": say("editor.own-effect")}, say("editor-group.rulebook"): rulebooks}

    def target_name(self, word: str) -> str:
        """Returns what to call a target that its menu does not list."""
        if card := self._narrator.deck.box.cards.get(word):
            return self._narrator.name(card)
        return self._narrator.kind_name(word) if self._is_known(word) else self._narrator("editor.gone", text=word)

    def sentence(self, row: Row) -> str:
        """Returns what the card says of this ability, or nothing while it is unfinished."""
        card = blank_card(self._card | {"count": 1, "value": 0, "ability": ""})
        with suppress(BadInput):
            give_abilities(card, str(row.written))
        name_cards(self._narrator.deck.box.cards | {card.id: card})  # so that a bard gives to each "other" character
        is_whole = all(self._is_known(target) for it in card.abilities_and_effects() for target in it.targets)
        return " ".join(self._narrator.abilities(card)) if is_whole else ""

    def clauses(self, row: Row) -> list[Clause]:
        """Returns the rules that explain the ability and its effects."""
        keys = (key for it in (row.written, *row.written.effects) if it.kind for key in it.kind.clauses.split())
        return clauses(self._narrator.words, " ".join(dict.fromkeys(keys)))

    def _is_known(self, word: str) -> bool:
        return word in self._named or word in TYPES

    def _row(self, place: str, it: Written, kinds: list[AbilityKind], join: str = "") -> Row:
        say, card_type = self._narrator, self._card["type"]
        menus = {"kind": Menu(self._kinds([*kinds, *filter(None, [it.kind])]), it.name)}
        if join:
            menus["join"] = Menu({"": {THEN: say("editor.then"), OR: say(f"editor-effect.{OR}")}}, join)
        if offers.is_count(it):
            menus["every"] = Menu({"": {str(n): say("editor.every", n=n) for n in offers.EVERY}}, str(it.every))
        if isinstance(it.kind, Effect) and it.kind.aims_at:
            aims = [*offers.aims_for(card_type, it.name), offers.aim_of(it)]
            menus["aim"] = Menu({"": {aim: say(f"editor-aim.{aim or 'none'}") for aim in aims}}, offers.aim_of(it))
        inner = offers.inner_kinds(self._named, card_type, it)
        effects = [
            self._row(f"{place}.then.{step}", effect, inner, OR if starts_option else THEN if step else "")
            for step, (effect, starts_option) in enumerate(steps_of(it))
        ]
        has_amount = offers.needs_amount(it) or (bool(it.amounts) and it.amount != "1")
        return Row(place, it, menus, has_amount, self._targets(it), effects)

    def _kinds(self, kinds: Iterable[AbilityKind]) -> Options:
        say = self._narrator
        options: Options = {}
        for kind in kinds:
            group = "" if isinstance(kind, Effect) else say(f"editor-group.{_GROUPS.get(kind.form, 'traits')}")
            label = say(f"editor-{'ability' if group else 'effect'}.{kind.name}")
            options.setdefault(group, {})[kind.name] = label
        return options

    def _targets(self, it: Written) -> Options:
        say, cards = self._narrator, self._narrator.deck.box.cards
        is_alone = self._card["type"] in UNIQUE and not isinstance(it.kind, Effect)  # no copy of it can be beside it
        keys = ["editor-group.types", "editor.tags", *(f"editor-pile.{card_type}" for card_type in TYPES)]
        names: Options = {key: {} for key in keys}
        for word in offers.targets_for(self._named, it):
            if word not in cards:
                names[keys[word in self._tags]][word] = self._tags.get(word) or capitalised(say.kind_name(word))
            elif not (is_alone and word == self._card["id"]):
                names[f"editor-pile.{cards[word].type}"][word] = say.name(cards[word])
        return {say(key): dict(sorted(pile.items(), key=lambda it: fold(it[1]))) for key, pile in names.items() if pile}
