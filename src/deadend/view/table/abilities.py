"""What the table shows of designers' abilities without a tap: a word on the card, and what is about to happen."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby
from typing import NamedTuple

from deadend.decks.abilities.syntax import added_up
from deadend.engine import cards, lookahead, previews
from deadend.engine.abilities import traits, wear
from deadend.engine.abilities.kind import KINDS, OR, PAY, TRIGGER, Ability
from deadend.engine.abilities.lasting import LEVEL, NOTE, STARTING
from deadend.engine.abilities.memory import Due
from deadend.engine.abilities.triggers import ON_ARRIVE
from deadend.engine.cards import Card
from deadend.engine.rules import strength
from deadend.engine.state import State
from deadend.view.narrator import Narrator

# A character's card has always left these to its text.
_BY_THE_BOOK = ("at", "with", "wielding", "medic", "leader", "loner", "immune", "vehicle")


class Keyword(NamedTuple):
    """An ability in a word or two. `trigger` is empty for one that always holds."""

    text: str
    trigger: str


class Note(NamedTuple):
    when: str
    text: str
    is_in_the_sum: bool  # a screen that lists the group's whole sum has told it already


def is_boss(card: Card) -> bool:
    """Returns whether the card is a zombie that is one of a kind and has an ability."""
    return bool(card.kind & cards.ANY_ZOMBIE and card.count == 1) and any(it.kind is not NOTE for it in card.abilities)


def keywords(narrator: Narrator, card: Card) -> list[Keyword]:
    """Returns a keyword for each ability, once. A trigger's is that of its choice, or else of its first effect."""
    found = []
    for ability in added_up(card.abilities):
        if ability.kind.form == TRIGGER and (effects := added_up(card.effects(ability.kind))):
            telling = min(effects, key=lambda effect: (effect.kind.name != OR, effect.kind.name == PAY))
            found.append(Keyword(keyword(narrator, telling), ability.kind.name))
        elif ability.kind in (STARTING, LEVEL):  # they have done their work once the card is on the table
            continue
        elif card.kind != cards.CHARACTER or ability.kind.name not in _BY_THE_BOOK:
            found.append(Keyword(keyword(narrator, ability), ""))
    return list(dict.fromkeys(found))


def keyword(narrator: Narrator, ability: Ability) -> str:
    amount = f"{ability.amount:+}".replace("-", "\N{MINUS SIGN}")
    if len(ability.rows) == 1:  # a price, and what it buys
        return ", ".join(keyword(narrator, it) for it in ability.rows[0])
    if ability.every != 1:
        return narrator(
            f"keyword.{ability.kind.name}-every", amount=amount, n=ability.every, targets=narrator.targets(ability)
        )
    facts = {"targets": narrator.targets(ability), "gift": "".join(keyword(narrator, it) for it in ability.effects)}
    return narrator(f"keyword.{ability.kind.name}", n=abs(ability.amount), amount=amount, **facts)


def notes(narrator: Narrator, state: State) -> list[Note]:
    """Returns the effects that bear on the next move: those in force, those that wait, and those that it sets off."""
    if not state.box.has_effects:
        return []
    saves = [narrator("note.saves", card=card, n=n) for card, n in Counter(state.build.saves).items()]
    now = [f"{narrator.name(due.card)} {due.amount:+}" for due in state.effects.boosts]
    told = {
        "now": now,
        "saved": saves if state.in_a_fight() else [],
        "next": _by_card(narrator, state.effects.postponed),
    }
    if state.in_a_fight():
        told["win"] = _set_off(narrator, previews.of_fighting(state, True))
        told["loss"] = [] if lookahead.is_winning(state) else _set_off(narrator, previews.of_fighting(state, False))
    elif state.escape and state.fights[-1][0] is not state.escape:
        arriving = filter(None, (state.escape, state.build.horde, *state.build.perks))
        told["stand"] = _by_card(narrator, [Due(it, e, e.amount) for it in arriving for e in it.script(ON_ARRIVE)])
    return [Note(narrator(f"note.{when}"), "; ".join(texts), when == "now") for when, texts in told.items() if texts]


def _set_off(narrator: Narrator, effects: previews.Effects) -> list[str]:
    return with_doubt(narrator, effects, partial(_by_card, narrator))


def with_doubt(narrator: Narrator, effects: previews.Effects, word: Callable[[list[Due]], list[str]]) -> list[str]:
    """Returns the texts that `word` gives the effects, with a word on those that wait or that a pick decides."""
    now = word(effects.now + effects.asks[:1])
    doubtful = ([] if effects.sure else now) + word(effects.asks[1:])
    told = (now if effects.sure else []) + [narrator("outlook.perhaps", what=text) for text in doubtful]
    return told + [narrator("outlook.later", what=text) for text in word(effects.later)]


def _by_card(narrator: Narrator, due: Iterable[Due]) -> list[str]:
    """Returns a text for each card's effects, such as "cure 1 infection (Vet)"."""
    effects = (it for it in due if it.ability.kind.form != TRIGGER)
    return [
        f"{narrator.effects((it.ability for it in group), card)} ({narrator.name(card)})"
        for card, group in groupby(effects, lambda it: it.card)
    ]


def clauses_of_sums(state: State) -> list[str]:
    """Returns the keys of the rules of section 9 that explain a term of either side's sum."""
    tally = strength.tally(state)
    fighters = tally.heroes + tally.zombies
    reasons = [part.reason for part in [*(part for it in fighters for part in it.parts), *tally.boosts]]
    keys = [KINDS[it].clauses.split()[0] for it in reasons if it in KINDS and KINDS[it].section == 9 and it != "perk"]
    keys += ["perks.ours-bonus"] * ("perk" in reasons) + [
        "hordes.ours-card" for it in fighters if it.role == "horde-card"
    ]
    return list(dict.fromkeys(keys))


def uses_left(state: State, weapon: Card) -> list[tuple[Card | None, int]]:
    """Returns who holds each copy of a weapon that wears, or None for the ground, and the fights that it will last."""
    if not weapon.has(traits.USES):
        return []
    held = [(hero.card, wear.uses_left(hero)) for hero in state.heroes if hero.weapon is weapon]
    return [*held, *([(None, wear.uses_left_lying(state, weapon))] if weapon in state.ground else [])]
