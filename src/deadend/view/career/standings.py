"""Describes saved games and statistics in words."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from deadend.base.errors import BadInput
from deadend.career import results_file, statistics
from deadend.career.daily import day_practised
from deadend.career.programme import ROAD, game_named
from deadend.career.results import Standing
from deadend.career.score import POINTS, score
from deadend.career.statistics import Verdict
from deadend.dealing import days
from deadend.engine.house_rules import Rules
from deadend.play.saved_games import DELETED_KEPT
from deadend.play.session import Session
from deadend.records.challenge import to_beat
from deadend.records.record import REFEREE, Record
from deadend.rulesets.difficulty import CUSTOM, DECKS_OWN, DIFFICULTIES, NIGHTS
from deadend.view.career import calendar, nights
from deadend.view.deck_rules import changed_rules
from deadend.view.narrator import Narrator
from deadend.words.catalogue import Words
from deadend.words.text import capitalised

COLUMNS = ("deck", "difficulty", "games", "wins", "streak", "best-streak", "level")


class Counting(NamedTuple):
    """How a game counts in the statistics, in words."""

    unaided: bool  # if so, there is nothing to point out, and help calls for a warning
    badge: str  # a word or two, or nothing if it is unaided
    text: str


def counting(words: Words, session: Session) -> Counting:
    verdict = statistics.verdict(session)
    assisted = verdict in (Verdict.ASSISTED, Verdict.DEAL_SEEN)
    badge = "" if verdict == Verdict.UNAIDED else words("table.assisted" if assisted else "game.not-counted")
    return Counting(verdict == Verdict.UNAIDED, badge, words(f"counting.{verdict}"))


def concede_warning(words: Words, session: Session) -> str:
    effect = "game.is-a-loss" if statistics.giving_up_counts(session) else "game.changes-nothing"
    return f"{words('game.concede-final')} {words(effect)}"


def delete_warning(words: Words, session: Session | BadInput) -> str:
    return f"{effect_of_deleting(words, session)} {words('game.delete-kept', n=DELETED_KEPT)}"


def effect_of_deleting(words: Words, session: Session | BadInput) -> str:
    is_loss = isinstance(session, Session) and statistics.giving_up_counts(session)
    return words("game.is-a-loss-for-now" if is_loss else "game.changes-nothing")


def rule(words: Words) -> list[str]:
    """Returns the statistics' rule, as players are told it."""
    parts = ("once", "giving-up", "assisted", "bests", "ladder", "daily")
    return [*(words(f"stats.how-{part}") for part in parts), score_rule(words)]


def score_rule(words: Words) -> str:
    usual = words("score.rule", fights=POINTS["fights"], levels=POINTS["levels"], clean=POINTS["clean-levels"])
    return f"{usual} {winning_bonus(words)}"


def winning_bonus(words: Words) -> str:
    return words("score.winning", heroes=POINTS["heroes"], reserves=POINTS["reserves"])


def difficulty(words: Words, record: Record) -> str:
    return words(f"difficulty.{record.difficulty}")


def game_name(words: Words, session: Session, usual_deck: str = "") -> list[str]:
    """Returns the deck's title, unless that is the `usual_deck`, and the difficulty. The Long Road needs one name."""
    record = session.record
    title = [] if record.deck.identity == usual_deck else [session.deck.title(words.language)]
    is_the_road = title and game_named(record.deck.identity, record.difficulty) == ROAD
    return title if is_the_road else [*title, difficulty(words, record)]


def is_custom(record: Record) -> bool:
    return record.difficulty in (CUSTOM, DECKS_OWN)


def house_rules(words: Words, rules: Rules) -> list[str]:
    """Returns each rule that differs from the rulebook's, such as "Heroes at the start: 3"."""
    return changed_rules(words, rules, Rules())


def when(played: float) -> str:
    return datetime.fromtimestamp(played).strftime("%Y-%m-%d %H:%M")


def progress_of(words: Words, session: Session) -> str:
    status = "conceded" if session.record.conceded else session.status
    return words(f"game.{status}", level=max(1, session.state.level), levels=session.record.rules.levels)


def result_of(words: Words, session: Session) -> str:
    """Returns `progress_of` and, once the game is over, its score."""
    progress = progress_of(words, session)
    return f"{progress} · {words('score.points', n=score(session.state, session.story))}" if session.over else progress


def description(words: Words, session: Session) -> str:
    """Returns a line such as "Classic · By the book · deal 7"."""
    record = session.record
    parts = game_name(words, session)
    parts.append(words("game.refereed") if record.mode == REFEREE else words("table.deal", seed=record.seed))
    return " · ".join(filter(None, [*parts, occasion(words, session), counting(words, session).badge]))


def occasion(words: Words, session: Session) -> str:
    """Returns what marks a game as the day's try or as a challenge, or nothing."""
    marks = [words("daily.label")] if statistics.day_tried(session) else []
    target = to_beat(session.record)
    return " · ".join(marks if target is None else [*marks, words("challenge.label", n=target)])


def opening(words: Words, session: Session) -> list[str]:
    """Returns what a screen says as the game begins: the night's twist, and the occasion."""
    name, twist = session.record.difficulty, session.state.box.twist
    lines = [nights.told(Narrator(session.deck, words.language), twist) if twist else ""]
    if name in NIGHTS:
        lines[0] = ": ".join(filter(None, [words(f"difficulty.{name}"), lines[0]]))
        lines.append("" if statistics.is_on_ladder(session.record) else words("nights.outside"))
    lines += [capitalised(occasion(words, session)), practice(words, session, "is")]
    return list(filter(None, lines))


def practice(words: Words, session: Session, tense: str) -> str:
    """Returns why the game `is` or `was` practice at a day's deal, or nothing."""
    if not (day := day_practised(session)):
        return ""
    return words(f"daily.{tense}-{'practice' if day == days.today() else 'past'}", day=calendar.day_name(words, day))


def reset_warning(words: Words, games: int) -> str:
    return f"{words('stats.reset-takes', n=games)} {words('stats.reset-warning')}"


def last_reset(words: Words) -> str:
    """Returns a line about the reset that can be undone, if there is one."""
    found = results_file.last_reset()
    return words("stats.last-reset", day=calendar.day_name(words, found[0]), n=found[1]) if found else ""


def tables(words: Words, standings: list[Standing], title: Callable[[str], str]) -> dict[str, list[list[str]]]:
    """Returns rows of `COLUMNS`, under a title for each way of playing."""
    titled: dict[str, list[list[str]]] = {}
    for standing in standings:
        way = ("refereed" if standing.refereed else "dealt") + ("-assisted" if standing.assisted else "")
        name = standing.difficulty if standing.difficulty in (*DIFFICULTIES, DECKS_OWN) else CUSTOM
        wins = f"{standing.wins} ({words.percent(standing.wins / standing.games, 0)})"
        mean = words.number(sum(standing.levels) / standing.games, 1)
        level = words("stats.levels", mean=mean, best=max(standing.levels))
        figures = [str(standing.games), wins, str(standing.streak), str(standing.best_streak), level]
        rows = titled.setdefault(words(f"stats.{way}"), [])
        rows.append([title(standing.deck), words(f"difficulty.{name}"), *figures])
    return titled
