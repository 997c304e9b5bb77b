"""Measures the Long Road against its goals: python -m tools.road_goals [GAMES] [FIRST_DEAL] [DECK]

Every row plays the same deals. docs/road.en.md has the figures, and says how each is counted.
"""

import random
import sys
from collections import Counter
from statistics import mean, quantiles

from deadend.base.intervals import paired, wilson
from deadend.bots.expert.expertise import lesson_for
from deadend.bots.expert.learned import Learned
from deadend.bots.steady.rules import steady_move
from deadend.dealing.dealer import Dealer
from deadend.decks.library import load_deck
from deadend.engine import flow, lookahead
from deadend.engine import prompts as p
from deadend.engine.piles import put_all
from deadend.engine.rules.sides import group_side
from deadend.play.session import waits_for_player
from deadend.records.record import Record
from tools.taps import count_taps

HOPELESS = 0.05
# A group has a build if it holds one of its perks, and so many of its other cards, which may be named by a tag.
BUILDS = {
    "Firing Squad": ("ammo-belt crossfire", 2, "gun"),
    "Cold Steel": ("whetstone wide-swing", 2, "blade"),
    "The Platoon": ("boot-camp battle-plan", 2, "fighter"),
    "The Faculty": ("night-school", 2, "scholar"),
    "The Whole Street": ("block-party", 2, "neighbour"),
    "The Caravan": ("minivan convoy", 1, "close-ranks coach"),
    "The Few": ("tandem lone-wolf", 0, ""),
    "The Plague": ("carriers mutation", 1, "fever strange-pills scientist"),
    "The Hoard": ("stockpile", 1, "trailer scrap-dealer"),
    "The Martyrs": ("vengeance", 1, "priest"),
}
MOST_TAPPED = 200  # won games: counting taps is slow


class Game:
    """One deal played to its end. `asked` has each decision, with the state in which it was made."""

    def __init__(self, deck, deal, decide):
        state, dealer, dice = flow.new_game(deck.box, deck.rules), Dealer(deal), random.Random(deal)
        self.asked, self.record = [], Record(deck, deck.rules, deal)
        while state.prompt != p.OVER:
            if state.is_chance():
                move = p.Move(state.prompt, dealer.choose(state))
            elif waits_for_player(state):
                move = decide(state, dice)
                self.asked.append((state.copy(), move))
            else:
                move = flow.legal_moves(state)[0]
            flow.play(state, move)
            self.record.moves.append(str(move))
        self.end, self.won = state, state.outcome == "won"

    def at(self, prompt):
        return [(state, move) for state, move in self.asked if state.prompt == prompt]


def at_random(prompts, otherwise):
    return lambda state, dice: (
        dice.choice(flow.legal_moves(state)) if state.prompt in prompts else otherwise(state, dice)
    )


def seating_at_random(otherwise):
    """Returns a player who fills each free seat at random. With none free, keeping the group is one choice more."""

    def decide(state, dice):
        seats = flow.moves_of(state, p.SEAT) if state.prompt == p.CAMP else []
        if seat := seats and dice.choice([it for it in seats if it.card is None] or [None, *seats]):
            return seat
        if seats:  # as setting out would, so that the other player cannot seat them after all
            put_all(state.rescue, state.build.waiting)
            state.build.waiting = []
        return otherwise(state, dice)

    return at_random((p.DRAFT, p.RECALL), decide)


def by_ranking(ranking, otherwise):
    return lambda state, dice: (
        min(flow.legal_moves(state), key=lambda move: ranking.index(move.card.id))
        if state.prompt == p.PERK
        else otherwise(state, dice)
    )


def best_ranking(offers):
    """Given each offer's chance for each perk, returns an order that no move of one perk makes better."""

    def worth(ranking):
        place = {perk: index for index, perk in enumerate(ranking)}
        return sum(offer[min(offer, key=place.get)] for offer in offers)

    ranking, before = sorted({perk for offer in offers for perk in offer}), None
    while ranking != before:
        before = ranking
        for perk in before:
            rest = [it for it in ranking if it != perk]
            ranking = max([ranking, *([*rest[:at], perk, *rest[at:]] for at in range(len(before)))], key=worth)
    return ranking


