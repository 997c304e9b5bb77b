"""An owner with a random real box and a phone, who moves the cards only as the referee says, and counts the taps.

The table knows the rulebook's cards by name, and any other by its type and number.
"""

import random
import re
from collections import Counter
from functools import partial

from deadend.decks.abilities.syntax import split_abilities
from deadend.decks.checks import deck_from_json
from deadend.decks.deck import number_name
from deadend.decks.library import default_deck
from deadend.engine import flow, lookahead
from deadend.engine.prompts import NAMES
from deadend.play.referee import any_deck, keypad, learned_box, picked_abilities
from deadend.play.referee.keypad import Keypad
from deadend.play.referee.session import RefereeSession
from deadend.records.replay import legal_move
from deadend.view.narrator import Narrator
from deadend.view.referee.steps import instructions
from deadend.web.keypad import keys_of
from deadend.words.text import capitalised
from tests.play.referee.model_table import CHARACTERS, ESCAPES, LOCATIONS, MAIN, ZOMBIES, ModelTable

DECKS = {"hero": CHARACTERS, "location": LOCATIONS, "draw": MAIN, "call": ZOMBIES, "escape": ESCAPES}


def random_box(seed):
    """Returns a deck in which no card of ours has our number, and no card of its own has a name or number of ours."""
    rng, ours = random.Random(seed), {row["id"]: row for row in default_deck().cards}

    def row(card_id, card_type, value=0, count=1, ability=""):
        return {"id": card_id, "type": card_type, "count": count, "value": value, "ability": ability}

    def other_than(number, low, high):
        return rng.choice([n for n in range(low, high + 1) if n != number])

    rows = []
    for key, it in any_deck.rulebook_rows().items():
        if it["type"] in ("character", "location"):
            amount = int(re.sub(r"\D", "", ours[key]["ability"]) or 0)
            ability = it["ability"].replace("1", str(other_than(amount, 1, 3)))
            value = other_than(ours[key]["value"], *((3, 9) if it["type"] == "character" else (2, 7)))
            rows.append(row(key, it["type"], value, 1, ability))
        else:
            count = it["count"] if any_deck.copies(it) else other_than(ours[key]["count"], 1, 4)
            rows.append(row(key, it["type"], 0, count, it["ability"]))
    for card_type, values, most in (
        ("zombie", [0, 5, 6], 5),
        ("extra-zombie", [2, 4], 3),
        ("weapon", [5, 6, 7, 10], 4),
    ):
        rows += [row(f"real-{card_type}-{n}", card_type, n, rng.randint(1, most)) for n in values]
    places = [row(f"place-{n}", "location", rng.choice([1, 2, 2, 7])) for n in range(rng.randint(6, 19))]
    for n in range(rng.randint(2, 7)):
        ability = rng.choice(["", "", "", "medic 1", "immune", f"+{rng.randint(1, 3)} at {places[n % 6]['id']}"])
        rows.append(row(f"person-{n}", "character", rng.choice([1, 6, 8, 9]), 1, ability))
    return deck_from_json("real", rows + places)


