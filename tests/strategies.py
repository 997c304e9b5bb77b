"""Random decks and rules."""

import random

from hypothesis import strategies as st

from deadend.decks.abilities.syntax import Written
from deadend.decks.checks import deck_from_json
from deadend.engine.abilities.kind import BONUS, TARGETS, TRIGGER
from deadend.engine.abilities.table import TRIGGER_EFFECTS, abilities_of
from deadend.engine.abilities.triggers import ON_USE
from deadend.engine.cards import EFFECTS
from deadend.engine.house_rules import CHOOSABLE, PARTS, RANGES, SWITCHES
from tests.tiny import card

seeds = st.integers(0, 2**32)


@st.composite
def decks_and_rules(draw, with_effects=False):
    people = [f"person-{n}" for n in range(draw(st.integers(1, 9)))]
    places = [f"place-{n}" for n in range(draw(st.integers(1, 8)))]
    traits = st.sampled_from(["", "leader", "loner", "immune", "vehicle", "medic 1", "medic 2"])
    conditions = [f"at {places[0]}", f"at {places[-1]}", "wielding knife", *(f"with {other}" for other in people)]
    bonuses = st.just("") | st.builds("{:+} {}".format, st.integers(-4, 4), st.sampled_from(conditions))
    cards = [card(name, "character", draw(st.integers(0, 7)), f"{draw(traits)};{draw(bonuses)}") for name in people]
    cards += [card(name, "location", draw(st.integers(0, 7))) for name in places]
    cards += [card("knife", "weapon", 1, count=2), card("jeep", "escape", count=draw(st.integers(1, 7)))]
    others = [("rifle", "weapon", 3, ""), ("serum", "vaccine", 0, ""), ("ghoul", "zombie", 3, "")]
    others += [("pack", "extra-zombie", 2, ""), *((effect, "event", 0, effect) for effect in EFFECTS)]
    cards += [card(*other, count=count) for other in others if (count := draw(st.integers(0, 4)))]
    if with_effects:
        cards = sprinkled(cards, random.Random(draw(seeds)))
    ranges = RANGES | {"levels": (1, 4), "locations_per_level": (1, len(places))}
    rules = {field: draw(st.integers(*limits)) for field, limits in ranges.items() if field in PARTS["basic"]}
    ours = ranges | {"scout": (1, min(3, len(places) // rules["locations_per_level"])), "stand": (0, 12)}
    rules |= {field: draw(st.integers(*ours[field])) for field in ours if field not in rules and draw(st.booleans())}
    rules |= {field: draw(st.booleans()) for field in SWITCHES}
    rules |= {"choose": sorted(draw(st.sets(st.sampled_from(CHOOSABLE))))}
    return deck_from_json("random", cards), rules


def sprinkled(cards, dice):
    """Returns the cards and some events to use, with random abilities and effects from the whole of both tables."""
    cards = [*cards, *(card(f"gadget-{n}", "event", count=dice.randint(1, 3)) for n in range(3))]

    def written(kind):
        ids = [it["id"] for it in cards if it["type"] in TARGETS.get(kind.target, ()) and it["id"] not in EFFECTS]
        amount = dice.choice([n for n in (-3, -1, 1, 1, 2, 5) if n in kind.amounts] or [1])
        effects = dice.choices(list(TRIGGER_EFFECTS.values()), k=dice.randint(1, 3)) if kind.form == TRIGGER else []
        targets = dice.sample(ids, min(len(ids), 2 if kind.form == BONUS else 1))
        return Written(kind.name, str(amount), targets, [*map(written, effects)])

    for row in cards:
        kinds = [
            kind for kind in abilities_of(row["type"]) if kind.name not in ("leader", "loner") and kind is not ON_USE
        ]
        chosen = dice.choices(kinds, k=dice.choice([0, 1, 1, 2])) + [ON_USE] * row["id"].startswith("gadget")
        row["ability"] = "; ".join([row["ability"], *(str(written(kind)) for kind in chosen)])
    return cards


any_setting = decks_and_rules() | decks_and_rules(with_effects=True)
