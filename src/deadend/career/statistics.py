"""Decides which games count, and as whose, and keeps the results. This is the rule:

A game counts once, as it first ends, in the home folder where its first location was turned over. From that moment,
giving up is a loss, and so is deleting it, until it is imported again. It is assisted if the player could have learned
what was to come: from a hint on a choice, an undo that had revealed something, another copy of the game, or another
game of the same deal. A bot's game never counts.

The first game of the day's deal to turn a location over is the day's try, one for each deck by the book, one at
Survival and one by its own rules. It must be dealt on that day, and may turn its first location over on the next.
Personal bests, the ladder of nights, the calendar and the collection are worked out from the counted results alone.
"""

from contextlib import suppress
from datetime import date, timedelta
from enum import StrEnum
from typing import Protocol

from deadend.base.errors import BadInput
from deadend.base.files.json_file import Content
from deadend.career.results import Result, details, read_result
from deadend.career.results_file import FILE, TABLES, deal_entry, marks_of, note_names, read_day, refereed_as
from deadend.career.score import score
from deadend.dealing import days
from deadend.engine import flow
from deadend.engine.events import Event
from deadend.engine.state import State
from deadend.records.record import BOT, DEALT, LADDER, REFEREE, Record
from deadend.rulesets.difficulty import DECKS_OWN, NIGHTS, TWO_GAMES, difficulty_of
from deadend.rulesets.house_rules import changed_fields
from deadend.words.catalogue import LANGUAGES

_DEALT_ON = "dealt_on"  # in a record's extras: the day, if it was dealt as that day's deal


class Played(Protocol):
    """What the statistics read of a session."""

    record: Record
    story: list[Event]

    @property
    def state(self) -> State: ...
    @property
    def status(self) -> str: ...
    @property
    def over(self) -> bool: ...
    @property
    def started(self) -> bool: ...


class Verdict(StrEnum):
    """How a game counts, or will when it ends; or else why it does not."""

    UNAIDED = "unaided"
    ASSISTED = "assisted"
    DEAL_SEEN = "deal-seen"  # assisted, by another game of the same deal
    ALREADY_WON = "already-won"  # it has been taken up again since it ended
    ALREADY_LOST = "already-lost"
    BEFORE_RESET = "before-reset"
    NOT_STARTED = "not-started"
    IMPORTED = "imported"
    BOT = "bot"
    UNREADABLE = "unreadable"  # it will count once the results can be read


def verdict(session: Played) -> Verdict:
    """Returns how the game counts. Every screen that speaks of it asks here."""
    record = session.record
    if record.mode == BOT or record.imported:
        return Verdict.BOT if record.mode == BOT else Verdict.IMPORTED
    try:
        content = FILE.read()
    except BadInput:
        return Verdict.UNREADABLE
    if record.id in content.get("games", {}):
        if not (counted := content["games"][record.id]):
            return Verdict.BEFORE_RESET
        if not _ends_as_counted(session, counted):
            return Verdict.ALREADY_WON if counted["won"] else Verdict.ALREADY_LOST
        return Verdict.ASSISTED if counted["assisted"] else Verdict.UNAIDED
    if session.over and not _has_started(content, session):
        return Verdict.NOT_STARTED
    if record.assisted:
        return Verdict.ASSISTED
    return Verdict.DEAL_SEEN if _is_deal_seen(content, record) else Verdict.UNAIDED


def _ends_as_counted(session: Played, counted: Content) -> bool:
    points = score(session.state, session.story)
    ending = (session.status == "won", _level(session), points)
    return session.over and ending == (counted["won"], counted["level"], counted.get("score", points))


def day_tried(session: Played) -> date | None:
    """Returns the day whose try this game is, or will be if its first location is turned over now."""
    with suppress(BadInput):
        content = FILE.read()
        tries = content.get("days", {})
        key = next((key for key, game in tries.items() if game == session.record.id), None)
        if not key and not _has_started(content, session) and not session.over:
            key = None if (wanted := _day_key(session.record, days.today())) in tries else wanted
        if key and session.record.mode == DEALT and (parts := read_day(key)):
            return parts[0]
    return None


