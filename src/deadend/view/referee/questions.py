"""What the referee asks for, and where it believes the cards are."""

from collections.abc import Iterable, Sequence

from deadend.decks.abilities.syntax import as_ability
from deadend.engine import cards, flow, prompts
from deadend.engine.abilities.lasting import LEVEL
from deadend.engine.abilities.resolving import cause_of_pick
from deadend.engine.card_places import Place, card_places
from deadend.engine.cards import Card
from deadend.engine.events import Event
from deadend.engine.state import State
from deadend.play.referee import any_deck
from deadend.play.referee.die_table import Row
from deadend.play.referee.side_decks import CANDIDATES, is_drafting, side_places
from deadend.view.narrator import Narrator
from deadend.view.referee.steps import place_in_words
from deadend.view.table import progress
from deadend.view.table.choices import question
from deadend.words.text import capitalised

_DECK_ASKED = {prompts.LOCATION: cards.LOCATION, prompts.ESCAPE: cards.ESCAPE}
_DECK_ASKED |= {prompts.OFFER: cards.PERK, prompts.HORDE: cards.HORDE}
_IN_SEVERAL_COPIES = {
    prompts.DRAW: cards.ANY_ZOMBIE | cards.LOOT | cards.IMMEDIATE | cards.DELAYED,
    prompts.CALL: cards.ANY_ZOMBIE,
    prompts.ESCAPE: cards.ESCAPE,
    prompts.OFFER: cards.PERK,
    prompts.HORDE: cards.HORDE,
}


def request(narrator: Narrator, state: State, story: Sequence[Event]) -> str:
    """Returns what a chance prompt asks of the player, such as "Card 2 of 4"."""
    if state.prompt == prompts.DRAW:
        cause = _cause_of_draw(state, story)
        key = "enter.draw-for" if cause else "enter.scavenge" if state.scavenged else "enter.draw"
        total = state.drawn + state.to_draw
        return narrator(key, number=state.drawn + 1, total=total, location=state.location, card=cause)
    if state.prompt == prompts.CALL and (cause := cause_of_pick(state)):
        return narrator("enter.call-for", card=cause)
    if state.prompt == prompts.OFFER:
        return narrator("enter.offer", number=len(state.build.offer) + 1, total=_size_of_offer(state))
    if state.prompt == prompts.HORDE:
        is_own = flow.candidates(state)[0].has(LEVEL)
        return narrator(
            "enter.horde-apart" if is_own else "enter.horde", level=state.level, n=len(flow.candidates(state))
        )
    if state.prompt == prompts.GAIN:
        return narrator("enter.gain", card=cause_of_pick(state))
    if state.prompt == prompts.HERO and is_drafting(state):
        total = min(state.rules.values["draft"], len(state.box.characters))
        return narrator("enter.candidate", number=len(state.build.candidates) + 1, total=total)
    if state.prompt == prompts.HERO:
        return narrator("enter.hero", number=len(state.heroes) + 1)
    if state.prompt == prompts.LOCATION and state.rules.scout > 1:
        key = "enter.scout-next" if state.scouted else "enter.scout"
        return narrator(key, number=len(state.scouted) + 1, total=state.rules.scout)
    if state.prompt == prompts.CALL and state.horde:
        return narrator("enter.call-horde")
    if state.prompt == prompts.ESCAPE and state.box.is_open:
        return narrator("keypad.escape")
    if state.prompt in (prompts.LOCATION, prompts.CALL, prompts.ESCAPE):
        return narrator(f"enter.{prompts.NAMES[state.prompt]}")
    return question(narrator, state)


def number_question(narrator: Narrator, what: str, of_ability: bool = False) -> str:
    """Returns the question for the number of a type of card, of one card of an open box, or of that card's ability."""
    card = narrator.deck.box.cards.get(what)
    if card and of_ability and (ability := any_deck.open_ability(narrator.deck.row(what))):
        return narrator(f"keypad.{ability.name}-of", card=card, targets=narrator.targets(as_ability(ability)))
    key = {"weapon": "adds", "location": "cards"}.get(card.type if card else what, "strength")
    return narrator(f"keypad.{key}-of", card=card or capitalised(narrator(f"type.{what}")))


def _size_of_offer(state: State) -> int:
    return int(min(state.rules.values["perks"], len({*state.build.offer, *flow.candidates(state)})))


