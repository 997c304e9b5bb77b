"""Words all that changes when one version of a deck takes the place of another, or when a deck is deleted."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from deadend.decks.columns import PICTURE_COLUMNS
from deadend.decks.deck import SHOWN_COLUMNS, Deck
from deadend.decks.formats.picture_files import picture_keys
from deadend.decks.library.draft_files import has_draft
from deadend.decks.library.own_lessons import would_take
from deadend.decks.library.sharing import private_columns
from deadend.decks.look import LOOK_KEYS, icon_in, setting
from deadend.decks.pictures.find import DECK_PICTURES, slots_of
from deadend.decks.pictures.store import same_picture
from deadend.decks.updating import same_cards
from deadend.rulesets.house_rules import changed_fields
from deadend.view.deck_rules import rules_line
from deadend.words.catalogue import LANGUAGES, Words

_MOST_NAMED = 4


def changes(words: Words, old: Deck, new: Deck) -> list[str]:
    """Returns a sentence for each kind of change, and none if there is no change. Pass `new` as it will be saved."""
    pairs, language = same_cards(old, new), words.language
    stay, stayed = {before["id"] for before, _ in pairs}, {after["id"] for _, after in pairs}
    named = {
        "removed": [old.card_name(card["id"], language) for card in old.cards if card["id"] not in stay],
        "changed": [
            new.card_name(after["id"], language) for before, after in pairs if _face(old, before) != _face(new, after)
        ],
        "added": [new.card_name(card["id"], language) for card in new.cards if card["id"] not in stayed],
    }
    lines = [words(f"deck-changes.{key}", names=_some(words, names)) for key, names in named.items() if names]
    lines += [*_of_pictures(words, old, new), *_of_notes(words, old, new), *_of_theme(words, old, new)]
    brings_lesson = any(would_take(old.identity, new.box, lesson) for lesson in new.lessons)
    return [*lines, words("lesson.arrives")] if brings_lesson else lines


def cost_of_update(words: Words, old: Deck, new: Deck) -> list[str]:
    """Returns the changes to one of the user's decks, with what becomes of its draft, or says that there is none."""
    lines = changes(words, old, new) + [words("deck-changes.draft")] * has_draft(old.name)
    return lines or [words("deck-changes.none")]


def way_back(words: Words, now: Deck | None, earlier: Deck) -> list[str]:
    """Returns what bringing an earlier version back would change or, with no deck to replace, what it holds."""
    return changes(words, now, earlier) if now else [contents(words, earlier)]


def contents(words: Words, deck: Deck) -> str:
    """Returns what goes with the deck, such as "112 cards, 8 pictures and your notes"."""
    parts = [words("new.cards", n=deck.size)]
    if pictures := len(_pictures(deck)):
        parts.append(words("deck-changes.pictures", n=pictures))
    if private_columns(deck):
        parts.append(words("deck-changes.your-notes"))
    return words.join(parts)


def column_names(words: Words, columns: Sequence[str]) -> str:
    return words.join(words("value.quoted", text=column) for column in columns)


def _some(words: Words, names: Sequence[str]) -> str:
    more = [words("deck-changes.more", n=len(names) - _MOST_NAMED)] if len(names) > _MOST_NAMED else []
    return words.join([*names[:_MOST_NAMED], *more])


def _face(deck: Deck, card: Mapping[str, Any]) -> list[str]:
    icons = [icon_in(card.get(column)) for column in PICTURE_COLUMNS]
    return [*(str(card.get(column, "")) for column in SHOWN_COLUMNS), *icons, *deck.tags(card["id"])]


def _pictures(deck: Deck) -> dict[str, str]:
    pictures = deck.theme.get("pictures", {})
    return {key: pictures[key] for key in picture_keys(deck) if key in pictures}


def _of_pictures(words: Words, old: Deck, new: Deck) -> Iterator[str]:
    pairs = same_cards(old, new)
    keys = {key: key for key in DECK_PICTURES}
    keys |= {was: now for pair in pairs for (was, _), (now, _) in zip(*map(slots_of, pair), strict=False)}
    found: dict[str, list[str]] = {"pictures-removed": [], "pictures-replaced": [], "pictures-added": []}
    before, after = _pictures(old), _pictures(new)
    for key, picture in before.items():
        if (now := after.pop(keys.get(key, ""), None)) is None:
            found["pictures-removed"].append(_owner(words, old, key))
        elif not same_picture(now, picture):
            found["pictures-replaced"].append(_owner(words, old, key))
    found["pictures-added"] = [_owner(words, new, key) for key in after]
    for key, owners in found.items():
        if owners:
            yield words(f"deck-changes.{key}", n=len(owners), names=_some(words, list(dict.fromkeys(owners))))


def _owner(words: Words, deck: Deck, key: str) -> str:
    if key in DECK_PICTURES:
        return words(f"deck-changes.{key.partition('-')[0]}")
    return deck.card_name(key.removesuffix(".dead"), words.language)


def _of_notes(words: Words, old: Deck, new: Deck) -> Iterator[str]:
    new_ids = {before["id"]: after["id"] for before, after in same_cards(old, new)}
    before, after = _notes(old, new_ids), _notes(new, {})
    found = {
        "notes-removed": [place for place in before if place not in after],
        "notes-changed": [place for place in before if after.get(place, before[place]) != before[place]],
        "notes-added": [place for place in after if place not in before],
    }
    for key, places in found.items():
        if places:
            columns = list(dict.fromkeys(column for _, column in places))
            yield words(f"deck-changes.{key}", n=len(places), names=column_names(words, columns))


def _notes(deck: Deck, new_ids: Mapping[str, str]) -> dict[tuple[str, str], str]:
    """Returns the designer's own cells, by row and column."""
    rows = {new_ids.get(card["id"], card["id"]): card for card in deck.cards}
    rows |= {f"word {key}": cells for key, cells in deck.theme.get("notes", {}).items()}
    cells = (((row, column), cell) for row in rows for column, cell in rows[row].items() if cell not in ("", None))
    return {place: str(cell) for place, cell in cells if place[1] not in deck.shown_columns + PICTURE_COLUMNS}


def _of_theme(words: Words, old: Deck, new: Deck) -> Iterator[str]:
    languages = (words.language, *LANGUAGES)
    titles = [[deck.theme.get("title", {}).get(code, "") for code in languages] for deck in (old, new)]
    if titles[0] != titles[1]:
        title = next((now for was, now in zip(*titles, strict=True) if now and now != was), "")
        yield words("deck-changes.title", name=title) if title else words("deck-changes.title-removed")
    if old.theme.get("about", {}) != new.theme.get("about", {}):
        yield words("deck-changes.about")
    before, after = old.theme.get("words", {}), new.theme.get("words", {})
    if any(setting(old.theme, key) != setting(new.theme, key) for key in LOOK_KEYS):
        yield words("deck-changes.look")
    if changed := sum(before.get(key) != after.get(key) for key in before | after if key not in LOOK_KEYS):
        yield words("deck-changes.words", n=changed)
    if changed_fields(old.rules) != changed_fields(new.rules):
        yield words("deck-rules.changed", rules=rules_line(new, words) or words("difficulty.book"))
