"""An owner enters, corrects, replaces and undoes at random, and moves the real cards only as the referee says."""

import json
import random
from collections import Counter
from copy import deepcopy

import pytest

import deadend
from deadend.base.errors import BadInput
from deadend.engine import cards, notation, prompts
from deadend.engine.abilities.lasting import LEVEL
from deadend.engine.abilities.wear import uses_left
from deadend.engine.card_places import card_places
from deadend.play.referee import corrections, owners_deck, revisions
from deadend.play.referee.session import RefereeSession
from deadend.records.record import Record, record_from_json
from deadend.records.replay import ReplayCursor
from deadend.rulesets.house_rules import read_rules
from deadend.view.narrator import Narrator
from deadend.view.referee import questions as referee_questions
from deadend.view.referee import steps as referee_steps
from deadend.view.table.scene import scene
from tests.play.referee import model_table as model
from tests.strategies import sprinkled
from tests.tiny import card, deck

# So small that the main deck, the locations and the escapes all run out within a short game.
CARDS = [
    *(card(name, "character", 4) for name in ("ann", "bob", "cal")),
    *(card(ability, "character", 4, ability) for ability in ("leader", "loner", "immune", "vehicle")),
    card("axe", "weapon", 2, count=2),
    card("serum", "vaccine"),
    card("ghoul", "zombie", 2, count=4),
    card("giant", "zombie", 9, count=2),
    card("howler", "extra-zombie", 1, count=2),
    *(
        card(f"a-{effect}", "event", ability=effect, count=1 + (effect == "infection"))
        for effect in list(cards.EFFECTS)[:9]
    ),
    *(card(f"place{number}", "location", 2 + number % 3) for number in range(6)),
    card("boat", "escape"),
    card("jeep", "escape"),
]
ALWAYS = [card("omen", "event", 0, "on draw: draw 1"), card("torch", "weapon", 3, "uses 2; on draw: gain torch", 4)]
SURVIVAL = {"scout": 2, "scavenge": 2, "supplies": 4, "stand": 6}
RULES = {
    "book": {"locations_per_level": 2},
    "house": {"locations_per_level": 1, "zombies_return": False, "choose": ["hero", "infect", "die"]},
    "survival": {"locations_per_level": 1, **SURVIVAL},
    "long-survival": {"locations_per_level": 2, **SURVIVAL},
}
BUILDS = {
    "perks": {"locations_per_level": 1, "levels": 6, "perks": 2, "draft": 4, **SURVIVAL, "stand": 1, "stand_growth": 0},
    "seats": {"locations_per_level": 2, "replace": True, "perks": 3, "supplies": 4, "draft": 2},
    "all": {"locations_per_level": 1, "replace": True, "perks": 1, "draft": 5, **SURVIVAL, "choose": ["hero"]},
}
SOURCES = {"hero": model.CHARACTERS, "location": model.LOCATIONS, "draw": model.MAIN, "call": model.ZOMBIES}
SOURCES |= {"escape": model.ESCAPES, "offer": model.PERK_DECK, "horde": model.HORDE_DECK}
TURNED_BY_HAND = ("location", "draw", "call", "escape", "offer", "horde")
PLACES = {"main": model.MAIN, "zombies": model.ZOMBIES, "discard": model.DISCARDS, "rescue": "the rescue pile"}
PLACES |= {"waiting": "those waiting for a seat"}


def with_effects(dice, section):
    """Returns the cards with random abilities. `gain` can name no event but a storable one."""
    others = sprinkled([dict(it) for it in CARDS if it["type"] != "event"], dice, section)
    return others + [it for it in CARDS if it["type"] == "event"] + ALWAYS


class Skip(Exception):
    """The owner has no such thing to do now."""


