"""Every kind of ability, by name. Parsing, menus, cards' texts, print and the bots are all made from these tables."""

from typing import Final

from deadend.engine.abilities import bonuses, choices, effects, fight_effects, lasting, traits, triggers
from deadend.engine.abilities.kind import BONUS, KINDS, TRIGGER, AbilityKind, Effect, Told, Trigger

MODULES: Final = (
    bonuses,
    choices,
    effects,
    fight_effects,
    lasting,
    traits,
    triggers,
)  # importing them makes their records

# Menus list the bonuses first, then the traits, then the triggers, each by the section that brings it in.
_IN_ORDER: Final = sorted(KINDS.values(), key=lambda kind: (kind.form != BONUS, kind.form == TRIGGER, kind.section))
ABILITIES: Final = {kind.name: kind for kind in _IN_ORDER if kind.carriers}
TRIGGER_EFFECTS: Final = {kind.name: kind for kind in _IN_ORDER if isinstance(kind, Effect)}
# The trigger that each event announces, and the record that tells of each event.
ANNOUNCED: Final = {kind.announcement: kind for kind in KINDS.values() if isinstance(kind, Trigger)}
EVENTS: Final[dict[str, tuple[AbilityKind, Told]]] = {
    told.name: (kind, told) for kind in KINDS.values() for told in kind.events
}


def abilities_of(card_type: str) -> list[AbilityKind]:
    """Returns the abilities that a card of this type may have."""
    return [kind for kind in ABILITIES.values() if card_type in kind.carriers]
