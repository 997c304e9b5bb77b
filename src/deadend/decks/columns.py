"""The columns of a deck's table, and the titles that people give them."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from deadend.base.errors import Place, Problem
from deadend.decks import limits
from deadend.decks.vocabulary import name_key
from deadend.words.catalogue import LANGUAGES, InEach, Phrase
from deadend.words.text import fold, shorten

COLUMNS = ("id", "type", "count", "value", "ability")
NAME_COLUMNS = ("name", *(f"name_{language}" for language in LANGUAGES))
FLAVOUR_COLUMNS = ("flavour", *(f"flavour_{language}" for language in LANGUAGES))
PICTURE_COLUMNS = ("picture", "picture_dead")
KNOWN_COLUMNS = COLUMNS + NAME_COLUMNS + FLAVOUR_COLUMNS + PICTURE_COLUMNS
TAGS = "tags"  # none of the known columns, since it may be a private one: see tags.py
WORD, RULE = "word", "rule"  # the types of the rows that are not cards

Row = tuple[Phrase, Mapping[str, Any]]  # where a card is written, and its cells

_SAME = {
    "identificador": "id",
    "tipo": "type",
    "cantidad": "count",
    "valor": "value",
    "habilidad": "ability",
    "habilidades": "ability",
    "abilities": "ability",
    "nombre": "name",
    "flavor": "flavour",
    "ambientacion": "flavour",
    "imagen": "picture",
    "muerto": "dead",
    "ingles": "en",
    "english": "en",
    "espanol": "es",
    "spanish": "es",
}
# These may as well be a designer's own columns, so they count only where ours is missing. The likeliest come first.
_STAND_INS = {
    "type": "kind clase class category categoria",
    "count": "copies copias quantity qty numero cuenta unidades ejemplares amount cant number num how-many no n",
    "value": "strength fuerza power poder str attack ataque points puntos",
    "ability": "effect efecto effects efectos skill skills special especial powers poderes rules reglas",
    "name": "card title carta titulo",
    "picture": "image img art artwork illustration photo pic foto ilustracion dibujo arte",
    "picture_dead": "dead-image image-dead dead-picture dead-art art-dead",
}
# A title such as "Card type", "Flavor text" or "No. of copies" is read without these.
_FILLERS = re.compile(
    r"\b(cards?|cartas?|texto?|file(name)?|archivo|path|of|the|de|la|(no?|number|numero)(?=-(of|de)-(?!car[dt])))\b"
)
_TAG_TITLES = {"tags", "tag", "tag-s", "etiquetas", "etiqueta", "etiqueta-s"}
_ORDINAL = r"(?:[0-9]+(?:st|nd|rd|th|-?a)?|[abc]|i{1,3}|first|second|third|extra|other|primera|segunda|tercera|otra)"
_ABILITY = "(?:abilit(?:y|ies)|habilidad(?:es)?|effect|efecto|skill)"
_ANOTHER_ABILITY = re.compile(rf"{_ORDINAL}-{_ABILITY}|{_ABILITY}(?:-?[0-9]+|-{_ORDINAL})")
NOTHING = re.compile(r"(?i)[-\u2010-\u2015\u2212]+|n/a|none|ningun[oa]")  # what people put in an empty cell
HEADER_WITHIN = 100  # rows with something on them
FULL_HEADER = len(COLUMNS)


def clean(cell: str) -> str:
    """Returns a cell with its accents composed, and nothing invisible at either end."""
    return unicodedata.normalize("NFC", cell).strip().strip("\ufeff\u200b").strip()


def column_called(title: str) -> str:
    """Returns our name for a column that we know. A designer's own column keeps its title."""
    name = "_".join(_SAME.get(word, word) for word in re.split(r"[\s_().-]+", fold(title[:80])) if word)
    name = re.sub("_en_(e[ns])$", r"_\1", name)  # "nombre en inglés"
    return name if name in KNOWN_COLUMNS else title


