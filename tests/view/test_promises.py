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
from deadend.engine import flow, lookahead, previews
from deadend.engine import prompts as p
from deadend.engine.abilities import wear
from deadend.engine.abilities.effects import DRAW
from deadend.engine.abilities.memory import IDLE, Due
from deadend.engine.abilities.table import EVENTS
from deadend.engine.forecast import OPEN_PICKS, PAUSE
from deadend.engine.house_rules import BUILDS, Rules
from deadend.engine.rules import group, strength
from deadend.view.narrator import Narrator
from deadend.view.table import picks
from deadend.view.table.choices import choices
from deadend.view.table.scene import scene
from deadend.words.catalogue import Words
from tests.bots.exact import state_of
from tests.engine.abilities.games import SURVIVAL
from tests.strategies import any_setting, seeds
from tests.tiny import SAMPLES

TURNS = (p.CAMP, p.FIGHT, p.GO, p.ESCAPE, p.HORDE, p.OVER)
UNCHOSEN = (*TURNS, *OPEN_PICKS, p.SWAP_OUT, p.RECRUIT, p.DIE)
GAINS = ("recruit", "waits", "ground", "stash")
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
    r"save (\d+) li": "guard",
    r"bring (\d+) char": "recall",
}


class Tried:
    """A move, played on a copy, with every pick made at random up to one of the prompts in `until`.

    It also stops at a level's offer of perks, and passes through an open pick that has one candidate.
    Without dice it makes no pick.
    """

    def __init__(self, state, move, dice, until=TURNS):
        self.state, self.events = state.copy(), []
        self.state.listener = self.events.append
        flow.play(self.state, move)
        while dice and self.state.prompt not in set(until) - set(OPEN_PICKS):
            pile, prompt = flow.candidates(self.state), self.state.prompt
            if (prompt in until and len(set(pile)) > 1) or (prompt == p.OFFER and self.state.effects.then == IDLE):
                break
            flow.pick(self.state, dice.choice(pile))

    def of(self, *kinds):
        return [event for event in self.events if event.kind in kinds]

    def cards(self, *kinds):
        return Counter(event.card for event in self.of(*kinds))


def figures(pattern, text):
    found = re.search(pattern, text)
    return found and tuple(map(int, found.groups()))


def check_effects(narrator, told, tried, before):
    """Holds the wording of effects to their work. What is not promised for certain is not compared."""
    texts = re.split("; (?!or )", told)
    if texts[0].startswith("perhaps") or tried.of("perk-offer"):
        return
    now = " ".join(text for text in texts if not text.startswith(("later", "perhaps")))
    if tried.state.prompt in OPEN_PICKS:
        asked = previews.asked(tried.state)[0]
        now, words, _ = now.rpartition(narrator.effects([asked.ability], asked.card))
        assert words, told
    for kind, verb in (("kill", "kill "), ("grow", "a lasting +"), ("wither", "a lasting −"), ("pursue", "follows")):
        assert (verb in now) == bool(tried.of(kind)), (told, kind)
        assert all(narrator.name(card) in now for card in tried.cards(kind) if kind != "pursue")
    for pattern, kind in EFFECTS.items():
        done = sum(event.number or 1 for event in tried.of(kind) if event.card)
        assert sum(map(int, re.findall(pattern, now))) == done, (texts, kind)
    assert ("gain " in now) == bool(tried.of("gain", "gain-discarded", "gain-perk"))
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
        notes = {note.when: note.text for note in shown.notes}
        unchosen = Tried(state, choice.move, dice, UNCHOSEN) if state.variants & BUILDS else tried
        check_effects(narrator, notes.get(narrator(f"note.{fight.kind}"), ""), unchosen, state)
    if fight.kind == "loss":
        assert "a hero dies" not in text or tried.of("die", "die-immune")
        assert "no hero dies" not in text or not tried.of("die", "die-immune")
        assert "the game is lost" not in text or tried.state.outcome == "lost"
        assert "supplies are lost" not in text or tried.of("supplies-lost")
        return
    price = sum(event.number for event in tried.of("spend"))
    pay = tried.state.supplies - state.supplies + price
    is_exact = previews.win(state).is_exact
    assert is_exact or state.variants & BUILDS
    if not is_exact:
        assert "→" not in text
        assert "supplies" not in text or "perhaps supplies" in text
    elif choice.move.verb == p.SPEND:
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
        assert Counter(win.prizes) <= gained
        assert not is_exact or (win.pay == pay and gained <= Counter(win.prizes + win.chances))
    for member in shown.heroes:
        assert (member.card in tried.cards("worn-out")) == (member.uses == 1 and bool(fight.tally.zombies))


def has_worked(tried):
    return any(EVENTS[event.kind][1].work for event in tried.events if event.kind in EVENTS and event.kind != "pay")


def check_use(narrator, state, shown, choice, dice):
    tried = Tried(state, choice.move, dice, (*TURNS, p.DRAW, *(() if choice.idle else OPEN_PICKS)))
    if choice.idle:
        assert not has_worked(tried)
        assert "does nothing" in choice.effect
        assert str(lookahead.natural_move(state)) != str(choice.move)
    else:
        check_effects(narrator, choice.effect, tried, state)
    check_totals(state, choice, tried.state)


