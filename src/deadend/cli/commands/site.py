"""`deadend site`"""

import re
from argparse import Namespace
from pathlib import Path

from deadend.base.errors import at, bad, quote
from deadend.cli.parser import Parser
from deadend.cli.terminal.screen import Screen
from deadend.cli.terminal.working import working
from deadend.decks.library import load_deck
from deadend.words.catalogue import Words


def add_to(parser: Parser) -> None:
    words = parser.words
    command = parser.command("site", site, "site public", "site public --deck my-deck.zip")
    command.option("folder", words("help.site-folder"), "site-folder")
    command.option("--deck", words("help.site-deck"), "deck")
    command.option("--link", words("help.site-link"), "address")


def site(options: Namespace, words: Words) -> None:
    from deadend.site.build import build_site  # the other commands start faster without the web app
    from deadend.site.deck_warnings import warning_lines
    from deadend.site.folder import earlier_files, write_site

    screen, folder = Screen(), Path(options.folder)
    if options.link and not re.fullmatch(r"https?://\S+", options.link):
        with at("--link"):
            raise bad("site.bad-link", text=quote(options.link))
    earlier_files(folder)  # a refusal comes before the wait
    deck = None if options.deck is None else load_deck(options.deck)
    if deck:
        deck.check_playable(deck.rules)
    screen.say(words("site.building"), "quiet")
    with working(words):
        build = build_site(deck, words.language, options.link or "")
        write_site(folder, build.files)
    screen.say(words("site.written", folder=folder), "chapter")
    screen.verbatim(f'python3 -m http.server --bind 127.0.0.1 --directory "{folder}"')
    if deck and (warnings := warning_lines(deck, words.language)):  # last, where they are seen
        screen.say(words("site.check-first"))
        for line in warnings:
            screen.say(line, lead="! ")
    if not build.compiled:
        screen.say(words("site.not-compiled"))
