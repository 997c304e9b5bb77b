"""What a reason or a review says is what the engine then does.

At each decision of a game, every turn is given its reason, advised or not. Each sentence is then held to moves that
the test plays on copies, with dice of its own.
"""

import random
import tomllib
from itertools import islice, pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings

import deadend
from deadend.advice import review, review_text
from deadend.advice.reasons import reason
from deadend.bots.search.evaluator import Odds
from deadend.bots.search.turns import every_turn, is_rearming, turn_from, usual_move
from deadend.engine import counting, flow
from deadend.engine import prompts as p
from deadend.engine.cards import CHARACTER, LOOT, VACCINE
from deadend.engine.forecast import TO_THE_NEXT_CARD
from deadend.engine.lookahead import after, between_visits, is_winning, lead
from deadend.engine.prompts import Move
from deadend.engine.rules import group
from deadend.engine.rules.sides import zombie_side
from deadend.engine.rules.strength import group_total, hero_fighters, zombie_total
from deadend.records.replay import steps
from deadend.view.narrator import Narrator
from tests.bots.exact import after as game_after
from tests.bots.exact import hint_for, record_of, state_of
from tests.strategies import any_setting, seeds
from tests.tiny import Script

TURNS = (p.CAMP, p.FIGHT, p.GO, p.OVER)
# These state no fact of their own: they are opinions, or join other sentences.
OPINIONS = {"later", "use", "return", "brings", "weapon-abilities", "finds", "risks"}
# These quote the table's own previews, which tests/view/test_promises.py holds to the engine.
PREVIEWS = {"risk-at", "stop-harmful", "effects-now", "effects-later", "route-prize"}


class Listener(Narrator):
    """Notes each sentence's key and facts."""

    def __init__(self, deck, language):
        super().__init__(deck, language)
        self.said = []

    def __call__(self, key, /, **facts):
        self.said.append((key, facts))
        return super().__call__(key, **facts)


