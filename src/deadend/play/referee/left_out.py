"""Remembers the cards that a correction took out of a deck, so that they can come back with their bonuses.

No ability can name a card, or a kind of card, that the deck lacks. A card whose type is changed counts as taken out.
"""

from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from deadend.base.errors import BadInput
from deadend.decks.abilities.rows import blank_card, can_be_named
from deadend.decks.abilities.syntax import (
    Written,
    join_abilities,
    parts_of,
    read_ability,
    split_abilities,
    without_targets,
)
from deadend.decks.deck import Deck
from deadend.decks.library import load_deck
from deadend.engine.abilities.kind import GIFT, OR, PAY
from deadend.engine.abilities.lasting import NOTE
from deadend.engine.abilities.table import abilities_of
from deadend.play.referee import boxes
from deadend.records.record import Record

_NOTHING = Written("supplies", "0")  # an event must have an effect, and must stay of its kind


class LeftOut(NamedTuple):
    card: dict[str, Any]
    bonuses: dict[str, str]  # the ability of each card that named it, by id

    def holders(self, deck: Deck) -> list[str]:
        """Returns the ids of the deck's cards that would have a bonus for it."""
        return [key for key, abilities in self._in(deck) if any(self.card["id"] in it.targets for it in abilities)]

    def givers(self, deck: Deck) -> list[str]:
        """Returns the ids of the deck's cards whose effects would gain it."""
        effects = ((key, effect) for key, abilities in self._in(deck) for it in abilities for effect in it.effects)
        gains = ((key, effect) for key, effect in effects if effect.target_type == "find")
        return list(dict.fromkeys(key for key, effect in gains if self.card["id"] in effect.targets))

    def others(self, deck: Deck) -> list[str]:
        """Returns the ids of the deck's other cards whose abilities need it, as a target or as the last of a kind."""
        told = self.holders(deck) + self.givers(deck)
        return [key for key in self.bonuses if key in deck.box.cards and key not in told]

    def _in(self, deck: Deck) -> list[tuple[str, list[Written]]]:
        return [(key, split_abilities(cell)) for key, cell in self.bonuses.items() if key in deck.box.cards]


def between(before: Deck, after: Deck) -> list[LeftOut]:
    """Returns the cards of one deck that the other lacks, or has as another type."""
    kept = {(card["id"], card["type"]) for card in after.cards}
    return [as_left_out(before, card["id"], after) for card in before.cards if _key(card) not in kept]


def as_left_out(deck: Deck, card_id: str, after: Deck | None = None) -> LeftOut:
    """Returns one of the deck's cards, with the abilities that name it, or named its kind and differ `after` it."""
    cells = {}
    for card in deck.box.cards.values():
        if naming := [it for it in card.abilities_and_effects() if card_id in it.named]:
            cell = deck.row(card.id)["ability"]
            is_changed = after and card.id in after.box.cards and after.row(card.id)["ability"] != cell
            if is_changed or any(card_id in it.targets for it in naming):
                cells[card.id] = cell
    return LeftOut(dict(deck.row(card_id)), cells)


def remember(before: Deck, after: Deck) -> None:
    """Stores the cards that one of the owner's decks has lost, with all their columns."""
    if gone := between(before, after):
        with suppress(BadInput), boxes.FILE.editing() as content:  # the correction is safe even if this is damaged
            kept = _merged([*stored(after.identity), *gone])
            content.setdefault("decks", {})[after.identity] = [it._asdict() for it in kept]


def of_game(record: Record) -> list[LeftOut]:
    """Returns the cards that the game's deck has lost, in this game or in earlier ones."""
    origin = boxes.origin_of(record.deck)
    from_origin = between(load_deck(origin), record.deck) if origin else []
    decks = [record.deck, *(amendment.deck for amendment in record.amendments)]
    in_game = [it for pair in pairwise(decks) for it in between(*pair)]
    present = {_key(card) for card in record.latest_deck.cards}
    return [
        it for it in _merged([*from_origin, *stored(record.deck.identity), *in_game]) if _key(it.card) not in present
    ]


