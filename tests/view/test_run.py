"""The table of a run: what it says of the horde is what a stand then brings, and a tap does what its button says."""

import random
import re
from statistics import mean

import pytest

import deadend
from deadend.engine import facing, lookahead
from deadend.engine import prompts as p
from deadend.engine.prompts import Move
from deadend.engine.rules import strength
from deadend.play.session import Session
from deadend.records.record import Record, record_from_json
from deadend.view.narrator import Narrator
from deadend.view.table.firing import fires
from deadend.view.table.offered import offered
from deadend.web.cues import firing_frames
from tests.tiny import CARDS as TINY
from tests.tiny import SAMPLES, Script, card
from tests.view.test_promises import TURNS, Tried
from tools.taps import count_taps

CARDS = [
    card("gun", "weapon", 3, count=2, tags=["gun"]),
    card("harpoon", "weapon", 1, "+6 against horde"),
    card("katana", "weapon", 1, "on win: grow 1"),
    card("squad", "horde", 2, "give gun -4", count=3),
    card("belt", "perk", ability="starting; give gun +2"),
    card("shop", "perk", ability="starting; on camp: pay 2 then heal 1 or pay 2 then grow 3 weakest"),
    card("range", "location", 1, "on win: gain gun"),
    card("depot", "location", 1, "on win: supplies 2"),
]


def run(*heroes, **rules):
    rules = {"scout": 2, "stand": 5, "supplies": 4, "replace": True, "locations_per_level": 3} | rules
    return Script(*heroes or ("ann", "bob"), cards=CARDS, **rules).play("horde squad")


def at(script, place, *cards):
    """Explores, and draws these cards at that place, up to the fight."""
    script.play("explore", f"location {place}")
    return script.play(min(script.moves), f"go {place}").draw(*cards)


def session_of(script):
    return Session(record_from_json(script.game.record(1)))


def taps_of(session):
    return offered(Narrator(session.deck, "en"), session.state, session.record.moves[-1])


def test_a_won_fight_goes_on_to_the_fork_and_one_undo_takes_both_back():
    session = session_of(at(run(), "woods", "ghoul"))
    session.tap("fight")
    assert session.state.prompt == p.GO
    assert {"win", "scout"} <= {event.kind for event in session.news}
    assert session.undo_tap()
    assert session.state.prompt == p.FIGHT


@pytest.mark.parametrize(("place", "drawn"), [("woods", "axe"), ("woods", "cal"), ("depot", "ghoul")])
def test_a_camp_with_a_weapon_a_newcomer_or_a_deal_waits(place, drawn):
    session = session_of(at(run(), place, drawn))
    session.tap("fight")
    assert session.state.prompt == p.CAMP


@pytest.mark.parametrize(("left", "prompt"), [("ghoul", p.GO), ("giant", p.FIGHT)])
def test_the_last_try_at_scavenging_goes_on_through_a_fight_that_is_still_won(left, prompt):
    base = [it for it in TINY if it["type"] in ("location", "escape") or it["id"] in ("ann", "bob", left)]
    script = Script("ann", "bob", base=[*base, card("lamp", "vaccine")], scout=2, scavenge=1, replace=True)
    session = session_of(at(script, "woods", "lamp"))
    session.tap("scavenge")
    assert session.state.prompt == prompt
    session.undo_tap()
    assert session.record.moves[-1] == "draw lamp"


def test_the_rulebooks_game_has_a_tap_for_each_move():
    session = session_of(Script("ann", "bob").visit("axe", "pan"))
    session.tap("fight")
    assert [it.text for it in taps_of(session)] == [str(it.move) for it in taps_of(session)]
    session.tap("take axe ann")
    session.tap("take pan bob")
    session.undo_tap()
    assert session.record.moves[-1] == "take axe ann"


