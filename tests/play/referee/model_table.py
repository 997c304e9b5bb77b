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
PERKS, OFFER, PERK_DECK, DRAFT = "the group's perks", "the offer", "the perk deck", "the draft"
HORDE, HORDE_DECK = "the space by the escape", "the horde deck"
APART, HORDES_MET = "the horde cards kept apart", "the used horde cards"
DECKS = (MAIN, CHARACTERS, LOCATIONS, ESCAPES, PERK_DECK, HORDE_DECK, APART)
FACE_UP = {LOCATIONS: ROW, ESCAPES: ROW, PERK_DECK: OFFER, HORDE_DECK: HORDE, APART: HORDE}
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
        self.with_a_level = set()  # the horde cards that say on which level they come
        self.growth = {}  # the mark on each card that has grown, by its place

    def pile(self, place):
        return self.piles[re.sub(r"^(in|on|among|with|under) ", "", place)]

    def deck_of(self, name):
        decks = {"location": LOCATIONS, "escape": ESCAPES, "character": CHARACTERS if self.characters_apart else MAIN}
        decks |= {"perk": PERK_DECK, "horde": APART if name in self.with_a_level else HORDE_DECK}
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
        self.carry([name], deck, FACE_UP.get(deck, TABLE))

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
            assert self.types[name] not in ("perk", "horde")
            self.move([name], "unsorted", self.deck_of(name))

    @reads(r"Lay (.+) face up: the group starts with .*")
    def start_with(self, names):
        self.move(names, "unsorted", PERKS)

    @reads(r"Keep (.+) apart: .*")
    def keep_apart(self, names):
        self.move(names, "unsorted", APART)

    @reads(r"Shuffle the loose (perk|horde)(?:s| cards) into a deck of their own\.")
    def sort_one(self, kind):
        self.move_all("unsorted", f"the {kind} deck", kind)

    @reads(rf"Mark (.+), {PLACE}, with ([+−]\d+): .*")
    def grow(self, names, place, amount):
        assert not Counter(names_in(names)) - self.pile(place)
        self.growth |= {(name, place.partition(" ")[2]): int(amount.replace("−", "-")) for name in names_in(names)}

    @reads(rf"Clear the growth of (.+), {PLACE}\.")
    def clear_growth(self, names, place):
        for name in names_in(names):
            self.growth.pop((name, place.partition(" ")[2]), None)

    @reads(r"Turn over \d characters?, .*", "Choose characters for the draft.*", "Keep coins at hand.*")
    @reads("The effect of .* waits .*", ".* will save lives .*", "If you lose this fight, .*", "Heroes fallen so far.*")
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

    @reads(r"Put the last (character|perk) that you turned over back.*", r"Put this level's horde card back (\w+).*")
    def take_back_from_a_row(self, which):
        ends = {"character": (DRAFT, CHARACTERS), "perk": (OFFER, PERK_DECK), "on": (HORDE, HORDE_DECK)}
        self.move([self.last], *ends.get(which, (HORDE, APART)))

    @reads(rf"Put (?!a coin)(.+?) {PLACE}\.")
    def put(self, names, target):
        self.move(
            names, CHARACTERS if self.characters_apart and target in ("in the group", "in the draft") else TABLE, target
        )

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
