import json
import random
import re
from collections import Counter
from pathlib import Path

import pytest

import deadend
from deadend.cli.main import main
from deadend.decks.library import save_deck
from deadend.records.amendment import amended
from tests.play.referee import model_table as model
from tests.play.referee.helpers import refereed, saved
from tests.tiny import SAMPLES, conformance_cases

START = "hero cop\nhero nurse\nexplore\n"
CASES = [json.loads(line) for line in (SAMPLES / "positions.jsonl").read_text("utf-8").splitlines()]
CASES += conformance_cases()[::16]


@pytest.mark.parametrize("case", CASES)
def test_a_game_typed_into_the_referee_ends_on_its_position(run, case):
    record = case["record"]
    Path("start.json").write_text(json.dumps(record | {"moves": [], "seed": None}), "utf-8")
    outcome = run("referee", "--resume", "start.json", "--save", "game.json", typed="\n".join(record["moves"]) + "\n")
    assert (outcome.status, outcome.err) == (0, "")
    game = saved()
    assert game.moves[: len(record["moves"])] == record["moves"]
    if len(game.moves) > len(record["moves"]):  # the record stops at a pick with one answer, which was given
        assert len(case["position"]["prompt"]["moves"]) == 1
    else:
        assert {key: game.position()[key] for key in case["position"]} == case["position"]


@pytest.mark.parametrize("typed", ["POLICÍA", "police o", "policia", "cop", "hero cop", "Hero Polic"])
def test_a_card_is_named_by_a_few_letters_in_either_language(run, typed):
    run("referee", "--save", "game.json", typed=typed + "\n")
    assert saved().moves == ["hero cop"]


def test_it_walks_through_the_set_up_and_counts_the_cards(run):
    text = run("referee", typed=START + "police\ncrawl\n").text
    assert "not those of the printed game" in text
    assert "Put these back in the box: Behind You ×3, Jeep (only 1), A Quick Look ×4 and Scouting." in text
    assert "Lay down 4 locations and one escape" in text
    assert "Card 2 of 4, at Police Station" in text


def test_a_card_that_cannot_be_there_is_placed(run):
    text = run("referee", typed=START + "forest\nnurse\nmall\nscouting\nxyzzy\n").text
    assert "Nurse should be in the group." in text
    assert "belongs to another deck" in text
    assert "left out of solo play" in text
    assert "No card is called “xyzzy”" in text


def test_a_pick_takes_a_die_a_name_or_the_referees_roll(run):
    lost = START + "forest\nhorde\nhorde\npriest\nfight\n"
    text = run("referee", "--save", "die.json", typed=lost + "roll 9\nroll 5\n").text
    assert "With a die: 1–3 Police Officer, 4–6 Nurse." in text
    assert "Put Priest under Forest." in text
    assert saved("die.json").moves[-1] == "die nurse"
    run("referee", "--save", "name.json", typed=lost + "poli\n")
    assert saved("name.json").moves[-1] == "die cop"
    run("referee", "--save", "roll.json", typed=lost + "\n")
    assert saved("roll.json").moves[-1].startswith("die ")


@pytest.mark.parametrize(("face", "dead"), [(2, "cop"), (4, "nurse")])
def test_a_bare_number_is_the_roll_of_the_die(run, face, dead):
    run("referee", "--save", "game.json", typed=f"{START}forest\nhorde\nhorde\npriest\nfight\n7\n{face}\n")
    assert saved().moves[-1] == f"die {dead}"


def test_a_replaced_location_keeps_as_many_cards_as_it_draws(run):
    typed = START + "mall\ncrawler\naxe\nbat\nrunner\nreplace 2 zombie errante\nreplace 0 forest\n"
    text = run("referee", "--save", "game.json", typed=typed).text
    assert saved().moves[3:] == ["location forest", "draw crawler", "draw shambler", "draw bat"]
    assert re.findall("Shuffle (\\w+) back into the main deck", text) == ["Runner"]


def test_a_copy_added_by_mistake_goes_with_its_entry_in_one_undo_or_a_replacement(run):
    for name, mend in (("undone.json", "undo"), ("replaced.json", "replace 2 axe")):
        run("referee", "--save", name, typed=START + f"mall\nbrute\nmore brute\n{mend}\n")
        assert saved(name).moves.count("draw brute") == saved(name).deck.row("brute")["count"] == 1
        assert deadend.load_deck("my-classic").row("brute")["count"] == 1


def test_a_correction_that_changes_which_cards_are_in_play_says_so(run):
    text = run("referee", typed=START + "fix sailboat\n\n0\nadd Telegram\nevent\nscouting\n").text
    assert "shuffle each into its own deck: Jeep (only 1)." in text
    assert "Put these back in the box: Telegram." in text


def test_a_mistyped_answer_is_asked_for_again(run):
    typed = "add Katana\nwepon\nweapon\nlots\n4\nfix nurse\n\n\n\nmedik 2\nmedic 2\n"
    assert "Did you mean “weapon”" in run("referee", "--save", "game.json", typed=START + typed).text
    assert (saved().deck.row("katana")["value"], saved().deck.row("nurse")["ability"]) == (4, "medic 2")