def without_cards(row: Mapping[str, Any], gone: Set[str]) -> str:
    """Returns the row's ability with no mention of these cards. An event keeps even its emptied triggers."""
    if row["type"] != "event":
        return without_targets(row["ability"], gone)
    abilities = _abilities(row)
    for trigger in (it for it in abilities if it.effects):
        trigger.effects = read_ability(without_targets(str(trigger), gone)).effects or [_NOTHING]
    return _cell(row, abilities)


def fitted_to(row: Mapping[str, Any], kinds: Mapping[str, list[Mapping[str, Any]]]) -> str:
    """Returns the row's ability with no mention of a card, a tag or a type that has no row in `rows_by_kind`."""
    gone = {
        word
        for ability in split_abilities(row["ability"])
        for it in (ability, *ability.effects)
        for word in it.targets
        if not any(can_be_named(named, it.target_type) for named in kinds.get(word, []))
    }
    return without_cards(row, gone) if gone else str(row["ability"])


def with_card_back(row: Mapping[str, Any], former: str, target: str) -> str:
    """Returns the row's ability with each bonus for the target, and each gain of it, that its `former` text had."""
    abilities = _abilities(row)
    for old in (it for it in split_abilities(former) if it.kind in abilities_of(row["type"]) and _is_plain(it)):
        gains = [(index, effect) for index, effect in enumerate(old.effects) if target in effect.targets]
        if target not in old.targets and not gains:
            continue
        alike = (it for it in abilities if (it.name, it.amount, it.every) == (old.name, old.amount, old.every))
        same = next(filter(_is_plain, alike), None)
        if same is None:
            abilities.append(same := replace(old, targets=[], effects=[]))
        if not gains and target not in same.targets:
            later = old.targets[old.targets.index(target) :]
            index = next((n for n, other in enumerate(same.targets) if other in later), len(same.targets))
            same.targets.insert(index, target)
        elif gains and gains[0][1] not in same.effects:
            same.effects = [effect for effect in same.effects if effect != _NOTHING]
            for index, effect in gains:
                same.effects.insert(index, effect)
    return _cell(row, abilities)


def _is_plain(ability: Written) -> bool:
    """Returns whether a part can be put into it without changing what the rest means: it is no gift and no choice."""
    is_gift = ability.kind and ability.kind.form == GIFT
    return not is_gift and all(effect.name not in (OR, PAY) for effect in ability.effects)


def _abilities(row: Mapping[str, Any]) -> list[Written]:
    """Returns the row's abilities, without an event's effect from the rulebook."""
    return [read_ability(part) for part in parts_of(row["ability"]) if part != _effect(row)]


def _cell(row: Mapping[str, Any], abilities: list[Written]) -> str:
    """Returns the row's cell with these in place of its `_abilities`."""
    if abilities == _abilities(row):
        return str(row["ability"])
    note_last = sorted(abilities, key=lambda it: it.kind is NOTE)
    return "; ".join(filter(None, [_effect(row), join_abilities(note_last)]))


def _effect(row: Mapping[str, Any]) -> str:
    return blank_card(row).effect if row["type"] == "event" else ""


def _key(card: dict[str, Any]) -> tuple[str, str]:
    return card["id"], card["type"]


def _merged(cards: Iterable[LeftOut]) -> list[LeftOut]:
    """Returns the latest of each card."""
    return list({_key(it.card): it for it in cards}.values())


def stored(identity: str) -> list[LeftOut]:
    """Returns the cards that corrections have ever taken out of the deck with this identity."""
    found, decks = [], boxes.table("decks")
    for key in sorted(decks, key=lambda key: key == identity):  # those under its name are older
        for item in decks[key] if isinstance(decks[key], list) and boxes.identity_meant(key) == identity else []:
            match item:
                case {"card": {"id": str(), "type": str(), "count": int(), "value": int(), "ability": str()} as card}:
                    if isinstance(bonuses := item.get("bonuses"), dict):
                        found.append(LeftOut(card, {holder: str(cell) for holder, cell in bonuses.items()}))
    return found
