"""Adds a base for links, for each of our decks that has changed: python -m tools.freeze_decks"""

import json
from itertools import count

from deadend.decks import library
from deadend.decks.link import bases


def unfrozen():
    """Returns what a link carries of each of our decks that no base holds, by name."""
    ours = {name: bases.carried(library.load_deck(name)) for name in library.list_decks() if library.is_shipped(name)}
    return {name: it for name, it in ours.items() if it not in map(bases.base, bases.names())}


def main():
    for deck, (cards, theme) in unfrozen().items():
        name = next(name for number in count(1) if (name := f"{deck}-{number}") not in bases.names())
        rows = ",\n".join(json.dumps(card, ensure_ascii=False) for card in cards)
        text = f'{{"theme": {json.dumps(theme, ensure_ascii=False)},\n"cards": [\n{rows}\n]}}\n'
        (path := bases.FOLDER / f"{name}.json").write_bytes(text.encode())
        print(f"Wrote {path}. Add its hash to tests/decks/test_link.py.")


if __name__ == "__main__":
    main()
