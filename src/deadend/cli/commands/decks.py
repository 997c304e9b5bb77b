"""`deadend deck …`"""

import re
from argparse import Namespace
from pathlib import Path

from deadend.base.errors import MOST_PROBLEMS_SHOWN, BadInput, at, bad, misspelt, quote
from deadend.base.files.disk import write_atomically
from deadend.cli.commands import balance, deck_links
from deadend.cli.options import add_json, add_rules, deck_and_rules, print_json
from deadend.cli.output import complain
from deadend.cli.parser import Parser
from deadend.cli.terminal.lab import Meter
from deadend.cli.terminal.screen import Screen
from deadend.decks import library
from deadend.decks.deck import Deck
from deadend.decks.library import earlier, history
from deadend.decks.library.export import export_deck
from deadend.decks.library.picture_folder import folder_of
from deadend.decks.library.sharing import for_others, private_columns
from deadend.decks.library.storage import files_set_aside, set_aside_folder
from deadend.decks.lint.ranking import merged
from deadend.decks.lint.warnings import lint
from deadend.decks.look import LOOK_KEYS, setting
from deadend.decks.updating import is_version_of, origin_of, updated
from deadend.engine.house_rules import Rules
from deadend.printing.images import CARDS, PURPOSES
from deadend.view.career.standings import when
from deadend.view.deck_changes import column_names, contents, cost_of_update, way_back
from deadend.view.deck_rules import rules_line
from deadend.view.lessons import needs_attention, standing_line
from deadend.view.narrator import Narrator
from deadend.words.catalogue import Words, catalogue
from deadend.words.own_words import TERMS, can_be_retold


def add_to(parser: Parser) -> None:
    words = parser.words
    deck = parser.command("deck", None, "deck list", "deck export classic my-deck.xlsx", "deck check my-deck.xlsx")
    deck.command("list", list_decks, "deck list")

    check = deck.command("check", check_deck, "deck check my-deck.csv", "deck check classic --json")
    check.option("deck", words("help.deck-argument"), "deck")
    add_rules(check)
    add_json(check)

    export = deck.command("export", export_to_file, "deck export classic my-deck.xlsx", "deck export mine mine.zip")
    export.option("deck", words("help.deck-argument"), "deck")
    export.option("file", words("help.export-file"), "file")
    export.option("--with-notes", words("help.with-notes"))
    export.option("--force", words("help.force-file"))

    keep = deck.command("import", import_file, "deck import my-deck.xlsx", "deck import gift.zip --name pirates")
    keep.option("file", words("help.import-file"), "file")
    keep.option("--name", words("help.import-name"), "name")
    keep.option("--force", words("help.force-deck"))

    deck_links.add_to(deck)
    balance.add_to(deck)

    sheets = deck.command(
        "print", print_deck, "deck print classic cards.pdf", "deck print mine a.pdf --backs --lang es"
    )
    sheets.option("deck", words("help.deck-argument"), "deck")
    sheets.option("file", words("help.print-file"), "file")
    sheets.option("--paper", words("help.paper"), "name", default="a4", type=str.lower, choices=("a4", "letter"))
    sheets.option("--ink-saving", words("help.ink-saving"))
    sheets.option("--backs", words("help.backs"))
    sheets.option("--force", words("help.force-file"))

    images = deck.command("images", make_images, "deck images classic cards", "deck images mine shop --for print-shop")
    images.option("deck", words("help.deck-argument"), "deck")
    images.option("folder", words("help.images-folder"), "site-folder")
    images.option("--for", words("help.images-for"), "images-for", dest="purpose", default=CARDS, choices=PURPOSES)
    images.option("--address", words("help.images-address"), "address", default="")

    delete = deck.command("delete", delete_deck, "deck delete my-deck")
    delete.option("name", words("help.delete-name"), "name")

    versions = deck.command("versions", list_versions, "deck versions", "deck versions my-deck")
    versions.option("name", words("help.versions-name"), "name", nargs="?")

    restore = deck.command("restore", restore_version, "deck restore 3f9a1c07b2de")
    restore.option("version", words("help.restore-version"), "version")

    own = deck.command("words", list_words, "deck words classic", "deck words my-deck.xlsx --lang es")
    own.option("deck", words("help.deck-argument"), "deck")


