"""The expert's game of the deal that the player has just finished. It is played when asked for, and never stored."""

from collections.abc import Iterator
from math import inf
from time import monotonic

from deadend.bots.bot import Bot
from deadend.bots.registry import EXPERT, find_bot
from deadend.bots.stretch import longest_stretch
from deadend.career import statistics
from deadend.career.score import score
from deadend.play.session import Session
from deadend.records.record import BOT, DEALT, Record
from deadend.view.career.sharing import is_as_dealt
from deadend.words.catalogue import Words


def bot_moves(session: Session, bot: Bot) -> Iterator[str]:
    """Lets a bot play to the end, or until it goes round in circles. Yields each move once it is played."""
    fights, since = -1, 0
    while not session.over:
        if len(session.state.fights) > fights:
            fights, since = len(session.state.fights), len(session.record.moves)
        elif len(session.record.moves) - since >= longest_stretch(session.deck):
            return
        if bot.history is not None:
            bot.history = session.record.moves
        session.play(move := str(bot.decide(session.state.copy())))
        yield move


def has_rival(session: Session) -> bool:
    """Returns whether the game is over and has a deal, and seeing more of that deal can change nothing that counts."""
    record = session.record
    return session.over and record.mode == DEALT and statistics.is_settled(record) and is_as_dealt(record)


class Rival:
    """The game that `deadend play --bot expert` would play. The bot sees only the state, which holds no secret."""

    def __init__(self, record: Record) -> None:
        self.session = Session(Record(record.deck, record.rules, record.seed, mode=BOT))
        self._moves = bot_moves(self.session, find_bot(EXPERT, record.deck)(record.seed or 0))

    def play(self, seconds: float = inf) -> bool:
        """Plays on for about that long, and returns whether it has finished."""
        end = monotonic() + seconds
        return all(monotonic() < end for _ in self._moves)

    def lines(self, words: Words, player: Session) -> list[str]:
        """Returns how the finished game went, and how it compares with the player's."""
        session = self.session
        points = score(session.state, session.story)
        lead = score(player.state, player.story) - points
        lines = [words(f"rival.{session.status}", level=max(1, session.state.level), n=points)]
        if session.over:
            lines.append(words("rival." + ("ahead" if lead > 0 else "behind" if lead else "tied"), n=abs(lead)))
        return lines
