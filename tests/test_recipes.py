"""Names whatever a new ability or house rule still lacks: first its words, and then a place where it does not work."""

import pickle
import random
from collections import Counter

import pytest
from starlette.testclient import TestClient

import deadend
from deadend.decks import library
from deadend.decks.abilities.syntax import ability_cell, read_ability
from deadend.decks.abilities.typed import AbilityReader
from deadend.decks.formats.cells import as_typed
from deadend.decks.formats.write import deck_bytes
from deadend.engine.abilities.kind import BONUS, BOOK, Effect, Trigger
from deadend.engine.abilities.table import ABILITIES, TRIGGER_EFFECTS
from deadend.engine.house_rules import HOUSE_RULES, Rules
from deadend.gym import DeadEndEnv
from deadend.play.session import Session
from deadend.printing.rules_pages import rules_pages
from deadend.records.challenge import Challenge, read_challenge
from deadend.records.record import Record
from deadend.rulesets.house_rules import as_settings, changed_fields, parse_rules
from deadend.server.app import make_app
from deadend.view.narrator import Narrator
from deadend.view.rulebook import clauses_of_card
from deadend.view.table import choices, plain_table, story
from deadend.view.table.faces import face
from deadend.words.catalogue import LANGUAGES, Words, catalogue
from tests.tiny import card, deck

KINDS = ABILITIES | TRIGGER_EFFECTS
RULES = {"levels": 1, "locations_per_level": 3, "supplies": 3, "scavenge": 1, "stand": 5}
# The numbers that challenge codes in the wild hold. A new rule takes the next.
NUMBERED = (
    "group_limit starting_heroes levels locations_per_level extra_cards escalation scout scavenge supplies stand "
    "stand_growth zombies_return choose draft replace perks twist scavenge_pay press_on"
)


def words_of_ability(kind):
    """Yields each key that the kind needs, with what shows it."""
    name, is_effect = kind.name, isinstance(kind, Effect)
    yield f"typed-ability.{name}", "a deck's cell"
    yield f"effect.do-{name}" if is_effect else f"ability.{name}", "the card"
    yield f"editor-{'effect' if is_effect else 'ability'}.{name}", "the editor's menu"
    yield from ((f"rule-{clause}", "the rules and print") for clause in kind.clauses.split())
    yield from ((f"story.{told.name}", "the story") for told in kind.events)
    if not isinstance(kind, Trigger) and (kind.section != BOOK or kind.carriers != ("character",)):
        yield f"keyword.{name}", "the table"
    if kind.form == BONUS:
        yield f"part.{name}", "the sums"
    if is_effect:
        yield f"workbook.{name}", "the workbook's help"
        for less in ("", "-less")[: 1 + (kind.amounts.start < 0)]:
            yield f"effect.do-{name}{less}", "the card"
            if kind.waits:
                yield f"do.remember-later-{name}{less}", "the referee"


def words_of_rule(rule):
    yield f"house.{rule.name}", "the forms, the rules and print"
    if not rule.limits:
        yield f"workbook.rule-{rule.name}", "the workbook's help"
    if rule.part != "basic":
        yield from ((f"new.{rule.part}-{end}", "the forms") for end in ("rules", "about"))


def test_no_word_is_missing():
    needed = [pair for kind in KINDS.values() for pair in words_of_ability(kind)]
    needed += [pair for rule in HOUSE_RULES.values() for pair in words_of_rule(rule)]
    missing = [
        f"words/{language}: {key}, for {place}"
        for language in LANGUAGES
        for key, place in dict.fromkeys(needed)
        if key not in catalogue(language) and not {f"{key}.one", f"{key}.other"} <= catalogue(language).keys()
    ]
    assert not missing, "\n".join(["Write these texts:", *missing])