def taken(games, prompt):
    """Returns, for each card, how often it was taken and how often it was offered."""
    choices = [choice for game in games for choice in game.at(prompt)]
    offered = Counter(move.card.id for state, _ in choices for move in flow.legal_moves(state))
    took = Counter(move.card.id for _, move in choices)
    return {card: (took[card], offered[card]) for card in sorted(offered, key=lambda it: took[it] / offered[it])}


def builds_of(state):
    held = [{card.id, *card.tags} for card in group_side(state)]
    for name, (perks, needed, others) in BUILDS.items():
        keys, pieces = (sum(bool(it & set(cell.split())) for it in held) for cell in (perks, others))
        if keys and pieces >= needed:
            yield name


def rate(games):
    wins = sum(game.won for game in games)
    low, high = wilson(wins, len(games))
    return f"{wins / len(games):.1%} ({low:.1%} to {high:.1%})"


def loss(games, others):
    pairs = Counter((game.won, other.won) for game, other in zip(games, others, strict=True))
    low, high = paired(pairs[True, False], pairs[False, True], len(games))
    return f"{(pairs[True, False] - pairs[False, True]) / len(games):.1%} less ({low:.1%} to {high:.1%})"


def describe(games, chance):
    """Yields the lines that the expert's own games give."""
    won = [game for game in games if game.won]
    yield f"expert wins {rate(games)}"
    yield f"games lost, by level: {sorted(Counter(game.end.level for game in games if not game.won).items())}"
    for name, prompt in (("perks", p.PERK), ("locations", p.GO), ("heroes", p.DRAFT)):
        shares = (f"{card} {took / offered:.0%}" for card, (took, offered) in taken(games, prompt).items())
        yield f"{name} taken when offered: {', '.join(shares)}"
    builds = Counter(name for game in won for name in builds_of(game.end))
    yield f"wins, of {len(won)}, by build: {', '.join(f'{name} {builds[name]}' for name in BUILDS)}"
    low, *_, high = quantiles([chance(game.asked[0][0]) for game in games], n=20)
    yield f"opening chance, 5th to 95th percentile: {low:.1%} to {high:.1%}"
    hopeless = sum(chance(state) < HOPELESS for game in games for state, _ in game.at(p.GO))
    yield f"visits begun below {HOPELESS:.0%}: {hopeless / len(games):.2f} a game"
    if taps := sorted(count_taps(game.record) for game in won[:MOST_TAPPED]):
        yield f"taps in a won game: mean {mean(taps):.1f}, from {taps[0]} to {taps[-1]}"


def measure(deck, deals, judge):
    """Yields a line for each figure. `judge` gives the expert's turns and chances."""

    def expert(state, _):
        return judge.best_move(state)

    games = [Game(deck, deal, expert) for deal in deals]
    yield from describe(games, judge.chance)
    offers = [
        {move.card.id: judge.chance(lookahead.after(state, move)) for move in flow.legal_moves(state)}
        for game in games
        for state, _ in game.at(p.PERK)
    ]
    ranking = best_ranking(offers)
    yield f"best fixed ranking: {' '.join(ranking)}"
    players = {
        "steady": lambda state, _: steady_move(state),
        "routes at random": at_random((p.GO,), expert),
        "perks at random": at_random((p.PERK,), expert),
        "the group at random": seating_at_random(expert),
        "perks by that ranking": by_ranking([*ranking, *deck.box.cards], expert),
    }
    for name, decide in players.items():
        others = [Game(deck, deal, decide) for deal in deals]
        yield f"{name} wins {rate(others)}, {loss(games, others)}"


def main(games="1000", first="1", name="road"):
    deck = load_deck(name)
    judge = Learned(lesson_for(deck, deck.rules), for_many=True)
    for line in measure(deck, range(int(first), int(first) + int(games)), judge):
        print(line, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
