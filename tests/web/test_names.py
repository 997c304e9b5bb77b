"""Every card on the table keeps its name, on the smallest phone."""

import pytest

from tests.tiny import Script, card
from tests.web.browser import PHONE, check_layout, load

NAMED = {
    "molotov": ("event", 0, "on use: boost 7 then call 1", "Molotov Cocktail", "Cóctel molotov"),
    "radio": ("event", 0, "on use: supplies 4", "Radio Call", "Llamada por radio"),
    "courier": ("zombie", 0, "on win: supplies 2", "Courier Zombie", "Zombie repartidor"),
    "operator": ("character", 1, "+1 per ally", "Cheerleader", "Radiotelegrafista"),
    "torch": ("weapon", 6, "uses 2", "Flamethrower", "Lanzallamas"),
}
SHOWN_NAMES = """(all) => all.map((card) => {
  const words = card.querySelector(".name > span, .label > span, .label:not(:has(span))");
  const [inner, outer] = [words, card].map((it) => it.getBoundingClientRect());
  const within = inner.left > outer.left - 1 && inner.right < outer.right + 1 && inner.top > outer.top - 1;
  return inner.width > 8 && inner.bottom < outer.bottom + 1 && within ? words.textContent : "";
})"""


def crowded(drawn, stash, *more):
    cards = [
        card(key, kind, value, ability, count=1 if kind == "character" else 9, name_en=english, name_es=spanish)
        for key, (kind, value, ability, english, spanish) in NAMED.items()
    ]
    cards += [card("a1", "location", len(drawn), name_en="Supermarket", name_es="Hospital de campaña"), *more]
    cards += [card("b1", "location", len(stash), name_en="Laboratory", name_es="Alcantarillas")]
    script = Script("ann", "bob", "cal", cards=cards, scavenge=3, supplies=6, stand=10, locations_per_level=4)
    return script.visit(*stash, at="b1").play("fight").visit(*drawn, at="a1").game


def shown_names(page, game):
    load(page, game.record(1))
    check_layout(page)
    return page.locator("#stage .card, .hero, .chip, .place[data-card]").evaluate_all(SHOWN_NAMES)


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_card_keeps_its_name_in_a_crowd(browse, language):
    page = browse(PHONE, language)
    for size, stored in ((6, 3), (9, 4), (12, 1)):
        drawn = [*NAMED, *["courier"] * (size - len(NAMED))]
        stash = ["molotov", "radio", "serum", "berserker"][:stored]
        game = crowded(drawn, stash)
        on_the_table = ["b1", "a1", *drawn, "ann", "bob", "cal", *stash]
        assert sorted(shown_names(page, game)) == sorted(game.deck.card_name(key, language) for key in on_the_table)


def test_a_name_too_long_for_its_card_keeps_its_beginning(browse):
    name = "The Extraordinarily Long-Winded Keeper of the Old Lighthouse"
    game = crowded(["keeper", *["courier"] * 8], ["serum"], card("keeper", "zombie", 1, name_en=name))
    shown = shown_names(browse(PHONE), game)[2]
    assert shown.endswith("…")
    assert shown.startswith(name[:10])
