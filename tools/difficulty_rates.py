"""Measures the win rates that players see beside the difficulties and the nights: python -m tools.difficulty_rates"""

import argparse
import json
import re
from functools import cache
from pathlib import Path

from deadend.career.programme import ROAD
from deadend.decks.library import DEFAULT_DECK, load_deck
from deadend.engine.survival.last_stand import horde_at
from deadend.lab.simulation import simulate
from deadend.lab.trial import Lab
from deadend.lab.workers import Workers, cores
from deadend.rulesets.difficulty import DIFFICULTIES, MAIN_DIFFICULTIES, NIGHTS, rules_for
from deadend.rulesets.difficulty_rates import FILE, difficulty_rates
from deadend.rulesets.house_rules import as_settings

MEASURED = {DEFAULT_DECK: DIFFICULTIES, ROAD: NIGHTS}
GAMES = {"steady": 20_000, "expert": 4_000}
PROBE_GAMES = {"steady": 100, "expert": 2}
SEED = 1
MANUAL = Path(__file__).parent.parent / "docs" / "lab.md"
_TABLE = re.compile(r"(\| Deck \| Difficulty \|.*\n.*\n)(?:\|.*\n)*")
_deck = cache(load_deck)


def rules_of(deck, name):
    return rules_for(name, None, _deck(deck).rules)


def played(deck, name, games, lab=None):
    bot = "expert" if name in NIGHTS else "steady"
    return simulate(_deck(deck), rules_of(deck, name), bot, games[bot], SEED, lab)


def probe():
    """Returns the moves of the first few games. A test plays them again, to notice when the rates are stale."""
    return {
        deck: {name: played(deck, name, PROBE_GAMES)["moves"] for name in names} for deck, names in MEASURED.items()
    }


def measured(deck, name, games, lab):
    result = played(deck, name, games, lab)
    reached, lost = result["games"], []
    for level in result["levels"]:
        lost.append(round(level["losses"] / reached, 3))
        reached -= level["losses"]
    return {key: result[key] for key in ("bot", "games", "wins", "win_rate", "interval")} | {"lost_by_level": lost}


def _rules_cell(deck, name):
    rules = rules_of(deck, name)
    if name in MAIN_DIFFICULTIES:
        return ", ".join(f"`{setting}`" for setting in as_settings(rules)) or "none"
    return "hordes of " + ", ".join(str(horde_at(rules, level + 1)) for level in range(rules.levels))


def table_rows():
    rows = ""
    for deck in MEASURED:
        for name, rate in difficulty_rates(deck).items():
            low, high = rate["interval"]
            cells = [f"`{deck}`", f"`{name}`", _rules_cell(deck, name), f"{rate['games']:,}", f"{rate['win_rate']:.1%}"]
            cells += [f"{low:.1%} to {high:.1%}", ", ".join(f"{100 * share:.0f}" for share in rate["lost_by_level"])]
            rows += f"| {' | '.join(cells)} |\n"
    return rows


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES["expert"], help="of each night")
    parser.add_argument("--stale", action="store_true", help="keep each rate whose first few games have not changed")
    options = parser.parse_args()
    before, now, games = json.loads(FILE.read_text("utf-8")), probe(), GAMES | {"expert": options.games}
    rates = {deck: {} for deck in MEASURED}
    with Workers(cores()) as workers:
        for deck, names in MEASURED.items():
            for name in names:
                is_kept = options.stale and before["probe"].get(deck, {}).get(name) == now[deck][name]
                rates[deck][name] = (
                    before["rates"][deck][name] if is_kept else measured(deck, name, games, Lab(workers))
                )
    FILE.write_text(json.dumps({"rates": rates, "probe": now}, indent=1) + "\n", "utf-8", newline="\n")
    MANUAL.write_text(_TABLE.sub(lambda old: old[1] + table_rows(), MANUAL.read_text("utf-8")), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
