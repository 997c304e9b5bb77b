"""The record: the only stored form of a game. docs/formats.md describes it."""

import hashlib
import json
import re
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from deadend.base.errors import Place, at, bad, quote
from deadend.base.files.disk import read_bytes
from deadend.base.files.json_data import json_lines, parse_json
from deadend.base.parsing import truth, whole
from deadend.decks.checks import deck_from_json
from deadend.decks.deck import Deck
from deadend.decks.library import identity_by_name
from deadend.engine.house_rules import Rules
from deadend.records.amendment import Amendment, amendments_from_json
from deadend.rulesets.difficulty import CUSTOM, DECKS_OWN, NIGHTS, difficulty_of
from deadend.rulesets.house_rules import changed_fields, read_rules
from deadend.words.catalogue import Phrase

FORMAT = 2  # the highest that can be read
MOST_MOVES = 100_000
FILE_MB = 64
SEEDS = (-(2**63), 2**64 - 1)
_GAME_ID = re.compile(r"[a-z0-9]{1,40}")
# Optional keys that we use. One of another type is somebody else's, and is kept as it is.
_MARKS = {"id": str, "mode": str, "revision": int, "assisted": bool, "conceded": bool, "imported": bool}
_ONLY_IF_SET = ("conceded", "imported")
DEALT, REFEREE, BOT = "dealt", "referee", "bot"  # the modes
LADDER = "ladder"  # in `extras`: true if the game was started on the ladder of nights
ASKED = "difficulty"  # in `extras`: the difficulty that was asked for, if its rules were changed into a night's


def new_seed() -> int:
    """Returns a random deal number, short enough to read out to a friend."""
    return secrets.randbelow(1_000_000_000)


def format_keys(deck: Deck) -> dict[str, Any]:
    """Returns the first keys of a record with this deck. Only an open box needs format 2."""
    return {"format": 2, "open_box": True} if deck.box.is_open else {"format": 1}


@dataclass
class Record:
    deck: Deck
    rules: Rules
    seed: int | None = None
    moves: list[str] = field(default_factory=list)
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    mode: str = DEALT
    revision: int = 0
    assisted: bool = False
    conceded: bool = False
    amendments: list[Amendment] = field(default_factory=list)
    extras: dict[str, Any] = field(default_factory=dict)
    imported: bool = False  # it was begun in another home folder

    @property
    def latest_deck(self) -> Deck:
        return self.amendments[-1].deck if self.amendments else self.deck

    def copy(self) -> "Record":
        return replace(self, moves=self.moves.copy(), amendments=self.amendments.copy(), extras=self.extras.copy())

    def as_json(self) -> dict[str, Any]:
        marks = {key: getattr(self, key) for key in _MARKS if key not in _ONLY_IF_SET or getattr(self, key)}
        game: dict[str, Any] = {"rules": changed_fields(self.rules), "seed": self.seed, "moves": self.moves.copy()}
        if self.amendments:
            game["amendments"] = [amendment.as_json() for amendment in self.amendments]
        return {**format_keys(self.deck), **marks, **self.extras, **game, **self.deck.as_json()}

    def as_bytes(self, whole_deck: bool = False) -> bytes:
        """Returns the JSON on one line, so that it suits a `.jsonl` file too.

        `whole_deck` keeps what the cards do not show. It is only for the file that the record was read from.
        """
        content = self.as_json()
        if whole_deck:
            content |= {"deck": self.deck.cards} | ({"theme": self.deck.theme} if self.deck.theme else {})
        return json.dumps(content, separators=(",", ":")).encode() + b"\n"

    @property
    def difficulty(self) -> str:
        """The name of its rules. Those that merely equal a night's are not that night."""
        name, own = difficulty_of(self.rules, self.deck.rules), self.deck.theme.get("rules", {})
        if name not in NIGHTS or self.extras.get(LADDER) is True or own.get("difficulty") == name:
            return name
        if changed_fields(self.deck.rules) == changed_fields(self.rules):
            return DECKS_OWN
        return CUSTOM if ASKED in self.extras else name

    def asked_for(self, difficulty: str | None) -> "Record":
        """Notes the difficulty that the player began from, where the rules alone would mislead. Returns the record."""
        if (name := difficulty_of(self.rules, self.deck.rules)) in NIGHTS and name != difficulty:
            self.extras[ASKED] = difficulty or DECKS_OWN
        return self

    @property
    def cards(self) -> list[dict[str, Any]]:
        """The cards that it began with, as its file holds them."""
        return self.deck.shown_cards()

    def fingerprint(self) -> str:
        """Returns a short hash of the deck, rules, seed and moves."""
        game = [self.deck.cards, changed_fields(self.rules), self.seed, self.moves]
        return hashlib.sha256(json.dumps(game, sort_keys=True).encode()).hexdigest()[:12]


