"""The score and what follows from it, and the statistics, in the terminal."""

from collections.abc import Sequence
from datetime import timedelta

from deadend.career import daily, ladder, results, score
from deadend.cli.terminal.screen import Screen
from deadend.dealing import days
from deadend.decks.library import default_deck
from deadend.engine.events import Event
from deadend.engine.state import State
from deadend.play.session import Session
from deadend.rulesets.difficulty import TWO_GAMES
from deadend.view.career import calendar, ending, nights, sharing, standings
from deadend.view.career.history import History
from deadend.view.narrator import Narrator
from deadend.words.catalogue import Words

_DAYS_SHOWN = 7
_BAR = 40


def show_score(screen: Screen, narrator: Narrator, state: State, story: Sequence[Event]) -> None:
    if closest := ending.closest_fight(story):
        screen.say(narrator("tale.closest", fight=ending.told(narrator, closest)), lead=" ")
    if state.fights:
        screen.say()
        rows = [
            *ending.sum_rows(narrator.words, state, story),
            (narrator("score.title"), "", str(score.score(state, story))),
        ]
        screen.table([""] * 3, [(f" {name}", *figures) for name, *figures in rows], numbers=(1, 2))


def show_sequel(screen: Screen, words: Words, session: Session) -> None:
    """Says what a finished game has led to, and prints the lines to share."""
    is_best, best = ending.best_line(words, session)
    sequel = ending.sequel(words, session, default_deck())
    for line, style in (
        (best, "act" if is_best else "plain"),
        (ending.challenge_line(words, session), "act"),
        (sequel.text, "plain"),
    ):
        if line:
            screen.say(line, style, lead=" ")
    if sequel.night or sequel.daily:
        flags = f"--night {sequel.night}" if sequel.night else f"--daily --difficulty {sequel.daily}"
        screen.verbatim(f"deadend play {flags}")
    if share := sharing.share(words, session):
        screen.say()
        screen.say(words("share.terminal"), "quiet", lead=" ")
        for line in (share.title, "".join(sharing.SQUARES[level] for level in share.levels), share.result):
            screen.say(line, lead="  ")
        if share.code:
            screen.say(words("share.link"), lead="  ")
            screen.verbatim(f"deadend play --challenge {share.code}")


def show_statistics(screen: Screen, words: Words, played: Sequence[results.Result]) -> None:
    history = History(words, played)
    for title, rows in standings.tables(words, results.standings(played), history.deck_title).items():
        for deck in dict.fromkeys(row[0] for row in rows):
            screen.heading(title, deck, "chapter")
            titles = [words(f"stats.{column}") for column in standings.COLUMNS[1:]]
            screen.table(titles, [row[1:] for row in rows if row[0] == deck], numbers=range(1, 6))
    if bests := history.bests():
        screen.heading(words("history.bests"), style="chapter")
        screen.table([""] * 3, [(name, str(points), day) for name, points, day in bests], numbers=(1,))
    screen.heading(words("history.over-time"), style="chapter")
    screen.say(words("history.latest"), "quiet")
    screen.say(" ".join("*" if result.won else str(result.level) for result in played[-30:]))
    if curve := history.curve():
        screen.say(words("history.curve", n=curve.window, now=words.percent(curve.now, 0)))
    _show_endings(screen, words, history)
    if heroes := [(row.name, *map(str, row.figures)) for row in history.heroes()]:
        screen.heading(words("history.heroes"), style="chapter")
        screen.table(["", words("stats.games"), words("history.got-out"), words("history.fell")], heroes, (1, 2, 3))
    if history.without_details:
        screen.say(words("history.without-details", n=history.without_details), "quiet")
    _show_nights(screen, words)
    _show_days(screen, words)


def _show_endings(screen: Screen, words: Words, history: History) -> None:
    screen.heading(words("history.endings"), style="chapter")
    endings = history.endings()
    most = max(n for _, n in endings)
    screen.table([""] * 3, [(name, str(n), "█" * round(_BAR * n / most)) for name, n in endings], numbers=(1,))
    if places := history.places():
        screen.say(words("history.deadliest", places=[f"{row.name} ×{row.figures[0]}" for row in places]))


def _show_nights(screen: Screen, words: Words) -> None:
    screen.heading(words("nights.title"), "deadend play --night", "chapter")
    for night in ladder.nights(default_deck()):
        if night.is_open:
            screen.say(nights.twist(Narrator(default_deck(), words.language), night.name), lead=f"{night.number:>2}  ")
            screen.say(nights.state(words, night), "act" if night.won else "quiet", lead="    ")


def _show_days(screen: Screen, words: Words) -> None:
    screen.heading(words("new.today"), "deadend play --daily", "chapter")
    tries, today = daily.tries(default_deck()), days.today()
    streak = daily.streak(tries)
    screen.say(words("daily.streaks", n=streak.now, best=streak.best))
    week = [day for ago in range(_DAYS_SHOWN) if (day := today - timedelta(days=ago)) in tries or day == today]
    rows = [[str(day), *(calendar.summary(words, tries.get(day, {}).get(game)) for game in TWO_GAMES)] for day in week]
    screen.table(["", *(words(f"difficulty.{game}") for game in TWO_GAMES)], rows)