class Claims:
    """Each public method says whether the sentence of its name is true of the turn."""

    def __init__(self, narrator, state, turn, dice):
        self.narrator, self.state, self.turn, self.dice = narrator, state, turn, dice
        self.move, self.ready = turn.moves[0], self._after(turn.moves[:-1])

    def _after(self, moves):
        state = self.state
        for move in moves:
            state = after(state, move)
        return state

    def _on(self, state, move, until=TURNS):
        state = after(state, move)
        while state.prompt not in until:
            flow.pick(state, self.dice.choice(flow.candidates(state)))
        return state

    def _ends(self, state, move, until=TURNS):
        """Yields each end that the move can come to, with its chance. Past 200 it stops."""
        waiting = [(1.0, after(state, move))]
        for chance, state in islice(waiting, 200):
            if state.prompt in until:
                yield chance, state
            else:
                pile = flow.candidates(state)
                for card in dict.fromkeys(pile):
                    waiting.append((chance * pile.count(card) / len(pile), after(state, Move(state.prompt, card))))

    def _is_risk(self, text, is_behind=True):
        ends = list(self._ends(self.state, Move(p.SCAVENGE)))
        least = sum(chance for chance, end in ends if is_winning(end) != is_behind)
        most = least + 1 - sum(chance for chance, _ in ends)
        return 100 * least - 1.5 <= int("".join(filter(str.isdigit, text))) <= 100 * most + 1.5

    def _wins(self, state, move=p.FIGHT_MOVE):
        _, ours, theirs = after(state, move).fights[-1]
        return ours >= theirs

    def _is_fought(self, state, ours, theirs):
        return after(state, p.FIGHT_MOVE).fights[-1][1:] == (ours, theirs)

    def _could_turn(self, state, supplies):
        """Returns whether some order of the stash's cards wins, with so many supplies in hand."""
        state = state.copy()
        state.supplies = supplies
        for turn in every_turn(state):
            verb, end = turn.moves[-1].verb, turn.outcome
            if verb in (p.FIGHT, p.SPEND) and end.fights[-1][1] >= end.fights[-1][2]:
                return True
            if verb == p.USE and end.prompt == p.FIGHT and self._could_turn(end, end.supplies):
                return True
        return False

    def _arrivals(self):
        there = {it.card: self._on(self.state, it, (p.DRAW, p.FIGHT)) for it in flow.legal_moves(self.state)}
        return there.pop(self.move.card), there

    def _won(self, state):
        state = state.copy()
        state.supplies = max(state.supplies, -lead(state))
        return list(self._ends(state, Move(p.FIGHT if is_winning(state) else p.SPEND), (*TURNS, p.ESCAPE)))

    def _may_keep(self, kinds):
        drawing = after(self.state, Move(p.SCAVENGE))
        for card in (card for card in dict.fromkeys(drawing.main.left) if card.kind & kinds):
            for _, drawn in self._ends(drawing, Move(p.DRAW, card)):
                drawn.build.horde = None  # or the next line would bring it to the fight
                drawn.horde = min(0, lead(drawn))  # takes from the other side what the group lacks
                until = (*TURNS, p.RECRUIT, p.ESCAPE)
                ends = [end for _, end in self._ends(drawn, p.FIGHT_MOVE, until)]
                for won in ends or [self._on(drawn, p.FIGHT_MOVE, until)]:
                    if won.prompt == p.RECRUIT and kinds == CHARACTER and card in flow.candidates(won):
                        return True
                    if kinds == CHARACTER and card in won.build.waiting:
                        return True
                    while won.prompt == p.RECRUIT:
                        flow.pick(won, flow.candidates(won)[0])
                    if (won.stash + won.ground + won.build.waiting).count(card) > drawn.stash.count(card):
                        return True
        return False

    def quiet(self, ours, theirs):
        return not zombie_side(self.state) and not self.state.horde

    def winning(self, ours, theirs):
        return ours >= theirs and self._is_fought(self.state, ours, theirs)

    def keep(self):
        return self.state.stash and self._on(self.state, self.move).outcome != "won"

    def lost(self, ours, theirs):
        return ours < theirs and self._is_fought(self.state, ours, theirs)

    def hopeless(self, ours, theirs):
        return self.lost(ours, theirs) and not self._could_turn(self.state, self.state.supplies)

    def let_go(self, ours, theirs):
        goes_on = any(not end.outcome for _, end in self._ends(self.state, self.move))
        return self.lost(ours, theirs) and goes_on and self._could_turn(self.state, self.state.supplies)

    def _costs_a_hero(self):
        return all(end.prompt == p.DIE for _, end in self._ends(self.state, p.FIGHT_MOVE, (p.DIE, p.ESCAPE, *TURNS)))

    def sacrifice(self, ours, theirs):
        return self.let_go(ours, theirs) and self._costs_a_hero()

    sacrifice_supplies = sacrifice

    def closer(self, before, ours, theirs):
        return group_total(self.state) == before < ours < theirs and self._is_fought(self.ready, ours, theirs)

    def turns(self, before, ours, theirs):
        is_turned = self._wins(self.ready) and not self._wins(self.state)
        return is_turned and before == group_total(self.state) and self._is_fought(self.ready, ours, theirs)

    def seats(self, before, after):
        later = self.ready if self.state.prompt == p.FIGHT else self._after([self.move])
        return group.limit(self.state) == before < after == group.limit(later)

    def swap(self, card):
        ends = self._ends(self.ready, p.FIGHT_MOVE, (p.SWAP_OUT, *TURNS))
        return any(end.prompt == p.SWAP_OUT and card in flow.candidates(end) for _, end in ends)

    def spend_with_stash(self, n, ours, theirs):
        return ours + n == theirs and self._is_fought(self.ready, ours, theirs) and n <= self.ready.supplies

    def spend(self, **facts):
        return self.spend_to_win(**facts) and self._costs_a_hero()

    def spend_to_win(self, **facts):
        return self.spend_with_stash(**facts) and any(not it.outcome for _, it in self._ends(self.state, p.FIGHT_MOVE))

    def spend_to_live(self, **facts):
        return self.spend_with_stash(**facts) and self._on(self.state, p.FIGHT_MOVE).outcome == "lost"

    def spend_first(self, **facts):
        goes_on = self._on(self.state, self.move).outcome != "won"
        return self.spend_with_stash(**facts) and goes_on and self._could_turn(self.state, 0)

    def scavenge(self, n, chance):
        return n == lead(self.state) and self._is_risk(chance)

    def scavenge_safe(self, n, chance):
        return n == lead(self.state) and all(is_winning(end) for _, end in self._ends(self.state, self.move))

    def scavenge_free(self, finds):
        return self.scavenge_safe(lead(self.state), 0)

    def scavenge_for(self, finds, chance):
        return self._is_risk(chance)

    def _short_at(self, level):
        rules, there = self.state.rules, between_visits(self.state)
        there.prompt, there.horde = p.FIGHT, rules.stand + rules.stand_growth * (level - 1)
        return there.horde - group_total(there)

    def short_now(self, n):
        return n == self._short_at(self.state.level) > 0

    def short_last(self, n):
        return n == self._short_at(self.state.rules.levels) > 0

    def scavenge_behind(self, n, chance):
        return n == -lead(self.state) > 0 and self._is_risk(chance, is_behind=False)

    def scavenge_first(self, n, chance):
        return n == -lead(self.state) > 0 and self._could_turn(self.state, self.state.supplies)

    def find_hero(self, n):
        return self._may_keep(CHARACTER)

    def find_item(self, n):
        return self._may_keep(LOOT)

    def find_pay(self, n):
        if not is_winning(self.state):
            return self.state.drawn >= 3
        longer = self.state.copy()
        longer.drawn += 1
        return self._won(longer)[0][1].supplies - self._won(self.state)[0][1].supplies == n

    def stop_abandoned(self, card):
        events, won = [], self.state.copy()
        won.listener = events.append
        flow.play(won, self.move)
        while won.prompt not in TURNS:
            flow.pick(won, flow.candidates(won)[0])
        return any(it.kind.startswith("abandoned") and it.card is card for it in events)

    def stop_risky(self, risk):
        return self._is_risk(risk)

    def at_stake(self, names):
        won = self._on(self.state, self.move, (*TURNS, p.SWAP_OUT, p.DISMISS, p.ESCAPE))
        missed = [card for card in won.rescue if card in self.state.table] if won.prompt == p.CAMP else []
        return not (
            self.state.box.by_the_book and any(self.narrator.name(card) in names.split(", ") for card in missed)
        )

    def use_wins(self, card, n):
        return n == -lead(self.state) > 0 and self._wins(self._on(self.state, self.move))

    def use_behind(self, card, n):
        return n == -lead(self.state) > 0

    def horde(self, horde, last):
        rules = self.state.rules
        return (horde, last) == tuple(
            rules.stand + rules.stand_growth * (n - 1) for n in (self.state.level, rules.levels)
        )

    hordes = horde

    def stand(self, ours, theirs, calls):
        there = self._on(self.state, self.move)
        is_about = not theirs.isdigit() and (there.pursuers or there.build.horde or self.state.pursuers)
        return (is_about or theirs == str(there.horde)) and (isinstance(ours, str) or ours == group_total(there))

    def explore(self, ours):
        return ours == group_total(self.state)

    explore_first = explore

    def return_visit(self, n, ours):
        there = self._on(self.state, self.move, (p.DRAW, p.FIGHT))
        return (n, ours) == (there.to_draw, group_total(there))

    def route_home(self, card, ours):
        here, others = self._arrivals()
        return ours == group_total(here) > max(map(group_total, others.values()))

    def route_calm(self, card, theirs):
        here, others = self._arrivals()
        return theirs == zombie_total(here) < min(map(zombie_total, others.values()))

    def route_rich(self, card, other):
        here, others = self._arrivals()
        return here.to_draw > others[other].to_draw

    def route_safe(self, card):
        here, others = self._arrivals()
        return all(here.to_draw < it.to_draw for it in others.values())

    def route_safest(self, card, risk, other, worse):
        risks = {it.card: counting.risk(self.state, it) for it in flow.legal_moves(self.state)}
        return risks.pop(card) < min(risks.values()) == risks[other]

    def return_behind(self, card, ours, theirs):
        there = self._on(self.state, Move(p.RETURN, card), (p.DRAW, p.FIGHT))
        return group_total(there) == ours < theirs == zombie_total(there)

    def cure_waits(self):
        there = self._on(self.state, self.move, (p.FIGHT, p.OVER))
        can_cure = any(it.kind == VACCINE for it in there.stash) and any(it.infection for it in there.heroes)
        return flow.moves_of(self.state, p.VACCINATE) and bool(flow.moves_of(there, p.VACCINATE)) == can_cure

    def _armed(self):
        return self._after(self.turn.moves[: [*map(is_rearming, self.turn.moves)].index(False)])

    def arms(self, before, after):
        return group_total(self.state) == before < after == group_total(self._armed())

    def spare(self):
        return group_total(self._armed()) == group_total(self.state) and len(self._armed().ground) < len(
            self.state.ground
        )

    def doubling(self):
        before, now = (max(it.strength for it in hero_fighters(state)) for state in (self.state, self._armed()))
        return now > before and group_total(self._armed()) == group_total(self.state)

    def pick_strongest(self, n):
        totals = sorted(group_total(self._after([it])) for it in flow.legal_moves(self.state))
        return totals[-2] < n == group_total(self.turn.outcome)

    def _chosen(self, move):
        return self._on(self.state, move, (*TO_THE_NEXT_CARD, p.DRAFT, p.HERO))

    def _is_most(self, n, measure):
        others = [it for it in flow.legal_moves(self.state) if it.card is not self.move.card]
        return n == measure(self._chosen(self.move)) > max(measure(self._chosen(it)) for it in others)

    def most_strength(self, n):
        return self._is_most(n, lambda state: group_total(between_visits(state)))

    def most_seats(self, n):
        return self._is_most(n, group.limit)

    def most_supplies(self, n):
        return self._is_most(n, lambda state: state.supplies)

    def then_ahead(self, ours, theirs):
        return ours >= theirs and self._is_fought(self._chosen(self.move), ours, theirs)

    def then_behind(self, ours, theirs):
        return ours < theirs and self._is_fought(self._chosen(self.move), ours, theirs)

    def weapon_left(self, card):
        return self.turn.outcome.ground.count(card) > self.state.ground.count(card)

    def horde_card(self, card):
        return card is self.state.build.horde

    def seated(self, before, after):
        return (before, after) == (group_total(self.state), group_total(self._after([self.move])))

    def cure(self, before, after):
        return self.move.verb == p.VACCINATE and before < after and self.seated(before, after)


