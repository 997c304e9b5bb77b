"""The score and what follows from it, and the statistics, in the terminal."""

import shlex
from collections.abc import Sequence
from datetime import timedelta

from deadend.career import daily, ladder, results, score
from deadend.career.programme import ROAD, Programme
from deadend.cli.terminal.screen import Screen
from deadend.dealing import days
from deadend.decks.library import DEFAULT_DECK, find, name_of
from deadend.engine.events import Event
from deadend.engine.state import State
from deadend.play.links import link_to, site_address
from deadend.play.session import Session
from deadend.rulesets.difficulty import DECKS_OWN
from deadend.view.career import build, calendar, collection, ending, nights, sharing, standings
from deadend.view.career.history import History
from deadend.view.narrator import Narrator
from deadend.words.catalogue import Words

_DAYS_SHOWN = 7
_BAR = 40


def show_score(screen: Screen, narrator: Narrator, state: State, story: Sequence[Event]) -> None:
    if closest := ending.closest_fight(story):
        screen.say(narrator("tale.closest", fight=ending.told(narrator, closest)), lead=" ")
    for line in build.lines(narrator, state, story):
        screen.say(line, lead=" ")
    if hordes := build.hordes(narrator, story):
        told = [f"{narrator.name(it.card)} ({narrator(f'build.{it.outcome}')})" for it in hordes]
        screen.say(narrator("build.hordes-line", names=", ".join(told)), lead=" ")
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
    deck = session.record.deck
    programme = Programme(None if deck.identity in Programme().decks else deck)  # here, any deck has its nights
    sequel = ending.sequel(words, session, programme)
    for line, style in (
        (best, "act" if is_best else "plain"),
        (ending.challenge_line(words, session), "act"),
        (sequel.text, "plain"),
    ):
        if line:
            screen.say(line, style, lead=" ")
    if sequel.invites_to_the_road:
        screen.verbatim(_command(ROAD))
    elif sequel.night:
        screen.verbatim(_command(deck.identity, f"--night {sequel.night}"))
    elif game := programme.games.get(sequel.daily):
        difficulty = "" if game.difficulty == DECKS_OWN else f" --difficulty {game.difficulty}"
        screen.verbatim(_command(game.deck, f"--daily{difficulty}"))
    if share := sharing.share(words, session):
        screen.say()
        screen.say(words("share.terminal"), "quiet", lead=" ")
        for line in (
            share.title,
            "".join(sharing.SQUARES[level] for level in share.levels),
            share.result,
            *share.build,
        ):
            screen.say(line, lead="  ")
        if share.code:
            screen.say(words("share.link"), lead="  ")
            link = site_address() and link_to(f"challenge?code={share.code}")
            screen.verbatim(link or f"deadend play --challenge {share.code}")
        for line in share.about_deck:
            screen.say(line, "quiet", lead=" ")


def _command(deck: str, flags: str = "") -> str:
    """Returns the command that plays the deck with this identity. One that is not kept here is named as FILE."""
    named = "" if deck == DEFAULT_DECK else f"--deck {shlex.quote(name_of(deck) or 'FILE')}"
    return " ".join(filter(None, ["deadend play", flags, named]))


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
    _show_collections(screen, words, played)
    _show_nights(screen, words, played)
    _show_days(screen, words)


def _show_endings(screen: Screen, words: Words, history: History) -> None:
    screen.heading(words("history.endings"), style="chapter")
    endings = history.endings()
    most = max(n for _, n in endings)
    screen.table([""] * 3, [(name, str(n), "█" * round(_BAR * n / most)) for name, n in endings], numbers=(1,))
    if places := history.places():
        screen.say(words("history.deadliest", places=[f"{row.name} ×{row.figures[0]}" for row in places]))


def _show_collections(screen: Screen, words: Words, played: Sequence[results.Result]) -> None:
    for deck in collection.decks_met(played):
        screen.heading(words("collection.title"), deck.title(words.language), "chapter")
        for shelf in collection.shelves(Narrator(deck, words.language), played):
            screen.say(f"{shelf.title}. {shelf.summary}")
            if rows := [("*" * it.is_won, it.face.name, it.record) for it in shelf.entries if it.face]:
                screen.table([""] * 3, rows)


def _show_nights(screen: Screen, words: Words, played: Sequence[results.Result]) -> None:
    programme = Programme()
    others = dict.fromkeys(it.deck for it in played if it.ladder and it.deck not in programme.decks)
    for deck in [*map(programme.load, programme.decks), *filter(None, map(find, others))]:
        narrator = Narrator(deck, words.language)
        title = f"{words('nights.title')} · {deck.title(words.language)}"
        screen.heading(title, _command(deck.identity, "--night"), "chapter")
        for night in ladder.nights(deck):
            if night.is_open:
                screen.say(nights.twist(narrator, night.name), lead=f"{night.number:>2}  ")
                screen.say(nights.state(words, night), "act" if night.won else "quiet", lead="    ")


def _show_days(screen: Screen, words: Words) -> None:
    screen.heading(words("new.today"), "deadend play --daily", "chapter")
    tries, today = daily.tries(Programme()), days.today()
    streak = daily.streak(tries)
    screen.say(words("daily.streaks", n=streak.now, best=streak.best))
    recent = (today - timedelta(days=ago) for ago in range(_DAYS_SHOWN))
    week = {day: tries.get(day, {}) for day in recent if day in tries or day == today}
    games = daily.games_shown(Programme(), week.values())
    rows = [[str(day), *(calendar.summary(words, tried.get(game)) for game in games)] for day, tried in week.items()]
    screen.table(["", *(words(f"difficulty.{game}") for game in games)], rows)
