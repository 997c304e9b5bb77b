"""Pictures as cameras save them, and shortcuts for the tests."""

import io

from PIL import Image

from deadend.decks.lint.unshowable import lint_pictures
from deadend.decks.pictures.store import add_picture, stored_bytes
from deadend.words.catalogue import Words

SECRET = b"12 Elm Street"


def photo(form="JPEG", size=(40, 20), orientation=1, **options):
    """Returns a photo whose left half is red and right half blue, as stored, and that tells where it was taken."""
    image, exif, data = Image.new("RGB", size, "blue"), Image.Exif(), io.BytesIO()
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    exif[0x0112] = orientation
    exif.get_ifd(0x8825).update({1: "N", 2: (40.0, 25.0, 1.0), 0x1C: SECRET})
    image.save(data, form, exif=exif, **options)
    return data.getvalue()


def prepared(data):
    return stored_bytes(add_picture(data))


def warnings_of(deck):
    problems = [*lint_pictures(deck), *deck.remarks]
    assert all(problem.say(Words("es")) != problem.say(Words("en")) for problem in problems)
    return [problem.say(Words("en")) for problem in problems]