class Owner:
    """Plays one game with the keypad. Beside it, the engine plays the same cards with the real box known as `truth`.

    `told` has the referee's id of each real card that has been given a key, in this game or an `earlier` one.
    """

    def __init__(self, real, rules, seed, earlier=None):
        self.real, self.rng = real, random.Random(seed)
        self.told, self.met = (earlier.told, earlier.met) if earlier else ({}, set())
        self.session = RefereeSession(learned_box.new_game(rules))
        self.truth = flow.new_game(real.box, rules)
        self.real_of = {}  # the real card that each of the referee's ids last stood for
        self.taps = self.known_taps = 0  # the second are those of the same game with a known deck
        self.taps_for_met_cards = []
        self.table = ModelTable({}, {})
        for card in real.box.cards.values():
            self.table.types[self.name(card.id)] = card.type
            self.table.piles["unsorted"][self.name(card.id)] += card.count
        self.follow()

    def name(self, real_id):
        row = self.real.row(real_id)
        if real_id in any_deck.RULEBOOKS:
            return self.session.deck.card_name(real_id, "en")
        return number_name(row["type"], row["value"], "en")

    def as_on_the_table(self, text):
        for real_id, key in sorted(self.told.items(), key=lambda it: not it[0].startswith("place")):
            text = text.replace(self.session.deck.card_name(key, "en"), self.name(real_id))
        if text.startswith("Put back in the box every"):
            return "Put these back in the box: Scouting, A Quick Look ×4 and Behind You ×3."
        return re.sub(r" \(\d+\)", "", text)

    def follow(self, last=None):
        has_too_few = False
        for sentence in instructions(Narrator(self.session.deck, "en"), self.session).now:
            _, condition, text = self.as_on_the_table(sentence.text).rpartition("If enough locations are left, ")
            state = self.session.state
            if condition and self.table.pile(LOCATIONS).total() < state.face_down * state.rules.scout:
                has_too_few = True
            else:
                self.table.follow(capitalised(text), last)
        if has_too_few:
            self.run_out()
            self.follow()

    def run_out(self):
        self.taps += 1
        self.session.play(keypad.run_out_move(self.session))

    def play(self):
        while not self.session.over:
            state = self.session.state
            if not self.session.turns_card:
                self.taps, self.known_taps = self.taps + 1, self.known_taps + 1
                self.mirrored(self.session.play, self.session.roll() if state.is_chance() else self.decision())
            elif self.table.pile(DECKS[NAMES[state.prompt]]).total():
                self.turn_over(NAMES[state.prompt])
            else:
                self.mirrored(self.run_out)
        return self

    def decision(self):
        moves = [str(move) for move in flow.legal_moves(self.session.state)]
        is_daring = "scavenge" in moves and self.table.pile(MAIN).total() and self.rng.random() < 0.3
        return "scavenge" if is_daring else str(lookahead.natural_move(self.session.state))

    def mirrored(self, act, *arguments):
        """Acts on the referee, plays its new moves in the true game too, and does as it then says."""
        done = len(self.session.record.moves)
        act(*arguments)
        for verb, *ids in map(str.split, self.session.record.moves[done:]):
            if verb != "shuffle":
                text = " ".join([verb, *(self.real_of[it] for it in ids)])
                flow.play(self.truth, legal_move(self.truth, text, done))
        self.follow()

    def turn_over(self, verb):
        """Turns over a random card of the table's pile, which must hold just what the true game's does."""
        candidates = flow.candidates(self.truth)
        card = self.rng.choice(candidates)
        if verb != "hero":  # the referee then says where a hero goes
            assert Counter(self.name(it.id) for it in candidates) == +self.table.pile(DECKS[verb])
            self.table.turn_over(self.name(card.id), verb)
        self.known_taps += 1
        self.mirrored(self.enter, card)
        if card.abilities and card.id not in self.told and card.id not in any_deck.RULEBOOKS:
            self.teach(card)

    def enter(self, card):
        """Taps the card's key, which must be on the keypad, and then any numbers that it asks for."""
        session, pad = self.session, Keypad(self.session)
        keys = keys_of(Narrator(session.deck, "en"), pad)
        rows = [*keys.rows, *filter(None, [keys.last_row])]
        numbers = (it for row in rows for it in [*row.keys, row.other])
        on_show = {it.key: it for it in [*keys.events, *keys.named, *numbers]}
        own, done = self.told.get(card.id, card.id), len(session.record.moves)
        before = self.taps
        key = on_show.get(own) or on_show.get(f"{card.type} {card.value}") or on_show[card.type]
        assert key.use in ("enter", "ask"), key
        self.taps += 1 + (key.use == "ask")
        if key.key == own:
            is_asked_twice = any_deck.open_ability(session.deck.row(own))
            self.taps += bool(is_asked_twice)
            pad.enter(own, card.value, card.abilities[0].amount if is_asked_twice else None)
        else:
            pad.enter_number(card.type, card.value)
        self.real_of[session.record.moves[done].split()[1]] = card.id
        if card.id in self.met:
            self.taps_for_met_cards.append(self.taps - before)
        self.met.add(card.id)

    def teach(self, card):
        """Taps the card, then its sentence with its number, and then any place that it names."""
        (ability,) = split_abilities(self.real.row(card.id)["ability"])
        state, place = self.session.state, "".join(ability.targets)
        in_sight = {self.real_of[it.id]: it.id for it in [*state.haunted, *filter(None, [state.location])]}
        target = self.told.get(place) or in_sight.get(place, "")
        picked = {"name": ability.name, "amount": int(ability.amount)}
        edit = partial(picked_abilities.with_ability, **picked, target=target)
        if place and not target:
            edit = partial(picked_abilities.with_unseen_target, **picked)
            self.met.discard(place)  # its number is asked for once more
        self.taps += 2 + bool(place)
        self.told[card.id] = next(it.card_id for it in reversed(self.session.entries()) if it.verb in ("hero", "draw"))
        keypad.teach(self.session, self.told[card.id], edit)
        if place:
            self.told[place] = target or self.session.deck.cards[-1]["id"]


class CarelessOwner(Owner):
    """Undoes some moves and makes them again, and taps some wrong numbers, which it then replaces."""

    def snapshot(self):
        piles = {name: +pile for name, pile in self.table.piles.items() if +pile}
        return piles, self.session.record.moves.copy(), learned_box.as_json(learned_box.load())

    def mirrored(self, act, *arguments):
        session, state = self.session, self.session.state
        verb, card = NAMES[state.prompt], arguments[0] if act == self.enter else None
        if card and verb == "draw" and state.to_draw > 1 and card.type == "zombie" and self.rng.random() < 0.5:
            Keypad(session).enter_number(self.rng.choice(["character", "weapon"]), self.rng.randint(20, 22))
            Keypad(session, session.entries()[-1].move).enter_number(card.type, card.value)
            self.real_of[session.entries()[-1].card_id] = card.id
            flow.pick(self.truth, card)
            self.follow()
            return
        if self.rng.random() < 0.25 and verb != "escape" and not state.escape:  # no level ends
            before, name = self.snapshot(), card and self.name(card.id)
            act(*arguments)
            self.follow()
            session.undo()
            self.follow(name)
            if card and verb != "hero":
                self.table.turn_over(name, verb)
            assert self.snapshot() == before
        super().mirrored(act, *arguments)