def daily_game(record: Record) -> str:
    """Returns the game's difficulty, if a game like it can be a day's try, and otherwise nothing."""
    game = difficulty_of(record.rules, record.deck.rules)
    return game if game in (*TWO_GAMES, DECKS_OWN) and record.mode == DEALT and not record.imported else ""


def _day_key(record: Record, day: date) -> str | None:
    """Returns the key in `days` of the try that this game can be, if any."""
    eve = day - timedelta(days=1)
    day = eve if record.extras.get(_DEALT_ON) == str(eve) else day
    game = record.seed == days.deal_of(day) and daily_game(record)
    return f"{day} {game} {record.deck.identity}" if game else None


def note_day(session: Played) -> None:
    """Notes in a new game of today's deal that it is today's, in case midnight comes before its first location."""
    if session.record.seed == days.deal_of(days.today()) and not session.started:
        session.record.extras.setdefault(_DEALT_ON, str(days.today()))


def giving_up_counts(session: Played) -> bool:
    """Returns whether conceding or deleting the game now would add a loss."""
    will_count = verdict(session) in (Verdict.UNAIDED, Verdict.ASSISTED, Verdict.DEAL_SEEN)
    return will_count and not session.over and _has_started(FILE.read(), session)


def hint_is_help(state: State) -> bool:
    """Returns whether a hint here makes the game assisted. With one legal move, it cannot change what is played."""
    return len(flow.legal_moves(state)) > 1


def track(session: Played, deleted: bool = False, played: float | None = None) -> None:
    """Notes a game that was saved or `deleted`: its deal once it has started, and its result at the end.

    `played` is when, unless it was just now.
    """
    moment = days.now() if played is None else min(max(0, int(played)), days.now())
    with suppress(BadInput):  # the save is safe, and `SavedGames.catch_up` counts it once the results can be read
        if FILE.is_being_edited or _would_change(session, deleted, moment):
            with FILE.editing() as content:
                _track(content, session, deleted, moment)


def _would_change(session: Played, deleted: bool, moment: int) -> bool:
    """Returns whether there is anything to note. For most moves there is not, and they need no lock."""
    stored = FILE.read()
    trial = {key: stored.get(key, {}).copy() for key in TABLES}
    _track(trial, session, deleted, moment)
    return any(trial[key] != stored.get(key, {}) for key in trial)


def _track(content: Content, session: Played, deleted: bool, moment: int) -> None:
    if not _has_started(content, session):
        return
    record, games = session.record, content.setdefault("games", {})
    if _key_in_deals(record) not in (deals := content.setdefault("deals", {})):
        deals[_key_in_deals(record)] = _deal(record)
        if key := _day_key(record, days.day_of(moment)):
            content.setdefault("days", {}).setdefault(key, record.id)
    if record.mode == BOT:
        return
    if _as_deleted(content, record):
        del games[record.id]
    if record.imported:
        games.setdefault(record.id, None)
    elif record.id not in games and (session.over or deleted):
        result = _result(content, session, moment)
        games[record.id] = result if session.over else result | {"deleted": record.fingerprint()}
    elif (old := games.get(record.id)) and _can_be_completed(old, session):
        games[record.id] = old | details(session.state, session.story)
    else:
        return
    if result := games[record.id]:
        deck = record.latest_deck
        note_names(content, result, {code: deck.title(code) for code in LANGUAGES}, deck.cards)


def _can_be_completed(counted: Content, session: Played) -> bool:
    """Returns whether an earlier release counted this very ending, so that the save tells what it did not keep."""
    is_as_aided = counted["assisted"] >= session.record.assisted
    return "met" not in counted and is_as_aided and _ends_as_counted(session, counted)


def kind_of(record: Record) -> tuple[str, str, bool]:
    """Returns the deck and the difficulty that a game counts under, and whether it is played with real cards."""
    deck = refereed_as(record.deck.name, record.deck.identity) if record.mode == REFEREE else record.deck.identity
    return deck, record.difficulty, record.mode == REFEREE


