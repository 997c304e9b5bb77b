"""The expansion: the classic cards with their own pictures, and new cards with theirs."""

import zipfile

from deadend import load_deck
from deadend.decks.art import choose
from deadend.decks.checks import deck_from_json
from deadend.decks.pictures.find import slots_of
from deadend.engine.abilities.table import ABILITIES, TRIGGER_EFFECTS
from deadend.words.catalogue import LANGUAGES
from tools.card_activity import activity


def new_cards():
    classic = {card["id"] for card in load_deck("classic").cards}
    return [card for card in load_deck("aftermath").cards if card["id"] not in classic]


def test_the_classic_cards_keep_their_names_and_pictures():
    def faces(deck):
        return [
            (deck.card_name(card["id"], code), choose.picture_name(deck, card["id"], dead))
            for card in load_deck("classic").cards
            for code in LANGUAGES
            for dead in (False, True)
        ]

    assert faces(load_deck("aftermath")) == faces(load_deck("classic"))


def test_every_new_card_has_its_own_picture_and_both_languages():
    pictures, cards = load_deck("aftermath").theme["pictures"], new_cards()
    assert set(pictures) == {key for card in cards for key, _ in slots_of(card)} | {"poster-cover"}
    assert len(set(pictures.values())) == len(pictures)
    assert all(card[f"{text}_{code}"] for card in cards for text in ("name", "flavour") for code in LANGUAGES)


def test_a_zip_holds_only_the_new_pictures_and_shows_them_all(run):
    assert run("deck", "export", "aftermath", "copy.zip").status == 0
    original, copy = load_deck("aftermath"), load_deck("copy.zip")
    with zipfile.ZipFile("copy.zip") as bundle:
        assert sum(name.endswith(".svg") for name in bundle.namelist()) == len(original.theme["pictures"])
    for card in original.cards:
        assert choose.picture_bytes(copy, card["id"]) == choose.picture_bytes(original, card["id"])


def test_every_part_up_to_section_8_is_on_some_card():
    box = load_deck("aftermath").box
    used = {ability.kind for card in box.cards.values() for ability in card.abilities_and_effects()}
    assert used == {kind for kind in (ABILITIES | TRIGGER_EFFECTS).values() if kind.section <= 8}


def test_no_new_card_is_idle():
    _, acted = activity(load_deck("aftermath"), "steady", 150)
    assert [card["id"] for card in new_cards() if acted[card["id"]] < 8] == []


def test_a_card_whose_ability_can_do_nothing_counts_as_idle():
    idle = {"vet": "on win: supplies 0", "harpoon": "+6 against crowbar", "decoy": "on use: draw 0"}
    deck = load_deck("aftermath")
    cards = [card | {"ability": idle.get(card["id"], card["ability"])} for card in deck.cards]
    seen, acted = activity(deck_from_json("idle", cards, deck.theme), "steady", 20)
    assert [(seen[card] > 0, acted[card]) for card in idle] == [(True, 0)] * len(idle)
