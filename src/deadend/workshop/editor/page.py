"""What the editor's page shows of a draft."""

from collections import Counter, defaultdict
from typing import NamedTuple
from urllib.parse import quote, urlencode

from deadend.decks import limits
from deadend.decks.abilities.rows import tags_of
from deadend.decks.art import choose
from deadend.decks.art.faces import WITH_EMBLEM
from deadend.decks.checks import UNIQUE, VALUELESS
from deadend.decks.draft import Cells
from deadend.decks.lint.ranking import grouped
from deadend.decks.look import COLOUR_KEYS, LOOK_KEYS, OUR_COLOURS, emblem_of, icon_cells, own_colours, setting
from deadend.decks.pictures.find import DECK_PICTURES, SUFFIXES, slots_of
from deadend.engine.cards import NOT_SOLO, TYPES
from deadend.view.deck_changes import changes, contents
from deadend.view.narrator import Narrator
from deadend.view.table.faces import Face, face
from deadend.web.render import poster
from deadend.words.catalogue import LANGUAGES, Phrase, Words
from deadend.words.own_words import TERMS, can_be_retold
from deadend.words.text import capitalised, shorten
from deadend.workshop.editing import edits
from deadend.workshop.editing.field_problems import FieldProblem, field_problems
from deadend.workshop.editor import tuning
from deadend.workshop.editor.ability_menus import AbilityMenus
from deadend.workshop.editor.numbers import RATED_GAMES
from deadend.workshop.editor.open_decks import OpenDeck
from deadend.workshop.editor.rule_menus import RuleMenus
from deadend.workshop.editor.training_panel import TrainingPanel

PARTS = ("words", "pictures", "rules", "tune", "train")
_SENTENCE_GROUPS = ("story", "ending", "move", "card", "ability", "effect")
_VALUE_LABELS = {"location": "editor.draws", "weapon": "editor.adds", "horde": "editor.adds"}
_COLOURED = ("character", "zombie", "extra-zombie", "location")  # a type that shows each of the deck's colours
_TAGS_OFFERED = 12
_LENGTHY = 150  # characters
_SAMPLES = ("effect.fireworks", "card.extra-zombie", "effect.infection", "card.vaccine")


def deck_address(name: str) -> str:
    return f"decks/{quote(name, safe='', errors='replace')}"


def _own_cause(remark: FieldProblem) -> Phrase:
    """Returns the cause without the place that `editor.at` puts before it."""
    inner = remark.cause.facts.get("cause")
    return inner if remark.cause.key == "editor.at" and isinstance(inner, Phrase) else remark.cause


class Slot(NamedTuple):
    """A place for a picture."""

    key: str
    label: str
    address: str
    is_own: bool


class Colour(NamedTuple):
    field: str
    role: str
    code: str
    sample: str  # a picture's name
    is_own: bool


