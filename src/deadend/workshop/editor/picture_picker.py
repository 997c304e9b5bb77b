"""Sorts our pictures for the dialog in which a designer picks one."""

from deadend.decks.art.ours import FALLEN, our_pictures
from deadend.decks.draft import Draft
from deadend.decks.pictures.find import DECK_PICTURES
from deadend.engine.cards import TYPES
from deadend.words.catalogue import Words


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
