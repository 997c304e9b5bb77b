"""The file of the statistics: its format, its migration, merging two of them, and resetting it.

`statistics` decides what goes in it, and docs/formats.md describes its tables.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from copy import deepcopy
from datetime import date
from functools import cache
from typing import Any

from deadend.base.files.disk import home
from deadend.base.files.json_file import Content, JsonFile
from deadend.career.results import is_result
from deadend.dealing import days
from deadend.decks import library
from deadend.decks.columns import in_language
from deadend.decks.identity import short_hash, version_of
from deadend.records.record import read_record_file
from deadend.words.catalogue import LANGUAGES

TABLES = ("games", "deals", "days", "decks", "reset")
_DAY = re.compile(r"(2\d{3}-\d\d-\d\d) (\S+) (.*)", re.DOTALL)
_OLD_DEAL = re.compile(r"(.*) (\S+) (\S+)", re.DOTALL)
Identify = Callable[[str, str | None], str]  # from a deck's name and version to its identity


def _is_valid(content: Content) -> bool:
    games, deals, tries, decks, cleared = tables = [content.get(table, {}) for table in TABLES]
    return (
        all(isinstance(table, dict) for table in tables)
        and all(game is None or is_result(game) for game in games.values())
        and all(isinstance(deal, str) for deal in deals.values())
        and all(read_day(key) and isinstance(game, str) for key, game in tries.items())
        and all(isinstance(names, dict) and all(map(_is_in_each, names.values())) for names in decks.values())
        and all(is_result(game) and type(game.get("reset")) is int for game in cleared.values())
    )


def _is_in_each(texts: object) -> bool:
    return isinstance(texts, dict) and all(isinstance(texts.get(language), str) for language in LANGUAGES)


def read_day(key: str) -> tuple[date, str, str] | None:
    """Returns the day, the game and the deck in a key of `days`."""
    with suppress(ValueError):
        if parts := _DAY.fullmatch(key):
            return date.fromisoformat(parts[1]), parts[2], parts[3]
    return None


def deal_entry(identity: str, seed: object, scout: object, cards: Iterable[Mapping[str, Any]] | None) -> str:
    """Returns an entry of `deals`. The dealer orders cards by their ids, so those tell a deck's copy under any name."""
    return f"{seed} {scout} {'-' if cards is None else short_hash(sorted(card['id'] for card in cards))} {identity}"


def marks_of(deal: str) -> set[str]:
    """Returns the marks of an entry of `deals`. Two games that share one give each other away."""
    seed, scout, cards, identity = [*deal.split(" ", 3), "", "", ""][:4]
    return {f"{seed} {scout} {mark}" for mark in (cards, identity) if mark not in ("", "-")}


def note_names(content: Content, result: Content, title: dict[str, str], cards: Iterable[Mapping[str, Any]]) -> None:
    """Notes the title of the result's deck, under "", and the names of its cards, for when they have gone."""
    if library.is_shipped(result["deck"]):
        return
    named = {result.get("place"), *result.get("heroes", ())}
    names = {
        card["id"]: {code: in_language(card, "name", code) or card["id"] for code in LANGUAGES}
        for card in cards
        if card["id"] in named
    }
    decks = content.setdefault("decks", {})
    decks[result["deck"]] = decks.get(result["deck"], {}) | names | {"": title}


def refereed_as(name: str, identity: str) -> str:
    """Returns the deck that a game with real cards counts under: a box is the same before its first correction."""
    ours = name.removeprefix("my-")
    return library.identity_by_name(ours) if ours != name and library.is_shipped(ours) else identity


def with_identities(content: Content, identify: Identify, read_save: Callable[[str], bytes]) -> Content:
    """Turns format 1, which knew a deck by its name, into format 2. A game's save, if it is there, tells its deck."""
    identify = cache(identify)
    content = deepcopy(content) | {"format": 2}
    games, deals, tries = (content.setdefault(table, {}) for table in ("games", "deals", "days"))
    present = cache(library.find)
    identities: dict[str, str] = {}
    for game in dict.fromkeys([*games, *deals]):
        result, deal = games.get(game), _OLD_DEAL.fullmatch(deals.get(game, ""))
        if not (result or deal):
            continue
        name, titles, cards, version = _saved_deck(read_save, game) or (
            deal[1] if deal else result["deck"],
            {},
            None,
            None,
        )
        identity = identities[game] = identify(name, version)
        if cards is None and (deck := present(identity)):  # a best must stand for some version
            titles, cards, version = deck.theme.get("title", {}), deck.cards, deck.version
        if deal:
            deals[game] = deal_entry(identity, deal[2], deal[3], cards)
        if result:
            result["deck"] = refereed_as(name, identity) if result["refereed"] else identity
            result["version"] = "" if result["refereed"] else version or ""
            title = {code: titles.get(code) or next(iter(titles.values()), name) for code in LANGUAGES}
            note_names(content, result, title, cards or ())
    content["days"] = {}
    for key, game in tries.items():
        if parts := read_day(key):
            day, difficulty, name = parts
            content["days"].setdefault(f"{day} {difficulty} {identities.get(game) or identify(name, None)}", game)
    return content


