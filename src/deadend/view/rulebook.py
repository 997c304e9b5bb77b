"""The rules in our words, clause by clause. Its key says whether a clause is the rulebook's, a ruling or our own."""

from collections.abc import Iterator
from typing import NamedTuple

from deadend.engine import cards
from deadend.engine.abilities.kind import SELF, Ability, Effect
from deadend.engine.abilities.triggers import ON_ARRIVE, ON_ESCAPE, ON_LOSS, ON_WIN
from deadend.engine.box import Box
from deadend.engine.cards import Card
from deadend.engine.house_rules import CHOOSABLE, FIELDS, RANGES, SWITCHES, Rules
from deadend.words.catalogue import Words

GAIN_KIND = "effects.ours-gain-kind"
_PREFIX = "rule-"
_CLAUSES_OF_KIND = {
    cards.CHARACTER: "strength.book-sum victory.book-recruit",
    cards.WEAPON: "strength.book-sum actions.ruling-weapons camp.ruling-ground",
    cards.VACCINE: "infection.book-vaccine actions.ruling-stash",
    cards.ZOMBIE: "fight.book-totals",
    cards.EXTRA_ZOMBIE: "call.book-call",
    cards.LOCATION: "draw.book-limit",
    cards.ESCAPE: "level.book-level",
    cards.BREAK: "immediate.book-break immediate.ruling-order",
    cards.INFECTION: "immediate.book-infect immediate.ruling-infect infection.book-sick",
    cards.FIREWORKS: "zombies.book-fireworks zombies.ruling-fireworks",
    cards.NOPE: "nope.book-order nope.ruling-limits",
    cards.ABANDONED: "victory.book-abandoned victory.ruling-abandoned",
    cards.SWAP: "swap.book-swap swap.ruling-idle",
    cards.BERSERKER: "strength.book-berserk strength.ruling-berserk",
    cards.LEADER: "limit.book-limit limit.ruling-card",
    cards.NOT_SOLO: "setup.book-remove",
    cards.PERK: "perks.ours-bonus",
    cards.HORDE: "hordes.ours-card",
}
_SIDES = {cards.PERK: 0, cards.ZOMBIE: 2, cards.EXTRA_ZOMBIE: 2, cards.HORDE: 3}  # the heroes and weapons are 1
_KINDS, _AIM, _WAIT = "lasting.ours-kinds", "targets.ours-aim", "targets.ours-wait"


class Clause(NamedTuple):
    source: str  # "book", "ruling" or "ours"
    label: str  # the source, in words
    section: str
    text: str


def clauses(words: Words, keys: str) -> list[Clause]:
    """Returns the clauses with these keys, such as "fight.book-totals camp.ruling-ground"."""
    found = []
    for key in keys.split():
        section, name = key.split(".")
        source = name.partition("-")[0]
        found.append(
            Clause(source, words(f"source.{source}"), words(f"{_PREFIX}{section}.title"), words(_PREFIX + key))
        )
    return found


def sections(words: Words) -> dict[str, list[Clause]]:
    """Returns every clause, under its section's title."""
    keys = (key.removeprefix(_PREFIX) for key in words.texts if key.startswith(_PREFIX) and not key.endswith(".title"))
    titles = (text for key, text in words.texts.items() if key.startswith(_PREFIX) and key.endswith(".title"))
    book: dict[str, list[Clause]] = {title: [] for title in titles}
    for clause in clauses(words, " ".join(keys)):
        book[clause.section].append(clause)
    return book


def acting_order(box: Box) -> list[Card]:
    """Returns the cards that can be set off together, after the place, in order, if there are several."""
    acting = [
        card
        for card in box.cards.values()
        if card.kind != cards.LOCATION
        and (any(map(card.has, (ON_WIN, ON_LOSS, ON_ESCAPE))) or (card.kind == cards.PERK and card.has(ON_ARRIVE)))
    ]
    return sorted(acting, key=lambda card: (_SIDES.get(card.kind, 1), card.rank)) if len(acting) > 1 else []


def keys_of_ability(ability: Ability, box: Box | None = None) -> Iterator[str]:
    """Yields the keys of the clauses that an ability needs as it is written: its record's, its kinds' and its aim's."""
    kind, named = ability.kind, [box.cards[key].kind for key in ability.named if key in box.cards] if box else []
    is_aimed = ability.aim not in ("", SELF)
    is_for_zombies = is_aimed and isinstance(kind, Effect) and (kind.aims_at == "enemy" or bool(ability.targets))
    idle = {_AIM: not is_aimed, _WAIT: not is_for_zombies, _CLAUSES_OF_KIND[cards.PERK]: True}  # the perk itself has it
    yield from (key for key in [*kind.clauses.split(), _AIM] if not idle.get(key))
    if names_a_kind := ability.named.keys() != ability.targets.keys():
        yield _KINDS
    if kind.target == "find" and (names_a_kind or cards.PERK in named):
        yield GAIN_KIND


def keys_of_card(card: Card, box: Box | None = None) -> list[str]:
    """Returns the keys of the clauses that govern the card."""
    own = [key for ability in card.abilities_and_effects() for key in keys_of_ability(ability, box)]
    usual = "" if own and card.kind == cards.CHARACTER else _CLAUSES_OF_KIND.get(card.kind, "")
    usual = f"twists.ours-twist {usual}" if cards.is_twist(card.id) else usual
    return list(dict.fromkeys([*usual.split(), *own, *[_KINDS] * bool(card.tags)]))


def clauses_of_card(words: Words, card: Card, box: Box | None = None) -> list[Clause]:
    """Returns the rules that govern the card. Given its `box`, they include its place in the order of effects."""
    found = clauses(words, " ".join(keys_of_card(card, box)))
    if box and card in (order := acting_order(box)):
        place = words(
            "summary.place-any" if box.has_builds else "summary.place", n=order.index(card) + 1, last=len(order)
        )
        found += [it._replace(text=place) for it in clauses(words, ON_WIN.clauses)]
    return found


def house_rules(words: Words) -> list[tuple[str, str, str, str]]:
    """Returns each field with its meaning, its default and its values."""
    values = {field: f"{low} … {high}" for field, (low, high) in RANGES.items()}
    values |= dict.fromkeys(SWITCHES, "true, false") | {"choose": ", ".join(CHOOSABLE)}
    defaults = {field: str(Rules().values[field]).lower() for field in FIELDS} | {"choose": "none"}
    return [(field, words(f"house.{field}"), defaults[field], values[field]) for field in FIELDS]
