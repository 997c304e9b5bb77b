import doctest
import re
from zlib import crc32

import pytest

import deadend
from tests.tiny import ROOT

READMES = [ROOT / "README.md", ROOT / "README.es.md"]
PAGES = [*READMES, *sorted((ROOT / "docs").glob("*.md"))]
PROMPTS = "hero camp location draw cancel break infect call fight die swap-out swap-in recruit dismiss escape".split()  # noqa: SIM905


def anchors(page):
    titles = re.findall("^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def what_the_twins_share(page):
    """Returns a README's commands, the pages that it links to in either language, its figures and its headings."""
    text = page.read_text("utf-8").replace("CARPETA", "FOLDER").replace("BARAJA", "DECK")
    commands = re.findall(r"(?m)^python3 \S+", text) + re.findall(r"`([^`\n]+)`", text)
    links = {re.sub(r"\.(en|es)\.md.*", ".md", link) for link in re.findall(r"\]\((?!#)(.*?)\)", text)}
    addresses = re.findall(r"https?://[^\s)>]+", text)
    return commands, links, addresses, re.findall(r"\d+", text), re.findall("(?m)^#+ ", text)


def test_the_readmes_are_twins_that_open_with_each_other_and_the_two_commands():
    assert what_the_twins_share(READMES[0]) == what_the_twins_share(READMES[1])
    for page, twin in (READMES, READMES[::-1]):
        lines = page.read_text("utf-8").splitlines()
        assert f"]({twin.name})" in lines[0]
        assert [line.split()[1] for line in lines[:12] if line.startswith("python3 ")] == ["play.py", "check.py"]


def test_the_api_page_runs_and_names_the_whole_api():
    page = ROOT / "docs" / "api.md"
    outcome = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (outcome.failed, outcome.attempted > 5) == (0, True)
    assert all(f"`{name}" in page.read_text("utf-8") for name in deadend.__all__)


@pytest.mark.parametrize("seed", [7, -3, 2**40])
def test_the_documented_deal_is_the_dealers(seed):
    names = {}
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs" / "formats.md").read_text("utf-8"), re.DOTALL)[1], names)
    mix = names["mix"]
    key = mix(mix(0, seed >> 32 & 0xFFFFFFFF), seed & 0xFFFFFFFF)
    game, dealer = deadend.Game(rules={"levels": 2}), deadend.Dealer(seed)
    counts = {card["id"]: card["count"] for card in game.deck.cards}
    while prompt := game.prompt:
        if not prompt.chance:
            game.play(next(iter(prompt.moves)))
            continue
        stream = mix(key, PROMPTS.index(prompt.kind))
        left = {move.split()[1]: copies for move, copies in sorted(prompt.moves.items())}
        from_a_deck = prompt.kind in ("location", "draw", "escape")
        k = mix(stream, 0 if from_a_deck else sum(move.startswith(f"{prompt.kind} ") for move in game.moves))
        if from_a_deck or prompt.kind == "hero":
            in_deck = {name: counts[name] - (name == "jeep") for name in left}
            tickets = {
                name: sorted(mix(mix(k, crc32(name.encode())), c) for c in range(in_deck[name])) for name in left
            }
            expected = min(left, key=lambda name: tickets[name][-left[name]])
        else:
            candidates = [name for name, copies in left.items() for _ in range(copies)]
            expected = candidates[k * len(candidates) >> 32]
        assert dealer.deal(game) == f"{prompt.kind} {expected}"