def test_an_ability_may_follow_a_value_and_is_then_asked_for_like_any_other(run):
    typed = "add Katana\nweapon\n4; usez 2\nuses 2\nfix katana\n\n\n\nsturdy\nadd Raft\nescape; on arrive: boost 2\n"
    assert "Ability [uses 2]" in run("referee", "--save", "game.json", typed=START + typed).text
    assert [saved().deck.row(name)["ability"] for name in ("katana", "raft")] == ["sturdy", "on arrive: boost 2"]


def test_a_card_that_cannot_be_found_is_reported_missing(run):
    typed = START + "forest\nfix\n\n\n; on arrive: gain axe\nmissing bat\nmissing\n"
    text = run("referee", "--save", "game.json", typed=typed).text
    assert "If your main deck does not have it, type: missing axe" in text
    assert "not a card that you were told to search" in text
    assert "axe" not in saved().deck.box.cards


def test_a_correction_that_is_given_up_or_refused_asks_for_the_card_again(run):
    text = run("referee", "--save", "game.json", typed="add Katana\n\nadd NURSE\ncop\n").text
    assert "A card is called “NURSE” already." in text
    assert text.count("Hero 1:") == 3
    assert (saved().moves, "amendments" in saved().record()) == (["hero cop"], False)


def test_a_refusal_names_the_card_as_the_owner_knows_it(run):
    text = run("referee", "--lang", "es", typed=START + "corregir enfermero\n\n0\n").text
    assert "En esta partida han salido más copias de «Enfermero»" in text


def test_corrections_are_there_next_time_and_the_shipped_deck_is_not_touched(run):
    run("referee", "--save", "first.json", typed="cop\nfix\nSheriff\n\n6\n\nbox\n\n0\nquit\n")
    run("referee", "--save", "game.json", typed="sher\n")
    assert saved().position()["heroes"]["cop"]["strength"] == 6
    assert "psychopath" not in saved().deck.box.cards
    assert [card["id"] for card in saved().deck.cards if card.get("confirmed")] == ["natural-leader", "cop"]
    assert deadend.load_deck("classic").row("cop")["value"] == 5


@pytest.mark.parametrize(
    "amendments", [7, [7], [{"at": 99}], [{"at": 0, "cards": [{}]}], [{"at": 2, "remove": ["ann"]}], [{"at": 0}] * 501]
)
def test_a_damaged_amendment_is_bad_input(run, amendments):
    Path("bad.json").write_text(json.dumps(refereed().record.as_json() | {"amendments": amendments}), "utf-8")
    outcome = run("replay", "bad.json")
    assert outcome.status == 2
    assert "amendment" in outcome.err


SURVIVAL = ("--difficulty", "survival", "--rule", "locations_per_level=1", "--save", "game.json")
SCOUTED = "cop\nnurse\npilot\nexplore\nforest\nmall\n"


def test_survival_is_walked_through_with_the_real_cards(run):
    visit = "go forest\ncrawler\naxe\nbat\nscavenge\nrunner\nfight\n"
    text = run("referee", *SURVIVAL, typed=SCOUTED + visit + "jeep\nstand\ncrawler\nrunner\nfight\n").text
    said = [
        "Keep 6 coins at hand",
        "Lay down 1 pile of 2 locations and one escape",
        "Turn over one pile of locations. Location 1 of 2",
        "Set Shopping Mall aside, with the cleared locations.",
        "Scavenging at Forest",
        "Take 1 coin: your supplies are now 1.",
        "Leave Jeep face up: a horde of strength 10",
        "The horde calls.",
        "Put Crawler and Runner on the zombie pile. → Set aside the escape",
    ]
    assert re.search(".*".join(map(re.escape, said)), text), [line for line in said if line not in text]
    assert saved().position()["level"] == 2


def test_a_scouted_location_is_replaced_by_its_letter_or_by_one_that_the_deck_lacks(run):
    typed = SCOUTED + "go forest\ncrawler\nreplace\nreplace a mall\nreplace a zoo\nreplace a add Zoo\nlocation\n2\n"
    text = run("referee", *SURVIVAL, typed=typed).text
    assert "Entered so far: A Forest, B Shopping Mall, 1 Crawler." in text
    assert "Shopping Mall is entered already" in text
    assert "type: replace a add NAME" in text
    assert saved().moves[4:] == ["location zoo", "location mall", "go zoo", "draw crawler"]


def test_my_box_shows_the_abilities_that_it_confirms(run):
    assert "Pistol or Shotgun" in run("referee", typed="box\n" + "-\n" * 16 + "quit\n").text


CHANGES = {"crawler": {"count": 7, "name_en": "Creeper"}, "shambler": {"count": 11}, "axe": {"count": 4, "value": 1}}
ADDED = [{"id": "katana", "type": "weapon", "count": 2, "value": 3, "name_en": "Katana"}]


