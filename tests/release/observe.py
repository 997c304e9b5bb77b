"""Collects what a program can see of the product, through its public names and commands alone.

`released.json` is what `python -m tests.release.observe` printed with release ec050c6 installed. Its deals and its gym
are those of release 0ef2772 too. It holds no result of a bot.
"""

import contextlib
import inspect
import io
import json
import os
import re
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path
from unittest import mock
from zlib import crc32

import deadend
from deadend.cli.main import main

HERE = Path(__file__).parent
COMMANDS = (
    "serve,play,referee,replay,hint,review,simulate,compare,stats,games list,games resume,games concede,games delete,"
    "games export,games import,deck list,deck check,deck export,deck import,deck balance,deck print,deck delete,"
    "deck words,site"
)
DECKS = ("classic", "moonbase")
SEEDS = (0, 7, 20261225, -3, 2**64 - 1)
PICKS = ["hero", "cancel", "break", "infect", "die", "swap-out", "swap-in", "recruit"]
RULES = {
    "book": {},
    "long": {"levels": 9, "group_limit": 5, "starting_heroes": 4, "escalation": 1, "zombies_return": False},
    "chosen": {"choose": PICKS, "extra_cards": 1, "locations_per_level": 3},
}


def command(*arguments, typed=""):
    """Returns what a `deadend` command prints. It must succeed."""
    out = io.StringIO()
    with contextlib.redirect_stdout(out), mock.patch("sys.stdin", io.StringIO(typed)):
        try:
            status = main([*map(str, arguments), "--lang", "en"])
        except SystemExit as stop:
            status = stop.code
    assert status == 0, arguments
    return out.getvalue()


def pick(options, turn):
    """Chooses by a rule of this file's own, so that the bots and Enter are free to play better."""
    return options[crc32(str(turn).encode()) % len(options)]


def signature(thing):
    parameters = inspect.signature(thing).parameters.values()
    return {it.name: [place, it.kind.name, repr(it.default)] for place, it in enumerate(parameters)}


def names():
    game = deadend.Game
    calls = [deadend.load_deck, deadend.list_decks, deadend.load_game, deadend.simulate, deadend.Dealer.deal]
    calls += [game, game.play, game.copy, game.position, game.record, game.from_record, deadend.BadInput.message]
    return {
        "all": dict.fromkeys(deadend.__all__, True),
        "signatures": {call.__qualname__: signature(call) for call in [*calls, deadend.Dealer, deadend.Prompt]},
        "game": {name: True for name in dir(game()) if not name.startswith("_")},
        "deck": {name: hasattr(deadend.load_deck(), name) for name in ("name", "size", "cards")},
    }


def flags():
    helps = {name: command(*name.split(), "--help") for name in COMMANDS.split(",")}
    return {name: dict.fromkeys(re.findall(r"(?m)^  (?:-h, )?(--[a-z-]+)", text), True) for name, text in helps.items()}


def played_on(game, seed):
    """Plays a game to its end, and returns its moves and then its status."""
    dealer = deadend.Dealer(seed)
    while prompt := game.prompt:
        dealer.deal(game) if prompt.chance else game.play(pick(sorted(prompt.moves), len(game.moves)))
    return [*game.moves, game.status]


def deals():
    settings = {name: {"difficulty": name} for name in ("gentle", "book", "rising", "desperate")}
    settings |= {f"{deck} {name}": {"deck": deck, "rules": RULES[name]} for deck in DECKS for name in RULES}
    return {f"{name} {seed}": played_on(deadend.Game(**it), seed) for name, it in settings.items() for seed in SEEDS}


def gym():
    from deadend.gym import DeadEndEnv

    found = {}
    for name, rules in RULES.items():
        env = DeadEndEnv("classic", rules)
        observation, info = env.reset(seed=5)
        steps, before, over = [], set(), False
        while not over and len(steps) < 150:
            legal = info["action_mask"].nonzero()[0].tolist()
            seen = set(zip(env.features, observation.tolist(), strict=True))
            steps.append({"changes": sorted(it for it in seen - before if before or it[1]), "legal": legal})
            before = seen
            observation, reward, over, _, info = env.step(pick(legal, len(steps)))
        spaces = {"actions": env.actions, "features": env.features, "high": env.observation_space.high.tolist()}
        found[name] = spaces | {"steps": steps, "reward": reward}
    return found


def keys_of(value):
    """Returns the keys of a JSON value at every depth, without the data."""
    if isinstance(value, list):
        return keys_of(value[0]) if value else {}
    return {key: keys_of(part) for key, part in value.items()} if isinstance(value, dict) else {}


def json_keys():
    tiny = ["--seed", 1, "--rule", "levels=1", "--rule", "locations_per_level=1"]
    command("play", *tiny, "--save", "short.json")
    commands = {"hint": ["short.json"], "review": ["short.json"], "simulate": [*tiny, "--games", 30]}
    commands["compare"] = ["steady", "random", *tiny, "--games", 5]
    return {name: keys_of(json.loads(command(name, *rest, "--json"))) for name, rest in commands.items()}


def stored(folder):
    """Opens everything in a home folder that a release wrote, and plays its dealt games to their ends."""
    home = Path(os.environ["DEADEND_HOME"])
    shutil.copytree(HERE / folder, home, dirs_exist_ok=True)
    figures = re.findall(r"(\d+) +(\d+) \((\d+)%\) +(\d+) +(\d+)", command("stats"))
    found = {"statistics": sorted(map(list, figures)), "decks": dict.fromkeys(deadend.list_decks(), True)}
    for deck in sorted((HERE / folder / "decks").glob("*.csv")):
        found[deck.stem] = json.loads(command("deck", "check", deck.stem, "--json"))["cards"]
    for save in sorted((HERE / folder / "saves").glob("*.json")):
        found[save.stem] = json.loads(command("replay", save.stem, "--json"))
        if (content := json.loads(save.read_bytes()))["mode"] == "dealt":
            command("games", "resume", save.stem, typed="\n" * 300)
            resumed = deadend.load_game(home / "saves" / save.name)
            is_whole = resumed.moves[: len(content["moves"])] == content["moves"]
            found[f"{save.stem} resumes"] = [is_whole, resumed.status != "playing"]
            found[f"{save.stem} ends"] = played_on(deadend.load_game(save), int(content["seed"]))
    return found


def challenges():
    """Takes up the codes that the release gave, and returns the game that each begins."""
    shutil.copytree(HERE / "second-home" / "decks", Path(os.environ["DEADEND_HOME"], "decks"))
    found = {}
    for code in (HERE / "challenges.txt").read_text("utf-8").split():
        command("play", "--challenge", code, "--save", f"{code}.json")
        save = json.loads(Path(f"{code}.json").read_bytes())
        found[code] = {key: save[key] for key in ("deck_name", "rules", "seed", "to_beat", "set_with_help")}
    return found


PARTS = {part.__name__: part for part in (names, flags, deals, gym, json_keys, challenges)}
PARTS |= {folder: partial(stored, folder) for folder in ("home", "second-home", "designers-home")}

if __name__ == "__main__":
    seen = {}
    for name, part in PARTS.items():
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            os.environ["DEADEND_HOME"] = os.path.join(folder, "home")
            seen[name] = part()
    json.dump(seen, sys.stdout, separators=(",", ":"))