def test_one_tap_hands_out_the_weapons_and_one_undo_takes_them_back_unassisted():
    session = session_of(at(run("ann", "cook"), "a2", "axe", "pan").play("fight"))
    before = session.record.moves.copy()
    leaving, share_out = taps_of(session)[:2]
    assert (leaving.text, share_out.effect) == (f"{share_out.text}, explore", "group 7 → 12; against the horde +5")
    session.tap(share_out.text)
    assert [hero.weapon.id for hero in session.state.heroes] == ["axe", "pan"]
    session.undo_tap()
    assert (session.record.moves, session.record.assisted) == (before, False)


def test_weapons_that_were_given_by_hand_are_kept_on_setting_out():
    session = session_of(at(run("ann", "cook"), "a2", "axe", "pan").play("fight"))
    session.tap("take pan ann")
    assert taps_of(session)[0].move.verb == p.EXPLORE
    assert taps_of(session)[0].text == "explore"


def test_at_a_stand_the_weapons_are_handed_out_against_that_horde():
    script = at(run("ann", locations_per_level=1), "a2", "gun", "axe").play("fight", "escape boat")
    assert taps_of(session_of(script))[0].text == "take axe ann, stand"


def test_before_the_stand_a_weapon_that_is_good_against_the_horde_is_preferred():
    script = at(run("ann"), "a2", "harpoon", "axe").play("fight")
    assert taps_of(session_of(script))[0].text == "take harpoon ann, explore"


def test_a_weapon_that_has_grown_is_given_up_for_a_stronger_one():
    script = at(run("ann"), "woods", "katana").play("fight", "take katana ann")
    at(script, "a2", "pan", "harpoon").play("fight")
    assert taps_of(session_of(script))[0].text == "take harpoon ann, explore"


def test_a_deal_is_one_tap_for_each_row_that_would_do_something():
    session = session_of(at(run(), "depot", "ghoul").play("fight"))
    cure, growth = (it for it in taps_of(session) if it.move.verb == p.USE)
    assert cure.idle
    assert (growth.text, growth.shift) == ("use shop, option 2", (3, 3, True))
    session.tap(growth.text)
    assert (strength.group_total(session.state), session.state.prompt) == (8, p.GO)


def test_a_route_shows_its_prize_against_this_horde():
    session = session_of(run().play("explore", "location range", "location woods"))
    assert {it.text: it.shift for it in taps_of(session)} == {"go range": (1, 1, True), "go woods": None}


def test_the_reserve_is_what_the_stash_and_the_supplies_would_add_at_the_stand():
    script = at(at(run(), "a3", "berserker", "serum", "infection").play("infect ann", "fight"), "depot", "ghoul")
    now = facing.facing(session_of(script.play("fight")).state, with_reserve=True)
    assert (now.ours, now.reserve) == (1 + 2, 2 + 3 + 2)  # a cure, then Ann doubled, and two supplies


def test_each_perk_and_bonus_fires_and_the_count_ends_on_the_totals():
    script = at(run("ann", "twin", locations_per_level=1), "a2", "gun", "berserker").play("fight", "escape boat")
    session = session_of(script.play("take gun ann", "stand", "berserk twin"))
    tally, narrator = strength.tally(session.state), Narrator(session.deck, "en")
    assert [(it.card.id, it.amount) for it in fires(tally)] == [("twin", 2), ("belt", 2), ("squad", -4), ("twin", 4)]
    start, *frames = firing_frames(narrator, tally, at_once=False)
    assert start["totals"] == {"group": 8, "zombies": 7}
    assert [frame["fires"][0]["to"]["group"] for frame in frames] == [10, 12, 8, tally.group_total]
    assert len(firing_frames(narrator, tally, at_once=True)) == 2


def test_taps_are_counted_as_the_table_asks_for_them():
    script = at(
        at(run("ann", "cook"), "a2", "axe", "pan").play("fight", "take pan cook", "take axe ann"), "lane", "ghoul"
    )
    record = record_from_json(at(script.play("fight"), "woods", "ghoul").game.record(1))
    assert count_taps(record) == len(["explore", "go", "fight", "arm and explore", "go", "fight", "go"])