def played(deck, rules, seed, difficulty=None, most=250):
    """Returns a game in which about one move in five is random, so that odd positions come up too."""
    game, dealer, dice = deadend.Game(deck, rules, difficulty=difficulty), deadend.Dealer(seed), random.Random(seed)
    steady = deadend.bot("steady")
    while (prompt := game.prompt) and len(game.moves) < most:
        if prompt.chance:
            dealer.deal(game)
        else:
            game.play(dice.choice(list(prompt.moves)) if dice.random() < 0.2 else steady(game))
    return record_of(game)


def check_reasons(record, seed):
    narrator, dice = Listener(record.deck, ("en", "es")[seed % 2]), random.Random(seed)
    for state in (state.copy() for state, _ in steps(record) if not state.is_chance()):
        moves = flow.legal_moves(state)
        for move in [usual_move(state), *dice.sample(moves, min(2, len(moves)))]:
            narrator.said, turn = [], turn_from(state, move)
            text, claims = reason(narrator, state, turn), Claims(narrator, state, turn, dice)
            for key, facts in narrator.said:
                table, _, name = key.partition(".")
                if table == "reason" and name not in OPINIONS | PREVIEWS:
                    assert getattr(claims, name.replace("-", "_"))(**facts), (name, text, str(move))


def check_news(record, seed):
    """Holds the story of each stretch between two points, near or far, to the events of that stretch."""
    narrator, moves = Listener(record.deck, "en"), [move for _, move in steps(record)]
    points = [review.Point(*moment, Odds(0.5, 0), "") for moment in review._moments(record)][:: 1 + seed % 3]
    for before, later in pairwise(points):
        state, events, narrator.said = before.state.copy(), [], []
        state.listener = events.append
        for move in moves[before.moves : later.moves]:
            flow.play(state, move)
        text = review_text._news(narrator, review.Swing(before, later, 0.1, moves[before.moves : later.moves]))
        last = max((n for n, it in enumerate(events) if it.kind in ("win", "loss")), default=0)
        said, kinds = dict(narrator.said), [it.kind for it in events[last:]]
        if state.prompt == p.FIGHT:
            drawn = narrator.names(it.card for it in events[last:] if it.kind == "draw")
            assert all(name in text for name in drawn[:8])
            assert ("luck.scavenged" in said) == ("scavenge" in kinds and not {"arrive", "return"} & {*kinds})
            fought = after(state, p.FIGHT_MOVE).fights[-1]
            assert said.get("luck.fight", said.get("luck.no-fight")) == {"ours": fought[1], "theirs": fought[2]}
        assert ("luck.began" in said) == (before.moves == 0)


