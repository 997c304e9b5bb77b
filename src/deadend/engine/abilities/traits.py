"""The traits of heroes and weapons. Each changes one of the rules in `rules/`, which asks for it by name."""

from typing import Final

from deadend.engine.abilities.kind import BOOK, COUNT, WORD, AbilityKind, Told

MEDIC: Final = AbilityKind(
    "medic", "medic 1", "infection.book-medic infection.ruling-cover", COUNT, "", ("character", "perk"), 0, section=BOOK
)
LEADER: Final = AbilityKind("leader", "leader", "limit.book-limit", section=BOOK)
LONER: Final = AbilityKind("loner", "loner", "limit.book-loner", section=BOOK)
IMMUNE: Final = AbilityKind("immune", "immune", "immediate.book-infect defeat.book-immune", section=BOOK)
VEHICLE: Final = AbilityKind("vehicle", "vehicle", "cards.book-vehicle stand.ours-vehicle", section=BOOK)

USES: Final = AbilityKind("uses", "uses 2", "bonuses.ours-uses", COUNT, "", ("weapon",), 1, 99)
USES.events, USES.is_remembered = [Told("worn-out", "bad")], True
STURDY: Final = AbilityKind("sturdy", "sturdy", "bonuses.ours-sturdy", WORD, "", ("weapon",))

MEDIC.can_be_given = IMMUNE.can_be_given = VEHICLE.can_be_given = STURDY.can_be_given = True