def record_from_json(content: object) -> Record:
    """Returns the record, having checked everything but the legality of the moves, which takes a replay."""
    if not isinstance(content, dict):
        raise bad("record.not-a-record")
    rest = dict(content)
    _check_format(number := rest.pop("format", None))
    for key in ("deck", "moves"):
        if key not in rest:
            raise bad("record.missing", name=quote(key))
    moves = _read_moves(rest.pop("moves"))
    name = rest.pop("deck_name") if isinstance(rest.get("deck_name"), str) else "deck"
    theme = rest.pop("theme") if isinstance(rest.get("theme"), dict) else None
    with at("open_box"):
        is_open = number > 1 and truth(rest.pop("open_box", False))
    with at("deck"):
        deck = deck_from_json(name, rest.pop("deck"), theme, is_open)
    identity = rest.pop("deck_identity", None)
    deck.identity = identity[:80] if isinstance(identity, str) and identity else identity_by_name(name, deck.version)
    with at("rules"):
        fields = rest.pop("rules", None)
        rules = read_rules({} if fields is None else fields)
    deck.check_playable(rules)
    with at("seed"):
        seed = rest.pop("seed", None)
        seed = None if seed is None else whole(seed, *SEEDS)
    with at("amendments"):
        amendments = amendments_from_json(rest.pop("amendments", []), deck, rules, moves)
    marks = {key: rest.pop(key) for key, kind in _MARKS.items() if type(rest.get(key)) is kind}
    if "id" in marks and not _GAME_ID.fullmatch(marks["id"]):
        rest["id"] = marks.pop("id")  # our ids name files
    record = Record(deck, rules, seed, moves, amendments=amendments, extras=rest, **marks)
    if "id" not in marks:
        record.id = record.fingerprint()  # so that the same record is the same game, however often it is opened
    return record


def _check_format(number: object) -> None:
    if number is None:
        raise bad("record.not-a-record")
    if type(number) is not int or number < 1:
        with at("format"):
            raise bad("record.format", text=quote(number))
    if number > FORMAT:
        raise bad("record.newer", found=number, n=FORMAT)


def _read_moves(moves: object) -> list[str]:
    with at("moves"):
        if not isinstance(moves, list):
            raise bad("record.moves")
        if len(moves) > MOST_MOVES:
            raise bad("record.too-many-moves", n=MOST_MOVES)
    for number, move in enumerate(moves, 1):
        if not isinstance(move, str):
            with at(Phrase("place.move", n=number)):
                raise bad("deck.not-text", text=quote(move))
    return moves.copy()


def records_in(data: bytes, name: str) -> Iterator[tuple[tuple[Place, ...], Record]]:
    """Yields the records in a file's bytes, each with the place that an error in it should name."""
    by_line = name.lower().endswith(".jsonl")
    with at(name):
        lines = json_lines(data) if by_line else [(1, data)]
    for number, line in lines:
        place = (name, Phrase("place.line", n=number)) if by_line else (name,)
        with at(*place):
            record = record_from_json(parse_json(line, number))
        yield place, record


def only_record_in(data: bytes, name: str) -> Record:
    records = [record for _, record in records_in(data, name)]
    if len(records) > 1:
        with at(name):
            raise bad("record.several", n=len(records))
    return records[0]


def read_record_file(path: Path) -> bytes:
    with at(str(path)):
        return read_bytes(path, FILE_MB)
