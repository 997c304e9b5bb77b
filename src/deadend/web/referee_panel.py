"""The referee's part of the table: what to do with the real cards, and what to enter."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from deadend.decks.deck import is_plain
from deadend.engine import cards, prompts
from deadend.engine.abilities.resolving import cause_of_pick
from deadend.engine.cards import Card, is_twist
from deadend.engine.open_box import owners_moves
from deadend.engine.state import State
from deadend.play.referee.die_table import SIDES
from deadend.play.referee.keypad import Keypad, can_teach, run_out_move
from deadend.play.referee.session import RefereeSession
from deadend.view.narrator import Narrator
from deadend.view.referee import questions as referee_questions
from deadend.view.referee.sentences import lesson, notes_in_fight
from deadend.view.referee.steps import Told, instructions, sought_cards
from deadend.view.table.scene import Piece
from deadend.view.table.story import tell
from deadend.web.keypad import Keys, keys_of

_ORDER = sorted(cards.TYPES, key=lambda kind: (kind == "character", kind in ("weapon", "vaccine")))
_CAUSES = {"on-arrive", "on-draw", "gain", "gain-discarded", "gain-idle", "worn-out", "nothing-to-draw"}
_CAUSES |= {"on-escape", "gain-perk", "perk-offer", "kill", "follows", "saved", "saved-stranger", "forsaken"}


@dataclass
class RefereePanel:
    told: Told
    causes: list[str]  # the effects behind the instructions, since a phone has no room for the story
    sought: list[Card]
    request: str = ""
    verb: str = ""
    tiles: list[tuple[Card, str]] = field(default_factory=list)  # each with the names that find it
    gone: set[Card] = field(default_factory=set)  # tiles with no copy left, which stay so that no other moves
    dead: bool = False
    dice: int = 0  # how many rolls a pick by die takes
    rolls: list[tuple[str, Card | None]] = field(default_factory=list)
    # Of an open box.
    keys: Keys | None = None
    run_out: str = ""  # the move that says that a deck has run out, where one may have
    card_notes: list[str] = field(default_factory=list)
    by_hand: list[str] = field(default_factory=list)  # the moves that change a total, while they are on show


def tiles(narrator: Narrator, candidates: Iterable[Card]) -> list[tuple[Card, str]]:
    """Returns the cards to tap. Characters come last: each has one copy, so they are the least likely."""
    kinds = sorted(referee_questions.in_order(narrator, candidates), key=lambda card: _ORDER.index(card.type))
    return [(card, names_of(narrator, card)) for card in kinds]


def names_of(narrator: Narrator, card: Card) -> str:
    return "|".join(narrator.known_as(card))


def with_cards_to_correct(state: State, stage: list[Piece]) -> list[Piece]:
    """Returns the stage with the cards that a phone hides while it asks: those entered, and the one that asks."""
    entered = [state.location] if state.location else [hero.card for hero in state.heroes if not state.level]
    turned = state.build.candidates + state.build.offer if state.is_chance() else []
    entered += [card for card in turned if all(piece.card is not card for piece in stage)]
    cause = cause_of_pick(state)
    if cause and cause not in entered and all(piece.card is not cause for piece in stage):
        entered.append(cause)
    return [*map(Piece, entered), *stage]


def moves_by_hand(state: State) -> list[str]:
    return [str(move) for move in owners_moves(state)] if state.prompt == prompts.FIGHT else []


def card_facts(narrator: Narrator, session: RefereeSession | None, card: Card) -> dict[str, object]:
    """Returns what a card's dialog offers an owner: its entries to replace, and what can be said of it."""
    is_taught = session is not None and not is_twist(card.id) and can_teach(session, card.id)
    return {
        "entries": [entry for entry in session.entries() if entry.card_id == card.id] if session else [],
        "lesson": lesson(narrator, card) if is_taught else None,
        "is_plain": is_plain(narrator.deck.row(card.id)),
    }


def panel_of(narrator: Narrator, session: RefereeSession | None, _: object = None) -> RefereePanel | None:
    if session is None:
        return None
    state = session.state
    causes = dict.fromkeys(tell(narrator, it).text for it in session.instructed_news() if it.kind in _CAUSES)
    panel = RefereePanel(instructions(narrator, session), list(causes), sought_cards(session))
    if session.is_open and not session.over:
        panel.run_out, panel.card_notes = run_out_move(session), notes_in_fight(narrator, state)
        if panel.card_notes or state.group_by_hand or state.zombies_by_hand:
            panel.by_hand = moves_by_hand(state)
    if session.is_open and session.turns_card and not session.over:
        panel.request = referee_questions.request(narrator, state, session.story)
        panel.keys = keys_of(narrator, Keypad(session))
    elif state.is_chance() and not session.over:
        panel.request, panel.verb = (
            referee_questions.request(narrator, state, session.story),
            prompts.NAMES[state.prompt],
        )
        offered = session.offered()
        panel.tiles, panel.dead = tiles(narrator, offered), state.prompt == prompts.CALL
        panel.gone = set(offered) - set(session.candidates())
        if not session.turns_card:
            table = session.die_table
            panel.dice = table.dice
            faces = [(str(face), table.pick([face])) for face in range(1, SIDES + 1)] if table.dice == 1 else []
            panel.rolls = faces or [(referee_questions.rolls(row), row.card) for row in table.rows()]
    return panel
