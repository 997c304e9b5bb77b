"""The pictures that The Long Road adds to those of the classic and aftermath decks."""

from . import hordes, perks, posters, weapons

PICTURES = weapons.PICTURES | perks.PICTURES | hordes.PICTURES | posters.PICTURES
