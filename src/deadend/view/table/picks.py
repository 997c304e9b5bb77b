"""The choices of sections 9 and 10: a target, an option, a recall, a perk, a draft and a seat."""

from collections.abc import Sequence

from deadend.engine import cards, lookahead, previews, prompts
from deadend.engine.abilities.choices import open_rows, rows_on_offer
from deadend.engine.abilities.effects import BREAK
from deadend.engine.abilities.resolving import cause_of_pick
from deadend.engine.cards import Card
from deadend.engine.prompts import Move
from deadend.engine.state import State
from deadend.view.narrator import Narrator
from deadend.words.text import capitalised, fold

PROMPTS = (prompts.TARGET, prompts.OPTION, prompts.RECALL, prompts.PERK, prompts.DRAFT)
VERBS = (*PROMPTS, prompts.SEAT)


def target_question(narrator: Narrator, state: State) -> str:
    """Returns words such as "kill a zombie of your choice. Which one?"."""
    effect = previews.asked(state)[0]
    return narrator("ask.target-of", effect=narrator.effects([effect.ability], effect.card))


def weapon_aimed_at(state: State, move: Move) -> Card | None:
    """Returns the weapon that a move would break. The move names its holder."""
    is_break = move.verb == prompts.TARGET and state.effects.due[0].ability.kind is BREAK
    return state.hero(move.card).weapon if is_break else None


def option_label(narrator: Narrator, state: State, number: int) -> str:
    """Returns a row of effects in the words of its card. Row 0 is to decline."""
    if not number:
        return narrator("move.decline")
    return capitalised(narrator.row(rows_on_offer(state)[number - 1], cause_of_pick(state)))


def too_dear(narrator: Narrator, state: State) -> list[str]:
    """Returns the label of each row of the waiting choice that the group cannot pay for."""
    if state.prompt != prompts.OPTION:
        return []
    affordable = open_rows(state, state.effects.due[0].ability)
    numbers = range(1, len(rows_on_offer(state)) + 1)
    return [option_label(narrator, state, number) for number in numbers if number not in affordable]


def consequences(narrator: Narrator, state: State, move: Move) -> dict[str, str]:
    """Returns by name each thing that the move would change for certain, such as "zombies 9 → 5"."""
    pick = previews.of_picking(state, move)
    told = {name: narrator(f"outlook.{name}", before=old, after=new) for name, (old, new) in pick.changes.items()}
    if pick.is_idle and move.card and move.card.rank:
        told["idle"] = narrator("outlook.for-nothing" if told else "outlook.in-vain")
    if move.verb == prompts.PERK and lookahead.after(state, move).prompt == prompts.DISMISS:
        told.pop("strength", None)  # it counts heroes who will have to go
    if forsakes(state, move):
        told["forsaken"] = narrator("outlook.forsaken", card=move.card)
    return told


def forsakes(state: State, move: Move) -> bool:
    """Returns whether the move takes the seat of a hero who would then pursue the group."""
    return move.verb == prompts.SEAT and move.card in lookahead.after(state, move).pursuers


def description(narrator: Narrator, move: Move) -> str:
    """Returns what the card that a move would bring into play is and does, unless the table shows it already."""
    card = move.card
    if card is None or move.verb in (prompts.TARGET, prompts.OPTION, prompts.SEAT):
        return ""
    if card.kind == cards.PERK:
        return narrator.rule_of(card)
    return " ".join([narrator.about(card) + ".", *narrator.abilities(card)])


def named(narrator: Narrator, state: State, typed: str, labels: Sequence[tuple[Move, str]]) -> list[Move]:
    """Returns the moves of sections 9 and 10 that a card's name, or some words of their label, could mean."""
    ours = [(move, label) for move, label in labels if move.verb in VERBS or acts_at_camp(state, move)]
    subjects = {move.weapon or move.card for move, _ in ours if move.verb != prompts.OPTION}
    if found := narrator.find(typed, filter(None, subjects)):
        moves = [move for move, _ in ours if (move.weapon or move.card) in found]
        free_seats = [move for move in moves if move.card is None]
        return free_seats if free_seats and len(found) == 1 else moves
    words = fold(typed).split()
    return [move for move, label in ours if words and all(word in fold(label) for word in words)]


def acts_at_camp(state: State, move: Move) -> bool:
    """Returns whether the move uses a hero, a weapon or a perk, which stays in play."""
    return move.verb == prompts.USE and move.card not in state.stash