class Owner:
    def __init__(self, rules, seed, section):
        self.dice = random.Random(seed)
        self.section = section
        box = with_effects(self.dice, section) if section else CARDS
        self.session = RefereeSession(Record(deck(base=box), rules, id=f"game{seed}"))
        self.table = model.ModelTable({}, {})
        self.refusals = []
        self.done = []  # for each action that can be undone: the game before it, its card, and the one it replaced
        self.learn_deck()
        self.table.piles.clear()
        self.table.piles["unsorted"].update({it["id"]: it["count"] for it in box})
        self.follow()

    def told(self, session=None, language="en"):
        return referee_steps.instructions(Narrator(self.session.deck, language), session or self.session)

    def follow(self, last=None):
        told = self.told()
        is_set_up_again = (
            not self.session.record.moves and not told.earlier and not self.table.piles["unsorted"].total()
        )
        self.unshuffled = None
        for step in [] if is_set_up_again else told.now:
            self.unshuffled = deepcopy(self.table) if step.text.startswith("Shuffle the discards") else None
            self.table.follow(step.text, last)

    def learn_deck(self, called=""):
        """The box holds what the owner has just said. Its unseen cards were in their right decks all along."""
        table, box = self.table, self.session.deck.box
        table.types |= {it.id: it.type for it in box.cards.values()}
        table.with_a_level = {it.id for it in box.hordes if it.has(LEVEL)}
        moved = {name for step in self.session.to_do().now if step.action == "move" for name in step.cards}
        for place in model.DECKS:
            for name in [name for name in table.pile(place).elements() if name not in moved]:
                table.carry([name], place, table.deck_of(name))
        for name in (self.listed() - self.held()).elements():
            table.pile(model.ZOMBIES if name == called else table.deck_of(name))[name] += 1
            called = "" if name == called else called

    def forget_cards(self, expected):
        """Drops the copies that the owner has just said the box lacks. None of them is in play."""
        for place in (model.BOX, *model.DECKS, model.ZOMBIES) if self.held() != self.listed() else ():
            self.table.pile(place).subtract((self.held() - self.listed()) & (self.table.pile(place) - expected[place]))

    def listed(self):
        return Counter({it["id"]: it["count"] for it in self.session.deck.cards})

    def held(self):
        return Counter(name for pile in self.table.piles.values() for name in pile.elements())

    def game(self):
        record = self.session.record
        return record.moves.copy(), [it.as_json() for it in record.amendments], revisions.waiting_entries(record)

    # The owner's actions.

    def enter(self):
        session = self.session
        if session.over:
            raise Skip
        weights = notation.weighted_moves(session.state)
        [move] = self.dice.choices(list(weights), list(weights.values()))
        verb, _, name = move.partition(" ")
        self.done.append((self.game(), name, None))
        rolled = session.can_roll and len(self.done) % 3 == 0
        if verb in TURNED_BY_HAND and not rolled:
            self.table.turn_over(name, verb)
        session.play(move, rolled=rolled)
        self.follow()

    def amend(self, amended, turned_up="", instead_of=None):
        session, game = self.session, self.game()
        verb = prompts.NAMES[session.state_at(instead_of).prompt]
        mistake = instead_of is not None and session.record.moves[instead_of].split()[1]
        place = mistake and self.place_of(mistake, verb)
        unshuffled = session.just_shuffled and turned_up and not mistake
        before, revision = session.deck, session.record.revision
        if unshuffled and not self.unshuffled:
            raise Skip  # this owner has shuffled already
        sought = session.sought()
        session.amend(amended, turned_up, instead_of)
        if session.record.revision == revision:
            return
        self.never_found(sought)
        entered = revisions.last_revision(session.record).entered
        self.done.append((game, turned_up, mistake and (verb, mistake)))
        if unshuffled and entered:  # the real deck still had this card, so the owner had not shuffled
            self.table = self.unshuffled
        self.learn_deck(session.record.amendments[-1].called if amended is not before else "")
        if mistake:
            self.exchange(place, verb, mistake, turned_up)
        elif entered and verb in TURNED_BY_HAND:
            self.table.turn_over(turned_up, verb)
        self.follow()

    def never_found(self, sought):
        """The owner has said that the box has too few copies for those that were to be searched for."""
        in_sight = Counter(
            it for place, pile in self.table.piles.items() if place not in model.DECKS for it in pile.elements()
        )
        for name in (sought & (in_sight - self.listed())).elements():
            places = ("the ground", "the stash", "the group", PLACES["waiting"], "the rescue pile")
            self.table.carry([name], next(place for place in places if self.table.pile(place)[name]), model.MAIN)
            self.table.marked.discard(name)

    def not_found(self):
        session = self.session
        name = self.pick(list(session.sought()))
        self.amend(corrections.not_found(session.deck, session.state, name, session.sought()))

    def correct(self):
        session, dice = self.session, self.dice
        in_play = [*session.state.table, *(hero.card for hero in session.state.heroes), session.state.location]
        it = dice.choice([dice.choice(in_play), dice.choice(in_play[-2:]), None]) or dice.choice(self.kinds())
        changes = [{}, {"count": str(dice.randrange(4))}, self.any_type(), {"ability": self.any_ability(it.type)}]
        cells = dice.choice(changes + [{"value": str(dice.randrange(1, 7))}] * 4)
        self.amend(corrections.with_card(session.deck, it.id, "en", cells))

    def add(self, instead_of=None):
        name = f"new{len(self.table.types)}"
        cells = {"type": referee_questions.usual_type(self.session.state_at(instead_of)), "value": "3"}
        cells = self.dice.choice([cells, cells, self.any_type()]) | {"name": name}
        self.amend(corrections.with_card(self.session.deck, "", "en", cells), name, instead_of)

    def one_more(self, instead_of=None):
        state = self.session.state_at(instead_of)
        name = self.pick([it for it in self.kinds() if referee_questions.may_be_one_more(state, it)]).id
        self.amend(corrections.one_more(self.session.deck, name), name, instead_of)

    def replace(self):
        index = self.pick(self.session.entries()).move
        if self.dice.random() < 0.25:
            self.dice.choice([self.add, self.one_more])(index)
        else:
            self.amend(self.session.deck, self.pick(self.session.candidates(index)).id, index)

    def run_out(self):
        if len(self.session.state.main.left) > 8:
            raise Skip
        self.amend(corrections.run_out(self.session.deck, self.session.state))

    def undo(self):
        if not self.done:
            assert not self.session.can_undo
            raise Skip
        game, name, replaced = self.done[-1]
        place = replaced and self.place_of(name, replaced[0])
        called = [it.called for it in self.session.record.amendments]
        assert self.session.undo()
        self.done.pop()
        assert self.game() == game
        assert self.told().notes
        self.learn_deck(next((it.called for it in self.session.record.amendments if it.called not in called), ""))
        if replaced:
            self.exchange(place, replaced[0], name, replaced[1])
        self.follow(name)

    def place_of(self, name, verb):
        """Where the card of an entry lies. It skips one that the owner could not tell from another copy."""
        table = self.table
        places = [place for place, pile in table.piles.items() if pile[name] > 0 and place not in model.DECKS]
        if self.session.state.prompt <= prompts.FIGHT and model.TABLE in places and "infection" not in name:
            places = [model.TABLE] if table.types[name] in ("zombie", "extra-zombie", "weapon") else places
        if len(places) != 1 or 0 < table.sideways[name] < table.pile(places[0])[name]:
            raise Skip
        return places[0]

    def exchange(self, place, verb, wrong, right):
        """The card that was taken for `wrong` is really `right`. Nothing moves: the owner just reads it again."""
        table, sideways = self.table, self.table.sideways[wrong] > 0
        source = table.deck_of(right) if verb in ("hero", "horde") else SOURCES[verb]
        if table.pile(source)[right] > 0:
            table.carry([wrong], place, source)
            table.carry([right], source, place)
            table.sideways[right] += sideways

    def pick(self, among):
        if not among:
            raise Skip
        return self.dice.choice(among)

    def kinds(self):
        return list(self.session.deck.box.cards.values())

    def any_type(self):
        kind = self.dice.choice([it for it in cards.TYPES if self.section == 9 or it not in ("perk", "horde")])
        return {"type": kind, "value": "2", "ability": self.any_ability(kind)}

    def any_ability(self, kind):
        if self.section == 9 and self.dice.random() < 0.5:
            return self.dice.choice([it["ability"] for it in self.session.deck.cards if it["type"] == kind] or [""])
        if self.dice.random() < 0.4:
            rows = sprinkled(
                [{**it, "ability": ""} for it in self.session.deck.cards if it["type"] != "event"], self.dice
            )
            return self.pick([it["ability"].strip("; ") for it in rows if it["type"] == kind])
        usual = {"event": list(cards.EFFECTS), "character": ["loner", "leader", "immune", ""]}
        return self.dice.choice(usual.get(kind, [""]))

    # What must hold after each of them.

    def expected(self):
        """The piles by the engine's own state, with the cards whose entries wait still face up."""
        state = self.session.state
        piles = model.ModelTable(self.table.types, {})
        for (name, holder), pile in card_places(state).items():
            piles.pile(holder or PLACES.get(name, f"the {name}")).update(it.id for it in pile)
        for place, pile in {model.LOCATIONS: state.locations.left, model.BOX: state.box.removed}.items():
            piles.pile(place).update(it.id for it in pile)
        piles.pile(model.ESCAPES).update(it.id for it in state.escapes.left)
        if not state.escapes.left and not state.escape and state.status() != "won":
            piles.pile(model.ESCAPES).update(it.id for it in state.box.escapes)
        if not state.level:
            piles.move_all(model.MAIN, model.CHARACTERS, "character")
        self.lay_out_build(piles)
        group = model.DRAFT if state.rules.values["draft"] and not state.build.is_drafted else "the group"
        for entry in revisions.waiting_entries(self.session.record):
            if entry.verb in SOURCES:
                source = self.table.deck_of(entry.card_id) if entry.verb == "horde" else SOURCES[entry.verb]
                piles.move(
                    [entry.card_id], source, group if entry.verb == "hero" else model.FACE_UP.get(source, model.TABLE)
                )
        return piles.piles

    def lay_out_build(self, piles):
        state, build = self.session.state, self.session.state.build
        for it in state.box.perks + state.box.hordes:
            piles.pile(self.table.deck_of(it.id) if state.rules.stand or it.type == "perk" else model.BOX)[it.id] += 1
        met = Counter(build.hordes_met) - Counter([build.horde])
        out = {
            model.PERKS: [it for it in build.perks if not cards.is_twist(it.id)],
            model.OFFER: build.offer,
            model.HORDE: [build.horde] * bool(build.horde),
        }
        for place, pile in (out | {model.HORDES_MET: list(met.elements())}).items():
            for it in pile:
                piles.move([it.id], self.table.deck_of(it.id), place)
        piles.move([it.id for it in build.candidates], model.CHARACTERS, model.DRAFT)

    def check_table(self):
        table, state, expected = self.table, self.session.state, self.expected()
        self.forget_cards(expected)
        assert self.held() == self.listed()
        for place in {*table.piles, *expected} - {model.ROW, model.SET_ASIDE, model.USED}:
            assert +table.pile(place) == +expected[place], place
        in_sight = Counter(it.id for it in [*state.scouted, *state.haunted, state.location, state.escape] if it)
        coming = (state.effects.then, state.after_shrinking if state.prompt == prompts.DISMISS else None)
        if prompts.CLEAR in coming:  # it is won, and its dead wait for the effects of that
            del in_sight[state.fights[-1][0].id]
        assert in_sight.keys() <= (table.pile(model.ROW) - table.sideways).keys()
        cleared = sum(copies for name, copies in table.sideways.items() if table.types[name] == "location")
        assert table.pile(model.ROW).total() - cleared <= len(in_sight) + 1 + expected[model.ROW].total()
        waiting = sum(copies for name, copies in expected[model.ROW].items() if table.types[name] == "location")
        assert table.laid[model.LOCATIONS] == state.face_down * state.rules.scout - len(state.scouted) - waiting
        assert table.coins == state.supplies
        assert table.marked == {hero.card.id for hero in state.heroes if hero.marked}
        for hero in filter(uses_left, state.heroes):
            assert table.lasts[hero.weapon.id, f"with {hero.card.id}"] == uses_left(hero)
        grown = {(hero.card.id, "the group"): state.build.growth.get((hero.card.id, "")) for hero in state.heroes}
        assert {spot: n for spot, n in table.growth.items() if spot[1] == "the group"} == {
            spot: n for spot, n in grown.items() if n
        }
        if state.prompt == prompts.FIGHT:
            stage = scene(Narrator(self.session.deck, "en"), state, self.session.story).stage
            struck = Counter(it.card.id for it in stage if it.mark == "struck" and it.card.type == "event")
            assert struck == Counter({name: n for name, n in table.sideways.items() if table.types[name] == "event"})

    def check_record(self):
        """Opened again, it is the same game with the same instructions, and it took every correction at a camp."""
        record = record_from_json(json.loads(self.session.record.as_bytes()))
        again = RefereeSession(record)
        assert (notation.position(again.state), self.told(again)) == (
            notation.position(self.session.state),
            self.told(),
        )
        assert list(map(len, self.told(language="es"))) == list(map(len, again.to_do()))
        cursor = ReplayCursor(record)
        while step := cursor.coming():
            if not isinstance(step, prompts.Move):
                assert cursor.state.prompt in (prompts.CAMP, prompts.HERO, prompts.DISMISS)
                assert not cursor.state.location
            cursor.take(step)
        if not any(it.at for it in record.amendments):  # so it is the game that the right deck would have given
            game = deadend.Game.from_record(record.as_json() | record.latest_deck.as_json() | {"amendments": []})
            assert game.position() == notation.position(again.state)


