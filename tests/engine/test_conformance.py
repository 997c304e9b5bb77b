import json
from itertools import chain
from pathlib import Path
from typing import get_args

import pytest

from deadend.engine.abilities.table import EVENTS
from deadend.engine.events import EventKind
from deadend.records.record import record_from_json
from deadend.records.replay import replay
from deadend.view.narrator import Narrator
from deadend.view.table.story import TELLING, VARIANTS, tell, why
from deadend.words.catalogue import LANGUAGES, catalogue
from tests import tiny
from tests.engine.abilities.games import deck_with_effects, play_at_random
from tests.tiny import ROOT, SAMPLES, conformance_cases

SAMPLED = [SAMPLES / "positions.jsonl", SAMPLES / "conformance-games.jsonl", SAMPLES / "conformance-survival.jsonl"]
# This engine wrote these. They hold both builds, and later releases, to the same play of sections 9 and 10.
SAMPLED += [SAMPLES / "builds.jsonl"]
WHOLE_SETS = sorted((ROOT.parent / "shared" / "conformance").glob("*.jsonl"))  # where they lie beside the project


@pytest.mark.parametrize(
    "file", [*SAMPLED, *(pytest.param(file, marks=pytest.mark.slow) for file in WHOLE_SETS)], ids=lambda file: file.stem
)
def test_recorded_games_replay_to_their_positions(run, file):
    cases = [json.loads(line) for line in file.read_text("utf-8").splitlines()]
    Path("games.jsonl").write_text("".join(json.dumps(case["record"]) + "\n" for case in cases), encoding="utf-8")
    outcome = run("replay", "games.jsonl", "--json")
    assert (outcome.status, outcome.err) == (0, "")
    for number, (case, line) in enumerate(zip(cases, outcome.out.splitlines(), strict=True), 1):
        position = json.loads(line)
        assert {key: position[key] for key in case["position"]} == case["position"], f"case {number}"


def test_the_sample_has_every_kind_of_event_and_each_is_told_and_explained():
    rare = [
        tiny.deck(
            tiny.card("ghoul", "zombie", 0, "on draw: draw 2", count=99),
            tiny.card("axe", "weapon", 2, "uses 1", count=30),
        )
    ] * 3
    rare += [tiny.deck(tiny.card("ghoul", "zombie", 0, "on draw: save 10", count=99))]
    seen = {"amend"}  # which only the referee causes
    for case in conformance_cases() + conformance_cases("survival"):
        record, story = record_from_json(case["record"]), []
        replay(record, story.append)
        narrator = Narrator(record.deck, LANGUAGES[len(story) % 2])
        assert all(tell(narrator, event).text and why(narrator, event) for event in story)
        seen |= {event.kind for event in story}
    builds = (deck_with_effects(seed, section=9) for seed in range(200) if seen != set(TELLING))
    for seed, deck in enumerate(chain(rare, map(deck_with_effects, range(15)), builds)):  # no second engine has effects
        story = []
        rules = {"draft": 5, "replace": seed % 2 == 0, "perks": 2} if deck.box.has_builds else {}
        rules |= {"press_on": True, "scavenge_pay": 1} if rules and seed % 3 == 1 else {}
        play_at_random(deck, seed, story.append, **rules)
        narrator = Narrator(deck, LANGUAGES[seed % 2])
        new = [event for event in story if event.kind not in seen or seed < 2]
        assert all(tell(narrator, event).text and why(narrator, event) for event in new)
        seen |= {event.kind for event in story}
    assert seen == {*get_args(EventKind), *EVENTS} == set(TELLING)


def test_the_story_has_a_sentence_for_each_event_and_no_other():
    keys = {key.removeprefix("story.").partition(".")[0] for key in catalogue("en") if key.startswith("story.")}
    assert keys == {*TELLING, *VARIANTS}
