import json

import pytest

from deadend import load_deck
from deadend.decks.checks import deck_from_json
from deadend.decks.formats.read import deck_from_bytes
from deadend.decks.formats.write import deck_bytes
from deadend.decks.library.sharing import for_others, private_columns
from deadend.records.challenge import deck_hash
from deadend.view.narrator import Narrator
from tests.decks.small import refusal, table, write

NAMING = {"ability": "+1 against undead"}


def tagged(cell, title="tags", **cop):
    return load_deck(write(table(walker={title: cell}, cop=cop)))


@pytest.mark.parametrize("title", ["tags", "Tags", "ETIQUETAS", "Etiqueta(s)", "Card tags"])
def test_the_column_has_a_title_in_either_language(title):
    deck = tagged("Undead slow", title, **NAMING)
    assert deck.tags("walker") == ["Undead", "slow"]
    assert deck.box.cards["cop"].abilities[0].names("walker", True)
    assert not private_columns(deck)


@pytest.mark.parametrize(
    "cell", ["undead, Very slow", "undead;Very slow;", "#undead / #Very slow", "undead\nVery slow"]
)
def test_a_tag_has_several_words_where_a_sign_parts_the_tags(cell):
    assert tagged(cell, **NAMING).box.cards["walker"].tags == ["undead", "very-slow"]


@pytest.mark.parametrize("title", ["tags", "Etiquetas"])
def test_a_column_that_no_ability_names_stays_private_and_as_it_was(title):
    secret = "ask Marta, axe, " + "too long " * 20 + "a," * 30
    deck, plain = tagged(secret, title), load_deck(write())
    assert deck.row("walker")[title] == secret
    assert (deck.tags("walker"), deck.box.cards["walker"].tags, private_columns(deck)) == ([], [], [title])
    assert "Marta" not in json.dumps(deck.as_json()) + deck_bytes(for_others(deck), "csv").decode()
    assert (deck.version, deck_hash(deck)) == (plain.version, deck_hash(plain))
    assert deck_bytes(deck, "csv") == deck_bytes(tagged(secret, "mine"), "csv").replace(b"mine", title.encode())


def test_only_one_column_holds_tags():
    deck = load_deck(write(table(walker={"tags": "undead"}, axe={"Etiquetas": "secret"}, cop=NAMING)))
    assert (deck.tags("axe"), private_columns(deck)) == ([], ["Etiquetas"])


def test_the_version_follows_the_tags_that_are_named():
    one, same = tagged("undead", **NAMING), tagged("slow, UNDEAD", **NAMING)
    other = load_deck(write(table(howler={"tags": "undead"}, cop=NAMING)))
    assert one.version == same.version != other.version
    assert deck_hash(one) == deck_hash(same) != deck_hash(other)


@pytest.mark.parametrize("form", ["csv", "xlsx", "zip"])
def test_tags_survive_each_format_and_sharing(form):
    cards = tagged("undead", **NAMING).cards
    deck = deck_from_json("d", [card | {"tags": ["Big axe"]} if card["id"] == "axe" else card for card in cards])
    for each in (deck, for_others(deck), deck_from_json("d", deck.as_json()["deck"])):
        again = deck_from_bytes(deck_bytes(each, form), f"d.{form}")
        assert (again.tags("axe"), again.tags("walker"), again.version) == (["Big axe"], ["undead"], deck.version)


@pytest.mark.parametrize(("more", "cause"), [(" a" * 20, "at most 20 tags"), (" " + "a" * 65, "longer than 64")])
def test_limits_are_named_by_row_and_column(more, cause):
    message = refusal(write(table(walker={"Etiquetas": "undead" + more}, cop=NAMING)))
    assert "row 7, column Etiquetas" in message
    assert cause in message


def test_perks_and_hordes_are_types_in_either_language():
    rows = [["a", "Ventaja", "", "", "+1"], ["b", "Perks", "2", "", "seats +1"], ["c", "horda", "", "4", "nivel 2"]]
    box = load_deck(write(table(*rows))).box
    assert ([card.id for card in box.perks], [card.id for card in box.hordes]) == (["a", "b", "b"], ["c"])


def test_a_word_row_names_a_tag_in_each_language():
    deck = load_deck("road")
    told = [Narrator(deck, language) for language in ("en", "es")]
    assert [narrator.tags(deck.box.cards["axe"]) for narrator in told] == [["blade"], ["arma blanca"]]
    assert "arma blanca" in told[1].rule_of(deck.box.cards["whetstone"])