def usual_type(state: State) -> str:
    """Returns the likeliest type of a card that turns up now and that the deck lacks."""
    kind = cards.CHARACTER if state.prompt == prompts.HERO else _DECK_ASKED.get(state.prompt, cards.ZOMBIE)
    return next(name for name in cards.TYPES if cards.TYPES[name] == kind)


def _cause_of_draw(state: State, story: Sequence[Event]) -> Card | None:
    """Returns the card whose effect added the next draw to the visit, if any. Added draws come last."""
    added: list[Card | None] = []
    for event in story:
        if event.kind in ("arrive", "return", "scavenge"):
            added = []
        elif event.kind == "draw-more":
            added += [event.card] * event.number
        elif event.kind == "draw-fewer":
            del added[-event.number :]
    return added[-state.to_draw] if state.to_draw <= len(added) else None


def in_order(narrator: Narrator, candidates: Iterable[Card]) -> list[Card]:
    """Returns each kind once: by type, as in the deck's file, and then by name."""
    types = list(cards.TYPES)
    return sorted(narrator.by_name(set(candidates)), key=lambda card: types.index(card.type))


def belongs_here(state: State, card: Card) -> bool:
    """Returns whether a card is of the deck that the prompt asks about."""
    return card.kind & (sum(_DECK_ASKED.values()) | cards.NOT_SOLO) == _DECK_ASKED.get(state.prompt, 0)


def why_not(narrator: Narrator, state: State, card: Card) -> str:
    """Returns where a card is, that cannot answer the prompt."""
    if card.kind == cards.NOT_SOLO:
        return narrator("not-there.removed", card=card)
    if not belongs_here(state, card):
        return narrator("not-there.other-deck", card=card, type=narrator.kind_of(card))
    if card.id in (it.id for it in flow.candidates(state)):  # so a later entry has taken it
        return narrator("not-there.entered", card=card)
    if card in state.build.offer:
        return narrator("not-there.on-offer", card=card)
    if state.prompt == prompts.HORDE and card is not state.build.horde and card.has(LEVEL):
        return narrator("not-there.other-level", card=card)
    if state.prompt == prompts.HORDE and flow.candidates(state)[0].has(LEVEL):
        return narrator("not-there.own-level", card=card)
    if state.prompt in (prompts.LOCATION, prompts.ESCAPE):
        return narrator("not-there.lost" if card in state.haunted else "not-there.used", card=card)
    if state.prompt == prompts.HERO and card in state.main.left and card not in state.build.candidates:
        return narrator("not-there.unwelcome" if card.kind == cards.CHARACTER else "not-there.no-character", card=card)
    places = []
    for place, pile in _places(state).items():
        if copies := sum(it.id == card.id for it in pile):
            where = place_in_words(narrator, " ".join(place))
            places.append(narrator("not-there.copies", n=copies, place=where) if card.count > 1 else where)
    if not places:
        return narrator("not-there.unseen", card=card)
    return narrator("not-there.elsewhere", card=card, places=narrator.words.join(places))


def may_be_one_more(state: State, card: Card) -> bool:
    """Returns whether a card that cannot come could be a copy that the deck file lacks."""
    return bool(card.kind & _IN_SEVERAL_COPIES.get(state.prompt, 0))


def piles_to_check(narrator: Narrator, state: State) -> list[tuple[str, list[Card]]]:
    """Returns every place on the table, by its title, with what it should hold."""
    named = progress.piles(state)
    return [
        (
            narrator(f"pile.{name}") if name in named else narrator(f"check.{name}", card=state.box.cards.get(holder)),
            narrator.by_name(pile),
        )
        for (name, holder), pile in _places(state).items()
        if pile or name in named or name == "bound"
    ]


def _places(state: State) -> dict[Place, list[Card]]:
    """Returns the engine's places, with those of the draft, the perks and the horde cards."""
    places, candidates = card_places(state), state.build.candidates
    if not state.box.is_open:
        places["main", ""] = [card for card in state.main.left if card not in candidates]
    return places | {(name, ""): pile for name, pile in {CANDIDATES: candidates, **side_places(state)}.items()}


def rolls(row: Row) -> str:
    """Returns a row's rolls, such as "1–2", or "1·1–1·5" for two rolls."""
    return "–".join(dict.fromkeys("·".join(map(str, faces)) for faces in (row.first, row.last)))
