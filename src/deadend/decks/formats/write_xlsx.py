"""Writes a deck as an xlsx workbook to edit: its cards, its own words and rules, and a sheet that explains them."""

import datetime
import io
import re
from collections.abc import Container, Sequence
from contextlib import suppress

from openpyxl import Workbook
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import absolute_coordinate, get_column_letter, quote_sheetname
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from deadend.base.files.archive import pack, unpack
from deadend.decks import limits
from deadend.decks.abilities.syntax import example_of
from deadend.decks.columns import COLUMNS, KNOWN_COLUMNS, RULE, TAGS
from deadend.decks.deck import Deck
from deadend.decks.formats.read_workbook import cell_text
from deadend.decks.identity import IDENTITY, WRITTEN
from deadend.decks.look import LOOK_KEYS
from deadend.decks.rules import DIFFICULTY, RULE_KEYS, notes_key, rule_cell
from deadend.decks.theme import HEADINGS, notes_on, texts_of
from deadend.decks.vocabulary import usual_spelling
from deadend.engine.abilities.kind import AIMS, BONUS, NOTE_FORM, OR, PAY, TRIGGER, AbilityKind, Effect
from deadend.engine.abilities.table import ABILITIES, TRIGGER_EFFECTS
from deadend.engine.abilities.triggers import ON_USE
from deadend.engine.cards import EFFECTS, TYPES
from deadend.engine.house_rules import CHOOSABLE, RANGES, Rules
from deadend.rulesets.difficulty import DIFFICULTIES
from deadend.words.catalogue import LANGUAGES, Words
from deadend.words.own_words import TERMS

_TEXT = "@"  # in a cell with this format, "+2 at forest" is not taken for a formula
_NUMBERS = ("count", "value")
_WIDEST = 60
_LINE_HEIGHT = 15
_TINTS = {"character": "FDEBC8", "zombie": "DFEDD0", "extra-zombie": "F8D7D4", "event": "E4E0F0", "location": "E8E4DC"}
_TINTS |= {"perk": "D9EAF2", "horde": "E6D5C8"}


def _stands_alone(kind: Effect) -> bool:
    return not (kind.target or kind.owners or kind.name in (PAY, OR))


# The abilities that name no card, and so can be picked from a list.
_OFFERED = [
    *(kind.example for kind in ABILITIES.values() if not kind.target and kind.form != NOTE_FORM),
    *(f"{ON_USE.name}: {kind.example}" for kind in TRIGGER_EFFECTS.values() if _stands_alone(kind)),
    *(effect for effect in EFFECTS if effect not in ABILITIES),
]
_OFFERS_COLUMN = "H"  # hidden, on the sheet of abilities: a list written into a check holds only 255 characters


def workbook_bytes(deck: Deck, cells: list[list[str]], words: Words) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    _cards(book.create_sheet(words("workbook.cards")), cells, words)
    _fill(book.create_sheet(words("workbook.words")), _own_words(deck, words), narrowest=32)
    _rules(book.create_sheet(words("workbook.rules")), deck, words)
    guide = book.create_sheet(words("workbook.abilities"))
    _fill(guide, _explanations(words))
    for term, meaning, *_ in guide.iter_rows(min_row=2):
        term.font = Font(bold=not meaning.value, size=11 if meaning.value else 13, name="Calibri")
    for row, offer in enumerate(_OFFERED, 2):
        guide[f"{_OFFERS_COLUMN}{row}"] = offer
    guide.column_dimensions[_OFFERS_COLUMN].hidden = True
    data = io.BytesIO()
    book.save(data)
    return _undated(data.getvalue())


def _undated(data: bytes) -> bytes:
    """Returns the workbook without its dates, so that the same deck always gives the same bytes."""
    parts = unpack(data, 10 * limits.BUNDLE_MB)
    parts["docProps/core.xml"] = re.sub(
        rb"<dcterms:(created|modified)\b.*?</dcterms:\1>", b"", parts["docProps/core.xml"]
    )
    return pack(parts)


