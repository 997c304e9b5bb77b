"""The table as a few lines of plain text."""

from deadend.engine import flow
from deadend.engine.state import State
from deadend.view.narrator import Narrator
from deadend.view.table.choices import label, question
from deadend.view.table.scene import scene


def plain_table(narrator: Narrator, state: State) -> str:
    """Returns the level, both sides, the cards at hand and the moves of a game that waits on a decision, or is over."""
    now = scene(narrator, state)
    heading = [narrator("table.level", level=now.level, levels=now.rules.levels)]
    lines = [" · ".join(heading + narrator.names([now.location] if now.location else []) + now.reserves)]
    for key, side in (("table.group", now.scale.group), ("table.zombies", now.zombies)):
        if side.fighters:
            lines += [f"{narrator(key)}: {side.total}", *(f"  {term.text}" for term in side.terms)]
    lines += [narrator("wear.brief", card=hero.weapon, n=hero.uses) for hero in now.heroes if hero.uses]
    lines += [f"{note.when}: {note.text}" for note in now.notes if not note.is_in_the_sum]
    piles = {"table.drawn": now.drawn, "pile.stash": now.piles["stash"], "pile.ground": now.piles["ground"]}
    piles |= {"table.perks": state.build.perks, "table.waiting": now.build.waiting}
    piles |= {"table.horde-card": [now.build.horde] if now.build.horde else []}
    lines += [f"{narrator(key)}: {', '.join(narrator.names(pile))}" for key, pile in piles.items() if pile]
    lines.append(narrator(f"ending.{state.outcome}") if state.outcome else question(narrator, state))
    lines += [f"  {label(narrator, state, move)} ({move})" for move in flow.legal_moves(state)]
    return "\n".join(lines) + "\n"
