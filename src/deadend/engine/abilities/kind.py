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

MOST_STRENGTH: Final = 9_999
FIGHTERS: Final = ("character", "weapon", "zombie", "extra-zombie")
# The types of card that each `target` stands for.
TARGETS: Final[dict[str, tuple[str, ...]]] = {
    "location": ("location",),
    "weapon": ("weapon",),
    "fighter": FIGHTERS,
    "find": ("character", "weapon", "vaccine", "event"),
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
        self.is_remembered = False  # whether a game with it needs a `Memory`, and the steps that read it
        self.bit: i64 = 1 << len([it for it in KINDS.values() if it.carriers]) if carriers else 0
        KINDS[name] = self


KINDS: Final[dict[str, AbilityKind]] = {}


class Ability:
    """One ability of one card, or one of the `effects` of a trigger."""

    __slots__ = ("amount", "effects", "kind", "targets")

    def __init__(self, name: str, amount: int, targets: list[str], effects: "list[Ability] | None" = None) -> None:
        self.kind = KINDS[name]
        self.amount: i64 = amount
        self.targets = dict.fromkeys(targets)  # ordered, and quick to search
        self.effects: list[Ability] = effects or []

    def __reduce__(self) -> tuple[object, ...]:
        return Ability, (self.kind.name, self.amount, list(self.targets), self.effects)


class Bonus(AbilityKind):
    """Strength that a card has in some fights. With a `target` it gives `cause`, and without one `times`.

    `usual` is a bot's guess at how many times it counts: for a hero beyond what camp shows, and for a zombie.
    """

    def __init__(
        self,
        name: str,
        example: str,
        clauses: str,
        usual: tuple[float, float],
        target: str = "",
        carriers: tuple[str, ...] = FIGHTERS,
        section: int = 8,
    ) -> None:
        super().__init__(name, example, clauses, BONUS, target, carriers, section=section)
        self.usual = usual

    def cause(self, state: "State", bonus: Ability, own: "Card", is_dead: bool, weapon: "Card | None") -> "Card | None":
        """Returns the card that makes the bonus count, once, for the card `own` with this weapon, if there is one."""
        raise NotImplementedError

    def times(self, state: "State", bonus: Ability, own: "Card", is_dead: bool) -> i64:
        """Returns how many times the bonus counts."""
        raise NotImplementedError


class Trigger(AbilityKind):
    """A moment at which a card's effects are set off. The story tells of it with the event `announcement`."""

    def __init__(self, name: str, example: str, clauses: str, carriers: tuple[str, ...], announcement: str) -> None:
        super().__init__(name, example, clauses, TRIGGER, "", carriers)
        self.announcement = announcement
        self.events = [Told(announcement, "card", why=f"{clauses} triggers.ours-order")]
        self.is_remembered = True


class Effect(AbilityKind):
    """Something that a trigger makes happen. `worth` is a bot's guess at what 1 of it is worth, in strength.

    It takes a number from `least` to `most`, unless it has a `target`. One that `waits` may be postponed.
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
    ) -> None:
        super().__init__(name, example, clauses, WORD if target else COUNT, target, (), least, most)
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
