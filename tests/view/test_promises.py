"""What a button or a preview promises is what the engine then does.

Games are played at random. At each decision the moves are played out on copies with dice of the test's own, and the
English on the screen is held to what happened.
"""

import random
import re
from collections import Counter

import pytest
from hypothesis import given, settings

import deadend
from deadend.engine import flow, lookahead
from deadend.engine import prompts as p
from deadend.engine.abilities import wear
from deadend.engine.abilities.effects import DRAW
from deadend.engine.house_rules import Rules
from deadend.engine.rules import group, strength
from deadend.view.narrator import Narrator
from deadend.view.table.choices import choices
from deadend.view.table.scene import scene
from deadend.words.catalogue import Words
from tests.bots.exact import state_of
from tests.engine.abilities.games import SURVIVAL
from tests.strategies import any_setting, seeds

TURNS = (p.CAMP, p.FIGHT, p.GO, p.ESCAPE, p.OVER)
GAINS = ("recruit", "ground", "stash")
HARMS = ("infect", "mark", "break", "swap-out")
# How each effect is worded, and the events that are its work.
EFFECTS = {
    r"cure (\d+) ": "heal",
    r"(\d+) hero(?:es)? (?:is|are) ": "mark",
    r"(\d+) weapons? break": "break",
    r"call (\d+) ": "attract",
    r"draw (\d+) more": "draw-more",
    r"draw (\d+) cards? fewer": "draw-fewer",
    r"supplies \+(\d+)": "supplies",
    r"supplies −(\d+)": "supplies-taken",
    r"group \+(\d+)": "boost",
    r"group −(\d+)": "hinder",
}


class Tried:
    """A move, played on a copy, with every pick made at random up to one of the prompts in `until`."""

    def __init__(self, state, move, dice, until=TURNS):
        self.state, self.events = state.copy(), []
        self.state.listener = self.events.append
        flow.play(self.state, move)
        while self.state.prompt not in until:
            flow.pick(self.state, dice.choice(flow.candidates(self.state)))

    def of(self, *kinds):
        return [event for event in self.events if event.kind in kinds]

    def cards(self, *kinds):
        return Counter(event.card for event in self.of(*kinds))


def figures(pattern, text):
    found = re.search(pattern, text)
    return found and tuple(map(int, found.groups()))


def check_effects(texts, tried, before):
    """Holds the wording of effects to their work. What is not promised for certain is not compared."""
    if any(text.startswith("perhaps") for text in texts):
        return
    now = " ".join(text for text in texts if not text.startswith("later"))
    for pattern, kind in EFFECTS.items():
        done = sum(event.number or 1 for event in tried.of(kind) if event.card)
        assert sum(map(int, re.findall(pattern, now))) == done, (texts, kind)
    assert ("gain " in now) == bool(tried.of("gain", "gain-discarded"))
    waiting = tried.state.effects.postponed[len(before.effects.postponed) :]
    if not tried.state.outcome and not all(due.ability.kind is DRAW for due in waiting):
        assert any(text.startswith("later") for text in texts)
    assert waiting or not any(text.startswith("later") for text in texts)


def check_fight(narrator, state, shown, choice, dice):
    tried, text = Tried(state, choice.move, dice), choice.effect
    (fight,) = tried.of("win", "loss")
    if totals := figures(r"(?:wins|loses) (\d+) to (\d+)", text):
        assert totals == (fight.tally.group_total, fight.tally.zombie_total)
    assert ("loses" in text) == (fight.kind == "loss")
    if state.box.has_effects:
        notes = {note.when: note.text.split("; ") for note in shown.notes}
        check_effects(notes.get(narrator(f"note.{fight.kind}"), []), tried, state)
    if fight.kind == "loss":
        assert "the game is lost" not in text or tried.state.outcome == "lost"
        assert "supplies are lost" not in text or tried.of("supplies-lost")
        return
    price = sum(event.number for event in tried.of("spend"))
    pay = tried.state.supplies - state.supplies + price
    if choice.move.verb == p.SPEND:
        assert figures(r"spends (\d+).* (\d+) → (\d+)", text) == (price, state.supplies, tried.state.supplies)
        assert choice.brief == f"wins, ends with {tried.state.supplies}"
    else:
        assert sum(int(n.replace("−", "-")) for n in re.findall(r"supplies ([+−]\d+)", text)) == pay
    gained = tried.cards(*GAINS)
    for piece in shown.stage:
        if piece.tag == "if you win":
            assert gained[piece.card]
        elif piece.tag in ("no seat", "won't join"):
            assert not gained[piece.card]
        elif piece.tag == "left behind":
            assert tried.cards("abandoned-character", "abandoned-loot")[piece.card]
    if shown.stakes:
        win = shown.stakes.win
        assert Counter(win.prizes) <= gained <= Counter(win.prizes + win.chances)
        assert win.pay == pay
    for member in shown.heroes:
        assert (member.card in tried.cards("worn-out")) == (member.uses == 1 and bool(fight.tally.zombies))


