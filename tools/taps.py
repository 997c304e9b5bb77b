"""Counts the taps that a played game takes at the table: `python -m tools.taps [DECK] [BOT] [GAMES]`."""

import sys
from statistics import mean

import deadend
from deadend.engine import prompts
from deadend.engine.facing import after_each
from deadend.engine.house_rules import BUILDS
from deadend.engine.prompts import Move
from deadend.engine.state import State
from deadend.play import taps
from deadend.play.session import waits_for_player
from deadend.records.record import Record, record_from_json
from deadend.records.replay import steps


def count_taps(record: Record) -> int:
    """Returns the taps of a player who makes the record's decisions, and never waits for the cards to move.

    A bot shares the weapons out by single moves. Where it ends as the share-out would, the player takes that.
    """
    asked = [(state.copy(), move) for state, move in steps(record) if waits_for_player(state)]
    asked = _with_share_outs(asked)
    starts = taps.first_moves(asked)
    return sum(_cost(*asked[start], end - start) for start, end in zip(starts, [*starts[1:], len(asked)], strict=True))


def _with_share_outs(asked: list[tuple[State, Move]]) -> list[tuple[State, Move]]:
    found: list[tuple[State, Move]] = []
    run: list[tuple[State, Move]] = []
    for state, move in asked:
        if move.verb in taps.ARMING:
            run.append((state, move))
            continue
        if run and _arms(after_each(run[0][0], best := taps.share_out(run[0][0]))) == _arms(state):
            run = [(after_each(run[0][0], best[:made]), it) for made, it in enumerate(best)]
        found += [*run, (state, move)]
        run = []
    return found


def _arms(state: State) -> list[object]:
    return [hero.weapon for hero in state.heroes]


def _cost(state: State, move: Move, moves: int) -> int:
    """Returns 2 for a move that is made in a card's dialog, or that asks for a yes. Any other is one tap."""
    if move.verb in taps.ARMING:
        return 1 if moves > 1 or [*map(str, taps.share_out(state))] == [str(move)] else 2
    if move.verb == prompts.SEAT:
        return 2 if move.card and state.hero(move.card).infection else 1
    in_the_stash = move.verb in (prompts.VACCINATE, prompts.LEAD, prompts.BERSERK) or move.card in state.stash
    return 2 if in_the_stash or (move.verb == prompts.DISMISS and not state.variants & BUILDS) else 1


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