def test_every_sentence_is_checked_or_states_no_fact():
    texts = tomllib.loads((Path(deadend.__file__).parent / "words/en/advice.toml").read_text("utf-8"))["reason"]
    checked = {name.replace("_", "-") for name in vars(Claims) if not name.startswith("_")}
    assert set(texts) == checked | OPINIONS | PREVIEWS


@pytest.mark.parametrize(("difficulty", "seed"), [("book", 0), ("survival", 1)])
@pytest.mark.parametrize("deck", ["classic", "moonbase", "aftermath"])
def test_advice_on_the_shipped_decks_is_true(deck, difficulty, seed):
    record = played(deck, None, seed, difficulty)
    check_reasons(record, seed)
    check_news(record, seed)


@settings(max_examples=25)
@given(any_setting, seeds)
def test_advice_on_random_decks_is_true(setting, seed):
    record = played(*setting, seed, most=60)  # with random effects, one forecast can take seconds
    check_reasons(record, seed)
    check_news(record, seed)


def reason_for(game, move):
    state = state_of(game)
    (move,) = (it for it in flow.legal_moves(state) if str(it) == move)
    return reason(Narrator(game.deck, "en"), state, turn_from(state, move))


def test_scavenging_promises_no_hero_without_a_seat_and_no_pay_once_abandoned():
    def facing(heroes, *cards):
        return reason_for(Script(*heroes, scavenge=1, supplies=6).visit(*cards).game, "scavenge")

    assert "a new hero, another item or 1 more in supplies" in facing(("ann", "cal"), "ghoul", "ghoul", "ghoul")
    assert "may bring another item" in facing(("ann", "cal", "bob"), "ghoul")
    assert "bring" not in facing(("ann", "cal"), "ghoul", "ghoul", "abandoned")


def test_a_route_where_only_a_pursuer_is_weaker_does_not_make_the_group_stronger():
    start = ("hero cop", "hero pilot", "hero survivalist", "explore", "location mall", "location prison", "go mall")
    game = game_after(deadend.Game(difficulty="survival"), *start, "draw horde", "draw horde", "draw brute")
    while game.prompt.kind == "draw":
        game.play("draw crawler")
    game = game_after(game, "fight", "die survivalist", "explore", "location forest", "location church")
    assert "the other side is weakest at Church, with 4" in reason_for(game, "go church")
    assert "strongest" not in hint_for(game).reason
