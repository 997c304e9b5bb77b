"""What of a deck goes to other people: what is on the cards, and nothing else of the designer's file."""

from deadend.decks import library
from deadend.decks.columns import PICTURE_COLUMNS
from deadend.decks.deck import Deck, shown_theme
from deadend.decks.formats.cells import slug
from deadend.decks.formats.picture_files import picture_files, picture_keys
from deadend.decks.formats.write import deck_bytes
from deadend.words.catalogue import LANGUAGES
from deadend.words.text import numbered


def for_others(deck: Deck) -> Deck:
    """Returns the deck without the designer's own columns, and without the cells that say where its pictures lie."""
    theme = shown_theme(deck.theme)
    if "pictures" in theme:
        theme["pictures"] = {key: theme["pictures"][key] for key in picture_keys(deck) if key in theme["pictures"]}
    shared = Deck(deck.name, deck.shown_cards(), deck.box, theme, deck.identity)
    shared.lessons = deck.lessons
    return shared


def private_columns(deck: Deck) -> list[str]:
    """Returns the titles of the designer's own columns that have something in them."""
    rows = [*deck.cards, *deck.theme.get("notes", {}).values()]
    filled = (column for row in rows for column, cell in row.items() if cell not in ("", None))
    return [column for column in dict.fromkeys(filled) if column not in deck.shown_columns + PICTURE_COLUMNS]


def as_published(deck: Deck) -> Deck:
    """Returns the deck as a site holds it. It has a title there, since its name may have to change."""
    shared = for_others(deck)
    shared.theme["title"] = {code: deck.title(code) for code in LANGUAGES}
    return shared


def as_shipped(deck: Deck | None) -> tuple[str, dict[str, bytes]]:
    """Returns the deck's name in a site, and the files that add it to ours. Our own decks need no files."""
    if deck is None:
        return "", {}
    if library.is_shipped(deck.name) and deck.identity == deck.name:
        return "" if deck.name == library.DEFAULT_DECK else deck.name, {}
    wish = library.usable_name(slug(deck.plain_name))
    name = next(
        name for name in numbered(wish) if not list(library.SHIPPED.glob(name)) and not library.is_shipped(name)
    )
    shared, stem = as_published(deck), f"deadend/decks/shipped/{name}"
    pictures = {f"{stem}/{file}": data for file, data in picture_files(shared).items()}
    return name, {f"{stem}.csv": deck_bytes(shared, "csv"), **pictures}
