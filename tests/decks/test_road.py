"""The Long Road: its cards, its manual, and the tool that measures it."""

import pytest

from deadend import load_deck
from deadend.bots.steady.rules import steady_move
from deadend.decks.lint.warnings import lint
from deadend.engine import prompts as p
from deadend.words.catalogue import LANGUAGES
from tests.tiny import ROOT
from tools import road_goals


def steady(state, _):
    return steady_move(state)


def test_it_has_no_warning_and_every_text_is_in_both_languages():
    deck = load_deck("road")
    assert not list(lint(deck))
    assert all(card["name_es"] and bool(card.get("flavour_en")) == bool(card.get("flavour_es")) for card in deck.cards)


def test_a_whole_game_turns_each_location_over_once():
    deck = load_deck("road")
    assert len(deck.box.locations) == deck.rules.levels * deck.rules.locations_needed


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_manual_names_the_perks_of_each_build(language):
    deck, manual = load_deck("road"), (ROOT / "docs" / f"road.{language}.md").read_text("utf-8")
    perks = [perk for cell, *_ in road_goals.BUILDS.values() for perk in cell.split()]
    assert [perk for perk in perks if deck.card_name(perk, language) not in manual] == []


def test_the_best_ranking_puts_first_the_perk_that_gains_most_and_not_the_one_that_is_best_most_often():
    offers = [{"a": 0.51, "b": 0.5}, {"a": 0.51, "b": 0.5}, {"a": 0.2, "b": 0.6}, {"a": 0.5, "c": 0.1}]
    assert road_goals.best_ranking(offers) == ["b", "a", "c"]


def test_a_ranking_decides_every_offer_of_a_measured_game():
    deck = load_deck("road")
    ranking = sorted(deck.box.cards, reverse=True)
    offers = road_goals.Game(deck, 1, road_goals.by_ranking(ranking, steady)).at(p.PERK)
    assert offers
    assert all(move.card is state.build.offer[-1] for state, move in offers)
