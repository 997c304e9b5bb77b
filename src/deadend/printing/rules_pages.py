"""The texts of the printed rules, which follow a deck's own: the rulebook's game, Survival, and the rulings it needs.

A page has two columns of sections. A section has a title, entries (each a lead and a text), and perhaps a `track`
of labelled circles on which to keep a coin.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any

from deadend.decks.art.credit import credits
from deadend.decks.columns import in_language
from deadend.decks.deck import Deck
from deadend.engine import cards
from deadend.engine.abilities.choices import PERK
from deadend.engine.abilities.lasting import CARRY, MOST_CHANGE, NOTE
from deadend.engine.abilities.table import ABILITIES, TRIGGER_EFFECTS
from deadend.engine.abilities.traits import USES, VEHICLE
from deadend.engine.abilities.triggers import ON_ESCAPE, ON_WIN
from deadend.engine.house_rules import HOUSE_RULES, PARTS, Rules
from deadend.engine.rules.strength import VEHICLE_BONUS
from deadend.engine.survival.last_stand import CALLS, horde_at
from deadend.engine.survival.supplies import UNPAID_CARDS
from deadend.printing.contents import printable, with_lead
from deadend.rulesets.difficulty import DIFFICULTIES, SURVIVAL, rules_for
from deadend.view.career.nights import told
from deadend.view.deck_rules import changed_rules
from deadend.view.narrator import Narrator
from deadend.view.rulebook import GAIN_KIND, acting_order, keys_of_card

Section = dict[str, Any]
_MOST_LISTED = 40
# The house rules that are figures in the texts, or have the next page. Any other is listed.
_TOLD_FIELDS = ("group_limit", "starting_heroes", "levels", "locations_per_level", "twist", *PARTS["survival"])
# The figure that gives a text its singular form.
_COUNTED = {"goal": "levels", "decks": "heroes", "level": "locations", "limit": "n", "scavenge-draw": "tries"}
_COUNTED |= {"route-deck": "locations"}
_OF_SURVIVAL = sum(HOUSE_RULES[field].variant for field in PARTS["survival"])  # bits of `Rules.variants`
_OF_EFFECTS = ("bonuses", "triggers", "effects")
_OF_BUILDS = ("draft", "seats", "perks", "offers", "hordes", "choices", "lasting", "targets")


def rules_pages(narrator: Narrator) -> list[dict[str, Any]]:
    needed = _needed(narrator.deck)
    pages = [_book_page(narrator), _survival_page(narrator), _effects_page(narrator, needed)]
    pages.append(_builds_page(narrator, needed))
    return [page for page in pages if any(page["columns"])]


def _book_page(narrator: Narrator) -> dict[str, Any]:
    words, rules, events = narrator.words, narrator.deck.rules, _event_names(narrator)
    texts = _Texts(narrator, rules)
    traits = [
        (words(f"summary.{kind.name}-name") + ".", texts.say(kind.name))
        for kind in ABILITIES.values()
        if f"summary.{kind.name}-name" in words.texts and narrator.deck.box.has(kind)
    ]
    effects = [(events[effect] + ".", texts.say(f"effect-{effect}")) for effect in cards.EFFECTS if effect in events]
    others = Rules(**{field: value for field, value in rules.values.items() if field not in _TOLD_FIELDS})
    box, has_builds = narrator.deck.box, bool(narrator.deck.box.has_builds or rules.variants & ~_OF_SURVIVAL)
    decks = ["decks-draft" if rules.values["draft"] else "decks"]
    decks += [f"decks-{name}" for name, pile in (("perks", box.perks), ("hordes", box.hordes)) if pile]
    more = ["next-pages" if has_builds else "next-page"]
    twist = box.under(rules).twist
    own = [("", line + ".") for line in changed_rules(words, others, Rules())]
    own += [("", told(narrator, twist))] if twist else []
    left = [
        texts.paragraphs("setup", "goal", *decks, "level", *(more if has_builds or rules.variants else [])),
        texts.section("own", own),
        texts.steps("visit", "camp", "draw", "events", "calls", "stash", "fight"),
        texts.paragraphs("win", "win-rest", "win-wait" if rules.values["replace"] else "win-gain"),
        texts.paragraphs("loss", "loss-hero", "loss-passed" if rules.press_on else "loss-rest"),
    ]
    right = [
        texts.paragraphs("group", "limit", "infection", "bonuses"),
        texts.section("traits", traits),
        texts.section("the-events", effects),
    ]
    return _page(narrator, narrator.deck.title(words.language), "title", left, right)


def _survival_page(narrator: Narrator) -> dict[str, Any]:
    """Returns the page of those of Survival's rules that the deck uses or, if it uses none, of Survival."""
    deck, events, box = narrator.deck, _event_names(narrator), narrator.deck.box
    is_own = bool(deck.rules.variants & _OF_SURVIVAL)
    rules = deck.rules if is_own else rules_for(None, DIFFICULTIES[SURVIVAL], deck.rules)
    texts = _Texts(narrator, rules)

    def on_events(part: str, *effects: str) -> list[tuple[str, str]]:
        return [(events[effect] + ".", texts.say(f"{part}-{effect}")) for effect in effects if effect in events]

    too_few = ["survival-few"] if len(box.locations) < rules.locations_needed else []
    scavenging = texts.entries("scavenge-draw", "scavenge-acts") + on_events("scavenge", "nope", "fireworks")
    gain = "supplies-scavenged" if rules.scavenge_pay else "supplies-gain"
    supplies = texts.entries(gain, "supplies-spend") + on_events("supplies", "abandoned")
    horde = texts.entries("horde-with-card" if box.hordes else "horde-strength")
    if box.has(VEHICLE):
        horde.append((texts.say("vehicle-name") + ".", texts.say("horde-vehicle")))
    levels = range(1, rules.levels + 1)
    setup = ["survival-own", "survival-coins"] if rules.supplies or rules.stand else ["survival-own"]
    left = [texts.paragraphs("survival", *(setup if is_own else ["survival-ours", "survival-setup"]), *too_few)]
    if rules.scout > 1:
        left.append(texts.paragraphs("route", "route-choose", "route-deck"))
    if rules.scavenge:
        left.append(texts.section("scavenge", scavenging))
    if rules.supplies:
        more = min(MOST_CHANGE, sum(max(0, card.amount(CARRY)) * card.count for card in box.cards.values()))
        left.append(texts.section("supplies", supplies, [(count, "") for count in range(rules.supplies + more + 1)]))
    right = [
        texts.steps("stand", "stand-escape", "stand-camp", "stand-calls", "stand-fight", "stand-win", "stand-loss"),
        texts.section("horde", horde, [(horde_at(rules, n), narrator("summary.horde-level", n=n)) for n in levels]),
    ]
    title = f"{deck.title(narrator.words.language)}: {narrator(f'difficulty.{SURVIVAL}')}"
    return _page(narrator, title, "survival-title", left, right if rules.stand else [])


