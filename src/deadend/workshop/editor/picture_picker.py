"""Sorts our pictures, and finds icons, for the dialog in which a designer picks one."""

from typing import NamedTuple

from deadend.decks import limits
from deadend.decks.art.choose import faces_of
from deadend.decks.art.faces import WITH_EMBLEM, suited_icons
from deadend.decks.art.icons import icon_names
from deadend.decks.art.matching import icons_for, near_icons, search, usual_icons
from deadend.decks.art.ours import FALLEN, our_pictures
from deadend.decks.draft import Draft
from deadend.decks.pictures.find import DECK_PICTURES
from deadend.decks.vocabulary import name_key
from deadend.engine.cards import TYPES
from deadend.words.catalogue import Words
from deadend.words.text import capitalised

_OFFERED, _MOST_ICONS = 12, 48  # before anything is typed, and after


class Icons(NamedTuple):
    pictures: dict[str, str]  # by icon, as the place would show it
    remark: str
    is_emblem: bool


def icon_choices(draft: Draft, key: str, typed: str, words: Words) -> Icons | None:
    """Returns the icons for what was typed, or else those that suit the card. Some places take no icon."""
    deck, typed = draft.sketch(""), typed[: limits.NAME_LENGTH].strip()
    if key in WITH_EMBLEM:
        drawing, suited = faces_of(deck).of_deck(key), icons_for([deck.title(words.language)])
    elif key in DECK_PICTURES:
        return None
    else:
        row = draft.card(key.removesuffix(".dead"))
        drawing, suited = faces_of(deck).of_card(row, key.endswith(".dead")), suited_icons(deck, row)
    offered = [*suited, *usual_icons(drawing.style)]
    found, remark = search(typed) if typed else list(dict.fromkeys(offered))[:_OFFERED], ""
    if not icon_names():
        remark = capitalised(words("look.no-icons"))
    elif typed and not found:
        found = near_icons(name_key(typed))
        remark = words("look.guessed" if found else "look.none-found")
    elif len(found) > _MOST_ICONS:
        remark = words("look.more", n=_MOST_ICONS)
    pictures = {icon: drawing._replace(icon=icon, letters="").name for icon in found[:_MOST_ICONS]}
    return Icons(pictures, remark, key in WITH_EMBLEM)


def picture_choices(draft: Draft, key: str, words: Words) -> dict[str, dict[str, str]]:
    """Returns the groups that suit a picture's key, the likeliest first, with each picture's name and label."""
    if key in DECK_PICTURES:
        order = [key.partition("-")[0]]
    else:
        order = [FALLEN if key.endswith(".dead") else draft.card(key)["type"], *TYPES, FALLEN]
    groups: dict[str, dict[str, str]] = {group: {} for group in order}
    for it in our_pictures().values():
        if it.group in groups and key in DECK_PICTURES:
            groups[it.group][it.name] = f"{it.deck.title(words.language)}: {words(f'editor-slot.{it.key}')}"
        elif it.group in groups:
            groups[it.group][it.name] = it.deck.card_name(it.key, words.language)
    return groups
