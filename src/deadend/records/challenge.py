"""A challenge: a deck, rules, a deal and a score to beat, as a short code. docs/formats.md describes the code."""

import json
import re
from base64 import b32decode, b32encode
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple
from zlib import crc32

from deadend.base.errors import BadInput, bad, quote
from deadend.base.parsing import unwrapped_link
from deadend.decks.deck import Deck
from deadend.engine.house_rules import CHOOSABLE, HOUSE_RULES, SWITCHES, Rules
from deadend.records.record import SEEDS, Record
from deadend.rulesets.difficulty import FORMER_NIGHTS, MAIN_DIFFICULTIES
from deadend.rulesets.house_rules import changed_fields, read_rules

FORMAT = 1
TO_BEAT, SET_WITH_HELP = "to_beat", "set_with_help"  # in a record's extras
LONGEST_TEXT = 2_000
_LONGEST_CODE = 120  # digits
# A line may break anywhere, and a mail program may then begin the next with ">".
_START = re.compile(r"(?:(?<![A-Z])|(?=DES-0))D[\s>]*E[\s>]*S[\s>]*-[\s>]*(?=([0-9A-Z]))", re.IGNORECASE | re.ASCII)
# Crockford's digits, which have no two that look alike.
_STANDARD, _OURS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_WRITE = str.maketrans(_STANDARD, _OURS, "=")
_READ = str.maketrans(_OURS + "OILU", _STANDARD + "ABB!")
# The Long Road's rules as first released. They keep its codes short, and never change.
_ROAD = {"starting_heroes": 3, "levels": 4, "locations_per_level": 3, "escalation": 1, "scout": 2, "scavenge": 1}
_ROAD |= {"supplies": 10, "stand": 17, "stand_growth": 30, "draft": 5, "replace": True, "perks": 3}
_ROAD |= {"scavenge_pay": 2, "press_on": True}
# A code names one of these, and spells out the rules that differ from it.
_NAMED = [{}, *MAIN_DIFFICULTIES.values(), *FORMER_NIGHTS.values(), _ROAD]
_FIELDS = {rule.number: name for name, rule in HOUSE_RULES.items()}


class Challenge(NamedTuple):
    deck: int  # its `deck_hash`
    rules: Rules
    seed: int
    score: int
    assisted: bool

    def code(self) -> str:
        fields = changed_fields(self.rules)
        nearest = _ROAD if self.rules.values["press_on"] else {}
        difficulty = _NAMED.index(fields, 1) if fields in _NAMED[1:] else _NAMED.index(nearest)
        named = Rules(**_NAMED[difficulty]).values
        numbers = [2 * FORMAT + self.assisted, self.deck, _unsigned(self.seed), self.score]
        numbers += [difficulty, _rules_hash(self.rules)]
        for field, value in (it for it in self.rules.values.items() if it[1] != named[it[0]]):
            bits = sum(1 << CHOOSABLE.index(pick) for pick in value) if field == "choose" else _unsigned(value)
            numbers += [HOUSE_RULES[field].number, bits]
        data = b"".join(map(_packed, numbers))
        digits = b32encode(data + _checksum(data)).decode().translate(_WRITE)
        return "-".join(["DES", *re.findall(".{1,6}", digits)])

    def record(self, decks: Iterable[Deck]) -> Record:
        """Returns a new game of the challenge, with the first of `decks` that has its cards."""
        deck = next((deck for deck in decks if deck_hash(deck) == self.deck), None)
        if not deck:
            raise bad("challenge.other-deck")
        deck.check_playable(self.rules)
        return Record(deck, self.rules, self.seed, extras={TO_BEAT: self.score, SET_WITH_HELP: self.assisted})


def to_beat(record: Record) -> int | None:
    """Returns the score to beat, if the game is a challenge."""
    score = record.extras.get(TO_BEAT)
    return score if type(score) is int and 0 <= score < 2**33 else None


