"""Applies the editor's changes to a draft. A field is a column, `rule.KEY` or, for a word, `KEY:LANGUAGE`."""

import re
from itertools import count
from statistics import median_low

from deadend.base.errors import bad, quote
from deadend.base.files.disk import MB
from deadend.base.parsing import text_of
from deadend.decks import limits
from deadend.decks.abilities.rows import typed_tags
from deadend.decks.abilities.syntax import without_targets
from deadend.decks.art import choose
from deadend.decks.art.faces import WITH_EMBLEM
from deadend.decks.art.icons import icon_names
from deadend.decks.art.ours import FALLEN, our_pictures
from deadend.decks.checks import UNIQUE, VALUELESS
from deadend.decks.columns import FLAVOUR_COLUMNS, KNOWN_COLUMNS, NAME_COLUMNS, TAGS, in_language
from deadend.decks.draft import Cells, Draft, chosen
from deadend.decks.look import EMBLEM, ICON, LOOK_KEYS, icon_cells
from deadend.decks.pictures.find import DECK_PICTURES, slots_of
from deadend.decks.pictures.store import add_picture, stored_bytes
from deadend.decks.rules import RULE_KEYS, rules_in, typed_rule
from deadend.decks.tags import tags_cell
from deadend.decks.theme import HEADINGS, texts_of
from deadend.engine.cards import TYPES
from deadend.engine.house_rules import CHOOSABLE
from deadend.words.catalogue import LANGUAGES, Words
from deadend.words.own_words import TERMS, can_be_retold
from deadend.workshop.editing.ability_edits import retype_abilities
from deadend.workshop.editing.offers import kinds_in

_TRANSLATED = (*NAME_COLUMNS[1:], *FLAVOUR_COLUMNS[1:])


def own_columns(draft: Draft) -> list[str]:
    return [column for column in draft.columns if column not in (*KNOWN_COLUMNS, TAGS)]


def cell(draft: Draft, card_id: str, field: str) -> str:
    """Returns what a card's field holds or, with no card, a word's. A cell for all languages shows in each."""
    if not card_id:
        key, _, language = field.rpartition(":")
        return texts_of(draft.theme).get(key, {}).get(language, "")
    card = draft.card(card_id)
    if field == TAGS and isinstance(card.get(TAGS), list):  # as JSON has them
        return tags_cell(typed_tags(card[TAGS]))
    for_all = "" if field in own_columns(draft) else card.get(field.partition("_")[0], "")
    return str(card.get(field) or for_all)


def add_card(draft: Draft, card_type: str, words: Words) -> str:
    """Adds a card and returns its id. It is named in one language, which the other follows until it is translated."""
    card: Cells = {"id": _free_id(draft, chosen(card_type, TYPES)), "type": "", "count": 1, "value": 0, "ability": ""}
    _retype(draft, card, card_type, {})
    number = card["id"].rpartition("-")[2]
    card[f"name_{words.language}"] = f"{words(f'editor-new.{card_type}')} {number}"
    alike = [place for place, other in enumerate(draft.cards, 1) if other["type"] == card_type]
    draft.cards.insert(alike[-1] if alike else len(draft.cards), card)
    return str(card["id"])


def copy_card(draft: Draft, card_id: str) -> str:
    original, sketch = draft.card(card_id), draft.sketch("")
    card = original | {"id": _free_id(draft, card_id)}
    for code in LANGUAGES:
        card[f"name_{code}"] = Words(code)("editor.copy-of", name=in_language(original, "name", code) or card_id)
    draft.cards.insert(draft.cards.index(original) + 1, card)
    for key, column in slots_of(card):  # a classic card's picture goes by its id, so the copy needs its own
        shown = choose.picture_name(sketch, card_id, dead=column == "picture_dead")
        if not shown.startswith("types/") and (file := choose.picture_file(shown)):
            set_picture(draft, key, file.read_bytes())
    return str(card["id"])


def remove_card(draft: Draft, card_id: str) -> list[str]:
    """Removes the card, and returns the ids of the cards whose abilities named it, or a tag that only it had."""
    card, named = draft.card(card_id), kinds_in(draft)
    for key, _ in slots_of(card):
        set_picture(draft, key, None)
    draft.cards.remove(card)
    changed, gone = [], {card_id} | (named.keys() - kinds_in(draft).keys() - TYPES.keys())
    for other in draft.cards:
        if (ability := without_targets(other["ability"], gone)) != other["ability"]:
            changed.append(other["id"])
            other["ability"] = ability
    return changed


def set_cell(draft: Draft, card_id: str, field: str, text: str) -> None:
    card, text = draft.card(card_id), text_of(text, limits.TEXT_LENGTH)
    if field in _TRANSLATED:
        for_all = field.partition("_")[0]
        if shared := card.pop(for_all, ""):
            card |= {f"{for_all}_{code}": card.get(f"{for_all}_{code}") or shared for code in LANGUAGES}
        card[field] = text
    elif field in ("count", "value", TAGS, *own_columns(draft)):
        card[field] = text
    else:
        raise bad("editor.no-field", text=quote(field))


def add_tag(draft: Draft, card_id: str, tag: str) -> None:
    tags = typed_tags(draft.card(card_id).get(TAGS))
    set_cell(draft, card_id, TAGS, tags_cell(dict.fromkeys([*tags, tag])))


def set_type(draft: Draft, card_id: str, card_type: str, aside: Cells) -> None:
    """Changes the card's type. What the new one cannot hold waits in `aside`, since a menu passes through several."""
    card, dead = draft.card(card_id), f"{card_id}.dead"
    if chosen(card_type, TYPES) != card["type"]:
        _retype(draft, card, card_type, aside)
        if dead in draft.theme.get("pictures", {}):
            aside[dead] = draft.theme["pictures"].pop(dead)
        if card_type == "character" and dead in aside:
            draft.theme.setdefault("pictures", {})[dead] = aside.pop(dead)