class Editor:
    """Shows one card, or one of `PARTS`. With neither asked for, a phone shows the list and a laptop the first card."""

    parts, types, terms = PARTS, tuple(TYPES), TERMS
    efforts, stages, targets = tuning.EFFORTS, tuning.STAGES, tuning.TARGETS
    bots, experts_efforts = tuning.BOTS, tuning.EXPERTS_EFFORTS
    rated_games, picture_suffixes = RATED_GAMES, ",".join(SUFFIXES)
    valueless, unique, picture_mb = VALUELESS, UNIQUE, limits.PICTURE_MB

    def __init__(self, work: OpenDeck, words: Words, card_id: str, part: str) -> None:
        self.found, self.draft, self.words = work.found, work.found.draft, words
        self.can_undo, self.tuning, self.order = bool(work.steps), work.tuning, work.order
        self.training = TrainingPanel(work.found.deck, work.training, words)
        self.deck = self.draft.sketch(self.found.name)
        self.deck.identity = self.found.deck.identity
        self.narrators = {code: Narrator(self.deck, code) for code in (words.language, *LANGUAGES)}
        self.narrator = self.narrators[words.language]
        self.base = deck_address(self.found.name)
        self.groups = {kind: [row for row in self.deck.cards if row["type"] == kind] for kind in TYPES}
        self.asked = card_id if card_id in self.deck.box.cards and part not in PARTS else ""
        shown = self.asked or next((rows[0]["id"] for rows in self.groups.values() if rows), "")
        self.part = part if part in PARTS else "" if shown else PARTS[0]
        self.card: Cells | None = None if self.part else self.draft.card(shown)
        self.listing = not self.asked and part not in PARTS
        self.own_columns = edits.own_columns(self.draft)
        self.remarks = field_problems(self.draft, self.deck, self.found.deck) + list(work.renames.warnings(self.draft))
        self._beside: defaultdict[tuple[str, str], list[FieldProblem]] = defaultdict(list)
        self._marks: dict[str, str] = {}
        for remark in self.remarks:
            self._beside[remark.card, remark.field].append(remark)
            self._marks.setdefault(remark.card or (remark.field and ":"), "error" if remark.is_error else "warning")

    @property
    def address(self) -> str:
        return self.base if self.listing else self.link(self.asked, self.part)

    def link(self, card_id: str = "", part: str = "") -> str:
        return f"{self.base}?{urlencode({'card': card_id} if card_id else {'part': part})}"

    def listed(self) -> list[list[FieldProblem]]:
        """Returns each error alone, and then the warnings in lists of like ones, the most important first."""
        warnings = grouped((it for it in self.remarks if not it.is_error), _own_cause)
        return [*([it] for it in self.remarks if it.is_error), *warnings]

    def contents(self) -> str:
        return contents(self.words, self.deck)

    def discard_warning(self) -> str:
        return self.words("editor.discard-warning", changes=" ".join(changes(self.words, self.deck, self.found.deck)))

    def face(self, card_id: str, language: str = "") -> Face:
        shown = face(self.narrators.get(language, self.narrator), self.deck.box.cards[card_id])
        return shown._replace(value="?") if any(each.is_error for each in self._beside[card_id, "value"]) else shown

    def is_lengthy(self, card_id: str) -> bool:
        """Returns whether the card has too much text to stay on a phone's screen beside the form."""
        faces = (self.face(card_id, code) for code in LANGUAGES)
        return any(len(each.name + each.rule + each.flavour) > _LENGTHY for each in faces)

    def name(self, card_id: str) -> str:
        return self.deck.card_name(card_id, self.words.language) if card_id else ""

    def mark(self, card_id: str) -> str:
        """Returns `error`, `warning` or nothing: for a card or, with no id, for the words."""
        return self._marks.get(card_id or ":", "")

    def is_left_out(self, card_id: str) -> bool:
        """Returns whether solo play does without the card. The spare escape has a warning of its own."""
        return self.deck.box.cards[card_id].kind == NOT_SOLO

    def beside(self, field: str) -> list[FieldProblem]:
        card_id = self.card["id"] if self.card else ""
        for_all = self._beside[card_id, "name"] if field == f"name_{self.words.language}" else []
        return self._beside[card_id, field] + for_all

    def label(self, card_id: str, field: str) -> str:
        """Returns the label of a number's or a term's field, whose problems do not say what they are about."""
        if (term := field.partition(":")[0]) in TERMS:
            return self.words(f"editor-term.{term}")
        if field == "value":
            return self.words(_VALUE_LABELS.get(self.draft.card(card_id)["type"], "editor.strength"))
        return self.words("editor.copies") if field == "count" else ""

    def language_of(self, remark: FieldProblem) -> str:
        """Returns the language of its field, which a list of remarks cannot show by its place."""
        if remark.field in self.own_columns:
            return ""
        return next((code for code in LANGUAGES if remark.field.endswith((f"_{code}", f":{code}"))), "")

    def say(self, remark: FieldProblem) -> str:
        text = self.words.say(remark.cause)
        return text if remark.cause.key == "editor.at" else capitalised(text)  # a file's name keeps its spelling

    def cell(self, field: str) -> str:
        return edits.cell(self.draft, self.card["id"] if self.card else "", field)

    def ability_menus(self) -> AbilityMenus:
        assert self.card
        return AbilityMenus(self.draft, self.card, self.narrator)

    def tags(self, row: Cells) -> str:
        return ", ".join(tags_of(row).values())

    def other_tags(self) -> list[str]:
        """Returns the deck's commonest tags that the card lacks."""
        own = tags_of(self.card or {})
        used = Counter(typed for row in self.draft.cards for tag, typed in tags_of(row).items() if tag not in own)
        return [tag for tag, _ in used.most_common(_TAGS_OFFERED)]

    def rule_menus(self) -> RuleMenus:
        return RuleMenus(self.deck, self.narrator.words)

    def slots(self) -> list[Slot]:
        if self.card:
            shown = {
                key: (column, f"art/{choose.picture_name(self.deck, self.card['id'], column != 'picture')}")
                for key, column in slots_of(self.card)
            }
        else:
            shown = {key: (key, self._deck_picture(*key.split("-"))) for key in DECK_PICTURES}
        own = {*self.draft.theme.get("pictures", {}), *(WITH_EMBLEM if emblem_of(self.draft.theme) else ())}
        own |= {key for key, (column, _) in shown.items() if column in icon_cells(self.card or {})}
        return [Slot(key, self.words(f"editor-slot.{label}"), src, key in own) for key, (label, src) in shown.items()]

    def colours(self) -> list[Colour]:
        own, faces = own_colours(self.draft.theme), choose.faces_of(self.deck)
        found = []
        for (key, role), kind in zip(COLOUR_KEYS.items(), _COLOURED, strict=True):
            sample = faces.of_card(self.groups[kind][0], False) if self.groups[kind] else faces.plain(kind)
            is_own = bool(setting(self.draft.theme, key))
            found.append(Colour(f"{key}:en", role, own.get(role, OUR_COLOURS[role]), sample.name, is_own))
        return found

    def part_of(self, remark: FieldProblem) -> str:
        """Returns the part that has the field of a remark on no card."""
        return "pictures" if remark.field.partition(":")[0] in LOOK_KEYS else "words"

    def _deck_picture(self, kind: str, which: str) -> str:
        return poster(self.deck, which) if kind == "poster" else f"art/{choose.back_name(self.deck, which)}"

    def sentences(self) -> list[tuple[str, str]]:
        """Returns the sentences that the deck retells, each with our wording."""
        keys = (key for key in self.draft.theme.get("words", {}) if key not in (*TERMS, *LOOK_KEYS))
        return [(key, self.words.texts.get(key, key)) for key in keys]

    def untold(self) -> dict[str, list[tuple[str, str]]]:
        own, texts = self.draft.theme.get("words", {}), self.narrator.words.texts
        keys = [key for key in texts if key not in own and can_be_retold(key)]
        return {
            group: [(key, shorten(texts[key], 90)) for key in keys if key.startswith(f"{group}.")]
            for group in _SENTENCE_GROUPS
        }

    def samples(self, language: str) -> list[str]:
        return [self.narrators[language](key) for key in _SAMPLES]
