"""Bots that play as the expert does, but for one bad habit."""

import deadend

EXPERT = deadend.bot("expert")


def _first(game, *verbs):
    return next((move for verb in verbs for move in game.prompt.moves if move.split()[0] == verb), None)


def _never(*verbs, instead):
    def decide(game):
        move = EXPERT(game)
        return (move.split()[0] in verbs and _first(game, *instead)) or move

    return decide


def _always(verb):
    return lambda game: _first(game, verb) or EXPERT(game)


def _longest_route(game):
    if game.prompt.kind != "go":
        return EXPERT(game)
    cards = {card["id"]: card["value"] for card in game.deck.cards}
    return max(game.prompt.moves, key=lambda move: cards[move.split()[1]])


PLANTED = {
    "scavenge-long": _always("scavenge"),
    "scavenge-short": _never("scavenge", instead=("spend", "fight")),
    "arming": _never("take", "drop", instead=("explore", "stand", "return")),
    "cure-early": _always("vaccinate"),
    "stash-early": _always("berserk"),
    "give-up": _never("spend", "berserk", "vaccinate", instead=("fight",)),
    "route-long": _longest_route,
}
