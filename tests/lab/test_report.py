import json
from html.parser import HTMLParser
from pathlib import Path

import pytest

from tests.lab.duel import SHORT_FLAGS, duel_file
from tests.tiny import card


class Report(HTMLParser):
    def __init__(self, name="report.html"):
        super().__init__()
        self.source, self.tags, self.text = Path(name).read_text("utf-8"), [], ""
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data + " "

    def every(self, name):
        return [attributes for tag, attributes in self.tags if tag == name]


@pytest.mark.parametrize(("language", "heading"), [("en", "Starting heroes"), ("es", "Héroes iniciales")])
def test_a_report_needs_no_other_file_and_plots_every_row(run, language, heading):
    result = json.loads(
        run("simulate", "--games", 80, "--seed", 1, "--json", "--html=report.html", "--lang", language).out
    )
    report = Report()
    assert report.every("html") == [{"lang": language}]
    assert heading in report.text
    assert not report.every("script") + report.every("link")
    assert all(image["src"].startswith("data:image/") for image in report.every("img"))
    assert report.source.count("url(") == report.source.count('url("data:') == 2
    assert len(report.every("img")) == len(result["locations"] + result["heroes"])
    assert len(report.every("rect")) == len(result["levels"] + result["locations"] + result["heroes"])
    widths = [float(bar["width"].removesuffix("%")) for bar in report.every("rect")[:5]]
    shares = [row["share"] for row in result["levels"]]
    assert [width / widths[0] for width in widths] == pytest.approx([share / shares[0] for share in shares], abs=1e-3)


def test_a_cards_name_stays_text_in_a_report_and_in_a_terminal(run):
    name = "<script>[bold]{{7*7}}"
    deck = duel_file(card("pit", "location", 3, name_en=name + "\x1b[2J"))
    outcome = run("simulate", "--deck", deck, *SHORT_FLAGS, "--games", 20, "--html", "report.html")
    assert name in outcome.out
    assert "\x1b" not in outcome.out
    assert name in Report().text
    assert not Report().every("script")


def test_a_report_replaces_an_earlier_one(run):
    run("simulate", "--games", 2, "--html", "report.html")
    outcome = run("compare", "random", "steady", "--games", 2, "--html", "report.html")
    assert outcome.out.endswith("report.html\n")
    assert "random → steady" in Report().text


def test_a_balance_report_opens_with_the_proposal(run):
    run("deck", "balance", duel_file(), *SHORT_FLAGS, "--games", 50, "--target", 70, "--html", "report.html")
    headings = ["To win 70.0% of games", "Checked on fresh deals", "One copy more", "One point more"]
    assert sorted(headings, key=Report().text.index) == headings
