"""argparse, speaking the user's language in its help and in its errors."""

import argparse
import re
from collections.abc import Callable, Iterable
from typing import Any, NoReturn

from deadend.base.errors import BadInput, at, bad, misspelt, quote
from deadend.base.parsing import typed_whole
from deadend.words.catalogue import LANGUAGES, Words
from deadend.words.text import capitalised


class Parser(argparse.ArgumentParser):
    def __init__(self, words: Words, examples: Iterable[str] = (), **settings: Any) -> None:
        class Formatter(argparse.RawDescriptionHelpFormatter):
            def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: str | None = None) -> None:
                super().add_usage(usage, actions, groups, words("help.usage") + " " if prefix is None else prefix)

        epilog = "\n  ".join([words("help.examples"), *(f"deadend {example}".strip() for example in examples)])
        super().__init__(add_help=False, allow_abbrev=False, formatter_class=Formatter, epilog=epilog, **settings)
        self.words = words
        self.options = self.add_argument_group(words("help.options"))
        self.options.add_argument("-h", "--help", action="help", help=words("help.help"))
        self.options.add_argument("--lang", metavar="|".join(LANGUAGES), help=words("help.lang"))
        self.set_defaults(parser=self)
        self._commands: Any = None

    def command(self, name: str, run: Callable[..., None] | None, *examples: str) -> "Parser":
        """Adds a subcommand, described by `help.NAME`; that of `deck check` is `help.deck-check`."""
        if self._commands is None:
            self._commands = self.add_subparsers(title=self.words("help.commands"), metavar=self.words("meta.command"))
        about = self.words("help." + "-".join([*self.prog.split()[1:], name]))
        parser: Parser = self._commands.add_parser(
            name, words=self.words, examples=examples, help=about, description=capitalised(about) + "."
        )
        parser.set_defaults(run=run)
        return parser

    def option(self, flag: str, about: str, meta: str | None = None, **settings: Any) -> None:
        """Adds an option or argument whose value is shown as `meta.META` or, given no `meta`, a switch."""
        shown = {"metavar": self.words(f"meta.{meta}")} if meta else {"action": "store_true"}
        self.options.add_argument(flag, help=about.replace("%", "%%"), **{**shown, **settings})

    def number(
        self, flag: str, about: str, limits: tuple[int, int], default: int | None = None, **settings: Any
    ) -> None:
        def read(text: str) -> int:
            try:
                with at(flag):
                    return typed_whole(text, *limits)
            except BadInput as error:
                raise _Refusal(error) from None

        self.options.add_argument(
            flag, metavar="N", type=read, default=default, help=about.replace("%", "%%"), **settings
        )

    def read(self, arguments: list[str]) -> argparse.Namespace:
        try:
            options, unknown = self.parse_known_args(arguments)
        except _Refusal as refusal:
            raise refusal.args[0] from None
        if unknown:
            parser = options.parser
            flags = [flag for action in parser._actions for flag in action.option_strings]
            raise misspelt("usage.unknown", unknown[0], flags, command=parser.prog)
        return options

    def _check_value(self, action: argparse.Action, value: Any) -> None:
        if action.choices is not None and value not in action.choices:
            with at(*action.option_strings[:1] or self.prog.split()[1:]):
                raise misspelt("usage.choice", value, action.choices)

    def error(self, message: str) -> NoReturn:
        if missing := re.fullmatch(r"the following arguments are required: (.*)", message):
            raise bad("usage.missing", name=missing[1], command=self.prog)
        if flag := re.match(r"argument (\S+): (expected|ignored explicit)", message):
            with at(flag[1]):
                raise bad("usage.no-value" if flag[2] == "expected" else "usage.flag")
        raise bad("usage.unknown", text=quote(message), command=self.prog)


class _Refusal(Exception):
    """Carries bad input past argparse, which would reword a ValueError in English."""
