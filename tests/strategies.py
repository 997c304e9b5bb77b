"""Random decks and rules."""

import random

from hypothesis import strategies as st

from deadend.decks.abilities.syntax import Written
from deadend.decks.checks import deck_from_json
from deadend.engine.abilities.choices import CHOICE, PRICE
from deadend.engine.abilities.kind import AIMS, BONUS, GIFT, HOLDER, SELF, TARGETS, TRIGGER, Bonus, Effect
from deadend.engine.abilities.lasting import NOTE
from deadend.engine.abilities.naming import TYPES_NAMED
from deadend.engine.abilities.table import ABILITIES, TRIGGER_EFFECTS, abilities_of
from deadend.engine.abilities.traits import LEADER, LONER
from deadend.engine.abilities.triggers import ON_USE
from deadend.engine.cards import EFFECTS
from deadend.engine.house_rules import CHOOSABLE, PARTS, RANGES, SWITCHES
from tests.tiny import card

seeds = st.integers(0, 2**32)


@st.composite
def decks_and_rules(draw, with_effects=False, section=8):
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
        cards = sprinkled(cards, random.Random(draw(seeds)), section)
    ranges = RANGES | {"levels": (1, 4), "locations_per_level": (1, len(places))}
    rules = {field: draw(st.integers(*limits)) for field, limits in ranges.items() if field in PARTS["basic"]}
    ours = ranges | {"scout": (1, min(3, len(places) // rules["locations_per_level"])), "stand": (0, 12)}
    rules |= {field: draw(st.integers(*ours[field])) for field in ours if field not in rules and draw(st.booleans())}
    rules |= {field: draw(st.booleans()) for field in SWITCHES}
    rules |= {"choose": sorted(draw(st.sets(st.sampled_from(CHOOSABLE))))}
    if section < 9:
        rules = {field: value for field, value in rules.items() if field not in PARTS["build"]}
    return deck_from_json("random", cards), rules


def sprinkled(cards, dice, section=8):
    """Returns the cards and some events to use, with random abilities and effects of the rules up to this section."""
    cards = [*cards, *(card(f"gadget-{n}", "event", count=dice.randint(1, 3)) for n in range(3))]
    if section >= 9:
        cards += [card(f"perk-{n}", "perk", count=dice.randint(1, 2)) for n in range(dice.randint(0, 5))]
        cards += [card(f"horde-{n}", "horde", dice.randint(0, 4)) for n in range(dice.randint(0, 3))]
        cards = [dict(row, tags=dice.sample(["red", "blue"], dice.randint(0, 2))) for row in cards]
    effects = [kind for kind in TRIGGER_EFFECTS.values() if kind.section <= section and kind not in (CHOICE, PRICE)]

    def kinds_of(target, most):
        rows = [row for row in cards if row["type"] in TARGETS.get(target, ()) and row["id"] not in EFFECTS]
        words = [row["id"] for row in rows]
        if section >= 9:
            types = [name for name, named in TYPES_NAMED.items() if any(row["type"] in named for row in rows)]
            words += 3 * [*dict.fromkeys(tag for row in rows for tag in row["tags"]), *types]
        return list(dict.fromkeys(dice.sample(words, min(len(words), most))))

    def row_of_effects(owner):
        price = [written(PRICE, owner)] if section >= 9 and dice.random() < 0.3 else []
        fitting = [kind for kind in effects if not kind.owners or owner in kind.owners]
        row = [written(kind, owner) for kind in dice.choices(fitting, k=dice.randint(1, 3))]
        place = dice.choice([0, 0, len(row) - 1])
        return row[:place] + price + row[place:]

    def written(kind, owner):
        it = Written(kind.name, str(dice.choice([n for n in (-3, -1, 1, 1, 2, 5) if n in kind.amounts] or [1])))
        it.targets = kinds_of(kind.target, 2 if kind.form == BONUS else 1)
        if kind.form == TRIGGER:
            it.effects = row_of_effects(owner)
            it.effects += [Written(CHOICE.name), *row_of_effects(owner)] if section >= 9 and dice.random() < 0.3 else []
        elif kind.form == GIFT:
            it.effects = [written(dice.choice([it for it in ABILITIES.values() if it.can_be_given]), owner)]
        elif isinstance(kind, Bonus) and kind.name.startswith("per") and section >= 9:
            it.every = dice.choice([1, 1, 2])
        elif isinstance(kind, Effect) and kind.aims_at and section >= 9 and (kind.usual_aim or dice.random() < 0.7):
            own = [SELF] * (owner in TARGETS[kind.aims_at]) + [HOLDER] * (owner == "weapon" and kind.aims_at != "enemy")
            it.aim = dice.choice([*AIMS[2:], *own * 2])
            it.targets = kinds_of(it.target_type, dice.choice([0, 0, 1]))
        return it

    for row in cards:
        left_out = (LEADER, LONER, ON_USE, NOTE)
        kinds = [kind for kind in abilities_of(row["type"]) if kind not in left_out and kind.section <= section]
        chosen = dice.choices(kinds, k=dice.choice([0, 1, 1, 2])) + [ON_USE] * row["id"].startswith("gadget")
        row["ability"] = "; ".join([row["ability"], *(str(written(kind, row["type"])) for kind in chosen)])
    return cards


any_setting = decks_and_rules() | decks_and_rules(with_effects=True) | decks_and_rules(True, section=9)
