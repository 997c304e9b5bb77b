from deadend.play.session import Session
from deadend.records.record import record_from_json
from deadend.web.table import TablePage
from tests.tiny import Script


def test_the_camp_shows_the_groups_own_total_and_not_that_of_the_last_fight():
    script = Script("ann", "cal").win("berserker").visit("ghoul").play("berserk cal", "fight")
    session = Session(record_from_json(script.game.record(1)))
    assert (session.story[-1].kind, script.fights[-1][1]) == ("win", 11)
    assert TablePage("game", session, "en").scene.scale.group.total == 7
