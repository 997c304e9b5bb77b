"""The rules in our words, clause by clause. Its key says whether a clause is the rulebook's, a ruling or our own."""

from typing import NamedTuple

from deadend.engine import cards
from deadend.engine.abilities.triggers import ON_LOSS, ON_WIN
from deadend.engine.box import Box
from deadend.engine.cards import Card
from deadend.engine.house_rules import CHOOSABLE, FIELDS, RANGES, SWITCHES, Rules
from deadend.words.catalogue import Words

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
}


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
    """Returns the cards that a win or a loss sets off after the location, in order, if there are several."""
    acting = [it for it in box.cards.values() if it.kind != cards.LOCATION and (it.has(ON_WIN) or it.has(ON_LOSS))]
    return sorted(acting, key=lambda card: (bool(card.kind & cards.ANY_ZOMBIE), card.rank)) if len(acting) > 1 else []


def clauses_of_card(words: Words, card: Card, box: Box | None = None) -> list[Clause]:
    """Returns the rules that govern the card. Given its `box`, they include its place in the order of effects."""
    kinds = [ability.kind for ability in card.abilities_and_effects()]
    usual = "" if kinds and card.kind == cards.CHARACTER else _CLAUSES_OF_KIND.get(card.kind, "")
    keys = " ".join([usual, *(kind.clauses for kind in kinds)]).split()
    found = clauses(words, " ".join(dict.fromkeys(keys)))
    if box and card in (order := acting_order(box)):
        place = words("summary.place", n=order.index(card) + 1, last=len(order))
        found += [it._replace(text=place) for it in clauses(words, ON_WIN.clauses)]
    return found


def house_rules(words: Words) -> list[tuple[str, str, str, str]]:
    """Returns each field with its meaning, its default and its values."""
    values = {field: f"{low} … {high}" for field, (low, high) in RANGES.items()}
    values |= dict.fromkeys(SWITCHES, "true, false") | {"choose": ", ".join(CHOOSABLE)}
    defaults = {field: str(Rules().values[field]).lower() for field in FIELDS} | {"choose": "none"}
    return [(field, words(f"house.{field}"), defaults[field], values[field]) for field in FIELDS]
