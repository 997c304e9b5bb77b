"""What the referee asks for, and where it believes the cards are."""

from collections import Counter
from collections.abc import Sequence

from deadend.engine import cards, flow, prompts
from deadend.engine.cards import Card
from deadend.engine.events import Event
from deadend.engine.state import State
from deadend.engine.whereabouts import whereabouts
from deadend.play.die import Row
from deadend.view import progress
from deadend.view.choices import question
from deadend.view.instructions import place_in_words
from deadend.view.voice import Voice

_DECK_ASKED = {prompts.LOCATION: cards.LOCATION, prompts.ESCAPE: cards.ESCAPE}


def request(voice: Voice, state: State, story: Sequence[Event]) -> str:
    """What a chance prompt asks of the player, such as "Card 2 of 4"."""
    name = prompts.NAMES[state.prompt]
    if state.prompt == prompts.DRAW:
        drawn = _drawn(story)
        return voice("enter.draw", number=drawn + 1, total=drawn + state.to_draw, location=state.location)
    if state.prompt == prompts.HERO:
        return voice("enter.hero", number=len(state.heroes) + 1)
    if state.prompt in (prompts.LOCATION, prompts.CALL, prompts.ESCAPE):
        return voice(f"enter.{name}")
    return question(voice, state)


def _drawn(story: Sequence[Event]) -> int:
    drawn = 0
    for event in reversed(story):
        if event.kind in ("arrive", "return"):
            break
        drawn += event.kind == "draw"
    return drawn


def can_come(voice: Voice, state: State) -> list[Card]:
    """The kinds that a chance prompt can fall on: by type, as in the deck's file, and then by name."""
    types = list(cards.TYPES)
    return sorted(voice.by_name(set(flow.candidates(state))), key=lambda card: types.index(card.type))


def belongs_here(state: State, card: Card) -> bool:
    """Whether a card is of the deck that the prompt asks about."""
    return card.kind & (cards.LOCATION | cards.ESCAPE | cards.NOT_SOLO) == _DECK_ASKED.get(state.prompt, 0)


def why_not(voice: Voice, state: State, card: Card) -> str:
    """Where a card is, that cannot answer the prompt."""
    if card.kind == cards.NOT_SOLO:
        return voice("not-there.removed", card=card)
    if not belongs_here(state, card):
        return voice("not-there.other-deck", card=card, type=voice.kind_of(card))
    if state.prompt in _DECK_ASKED:
        return voice("not-there.lost" if card in state.haunted else "not-there.used", card=card)
    if state.prompt == prompts.HERO and card in state.main.left:
        return voice("not-there.unwelcome" if card.kind == cards.CHARACTER else "not-there.no-character", card=card)
    places = [
        voice("not-there.copies", n=copies, place=place_in_words(voice, state, place))
        if card.count > 1
        else place_in_words(voice, state, place)
        for place, pile in whereabouts(state).items()
        if (copies := Counter(pile)[card])
    ]
    return voice("not-there.elsewhere", card=card, places=voice.words.join(places))


def may_be_one_more(state: State, card: Card) -> bool:
    """Whether a card that cannot come could be a copy that the deck file lacks."""
    if state.prompt == prompts.ESCAPE:
        return card.kind == cards.ESCAPE
    unique_or_apart = cards.CHARACTER | cards.LOCATION | cards.ESCAPE | cards.NOT_SOLO
    return state.prompt == prompts.DRAW and not card.kind & unique_or_apart


def piles_to_check(voice: Voice, state: State) -> list[tuple[str, list[Card]]]:
    """Every place on the table, by its title, with what it should hold."""
    named = progress.piles(state)
    return [
        (
            voice(f"pile.{name}") if name in named else voice(f"check.{name}", card=state.box.cards.get(holder)),
            voice.by_name(pile),
        )
        for (name, holder), pile in whereabouts(state).items()
        if pile or name in named or name == "bound"
    ]


def rolls(row: Row) -> str:
    """Such as "1–2", or "1·1–1·5" for two rolls."""
    return "–".join(dict.fromkeys("·".join(map(str, faces)) for faces in (row.first, row.last)))
