"""Challenges' codes, and the results that are shared with them."""

import re
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deadend.base.errors import BadInput
from deadend.decks.checks import deck_from_json
from deadend.engine.house_rules import CHOOSABLE, RANGES, Rules
from deadend.play.session import Session
from deadend.records import challenge
from deadend.records.challenge import Challenge, deck_hash, read_challenge
from deadend.records.record import SEEDS, Record
from deadend.rulesets import difficulty
from deadend.rulesets.difficulty import rules_for
from deadend.rulesets.house_rules import changed_fields
from deadend.view.career.sharing import share
from deadend.words.catalogue import Words
from tests.playing import DECK, finished, played_out

CODE = "DES-0BGSP5-EJMPMH-7R030M-74GNG"
WRAPPED = f"https://example.org/go?u=https%3A%2F%2Fexample.org%2F%23%2Fchallenge%3Fcode%3D{CODE}&h=1"
FIELDS = {field: st.integers(*limits) for field, limits in RANGES.items()}
FIELDS |= {"zombies_return": st.booleans(), "choose": st.lists(st.sampled_from(CHOOSABLE))}


def plain(it):
    return it._replace(rules=changed_fields(it.rules))


@pytest.mark.parametrize(
    ("code", "rules", "seed"),
    [
        ("DES-0BGSP5-8EW01G-4GWHKC", Rules(), 7),
        (CODE, rules_for("survival", None), 20261225),
        ("DES-0BGSP5-85W01G-06G404-5G030G-Y1W0", Rules(extra_cards=-1, zombies_return=False, choose=["die"]), -3),
    ],
)
def test_codes_that_have_been_sent_stay_good(code, rules, seed):
    assert plain(read_challenge(code)) == (deck_hash(DECK), changed_fields(rules), seed, 480, False)


@given(st.fixed_dictionaries({}, optional=FIELDS), st.integers(*SEEDS), st.integers(0, 10**6), st.booleans())
def test_a_code_holds_any_game(fields, seed, score, assisted):
    made = Challenge(deck_hash(DECK), Rules(**fields), seed, score, assisted)
    assert plain(read_challenge(made.code())) == plain(made)


@pytest.mark.parametrize(
    "text",
    [
        f"https://example.org/des-y/#/challenge?code={CODE}",
        f"Won · 480 points\nCan you beat it?\n{CODE}. See you!",
        WRAPPED,
        f"https://example.com/out?url={quote(WRAPPED, safe='')}",
        quote_plus(f"Can you beat it? {CODE} See you"),
        f"{CODE} - beat that, o los grandes-éxitos, Des-pacito",
        f"{CODE}-good luck",
        f"Try this{CODE}and tell me",
        "\N{ZERO WIDTH SPACE}".join(CODE),
        CODE.lower().replace("0", "o"),
        CODE.replace("-", "\N{NON-BREAKING HYPHEN}\n"),
    ],
)
def test_a_code_is_found_however_it_was_copied(text):
    assert read_challenge(text).seed == 20261225


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\n> "])
def test_a_link_may_be_broken_anywhere(line_end):
    broken = (f"{WRAPPED[:n]}{line_end}{WRAPPED[n:]} see you" for n in range(len(WRAPPED)))
    assert {read_challenge(text).seed for text in broken} == {20261225}


def test_every_cut_and_every_mistyped_digit_is_noticed():
    cut = [CODE[:end] for end in range(5, len(CODE))]
    mistyped = [
        CODE[:n] + digit + CODE[n + 1 :] for n in range(4, len(CODE) - 1) for digit in "2UZ" if CODE[n] != digit
    ]
    for text in cut + mistyped:
        with pytest.raises(BadInput, match="damaged"):
            read_challenge(text)


@pytest.mark.parametrize(("text", "why"), [(" ", "no code"), ("7F3K-22", "no challenge"), ("x" * 2001, "longer than")])
def test_other_text_is_refused(text, why):
    with pytest.raises(BadInput, match=why):
        read_challenge(text)


def test_a_code_from_a_version_with_another_format_or_other_rules_is_refused(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(challenge, "FORMAT", 2)
        newer = Challenge(1, Rules(), 7, 0, False).code()
    monkeypatch.setitem(difficulty.MAIN_DIFFICULTIES["survival"], "stand", 9)
    for code in (newer, CODE):
        with pytest.raises(BadInput, match="another version"):
            read_challenge(code)


def test_a_challenge_takes_any_deck_that_plays_the_same_and_no_other():
    renamed = deck_from_json("mine", [card | {"name_en": "X"} for card in reversed(DECK.cards)])
    changed = deck_from_json(
        "classic", [card | {"value": card["value"] + (card["id"] == "cop")} for card in DECK.cards]
    )
    assert read_challenge(CODE).record([changed, renamed]).deck is renamed
    with pytest.raises(BadInput, match="a deck that you do not have"):
        read_challenge(CODE).record([changed])


def test_a_shared_result_names_no_card_and_its_challenge_is_the_same_game():
    session = finished(Record(DECK, Rules(levels=2), 7))
    shared = share(Words("en"), session)
    assert shared[:3] == ("Dead End Solo · House rules", ["clean", "costly"], "Won · 520 points")
    friends = finished(read_challenge(shared.code).record([DECK]))
    assert friends.record.moves == session.record.moves
    seen_before = share(Words("en"), friends)
    assert (seen_before.result, read_challenge(seen_before.code).assisted) == ("Won · 520 points · assisted", True)


def test_a_game_that_its_seed_did_not_deal_has_no_challenge_and_a_friends_is_not_shared():
    moves = Session(Record(DECK, Rules(), 8)).record.moves
    assert share(Words("en"), finished(Record(DECK, Rules(levels=1), 7, moves))).code == ""
    assert share(Words("en"), played_out(Session(Record(DECK, Rules(levels=1), 7, imported=True)))) is None


def test_the_terminal_takes_the_challenge_that_it_gave(run, monkeypatch):
    told = run("play", "--seed", 4, "--rule", "levels=1", typed="\n" * 40).text
    command = re.search(r"deadend (play --challenge \S+)", told)[1].split()
    monkeypatch.setenv("DEADEND_HOME", "friend")
    assert re.search("To beat: .* A draw", run(*command, typed="\n" * 40).text)
    refused = run(*command, "--deck", "moonbase", "--lang", "es")
    assert (refused.status, "una baraja que no tienes" in refused.err) == (2, True)