def _fill(sheet: Worksheet, rows: Sequence[Sequence[str]], values: Container[str] = (), narrowest: int = 9) -> None:
    """Writes the rows as text, but for numbers and dates in the columns whose titles are in `values`."""
    wrapped = Alignment(vertical="top", wrap_text=True)
    for column, texts in enumerate(zip(*rows, strict=True), 1):
        numeric = texts[0] in values
        whole_column = sheet.column_dimensions[get_column_letter(column)]
        whole_column.width = min(_WIDEST, max(narrowest, *map(len, texts)) + 3)
        whole_column.number_format = "General" if numeric else _TEXT
        for row, text in enumerate(texts, 1):
            cell = sheet.cell(row, column)
            cell.alignment = Alignment(vertical="top", horizontal="center") if texts[0] in _NUMBERS else wrapped
            cell.number_format = whole_column.number_format
            if numeric and row > 1 and (value := _typed_value(text)) is not None:
                cell.value = value
            elif text:
                cell.number_format = _TEXT
                cell.value = _escaped(text)
                cell.data_type = "s"  # openpyxl takes a leading = for a formula
    for row, cells in enumerate(rows, 1):
        # Not every spreadsheet makes room for wrapped text by itself.
        lines = max(len(text) // _WIDEST + 1 + text.count("\n") for text in cells)
        if lines > 1:
            sheet.row_dimensions[row].height = _LINE_HEIGHT * min(lines, 20)
    for title in sheet[1]:
        title.font = Font(bold=True, color="EFE6D2", name="Calibri")
        title.fill = PatternFill("solid", fgColor="14110F")
    sheet.freeze_panes = "B2"


def _typed_value(text: str) -> float | datetime.date | None:
    """Returns the number, date or truth that reads back as exactly this text, if there is one."""
    if re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]{1,15})?", text) and cell_text(float(text)) == text != "-0":
        return float(text) if "." in text else int(text)
    if re.fullmatch(r"(19[1-9]|2[0-9]{2})[0-9]-[0-9]{2}-[0-9]{2}", text):
        with suppress(ValueError):
            return datetime.date.fromisoformat(text)
    return {"True": True, "False": False}.get(text)


