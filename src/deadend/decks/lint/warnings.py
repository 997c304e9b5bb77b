"""Finds what is legal in a deck, but probably not what its designer meant."""

from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from itertools import islice
from statistics import median_low

from deadend.base.errors import BadInput, Problem, misspelt, quote
from deadend.decks.art.choose import borrows_picture
from deadend.decks.columns import (
    KNOWN_COLUMNS,
    as_titled,
    in_language,
    is_another_ability,
    quoted_name,
    tags_column,
)
from deadend.decks.deck import Deck
from deadend.decks.formats.more_abilities import MoreAbilities
from deadend.decks.lint.idle_abilities import IdleAbilities
from deadend.decks.lint.look import lint_look
from deadend.decks.lint.ranking import grouped as grouped
from deadend.decks.lint.ranking import merged as merged
from deadend.decks.lint.ranking import rank
from deadend.decks.lint.tags import lint_tags
from deadend.decks.lint.unshowable import lint_pictures
from deadend.decks.look import LOOK_KEYS
from deadend.decks.tags import TAG_WORD, tag_of_word
from deadend.decks.vocabulary import name_key
from deadend.engine import cards
from deadend.engine.abilities.effects import GAIN
from deadend.engine.abilities.lasting import GIVE, LEVEL, SEATS
from deadend.engine.box import ESCAPES_IN_PLAY
from deadend.engine.cards import Card
from deadend.engine.house_rules import RANGES, Rules
from deadend.words.catalogue import LANGUAGES, Phrase, catalogue
from deadend.words.nouns import has_article
from deadend.words.own_words import TERMS, can_be_retold, facts_of, unknown_facts
from deadend.words.text import fold

_FAR_ABOVE = 8  # times the usual value of its type: 44 typed for 4
_SAMPLE = 3  # cells, by which a column is judged
Finding = tuple[str, Phrase]  # a column, and what is odd in it


def lint(deck: Deck, rules: Rules | None = None) -> list[Problem]:
    """Returns warnings with the most important first. `cell_of` tells where each is, and `merged` shortens them."""
    linter = _Linter(deck, rules or deck.rules)
    found = [
        Problem(cause, (place, Phrase("place.column", name=column)))
        for place, row in zip(deck.places, deck.cards, strict=True)
        for column, cause in linter.of_card(deck.box.cards[row["id"]], place)
    ]
    found += map(Problem, linter.of_whole())
    found += [
        *_of_columns(deck),
        *_of_unread_abilities(deck),
        *_of_words(deck, linter.languages),
        *lint_tags(deck),
        *lint_pictures(deck),
        *lint_look(deck),
        *deck.remarks,
    ]
    return as_titled(sorted(found, key=lambda warning: rank(warning.cause)), deck.titles)


