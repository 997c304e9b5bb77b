"""`deadend simulate` and `deadend compare`"""

from argparse import Namespace

from deadend.cli.commands.contenders import named_contenders, one_contender
from deadend.cli.commands.lab_options import add_player_options, add_run_options, hand_over, open_lab
from deadend.cli.parser import Parser
from deadend.lab import comparison, simulation
from deadend.lab.result_tables import ResultTables
from deadend.lab.simulation import DEFAULT_GAMES
from deadend.words.catalogue import Words


def add_to(parser: Parser) -> None:
    words = parser.words
    command = parser.command(
        "simulate",
        simulate,
        "simulate --games 10000 --seed 1",
        "simulate --deck my-deck.csv --html report.html",
        "simulate --bot random --rule levels=3 --json",
    )
    command.option("--deck", words("help.deck-option"), "deck")
    add_player_options(command)
    add_run_options(command, "help.how-many-games", DEFAULT_GAMES)

    command = parser.command(
        "compare",
        compare,
        "compare classic my-deck.csv",
        "compare difficulties --games 10000",
        "compare book group_limit=4 group_limit=4+extra_cards=1",
        "compare steady search --games 200",
    )
    command.option("contenders", words("help.contenders"), "contender", nargs="*")
    command.option("--deck", words("help.deck-option"), "deck", action="append")
    add_player_options(command, action="append")
    add_run_options(command, "help.games-each", DEFAULT_GAMES)


def simulate(options: Namespace, words: Words) -> None:
    player = one_contender(options)
    with open_lab(options, words, [player]) as (lab, _):
        result = simulation.simulate(player.deck, player.rules, player.bot, options.games, options.seed, lab)
    hand_over(options, words, result, ResultTables(words).simulation(result, player.deck), player.deck)
    if lab.stopped:
        raise lab.stopped


def compare(options: Namespace, words: Words) -> None:
    named = named_contenders(options)
    with open_lab(options, words, named.values()) as (lab, _):
        result = comparison.compare(named, options.games, options.seed, lab)
    hand_over(options, words, result, ResultTables(words).comparison(result))
    if lab.stopped:
        raise lab.stopped