def _escaped(text: str) -> str:
    """Returns the text with the format's own spelling of the characters that XML cannot hold."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-F]{4})", lambda sign: f"_x{ord(sign[0]):04X}_", text)


def _cards(sheet: Worksheet, cells: list[list[str]], words: Words) -> None:
    _fill(sheet, cells, {*_NUMBERS, *(title for title in cells[0] if title not in KNOWN_COLUMNS)})
    last = limits.KINDS + 1
    sheet.auto_filter.ref = sheet.dimensions
    offers = absolute_coordinate(f"{_OFFERS_COLUMN}2:{_OFFERS_COLUMN}{len(_OFFERED) + 1}")
    checks = {
        "B": DataValidation(type="list", formula1=f'"{",".join(TYPES)}"', showErrorMessage=True),
        "C": DataValidation(type="whole", formula1="0", formula2=str(limits.CARDS), showErrorMessage=True),
        "D": DataValidation(type="whole", formula1="0", formula2=str(limits.STRENGTH), showErrorMessage=True),
        # Only offers: an ability that names a card has to be typed.
        "E": DataValidation(type="list", formula1=f"{quote_sheetname(words('workbook.abilities'))}!{offers}"),
    }
    for (letter, check), column in zip(checks.items(), COLUMNS[1:], strict=True):
        check.allow_blank = True
        check.error = words(f"column.{column}")
        check.add(f"{letter}2:{letter}{last}")
        sheet.add_data_validation(check)
    for card_type, tint in _TINTS.items():
        rule = FormulaRule([f'$B2="{card_type}"'], fill=PatternFill("solid", bgColor=tint))  # type: ignore[no-untyped-call]
        sheet.conditional_formatting.add(f"A2:B{last}", rule)


def _own_words(deck: Deck, words: Words) -> list[list[str]]:
    texts = texts_of(deck.theme)
    noted = list(dict.fromkeys(column for key in texts for column in notes_on(deck.theme, key)))
    rows = [["word", *(f"name_{code}" for code in LANGUAGES), words("workbook.meaning"), *noted]]
    story = [key for key in words.texts if key.startswith(("story.", "ending."))]
    from_the_start = story[story.index("story.hero") :]  # of a game: the sentences that few decks need go last
    for key in dict.fromkeys([*HEADINGS, *TERMS, *LOOK_KEYS, *texts, *from_the_start, *story]):
        meaning = words(f"term.{key}") if key in (*HEADINGS, *TERMS, *LOOK_KEYS) else words.texts.get(key, "")
        own = (texts.get(key, {}).get(code, "") for code in LANGUAGES)
        rows.append([key, *own, meaning, *(notes_on(deck.theme, key).get(column, "") for column in noted)])
    if WRITTEN.fullmatch(deck.identity):
        rows.append([IDENTITY, deck.identity, "", words("identity.meaning"), *[""] * len(noted)])
    return [[text.encode(errors="replace").decode() for text in row] for row in rows]


def _rules(sheet: Worksheet, deck: Deck, words: Words) -> None:
    """Fills the sheet with every house rule, each with a check on its value."""
    own, notes = deck.theme.get("rules", {}), {key: notes_on(deck.theme, notes_key(key)) for key in RULE_KEYS}
    noted = list(dict.fromkeys(column for cells in notes.values() for column in cells))
    rows = [[RULE, "value", words("workbook.meaning"), *noted]]
    for number, key in enumerate(RULE_KEYS, 2):
        label = words(f"house.{key}")
        if key in RANGES:
            low, high = RANGES[key]
            meaning = words("workbook.rule-usual", rule=label, low=low, high=high, n=Rules().values[key])
            check = DataValidation(type="whole", formula1=str(low), formula2=str(high), showErrorMessage=True)
        else:
            meaning = words(f"workbook.rule-{key}", rule=label, names=CHOOSABLE)
            offered = {DIFFICULTY: tuple(DIFFICULTIES), "choose": CHOOSABLE}.get(key, ("true", "false"))
            check = DataValidation(type="list", formula1=f'"{",".join(offered)}"')
        check.allow_blank, check.error = True, meaning
        check.add(f"B{number}")
        sheet.add_data_validation(check)
        rows.append([key, rule_cell(own.get(key, "")), meaning, *(notes[key].get(column, "") for column in noted)])
    _fill(sheet, rows, ["value"], narrowest=18)


def _in_spanish(kind: str) -> str:
    return usual_spelling("type", kind, "es") if kind in TYPES else kind


def _explanations(words: Words) -> list[list[str]]:
    """Returns the help's rows: what to write, what it means, which cards may have it, and its Spanish."""

    def told(kind: AbilityKind) -> list[str]:
        key = f"workbook.{kind.name}"
        meaning = words(key if key in words.texts else f"ability.{kind.name}", n=1)
        spanish = example_of(kind).in_language("es", _in_spanish)
        return [kind.example, meaning, ", ".join(words(f"type.{it}") for it in kind.carriers), spanish]

    sections = {
        "of-bonuses": [told(kind) for kind in ABILITIES.values() if kind.form == BONUS],
        "of-traits": [told(kind) for kind in ABILITIES.values() if kind.form < BONUS],
        "of-gifts": [told(kind) for kind in ABILITIES.values() if kind.form > TRIGGER],
        "of-triggers": [told(kind) for kind in ABILITIES.values() if kind.form == TRIGGER],
        "of-effects": [told(kind) for kind in TRIGGER_EFFECTS.values()],
        "of-targets": [[aim, words(f"workbook.aim-{aim}"), "", usual_spelling("ability", aim, "es")] for aim in AIMS],
        "of-kinds": [["+2 against undead", words("workbook.kinds")]],
        "of-several": [
            ["medic 1; -1 at mall", words("workbook.several")],
            ["on win: heal 1 then draw 2", words("workbook.then")],
        ],
        "of-events": [
            [it, words(f"effect.{it}"), words("type.event"), usual_spelling("effect", it, "es")] for it in EFFECTS
        ],
        "columns": [
            *([column, words(f"column.{column}")] for column in COLUMNS),
            ["name_en, name_es", words("column.name")],
            [TAGS, words("column.tags")],
            ["flavour_en, flavour_es", words("column.flavour")],
            ["picture, picture_dead", words("column.picture")],
            ["…", words("column.own")],
        ],
    }
    header = [words(f"workbook.{title}") for title in ("write", "meaning", "carriers", "spanish")]
    rows = [row for title, entries in sections.items() for row in [[words(f"workbook.{title}")], *entries]]
    return [header, *(row + [""] * (len(header) - len(row)) for row in rows)]
