"""Counts the games in which each new card's ability acts: python -m tools.card_activity [DECK] [GAMES]"""

import sys
from collections import Counter

from deadend.bots.playout import play_out
from deadend.bots.registry import find_bot
from deadend.dealing.dealer import Dealer
from deadend.decks.library import load_deck
from deadend.engine import flow
from deadend.engine.abilities import traits
from deadend.engine.abilities.table import ABILITIES

# The events that an effect causes when it does something. The card that has it is their `card`, or their `other`.
AS_CARD = ("draw-more", "draw-fewer", "supplies", "supplies-taken", "boost", "hinder")
AS_OTHER = ("heal", "mark", "attract", "gain", "gain-discarded", "worn-out")


def acting(event, state):
    """Yields each card whose ability does something in this event."""
    if event.kind in AS_CARD + AS_OTHER:
        yield event.card if event.kind in AS_CARD else event.other
    elif event.kind in ("break", "break-idle"):
        yield from (hero.weapon for hero in state.heroes if hero.weapon and hero.weapon.has(traits.STURDY))
        yield from (due.card for due in state.effects.due[:1] if event.kind == "break")
    elif event.kind in ("win", "loss") and event.tally.zombies:
        for fighter in event.tally.heroes + event.tally.zombies:
            owner = fighter.card
            for part in fighter.parts:
                owner = part.card if part.reason == "weapon" else owner  # its bonuses follow it
                if part.reason in ABILITIES:
                    yield owner


def activity(deck, bot, games):
    """Returns, by id, in how many of deals 1 to `games` a card turned up, and in how many it acted."""
    seen, acted = Counter(), Counter()
    for deal in range(1, games + 1):
        state, met, active = flow.new_game(deck.box, deck.rules), set(), set()

        def listen(event, state=state, met=met, active=active):
            met.update((event.card, event.other))
            active.update(acting(event, state))

        state.listener = listen
        play_out(state, Dealer(deal), find_bot(bot, deck)(deal), 10**9)
        seen.update(card.id for card in met if card)
        acted.update(card.id for card in active if card)
    return seen, acted


def main(name="aftermath", games="400"):
    deck, classic = load_deck(name), load_deck("classic").box.cards
    seen, acted = activity(deck, "expert", int(games))
    print(f"{'card':16} turns up   acts")
    for card in sorted(deck.box.cards.values(), key=lambda card: acted[card.id]):
        if card.abilities and card.id not in classic:
            print(f"{card.id:16} {seen[card.id] / int(games):8.0%} {acted[card.id] / int(games):6.0%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
