"""How large a deck may be. Within these limits no deck can stall the engine or a screen."""

FILE_MB = 5
KINDS = 1_000
CARDS = 10_000
ROWS = 12_000  # of a table, which may have one for each copy
COLUMNS = 100
LEADERS = 50  # each one adds a seat, so this bounds the group
PERKS = 200  # copies, all of which may be in play at once
ABILITIES = 20  # of one card
TAGS = 20  # of one card
EFFECTS = 10  # of one trigger
STRENGTH = 9_999
LOCATION_LIMIT = 200
ID_LENGTH = 64
NAME_LENGTH = 500
TEXT_LENGTH = 10_000
WORDS = 1_000  # a deck's own terms and sentences
TERM_LENGTH = 100
SENTENCE_LENGTH = 1_000
WORKBOOK_MB = 20  # unpacked
PICTURE_MB = 64
BUNDLE_MB = 200  # a zip, packed or not; and all of a deck's pictures
