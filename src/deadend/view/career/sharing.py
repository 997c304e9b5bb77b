"""Words a result to share, which names no card but those of its build, and makes its challenge."""

from typing import NamedTuple

from deadend.career import score, statistics
from deadend.career.statistics import Verdict
from deadend.dealing.dealer import Dealer
from deadend.decks.library import DEFAULT_DECK
from deadend.play.challenges import deck_to_carry
from deadend.play.session import Session
from deadend.records.challenge import Challenge, deck_hash
from deadend.records.record import BOT, Record
from deadend.records.replay import steps
from deadend.view.career import build, standings
from deadend.view.deck_link import for_the_sender
from deadend.view.narrator import Narrator
from deadend.words.catalogue import Words

SQUARES = {"clean": "🟩", "costly": "🟨", "last": "🟥", "unreached": "⬛"}


class Share(NamedTuple):
    title: str
    levels: list[str]  # a key of `SQUARES` for each
    result: str
    build: list[str]  # its lines
    code: str  # of the challenge, or nothing if no deal number gives these cards
    about_deck: list[str]  # what the sender should know of a deck that the friend may lack


def share(words: Words, session: Session) -> Share | None:
    """Returns a finished game's result, unless it is not the player's or never began."""
    record, verdict = session.record, statistics.verdict(session)
    if record.mode == BOT or record.imported or verdict == Verdict.NOT_STARTED:
        return None
    assisted = record.assisted or verdict not in (Verdict.UNAIDED, Verdict.BEFORE_RESET, Verdict.UNREADABLE)
    points = score.score(session.state, session.story)
    title = ["Dead End Solo", *standings.game_name(words, session, DEFAULT_DECK)]
    if day := statistics.day_tried(session):
        title.append(words("share.daily", day=day))
    levels = ["costly" if deaths else "clean" for deaths in score.deaths_by_level(session.story)]
    levels = [*levels, "last", *["unreached"] * record.rules.levels][: record.rules.levels]
    result = [standings.result_of(words, session)] + [words("table.assisted")] * assisted
    code, about_deck = "", []
    if record.seed is not None and is_as_dealt(record):
        code = Challenge(deck_hash(record.deck), record.rules, record.seed, points, assisted).code()
        if packed := deck_to_carry(record.deck):
            code = "-".join(filter(None, [code, packed.code]))
            about_deck = [words("deck-link.in-the-challenge" if packed.code else "deck-link.too-large")]
            about_deck += for_the_sender(words, record.deck, packed) if packed.code else []
    built = build.lines(Narrator(session.deck, words.language), session.state, session.story)
    return Share(" · ".join(title), levels, " · ".join(result), built, code, about_deck)


def is_as_dealt(record: Record) -> bool:
    """Returns whether the seed gave every card. It did not in a game begun with real cards, or with no seed."""
    dealer = Dealer(record.seed or 0)
    as_dealt = (dealer.choose(state) is move.card for state, move in steps(record) if state.is_chance())
    return not record.amendments and all(as_dealt)