class Owner:
    """Standard input for the referee: someone whose box differs from ours, and who reads the screen at each line."""

    def __init__(self, seed, lacking, capsys):
        self.ours = {card["id"]: card for card in deadend.load_deck("my-classic").cards}
        cards = [card | CHANGES.get(key, {}) for key, card in self.ours.items() if key not in lacking] + ADDED
        self.box = {card["name_en"]: card for card in cards}
        self.table = model.ModelTable(*({name: it[key] for name, it in self.box.items()} for key in ("type", "count")))
        self.dice, self.capsys, self.met, self.shuffles = random.Random(seed), capsys, set(), 0
        self.lines = self.play()

    def isatty(self):
        return False

    def readline(self, _):
        self.screen = re.sub(r"\n {2,3}(?=[^\s\d·])", " ", self.capsys.readouterr().out)
        return next(self.lines) + "\n" if self.shuffles < 1 or "At camp" not in self.screen else self.follow() or ""

    def follow(self):
        self.holds_cards = False
        for sentence in re.findall("^ → (.*)", self.screen, re.MULTILINE):
            if sentence.startswith("Shuffle the discards"):
                self.holds_cards = self.table.pile(model.MAIN).total() > 0
                self.shuffles += not self.holds_cards
            if not self.holds_cards:
                self.table.follow(sentence)

    def play(self):
        decks = {"Hero ": model.CHARACTERS, "Turn over a face": model.LOCATIONS, "Turn over the escape": model.ESCAPES}
        decks |= {"Card ": model.MAIN, "Shuffle the zombie pile and": model.ZOMBIES}
        for _ in range(2000):  # it stops, should a refusal keep the game from going on
            self.follow()
            deck = next((deck for start, deck in decks.items() if f"\n {start}" in self.screen), None)
            pile = sorted(self.table.pile(deck).elements()) if deck else []
            if pile:
                yield from self.enter(self.dice.choice(pile), deck)
            else:
                yield "empty" if deck else ""

    def enter(self, name, deck):
        card, is_new = self.box[name], name not in self.met
        self.met.add(name)
        if deck != model.CHARACTERS:
            self.table.turn_over(name, "call" if deck == model.ZOMBIES else "draw")
        if is_new and card in ADDED:
            yield from (f"add {name}", card["type"], str(card["value"]))
            return
        if is_new and card["id"] in CHANGES:
            yield from (f"fix {card['id']}", name, "", str(card["value"]))
        yield f"more {name}" if self.holds_cards else name
        if "If your box has one more" in self.screen:
            yield f"more {name}"


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "lacking"), [(0, ()), (1, ("brute", "chainsaw", "little-girl"))])
def test_an_owner_with_another_box_teaches_it_to_the_referee_by_the_first_shuffle(seed, lacking, capsys, monkeypatch):
    classic = deadend.load_deck()
    harmless = [card | {"value": 0} for card in classic.cards if "zombie" in card["type"]]
    save_deck(amended(classic, harmless), "my-classic")  # so that the game lasts
    owner = Owner(seed, lacking, capsys)
    monkeypatch.setattr("sys.stdin", owner)
    rules = [f"--rule={rule}" for rule in ("extra_cards=5", "escalation=3", "locations_per_level=3")]
    assert main(["referee", "--save", "game.json", *rules]) == 0
    game, piles = saved(), {"main": model.MAIN, "discard": model.DISCARDS, "zombies": model.ZOMBIES}
    for name, place in piles.items():
        listed = Counter(game.deck.card_name(card_id, "en") for card_id in game.position()["piles"][name])
        assert listed == +owner.table.pile(place)

    def main_deck(cards):
        return {c["name_en"]: (c["count"], c["value"]) for c in cards if c["type"] not in ("location", "escape")}

    assert main_deck(deadend.load_deck("my-classic").cards) == main_deck(owner.box.values())


def test_a_card_to_confirm_is_named_with_a_command_that_works(run):
    text = run("referee", "--save", "game.json", typed="cop\nnurse\nreplace 1 cook\nfix Cook\n\n\n9\n\n").text
    assert re.search(r"\* Cook: character, strength 4\. [^*]*type: fix Cook", text)
    assert saved().deck.row("cook")["value"] == 9


def test_a_hero_who_is_no_candidate_is_said_to_have_no_part_in_the_pick(run):
    typed = "cop\nnurse\nredneck\nexplore\nforest\ninfection\ncrawler\ncrawler\nredneck\n"
    assert "Redneck has no part in this pick." in run("referee", "--rule", "starting_heroes=3", typed=typed).text


def test_a_group_that_is_behind_is_not_said_to_have_a_lead(run):
    typed = START + "forest\nhorde\nhorde\ncrawler\n"
    assert "Behind by 5, and 1 try at scavenging left." in run("referee", "--rule", "scavenge=1", typed=typed).text


def test_a_name_that_is_taken_is_refused_with_the_card_that_was_renamed(run):
    text = run("referee", typed="fix cop\nNurse\n\n\n\n").text
    assert "Police Officer: a card is called “Nurse” already." in text
