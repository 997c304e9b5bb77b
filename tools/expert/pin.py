"""Writes the games that hold both builds to the same moves. Run it after any change to a shipped lesson."""

import json
from pathlib import Path

import deadend

FILE = Path(__file__).parents[2] / "tests/bots/expert/games.json"
GAMES = ("classic survival 0", "classic survival 1", "aftermath survival 2", "road own 3")


def moves_of(game_name):
    deck, difficulty, deal = game_name.split()
    game = deadend.Game(deadend.load_deck(deck), difficulty=None if difficulty == "own" else difficulty)
    dealer, expert = deadend.Dealer(int(deal)), deadend.bot("expert")
    while game.prompt:
        dealer.deal(game) if game.prompt.chance else game.play(expert(game))
    return game.moves


if __name__ == "__main__":
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(moves_of(name))}" for name in GAMES)
    FILE.write_text(f"{{\n{lines}\n}}\n", "utf-8", newline="\n")
