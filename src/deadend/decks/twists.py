"""The twists: cards that every deck has, of which the house rule `twist` puts one in play as a starting perk.

They name only types. Stored games and challenge codes hold a twist's number, so a released one never changes.
"""

from functools import cache
from typing import Any

from deadend.decks.abilities.syntax import as_ability, split_abilities
from deadend.engine.cards import TWIST_PREFIX, Card
from deadend.words.catalogue import LANGUAGES, catalogue

# In the order of their numbers, from 1.
TWISTS = {
    "hunger": "tries +2; on arrive: supplies -1",
    "drill": "on camp: pay 4 then grow 2 chosen",
    "veterans": "give character -1; on escape: grow 2 all",
    "rust": "give weapon +2; on escape: break all",
    "fever": "+2 per infection; on escape: infect 2 strongest",
    "vengeance": "+4 per fallen; give zombie +1",
    "noise": "give weapon +1; give zombie +1 per 2 weapon",
    "few": "seats -1; give character +2",
    "bait": "tries -5; on camp: call 2 then supplies 2",
    "pack": "give zombie +1 per 3 allies",
}


@cache
def twist_row(card_id: str) -> dict[str, Any]:
    """Returns the row that a twist would have in a deck's table."""
    key = card_id.removeprefix(TWIST_PREFIX)
    texts = {
        f"{column}_{code}": catalogue(code)[f"twist-{column}.{key}"]
        for column in ("name", "flavour")
        for code in LANGUAGES
    }
    return {"id": card_id, "type": "perk", "count": 1, "value": 0, "ability": TWISTS[key], **texts}


def twist_card(number: int) -> Card:
    """Returns a new card for one box, which tells it the cards that its types name."""
    key, cell = list(TWISTS.items())[number - 1]
    card = Card(TWIST_PREFIX + key, "perk", 1, 0)
    for written in split_abilities(cell):
        card.give(as_ability(written))
    return card
