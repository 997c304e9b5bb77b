"""What a kind of ability is, and what one ability of one card is."""

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

if TYPE_CHECKING:  # cards and states are made of abilities
    from deadend.engine.abilities.memory import Due
    from deadend.engine.cards import Card
    from deadend.engine.state import State

# How a kind is written.
WORD: Final = 0  # `leader`, `gain axe`
COUNT: Final = 1  # `medic 2`, `draw -1`
BONUS: Final = 2  # `+2 at forest`: strength, which may be negative
TRIGGER: Final = 3  # `on win: heal 1 then supplies 2`
GIFT: Final = 4  # `give weapon sturdy`
NOTE_FORM: Final = 5  # `note: Any words.`

# The targets that an effect may have. The last four may name kinds of card too.
SELF: Final = "self"
HOLDER: Final = "holder"
STRONGEST: Final = "strongest"
WEAKEST: Final = "weakest"
CHOSEN: Final = "chosen"
ALL: Final = "all"
AIMS: Final = (SELF, HOLDER, STRONGEST, WEAKEST, CHOSEN, ALL)
# The effects that divide a trigger's others into rows.
PAY: Final = "pay"
OR: Final = "or"
MOST_ROWS: Final = 10

MOST_STRENGTH: Final = 9_999
FIGHTERS: Final = ("character", "weapon", "zombie", "extra-zombie")
COUNTED: Final = (*FIGHTERS, "perk", "horde")  # the types that have strength in a fight
IN_PLAY: Final = (*COUNTED, "location")
# The types of card that each `target` stands for.
TARGETS: Final[dict[str, tuple[str, ...]]] = {
    "location": ("location",),
    "weapon": ("weapon",),
    "fighter": COUNTED,
    "find": ("character", "weapon", "vaccine", "event", "perk"),
    "hero": ("character",),
    "enemy": ("character", "zombie", "extra-zombie"),
}
BOOK: Final = 2  # the section of the rules that has the rulebook's own abilities
DONE: Final = -1  # what an effect returns when it needs no pick


class Told:
    """A kind of event that an ability reports. The story has a sentence for it, in this `mood`.

    `why` names the clauses that explain it, if they are not the ability's first. `work` is 1 if the event is the
    effect doing its work, and -1 if it is the effect doing the opposite, as `draw -1` does.
    """

    def __init__(self, name: str, mood: str, work: int = 0, why: str = "") -> None:
        self.name = name
        self.mood = mood
        self.work = work
        self.why = why


class AbilityKind:
    """The record of one kind of ability. Making one adds it to `KINDS`. The subclasses below add a rule to it.

    `example` is how it is written, and `clauses` are the keys of the rules that explain it. `target` says which cards
    it names, if any. `carriers` are the types of the cards that may have it. Its number, if its `form` has one, is
    from `least` to `most`. `section` is the part of the rules that brings it in.
    """

    def __init__(
        self,
        name: str,
        example: str,
        clauses: str,
        form: int = WORD,
        target: str = "",
        carriers: tuple[str, ...] = ("character",),
        least: int = -MOST_STRENGTH,
        most: int = MOST_STRENGTH,
        section: int = 8,
    ) -> None:
        self.name = name
        self.example = example
        self.clauses = clauses
        self.form: i64 = form
        self.target = target
        self.carriers = carriers
        self.amounts: range = range(least, most + 1) if form in (COUNT, BONUS) else range(0)
        self.section = section
        self.events: list[Told] = []
        self.is_signed = False  # whether its number is written with a plus
        self.can_be_given = form == BONUS
        self.is_remembered = False  # whether a game with it needs a `Memory`, and the steps that read it
        self.bit: i64 = 1 << len([it for it in KINDS.values() if it.carriers]) if carriers else 0
        KINDS[name] = self


KINDS: Final[dict[str, AbilityKind]] = {}


class Ability:
    """One ability of one card, or one of the `effects` of a trigger. A gift's one effect is the ability that it gives.

    `targets` are the kinds of card that it names, and `aim` is one of `AIMS`, if it has one. A count holds once for
    `every` so many. `text` is a note's.
    """

    __slots__ = (
        "aim",
        "amount",
        "effects",
        "every",
        "kind",
        "named",
        "named_dead",
        "rows",
        "script",
        "targets",
        "text",
    )

    def __init__(
        self,
        name: str,
        amount: int,
        targets: list[str],
        effects: "list[Ability] | None" = None,
        aim: str = "",
        every: int = 1,
        text: str = "",
    ) -> None:
        kind = self.kind = KINDS[name]
        self.amount: i64 = amount
        self.targets = dict.fromkeys(targets)  # ordered, and quick to search
        self.effects: list[Ability] = effects or []
        self.aim = aim or (kind.usual_aim if isinstance(kind, Effect) else "")
        self.every: i64 = every
        self.text = text
        # The ids of the cards that it names, when alive and when dead. A box fills them in for a tag or a type.
        self.named = self.targets
        self.named_dead = self.targets
        self.rows: list[list[Ability]] = []  # of a choice in a script
        self.script = _script(self.effects) if self.kind.form == TRIGGER else []

    def names(self, card_id: str, is_dead: bool) -> bool:
        return card_id in (self.named_dead if is_dead else self.named)

    def __reduce__(self) -> tuple[object, ...]:
        return Ability, (self.kind.name, self.amount, list(self.targets), self.effects, self.aim, self.every, self.text)