def list_decks(options: Namespace, words: Words) -> None:
    rows, ruled = [], []
    for name in library.deck_files(strict=True):
        try:
            deck = library.load_deck(name)
        except BadInput:
            rows.append([name, "", "", words("decks.broken")])
        else:
            whose = words("decks.shipped" if library.is_shipped(name) else "decks.yours")
            rows.append([name, deck.title(words.language), str(deck.size), whose])
            if deck.has_rules:
                ruled.append(words("deck-rules.of", name=name, rules=rules_line(deck, words)))
    screen = Screen()
    screen.table([words(f"decks.{title}") for title in ("name", "title", "cards", "where")], rows, numbers=[2])
    screen.say()
    for line in ruled and [*ruled, ""]:
        screen.say(line)
    screen.say(words("decks.folder"), "quiet")
    screen.verbatim(str(library.own_decks_folder()))


def check_deck(options: Namespace, words: Words) -> None:
    deck, rules = deck_and_rules(options)
    standing = library.lesson_standing(deck)
    stale = [standing_line(words, standing)] * needs_attention(standing)
    if options.json:
        for warning in _warnings(deck, rules, words) + stale:
            complain(warning)
        print_json({"cards": deck.cards} | ({"theme": {"rules": deck.theme["rules"]}} if deck.has_rules else {}))
        return
    screen = Screen()
    screen.say(words("decks.sound", name=deck.name, cards=deck.size, kinds=len(deck.cards)), "good")
    if deck.has_rules:
        screen.say(words("deck-rules.line", rules=rules_line(deck, words)))
    if deck.box.removed:
        screen.say(words("decks.removed", names=Narrator(deck, words.language).names(deck.box.removed)))
    if standing.is_own and not stale:
        screen.say(standing_line(words, standing))
    for warning in _warnings(deck, rules, words) + stale:
        screen.say(warning, lead="! ")


def _warnings(deck: Deck, rules: Rules, words: Words) -> list[str]:
    found = merged(lint(deck, rules))
    lines = [words("decks.warning", problem=warning.say(words)) for warning in found[:MOST_PROBLEMS_SHOWN]]
    return lines + ([words("error.more", n=len(found) - len(lines))] if len(found) > len(lines) else [])


def export_to_file(options: Namespace, words: Words) -> None:
    deck, path = library.load_deck(options.deck), Path(options.file)
    aside_before = files_set_aside(path.stem)
    is_shared = path.suffix.lower() == ".zip" and not options.with_notes
    pictures = export_deck(for_others(deck) if is_shared else deck, path, words.language, options.force)
    screen = Screen()
    screen.say(words("decks.exported", name=deck.name), "good")
    screen.verbatim(str(path))
    if pictures:
        screen.say(words("decks.exported-pictures"))
        screen.verbatim(str(folder_of(path)))
    if columns := private_columns(deck):
        screen.say(words("decks.for-others" if is_shared else "decks.for-you", names=column_names(words, columns)))
    _tell_of_set_aside(path.stem, aside_before, words)


def import_file(options: Namespace, words: Words) -> None:
    link, screen = deck_links.link_in(options.file), Screen()
    if not (deck := deck_links.accepted_deck(link, options, words) if link else library.load_deck(options.file)):
        return
    name = options.name or (deck_links.name_for(deck) if link else library.usable_name(deck.name))
    origin = None if options.file in library.list_decks() else origin_of(deck)
    with library.decks_locked():
        table = library.table_of(name)
        name = table.stem if table else name
        old, aside_before = library.readable_deck(name if table else None), files_set_aside(name)
        new = updated(old, deck, options.file, is_link=bool(link))
        cost = cost_of_update(words, old, new) if old else []
        if table and not options.force and not library.is_shipped(name):
            unsure = [] if is_version_of(deck, name) else [words("deck-changes.unsure")]
            raise bad("decks.update-by-force", text=quote(name), changes=" ".join(unsure + cost))
        kept = history.replace_deck(name, new) if table else library.save_deck(new, name)
    for warning in _warnings(new, new.rules, words):
        screen.say(warning, lead="! ")
    for line in cost:
        screen.say(line, lead="- ")
    if old:
        _tell_the_way_back(old, words)
    if origin and not table:
        screen.say(words("decks.update-instead", name=origin), lead="! ")
        screen.verbatim(f"deadend deck import {_argument(options.file)} --name {_argument(origin)} --force")
    _tell_of_set_aside(name, aside_before, words)
    screen.say(words("decks.updated" if table else "decks.imported", name=kept.name, cards=kept.size), "good")
    screen.verbatim(f"deadend play --deck {_argument(kept.name)}")


def _tell_the_way_back(deck: Deck, words: Words) -> None:
    """Prints the command that brings back a deck that has just been replaced or deleted."""
    screen = Screen()
    screen.say(words("decks.way-back"))
    screen.verbatim(f"deadend deck restore {earlier.versions(deck.identity)[0].key}")


def _argument(text: str) -> str:
    return f'"{text}"' if re.search(r"[^\w./\\:-]", text) else text