def _needed(deck: Deck) -> set[str]:
    """Returns the keys of the clauses that the deck's cards and its own rules need. A note needs none."""
    box, values = deck.box, deck.rules.values
    needed = {key for card in box.cards.values() for key in keys_of_card(card, box)} - {NOTE.clauses}
    has_offers = values["perks"] and box.perks
    for is_on, keys in (
        (values["draft"], "draft.ours-draft"),
        (values["replace"], "seats.ours-wait seats.ours-leave"),
        (has_offers, f"{PERK.clauses} offers.ours-when"),
    ):
        needed.update(keys.split() if is_on else ())
    return needed


def _effects_page(narrator: Narrator, needed: set[str]) -> dict[str, Any]:
    """Returns the page of our rulings on those of the designers' effects that the deck's cards have."""
    optional = {key for kind in (ABILITIES | TRIGGER_EFFECTS).values() for key in kind.clauses.split()} | {GAIN_KIND}
    sections = []
    for name in _OF_EFFECTS:  # a clause that no record names is about the whole section
        keys = _keys_in(narrator, name)
        shown = [key for key in keys if key in needed or key not in optional] if needed.intersection(keys) else []
        sections.append(_rulings(narrator, name, shown, needed))
    title = f"{narrator.deck.title(narrator.words.language)}: {narrator('summary.effects')}"
    return _page(narrator, title, "effects-title", sections[:2], sections[2:])


