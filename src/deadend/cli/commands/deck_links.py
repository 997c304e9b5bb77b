"""`deadend deck link`, and what `deadend deck import` shows of a link."""

import os
from argparse import Namespace
from pathlib import Path

from deadend.base.errors import at, bad
from deadend.base.files.disk import read_bytes
from deadend.cli.output import complain
from deadend.cli.parser import Parser
from deadend.cli.terminal.screen import Screen, shell_word
from deadend.cli.terminal.typed import is_yes
from deadend.decks import library, limits
from deadend.decks.deck import Deck
from deadend.decks.link import has_deck, pack_deck, read_link
from deadend.decks.link.receiving import arrival
from deadend.decks.updating import origin_of
from deadend.play import links
from deadend.play.my_box.sending import is_learned_box
from deadend.view import my_box
from deadend.view.deck_link import for_the_sender
from deadend.view.deck_rules import rules_line
from deadend.words.catalogue import Words
from deadend.words.text import shorten


def add_to(parser: Parser) -> None:
    words = parser.words
    examples = ("deck link my-deck", "deck link my-deck.xlsx --site https://you.github.io/game/")
    command = parser.command("link", print_link, *examples)
    command.option("deck", words("help.deck-argument"), "deck")
    command.option("--site", words("help.link-site"), "address")


def print_link(options: Namespace, words: Words) -> None:
    """Prints the link alone on standard output, so that it can be piped, and what its sender should know beside it."""
    packed = pack_deck(deck := library.load_deck(options.deck))
    if not packed.code:
        with at(options.deck):
            raise bad("link.deck-too-large")
    if options.site is not None:
        with at("--site"):
            links.remember_site(options.site)
    print(links.link_to(f"deck/{packed.code}"), flush=True)
    for line in for_the_sender(words, deck, packed) + [words("deck-link.no-site")] * (not links.site_address()):
        complain(line)


def link_in(argument: str) -> str | None:
    """Returns the argument if it is a link, or the text of the .txt file that it names if that holds one."""
    text = argument
    if os.path.isfile(argument):
        with at(argument):
            is_text = argument.lower().endswith(".txt")
            text = read_bytes(Path(argument), limits.FILE_MB).decode(errors="replace") if is_text else ""
    return text if has_deck(text) else None


def accepted_deck(link: str, options: Namespace, words: Words) -> Deck | None:
    """Shows the deck in a link. Returns it unless it is here already, or a person at the keyboard declines it."""
    linked, screen = read_link(link), Screen()
    if is_learned_box(linked):
        raise bad("link.a-box")
    deck = linked.deck
    screen.say(f"{deck.title(words.language)} · {words('new.cards', n=deck.size)}", "chapter")
    rules = deck.has_rules and words("deck-rules.line", rules=rules_line(deck, words))
    pictures = linked.pictures_left and words("deck-link.no-pictures", n=linked.pictures_left)
    for line in filter(None, (deck.about(words.language), rules, pictures)):
        screen.say(str(line))
    for group in my_box.groups(my_box.entries(deck, words.language)):
        heading = f"{deck.words(words.language)(f'my-box-types.{group.type}')} ({group.cards}): "
        screen.say(heading + shorten(", ".join(it.name for it in group.entries), 140), lead="  ")
    if not options.name and (same := arrival(deck).same):
        screen.say(words("deck-link.here"), "good")
        screen.verbatim(f"deadend play --deck {shell_word(same)}")
        return None
    if screen.interactive:
        screen.say(words("deck-link.ask"), "act")
    return deck if not screen.interactive or is_yes(screen.ask()) else None


def name_for(deck: Deck) -> str:
    """Returns the name of the user's deck that this one may update, or else a free one."""
    return origin_of(deck) or library.free_name(deck.plain_name)
