from deadend.view.narrator import Narrator
from deadend.view.table.choices import choices
from tests.bots.exact import state_of
from tests.tiny import Script, card


def effects(script):
    return {str(it.move): it.effect for it in choices(Narrator(script.game.deck, "en"), state_of(script.game))}


def test_a_card_that_is_not_enough_alone_says_whether_more_can_win():
    script = Script("ann", "cal", cards=[card("ogre", "zombie", 12)], supplies=6).win(
        "berserker", "ghoul", "ghoul", "ghoul"
    )
    found = effects(script.visit("ogre"))
    assert (found["berserk cal"], found["berserk ann"]) == ("11 to 12; you can still win", "loses 10 to 12")


def test_a_card_claims_no_win_that_the_group_has_already():
    assert effects(Script("ann").win("berserker").visit("ghoul"))["berserk ann"] == "group 3 → 6"


def test_facing_the_horde_goes_from_the_total_on_the_table_to_the_one_at_the_stand():
    script = Script("ann", "pilot", locations_per_level=1, stand=7).win("ghoul").play("escape boat")
    assert effects(script)["stand"].startswith("group 5 → 8, horde 7")


def test_scavenging_with_a_safe_lead_tells_of_the_harm_that_it_can_do():
    told = effects(Script("ann", "cal", scavenge=1).visit("fireworks", "axe"))["scavenge"]
    assert told == "one more card, 0% risk of falling behind, 9% of an infection or losing what is at stake"


def test_a_route_tells_of_its_locations_abilities():
    script = Script("ann", cards=[card("drain", "location", 1, "on arrive: infect 1")], scout=2)
    found = effects(script.play("explore", "location drain", "location lane"))
    assert "infected" in found["go drain"]
    assert "infected" not in found["go lane"]


def test_a_win_and_a_route_pay_what_their_abilities_add():
    script = Script("ann", cards=[card("depot", "location", 4, "on win: supplies 2")], scout=2, supplies=6)
    assert "usually supplies +3" in effects(script.play("explore", "location depot", "location lane"))["go depot"]
    assert effects(script.play("go depot").draw("ghoul", "ghoul", "ghoul", "pan"))["fight"].endswith("supplies +3")


def test_a_stand_counts_the_calls_and_the_boost_of_its_escape():
    bus = card("bus", "escape", ability="on arrive: boost 5 then call 2")
    script = Script("ann", "cal", cards=[bus], locations_per_level=1, stand=7).win(*["ghoul"] * 4).play("escape bus")
    assert effects(script)["stand"] == "group 7 → 12, horde 7 and 4 calls"


def test_a_card_says_when_it_would_wait_and_when_it_would_do_nothing():
    script = Script("ann", cards=[card("decoy", "event", ability="on use: draw -3")]).win("decoy")
    assert effects(script)["use decoy"] == "later draw 3 cards fewer"
    assert effects(script.visit("ghoul"))["use decoy"] == "does nothing now, and the card is lost"


def test_a_long_chain_of_calls_leaves_no_doubt_about_a_boost():
    cards = [card("bomb", "event", ability="on use: boost 7 then call 1"), card("howler", "extra-zombie", 0, count=12)]
    script = Script("ann", cards=cards).win("bomb", "ghoul")
    for _ in range(4):
        script.visit("howler", "howler", "howler")
        while script.kind == "call":
            script.play(next(iter(script.moves)))
        script.play("fight")
    assert effects(script.visit("ghoul"))["use bomb"] == "group +7 for one fight, then call 1 zombie"
