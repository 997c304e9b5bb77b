"""The texts of the printed rules, which follow a deck's own: the rulebook's game, Survival, and any designers' effects.

A page has two columns of sections. A section has a title, entries (each a lead and a text), and perhaps a `track`
of labelled circles on which to keep a coin.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from deadend.decks.columns import in_language
from deadend.engine import cards
from deadend.engine.abilities.table import ABILITIES, TRIGGER_EFFECTS
from deadend.engine.abilities.traits import USES, VEHICLE
from deadend.engine.abilities.triggers import ON_WIN
from deadend.engine.house_rules import PARTS, Rules
from deadend.engine.rules.strength import VEHICLE_BONUS
from deadend.engine.survival.last_stand import CALLS, horde_at
from deadend.engine.survival.supplies import UNPAID_CARDS
from deadend.printing.contents import printable, with_lead
from deadend.rulesets.difficulty import DIFFICULTIES, SURVIVAL, rules_for
from deadend.view.deck_rules import changed_rules
from deadend.view.narrator import Narrator
from deadend.view.rulebook import acting_order

Section = dict[str, Any]
_MOST_LISTED = 40
# The house rules that are figures in the texts, or have the next page. Any other is listed.
_TOLD_FIELDS = ("group_limit", "starting_heroes", "levels", "locations_per_level", *PARTS["survival"])
# The figure that gives a text its singular form.
_COUNTED = {"goal": "levels", "decks": "heroes", "level": "locations", "limit": "n", "scavenge-draw": "tries"}
_COUNTED |= {"route-deck": "locations"}


def rules_pages(narrator: Narrator) -> list[dict[str, Any]]:
    pages = [_book_page(narrator), _survival_page(narrator), _effects_page(narrator)]
    return [page for page in pages if any(page["columns"])]


def _book_page(narrator: Narrator) -> dict[str, Any]:
    words, rules, events = narrator.words, narrator.deck.rules, _event_names(narrator)
    texts = _Texts(narrator, rules)
    traits = [
        (words(f"summary.{kind.name}-name") + ".", texts.say(kind.name))
        for kind in ABILITIES.values()
        if f"summary.{kind.name}-name" in words.texts and any(card.has(kind) for card in narrator.deck.box.main)
    ]
    effects = [(events[effect] + ".", texts.say(f"effect-{effect}")) for effect in cards.EFFECTS if effect in events]
    others = Rules(**{field: value for field, value in rules.values.items() if field not in _TOLD_FIELDS})
    left = [
        texts.paragraphs("setup", "goal", "decks", "level", *(["next-page"] if rules.variants else [])),
        texts.section("own", [("", line + ".") for line in changed_rules(words, others, Rules())]),
        texts.steps("visit", "camp", "draw", "events", "calls", "stash", "fight"),
        texts.paragraphs("win", "win-rest", "win-gain"),
        texts.paragraphs("loss", "loss-hero", "loss-rest"),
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
    is_own = bool(deck.rules.variants)
    rules = deck.rules if is_own else rules_for(None, DIFFICULTIES[SURVIVAL], deck.rules)
    texts = _Texts(narrator, rules)

    def on_events(part: str, *effects: str) -> list[tuple[str, str]]:
        return [(events[effect] + ".", texts.say(f"{part}-{effect}")) for effect in effects if effect in events]

    too_few = ["survival-few"] if len(box.locations) < rules.locations_needed else []
    scavenging = texts.entries("scavenge-draw", "scavenge-acts") + on_events("scavenge", "nope", "fireworks")
    supplies = texts.entries("supplies-gain", "supplies-spend") + on_events("supplies", "abandoned")
    horde = texts.entries("horde-strength")
    if any(card.has(VEHICLE) for card in box.main):
        horde.append((texts.say("vehicle-name") + ".", texts.say("horde-vehicle")))
    levels = range(1, rules.levels + 1)
    setup = ["survival-own", "survival-coins"] if rules.supplies or rules.stand else ["survival-own"]
    left = [texts.paragraphs("survival", *(setup if is_own else ["survival-ours", "survival-setup"]), *too_few)]
    if rules.scout > 1:
        left.append(texts.paragraphs("route", "route-choose", "route-deck"))
    if rules.scavenge:
        left.append(texts.section("scavenge", scavenging))
    if rules.supplies:
        left.append(texts.section("supplies", supplies, [(count, "") for count in range(rules.supplies + 1)]))
    right = [
        texts.steps("stand", "stand-escape", "stand-camp", "stand-calls", "stand-fight", "stand-win", "stand-loss"),
        texts.section("horde", horde, [(horde_at(rules, n), narrator("summary.horde-level", n=n)) for n in levels]),
    ]
    title = f"{deck.title(narrator.words.language)}: {narrator(f'difficulty.{SURVIVAL}')}"
    return _page(narrator, title, "survival-title", left, right if rules.stand else [])


def _effects_page(narrator: Narrator) -> dict[str, Any]:
    """Returns the page of our rulings on those of the designers' effects that the deck's cards have."""
    words, texts = narrator.words, _Texts(narrator, narrator.deck.rules)
    kinds = {it.kind for card in narrator.deck.box.cards.values() for it in card.abilities_and_effects()}
    used = {clause for kind in kinds for clause in kind.clauses.split()}
    unused = {clause for kind in (ABILITIES | TRIGGER_EFFECTS).values() for clause in kind.clauses.split()} - used
    sections = []
    for name in ("bonuses", "triggers", "effects"):
        clauses = [key.removeprefix("rule-") for key in words.texts if key.startswith(f"rule-{name}.ours-")]
        entries = []
        for key in (key for key in clauses if key not in unused and used.intersection(clauses)):
            title, text = f"summary-{key}", words(f"rule-{key}")
            lead, text = (words(title) + ".", text) if title in words.texts else with_lead(text)
            entries.append((lead, " ".join([text, *_on_paper(narrator, key)])))
        sections.append(texts.section(f"of-{name}", entries))
    title = f"{narrator.deck.title(words.language)}: {texts.say('effects')}"
    return _page(narrator, title, "effects-title", sections[:2], sections[2:])


def _on_paper(narrator: Narrator, clause: str) -> Iterator[str]:
    """Yields what a player with printed cards needs besides a ruling: nothing counts wear or keeps the order there."""
    if clause in USES.clauses.split():
        yield narrator("summary.wear")
    if clause in ON_WIN.clauses.split() and 0 < len(order := acting_order(narrator.deck.box)) <= _MOST_LISTED:
        yield narrator(
            "summary.order", names=[f"{n}\N{NO-BREAK SPACE}{narrator.name(card)}" for n, card in enumerate(order, 1)]
        )


def _page(narrator: Narrator, title: str, subtitle: str, *columns: list[Section]) -> dict[str, Any]:
    return {
        "title": printable(title.upper()),
        "subtitle": narrator(f"summary.{subtitle}"),
        "columns": [[section for section in column if section["entries"]] for column in columns],
        "credit": narrator("terminal.unofficial"),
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
            "scout": rules.scout,
            "needed": rules.locations_needed,
            "tries": rules.scavenge,
            "most": rules.supplies,
            "unpaid": UNPAID_CARDS,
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
