"""Bots by name."""

from collections.abc import Callable
from functools import partial
from typing import Any

from deadend.base.errors import misspelt
from deadend.bots.bot import Bot, RandomBot
from deadend.bots.expert.bot import ExpertBot
from deadend.bots.search.bot import SearchBot
from deadend.bots.steady.rules import SteadyBot
from deadend.bots.user_bots import UserBot, find_user_bot
from deadend.decks.deck import Deck

Player = str | Callable[..., Any]  # a bot's name, or a user's function or class


EXPERT = "expert"
_FOR_ANY_DECK: dict[str, Callable[[int], Bot]] = {"random": RandomBot, "steady": SteadyBot, "search": SearchBot}
BOTS = (*_FOR_ANY_DECK, EXPERT)


def name_of(bot: object) -> str:
    return str(
        getattr(bot, "__name__", None) or getattr(bot, "name", None) or (type(bot).__name__ if callable(bot) else bot)
    )


def find_bot(name: Player, deck: Deck | None = None) -> Callable[[int], Bot]:
    """Returns what makes that bot, given the seed of its own random numbers. The expert has the deck's lesson."""
    if callable(name):
        return partial(UserBot, name_of(name), name)
    if isinstance(name, str) and ":" in name:
        return find_user_bot(name)
    if not isinstance(name, str) or name not in BOTS:
        raise misspelt("bot.unknown", name, BOTS)
    return partial(ExpertBot, deck) if name == EXPERT else _FOR_ANY_DECK[name]
