"""What the cards did for the player, measured against the other cards that could have come.

Two neighbouring points of a learned curve differ by the network's own noise too. Here it judges every outcome at the
same moment of the game, so most of that noise cancels.
"""

from deadend.bots.search.evaluator import Evaluator
from deadend.bots.search.rollouts import shuffled_anew
from deadend.bots.search.turns import usual_move
from deadend.dealing.dealer import Dealer
from deadend.engine import flow
from deadend.engine.prompts import CAMP, FIGHT
from deadend.engine.state import State

_OTHER_DEALS = 16


def usual_chance(evaluator: Evaluator, state: State, fights: int) -> float:
    """Returns the mean chance of winning, over imagined deals, at the first camp or fight after so many `fights`."""
    total = 0.0
    for deal in range(_OTHER_DEALS):
        other, dealer = shuffled_anew(state), Dealer(deal)
        while not other.outcome and (other.prompt not in (CAMP, FIGHT) or len(other.fights) < fights):
            if other.is_chance():
                dealer.deal(other)
            else:
                flow.play(other, usual_move(other))
        total += float(other.outcome == "won") if other.outcome else evaluator.odds(other, _OTHER_DEALS).chance
    return total / _OTHER_DEALS
