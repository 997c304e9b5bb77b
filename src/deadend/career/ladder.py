"""The ladder of nights. A night is won by a game that was started on the ladder and counts as a win, aided or not."""

from dataclasses import dataclass

from deadend.base.errors import bad
from deadend.career import statistics
from deadend.career.results import bests, of_version
from deadend.decks.deck import Deck
from deadend.records.record import LADDER, Record, new_seed
from deadend.rulesets.difficulty import NIGHTS, rules_for


@dataclass
class Night:
    number: int
    name: str  # of its difficulty
    best: int | None = None  # the personal best, on the ladder or outside it
    is_open: bool = False
    tries: int = 0
    won: bool = False
    won_unaided: bool = False
    first_win: str = ""  # the id of the game that opened the next night


def nights(deck: Deck) -> list[Night]:
    """Returns the ladder as the counted games with this deck have left it."""
    ladder, best = climbed(deck.identity), bests(of_version(statistics.counted().values(), deck.version))
    for night in ladder:
        night.best = found.score if (found := best.get((deck.identity, night.name, False))) else None
    return ladder


def climbed(deck: str) -> list[Night]:
    """Returns the ladder of the deck with this identity, without its bests."""
    ladder = {name: Night(number, name, is_open=number == 1) for number, name in enumerate(NIGHTS, 1)}
    following = dict(zip(NIGHTS, list(ladder.values())[1:], strict=False))
    for game, result in statistics.counted().items():
        if not (result and result.ladder and result.deck == deck and result.difficulty in ladder):
            continue
        if (night := ladder[result.difficulty]).is_open:  # a game left open over a reset skips no night
            night.tries += 1
            if result.won:
                night.won, night.first_win = True, night.first_win or game
                night.won_unaided |= not result.assisted
                following.get(night.name, night).is_open = True
    return list(ladder.values())


def latest(decks: list[str]) -> str:
    """Returns the one of these decks whose ladder was tried last, or else the first."""
    results = filter(None, reversed(statistics.counted().values()))
    return next((result.deck for result in results if result.ladder and result.deck in decks), decks[0])


def current(ladder: list[Night]) -> Night:
    """Returns the highest night that is open."""
    return [night for night in ladder if night.is_open][-1]


def night_record(deck: Deck, number: int | None = None) -> Record:
    """Returns a new game on the ladder: of the given night, which must be open, or else of the current one."""
    ladder = nights(deck)
    night = current(ladder) if number is None else ladder[number - 1]
    if not night.is_open:
        raise bad("nights.not-open", n=night.number, before=night.number - 1, current=current(ladder).number)
    rules = rules_for(night.name, None, deck.rules)
    deck.check_playable(rules)
    return Record(deck, rules, new_seed(), extras={LADDER: True})
