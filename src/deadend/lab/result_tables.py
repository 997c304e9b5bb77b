"""Results in words: a page of tables with a plot beside each, which the terminal and the HTML report only lay out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from deadend.decks.deck import Deck
from deadend.engine.abilities.fight_effects import SAVE
from deadend.rulesets.house_rules import as_settings, read_rules
from deadend.words.catalogue import Words

Result = Mapping[str, Any]


class Mark(NamedTuple):
    value: float
    low: float
    high: float
    tone: str  # good, bad or quiet


class Row(NamedTuple):
    label: str
    cells: list[str]
    mark: Mark | None
    card: str | None = None


class Section(NamedTuple):
    title: str
    note: str
    columns: list[str]
    rows: list[Row]
    signed: bool = False  # differences in points, either side of zero, instead of rates
    top: int | None = None  # how many rows a terminal shows
    verdict: bool = False  # goes where it is read first: the top of a report, the bottom of a terminal


@dataclass
class Page:
    title: str
    lead: list[str]
    sections: list[Section]
    footnote: str
    figure: str = ""  # the one number that the page is about
    warnings: list[str] = field(default_factory=list)


class ResultTables:
    def __init__(self, words: Words) -> None:
        self.words = words

    def simulation(self, result: Result, deck: Deck) -> Page:
        words = self.words
        levels = [
            Row(words("lab.level", n=row["level"]), *self._rate(row, "share", "bad", "losses"))
            for row in result["levels"]
        ]
        locations = [
            Row(self._name(deck, row), *self._rate(row, "death_rate", "bad", "visits"), row["id"])
            for row in result["locations"]
            if row["visits"]
        ]
        stands = [
            Row(words("lab.level", n=row["level"]), *self._rate(row, "loss_rate", "bad", "stands"))
            for row in result["stands"]
            if row["stands"]
        ]
        heroes = [
            Row(self._name(deck, row), *self._change(row, "effect", words.number(row["games"])), row["id"])
            for row in result["heroes"]
            if row["games"]
        ]
        deadly = Section(*self._heading("locations", "location", "visits", "deaths", "interval"), locations, top=8)
        if any(it.kind is SAVE for card in deck.box.cards.values() for it in card.abilities_and_effects()):
            deadly = deadly._replace(note=words("lab-section.locations-saved-note"))
        sections = [
            Section(*self._heading("levels", "level", "losses", "share", "interval"), levels),
            *([Section(*self._heading("stands", "level", "fought", "defeats", "interval"), stands)] if stands else []),
            deadly,
            Section(*self._heading("heroes", "hero", "games", "points", "interval"), heroes, signed=True),
        ]
        if "perks" in result:
            perks = [
                Row(self._name(deck, row), *self._rate(row, "share", "good", "games"), row["id"])
                for row in result["perks"]
            ]
            sections.append(Section(*self._heading("perks", "card", "games", "share", "interval"), perks))
        return self._about_one(words("lab.simulation", deck=deck.title(words.language)), result, sections)

    def comparison(self, result: Result) -> Page:
        words = self.words
        rates = [Row(row["name"], *self._rate(row, "win_rate", "good", "wins")) for row in result["contenders"]]
        differences = [
            Row(f"{row['from']} → {row['to']}", *self._change(row, "difference")) for row in result["differences"]
        ]
        sections = [
            Section(*self._heading("rates", "contender", "wins", "rate", "interval"), rates),
            Section(*self._heading("differences", "pair", "points", "interval"), differences, signed=True),
        ]
        lead = [words("lab.same-deals", games=words.number(result["games"]))]
        lead += [f"{row['name']}: {self._setting(row)}" for row in result["contenders"]]
        cut_off = sum(row["cut_off"] for row in result["contenders"])
        return Page(words("lab.comparison"), lead, sections, self._speed(result), "", self._warnings(result, cut_off))

    def balance(self, result: Result, deck: Deck) -> Page:
        sections = []
        for cell in ("count", "value"):
            rows = [
                Row(
                    self._name(deck, row),
                    *self._change(row, "difference", f"{row['now']} → {row['now'] + 1}"),
                    row["id"],
                )
                for row in result["cards"]
                if row["field"] == cell
            ]
            sections.append(Section(*self._heading(cell, "card", cell, "points", "interval"), rows, signed=True))
        if result["proposal"]:
            sections += self._proposal(result["proposal_with_rules"] or result["proposal"], result["proposal"], deck)
        return self._about_one(self.words("lab.balance", deck=deck.title(self.words.language)), result, sections)

    def _proposal(self, proposal: Result, of_cards: Result, deck: Deck) -> list[Section]:
        words, after = self.words, proposal["after"]
        changes = [
            Row(
                deck.words(words.language)(f"house.{row['rule']}"),
                [words("lab.house-rule"), f"{row['from']} → {row['to']}"],
                None,
            )
            for row in proposal.get("rule_changes", [])
        ]
        changes += [
            Row(
                self._name(deck, row),
                [words(f"lab-column.{row['field']}"), f"{row['from']} → {row['to']}"],
                None,
                row["id"],
            )
            for row in proposal["changes"]
        ]
        rates = [Row(words("lab.before"), *self._rate(proposal["before"], "win_rate", "quiet", "wins"))]
        if changes:
            rates.append(Row(words("lab.after"), *self._rate(after, "win_rate", "good", "wins")))
        target = words.percent(proposal["target"])
        verdict = words(("lab.reached" if changes else "lab.there") if proposal["reached"] else "lab.missed")
        title, _, columns = self._heading("confirmed", "deck", "wins", "rate", "interval")
        fresh = words("lab-section.confirmed-note", games=words.number(after["games"]), seed=proposal["seed"])
        if proposal is not of_cards:
            verdict = f"{words('lab.rules-decide')} {verdict}"
            if of_cards["changes"]:
                label = words("lab.cards-alone", n=len(of_cards["changes"]))
                rates.append(Row(label, *self._rate(of_cards["after"], "win_rate", "quiet", "wins")))
        return [
            Section(words("lab.proposal", target=target), verdict, [], changes, verdict=True),
            Section(title, fresh, columns, rates, verdict=True),
        ]

    def _about_one(self, title: str, result: Result, sections: list[Section]) -> Page:
        words = self.words
        low, high = map(words.percent, result["interval"])
        rate, counts = words.percent(result["win_rate"]), {key: words.number(result[key]) for key in ("wins", "games")}
        lead = [words("lab.wins", bot=result["bot"], rate=rate, low=low, high=high, **counts)]
        if result["rules"]:
            lead.append(words("terminal.house-rules", rules=as_settings(read_rules(result["rules"]))))
        return Page(title, lead, sections, self._speed(result), rate, self._warnings(result, result["cut_off"]))

    def _setting(self, row: Result) -> str:
        return self.words("lab.setting", deck=row["deck"], bot=[row["bot"], *as_settings(read_rules(row["rules"]))])

    def _speed(self, result: Result) -> str:
        number = self.words.number
        return self.words(
            "lab.speed", moves=number(result["moves"]), seconds=number(result["seconds"], 2), seed=result["seed"]
        )

    def _warnings(self, result: Result, cut_off: int) -> list[str]:
        warnings = [] if result["complete"] else [self.words("lab.stopped")]
        if any(row.get("outside_training") for row in result.get("contenders", [result])):
            warnings.append(self.words("lab.outside-training"))
        return warnings + ([self.words("lab.cut-off", games=self.words.number(cut_off))] if cut_off else [])

    def _heading(self, section: str, *columns: str) -> tuple[str, str, list[str]]:
        titles = [self.words(f"lab-column.{column}") for column in columns]
        return self.words(f"lab-section.{section}"), self.words.template(f"lab-section.{section}-note"), titles

    def _name(self, deck: Deck, row: Result) -> str:
        return deck.card_name(row["id"], self.words.language)

    def _rate(self, row: Result, key: str, tone: str, count: str) -> tuple[list[str], Mark]:
        words, (low, high) = self.words, row["interval"]
        interval = words("lab.range", low=words.number(100 * low, 1), high=words.number(100 * high, 1))
        return [words.number(row[count]), words.percent(row[key]), interval], Mark(row[key], low, high, tone)

    def _change(self, row: Result, key: str, *first: str) -> tuple[list[str], Mark | None]:
        if row[key] is None:
            return [*first, "", ""], None
        low, high = row["interval"]
        tone = ("good" if row[key] > 0 else "bad") if row["clear"] else "quiet"
        interval = self.words("lab.range", low=points(low, self.words), high=points(high, self.words))
        star = "* " if row["clear"] else ""
        return [*first, star + points(row[key], self.words), interval], Mark(row[key], low, high, tone)


def points(difference: float, words: Words, decimals: int = 1) -> str:
    """Returns a difference of two rates, in percentage points and with its sign."""
    rounded = round(100 * difference, decimals)
    return ("+" if rounded > 0 else "-" if rounded else "") + words.number(abs(rounded), decimals)
