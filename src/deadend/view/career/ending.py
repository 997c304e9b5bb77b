"""Tells a finished game: its fights, its score, and what it means for the player's bests, ladder and streak."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from deadend.base.errors import BadInput
from deadend.career import daily, ladder, results, score, statistics
from deadend.career.first_game import is_first_game
from deadend.career.programme import ROAD, Programme
from deadend.career.statistics import Verdict
from deadend.dealing import days
from deadend.engine.cards import ESCAPE, Card
from deadend.engine.events import Event, Tally
from deadend.engine.state import State
from deadend.play.session import Session
from deadend.records.challenge import to_beat
from deadend.records.record import DEALT
from deadend.rulesets.difficulty import NIGHTS
from deadend.view.career import calendar, nights, standings
from deadend.view.narrator import Narrator
from deadend.words.catalogue import Words


class Fight(NamedTuple):
    level: int
    place: Card  # a location or, at a last stand, the escape
    tally: Tally


class Sequel(NamedTuple):
    """What a game has led to, and the game that it invites, if any."""

    text: str = ""
    page: str = ""  # `nights` or `daily`, if the text is about one
    night: int = 0
    daily: str = ""  # today's other game
    invites_to_the_road: bool = False


def fights(story: Sequence[Event]) -> list[Fight]:
    found, level = [], 1
    for event in story:
        if event.kind == "level":
            level = event.number
        elif event.kind in ("win", "loss") and event.card and event.tally:
            found.append(Fight(level, event.card, event.tally))
    return found


def closest_fight(story: Sequence[Event]) -> Fight | None:
    """Returns the fight with the smallest margin, and of those the biggest. A margin leaves out the supplies spent."""

    def closeness(fight: Fight) -> tuple[int, int]:
        return abs(fight.tally.group_total - fight.tally.spent - fight.tally.zombie_total), -fight.tally.zombie_total

    return min((fight for fight in fights(story) if fight.tally.zombies), key=closeness, default=None)


def place_name(narrator: Narrator, place: Card) -> str:
    return narrator("tale.last-stand", card=place) if place.kind == ESCAPE else narrator.name(place)


def told(narrator: Narrator, fight: Fight) -> str:
    """Returns a line such as "Mall, on level 2: won 9 to 8."."""
    tally = fight.tally
    key = "bought" if tally.spent else "won" if tally.won else "lost"
    how = narrator(f"tale.{key}", ours=tally.group_total, theirs=tally.zombie_total, n=tally.spent)
    return narrator("tale.fight", place=place_name(narrator, fight.place), level=fight.level, how=how)


def arrival(narrator: Narrator, story: Sequence[Event], hero: Card) -> str:
    """Returns since when a hero has been in the group."""
    level, since = 0, 0
    for event in story:
        if event.kind == "level":
            level = event.number
        elif event.kind in results.JOININGS and event.card and event.card.id == hero.id:
            since = level
    return narrator("tale.joined", level=since) if since else narrator("tale.from-the-start")


def sum_rows(words: Words, state: State, story: Sequence[Event]) -> list[tuple[str, str, str]]:
    """Returns each term of the score as its name, its product and its points."""
    return [
        (words("score.stash" if term.name == "reserves" and not state.rules.supplies else f"score.{term.name}"),
         f"{term.times} × {term.each}", str(term.points))
        for term in score.terms(state, story)
    ]  # fmt: skip


def best_line(words: Words, session: Session) -> tuple[bool, str]:
    """Returns whether the game has beaten an earlier personal best and holds it, and a line about the best."""
    with suppress(BadInput):
        counted, kind = statistics.counted(), statistics.kind_of(session.record)
        rivals = results.of_version(counted.values(), session.record.deck.version)
        if not (best := results.bests(rivals).get(kind)):
            return False, ""
        if best is not counted.get(session.record.id) or statistics.verdict(session) != Verdict.UNAIDED:
            return False, words("score.best", n=best.score)
        if beaten := results.bests(takewhile(lambda it: it is not best, rivals)).get(kind):
            return True, words("score.new-best", n=beaten.score)
    return False, ""


def challenge_line(words: Words, session: Session) -> str:
    if (target := to_beat(session.record)) is None:
        return ""
    lead = score.score(session.state, session.story) - target
    return words("challenge." + ("beaten" if lead > 0 else "missed" if lead else "tied"), score=target, n=abs(lead))


def sequel(words: Words, session: Session, programme: Programme) -> Sequel:
    """Returns what follows from the game."""
    record = session.record
    if record.mode != DEALT or record.imported:
        return Sequel()
    if record.difficulty in NIGHTS and not statistics.is_on_ladder(record):
        return Sequel(words("nights.outside"), "nights")
    if record.deck.identity not in programme.decks:
        return Sequel()
    with suppress(BadInput):
        if statistics.is_on_ladder(record):
            return _after_a_night(words, session)
        if is_first_game(record) and ROAD in programme.offered:
            return Sequel(words("road.invitation"), invites_to_the_road=True)
        if is_first_game(record) and not (first := ladder.nights(record.deck)[0]).won:
            return Sequel(words("nights.invitation"), "nights", first.number)
        return _after_a_daily(words, session, programme)
    return Sequel()


def _after_a_night(words: Words, session: Session) -> Sequel:
    all_nights = ladder.nights(session.record.deck)
    night = all_nights[list(NIGHTS).index(session.record.difficulty)]
    if not night.is_open:
        return Sequel()
    if session.status != "won" or not night.won:
        if night.won:
            return Sequel(words("nights.won-before", n=night.number), "nights", night.number)
        key = "nights.win-not-counted" if session.status == "won" else "nights.still-to-win"
        return Sequel(words(key, n=night.number), "nights", night.number)
    if night is all_nights[-1]:
        return Sequel(words("nights.dawn"), "nights")
    after = all_nights[night.number]
    twist = nights.twist(Narrator(session.record.deck, words.language), after.name)
    return Sequel(f"{words('nights.opened', n=after.number)} {twist}", "nights", after.number)


def _after_a_daily(words: Words, session: Session, programme: Programme) -> Sequel:
    today, tries = days.today(), daily.tries(programme)
    if not (day := statistics.day_tried(session)):
        return Sequel(text, "daily") if (text := standings.practice(words, session, "was")) else Sequel()
    untried = [game for game in programme.offered if game not in tries.get(today, {})] if day == today else []
    streak = daily.streak(tries).now if day == today else 0
    text = words("daily.was-the-try", day=calendar.day_name(words, day))
    return Sequel(
        f"{text} {words('daily.in-a-row', n=streak)}" if streak > 1 else text, "daily", 0, "".join(untried[:1])
    )