def _builds_page(narrator: Narrator, needed: set[str]) -> dict[str, Any]:
    """Returns the page of the rulings of sections 9 and 10 that the deck needs, in two columns of like length."""
    keys = {name: [key for key in _keys_in(narrator, name) if key in needed] for name in _OF_BUILDS}
    keys["perks"] += keys.pop("offers")
    keys["hordes"].sort()  # what a horde card is comes before the level that one names
    sections = [_rulings(narrator, name, shown, needed) for name, shown in keys.items() if shown]
    ends = [0, *accumulate(len(str(section)) for section in sections)]
    middle = min(reversed(range(len(ends))), key=lambda index: abs(2 * ends[index] - ends[-1]))
    title = f"{narrator.deck.title(narrator.words.language)}: {narrator('summary.builds')}"
    return _page(narrator, title, "builds-title", sections[:middle], sections[middle:])


def _keys_in(narrator: Narrator, section: str) -> list[str]:
    return [key.removeprefix("rule-") for key in narrator.words.texts if key.startswith(f"rule-{section}.ours-")]


def _rulings(narrator: Narrator, name: str, keys: list[str], needed: set[str]) -> Section:
    words, entries = narrator.words, []
    for key in keys:
        title, text = f"summary-{key}", words(f"rule-{key}")
        lead, text = (words(title) + ".", text) if title in words.texts else with_lead(text)
        entries.append((lead, " ".join([text, *_on_paper(narrator, key, needed)])))
    return _Texts(narrator, narrator.deck.rules).section(f"of-{name}", entries)


def _on_paper(narrator: Narrator, clause: str, needed: set[str]) -> Iterator[str]:
    """Yields what a player with printed cards needs besides a ruling: nothing counts wear or keeps the order there."""
    if clause in USES.clauses.split():
        yield narrator("summary.wear")
    if clause == GAIN_KIND:
        yield narrator("summary.gain-kind")
    about_order = next((key for key in (ON_WIN.clauses, ON_ESCAPE.clauses, "perks.ours-bonus") if key in needed), "")
    if clause == about_order and 0 < len(order := acting_order(narrator.deck.box)) <= _MOST_LISTED:
        yield narrator(
            "summary.order", names=[f"{n}\N{NO-BREAK SPACE}{narrator.name(card)}" for n, card in enumerate(order, 1)]
        )


def _page(narrator: Narrator, title: str, subtitle: str, *columns: list[Section]) -> dict[str, Any]:
    return {
        "title": printable(title.upper()),
        "subtitle": narrator(f"summary.{subtitle}"),
        "columns": [[section for section in column if section["entries"]] for column in columns],
        "credit": "\n".join([narrator("terminal.unofficial"), *credits(narrator.deck, narrator.words)]),
    }


class _Texts:
    """Makes sections from the catalogue's `summary` texts, with the figures of one set of rules."""

    def __init__(self, narrator: Narrator, rules: Rules) -> None:
        self.words = narrator.words
        self.figures = {
            "levels": rules.levels,
            "locations": rules.locations_per_level,
            "heroes": min(rules.starting_heroes, rules.group_limit),
            "n": rules.group_limit,
            "draft": rules.values["draft"],
            "scout": rules.scout,
            "needed": rules.locations_needed,
            "tries": rules.scavenge,
            "most": rules.supplies,
            "unpaid": UNPAID_CARDS,
            "pay": rules.scavenge_pay,
            "calls": CALLS,
            "bonus": VEHICLE_BONUS,
        }

    def say(self, key: str) -> str:
        is_one = key in _COUNTED and self.figures[_COUNTED[key]] == 1
        return self.words(f"summary.{key}-one" if is_one else f"summary.{key}", **self.figures)

    def entries(self, *keys: str) -> list[tuple[str, str]]:
        return [("", self.say(key)) for key in keys]

    def section(self, title: str, entries: list[tuple[str, str]], track: Sequence[tuple[int, str]] = ()) -> Section:
        return {
            "title": self.say(title).upper(),
            "entries": [[printable(lead), printable(text)] for lead, text in entries],
            "track": [[str(number), label] for number, label in track],
        }

    def paragraphs(self, title: str, *keys: str) -> Section:
        return self.section(title, self.entries(*keys))

    def steps(self, title: str, *keys: str) -> Section:
        return self.section(title, [(f"{number}.", self.say(key)) for number, key in enumerate(keys, 1)])


def _event_names(narrator: Narrator) -> dict[str, str]:
    """Returns what the deck's sentences call each effect in play: the name of its first row that has one."""
    deck, names = narrator.deck, dict[str, str]()
    for row in sorted(deck.cards, key=lambda row: not in_language(row, "name", narrator.words.language)):
        card = deck.box.cards[row["id"]]
        if card.effect and card not in deck.box.removed:
            names.setdefault(card.effect, narrator.name(card))
    return names
