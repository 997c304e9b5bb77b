"""What is kept of each game that counts, and the figures that follow from many. `statistics` decides which count."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from deadend.career.score import DEATHS, score
from deadend.engine.abilities.lasting import STARTING
from deadend.engine.cards import ESCAPE, Card, is_twist
from deadend.engine.events import Event
from deadend.engine.house_rules import RANGES
from deadend.engine.state import State
from deadend.rulesets.difficulty import DECKS_OWN, DIFFICULTIES

JOININGS = ("hero", "recruit", "swap-in")
_MEETINGS = ("offer", "perk", "horde-card")
_PLACES = {name: place for place, name in enumerate([*DIFFICULTIES, DECKS_OWN])}


class Result(NamedTuple):
    deck: str  # its identity
    difficulty: str
    refereed: bool
    assisted: bool
    won: bool
    level: int
    # The first release kept none of the rest.
    score: int | None = None
    ended: int | None = None  # in seconds since 1970
    ladder: bool = False
    place: str = ""  # the id of the card where the last fight was lost
    heroes: Sequence[str] = ()  # the ids of all who were ever in the group
    fallen: Sequence[str] = ()
    survivors: Sequence[str] = ()
    version: str = ""  # the deck's; nothing with real cards, whose deck is corrected as they turn up
    # For the collection, from format 3 on. They are ids.
    met: Sequence[str] = ()  # the perks and horde cards that were turned over
    perks: Sequence[str] = ()  # those that the group ended with
    beaten: Sequence[str] = ()  # the horde cards whose last stand was won


_REQUIRED = {"deck": str, "difficulty": str, "refereed": bool, "assisted": bool, "won": bool, "level": int}
_OPTIONAL = {"score": int, "ended": int, "ladder": bool, "place": str, "version": str}
_LISTS = ("heroes", "fallen", "survivors", "met", "perks", "beaten")


def is_result(game: object) -> bool:
    if not isinstance(game, dict):
        return False
    kinds = _REQUIRED | {key: kind for key, kind in _OPTIONAL.items() if key in game}
    lists = [game.get(key, []) for key in _LISTS]
    return (
        all(type(game.get(key)) is kind for key, kind in kinds.items())
        and all(type(ids) is list and all(type(it) is str for it in ids) for ids in lists)
        and 1 <= game["level"] <= RANGES["levels"][1]
        and all(0 <= game.get(key, 0) < 2**33 for key in ("score", "ended"))
    )


def read_result(game: Mapping[str, Any]) -> Result:
    return Result(**{key: game[key] for key in Result._fields if key in game})


def details(state: State, story: Sequence[Event]) -> dict[str, Any]:
    """Returns the fields of a result that come from the game's story."""

    def cards_of(kinds: Sequence[str]) -> set[str]:
        return {event.card.id for event in story if event.kind in kinds and event.card}

    group, fallen = {hero.card.id for hero in state.heroes}, cards_of(DEATHS)
    return {
        "score": score(state, story),
        "place": state.fights[-1][0].id if state.status() == "lost" and state.fights else "",
        "heroes": sorted(cards_of(JOININGS) | group | fallen),
        "fallen": sorted(fallen),
        "survivors": sorted(group) if state.status() == "won" else [],
        "met": sorted({it.card.id for it in story if it.kind in _MEETINGS and it.card and is_collected(it.card)}),
        "perks": sorted({perk.id for perk in state.build.perks if is_collected(perk)}),
        "beaten": sorted({card.id for _, card, won in hordes_met(story) if won}),
    }


def is_collected(card: Card) -> bool:
    """Returns whether a perk or a horde card belongs in the collection. One that is in play from set-up does not."""
    return not is_twist(card.id) and not card.has(STARTING)


def hordes_met(story: Sequence[Event]) -> list[tuple[int, Card, bool | None]]:
    """Returns each horde card with its level, and whether its last stand was won. That is None if it never came."""
    met: list[tuple[int, Card, bool | None]] = []
    level = 1
    for event in story:
        if event.kind == "level":
            level = event.number
        elif event.kind == "horde-card" and event.card:
            met.append((level, event.card, None))
        elif event.tally and event.card and event.card.kind == ESCAPE and met and met[-1][0] == level:
            met[-1] = (level, met[-1][1], event.tally.won)
    return met


@dataclass
class Standing:
    """The games of one deck and difficulty, played in one way."""

    deck: str
    difficulty: str
    refereed: bool
    assisted: bool
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    levels: list[int] = field(default_factory=list)  # the level that each game reached

    @property
    def games(self) -> int:
        return len(self.levels)


def _order(kind: Result | Standing) -> tuple[bool, bool, int, str]:
    return kind.refereed, kind.assisted, _PLACES.get(kind.difficulty, len(_PLACES)), kind.deck


def standings(results: Iterable[Result | None]) -> list[Standing]:
    table: dict[tuple[str, str, bool, bool], Standing] = {}
    for result in filter(None, results):
        standing = table.setdefault(result[:4], Standing(*result[:4]))
        standing.levels.append(result.level)
        standing.wins += result.won
        standing.streak = standing.streak + 1 if result.won else 0
        standing.best_streak = max(standing.best_streak, standing.streak)
    return sorted(table.values(), key=_order)


def can_be_a_best(result: Result) -> bool:
    """Returns whether the game was unaided, and of a named difficulty or its deck's own rules."""
    return result.score is not None and not result.assisted and result.difficulty in _PLACES


def of_version(results: Iterable[Result | None], version: str) -> list[Result]:
    """Returns the results whose scores can be compared with those of a deck in this version."""
    return [result for result in results if result and result.version in (version, "")]


def bests(results: Iterable[Result | None]) -> dict[tuple[str, str, bool], Result]:
    """Returns the personal bests, by deck, difficulty and whether they were played with real cards."""
    best: dict[tuple[str, str, bool], Result] = {}
    for result in sorted(filter(can_be_a_best, filter(None, results)), key=_order):
        if (result.score or 0) > (best.setdefault(result[:3], result).score or 0):
            best[result[:3]] = result
    return best


class HeroRecord(NamedTuple):
    deck: str
    card: str
    games: int
    got_out: int
    fell: int


def hero_records(results: Iterable[Result]) -> list[HeroRecord]:
    """Returns each hero's record, those who got out most often first."""
    games, got_out, fell = (Counter[tuple[str, str]]() for _ in range(3))
    for result in results:
        for counter, cards in ((games, result.heroes), (got_out, result.survivors), (fell, result.fallen)):
            counter.update((result.deck, card) for card in cards)
    records = [HeroRecord(*hero, n, got_out[hero], fell[hero]) for hero, n in games.items()]
    return sorted(records, key=lambda it: (-it.got_out, -it.games, it))


def losses_by_level(results: Sequence[Result]) -> list[int]:
    """Returns how many games were lost on each level, from the first to the furthest that any game reached."""
    lost = Counter(result.level for result in results if not result.won)
    return [lost[level] for level in range(1, max((result.level for result in results), default=0) + 1)]


def losses_by_place(results: Iterable[Result]) -> Counter[tuple[str, str]]:
    """Returns how many games were lost at each card, by its deck and id."""
    return Counter((result.deck, result.place) for result in results if result.place)