def _script(effects: list[Ability]) -> list[Ability]:
    """Returns the effects as they happen: with rows, or a price and all that follows it, gathered into one choice."""
    rows: list[list[Ability]] = [[]]
    for effect in effects:
        if effect.kind.name == OR:
            rows.append([])
        else:
            rows[-1].append(effect)
    priced = [place for place, effect in enumerate(effects) if effect.kind.name == PAY]
    if len(rows) == 1 and not priced:
        return effects
    start = priced[0] if len(rows) == 1 else 0
    choice = Ability(OR, 1, [])
    choice.rows = [row[:1] + _script(row[1:]) for row in ([effects[start:]] if len(rows) == 1 else rows)]
    return [*effects[:start], choice]


class Bonus(AbilityKind):
    """Strength that a card has in some fights. A count gives `times`, and any other bonus `cause`.

    `usual` is a bot's guess at how many times it counts: for a hero beyond what camp shows, and for a zombie.
    """

    def __init__(
        self,
        name: str,
        example: str,
        clauses: str,
        usual: tuple[float, float],
        target: str = "",
        carriers: tuple[str, ...] = COUNTED,
        section: int = 8,
        plural: str = "",
    ) -> None:
        super().__init__(name, example, clauses, BONUS, target, carriers, section=section)
        self.usual = usual
        self.is_count = name.startswith("per") or not target
        self.plural = plural  # a count's name after a number: `per 2 supplies`

    def cause(self, state: "State", bonus: Ability, own: "Card", is_dead: bool, weapon: "Card | None") -> "Card | None":
        """Returns the card that makes the bonus count, once, for the card `own` with this weapon, if there is one."""
        raise NotImplementedError

    def times(self, state: "State", bonus: Ability, own: "Card", is_dead: bool) -> i64:
        """Returns how many times the bonus counts."""
        raise NotImplementedError


class Trigger(AbilityKind):
    """A moment at which a card's effects are set off. The story tells of it with the event `announcement`."""

    def __init__(
        self, name: str, example: str, clauses: str, carriers: tuple[str, ...], announcement: str, section: int = 8
    ) -> None:
        super().__init__(name, example, clauses, TRIGGER, "", carriers, section=section)
        self.announcement = announcement
        self.events = [Told(announcement, "card", why=f"{clauses} triggers.ours-order")]
        self.is_remembered = True


class Effect(AbilityKind):
    """Something that a trigger makes happen. `worth` is a bot's guess at what 1 of it is worth, in strength.

    It takes a number from `least` to `most`, unless it has a `target`. One that `waits` may be postponed.
    With `aims_at`, a key of `TARGETS`, it may have one of `AIMS`, among such cards.
    """

    def __init__(
        self,
        name: str,
        example: str,
        clauses: str,
        events: list[Told],
        worth: float,
        least: int = 1,
        most: int = 20,
        target: str = "",
        waits: bool = False,
        aims_at: str = "",
        form: int = COUNT,
        section: int = 8,
    ) -> None:
        super().__init__(name, example, clauses, WORD if target else form, target, (), least, most, section)
        self.aims_at = aims_at
        self.usual_aim = ""  # the one that it has when none is written
        self.counts_targets = True  # whether its number is how many cards it falls on
        self.owners: tuple[str, ...] = ()  # the only types of card that may have it, if there are any
        self.events = events
        self.worth = worth
        self.waits = waits

    def happen(self, state: "State", due: "Due") -> i64:
        """Does the effect, and returns `DONE`, or else the prompt for a pick that it needs first."""
        raise NotImplementedError

    def candidates(self, state: "State", due: "Due") -> "list[Card]":
        """Returns what its pick can fall on, as a pile."""
        raise NotImplementedError

    def pick(self, state: "State", due: "Due", card: "Card") -> None:
        """Does 1 of the effect to the card that was picked. What is left of it then happens anew."""
        raise NotImplementedError

    def after_one(self, due: "Due") -> "Due":
        """Returns what is left of the effect after one pick."""
        return due.with_amount(due.amount - 1)