ACTIONS = (
    [Owner.enter] * 22 + [Owner.correct, Owner.replace, Owner.undo] * 3 + [Owner.add, Owner.one_more, Owner.run_out]
)


def play(rules, seed, actions, section=0, repertoire=ACTIONS):
    owner = Owner(read_rules({"starting_heroes": 3, **(RULES | BUILDS)[rules]}), seed, section)
    for number in range(actions):
        action, game = Owner.undo if owner.session.over else owner.dice.choice(repertoire), owner.game()
        if owner.session.just_shuffled and number % 2 and Owner.one_more in repertoire:
            action = Owner.one_more
        elif owner.session.sought() and not number % 4:
            action = Owner.not_found
        try:
            action(owner)
        except (Skip, BadInput) as refusal:
            owner.refusals += [problem.cause.key for problem in getattr(refusal, "problems", ())[:1]]
            assert owner.game() == game
            continue
        owner.check_table()
        if action is not Owner.enter and number % 5 == 0:
            owner.check_record()
    owner.check_record()
    return owner


@pytest.fixture(autouse=True)
def no_deck_of_ones_own(monkeypatch):
    """Saving it at each correction would take most of the time."""
    monkeypatch.setattr(owners_deck, "follow", lambda *_: None)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("rules", RULES)
def test_a_table_that_is_moved_only_as_told_is_always_the_referees(rules, seed):
    owner = play(rules, seed, 150, section=8 * (seed % 2))
    assert owner.session.record.amendments
    assert sum(key.startswith("deck.") for key in owner.refusals) < 6  # or else few corrections were tried


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(BUILDS)))
def test_so_is_one_with_perks_hordes_a_draft_and_seats(seed, rules):
    assert play(rules, seed, 120, section=9).session.record.amendments


def test_so_is_one_with_a_twist_that_infects(monkeypatch):
    monkeypatch.setitem(RULES, "night", RULES["survival"] | {"twist": 5})
    assert play("night", 6, 120, section=0).session.record.amendments


@pytest.mark.parametrize("rules", BUILDS)
def test_so_is_one_whose_owner_corrects_no_card_and_gets_further(rules):
    owners = [play(rules, seed, 150, 9, [Owner.enter] * 9 + [Owner.undo]) for seed in (3, 4)]
    assert {"draft", "offer", "perk", "option"} <= {
        move.split()[0] for it in owners for move in it.session.record.moves
    }
