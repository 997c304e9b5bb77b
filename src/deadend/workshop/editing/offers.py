"""What each menu of an ability may offer, by the engine's records and the deck's checks."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from deadend.base.errors import BadInput
from deadend.decks.abilities.checking import give_abilities
from deadend.decks.abilities.rows import can_be_named, rows_by_kind
from deadend.decks.abilities.syntax import Written, example_of
from deadend.decks.draft import Cells, Draft
from deadend.engine.abilities.bonuses import FLAT, PER_KIND
from deadend.engine.abilities.kind import AIMS, ALL, GIFT, HOLDER, OR, PAY, SELF, TRIGGER, AbilityKind, Bonus, Effect
from deadend.engine.abilities.lasting import NOTE
from deadend.engine.abilities.table import ABILITIES, TRIGGER_EFFECTS, abilities_of
from deadend.engine.abilities.triggers import ON_USE
from deadend.engine.cards import Card
from deadend.workshop.editing.ability_cells import effect_of

EVERY = range(1, 100)  # as in `per 2 supplies`
_NUMBERS = {"count": 1, "value": 0}  # a draft's own may be half typed
Named = Mapping[str, Sequence[Mapping[str, Any]]]


def kinds_for(card: Cells) -> list[AbilityKind]:
    """Returns the abilities that the card may have, but for the note."""
    return kinds_of_type(card["type"], effect_of(card))


def kinds_of_type(card_type: str, effect: str) -> list[AbilityKind]:
    return [kind for kind in abilities_of(card_type) if kind is not NOTE and not (effect and kind is ON_USE)]


def inner_kinds(named: Named, card_type: str, ability: Written) -> list[AbilityKind]:
    """Returns the effects that a trigger may have on such a card, or what a gift may give to those that it names."""
    if ability.is_trigger:
        return [kind for name, kind in TRIGGER_EFFECTS.items() if name != OR and aims_for(card_type, name)]
    if not is_gift(ability):
        return []
    types = {row["type"] for word in ability.targets for row in named.get(word, [])}
    givable = (kind for kind in ABILITIES.values() if kind.can_be_given and kind is not FLAT)
    return [FLAT, *(kind for kind in givable if types.intersection(kind.carriers))]


@cache
def aims_for(card_type: str, effect: str) -> tuple[str, ...]:
    """Returns the aims with which the checks let such a card have the effect. An empty one is the effect unaimed."""
    kind = TRIGGER_EFFECTS[effect]
    if effect == PAY:  # the checks refuse a price with nothing after it
        return ("",)
    trigger = next((it.name for it in abilities_of(card_type) if it.form == TRIGGER), "")
    fitting = []
    for aim in [*[""] * (not kind.usual_aim), *AIMS * bool(kind.aims_at)]:
        trial = example_of(kind)
        trial.aim, trial.targets = aim, trial.targets if kind.target else []
        try:
            give_abilities(Card("", card_type, 1, 0), str(Written(trigger, effects=[trial])))
        except BadInput:
            continue
        fitting.append(aim)
    return tuple(fitting)


def fits(card_type: str, effect: Written) -> bool:
    """Returns whether such a card may have this effect of a trigger, with its aim."""
    return effect.name in TRIGGER_EFFECTS and aim_of(effect) in aims_for(card_type, effect.name)


def aim_of(ability: Written) -> str:
    """Returns its aim, written or understood."""
    return ability.aim or (ability.kind.usual_aim if isinstance(ability.kind, Effect) else "")


def is_gift(ability: Written) -> bool:
    return bool(ability.kind and ability.kind.form == GIFT)


def is_count(ability: Written) -> bool:
    """Returns whether it may count once for every so many."""
    return isinstance(ability.kind, Bonus) and (bool(ability.kind.plural) or ability.kind is PER_KIND)


def needs_amount(ability: Written) -> bool:
    """Returns whether its number matters. It does not where the aim alone says which cards an effect falls on."""
    is_settled = isinstance(ability.kind, Effect) and ability.kind.counts_targets and ability.aim in (SELF, HOLDER, ALL)
    return bool(ability.amounts) and not is_settled


def kinds_in(draft: Draft) -> Named:
    """Returns the cards that each id, tag and type of the deck stands for."""
    return {word: cards for word, cards in rows_by_kind({it["id"]: it for it in draft.cards}).items() if cards}


def targets_for(named: Named, ability: Written) -> list[str]:
    """Returns the ids, tags and types that the ability may name."""
    if not (wanted := ability.target_type):
        return []
    return [word for word, rows in named.items() if any(can_be_named({**it, **_NUMBERS}, wanted) for it in rows)]
