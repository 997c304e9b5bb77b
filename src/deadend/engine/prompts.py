"""What a game can wait for, and the moves that answer it (section 1)."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from deadend.engine.cards import Card

# The prompts, in the order of play. A pick is answered by the verb of the same name.
# These numbers name the dealer's streams: changing one changes every deal, so a new prompt goes just before OVER.
HERO: Final = 0
CAMP: Final = 1
LOCATION: Final = 2
DRAW: Final = 3
CANCEL: Final = 4
BREAK: Final = 5
INFECT: Final = 6
CALL: Final = 7
FIGHT: Final = 8
DIE: Final = 9
SWAP_OUT: Final = 10
SWAP_IN: Final = 11
RECRUIT: Final = 12
DISMISS: Final = 13
ESCAPE: Final = 14
GO: Final = 15
HEAL: Final = 16
TARGET: Final = 17
OPTION: Final = 18
RECALL: Final = 19
GAIN: Final = 20
OFFER: Final = 21
PERK: Final = 22
HORDE: Final = 23
DRAFT: Final = 24
OVER: Final = 25

# Steps that never wait for an answer.
CLEAR: Final = 26
COLLECT: Final = 27
GET_AWAY: Final = 28
ON_ARRIVE: Final = 29
ON_DRAW: Final = 30
ON_WIN: Final = 31
ON_LOSS: Final = 32
RESOLVE: Final = 33
STEP_COUNT: Final = 34

# The other verbs of camp and fight, the free actions first.
TAKE: Final = 34
DROP: Final = 35
VACCINATE: Final = 36
LEAD: Final = 37
BERSERK: Final = 38
EXPLORE: Final = 39
RETURN: Final = 40
SCAVENGE: Final = 41
SPEND: Final = 42
STAND: Final = 43
USE: Final = 44
SEAT: Final = 45

# What the owner of an open box may say.
SHUFFLE: Final = 46
SHUFFLE_LOCATIONS: Final = 47
GROUP_UP: Final = 48
GROUP_DOWN: Final = 49
ZOMBIES_UP: Final = 50
ZOMBIES_DOWN: Final = 51

NAMES: Final[tuple[str, ...]] = (  # given its length, mypyc would build the whole tuple for each look-up
    "hero",
    "camp",
    "location",
    "draw",
    "cancel",
    "break",
    "infect",
    "call",
    "fight",
    "die",
    "swap-out",
    "swap-in",
    "recruit",
    "dismiss",
    "escape",
    "go",
    "heal",
    "target",
    "option",
    "recall",
    "gain",
    "offer",
    "perk",
    "horde",
    "draft",
    "over",
    "clear",
    "collect",
    "get-away",
    "on-arrive",
    "on-draw",
    "on-win",
    "on-loss",
    "resolve",
    "take",
    "drop",
    "vaccinate",
    "lead",
    "berserk",
    "explore",
    "return",
    "scavenge",
    "spend",
    "stand",
    "use",
    "seat",
    "shuffle",
    "shuffle-locations",
    "group-up",
    "group-down",
    "zombies-up",
    "zombies-down",
)


@mypyc_attr(acyclic=True)
class Move:
    """A verb, the card or hero that it concerns, and for `take` the weapon, or for `seat` the newcomer."""

    __slots__ = ("card", "verb", "weapon")

    def __init__(self, verb: i64, card: Card | None = None, weapon: Card | None = None) -> None:
        self.verb = verb
        self.card = card
        self.weapon = weapon

    def is_free(self) -> bool:
        """Returns whether the same prompt follows it at once (section 4.6), unless it takes a seat away.

        After `use`, picks may come first.
        """
        return TAKE <= self.verb <= BERSERK

    def __str__(self) -> str:
        return written(self.verb, self.card, self.weapon)


def written(verb: i64, card: Card | None, weapon: Card | None) -> str:
    """Returns a move's text. Its card keeps it, since joining and hashing a new one takes longer than the move."""
    if card is None:
        return NAMES[verb] if weapon is None else written(verb, weapon, None)
    key = verb if weapon is None else verb + len(NAMES) * (weapon.rank + 1)
    text = card.texts.get(key)
    if text is None:
        text = card.texts[key] = " ".join([NAMES[verb], *([] if weapon is None else [weapon.id]), card.id])
    return text


# Moves never change, so every game shares the two that name no card.
EXPLORE_MOVE: Final = Move(EXPLORE)
FIGHT_MOVE: Final = Move(FIGHT)
