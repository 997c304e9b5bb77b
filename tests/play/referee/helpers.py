from pathlib import Path

import deadend
from deadend.play.referee import corrections, left_out
from deadend.play.referee.session import RefereeSession
from deadend.records.record import REFEREE, Record
from deadend.records.save_file import SaveFile
from deadend.rulesets.house_rules import read_rules
from deadend.view.narrator import Narrator
from deadend.view.referee.steps import instructions
from tests.tiny import deck


def refereed(*moves, cards=(), **rules):
    """Returns a saved game with the tiny deck and these cards, Ann and Bob, and these moves."""
    record = Record(deck(*cards), read_rules(rules), mode=REFEREE, id="sample")
    session = RefereeSession(record, SaveFile(Path("game.json")))
    session.play("hero ann", "hero bob", *moves)
    return session


def fix(session, card_id, **cells):
    cells = {key: str(cell) for key, cell in cells.items()}
    session.amend(corrections.with_card(session.deck, card_id, "en", cells, left_out.of_game(session.record)))


def saved(name="game.json"):
    return deadend.load_game(name)


def told(session, part="now"):
    """Returns the sentences that the referee shows once the save has been opened again."""
    again = RefereeSession.resume(session.file)
    return [getattr(it, "text", it) for it in getattr(instructions(Narrator(again.deck, "en"), again), part)]
