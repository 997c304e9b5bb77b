"""A character's abilities as the editor's menus hold them, finished or not."""

from collections.abc import Iterable, Set
from dataclasses import dataclass, field

from deadend.decks.abilities import TARGET_TYPES, TRAITS

KINDS = (*TARGET_TYPES, "medic", *TRAITS)


@dataclass
class Ability:
    kind: str
    amount: str = "1"  # as typed
    targets: list[str] = field(default_factory=list)

    @property
    def target_type(self) -> str | None:
        return TARGET_TYPES.get(self.kind)

    @property
    def has_amount(self) -> bool:
        return self.kind not in TRAITS

    def __str__(self) -> str:
        if self.target_type:
            return " ".join([self.amount if self.amount[:1] == "-" else f"+{self.amount}", self.kind, *self.targets])
        return f"medic {self.amount}".strip() if self.has_amount else self.kind


def split_abilities(cell: str) -> list[Ability]:
    found = []
    for first, *rest in filter(None, map(str.split, cell.split(";"))):
        if rest and rest[0] in TARGET_TYPES:
            found.append(Ability(rest[0], first.removeprefix("+"), rest[1:]))
        else:
            found.append(Ability(first, "".join(rest)) if first == "medic" else Ability(first))
    return found


def join_abilities(abilities: Iterable[Ability]) -> str:
    return "; ".join(map(str, abilities))


def without_targets(cell: str, gone: Set[str]) -> str:
    """The cell with no mention of these cards. A bonus that named no other goes too."""
    abilities = split_abilities(cell)
    if all(gone.isdisjoint(ability.targets) for ability in abilities):
        return cell
    kept = [ability for ability in abilities if not (ability.targets and gone >= set(ability.targets))]
    for ability in kept:
        ability.targets = [target for target in ability.targets if target not in gone]
    return join_abilities(kept)
