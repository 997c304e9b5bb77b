"""The functions of the Python API that set bots to work. Each loads what it needs only when it is called."""

import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from deadend.base.errors import at, bad, misspelt
from deadend.base.parsing import whole
from deadend.decks.deck import Deck
from deadend.decks.library import as_deck
from deadend.game import Game, state_of
from deadend.records.record import SEEDS
from deadend.rulesets.difficulty import rules_for
from deadend.words.catalogue import LANGUAGES

Player = str | Callable[..., Any]
_SETTINGS = ("deck", "rules", "difficulty", "bot")


def simulate(
    deck: Deck | str | os.PathLike[str] | None = None,
    rules: Mapping[str, object] | None = None,
    *,
    games: int = 1_000,
    bot: Player = "steady",
    seed: int | None = None,
    difficulty: str | None = None,
) -> dict[str, Any]:
    """Lets a bot play many games, and returns what `deadend simulate --json` prints."""
    from deadend.lab import simulation

    deck = as_deck(deck)
    return simulation.simulate(deck, rules_for(difficulty, rules, deck.rules), bot, games, seed)


def compare(
    contenders: Iterable[Player | Mapping[str, Any]] | Mapping[str, Player | Mapping[str, Any]],
    deck: Deck | str | os.PathLike[str] | None = None,
    rules: Mapping[str, object] | None = None,
    *,
    games: int = 1_000,
    seed: int | None = None,
    difficulty: str | None = None,
) -> dict[str, Any]:
    """Lets contenders play the same deals, and returns what `deadend compare --json` prints.

    A contender is a bot, or a dict of the `deck`, `rules`, `difficulty` and `bot` in which it differs from the rest.
    """
    from deadend.lab import comparison
    from deadend.lab.contender import DEFAULT_BOT, Contender

    if isinstance(contenders, str) or not isinstance(contenders, Iterable):
        raise bad("lab.contenders", n=comparison.MOST_CONTENDERS)
    named: dict[str, Contender] = {}
    for name, given in contenders.items() if isinstance(contenders, Mapping) else (("", it) for it in contenders):
        own = given if isinstance(given, Mapping) else {"bot": given}
        for key in own.keys() - set(_SETTINGS):
            raise misspelt("usage.choice", key, _SETTINGS)
        chosen: dict[str, Any] = {"deck": deck, "difficulty": difficulty, "bot": DEFAULT_BOT, **own}
        name = str(name) or "+".join(map(_setting_name, own.values())) or DEFAULT_BOT
        while name in named:
            name += "'"
        with at(name):
            played = as_deck(chosen["deck"])
            shared = rules_for(chosen["difficulty"], rules, played.rules)
            settings = played, rules_for(None, own.get("rules"), shared)
        named[name] = Contender(*settings, chosen["bot"])
    if not 2 <= len(named) <= comparison.MOST_CONTENDERS:
        raise bad("lab.contenders", n=comparison.MOST_CONTENDERS)
    return comparison.compare(named, games, seed)


def _setting_name(setting: object) -> str:
    from deadend.bots.registry import name_of

    return "+".join(f"{k}={v}" for k, v in setting.items()) if isinstance(setting, Mapping) else name_of(setting)


def train(
    deck: Deck | str | os.PathLike[str] | None = None,
    rules: Mapping[str, object] | None = None,
    *,
    minutes: float | None = None,
    games: int | None = None,
    seed: int | None = None,
    difficulty: str | None = None,
    jobs: int | None = 1,
) -> dict[str, Any]:
    """Trains the expert on a deck, keeps what it learned, and returns what `deadend train --json` prints.

    With `jobs=None` it uses every core. More than one job needs a script that other processes can import.
    """
    from deadend.lab.course import run_course

    deck = as_deck(deck)
    return run_course(deck, rules_for(difficulty, rules, deck.rules), minutes, games, seed, jobs)


def bot(name: str, seed: int = 0) -> Callable[[Game], str]:
    """Returns a function that gives this bot's move at a game's decision. `seed` is for the `random` bot."""
    from deadend.bots.registry import EXPERT, find_bot

    with at("seed"):
        seed = whole(seed, *SEEDS)
    player = find_bot(name)(seed)

    def decide(game: Game) -> str:
        state = state_of(game)
        if state.outcome or state.is_chance():
            raise bad("hint.over" if state.outcome else "hint.chance")
        is_for_one_game = player.history is not None or name == EXPERT  # it has the game's moves, or its deck's lesson
        own = find_bot(name, game.deck)(seed) if is_for_one_game else player
        own.history = own.history if own.history is None else game.moves
        return str(own.decide(state))

    decide.__name__ = decide.__qualname__ = str(name)
    return decide


def hint(game: Game, language: str = "en") -> dict[str, Any]:
    """Returns advice on a game's decision: what `deadend hint --json` prints."""
    from deadend.advice import hint_text
    from deadend.view.narrator import Narrator

    if language not in LANGUAGES:
        raise misspelt("usage.choice", language, LANGUAGES)
    state = state_of(game)
    return hint_text.hint(Narrator(game.deck, language), state).as_json()