def _tell_of_set_aside(name: str, before: list[Path], words: Words) -> None:
    if files_set_aside(name) != before:
        screen = Screen()
        screen.say(words("decks.set-aside"))
        screen.verbatim(str(set_aside_folder(name)))


def print_deck(options: Namespace, words: Words) -> None:
    from deadend.printing.pdf import check_free, deck_pdf

    deck, path = library.load_deck(options.deck), Path(options.file)
    with at(options.file):
        check_free(path, options.force)
    with at(options.deck):
        data = deck_pdf(deck, words.language, options.paper, options.ink_saving, options.backs)
    with at(options.file):
        write_atomically(path, data)
    screen = Screen()
    _warn_before_printing(deck, words)
    screen.say(words("print.done", n=deck.size - len(deck.box.removed)), "good")
    screen.verbatim(str(path))
    screen.say(words("print.note-duplex" if options.backs else "print.note"))


def make_images(options: Namespace, words: Words) -> None:
    from deadend.printing.images.export import advice, export_images

    deck, screen = library.load_deck(options.deck), Screen()
    with Meter(words, "images.drawing", "images.progress") as meter:
        export_images(deck, Path(options.folder), options.purpose, words.language, options.address, meter)
    _warn_before_printing(deck, words)
    screen.say(words("images.written"), "good")
    screen.verbatim(options.folder)
    for line in advice(words, deck, options.purpose, options.address):
        screen.say(line)


def _warn_before_printing(deck: Deck, words: Words) -> None:
    screen = Screen()
    for warning in _warnings(deck, deck.rules, words):
        screen.say(warning, lead="! ")
    if deck.box.removed:
        screen.say(words("decks.removed", names=Narrator(deck, words.language).names(deck.box.removed)))


def delete_deck(options: Namespace, words: Words) -> None:
    name, screen = options.name, Screen()
    aside_before = files_set_aside(name) if name in library.list_decks() else []
    deck = library.readable_deck(name) if name in library.own_decks() else None
    library.delete_deck(name)
    if deck:
        screen.say(words("decks.deleted-with", name=name, contents=contents(words, deck)))
        _tell_the_way_back(deck, words)
    else:
        screen.say(words("decks.deleted", name=name))
    _tell_of_set_aside(name, aside_before, words)
    if (folder := folder_of(library.own_decks_folder() / f"{name}.csv")).exists():
        screen.say(words("decks.folder-stays"))
        screen.verbatim(str(folder))


def list_versions(options: Namespace, words: Words) -> None:
    """Lists one deck's earlier versions with what each would change, or else every deck's and the deleted decks."""
    own, screen = library.own_decks(), Screen()
    rows = [
        [it.key, it.deck.name, when(it.when), words("decks.was-deleted", contents=contents(words, it.deck))]
        for it in history.deleted_decks()
        if options.name in (None, it.deck.name)
    ]
    if options.name and options.name not in own and not rows:
        raise misspelt("deck.unknown", options.name, own)
    for name in (name for name in own if options.name in (None, name)):
        now = library.readable_deck(name)
        for it in history.versions_of(name):
            if lines := way_back(words, now, it.deck):
                rows.append([it.key, name, when(it.when), " ".join([words("decks.a-draft")] * bool(it.draft) + lines)])
    for key, name, time, cost in rows:
        screen.say(f"{key}  {name}  {time}", "chapter")
        screen.say(cost, lead="  ")
    screen.say(words("decks.restore-how" if rows else "decks.no-versions"), "quiet")


def restore_version(options: Namespace, words: Words) -> None:
    with library.decks_locked():
        kept = history.find(options.version)
        old = library.readable_deck(history.name_of(kept))
        cost = cost_of_update(words, old, kept.deck) if old else []
        name = history.bring_back(kept)
    screen = Screen()
    screen.say(words("decks.restored-draft" if kept.draft else "decks.restored", name=name), "good")
    for line in cost:
        screen.say(line, lead="- ")
    if old:
        _tell_the_way_back(old, words)


def list_words(options: Namespace, words: Words) -> None:
    deck = library.load_deck(options.deck)
    own, texts = deck.theme.get("words", {}), deck.words(words.language).texts
    rows = [["title", deck.title(words.language)], ["about", deck.about(words.language) or words("term.about")]]
    rows += [[term, own.get(term, {}).get(words.language) or words(f"term.{term}")] for term in TERMS]
    rows += [[key, setting(deck.theme, key) or words(f"term.{key}")] for key in LOOK_KEYS]
    rows += [[key, texts[key]] for key in catalogue(words.language) if can_be_retold(key)]
    screen = Screen()
    screen.table([words("decks.word"), words("decks.told")], rows)
    screen.say()
    screen.say(words("decks.words-how"), "quiet")
