"""Short games that are saved and counted, and a clock to play them by."""

import deadend
from deadend.bots.registry import find_bot
from deadend.dealing import days
from deadend.engine.house_rules import Rules
from deadend.play.saved_games import SavedGames
from deadend.play.session import Session
from deadend.records.record import Record

DECK = deadend.load_deck()
NOON = 1_798_200_000  # of 25 December 2026, in Greenwich
# A game of two levels on deal 7.
_WINNING_MOVES = """
hero pilot, hero cheerleader, explore, location factory, draw horde, draw vaccine, draw mechanic, draw group-swap,
fight, recruit mechanic, explore, location library, draw shambler, draw crawler, draw it-breaks, fight, explore,
location cinema, draw brute, draw infection, draw psychopath, draw infection, infect mechanic, infect cheerleader,
fight, explore, location church, draw i-think-not, draw shambler, draw cook, fight, escape sailboat, explore,
location harbour, draw shambler, draw berserker, draw frying-pan, draw horde, call horde, call crawler, fight,
die cheerleader, explore, location subway, draw shotgun, draw sports-star, draw infection, draw priest, draw crawler,
infect pilot, vaccinate pilot, fight, recruit priest, take shotgun pilot, explore, location country-house,
draw lone-howler, draw scientist, draw runner, call cheerleader, fight, explore, location prison, draw pistol, draw bat,
draw group-swap, draw vaccine, draw firefighter, fight, swap-out pilot, swap-in sports-star, take pistol mechanic,
take bat priest, return harbour, draw leader, draw lone-howler, draw leader, draw it-breaks, break priest, call crawler,
fight, escape helicopter
"""


def set_day(monkeypatch, later=0):
    """Sets the clock to so many days after `NOON`."""
    monkeypatch.setattr(days, "time", lambda: NOON + later * 86_400)


def played_out(session):
    bot = find_bot("steady")(0)
    while not session.over:
        session.play(str(bot.decide(session.state.copy())))
    return session


def saved(session):
    session.file = SavedGames().place_for(session.record)
    session.save()
    return session


def finished(record):
    return saved(played_out(Session(record)))


def recorded_win():
    """Saves a won game whose story no change to a bot can alter."""
    return saved(Session(Record(DECK, Rules(levels=2), 7, [move.strip() for move in _WINNING_MOVES.split(",")])))


def ending_as(status, record):
    """Plays the record's game on the first deal, from its own on, that ends so. Only that one is saved."""
    while (session := played_out(Session(record.copy()))).status != status:
        record.seed += 1
    return saved(session)


def given_up(record):
    """Plays to the first location, and concedes."""
    session = Session(record)
    while not session.started:
        session.play(str(find_bot("steady")(0).decide(session.state.copy())))
    saved(session).concede()
    return session
