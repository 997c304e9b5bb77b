"""The effects of section 9 that ask the player: `recall`, `perk`, prices and choices among rows of effects."""

from typing import Final

from mypy_extensions import i64

from deadend.engine import prompts as p
from deadend.engine.abilities.kind import DONE, MOST_ROWS, OR, PAY, WORD, Ability, Effect, Told
from deadend.engine.abilities.memory import Due
from deadend.engine.building import perks
from deadend.engine.cards import Card, option_card
from deadend.engine.piles import take
from deadend.engine.rules import group, victory
from deadend.engine.state import State

# An option is picked as a card is, so these stand for `option 0`, `option 1` and so on. No box holds them.
OPTIONS: Final = [option_card(number) for number in range(MOST_ROWS + 1)]


class Recall(Effect):
    def happen(self, state: State, due: Due) -> i64:
        if self.candidates(state, due):
            return p.RECALL
        state.report("recall-idle", due.card)
        return DONE

    def candidates(self, state: State, due: Due) -> list[Card]:
        return group.welcome(state, state.rescue) if len(state.heroes) < group.limit(state) else []

    def pick(self, state: State, due: Due, card: Card) -> None:
        take(state.rescue, card)
        state.report("recall", card, due.card)
        victory.recruit(state, card)


RECALL: Final = Recall(
    "recall",
    "recall 1",
    "effects.ours-recall",
    [Told("recall", "good", 1), Told("recall-idle", "quiet")],
    worth=3.0,
    section=9,
)


class Perk(Effect):
    def happen(self, state: State, due: Due) -> i64:
        if not state.rules.values["perks"] or not perks.left_to_offer(state):
            state.report("perk-idle", due.card)
            return DONE
        state.effects.due[0] = due.with_amount(0)
        state.report("perk-offer", due.card)
        return perks.offer_then(state, p.RESOLVE)


PERK: Final = Perk(
    "perk",
    "perk",
    "perks.ours-offer",
    [Told("perk-offer", "good", 1), Told("perk-idle", "quiet")],
    worth=6.0,
    form=WORD,
    section=9,
)


class Pay(Effect):
    def happen(self, state: State, due: Due) -> i64:
        state.supplies -= due.amount
        state.report("pay", due.card, number=due.amount)
        return DONE


PRICE: Final = Pay(PAY, "pay 2", "choices.ours-price", [Told("pay", "plain", 1)], worth=-1.0, most=99, section=9)


def price_of(row: list[Ability]) -> i64:
    return row[0].amount if row and row[0].kind is PRICE else 0


def open_rows(state: State, choice: Ability) -> list[int]:
    """Returns the numbers, from 1, of the rows that the group can pay for."""
    return [number for number, row in enumerate(choice.rows, 1) if price_of(row) <= state.supplies]


class Choose(Effect):
    """As it is written, `or` stands between rows. In a trigger's script it holds them all, as a price holds its one."""

    def happen(self, state: State, due: Due) -> i64:
        return p.OPTION

    def candidates(self, state: State, due: Due) -> list[Card]:
        may_decline = all(price_of(row) for row in due.ability.rows)
        return [OPTIONS[number] for number in [0] * may_decline + open_rows(state, due.ability)]

    def pick(self, state: State, due: Due, card: Card) -> None:
        if card.rank:
            row = due.ability.rows[card.rank - 1]
            state.effects.due[1:1] = [Due(due.card, effect, effect.amount, due.slot) for effect in row]
        else:
            state.report("decline" if open_rows(state, due.ability) else "too-dear", due.card)


CHOICE: Final = Choose(
    OR,
    OR,
    "choices.ours-rows",
    [Told("decline", "quiet", why="choices.ours-price"), Told("too-dear", "quiet", why="choices.ours-price")],
    worth=0.0,
    form=WORD,
    section=9,
)


def rows_on_offer(state: State) -> list[list[Ability]]:
    """Returns the rows of the choice that the prompt `option` asks about. `option 1` takes the first."""
    return state.effects.due[0].ability.rows
