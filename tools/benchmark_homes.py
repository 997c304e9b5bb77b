"""The home folders that benchmark_features.py works in. Each is made once, and kept in build/."""

import os
import shutil
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import deadend
from deadend.bots.registry import find_bot
from deadend.career import results_file, statistics
from deadend.decks import library
from deadend.decks.checks import deck_from_json
from deadend.decks.columns import NAME_COLUMNS, PICTURE_COLUMNS
from deadend.decks.formats.write import deck_bytes
from deadend.engine import flow
from deadend.play.backup import backup_bytes
from deadend.play.saved_games import SavedGames
from deadend.play.session import Session
from deadend.records.record import Record

KEPT = Path(__file__).parents[1] / "build" / f"benchmark-homes-{deadend.__version__}"
DECK, PLAYING, ENDED = "mine", "playing", "ended"  # the names of the player's deck and of two saves
RECENT = 10  # the saves that were played with that deck
_REPEATED = ("character", "weapon", "zombie", "location")


class Home(NamedTuple):
    kinds: int
    saves: int

    def __str__(self):
        return f"{self.kinds} kinds, {self.saves:,} saves"

    @property
    def folder(self):
        """Holds the `home` itself, its `backup.zip`, and its deck as another's file, `gift.csv`."""
        return KEPT / f"{self.kinds}-{self.saves}"

    def copy_to(self, path):
        if not (self.folder / "backup.zip").exists():
            self._build()
        shutil.copytree(self.folder / "home", path)
        os.environ["DEADEND_HOME"] = str(path)

    def _build(self):
        shutil.rmtree(self.folder, ignore_errors=True)
        os.environ["DEADEND_HOME"] = str(self.folder / "home")
        SavedGames().folder.mkdir(parents=True)
        (self.folder / "gift.csv").write_bytes(deck_bytes(_deck_of(self.kinds, "Gift"), "csv"))
        deck = library.save_deck(_deck_of(self.kinds, "Mine"), DECK)
        _add_older_games(self.saves - RECENT)
        for seed, name in enumerate([*(f"recent{n}" for n in range(RECENT - 2)), ENDED, PLAYING]):
            SavedGames().add(_played(deck, seed, name, fights=2 if name == PLAYING else None).record)
        (self.folder / "backup.zip").write_bytes(backup_bytes())


def _deck_of(kinds, title):
    """Returns the Long Road without its pictures, with some types of card repeated up to this many `kinds`."""
    road = deadend.load_deck("road")
    cards = [{column: cell for column, cell in card.items() if column not in PICTURE_COLUMNS} for card in road.cards]
    models = [card for card in cards if card["type"] in _REPEATED and "leader" not in card["ability"]]
    for number, card in enumerate(islice(cycle(models), kinds - len(cards))):
        names = {column: f"{card[column]} {number}" for column in NAME_COLUMNS if card.get(column)}
        cards.append(card | names | {"id": f"{card['id']}-{number}", "count": 1})
    theme = {part: road.theme[part] for part in ("words", "rules")} | {"title": {"en": title}}
    return deck_from_json(DECK, cards, theme)


def _played(deck, seed, name, fights=None):
    """Returns a game that `steady` has played to its end, or else to its first choice after so many fights."""
    session, bot = Session(Record(deck, deck.rules, seed, id=name)), find_bot("steady")(seed)
    while not session.over:
        if fights and len(session.state.fights) >= fights and len(flow.legal_moves(session.state)) > 1:
            break
        session.play(str(bot.decide(session.state)))
    return session


def _add_older_games(games):
    """Saves a few finished games over and over, each time as another game. One in five is of the Long Road."""
    decks = [deadend.load_deck("road"), *[deadend.load_deck()] * 4] * 4
    sessions = [_played(deck, seed, "model") for seed, deck in enumerate(decks[:games])]
    with results_file.FILE.editing():
        for number, session in zip(range(games), cycle(sessions)):
            record, ended = session.record, 1_700_000_000 + 3600 * number
            record.id, record.seed = f"old{number}", 1000 + number
            record.extras["progress"] = {"status": session.status, "level": session.state.level}
            path = SavedGames().file(record.id).path
            path.write_bytes(record.as_bytes())
            os.utime(path, (ended, ended))
            statistics.track(session, played=ended)
