"""A bot plays one deal after another: how often it wins, where it loses, and who helps."""

from typing import Any

from deadend.base.intervals import excludes_zero, unpaired, wilson, z_among
from deadend.bots.registry import Player
from deadend.decks.deck import Deck
from deadend.engine.cards import CHARACTER, Card
from deadend.engine.house_rules import Rules
from deadend.lab.contender import Contender
from deadend.lab.counts import Counts
from deadend.lab.trial import Lab, run_trial

DEFAULT_GAMES = 1_000


def simulate(
    deck: Deck, rules: Rules, bot: Player, games: int, seed: int | None, lab: Lab | None = None
) -> dict[str, Any]:
    """Returns what `deadend simulate --json` prints. Given no `lab`, it plays in this process."""
    contender = Contender(deck, rules, bot)
    trial = run_trial([contender], games, seed, lab=lab)
    (tally,) = trial.tallies
    characters = [card for card in deck.box.cards.values() if card.kind == CHARACTER]
    locations = [_location(card, tally) for card in deck.box.locations]
    heroes = [_hero(card, tally, len(characters)) for card in characters]
    perks = [_perk(card, tally) for card in dict.fromkeys(deck.box.perks)]
    return {
        **contender.described(),
        "seed": trial.seed,
        **trial.rate(0),
        "losses": sum(tally.lost_on),
        "moves": tally.moves,
        "seconds": trial.seconds,
        "complete": trial.games == games,
        "levels": [_level(level, lost, tally) for level, lost in enumerate(tally.lost_on, 1)],
        "stands": [_stand(level, tally) for level in range(1, rules.levels + 1) if rules.stand],
        "locations": sorted(locations, key=lambda row: (not row["visits"], -(row["death_rate"] or 0))),
        "heroes": sorted(heroes, key=lambda row: (row["effect"] is None, -(row["effect"] or 0))),
        **({"perks": sorted(perks, key=lambda row: -row["games"])} if perks else {}),
    }


def _level(level: int, lost: int, tally: Counts) -> dict[str, Any]:
    return {"level": level, "losses": lost, "share": lost / tally.games, "interval": list(wilson(lost, tally.games))}


def _stand(level: int, tally: Counts) -> dict[str, Any]:
    faced, lost = tally.stands[level - 1], tally.stands_lost[level - 1]
    rate = lost / faced if faced else None
    return {"level": level, "stands": faced, "lost": lost, "loss_rate": rate, "interval": list(wilson(lost, faced))}


def _location(card: Card, tally: Counts) -> dict[str, Any]:
    visits, deaths = tally.visits[card.rank], tally.deaths[card.rank]
    return {
        "id": card.id,
        "visits": visits,
        "deaths": deaths,
        "death_rate": deaths / visits if visits else None,
        "interval": list(wilson(deaths, visits)),
        "losses": tally.endings[card.rank],
    }


def _perk(card: Card, tally: Counts) -> dict[str, Any]:
    """Returns how often the group gained it. It has no effect on wins, since the games that go well gain more perks."""
    games = tally.starts[card.rank]
    return {"id": card.id, "games": games, "share": games / tally.games, "interval": list(wilson(games, tally.games))}


def _hero(card: Card, tally: Counts, among: int) -> dict[str, Any]:
    """Returns a hero's row. The effect is the win rate of the games that the hero starts, less that of the rest."""
    wins, games = tally.starts_won[card.rank], tally.starts[card.rank]
    row = {"id": card.id, "games": games, "wins": wins, "win_rate": wins / games if games else None}
    if games in (0, tally.games):
        return {**row, "effect": None, "interval": None, "clear": False}
    counts = (wins, games, tally.wins - wins, tally.games - games)
    return {
        **row,
        "effect": wins / games - counts[2] / counts[3],
        "interval": list(unpaired(*counts)),
        "clear": excludes_zero(unpaired(*counts, z_among(among))),
    }
