import re

from deadend.engine.abilities.kind import TRIGGER
from deadend.engine.abilities.table import ABILITIES, TRIGGER_EFFECTS
from deadend.words.catalogue import Words
from tests.tiny import Script, card
from tests.web.played import dialog, equals, opened, text

CARDS = [
    card("bomb", "event", ability="on use: boost 7 then call 1"),
    card("decoy", "event", ability="on use: draw -3"),
    card("torch", "weapon", 7, "uses 2"),
    card("scythe", "weapon", 1, "+1 per enemy"),
    card("bloater", "zombie", 1, "on win: infect 1", count=2),
    card("butcher", "zombie", 10, "on loss: break 2"),
    card("bus", "escape", ability="on arrive: boost 6"),
    card("ward", "location", 1, "on arrive: heal 2"),
]


def script(**rules):
    return Script("ann", "bob", cards=CARDS, **rules)


def test_every_ability_and_effect_that_the_rulebook_lacks_has_a_keyword():
    kinds = [*TRIGGER_EFFECTS.values(), *ABILITIES.values()]
    for kind in (kind for kind in kinds if kind.carriers != ("character",) and kind.form != TRIGGER):
        assert Words("es")(f"keyword.{kind.name}", n=2, amount="+2", targets="orc", gift="+1")


def test_a_card_that_may_save_a_fight_stands_beside_it_and_its_boost_joins_the_sums(client):
    game = opened(client, script(supplies=6).win("bomb", "ghoul").visit("butcher"))
    assert equals(game) == ["use bomb", "fight"]
    assert "bomb group +7, calls 1" in text(game.html)
    assert 'data-tip="losing"' not in game.html
    assert game.post("move", move="use bomb").json()["frames"][0]["kind"] == "reveal"
    assert "In this fight: bomb +7." in text(game.html)
    assert "Group 12 ann 3 bob 2 bomb +7" in dialog(game, "sums")


def test_a_card_that_would_do_nothing_is_not_lit(client):
    game = opened(client, script().win("decoy").visit("ghoul"))
    assert "chip lit" not in game.html
    assert "decoy no use just now" in text(game.html)


def test_a_fight_tells_what_winning_and_losing_would_set_off(client):
    game = opened(client, script().win("pan").play("take pan ann").visit("butcher", "bloater"))
    assert "If you win: 1 hero is infected (bloater). If you lose: 1 weapon breaks (butcher)." in text(game.html)
    assert re.findall(r'(?s)data-card="(\w+)"[^>]*>\s*<span class="face \w+ boss', game.html) == ["butcher"]


def test_a_beaten_zombie_stays_in_sight_while_it_acts(client):
    frames = opened(client, script().visit("bloater")).post("move", move="fight").json()["frames"]
    [acting] = [frame["regions"]["stage"] for frame in frames if frame.get("kind") == "on-win"]
    assert 'class="card acting" data-card="bloater"' in acting


def test_a_weapon_shows_its_uses_and_what_it_adds_now(client):
    armed = script().win("torch", "scythe").play("take torch ann", "take scythe bob").win("ghoul")
    game = opened(client, armed.visit("ghoul", "ghoul"))
    gear = re.findall(r'class="gear".*?<b>(.*?)</b>(.*)', game.html)
    assert [(adds, rest.count("<i>")) for adds, rest in gear] == [("+7", 1), ("+3", 0)]
    assert "In the hands of ann, it has 1 fight left." in dialog(game, "card/torch")


def test_what_waits_for_the_next_visit_is_told_beside_each_routes_own_ability(client):
    routes = script(scout=2, locations_per_level=2).play("explore", "location a1", "location b1", "go a1")
    game = opened(client, routes.draw("decoy").play("fight", "use decoy", "explore", "location ward", "location a4"))
    assert "On setting out: draw 3 cards fewer (decoy)." in text(game.html)
    assert "On arrival: cure 2 infections." in text(game.html)


def test_an_escapes_ability_is_told_before_its_stand(client):
    game = opened(client, script(stand=9, locations_per_level=1).win("ghoul").play("escape bus"))
    assert "At the stand: group +6 for one fight (bus)." in text(game.html)


def test_trading_a_weapon_for_one_that_wears_is_left_to_the_player(client):
    game = opened(client, Script("ann", cards=CARDS, supplies=6).win("axe").play("take axe ann").win("torch"))
    assert equals(game) == ["take torch ann, explore", "explore"]
