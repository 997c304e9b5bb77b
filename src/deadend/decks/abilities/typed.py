"""Reads an ability cell as people type it, in either language and with cards' names, into our own spelling.

The spellings are the `typed-` lists of `words/`. Whatever cannot be read is left as it is, for the checks to name.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any

from deadend.decks.abilities.card_names import MARK, CardNames
from deadend.decks.abilities.own_terms import OwnTerms
from deadend.decks.abilities.phrases import ability_meant, as_bonus, read_phrase, readings
from deadend.decks.abilities.syntax import THEN, Written, join_abilities, read_ability, split_abilities, tidy
from deadend.decks.vocabulary import meaning, spellings_of
from deadend.engine.abilities.bonuses import WIELDING, WITH
from deadend.engine.abilities.effects import GAIN
from deadend.engine.abilities.kind import OR, PAY
from deadend.engine.abilities.lasting import NOTE
from deadend.engine.abilities.table import TRIGGER_EFFECTS

_LONGEST_GUESSED = 1_000  # letters: a longer cell must be written with ids, in English
_THEN = r"(?:then|luego|despu[eé]s|entonces)"
_OR = r"(?:or else|o bien|or|o)"
_BETWEEN = re.compile(rf"(,? (?:(?:and|y) )?{_THEN},? |,? (?:and|y|e|&) |[,.]?[ \n]{_OR},? |[,.]? ?\n|[,.] |,(?=[+-]))")
_TRIGGER_WORDS = 5
_MOST_PIECES = 80  # between two semicolons; each is read in several ways


def _any_of(group: str, ours: str) -> str:
    listed = sorted((it.strip() for it in spellings_of(group, ours)), key=len, reverse=True)
    return f"(?:{'|'.join(map(re.escape, listed))})"


@cache
def _note_start() -> re.Pattern[str]:
    return re.compile(rf"(?i)(?:^|[;,.\n])[\s'•·*]{{0,9}}{_any_of('ability', NOTE.name)} ?:")


@cache
def _rewordings() -> list[tuple[re.Pattern[str], str]]:
    """Returns what to put for the ways to word a price or a choice: "you may pay 2 to heal 1; or draw 1"."""
    pay, may = _any_of("ability", PAY), _any_of("part", "may")
    patterns = {
        rf"\b{may},? (?={pay} )|(?<=: ){may}:[ \n]|(?<=: )(?:either|o bien) ": "",
        rf"\b({pay} \w+(?: \w+)??)(?::| {_any_of('part', 'in-order-to')}) ": rf"\1 {THEN} ",
        rf";(?={_OR} )": " ",
    }
    return [(re.compile(pattern), new) for pattern, new in patterns.items()]


class AbilityReader:
    """Reads the ability cells of one deck, whose rows have their ids and types already. `theme` has its own words."""

    def __init__(self, cards: Sequence[Mapping[str, Any]], theme: Mapping[str, Any] | None = None) -> None:
        self.names = CardNames(cards)
        self.terms = OwnTerms((theme or {}).get("words", {}))
        self._meant: dict[tuple[str, str], str] = {}  # a large deck has the same ability on many cards

    def read(self, cell: str, card_type: object) -> str:
        if (key := (cell, str(card_type))) not in self._meant:
            self._meant[key] = self._read(*key)
        return self._meant[key]

    def _read(self, cell: str, card_type: str) -> str:
        cell, *note = _note_start().split(re.sub(r'^=\s*(?:"(.*)"$)?', r"\1", cell.strip()), 1)
        notes = [tidy(f"{NOTE.name}: {text}") for text in note]
        if len(cell) > _LONGEST_GUESSED:
            return "; ".join([tidy(cell).replace(f" {MARK}", " "), *notes])
        lines = ((tidy(line.strip(" \t•·*")) for line in part.splitlines()) for part in cell.split(";"))
        text = ";".join("\n".join(filter(None, each)) for each in lines)
        for pattern, new in _rewordings():
            text = pattern.sub(partial(self._unless_named, new), text)
        parts = filter(None, text.split(";"))
        return "; ".join([*(each for part in parts for each in self._abilities(part, card_type)), *notes])

    def for_a_file(self, cell: str, card_type: str) -> str:
        """Returns a cell of ours as a table must have it: with its tags and types marked, if they would be misread."""
        if self.read(cell, card_type) == cell:
            return cell
        abilities = split_abilities(cell)
        for it in (each for ability in abilities for each in [ability, *ability.effects]):
            it.targets = [word if word in self.names.types else MARK + word for word in it.targets]
        return join_abilities(abilities)

    def _unless_named(self, new: str, found: re.Match[str]) -> str:
        """Returns the new wording, but leaves alone a card called "Pay Phone to Nowhere"."""
        words = re.findall(r"\w+", found[0])
        return found[0] if len(words) > 1 and self.names.name_words.issuperset(words) else found.expand(new)

    def _abilities(self, part: str, card_type: str) -> Iterator[str]:
        """Yields each ability in what stands between two semicolons."""
        if ours := self._if_ours(part):
            yield ours
            return
        part = self.terms.replaced(re.sub(r"^[ ,.]+(?![0-9])", "", part.rstrip(" ,.")) or part, self.names)
        for head, *effects in self._pieces(part):
            if Written(head).is_trigger:
                told = f" {THEN} ".join(it if it == OR else self._one(it, card_type) for it in effects if it)
                yield f"{head}: {told}".replace(f" {THEN} {OR} {THEN} ", f" {OR} ").strip()
            else:
                yield (card_type == "event" and meaning("effect", head)) or self._one(
                    head, card_type, card_type == "perk"
                )

    def _if_ours(self, part: str) -> str:
        """Returns it without its marks, if it is in our spelling. A word that is an id is then always that id."""
        written = read_ability(part)
        if str(written) != part:
            return ""
        for it in [written, *written.effects]:
            ids = [word for word in it.targets if not (word.startswith(MARK) and self.names.is_kind(word[1:]))]
            if not it.kind or it.has_bad_amount or not self.names.are(ids, it.target_type):
                return ""
            it.targets = [word.removeprefix(MARK) for word in it.targets]
        return str(written)

    def _pieces(self, part: str) -> list[list[str]]:
        """Returns the text of each ability or, for a trigger, its name and the text of each effect, `or` among them."""
        pieces = ["", *_BETWEEN.split(part, _MOST_PIECES)]
        for at in range(len(pieces) - 2, 1, -2):  # a card may be called "Kill or Cure"
            if re.fullmatch(f" {_OR} ", pieces[at]) and self.names.is_card(name := "".join(pieces[at - 1 : at + 2])):
                pieces[at - 1 : at + 2] = [name]
        abilities: list[list[str]] = []
        for between, piece in zip(pieces[::2], pieces[1::2], strict=True):
            last, written, trigger = abilities[-1] if abilities else [""], read_phrase(piece), _trigger(piece)
            before = read_phrase(last[-1][:40])
            before = before if before and before.target_type else None
            kind = Written(trigger[0]).kind if trigger else written and written.kind
            # "At Forest and at Camp" names two places, if the deck has them.
            is_named = bool(before) and self.names.is_card(piece)
            is_place = bool(before and kind and kind.section == 9 and self.names.are_cards(piece, before))
            is_effect = bool(written and written.name in TRIGGER_EFFECTS) and not (is_named or is_place)
            in_trigger = Written(last[0]).is_trigger
            if re.search(rf"\b{_OR}\b", between):
                whole = read_phrase(last[-1] + between + piece) if before else None
                if in_trigger and (is_effect or not before) and not (whole and " ".join(whole.targets) in self.names):
                    last += [OR, piece]
                else:
                    last[-1] += between.replace("\n", " ") + piece
            elif trigger and not is_place:
                abilities.append(trigger)
            elif in_trigger and (is_effect or not last[-1] or re.search(_THEN, between)):
                last.append(piece)
            elif not abilities or (not (is_named or is_place) and _is_another(last[-1], piece, written)):
                abilities.append([piece])
            else:
                last[-1] += between.replace("\n", " ") + piece
        return abilities

    def _one(self, text: str, card_type: str, is_lasting: bool = False) -> str:
        """Returns one ability or effect in our spelling, or as it is if it cannot be read."""
        several = re.fullmatch(r"(.+) [x×] ?([2-9]|10)", text)
        found = []
        for written in readings(text):
            if several and written.kind is GAIN and " ".join(written.targets) not in self.names:
                return f" {THEN} ".join([self._one(several[1], card_type)] * int(several[2]))
            for it in (it for it in [written, *written.effects] if it.target_type):
                it.targets = self.names.targets(it, card_type)
                is_for_a_hero = card_type == "character" or it is not written
                if it.kind is WITH and is_for_a_hero and re.search(r"[0-9] con ", text) and self._are_weapons(it):
                    it.name = WIELDING.name  # Spanish has one word for both
            if all(it.targets or not (it.kind and it.kind.target) for it in [written, *written.effects]):
                found.append(as_bonus(written) if is_lasting else written)
                if all(map(self.names.is_kind, written.targets)):
                    return str(found[-1])
        return str(found[0]) if found else " ".join(text.split())

    def _are_weapons(self, it: Written) -> bool:
        return all(self.names.types_of(word) == {"weapon"} for word in it.targets)


def _is_another(before: str, piece: str, written: Written | None) -> bool:
    """Returns whether the piece begins an ability, and is not the rest of "goblins and trolls get +1"."""
    if not (written or ":" in piece or meaning("effect", piece)):
        return False
    whole = None if read_phrase(before) or meaning("effect", before) else read_phrase(f"{before} {piece}")
    return not (whole and whole.effects)


def _trigger(piece: str) -> list[str]:
    """Returns the trigger that the piece begins with, and the rest. Without a colon, that must be an effect."""
    words = piece.split(" ")
    for end in range(min(len(words), _TRIGGER_WORDS), 0, -1):
        head, rest = " ".join(words[:end]), re.sub(r"^(-|->|→) (?![0-9])", "", " ".join(words[end:]))
        name = ability_meant(head)
        is_unclear = rest.startswith("- ")  # in "if you win - 2 supplies", the dash may or may not be a minus
        if name and Written(name).is_trigger and (":" in head or not rest or (read_phrase(rest) and not is_unclear)):
            return [name, rest]
    return []