class _Linter:
    def __init__(self, deck: Deck, rules: Rules) -> None:
        self.deck, self.rules = deck, rules
        self.cards = list(deck.box.cards.values())
        self.kinds = {card.kind for card in self.cards}
        self.usual = {kind: median_low(card.value for card in self.cards if card.kind == kind) for kind in self.kinds}
        self.named = {
            target
            for card in self.cards
            for it in card.abilities_and_effects()
            if it.kind is not GAIN
            for target in it.named
        }
        self.idle = IdleAbilities(deck, rules)
        # A language counts once most cards are named in it.
        self.languages = [
            code for code in LANGUAGES if 2 * sum(bool(row.get(f"name_{code}")) for row in deck.cards) > len(deck.cards)
        ]
        self.names: dict[tuple[str, str], Phrase] = {}

    def of_card(self, card: Card, place: Phrase) -> Iterator[Finding]:
        yield from (("value", cause) for cause in self._of_value(card))
        yield from (("ability", cause) for cause in self.idle.of_abilities(card))
        yield from (("ability" if card.effect else "type", cause) for cause in self.idle.of_kind(card))
        if card.kind == cards.ESCAPE and card in self.deck.box.removed:
            yield from self._of_spare_escape(card)
        yield from self._of_names(card, place)

    def _of_spare_escape(self, card: Card) -> Iterator[Finding]:
        """Yields a warning if the escape that solo play leaves out has been renamed: the rule goes by its id."""
        if any(name_key(self.deck.card_name(card.id, code)) != card.id for code in LANGUAGES):
            yield "count", Phrase("lint.spare-escape", text=quoted_name(self.deck.row(card.id)), n=ESCAPES_IN_PLAY)

    def _of_value(self, card: Card) -> Iterator[Phrase]:
        usual = self.usual[card.kind]
        if card.value >= _FAR_ABOVE * max(usual, 2) and not card.has(LEVEL):  # a finale is meant to stand out
            yield Phrase("lint.far-above", n=card.value, usual=usual)
        elif card.value == 0 and card.kind == cards.LOCATION:
            yield Phrase("lint.no-draw")
        elif (
            card.value == 0
            and card.kind & (cards.WEAPON | cards.ZOMBIE)
            and not (card.abilities or card.id in self.named)
        ):
            yield Phrase("lint.zero")

    def _of_names(self, card: Card, place: Phrase) -> Iterator[Finding]:
        row = self.deck.row(card.id)
        for code in self.languages:
            if not row.get(f"name_{code}") and not row.get("name"):
                yield f"name_{code}", Phrase("lint.no-name", text=quote(self.deck.card_name(card.id, code)))
        twins: dict[str, Phrase] = {}
        for code in LANGUAGES:
            name = in_language(row, "name", code)
            first = self.names.setdefault((code, fold(name)), place)
            if name and first is not place:
                column = next(column for column in (f"name_{code}", *row) if row.get(column) == name)
                twins[column] = Phrase("lint.same-name", text=quote(name), first=first)
        yield from twins.items()

    def of_whole(self) -> Iterator[Phrase]:
        rules = self.rules
        yield from self.idle.builds.of_whole()
        gifts = (it for card in self.cards for it in card.abilities_of(GIVE))
        given = {card_id for it in gifts for card_id in it.named_dead}
        zombies = (card for card in self.cards if card.kind & cards.ANY_ZOMBIE)
        if not (rules.stand or any(card.value or card.bonuses or card.id in given for card in zombies)):
            yield Phrase("lint.no-zombie")
        if "stand_growth" in self.deck.theme.get("rules", {}) and not self.deck.rules.stand:
            yield Phrase("lint.no-horde")
        # A number that a difficulty brings along is not the designer's wish.
        asked = {
            *self.deck.theme.get("rules", {}),
            *(it for it in RANGES if rules.values[it] != self.deck.rules.values[it]),
        }
        if "starting_heroes" in asked and rules.starting_heroes > rules.group_limit and not self.deck.box.has(SEATS):
            yield Phrase("lint.few-seats", seats=rules.group_limit, n=rules.starting_heroes)
        for field in ("escalation", "stand_growth") if rules.levels == 1 else ():
            if field in asked and rules.values[field]:
                yield Phrase("lint.no-later-level", name=Phrase(f"house.{field}"))
        characters = sum(card.kind == cards.CHARACTER for card in self.cards)
        if characters < (heroes := min(rules.starting_heroes, rules.group_limit)):
            yield Phrase("lint.few-characters", found=characters, n=heroes)
        if "zombie" in self.deck.theme.get("words", {}):
            drawn_dead = (card for card in self.cards if card.kind & (cards.ANY_ZOMBIE | cards.CHARACTER))
            if bare := [card.id for card in drawn_dead if borrows_picture(self.deck, card.id)]:
                yield Phrase("lint.our-pictures", n=len(bare), file=quote(f"{self.deck.name}/{bare[0]}.png"))


def _of_columns(deck: Deck) -> Iterator[Problem]:
    missing = [column for column in KNOWN_COLUMNS if column not in deck.columns]
    for column in deck.columns:
        if column not in KNOWN_COLUMNS:
            for guess in get_close_matches(fold(column[:80]), missing, n=1, cutoff=0.85):
                yield Problem(Phrase("lint.column", guess=quote(guess)), (Phrase("place.column", name=column),))


def _of_unread_abilities(deck: Deck) -> Iterator[Problem]:
    """Yields a warning for each of the designer's own columns whose first cells are abilities that their cards lack."""
    ours = (*KNOWN_COLUMNS, tags_column(deck.columns))
    own = [column for column in deck.columns if column not in ours and not is_another_ability(column)]
    if not own:
        return
    more = MoreAbilities(deck.cards, deck.theme)
    for column in own:
        sample, unread = list(islice((card for card in deck.cards if card.get(column)), _SAMPLE)), []
        for card in sample:
            with suppress(BadInput):
                if more.joined(card, str(card[column])) != card["ability"]:
                    unread.append(card[column])
        if 2 * len(unread) > len(sample):
            yield Problem(Phrase("lint.ability-column", text=quote(unread[0])), (Phrase("place.column", name=column),))


def _of_words(deck: Deck, languages: list[str]) -> Iterator[Problem]:
    known = [*TERMS, *LOOK_KEYS, "title", "about", *filter(can_be_retold, catalogue("en"))]
    tags = {tag for card in deck.box.cards.values() for tag in card.tags}
    known += [TAG_WORD + tag for tag in tags]
    for number, (key, texts) in enumerate(deck.theme.get("words", {}).items()):
        place = Phrase("lint.word", text=quote(key))
        if key in LOOK_KEYS or tag_of_word(key) in tags:
            continue
        if key not in known:
            (problem,) = misspelt("lint.no-such-word", key, known if number < 100 else ()).problems
            yield Problem(problem.cause, (place,))
            continue
        for code in LANGUAGES:
            where = (place, Phrase("place.column", name=f"name_{code}"))
            if not (text := texts.get(code)):
                if code in languages:
                    yield Problem(Phrase("lint.untranslated"), where)
            elif key not in TERMS:
                for fact in unknown_facts(key, text)[:1]:
                    usable = [name.join("{}") for name in facts_of(key)]
                    cause = Phrase("lint.fact" if usable else "lint.no-facts", text=fact.join("{}"), names=usable)
                    yield Problem(cause, where)
            elif code == "es" and key != "infected" and text != texts.get("en") and not has_article(text, code):
                yield Problem(Phrase("lint.no-article"), where)