def _saved_deck(read_save: Callable[[str], bytes], game: str) -> tuple[str, dict[str, str], list[Any], str] | None:
    """Returns the name, titles, cards and version of a save's deck, without the cost of checking the record."""
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        save = json.loads(read_save(game))
        titles = {code: str(title) for code, title in save.get("theme", {}).get("title", {}).items()}
        return str(save["deck_name"]), titles, save["deck"], version_of(save["deck"])
    return None


def _from_format_1(content: Content) -> Content:
    return with_identities(
        content, library.identity_by_name, lambda game: read_record_file(home() / "saves" / f"{game}.json")
    )


def _from_format_2(content: Content) -> Content:
    """Adds what the collection needs. Our decks had none of it; for another, `statistics` finds it in the save."""
    is_ours, nothing = cache(library.is_shipped), dict[str, list[str]](met=[], perks=[], beaten=[])
    games = {
        key: nothing | game if game and "score" in game and is_ours(game["deck"]) else game
        for key, game in content.get("games", {}).items()
    }
    return content | {"format": 3, "games": games}


FILE = JsonFile("results.json", _is_valid, [_from_format_1, _from_format_2])


def merge(ours: Content, theirs: Content) -> None:
    """Adds another home's statistics. Two homes that have each merged the other's then agree."""
    games, deals, tries, decks, cleared = (ours.setdefault(table, {}) for table in TABLES)
    only_ours, only_theirs = deals.keys() - theirs.get("deals", {}), theirs.get("deals", {}).keys() - deals
    for game, result in theirs.get("games", {}).items():
        games[game] = min(filter(None, (games.get(game), result)), key=_precedence, default=None)
    for table in ("deals", "reset"):
        ours[table] |= {game: entry for game, entry in theirs.get(table, {}).items() if game not in ours[table]}
    for deck, names in theirs.get("decks", {}).items():
        decks[deck] = names | decks.get(deck, {})
    ours["reset"] = {game: result for game, result in cleared.items() if not games.get(game)}

    def ending(game: str) -> tuple[int, str]:
        return (result.get("ended", 0), game) if (result := games.get(game)) else (2**33, "")

    for key, game in theirs.get("days", {}).items():
        tries[key] = min(tries.get(key, game), game, key=ending)
    alike = defaultdict(set)
    for game, deal in deals.items():
        for mark in marks_of(deal):
            alike[mark].add(game)
    for group in (group for group in alike.values() if group & only_ours and group & only_theirs):
        for game in sorted(filter(games.get, group), key=ending)[1:]:  # the first to end showed the deal to the rest
            games[game] = games[game] | {"assisted": True}
    _put_in_order(ours)


def _precedence(result: Content) -> tuple[object, ...]:
    """Orders two results of one game: a real ending before a deletion, then the earlier, then the fuller."""
    known = "score" in result, "met" in result, result["assisted"]
    return "deleted" in result, result.get("ended", 0), *(not it for it in known), json.dumps(result, sort_keys=True)


def _put_in_order(content: Content) -> None:
    content["games"] = dict(sorted(content["games"].items(), key=lambda item: (item[1] or {}).get("ended", 0)))


def reset() -> None:
    """Moves every result to the table `reset`, from which `undo_reset` can bring it back."""
    with FILE.editing() as content:
        games, _, tries, _, cleared = (content.setdefault(table, {}) for table in TABLES)
        moment = max(days.now(), (_last_reset(content) or 0) + 1)
        keys = {game: {"day": key} for key, game in tries.items()}
        cleared |= {game: result | keys.get(game, {}) | {"reset": moment} for game, result in games.items() if result}
        content["games"] = dict.fromkeys(games)
        content["days"] = {key: game for key, game in tries.items() if game not in games}


def last_reset() -> tuple[date, int] | None:
    """Returns the day of the last reset that can be undone, and how many results it took."""
    content = FILE.read()
    if (moment := _last_reset(content)) is None:
        return None
    return days.day_of(min(max(moment, 0), days.now())), sum(it["reset"] == moment for it in content["reset"].values())


def _last_reset(content: Content) -> int | None:
    return max((result["reset"] for result in content.get("reset", {}).values()), default=None)


def undo_reset() -> int:
    """Brings back the results that the last reset took, beside those since, and returns how many."""
    with FILE.editing() as content:
        games, _, tries, _, cleared = (content.setdefault(table, {}) for table in TABLES)
        moment = _last_reset(content)
        back = [game for game, result in cleared.items() if result["reset"] == moment]
        for game in back:
            games[game] = result = cleared.pop(game)
            del result["reset"]
            if read_day(key := str(result.pop("day", ""))):
                tries[key] = game
        _put_in_order(content)
    return len(back)