def lead(state):
    now = facing.facing(state)
    return now.ours - now.theirs


def check_shift(state, choice, dice):
    """Plays the choice out, a route with no cards drawn, and holds the change in the group's lead to what it said."""
    if choice.move.verb == p.USE:
        state = lookahead.after_each(state, facing.share_out(state))
    trial = lookahead.after_each(state, [*choice.moves[:-1]])
    last = choice.moves[-1] if choice.moves else choice.move
    tried = Tried(trial, last, None if last.verb == p.PERK else dice, (*TURNS, p.DRAW))
    if last.verb in (p.GO, p.RETURN):
        tried.state.drawn, tried.state.to_draw, tried.state.prompt = tried.state.to_draw, 0, p.FIGHT
        tried = Tried(tried.state, p.FIGHT_MOVE, dice)
        if tried.of("loss"):
            return False
    end = tried.state
    if end.prompt not in (p.CAMP, p.ESCAPE) or tried.of("dismiss") or not choice.shift.is_exact:
        return False
    if any(card.type == "weapon" for card in tried.cards("gain", "gain-discarded")):
        end.prompt = p.CAMP
        end = lookahead.after_each(end, facing.share_out(end))
    kept = lookahead.after_each(state, facing.share_out(state) if choice.move.verb == p.SEAT else [])
    assert choice.shift.least <= lead(end) - lead(kept) <= choice.shift.most, choice
    return True


def check_stand(state, choice):
    """Makes the stand with middling zombies to call, and holds all but their strength to the button."""
    there = lookahead.after_each(state, [*choice.moves[:-1]])
    said, (ours, theirs) = facing.facing(there), map(int, re.findall(r"\d+", choice.brief))
    there.zombies = facing.middling_zombie(there) * len(there.zombies)
    tally = strength.tally(Tried(there, choice.move, random.Random(0)).state)
    uncalled = sum(it.strength for it in tally.zombies if it.role != "called")
    assert not said.is_exact or (ours, theirs - said.called) == (tally.group_total, uncalled)


def test_the_calls_are_counted_at_what_they_bring_on_average():
    deck = deadend.load_deck("road")
    session, dice = Session(Record(deck, deck.rules, 1)), random.Random(0)
    while not session.state.escape:
        session.tap(taps_of(session)[0].text)
    state = session.state
    state.level, state.zombies = 4, [it for it in state.box.main if "zombie" in it.type]
    totals = [strength.zombie_total(Tried(state, Move(p.STAND), dice).state) for _ in range(200)]
    assert facing.facing(state).theirs == pytest.approx(mean(totals), abs=2)


@pytest.mark.parametrize("name", ["road", SAMPLES / "fantasy.csv"], ids=["road", "fantasy"])
def test_every_tap_keeps_its_promise_and_is_undone_whole(name):
    deck, checked = deadend.load_deck(name), set()
    for seed in range(3):
        session, dice = Session(Record(deck, deck.rules, seed)), random.Random(seed)
        while not session.over and len(session.decisions) < 45:
            state, choices, before = session.state, taps_of(session), session.record.moves.copy()
            for choice in choices:
                if choice.move.verb == p.STAND:
                    check_stand(state, choice)
                    checked.add(p.STAND)
                elif choice.shift and check_shift(state, choice, dice):
                    checked.add(choice.move.verb)
            seats = [it for it in choices if it.move.verb == p.SEAT and it.shift.most > 0]
            text = (seats or choices)[0].text
            session.tap(text)
            if session.joined and state.prompt != p.FIGHT and dice.random() < 0.3:
                session.undo_tap()
                assert session.record.moves == before
                session.tap(text)
    assert checked >= {p.STAND, p.GO, p.PERK, p.SEAT, p.TAKE}