def deck_hash(deck: Deck) -> int:
    """Returns 21 bits that stand for how a deck plays. Names, pictures and the order of the rows do not change them."""
    return crc32(json.dumps(sorted(list(card.values()) for card in deck.played_cards())).encode()) % 2**21


def has_code(text: str) -> bool:
    return bool(_START.search(unwrapped_link(text[:LONGEST_TEXT])))


def read_challenge(text: str) -> Challenge:
    """Returns the challenge in a code, or in a link or a message that holds one."""
    if len(text) > LONGEST_TEXT:
        raise bad("challenge.too-long", n=LONGEST_TEXT)
    starts = list(_START.finditer(plain := unwrapped_link(text)))
    if not starts:
        raise bad("challenge.not-ours", text=quote(text.strip())) if text.strip() else bad("challenge.empty")
    start = max(starts, key=lambda it: (it[1] in "0Oo", it.start()))  # every code so far begins with a zero
    digits = re.sub("[^0-9A-Za-z]", "", plain[start.end() :])[:_LONGEST_CODE].upper().translate(_READ)
    # Nothing but its checksum tells where a broken code ends and the words after it begin.
    for numbers in filter(None, (_checked_numbers(digits[:end]) for end in range(len(digits) + 1))):
        if challenge := _challenge(numbers):
            return challenge
    raise bad("challenge.damaged")


def _checked_numbers(digits: str) -> list[int]:
    """Returns the numbers in these digits, or none unless they end in their checksum."""
    with suppress(ValueError):
        data = b32decode(digits + "=" * (-len(digits) % 8))
        return _unpacked(data[:-2]) if data[-2:] == _checksum(data[:-2]) else []
    return []


def _challenge(numbers: list[int]) -> Challenge | None:
    if numbers[0] // 2 > FORMAT:
        raise bad("challenge.other-version")
    if numbers[0] // 2 < 1 or len(numbers) < 6 or len(numbers) % 2:
        return None
    first, deck, seed, score, difficulty, rules_hash, *pairs = numbers
    if not SEEDS[0] <= _signed(seed) <= SEEDS[1] or score >= 2**33:
        return None
    return Challenge(deck, _rules(difficulty, pairs, rules_hash), _signed(seed), score, bool(first % 2))


def _rules(difficulty: int, pairs: list[int], rules_hash: int) -> Rules:
    """Returns the rules, unless this version would read them otherwise than the one that wrote them."""
    try:
        fields = dict(_NAMED[difficulty])
        for index, bits in zip(pairs[::2], pairs[1::2], strict=True):
            picks = [pick for place, pick in enumerate(CHOOSABLE) if bits >> place & 1]
            field = _FIELDS[index]
            fields[field] = picks if field == "choose" else bool(bits) if field in SWITCHES else _signed(bits)
        rules = read_rules(fields)
    except (LookupError, BadInput):
        raise bad("challenge.other-version") from None
    if _rules_hash(rules) != rules_hash:
        raise bad("challenge.other-version")
    return rules


def _rules_hash(rules: Rules) -> int:
    return crc32(json.dumps(changed_fields(rules), sort_keys=True).encode()) % 2**7


def _checksum(data: bytes) -> bytes:
    return crc32(data).to_bytes(4, "little")[:2]


def _unsigned(number: int) -> int:
    return 2 * number if number >= 0 else -2 * number - 1


def _signed(number: int) -> int:
    return -(number + 1) // 2 if number % 2 else number // 2


def _packed(number: int) -> bytes:
    """Returns seven bits a byte, the lowest first. The eighth says that more follow."""
    return bytes([number]) if number < 128 else bytes([number % 128 + 128]) + _packed(number // 128)


def _unpacked(data: bytes) -> list[int]:
    groups = re.findall(rb"[\x80-\xff]*[\x00-\x7f]", data)
    return [sum(byte % 128 << 7 * place for place, byte in enumerate(group)) for group in groups]