def check_use(narrator, state, shown, choice, dice):
    tried = Tried(state, choice.move, dice, (*TURNS, p.DRAW))
    check_effects(choice.effect.split("; "), tried, state)
    if choice.idle:
        assert "does nothing" in choice.effect
        assert lookahead.natural_move(state).card is not choice.move.card
    check_totals(state, choice, tried.state)


def check_scavenging(narrator, state, shown, choice, dice):
    for _ in range(4):
        tried = Tried(state, choice.move, dice)
        is_ahead = lookahead.is_winning(tried.state)
        assert not re.search(r", 0% chance|, 100% risk" if is_ahead else r", 0% risk|, 100% chance", choice.effect)
        if is_ahead and lookahead.is_winning(state) and "harm" not in choice.brief:
            assert not tried.of(*HARMS)
            won, win = Tried(tried.state, p.FIGHT_MOVE, dice), shown.stakes.win
            assert won.state.supplies >= win.supplies
            assert win.spoiler or not set(won.cards("abandoned-loot", "abandoned-character")) & set(win.prizes)


def check_route(narrator, state, shown, choice, dice):
    there = Tried(state, choice.move, dice, (*TURNS, p.DRAW)).state
    assert figures(r"^(\d+) card", choice.effect) == (there.to_draw,)
    if choice.route:
        parts = [(it.card, part.amount) for it in strength.hero_fighters(there) for part in it.parts]
        assert set(choice.route.arrival.at_home) <= set(parts)
        is_ahead = lookahead.is_winning(Tried(state, choice.move, dice).state)
        assert (", 100% risk" if is_ahead else ", 0% risk") not in choice.effect


def check_stand(narrator, state, shown, choice, dice):
    there = Tried(state, choice.move, dice).state
    ours, horde, calls = figures(r"(\d+), horde (\d+) and (\d+) call", choice.effect)
    assert horde == there.horde == shown.horde
    assert "about" in choice.effect or ours == strength.group_total(there)
    assert len(there.called) >= calls if "or more" in choice.effect else len(there.called) == calls
    assert sum(piece.mark == "zombies" for piece in shown.stage) == calls


def check_totals(state, choice, after):
    if change := figures(r"group (\d+) → (\d+)", choice.effect):
        assert change == (strength.group_total(state), strength.group_total(after))
    if change := figures(r"seats (\d+) → (\d+)", choice.effect):
        assert change == (group.limit(state), group.limit(after))
    if totals := figures(r"(\d+) to (\d+)", choice.effect):
        assert totals == (strength.group_total(after), strength.zombie_total(after))
        assert ("wins" in choice.effect) == lookahead.is_winning(after)
    if "you can still win" in choice.effect:
        while (move := lookahead.natural_move(after)).verb not in (p.FIGHT, p.SPEND):
            after = lookahead.after(after, move)
        assert move.verb == p.SPEND or lookahead.is_winning(after)


def check_other(narrator, state, shown, choice, dice):
    after = lookahead.after(state, choice.move)
    check_totals(state, choice, after)
    if choice.move.verb == p.TAKE:
        lying = next(piece for piece in shown.stage if piece.card is choice.move.weapon and piece.tag)
        assert lying.uses == wear.uses_left(after.hero(choice.move.card))


CHECKS = {p.FIGHT: check_fight, p.SPEND: check_fight, p.USE: check_use, p.SCAVENGE: check_scavenging}
CHECKS |= {p.GO: check_route, p.RETURN: check_route, p.STAND: check_stand}


def check_game(deck, rules, seed, decisions):
    """Checks so many decisions of a game, and returns the verbs that were on offer."""
    narrator, dice, story, verbs = Narrator(deck, "en"), random.Random(seed), [], set()
    narrator.words = Words("en")  # without the deck's own nouns
    state = flow.new_game(deck.box, rules, story.append)
    while not state.outcome and decisions:
        if state.is_chance():
            flow.pick(state, dice.choice(flow.candidates(state)))
            continue
        shown, offered = scene(narrator, state, story), choices(narrator, state)
        for choice in offered:
            CHECKS.get(choice.move.verb, check_other)(narrator, state, shown, choice, dice)
            verbs.add(choice.move.verb)
        flow.play(state, (offered[0] if dice.random() < 0.7 else dice.choice(offered)).move)
        decisions -= 1
    return verbs


@pytest.mark.parametrize("name", ["classic", "aftermath", "moonbase"])
def test_the_shipped_decks_keep_their_promises(name):
    deck = deadend.load_deck(name)
    games = [Rules(), *[Rules(**SURVIVAL | {"levels": 3, "locations_per_level": 3, "stand": 10})] * 5]
    verbs = set().union(*(check_game(deck, rules, seed, 60) for seed, rules in enumerate(games)))
    assert verbs >= set(CHECKS) - {p.USE}
    assert (p.USE in verbs) == deck.box.has_effects


@settings(max_examples=40)
@given(any_setting, seeds)
def test_random_decks_keep_their_promises(setting, seed):
    deck, rules = setting
    check_game(deck, state_of(deadend.Game(deck, rules)).rules, seed, 25)
