"""Tells the random picks that need no roll, such as who joins first when there is a seat for everyone."""

from deadend.engine import flow, lookahead
from deadend.engine.state import State

_MOST_STATES = 300  # past which it is quicker to ask


def is_moot(state: State) -> bool:
    """Returns whether the game comes to the same, however this pick and those like it that follow may fall."""
    if len(flow.legal_moves(state)) == 1:
        return True
    open_states, seen, ends = [state], set(), 0
    while open_states:
        picking = open_states.pop()
        for move in flow.legal_moves(picking):
            after = lookahead.after(picking, move)
            if (key := after.key()) not in seen:
                seen.add(key)
                if after.prompt == state.prompt:
                    open_states.append(after)
                else:
                    ends += 1
            if ends > 1 or len(seen) > _MOST_STATES:
                return False
    return True