def columns_of(header: Sequence[str]) -> list[str]:
    """Returns the name of each column. Where one of ours is missing, a title that may mean it stands in."""
    titles = [clean(title) for title in header]
    columns = [column_called(title) if title else "" for title in titles]
    present = set(columns)
    present.update(group[0] for group in (NAME_COLUMNS, FLAVOUR_COLUMNS) if present.intersection(group))
    others = [
        (index, _readings(title[:80])) for index, title in enumerate(columns) if title and title not in KNOWN_COLUMNS
    ]
    for ours in (column for column in KNOWN_COLUMNS[1:] if column not in present):
        spellings = [ours, *_STAND_INS.get(ours, "").split()]
        fitting = (index for it in spellings for index, readings in others if it in readings)
        if (index := next((it for it in fitting if columns[it] not in KNOWN_COLUMNS), None)) is not None:
            columns[index] = ours
    if "ability" not in columns and (first := next(filter(is_another_ability, columns), None)):
        columns[columns.index(first)] = "ability"
    return columns


def tags_column(columns: Collection[str]) -> str:
    """Returns the column that holds the cards' tags, if they have any: `tags`, or else the first with a like title."""
    alike = (column for column in columns if not _TAG_TITLES.isdisjoint(_readings(column[:80])))
    return TAGS if TAGS in columns else next(alike, TAGS)


def is_another_ability(title: str) -> bool:
    """Returns whether it is a title such as "Ability 2" or "Segunda habilidad"."""
    return bool(_ANOTHER_ABILITY.fullmatch(name_key(title[:80])))


@lru_cache(maxsize=1_000)
def _readings(title: str) -> set[str]:
    """Returns what a title comes to without its filler words, and without a remark: "Power (or cards drawn)"."""
    whole = name_key(title.replace("#", " number "))
    bare = "-".join(filter(None, _FILLERS.sub("", whole).split("-")))
    if (column := column_called(bare)) in KNOWN_COLUMNS:
        return {column}
    head = re.split(r"[(\[/\n]", title)[0]
    return {whole, bare} | (_readings(head) if head != title else set())


def missing_columns(columns: Sequence[str]) -> list[str]:
    needed = COLUMNS if set(NAME_COLUMNS).isdisjoint(columns) else COLUMNS[1:]  # names can stand in for ids
    return [column for column in needed if column not in columns]


def header_score(cells: Sequence[str]) -> int:
    """Returns how many of the five needed columns a row names, or 0 if that is fewer than two."""
    titles = [cell for cell in cells[:1_000] if cell][: limits.COLUMNS]
    found = FULL_HEADER - len(missing_columns(columns_of(titles))) if len(titles) > 1 else 0
    return found if found > 1 else 0


def as_titled(problems: Iterable[Problem], titles: Mapping[str, str]) -> list[Problem]:
    """Returns the problems with each column called what the file's header calls it."""
    return [Problem(problem.cause, _titled(problem.place, titles)) for problem in problems]


def _titled(place: tuple[Place, ...], titles: Mapping[str, str]) -> tuple[Place, ...]:
    match place:
        case (Phrase(key="place.row") as row, Phrase(key="place.column", facts={"name": str(name)}), *rest):
            return (row, Phrase("place.column", name=titles.get(name, name)), *rest)
    return place


def in_language(row: Mapping[str, Any], column: str, language: str) -> str:
    """Returns the cell for that language, or else the one for all, or else any."""
    columns = (f"{column}_{language}", column, *(f"{column}_{other}" for other in LANGUAGES))
    return next((cell for name in columns if isinstance(cell := row.get(name), str) and cell.strip()), "")


def quoted_name(row: Mapping[str, Any]) -> Phrase:
    """Returns a card's name for a message. The editor never shows ids, so one stands in only for a missing name."""
    names = {language: shorten(in_language(row, "name", language) or row["id"], 80) for language in LANGUAGES}
    return Phrase("value.quoted", text=InEach(names))
