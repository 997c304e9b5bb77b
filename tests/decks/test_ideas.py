"""Each idea in docs/designing.md, read from that page and played."""

import re
from functools import cache

from deadend.decks.formats.cells import as_meant
from deadend.words.catalogue import Phrase
from tests.tiny import ROOT, Script, card


@cache
def ideas():
    """Returns the page's cards by id, each with a value of 3 if its type has one."""
    page = (ROOT / "docs" / "designing.md").read_text("utf-8").partition("## Ideas and their cells")[2]
    rows = []
    for line in re.findall(r"(?m)^\| (?!Card ).*", page.partition("\n## ")[0]):
        name, _, card_type, tags, cell = (cell.strip(" `") for cell in line.split("|")[1:-1])
        value, count = 3 * (card_type not in ("event", "perk")), 3 if card_type == "zombie" else 1
        rows.append((Phrase("place.row", n=1), card("", card_type, value, cell, count, name=name, tags=tags)))
    return {row["id"]: row for _, row in as_meant(rows)}


def game(card_ids, *heroes, **rules):
    return Script(*heroes or ("ann", "cal"), cards=[ideas()[it] for it in card_ids.split()], **rules)


def stocked(played):
    """Wins two visits, each of which pays one supply."""
    return played.win(*["ghoul"] * 4).win(*["ghoul"] * 4)


def infected(played):
    return [name for name, hero in played.heroes.items() if hero["infected"]]


def test_every_idea_that_has_a_cell_is_played_here():
    tests = {f"test_{key.replace('-', '_')}" for key, row in ideas().items() if row["ability"]}
    assert len(tests) > 20
    assert tests <= globals().keys()


def test_fireball():
    played = game("fireball").win("fireball").visit("ghoul", "giant").play("use fireball")
    assert (played.zombies, played.totals()) == (["giant"], (7, 1))


def test_shield():
    played = game("shield").win("shield").play("take shield ann").visit("giant").play("fight")
    assert (list(played.heroes), played.kind, "shield" in played.discard) == (["ann", "cal"], "camp", True)


def test_squire():
    assert game("squire", "squire").win("ghoul").win("ghoul").strength("squire") == 3 + 2


def test_goblin_raider():
    totals = [game("goblin-raider").visit(*["goblin-raider"] * n, "ghoul").totals()[1] for n in (1, 3)]
    assert totals == [3 + 1, 3 * (3 + 2) + 1]


def test_troll():
    played = game("troll").win("troll").win("serum")
    assert (played.fights[-1][2], played.win("serum").fights[-1][2]) == (3, 0)


def test_dragon():
    played, hordes = game("dragon", locations_per_level=1, stand=1, stand_growth=0), []
    for level, place in enumerate(("woods", "lane", "a1", "b1", "c1"), 1):
        played.play(*["horde dragon"] * (level == 5)).visit("nope" if level < 5 else "serum", at=place)
        hordes.append(played.play("fight", "escape boat", "stand").totals()[1])
    assert (hordes, played.status) == ([1, 1, 1, 1, 1 + 3], "won")


def test_cursed_blade():
    assert infected(game("cursed-blade").win("cursed-blade").play("take cursed-blade cal").win("ghoul")) == ["cal"]


def test_shrine():
    def arrive():
        return stocked(game("shrine", supplies=9)).infect("ann").play("explore", "location shrine")

    before, cured, drawing = arrive().supplies, arrive().play("option 1"), arrive().play("option 2")
    assert (infected(cured), cured.supplies, cured.draw(*["ghoul"] * 3).kind) == ([], before - 2, "fight")
    assert (infected(drawing), drawing.supplies, drawing.draw(*["ghoul"] * 3).kind) == (["ann"], before, "draw")


def test_bard():
    played = game("bard", "bard", "ann", "cal")
    assert [played.strength(hero) for hero in ("bard", "ann", "cal")] == [3, 3 + 1, 4 + 1]


def test_swamp():
    played = game("swamp longbow").win("longbow", "axe").play("take longbow ann", "take axe cal")
    assert played.visit("serum", "ghoul", "ghoul", at="swamp").totals()[0] == 12 - 2
    assert played.visit("ghoul").totals()[0] == 12


def test_oath():
    assert game("oath").lose("ann").visit("ghoul").totals()[0] == 4 + 2


def test_ship_s_cook():
    played = game("ship-s-cook", "ship-s-cook", supplies=9).play("use ship-s-cook")
    assert (played.supplies, "use ship-s-cook" in played.moves) == (1, False)
    assert "use ship-s-cook" in played.win("ghoul").moves


def test_surgeon():
    played = stocked(game("surgeon", "surgeon", "ann", supplies=2)).visit("giant").play("fight", "option 1")
    assert (len(played.heroes), played.supplies, played.kind) == (2, 0, "camp")


def test_quartermaster():
    played = game("quartermaster", "quartermaster", "cal", supplies=1)
    assert stocked(stocked(played)).supplies == 1 + 3


def test_cutlass():
    played = game("cutlass bosun-bones").win("cutlass").play("take cutlass ann")
    assert [played.visit(enemy).totals()[0] for enemy in ("ghoul", "bosun-bones")] == [10, 12]


def test_powder_keg():
    played = game("powder-keg bosun-bones").win("powder-keg").visit("bosun-bones", "ghoul", "bosun-bones")
    assert played.play("use powder-keg").totals()[1] == 1


def test_kraken():
    played = game("kraken").win("axe").play("take axe ann").visit("kraken").play("break ann")
    assert played.totals() == (7, 3)


def test_ghost():
    played = game("ghost musket").win("musket").play("take musket ann")
    assert [played.visit(enemy).totals()[0] for enemy in ("ghoul", "ghost")] == [10, 7]


def test_castaway():
    played = game("castaway", "castaway", "ann")
    assert (played.strength("castaway"), played.lose("ann").strength("castaway")) == (3, 6)


def test_cursed_doubloon():
    played = game("cursed-doubloon", supplies=9).win(*["ghoul"] * 4)
    assert played.supplies == 1
    assert (played.visit("ghoul").supplies, played.totals()[0]) == (0, 7 + 3)


def test_treasure_chest():
    def opened():
        return game("treasure-chest", supplies=9).win("treasure-chest").play("use treasure-chest")

    assert opened().play("option 1").supplies == opened().supplies + 3
    assert opened().play("option 2", "gain axe").ground == ["axe"]
