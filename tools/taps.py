"""Counts the taps that a played game takes at the table: `python -m tools.taps [DECK] [BOT] [GAMES]`."""

import sys
from itertools import groupby
from statistics import mean

import deadend
from deadend.engine import prompts
from deadend.engine.lookahead import after_each
from deadend.engine.prompts import Move
from deadend.engine.state import State
from deadend.play import taps
from deadend.play.session import waits_for_player
from deadend.records.record import Record, record_from_json
from deadend.records.replay import steps
from deadend.view.narrator import Narrator
from deadend.view.table.choices import equals
from deadend.view.table.offered import offered


def count_taps(record: Record) -> int:
    """Returns the taps of a player who makes the record's decisions, but lets the table hand out the weapons."""
    narrator = Narrator(record.deck, "en")
    asked = _with_share_outs([(state.copy(), move) for state, move in steps(record) if waits_for_player(state)])
    return sum(1 if _is_in_sight(narrator, *asked[start]) else 2 for start in taps.first_moves(asked))


def _with_share_outs(asked: list[tuple[State, Move]]) -> list[tuple[State, Move]]:
    found: list[tuple[State, Move]] = []
    for is_arming, run in groupby(asked, lambda it: it[1].verb in taps.ARMING):
        decisions = list(run)
        if is_arming:
            camp = decisions[0][0]
            best = taps.share_out(camp)
            decisions = [(after_each(camp, best[:made]), move) for made, move in enumerate(best)]
        found += decisions
    return found


def _is_in_sight(narrator: Narrator, state: State, move: Move) -> bool:
    """Returns whether the move has a button on the table. A card of the stash may have to be opened first."""
    if move.verb not in (prompts.VACCINATE, prompts.LEAD, prompts.BERSERK) and move.card not in state.stash:
        return True
    choices = offered(narrator, state)
    return str(move) in [it.text for it in equals(narrator, state, choices) or choices[:1]]


def main(deck: str = "road", bot: str = "steady", games: str = "40") -> None:
    counts = []
    for seed in range(int(games)):
        game, dealer, decide = deadend.Game(deck), deadend.Dealer(seed), deadend.bot(bot)
        while game.prompt:
            if game.prompt.chance:
                dealer.deal(game)
            else:
                game.play(decide(game))
        if game.status == "won":
            counts.append(count_taps(record_from_json(game.record(seed))))
    print(f"{len(counts)} won games of {games}: {mean(counts):.1f} taps, from {min(counts)} to {max(counts)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
