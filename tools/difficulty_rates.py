"""Measures the win rates that players see beside the difficulties and the nights: python -m tools.difficulty_rates"""

import json
import re
from pathlib import Path

from deadend.decks.library import load_deck
from deadend.engine.house_rules import FIELDS
from deadend.lab.simulation import simulate
from deadend.lab.trial import Lab
from deadend.lab.workers import Workers, cores
from deadend.rulesets.difficulty import DIFFICULTIES, NIGHTS, SURVIVAL, rules_for
from deadend.rulesets.difficulty_rates import FILE, difficulty_rates

GAMES = {"steady": 20_000, "expert": 4_000}
PROBE_GAMES = {"steady": 100, "expert": 2}
SEED = 1
MANUAL = Path(__file__).parent.parent / "docs" / "lab.md"
_TABLE = re.compile(r"(\| Difficulty \|.*\n.*\n)(?:\|.*\n)*")


def played(name, games, lab=None):
    bot = "expert" if name in NIGHTS else "steady"
    return simulate(load_deck("classic"), rules_for(name, None), bot, games[bot], SEED, lab)


def probe():
    """Returns the moves of the first few games. A test plays them again, to notice when the rates are stale."""
    return {name: played(name, PROBE_GAMES)["moves"] for name in DIFFICULTIES}


def measured(name, lab):
    result = played(name, GAMES, lab)
    reached, lost = result["games"], []
    for level in result["levels"]:
        lost.append(round(level["losses"] / reached, 3))
        reached -= level["losses"]
    return {key: result[key] for key in ("bot", "games", "wins", "win_rate", "interval")} | {"lost_by_level": lost}


def table_rows():
    rows, before = "", dict(zip(NIGHTS, [SURVIVAL, *NIGHTS], strict=False))
    for name, rate in difficulty_rates().items():
        rules, base = rules_for(name, None), rules_for(before.get(name), None)
        changed = [f"`{it}={rules.values[it]}`".lower() for it in FIELDS if rules.values[it] != base.values[it]]
        low, high = rate["interval"]
        cells = [f"`{name}`", ", ".join(changed) or "none", f"`{rate['bot']}`", f"{rate['win_rate']:.1%}"]
        cells += [f"{low:.1%} to {high:.1%}", ", ".join(f"{100 * share:.0f}" for share in rate["lost_by_level"])]
        rows += f"| {' | '.join(cells)} |\n"
    return rows


def main():
    with Workers(cores()) as workers:
        rates = {name: measured(name, Lab(workers)) for name in DIFFICULTIES}
    FILE.write_text(json.dumps({"rates": rates, "probe": probe()}, indent=1) + "\n", "utf-8", newline="\n")
    MANUAL.write_text(_TABLE.sub(lambda old: old[1] + table_rows(), MANUAL.read_text("utf-8")), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
