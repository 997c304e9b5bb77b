"""The table as a few lines of plain text."""

from deadend.engine import flow
from deadend.engine.abilities import wear
from deadend.engine.rules import strength
from deadend.engine.state import State
from deadend.view.narrator import Narrator
from deadend.view.table import abilities, survival
from deadend.view.table.choices import label, question


def plain_table(narrator: Narrator, state: State) -> str:
    """Returns the level, both sides, the cards at hand and the moves of a game that waits on a decision, or is over."""
    tally = strength.tally(state)
    heading = [narrator("table.level", level=max(1, state.level), levels=state.rules.levels)]
    heading += narrator.names([state.location] if state.location else [])
    lines = [" · ".join(heading + survival.status_line(narrator, state))]
    for key, total, side, boosts in (
        ("group", tally.group_total, tally.heroes, abilities.boosts(narrator, tally)),
        ("zombies", tally.zombie_total, tally.zombies, []),
    ):
        if side:
            lines.append(f"{narrator(f'table.{key}')}: {total}")
            lines += ["  " + ", ".join(narrator.terms(fighter)) for fighter in side]
            lines += [f"  {boost}" for boost in boosts]
    lines += [narrator("wear.brief", card=it.weapon, n=left) for it in state.heroes if (left := wear.uses_left(it))]
    lines += [f"{note.when}: {note.text}" for note in abilities.notes(narrator, state, with_boosts=False)]
    piles = {"table.drawn": state.table, "pile.stash": state.stash, "pile.ground": state.ground}
    lines += [f"{narrator(key)}: {', '.join(narrator.names(pile))}" for key, pile in piles.items() if pile]
    lines.append(narrator(f"ending.{state.outcome}") if state.outcome else question(narrator, state))
    lines += [f"  {label(narrator, state, move)} ({move})" for move in flow.legal_moves(state)]
    return "\n".join(lines) + "\n"