def _result(content: Content, session: Played, moment: int) -> Content:
    assisted = session.record.assisted or _is_deal_seen(content, session.record)
    more: Content = details(session.state, session.story) | {"ended": moment, "ladder": is_on_ladder(session.record)}
    more["version"] = "" if session.record.mode == REFEREE else session.record.deck.version
    return Result(*kind_of(session.record), assisted, session.status == "won", _level(session), **more)._asdict()


def is_on_ladder(record: Record) -> bool:
    return record.extras.get(LADDER) is True and record.mode == DEALT and record.difficulty in NIGHTS


def mark_arrival(session: Played, saved: list[Record], is_latest: bool) -> None:
    """Marks a record that comes from a file as somebody else's, or as assisted, where the rule says so.

    `saved` holds the saves with its id, and `is_latest` says whether it goes on from all of them.
    """
    record = session.record
    content = {} if FILE.damage() else FILE.read()
    # An imported game is in `deals` too, but always with null in `games`.
    is_own = content.get("games", {}).get(record.id, record.id in content.get("deals", {}))
    if not is_own and all(save.imported for save in saved):
        record.imported = session.started
        return
    deleted = _as_deleted(content, record)
    went_back = deleted is not None and (deleted["assisted"] or deleted["deleted"] != record.fingerprint())
    record.assisted |= record.imported or went_back or not is_latest
    record.imported = False


def _level(session: Played) -> int:
    return max(1, session.state.level)


def _has_started(content: Content, session: Played) -> bool:
    """Returns whether a location has ever been turned over, even one that an undo has hidden again."""
    return session.started or _key_in_deals(session.record) in content.get("deals", {})


def _as_deleted(content: Content, record: Record) -> Content | None:
    """Returns the loss that the game was given for being deleted while it was open, if it has one."""
    counted: Content | None = content.get("games", {}).get(record.id)
    return counted if counted and "deleted" in counted else None


def _key_in_deals(record: Record) -> str:
    return f"{record.id}-bot" if record.mode == BOT else record.id  # a bot may go on from a copy of the player's game


def _deal(record: Record) -> str:
    """Returns what two games share if one gives the other away. Scouting deals other locations, and so other visits."""
    scout = changed_fields(record.rules).get("scout", 1)
    return "" if record.mode == REFEREE else deal_entry(record.deck.identity, record.seed, scout, record.deck.cards)


def _is_deal_seen(content: Content, record: Record) -> bool:
    marks, seed = marks_of(_deal(record)), f"{record.seed} "
    others = (seen for key, seen in content.get("deals", {}).items() if seen.startswith(seed) and key != record.id)
    return any(marks & marks_of(seen) for seen in others)


def is_settled(record: Record) -> bool:
    """Returns whether the game has been counted and its deal noted, so that any later game of it is assisted."""
    with suppress(BadInput):
        content = FILE.read()
        noted = content.get("deals", {}).get(record.id, "")
        return record.id in content.get("games", {}) and bool(marks_of(noted) & marks_of(_deal(record)))
    return False


def counted() -> dict[str, Result | None]:
    """Returns the results by id, the oldest first. None is an imported game, or one from before a reset."""
    return dict(FILE.derived(_results))


def _results(content: Content) -> dict[str, Result | None]:
    return {key: game and read_result(game) for key, game in content.get("games", {}).items()}


def incomplete() -> set[str]:
    """Returns the ids of the results that an earlier release kept with fewer details."""
    return {key for key, game in FILE.read().get("games", {}).items() if game and "met" not in game}


def noted_names(deck: str, language: str) -> dict[str, str]:
    """Returns a deck's title, under "", and its cards' names, as they were when its results were counted."""
    return {key: texts[language] for key, texts in FILE.read().get("decks", {}).get(deck, {}).items()}


def daily_tries() -> dict[tuple[date, str, str], str]:
    """Returns the id of each day's try, by the day, the game and the deck."""
    return {parts: game for key, game in FILE.read().get("days", {}).items() if (parts := read_day(key))}


def started() -> set[str]:
    """Returns the ids of the games whose deal has been noted."""
    return {key.removesuffix("-bot") for key in FILE.read().get("deals", {})}