def set_rule(draft: Draft, field: str, text: str) -> None:
    """Sets one of the deck's own rules, or with no text unsets it. Each pick has a field: `rule.choose.PICK`."""
    key, _, pick = field.removeprefix("rule.").partition(".")
    if key == "choose":
        picks = set(rules_in(draft.theme).choose) - {chosen(pick, CHOOSABLE)}
        text = ",".join(picks | {pick} if text else picks)
    rules = draft.theme.pop("rules", {})
    rules[key] = typed_rule(key, text) if chosen(key, RULE_KEYS) and text else None
    if kept := {name: rules[name] for name in RULE_KEYS if rules.get(name) is not None}:
        draft.theme["rules"] = kept


def set_word(draft: Draft, field: str, text: str) -> None:
    key, _, language = field.rpartition(":")
    words = draft.theme if key in HEADINGS else draft.theme.setdefault("words", {})
    if language not in LANGUAGES or not (key in (*HEADINGS, *TERMS, *LOOK_KEYS, *words) or can_be_retold(key)):
        raise bad("editor.no-field", text=quote(field))
    languages = LANGUAGES if key in LOOK_KEYS else [language]
    texts = words.get(key, {}) | dict.fromkeys(languages, text_of(text, limits.TEXT_LENGTH).strip())
    words[key] = {code: own for code, own in texts.items() if own}
    if not words[key]:
        del words[key]


def add_sentence(draft: Draft, key: str) -> None:
    """Makes a sentence the deck's own, as the deck tells it now."""
    if not can_be_retold(key):
        raise bad("editor.no-field", text=quote(key))
    sketch = draft.sketch("")
    told = {code: sketch.words(code).texts[key] for code in LANGUAGES}
    draft.theme.setdefault("words", {}).setdefault(key, told)


def remove_sentence(draft: Draft, key: str) -> None:
    draft.theme.get("words", {}).pop(key, None)


def set_picture(draft: Draft, key: str, data: bytes | None) -> None:
    """Sets or removes a picture. `key` is a card's id, with `.dead` or without, or one of `DECK_PICTURES`."""
    if key not in DECK_PICTURES:
        card = draft.card(key.removesuffix(".dead"))
        slots = dict(slots_of(card))
        card.pop(slots[chosen(key, slots)], None)  # a file that the cell names would come first
    pictures = draft.theme.setdefault("pictures", {})
    if data is None:
        pictures.pop(key, None)
        return
    pictures[key] = add_picture(data)
    if sum(len(stored_bytes(name) or b"") for name in pictures.values()) > limits.BUNDLE_MB * MB:
        raise bad("picture.all-too-big", n=limits.BUNDLE_MB)


def pick_picture(draft: Draft, key: str, name: str) -> None:
    """Sets one of our pictures. A character gets its fallen one too, unless it has one of the designer's."""
    ours = our_pictures()
    if name not in ours:
        raise bad("editor.no-field", text=quote(name))
    set_picture(draft, key, ours[name].read())
    if key in draft.ids_of("character") and not _has_designers_fallen(draft, key):
        set_picture(draft, f"{key}.dead", ours[name].read(fallen=True) if ours[name].fallen else None)


def pick_icon(draft: Draft, key: str, icon: str) -> None:
    """Puts an icon in the place of a card's picture or, for the main back or the cover, makes it the emblem."""
    if icon not in icon_names():
        raise bad("look.no-such-icon", text=quote(icon))
    if key in DECK_PICTURES:
        set_picture(draft, chosen(key, WITH_EMBLEM), None)
        set_word(draft, f"{EMBLEM}:{LANGUAGES[0]}", icon)
        return
    set_picture(draft, key, None)
    card = draft.card(key.removesuffix(".dead"))
    card[dict(slots_of(card))[key]] = ICON + icon
    if key in draft.ids_of("character") and not _has_designers_fallen(draft, key):
        set_picture(draft, f"{key}.dead", None)


def remove_picture(draft: Draft, key: str) -> None:
    if key in WITH_EMBLEM and key not in draft.theme.get("pictures", {}):
        remove_sentence(draft, EMBLEM)
    set_picture(draft, key, None)


def _has_designers_fallen(draft: Draft, card_id: str) -> bool:
    if not (old := draft.theme["pictures"].get(f"{card_id}.dead")):
        return "picture_dead" in icon_cells(draft.card(card_id))
    return all(old != add_picture(it.read()) for it in our_pictures().values() if it.group == FALLEN)


def _free_id(draft: Draft, like: str) -> str:
    if len(draft.cards) >= limits.KINDS:
        raise bad("deck.too-many-kinds", n=limits.KINDS)
    stem, taken = re.sub(r"-\d+$", "", like)[: limits.ID_LENGTH - 5], kinds_in(draft)
    return next(card_id for n in count(1) if (card_id := f"{stem}-{n}") not in taken)


def _retype(draft: Draft, card: Cells, card_type: str, aside: Cells) -> None:
    """Gives the card cells that suit the new type, so that nothing is wrong in a field that no longer shows."""
    for column, fixed_for, fixed in (("count", UNIQUE, 1), ("value", VALUELESS, 0)):
        if card["type"] not in fixed_for:
            aside[column] = card[column]
        card[column] = fixed if card_type in fixed_for else aside.get(column, fixed)
    if card_type not in VALUELESS and not card["value"]:
        card["value"] = median_low([row["value"] for row in draft.sketch("").cards if row["type"] == card_type] or [2])
    retype_abilities(card, card_type, aside)
