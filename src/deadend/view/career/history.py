"""Turns many results into the figures, curves and records that the statistics show."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from deadend.career import results, statistics
from deadend.career.programme import ROAD, game_named
from deadend.career.results import Result
from deadend.decks.deck import Deck
from deadend.decks.library import find
from deadend.engine.cards import CHARACTER, Card
from deadend.rulesets.difficulty import CUSTOM, DECKS_OWN, MAIN_DIFFICULTIES, NIGHTS
from deadend.view.career import calendar, ending
from deadend.view.narrator import Narrator
from deadend.view.table.faces import Face, face
from deadend.words.catalogue import Words
from deadend.words.text import plain

_GROUPS = (*MAIN_DIFFICULTIES, ROAD, "nights", DECKS_OWN, CUSTOM)
_MOST_POINTS = 120
_PLACES_SHOWN = 3


class Curve(NamedTuple):
    """The share of wins in the last `window` games, after each game. Points are percentages, from the top left."""

    window: int
    points: list[tuple[float, float]]
    now: float
    since: str
    until: str


class Row(NamedTuple):
    """A card, which has no face if its deck has gone or has lost it, and its figures."""

    name: str
    face: Face | None
    figures: tuple[int, ...]


def group_of(result: Result) -> str:
    game = game_named(result.deck, result.difficulty)
    return "nights" if game in NIGHTS else game if game in _GROUPS else CUSTOM


def groups(words: Words, played: Sequence[Result]) -> dict[str, str]:
    """Returns the title of each difficulty that has been played, with the nights as one."""
    present = set(map(group_of, played))
    return {it: words("nights.title" if it == "nights" else f"difficulty.{it}") for it in _GROUPS if it in present}


class History:
    """Counted games, the oldest first."""

    def __init__(self, words: Words, played: Sequence[Result]) -> None:
        self.words = words
        self.played = played
        self.wins = sum(result.won for result in played)
        self.assisted = sum(result.assisted for result in played)
        self.without_details = sum(result.score is None for result in played)

    @cached_property
    def _decks(self) -> dict[str, Deck]:
        return {deck.identity: deck for deck in map(find, self._names) if deck}

    def deck_title(self, deck: str) -> str:
        return self._decks[deck].title(self.words.language) if deck in self._decks else self._noted(deck, "")

    def _noted(self, deck: str, card_id: str) -> str:
        """Returns what a deck or a card that has gone was called."""
        return plain(statistics.noted_names(deck, self.words.language).get(card_id) or card_id or deck)

    def curve(self) -> Curve | None:
        """Returns None until there are games enough to draw a line."""
        games = len(self.played)
        if games < 6:
            return None
        window = 5 if games < 25 else 10 if games < 150 else 50
        wins = [0, *accumulate(result.won for result in self.played)]
        rates = [(wins[last] - wins[last - window]) / window for last in range(window, games + 1)]
        shown = sorted({round(step * (len(rates) - 1) / _MOST_POINTS) for step in range(_MOST_POINTS + 1)})
        points = [(round(100 * place / (len(rates) - 1), 1), round(100 - 100 * rates[place], 1)) for place in shown]
        return Curve(window, points, rates[-1], self.day(self.played[0]), self.day(self.played[-1]))

    def day(self, result: Result) -> str:
        return calendar.short_day_name(self.words, date.fromtimestamp(result.ended)) if result.ended else ""

    def endings(self) -> list[tuple[str, int]]:
        """Returns how many games ended on each level, and then how many were won."""
        losses = enumerate(results.losses_by_level(self.played), 1)
        return [
            *((self.words("history.level", n=level), n) for level, n in losses),
            (self.words("history.out"), self.wins),
        ]

    def places(self) -> list[Row]:
        """Returns the places where most games were lost, each with their number."""
        rows = []
        for (deck, card_id), lost in results.losses_by_place(self.played).most_common(_PLACES_SHOWN):
            found = self._card(deck, card_id)
            name, shown = (ending.place_name(*found), face(*found)) if found else (self._noted(deck, card_id), None)
            rows.append((deck, Row(name, shown, (lost,))))
        return self._told_apart(rows)

    def heroes(self) -> list[Row]:
        """Returns each hero with the games that they were in, got out of and fell in."""
        rows = []
        for deck, card_id, *figures in results.hero_records(self.played):
            found = self._card(deck, card_id)
            shown = face(*found) if found and found[1].kind == CHARACTER else None
            rows.append((deck, Row(shown.name if shown else self._noted(deck, card_id), shown, tuple(figures))))
        return self._told_apart(rows)

    def _told_apart(self, rows: list[tuple[str, Row]]) -> list[Row]:
        """Returns the rows, and adds its deck's title to each name that several have."""
        times = Counter(row.name for _, row in rows)
        return [
            row._replace(name=f"{row.name} · {self.deck_title(deck)}") if times[row.name] > 1 else row
            for deck, row in rows
        ]

    def bests(self) -> list[tuple[str, int, str]]:
        """Returns each personal best: of what, its score and its day."""
        versions = {it.deck: it.version for it in self.played} | {key: it.version for key, it in self._decks.items()}
        current = results.bests(it for it in self.played if it.version in ("", versions[it.deck]))
        rows = []
        for (deck, difficulty, refereed), ever in results.bests(self.played).items():
            game = game_named(deck, difficulty)
            parts = [
                self.words(f"difficulty.{game}"),
                *[self.deck_title(deck)] * (len(self._names) > 1 and game != ROAD),
            ]
            name = " · ".join(parts + [self.words("game.refereed")] * refereed)
            if best := current.get((deck, difficulty, refereed)):
                rows.append((name, best.score or 0, self.day(best)))
            if not best or best.score != ever.score:
                rows.append((f"{name} · {self.words('history.other-version')}", ever.score or 0, self.day(ever)))
        return rows

    @cached_property
    def _names(self) -> set[str]:
        return {result.deck for result in self.played}

    def _card(self, deck: str, card_id: str) -> tuple[Narrator, Card] | None:
        card = self._decks[deck].box.cards.get(card_id) if deck in self._decks else None
        return (Narrator(self._decks[deck], self.words.language), card) if card else None
