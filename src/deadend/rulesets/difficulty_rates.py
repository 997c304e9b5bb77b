"""How often a bot wins each named difficulty with the classic deck, and each night of the Long Road.

tools/difficulty_rates.py measures it.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

FILE = Path(__file__).with_suffix(".json")


@cache
def difficulty_rates(deck: str = "classic") -> dict[str, dict[str, Any]]:
    """Returns, by name: `bot`, `games`, `wins`, `win_rate`, `interval` and `lost_by_level`."""
    return dict(json.loads(FILE.read_text("utf-8"))["rates"].get(deck, {}))
