"""A real table, as piles of names. It knows no rule of the game, and moves a card only when a sentence says so."""

import re
from collections import Counter, defaultdict

MAIN, TABLE, ROW, ZOMBIES, DISCARDS = (
    "the main deck",
    "the table",
    "the row of locations",
    "the zombie pile",
    "the discards",
)
CHARACTERS, LOCATIONS, ESCAPES = "the characters", "the location deck", "the escape deck"
SET_ASIDE, USED, BOX = "the locations set aside", "the used escapes", "the box"
DECKS = (MAIN, CHARACTERS, LOCATIONS, ESCAPES)
PLACE = r"((?:in|on|among|under|with) .+)"
_SENTENCES = {}


def reads(*patterns):
    def register(method):
        _SENTENCES.update(dict.fromkeys(map(re.compile, patterns), method))
        return method

    return register


def names_in(text):
    items = (re.fullmatch(r"(.+?)(?: ×(\d+)| \(only (\d+)\))?", item) for item in re.split(", | and ", text))
    return [item[1] for item in items for _ in range(int(item[2] or item[3] or 1))]


class ModelTable:
    """`types` gives each card's type by its name. A face-down location stays in its deck until it is turned over."""

    def __init__(self, types, copies):
        self.types = types
        self.piles = defaultdict(Counter, {"unsorted": Counter(copies)})
        self.sideways = Counter()
        self.laid = Counter()  # how many cards of each deck lie face down in the row
        self.coins = 0
        self.marked = set()  # the heroes with a coin on them
        self.lasts = {}  # what was last said of each weapon that wears, by its place
        self.characters_apart = True

    def pile(self, place):
        return self.piles[re.sub(r"^(in|on|among|with|under) ", "", place)]

    def deck_of(self, name):
        decks = {"location": LOCATIONS, "escape": ESCAPES, "character": CHARACTERS if self.characters_apart else MAIN}
        return decks.get(self.types[name], MAIN)

    def move(self, names, source, target):
        names = Counter(names_in(names) if isinstance(names, str) else names)
        assert not names - self.pile(source), f"{source} lacks {names - self.pile(source)}"
        assert not self.laid[source] + self.laid[target], "some of that deck is laid out face down"
        self.carry(names, source, target)

    def carry(self, names, source, target):
        self.pile(source).subtract(names)
        self.pile(target).update(names)
        self.sideways &= self.pile(TABLE) + self.pile(ROW)

    def move_all(self, source, target, *types):
        self.move(
            [name for name in self.pile(source).elements() if not types or self.types[name] in types], source, target
        )

    def turn_over(self, name, verb):
        """Does what the referee's question asks."""
        deck = ZOMBIES if verb == "call" else self.deck_of(name)
        assert self.pile(deck)[name] > 0
        if deck in (LOCATIONS, ESCAPES):
            assert self.laid[deck] > 0
            self.laid[deck] -= 1
        self.carry([name], deck, ROW if deck in (LOCATIONS, ESCAPES) else TABLE)

    def follow(self, sentence, last=None):
        """`last` is the card that was turned over last."""
        self.last = last
        matches = ((found, method) for pattern, method in _SENTENCES.items() if (found := pattern.fullmatch(sentence)))
        found, method = next(matches, (None, None))
        assert found, sentence
        method(self, *found.groups())

    @reads(r"Put these back in the box: (.+)\.")
    def remove(self, names):
        for name in names_in(names):
            sources = (place for place in ("unsorted", *DECKS) if self.pile(place)[name] > 0)
            self.move([name], next(sources), BOX)

    @reads(r"Take these out of the box, and shuffle each into its own deck: (.+)\.")
    def join(self, names):
        for name in names_in(names):
            self.move([name], BOX, self.deck_of(name))

    @reads("Sort the rest into four.*")
    def sort(self):
        for name in list(self.pile("unsorted").elements()):
            self.move([name], "unsorted", self.deck_of(name))

    @reads("Turn characters over one at a time.*", "Choose your first heroes.*")
    @reads(r"Keep \d+ coins? at hand.*", r"Count [+−]\d.*", r"Draw \d.*", "The referee will .*")
    def nothing(self):
        pass

    @reads(r"Leave (.+) face up: .*")
    def leave(self, name):
        assert self.pile(ROW)[name]

    @reads(r"Shuffle the other characters into the main deck\.")
    def shuffle_characters_in(self):
        self.characters_apart = False
        self.move_all(CHARACTERS, MAIN)

    @reads("Take the characters out of the main deck again.*")
    def take_characters_out(self):
        self.characters_apart = True
        self.move_all(MAIN, CHARACTERS, "character")

    @reads(r"Shuffle the discards( and the zombie pile)? into a new main deck\..*")
    def reshuffle(self, with_zombies):
        self.move_all(DISCARDS, MAIN)
        if with_zombies:
            self.move_all(ZOMBIES, MAIN, "zombie", "extra-zombie")

    @reads(r"Lay down (?:(\d+) (?:piles? of (\d) )?locations? and )?one escape, face down\.")
    def lay(self, piles, size):
        assert not self.laid.total()
        self.laid = Counter({LOCATIONS: int(piles or 0) * int(size or 1), ESCAPES: 1})
        assert all(self.pile(deck).total() >= cards for deck, cards in self.laid.items())

    @reads("Shuffle whatever lies face down in the row.*")
    def pick_up(self):
        self.laid = Counter()

    @reads(r"Shuffle all the (locations that you set aside|used escapes) back into their deck\.")
    def shuffle_used_back(self, which):
        self.move_all(*((USED, ESCAPES) if "escapes" in which else (SET_ASIDE, LOCATIONS)))

    @reads(r"Set aside the escape and this level's locations\.")
    def clear_away(self):
        self.move_all(ROW, USED, "escape")
        self.move_all(ROW, SET_ASIDE)

    @reads(r"Set (.+) aside, with the cleared locations\.")
    def pass_by(self, names):
        self.move(names, ROW, SET_ASIDE)

    @reads(r"Put the last (hero|card that you drew|card that was called) back.*", r"Turn the (.+) face down again\.")
    def take_back(self, which):
        ends = {"hero": ("the group", CHARACTERS), "card that you drew": (TABLE, MAIN)}
        ends |= {"card that was called": (TABLE, ZOMBIES), "last location": (ROW, LOCATIONS), "escape": (ROW, ESCAPES)}
        source, deck = ends[which]
        assert self.pile(source)[self.last] > 0
        self.carry([self.last], source, deck)
        self.laid[deck] += source == ROW

    @reads(rf"Put (?!a coin)(.+?) {PLACE}\.")
    def put(self, names, target):
        self.move(names, CHARACTERS if self.characters_apart and target == "in the group" else TABLE, target)

    @reads(r"Move (.+) from (.+) to (.+)\.", r"Take (.+) from (.+) and shuffle (?:it|them) back into (.+)\.")
    @reads(rf"Find (.+?) (?:in|among) (the .+) and put (?:it|them) {PLACE}\. Shuffle that deck\.")
    def move_between(self, names, source, target):
        self.move(names, source, target)

    @reads(r"Shuffle (.+) back into (the .+)\.")
    def shuffle_back(self, names, deck):
        self.move(names, TABLE, deck)

    @reads(r"Turn (.+) (sideways: .*|upright again\.)")
    def turn(self, names, way):
        (self.sideways.update if way.startswith("sideways") else self.sideways.subtract)(names_in(names))
        assert all(0 <= n <= self.pile(TABLE)[name] + self.pile(ROW)[name] for name, n in self.sideways.items())

    @reads(r"(Put a coin) (?:each )?on (.+): it stands for .*", r"(Take) the coins? off (.+)\.")
    def mark(self, way, names):
        assert all(
            (name in self.marked) == (way == "Take") and self.pile("the group")[name] for name in names_in(names)
        )
        self.marked ^= set(names_in(names))

    @reads(rf"(.+), {PLACE}, lasts (\d+) more fights?\.")
    def note_wear(self, name, place, fights):
        assert self.pile(place)[name]
        self.lasts[name, place] = int(fights)

    @reads(r"(Take|Give up) (\d+) coins?: your supplies are now (\d+)\.")
    def pay(self, way, coins, total):
        self.coins += int(coins) if way == "Take" else -int(coins)
        assert self.coins == int(total)
