"""What a deck carries besides its cards: `title` and `about`, its own `words` with the designer's `notes` on them,
its house `rules`, and the names of its `pictures`. A table's `identity` reaches the deck in the same way."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from deadend.base.errors import BadInput, Problem, at, bad, quote
from deadend.base.parsing import text_of
from deadend.decks import limits
from deadend.decks.columns import KNOWN_COLUMNS, WORD, Row
from deadend.decks.identity import IDENTITY, WRITTEN
from deadend.decks.look import OTHER_SPELLINGS
from deadend.decks.pictures.store import STORED_NAME
from deadend.decks.rules import rules_in
from deadend.words.catalogue import LANGUAGES, Phrase
from deadend.words.own_words import TERMS
from deadend.words.text import fold

HEADINGS = ("title", "about")
_SPANISH_KEYS = {"titulo": "title", "descripcion": "about", "zombi": "zombie", "zombie-extra": "extra-zombie"}
_SPANISH_KEYS |= {"infeccion": "infection", "infectado": "infected", "vacuna": "vaccine"}
_SPANISH_KEYS |= {"horda": "horde", "provisiones": "supplies", "identidad": IDENTITY} | OTHER_SPELLINGS


def texts_of(theme: Mapping[str, Any]) -> dict[str, dict[str, str]]:
    """Returns the headings and the words together, each by language."""
    return {key: theme[key] for key in HEADINGS if theme.get(key)} | dict(theme.get("words", {}))


def check_theme(theme: Mapping[str, Any]) -> None:
    """Raises `BadInput` for a malformed theme. Unknown keys are left alone: a later release may have written them."""
    with at("theme"):
        for part, most in (("words", limits.WORDS), ("notes", limits.WORDS), ("pictures", 3 * limits.KINDS)):
            with at(part):
                if not isinstance(theme.get(part, {}), dict):
                    raise bad("theme.not-an-object")
                if len(theme.get(part, {})) > most:
                    raise bad("theme.too-many", n=most)
        if IDENTITY in theme:
            _check_identity(theme[IDENTITY])
        with at("rules"):
            rules_in(theme)
        for key, texts in texts_of(theme).items():
            with at(quote(key)):
                if not isinstance(texts, dict):
                    raise bad("theme.not-an-object")
                for text in texts.values():
                    text_of(text, _longest(key))
        if not all(isinstance(cells, dict) for cells in theme.get("notes", {}).values()):
            with at("notes"):
                raise bad("theme.not-an-object")
        for key, name in theme.get("pictures", {}).items():
            if not (isinstance(name, str) and STORED_NAME.fullmatch(name)):
                with at("pictures", quote(key)):
                    raise bad("theme.picture-name", text=quote(name))


def _check_identity(identity: object) -> None:
    if not (isinstance(identity, str) and WRITTEN.fullmatch(identity)):
        raise bad("identity.damaged", text=quote(identity))


def _longest(key: str) -> int:
    return limits.TERM_LENGTH if key in (*TERMS, "title") else limits.SENTENCE_LENGTH


def theme_from_rows(rows: Sequence[Row]) -> tuple[dict[str, Any], list[Problem]]:
    """Returns the theme that the rows of type `word` make, and what is wrong with them."""
    if len(rows) > limits.WORDS:
        raise bad("theme.too-many", n=limits.WORDS)
    theme: dict[str, Any] = {}
    problems: list[Problem] = []
    places: dict[str, Phrase] = {}
    for place, cells in rows:
        key = _SPANISH_KEYS.get(fold(cells["id"]), str(cells["id"]))
        texts = {code: text for code in LANGUAGES if (text := cells.get(f"name_{code}") or cells.get("name"))}
        try:
            with at(place):
                if places.setdefault(key, place) is not place:
                    raise bad("deck.id-twice", text=quote(key), first=places[key])
                for language, text in texts.items():
                    with at(Phrase("place.column", name=f"name_{language}")):
                        text_of(text, _longest(key))
                        if key == IDENTITY:
                            _check_identity(text.lower())
        except BadInput as error:
            problems += error.problems
        else:
            if texts and key == IDENTITY:
                theme[IDENTITY] = next(iter(texts.values())).lower()
            elif texts:
                (theme if key in HEADINGS else theme.setdefault("words", {}))[key] = texts
                if notes := {column: cell for column, cell in cells.items() if column not in KNOWN_COLUMNS}:
                    theme.setdefault("notes", {})[key] = notes
    return theme, problems


def word_rows(theme: Mapping[str, Any]) -> Iterator[dict[str, str]]:
    for key, texts in texts_of(theme).items():
        names = {f"name_{code}": texts[code] for code in LANGUAGES if texts.get(code)}
        yield notes_on(theme, key) | {"id": key, "type": WORD, **names}


def notes_on(theme: Mapping[str, Any], key: str) -> dict[str, str]:
    """Returns the cells that a word has in the designer's own columns."""
    return {column: str(cell) for column, cell in theme.get("notes", {}).get(key, {}).items()}
