"""House rules (sections 6, 7 and 10), with one record for each. Forms, files and codes are made from these."""

from typing import Any, Final

from mypy_extensions import i64

from deadend.engine.prompts import NAMES

CHOOSABLE: Final = ("hero", "cancel", "break", "infect", "die", "swap-out", "swap-in", "recruit")
BASIC: Final = "basic"
SURVIVAL: Final = "survival"
BUILD: Final = "build"

# The bits of `Rules.variants` and `State.variants`. Each stands for some steps in `order.py`.
SCOUTING: Final = 1
SCAVENGING: Final = 2
SUPPLIES: Final = 4
LAST_STANDS: Final = 8
EFFECTS: Final = 16  # no house rule: the deck turns it on
BUILDS: Final = 32  # the deck turns it on too, with anything of section 9. It needs `EFFECTS`
DRAFTING: Final = 64
REPLACING: Final = 128
OPEN_BOX: Final = 1 << 16  # no house rule: the referee turns it on


class HouseRule:
    """The record of one house rule. Making one adds it to `HOUSE_RULES`.

    `number` stands for it in challenge codes, and never changes. Its `default` is the rulebook's game, and is a
    number within `limits`, a truth, or a list of `CHOOSABLE` picks. `part` is where forms show it. Any other value
    than the default turns on the steps of its `variant`.
    """

    def __init__(
        self,
        number: int,
        name: str,
        default: Any,
        limits: tuple[int, int] | None = None,
        part: str = BASIC,
        variant: int = 0,
    ) -> None:
        self.number = number
        self.name = name
        self.default = default
        self.limits = limits
        self.part = part
        self.variant = variant
        HOUSE_RULES[name] = self


HOUSE_RULES: Final[dict[str, HouseRule]] = {}

HouseRule(0, "group_limit", 3, (1, 6))
HouseRule(1, "starting_heroes", 2, (1, 6))
HouseRule(2, "levels", 5, (1, 20))
HouseRule(3, "locations_per_level", 4, (1, 8))
HouseRule(4, "extra_cards", 0, (-3, 5))
HouseRule(5, "escalation", 0, (0, 3))
HouseRule(6, "scout", 1, (1, 3), SURVIVAL, SCOUTING)
HouseRule(7, "scavenge", 0, (0, 5), SURVIVAL, SCAVENGING)
HouseRule(8, "supplies", 0, (0, 12), SURVIVAL, SUPPLIES)
HouseRule(9, "stand", 0, (0, 99), SURVIVAL, LAST_STANDS)
HouseRule(10, "stand_growth", 4, (0, 40), SURVIVAL)
HouseRule(11, "zombies_return", True)
HouseRule(12, "choose", [])
HouseRule(13, "draft", 0, (0, 8), BUILD, DRAFTING | BUILDS | EFFECTS)
HouseRule(14, "replace", False, None, BUILD, REPLACING | BUILDS | EFFECTS)
HouseRule(15, "perks", 0, (0, 5), BUILD, BUILDS | EFFECTS)
HouseRule(16, "twist", 0, (0, 10), BUILD, BUILDS | EFFECTS)
HouseRule(17, "scavenge_pay", 0, (0, 5), SURVIVAL)
HouseRule(18, "press_on", False, None, BUILD)

FIELDS: Final = tuple(HOUSE_RULES)
RANGES: Final = {name: rule.limits for name, rule in HOUSE_RULES.items() if rule.limits}
SWITCHES: Final = tuple([name for name, rule in HOUSE_RULES.items() if isinstance(rule.default, bool)])
# The numbers and the switches that forms show in each part. `choose` has a part of its own.
PARTS: Final = {
    part: tuple([name for name, rule in HOUSE_RULES.items() if rule.part == part and name != "choose"])
    for part in [rule.part for rule in HOUSE_RULES.values()]
}


class Rules:
    """A value for each house rule, in `values`. They are checked before they get here.

    Those that the engine reads at every move are attributes too, which is quicker.
    """

    def __init__(self, **fields: Any) -> None:
        values = self.values = {name: fields.pop(name, rule.default) for name, rule in HOUSE_RULES.items()}
        if fields:
            raise TypeError(f"There is no house rule {next(iter(fields))}.")
        self.choose = values["choose"] = [name for name in CHOOSABLE if name in (values["choose"] or [])]
        self.chosen: i64 = sum([1 << NAMES.index(name) for name in self.choose])  # one bit for each of those prompts
        self.variants: i64 = 0
        for name, rule in HOUSE_RULES.items():
            if values[name] != rule.default:
                self.variants |= rule.variant
        self.group_limit: int = values["group_limit"]
        self.starting_heroes: int = values["starting_heroes"]
        self.levels: int = values["levels"]
        self.locations_per_level: int = values["locations_per_level"]
        self.extra_cards: int = values["extra_cards"]
        self.escalation: int = values["escalation"]
        self.scout: int = values["scout"]
        self.scavenge: int = values["scavenge"]
        self.supplies: int = values["supplies"]
        self.stand: int = values["stand"]
        self.stand_growth: int = values["stand_growth"]
        self.zombies_return: bool = values["zombies_return"]
        self.twist: int = values["twist"]
        self.scavenge_pay: int = values["scavenge_pay"]
        self.press_on: bool = values["press_on"]
        self.locations_needed = self.locations_per_level * self.scout  # from their deck, for one level

    def __reduce__(self) -> tuple[object, ...]:
        return _restored, (self.values,)


def _restored(fields: dict[str, Any]) -> Rules:
    return Rules(**fields)