def with_a_card_of(kind):
    """Returns the classic deck with a card `new` that has the ability, or that has the effect when it is used."""
    if isinstance(kind, Effect) and kind.owners:
        new = card("new", kind.owners[0], 0, f"on win: {kind.example}", count=40)
    elif isinstance(kind, Effect):
        row = {"pay": "pay 2 then heal 1", "or": "heal 1 or supplies 1"}.get(kind.name, kind.example)
        new = card("new", "event", 0, f"on use: {row}; on draw: {row}", count=40)
    else:
        new = card("new", kind.carriers[0], 0, kind.example)
    return deck(new, base=deadend.load_deck().cards)


def play_on_every_screen(made, rules):
    """Plays a game at random, and words each event and each choice on the way."""
    session, dice = Session(Record(made, Rules(**rules), 1)), random.Random(1)
    narrators = [Narrator(made, language) for language in LANGUAGES]
    while not session.over:
        narrator = dice.choice(narrators)
        assert plain_table.plain_table(narrator, session.state)
        session.play(str(dice.choice(choices.choices(narrator, session.state)).move))
    for narrator in narrators:
        assert all(story.tell(narrator, event).text and story.why(narrator, event) for event in session.story)
    return session


def play_by_bots_and_in_the_gym(made, rules):
    for bot in ("steady", "expert"):
        assert deadend.simulate(made, rules, games=1, bot=bot, seed=1)["cut_off"] == 0
    gym = DeadEndEnv(made, rules)
    seen, _ = gym.reset(seed=1)
    is_over, dice = False, random.Random(1)
    while not is_over:
        assert gym.observation_space.contains(seen)
        seen, _, is_over, *_ = gym.step(dice.choice(gym.action_masks().nonzero()[0]))


@pytest.mark.parametrize("kind", KINDS.values(), ids=list(KINDS))
def test_an_ability_works_from_its_cell_to_the_table_the_editor_print_the_bots_and_the_gym(kind):
    made = with_a_card_of(kind)
    new = pickle.loads(pickle.dumps(made.box.cards["new"]))
    assert ability_cell(new) == made.row("new")["ability"]
    assert str(read_ability(kind.example, table={kind.name: kind})) == kind.example
    for language in LANGUAGES:
        narrator = Narrator(made, language)
        assert AbilityReader(made.cards).read(as_typed(made, "new", language), new.type) == ability_cell(new)
        assert face(narrator, made.box.cards["new"]).rule
        assert clauses_of_card(narrator.words, new)
        assert rules_pages(narrator)
    play_on_every_screen(made, RULES)
    play_by_bots_and_in_the_gym(made, RULES)
    library.save_deck(made, "mine")
    label = Words("en")(f"editor-{'effect' if isinstance(kind, Effect) else 'ability'}.{kind.name}")
    assert label in TestClient(make_app(), "http://127.0.0.1").get("/decks/mine?card=new").text


@pytest.mark.parametrize("rule", HOUSE_RULES.values(), ids=list(HOUSE_RULES))
def test_a_house_rule_works_from_its_flag_to_the_forms_a_challenge_the_table_the_bots_and_the_gym(rule):
    low, high = rule.limits or (0, 0)
    number = rule.default - 1 if rule.limits and rule.default > low else min(high, low + 2)
    fields = {rule.name: number if rule.limits else ["die"] if rule.name == "choose" else not rule.default}
    rules = Rules(**fields)
    assert changed_fields(parse_rules(as_settings(rules))) == fields
    assert changed_fields(read_challenge(Challenge(1, rules, 1, 1, False).code()).rules) == fields
    assert f'name="{rule.name}"' in TestClient(make_app(), "http://127.0.0.1").get("/new").text
    play_on_every_screen(deadend.load_deck(), {"levels": 1} | fields)
    play_by_bots_and_in_the_gym(deadend.load_deck(), {"levels": 1} | fields)


def test_a_workbook_explains_every_record_in_both_languages():
    assert all(deck_bytes(deck(), "xlsx", language) for language in LANGUAGES)


def test_a_house_rules_number_is_its_own_and_never_changes():
    assert max(Counter(rule.number for rule in HOUSE_RULES.values()).values()) == 1
    assert [HOUSE_RULES[name].number for name in NUMBERED.split()] == list(range(len(NUMBERED.split())))
