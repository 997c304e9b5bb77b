"""The `deadend` command."""

import io
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import deadend
from deadend.base.errors import BadInput, at, misspelt
from deadend.cli.commands import advice, decks, games, lab, saved_games, serve, site, train
from deadend.cli.output import complain, watched_output
from deadend.cli.parser import Parser
from deadend.cli.terminal.working import working
from deadend.decks.formats.read import GuessedEncoding
from deadend.engine import flow
from deadend.words.catalogue import LANGUAGES, Words
from deadend.words.locale import system_language

BAD_INPUT = 2
INTERRUPTED = 130
COMPILED = not str(flow.__file__).endswith(".py")
_LIST_THEIR_WARNINGS = (decks.check_deck, decks.import_file, site.site)


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a pipe or an old console may not know every letter
    language = system_language()
    try:
        given = _language(arguments)
        language = given or language
        with watched_output():
            _run(arguments, Words(language), given)
    except BadInput as error:
        for line in error.message(language).splitlines():
            complain(line)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _language(arguments: list[str]) -> str | None:
    """Returns the value of `--lang`. It is read first, because the parser's own words depend on it."""
    chosen = None
    for argument, following in zip(arguments, [*arguments[1:], None], strict=False):
        flag, equals, value = argument.partition("=")
        if flag == "--lang":
            chosen = value if equals else following
    if chosen is not None and chosen.lower() not in LANGUAGES:
        with at("--lang"):
            raise misspelt("usage.choice", chosen, LANGUAGES)
    return chosen and chosen.lower()


def _run(arguments: list[str], words: Words, lang_given: str | None) -> None:
    examples = ("", "play --seed 7 --lang es", "simulate --games 10000", "deck check my-deck.csv")
    parser = Parser(words, examples, prog="deadend", description=words("help.deadend").replace(". ", ".\n"))
    version = f"deadend {deadend.__version__} ({words('version.compiled' if COMPILED else 'version.pure')})"
    parser.options.add_argument("--version", action="version", version=version, help=words("help.version"))
    for commands in (serve, games, saved_games, advice, lab, train, decks, site):
        commands.add_to(parser)
    options = parser.read(_with_command(arguments))
    options.lang_given = lang_given
    if options.run:
        with _telling_of_encodings(words, is_told=options.run in _LIST_THEIR_WARNINGS), working(words):
            options.run(options, words)
    else:
        options.parser.print_help()


@contextmanager
def _telling_of_encodings(words: Words, is_told: bool) -> Iterator[None]:
    """Says once of each deck's file that its encoding was guessed, whichever command opens it."""
    usual, said = warnings.showwarning, set()

    def show(warning: Warning | str, *place: Any) -> None:
        if not isinstance(warning, GuessedEncoding):
            usual(warning, *place)
        elif (line := warning.message(words.language)) not in said:
            said.add(line)
            complain(words("decks.warning", problem=line))

    with warnings.catch_warnings(action="ignore" if is_told else "always", category=GuessedEncoding):
        warnings.showwarning = show  # type: ignore[assignment]
        yield


def _with_command(arguments: list[str]) -> list[str]:
    """Returns the arguments with `serve` added where no command is named, and the word `help` made `--help`."""
    rest = arguments
    while rest and rest[0].partition("=")[0] == "--lang":
        rest = rest[1 if "=" in rest[0] else 2 :]
    if not rest or (rest[0].startswith("-") and rest[0] not in ("-h", "--help", "--version")):
        return ["serve", *arguments]
    for place in (0, 1) if rest[0] in ("deck", "games") else (0,):
        if rest[place : place + 1] in (["help"], ["ayuda"]):
            return [*arguments[: -len(rest)], *rest[:place], *rest[place + 1 :], "--help"]
    return arguments
