"""The menus that build a card's abilities."""

from contextlib import suppress
from typing import NamedTuple

from deadend.base.errors import BadInput
from deadend.decks import limits
from deadend.decks.abilities.syntax import Written, give_abilities
from deadend.decks.draft import Cells, Draft
from deadend.engine.abilities.kind import BONUS, TRIGGER
from deadend.engine.abilities.table import TRIGGER_EFFECTS
from deadend.engine.cards import EFFECTS, NOT_SOLO, TYPES, Card
from deadend.view.narrator import Narrator
from deadend.view.rulebook import Clause, clauses
from deadend.words.text import fold
from deadend.workshop.editing.ability_edits import abilities_in, effect_of, kinds_for, targets_for

Options = dict[str, dict[str, str]]  # by their group's label: each value with its own label
_GROUPS = {BONUS: "bonuses", TRIGGER: "triggers"}


class Row(NamedTuple):
    """The menus of one ability, or of one effect of a trigger."""

    place: str
    written: Written
    kinds: Options
    targets: Options
    effects: list["Row"]


class AbilityMenus:
    most_effects = limits.EFFECTS

    def __init__(self, draft: Draft, card: Cells, narrator: Narrator) -> None:
        self._draft, self._card, self._narrator = draft, card, narrator
        self.effect = effect_of(card)
        self._abilities: Options = {}
        for kind in kinds_for(card):
            group = self._abilities.setdefault(narrator(f"editor-group.{_GROUPS.get(kind.form, 'traits')}"), {})
            group[kind.name] = narrator(f"editor-ability.{kind.name}")
        self._effects = {"": {name: narrator(f"editor-effect.{name}") for name in TRIGGER_EFFECTS}}
        self.rows = [self._row(str(number), it, self._abilities) for number, it in enumerate(abilities_in(card))]

    def event_effects(self) -> Options:
        say = self._narrator
        rulebooks = {
            name: say(f"effect.{name}") + f" ({say(f'typed-effect.{name}').split(',')[0]})" * (kind == NOT_SOLO)
            for name, kind in EFFECTS.items()
        }
        return {"": {"": say("editor.own-effect")}, say("editor-group.rulebook"): rulebooks}

    def sentence(self, row: Row) -> str:
        """Returns what the card says of this ability, or nothing while it is unfinished."""
        card = Card(self._card["id"], self._card["type"], 1, 0)
        with suppress(BadInput):
            give_abilities(card, str(row.written))
        named = (target for it in card.abilities_and_effects() for target in it.targets)
        is_whole = all(target in self._narrator.deck.box.cards for target in named)
        return " ".join(self._narrator.abilities(card)) if is_whole else ""

    def clauses(self, row: Row) -> list[Clause]:
        """Returns the rules that explain the ability and its effects."""
        keys = (key for it in (row.written, *row.written.effects) if it.kind for key in it.kind.clauses.split())
        return clauses(self._narrator.words, " ".join(dict.fromkeys(keys)))

    def _row(self, place: str, written: Written, kinds: Options) -> Row:
        effects = [self._row(f"{place}.then.{step}", it, self._effects) for step, it in enumerate(written.effects)]
        return Row(place, written, kinds, self._targets(written), effects)

    def _targets(self, written: Written) -> Options:
        deck, language = self._narrator.deck, self._narrator.words.language
        names: Options = {card_type: {} for card_type in TYPES}
        for card in targets_for(self._draft, self._card, written):
            names[card["type"]][card["id"]] = deck.card_name(card["id"], language)
        return {
            self._narrator(f"editor-pile.{card_type}"): dict(sorted(pile.items(), key=lambda pair: fold(pair[1])))
            for card_type, pile in names.items()
            if pile
        }