def check_scavenging(narrator, state, shown, choice, dice):
    for _ in range(4):
        tried = Tried(state, choice.move, dice)
        is_ahead = lookahead.is_winning(tried.state)
        assert not re.search(r", 0% chance|, 100% risk" if is_ahead else r", 0% risk|, 100% chance", choice.effect)
        is_followed = not state.variants & BUILDS or len(tried.of("draw")) == 1  # a long chain of draws is not
        if is_ahead and lookahead.is_winning(state) and "harm" not in choice.brief and is_followed:
            assert not tried.of(*HARMS)
            won, win = Tried(tried.state, p.FIGHT_MOVE, dice), shown.stakes.win
            assert won.state.supplies >= win.supplies or not win.is_exact
            assert win.spoiler or not set(won.cards("abandoned-loot", "abandoned-character")) & set(win.prizes)


def check_route(narrator, state, shown, choice, dice):
    there = Tried(state, choice.move, dice, (*TURNS, p.DRAW)).state
    assert figures(r"^(\d+) card", choice.effect) == (there.to_draw,) or choice.effect.startswith("about")
    if choice.route:
        parts = [(it.card, part.amount) for it in strength.hero_fighters(there) for part in it.parts]
        assert set(choice.route.arrival.at_home) <= set(parts)
        is_ahead = lookahead.is_winning(Tried(state, choice.move, dice).state)
        assert (", 100% risk" if is_ahead else ", 0% risk") not in choice.effect


def check_stand(narrator, state, shown, choice, dice):
    tried = Tried(state, choice.move, dice)
    there, called = tried.state, len(tried.of("call", "attract"))
    ours, horde, calls = figures(r"(\d+), horde (?:about )?(\d+) and (\d+) call", choice.effect)
    assert there.horde == shown.horde
    assert (horde > there.horde) if "horde about" in choice.effect else horde == there.horde
    assert "about" in choice.effect.partition(",")[0] or ours == strength.group_total(there)
    assert called >= calls if "or more" in choice.effect else called == calls
    assert there.build.horde is None or there.build.horde in [piece.card for piece in shown.stage]
    assert sum(piece.mark == "zombies" for piece in shown.stage) == calls


def check_totals(state, choice, after):
    if change := figures(r"group (\d+) → (\d+)", choice.effect):
        assert change == (strength.group_total(state), strength.group_total(after))
    if change := figures(r"seats (\d+) → (\d+)", choice.effect):
        assert change == (group.limit(state), group.limit(after))
    check_verdict(choice.effect, after)


def check_verdict(text, after):
    if totals := figures(r"(\d+) to (\d+)", text):
        assert totals == (strength.group_total(after), strength.zombie_total(after))
        assert ("wins" in text) == lookahead.is_winning(after)
    if "you can still win" in text:
        while (move := lookahead.natural_move(after)).verb not in (p.FIGHT, p.SPEND):
            after = lookahead.after(after, move)
        assert move.verb == p.SPEND or lookahead.is_winning(after)


def check_other(narrator, state, shown, choice, dice):
    after = lookahead.after(state, choice.move)
    check_totals(state, choice, after)
    if choice.move.verb == p.TAKE:
        lying = next(piece for piece in shown.stage if piece.card is choice.move.weapon and piece.tag)
        assert lying.uses == wear.uses_left(after.hero(choice.move.card))


def is_paused(state):
    return state.prompt == p.OPTION and state.effects.due[0].ability is PAUSE


def check_pick(narrator, state, shown, choice, dice):
    """Holds a pick's figures to the move, played with no other effect left to follow it."""
    check_verdict(choice.effect, lookahead.after(state, choice.move))
    alone = state.copy()
    if alone.effects.due:
        alone.effects.due[1:] = [Due(alone.effects.due[0].card, PAUSE, 1)]
    tried = Tried(alone, choice.move, None)
    while choice.move.verb == p.OPTION and not is_paused(tried.state):
        flow.pick(tried.state, dice.choice(flow.candidates(tried.state)))
    assert "does nothing" not in choice.brief or not has_worked(tried)
    measures = {"supplies": lambda it: it.supplies, "seats": group.limit, "can carry": group.most_supplies}
    measures |= {} if state.horde else {"group": strength.group_total, "zombies": strength.zombie_total}
    for name, measure in measures.items():
        if change := figures(rf"{name} (\d+) → (\d+)", choice.effect):
            assert change == (measure(state), measure(tried.state))


CHECKS = {p.FIGHT: check_fight, p.SPEND: check_fight, p.USE: check_use, p.SCAVENGE: check_scavenging}
CHECKS |= {p.GO: check_route, p.RETURN: check_route, p.STAND: check_stand}
PICK_CHECKS = dict.fromkeys(picks.VERBS, check_pick)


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
            (CHECKS | PICK_CHECKS).get(choice.move.verb, check_other)(narrator, state, shown, choice, dice)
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


def test_a_deck_with_every_part_keeps_its_promises():
    deck = deadend.load_deck(SAMPLES / "fantasy.csv")
    rules = Rules(**deck.rules.values | {"levels": 3, "locations_per_level": 2, "stand": 8})
    verbs = set().union(*(check_game(deck, rules, seed, 60) for seed in range(5)))
    assert verbs >= {*CHECKS, *PICK_CHECKS} - {p.RECALL}


@settings(max_examples=40)
@given(any_setting, seeds)
def test_random_decks_keep_their_promises(setting, seed):
    deck, rules = setting
    check_game(deck, state_of(deadend.Game(deck, rules)).rules, seed, 25)
