"""Draws the scene of the table as text, and tells the story."""

from collections import Counter
from collections.abc import Mapping, Sequence

from rich import box
from rich.panel import Panel
from rich.table import Table as Grid
from rich.text import Text

from deadend.base.errors import BadInput, sentences
from deadend.cli.terminal.screen import Screen
from deadend.engine import cards
from deadend.engine.abilities.traits import VEHICLE
from deadend.engine.cards import Card
from deadend.engine.events import Event
from deadend.engine.state import State
from deadend.records.record import Record
from deadend.view.narrator import Narrator
from deadend.view.rulebook import Clause
from deadend.view.table import progress, survival
from deadend.view.table.choices import Choice
from deadend.view.table.scene import Build, Member, Scale, Scene, Side, scale_of
from deadend.view.table.story import Line, tell

_SLOT_WIDTH = 19
_SLOT_STYLES = {"scouting": "act", "face-down": "quiet", "here": "act", "cleared": "good", "lost": "bad"}
_CARD_STYLES = ((cards.ANY_ZOMBIE, "dead"), (cards.LOOT | cards.FIREWORKS | cards.CHARACTER, "good"))


class TableText:
    def __init__(self, screen: Screen, narrator: Narrator) -> None:
        self.screen = screen
        self.narrator = narrator

    def story(self, events: Sequence[Event], itemise: bool = False, paced: bool = False) -> None:
        """Tells the events. With `itemise`, each fight shows its sums, for a reader who did not stop before it."""
        for event in events:
            if itemise and event.tally and event.tally.zombies:
                self._fight(scale_of(self.narrator, event.tally))
                self.screen.say()
            line = tell(self.narrator, event)
            if line.mood == "chapter":
                self.screen.say()
            if paced:
                self.screen.pause()
            self.line(line)

    def line(self, line: Line) -> None:
        text = Text(style=line.mood)
        for span in line.spans:
            text.append(span.text, "bold" if span.card else "")
            if span.card and line.mood == "card":
                text.style = next((style for kinds, style in _CARD_STYLES if span.card.kind & kinds), "bad")
        self.screen.say(text, lead="   · " if line.mood == "card" else " ")

    def whole(self, now: Scene, record: Record, badge: str = "") -> None:
        """Shows the whole table. `badge` says how the game counts."""
        narrator = self.narrator
        marks = [] if record.seed is None else [narrator("table.deal", seed=record.seed)]
        marks += [badge] if badge else [narrator("table.assisted")] if record.assisted else []
        level = narrator("table.level", level=now.level, levels=now.rules.levels)
        self.screen.heading(level.upper(), ", ".join(marks))
        self._locations(now.slots)
        if now.at_fight:
            self._fight(now.scale, now)
        else:
            seats = narrator("table.seats", n=len(now.heroes), limit=now.limit)
            self._side(f"{narrator('table.group')} ({seats})", now.scale.group, now)
            for term in now.scale.group.others:
                if term.role == "perk":
                    self.screen.say(term.text, lead=Text("   · ", "good"))
            if now.is_choosing and now.scale.zombies and now.zombies.fighters:
                self._side(narrator("table.zombies"), now.zombies, None, "dead")
        self.screen.say()
        self._build(now.build)
        self.piles(now.piles, "stash", "ground", "pursuers", "rescue")
        sizes = (
            f"{narrator(f'pile.{name}')} {now.sizes[name]}"
            for name in ("main", "discard", "zombies")
            if name in now.piles
        )
        self.screen.say(" · ".join(sizes), "quiet", lead=" ")
        self._reserves(now)

    def fight(self, now: Scene) -> None:
        """Shows the part of the table that bears on a fight."""
        self._fight(now.scale, now)
        if now.stash:
            self.piles(now.piles, "stash")
        self._reserves(now)

    def _build(self, build: Build) -> None:
        """Shows the perks, the level's horde card and those who wait for a seat, each with its text."""
        narrator = self.narrator
        rows = {
            "perks": [perk.card for perk in build.perks for _ in range(perk.copies) if perk.card],
            "horde-card": [build.horde] if build.horde else [],
            "waiting": build.waiting,
        }
        for name, pile in rows.items():
            shown = Counter(pile)
            if shown:
                self.screen.say(narrator(f"table.{name}"), "bold", lead=" ")
            for card, title in zip(shown, narrator.names(shown.elements()), strict=True):
                about = [] if card.kind == cards.PERK else [narrator.about(card) + "."]
                text = " ".join(about + narrator.abilities(card)).removesuffix(".")
                self.screen.say(Text.assemble(title, (f"  ({text})" if text else "", "quiet")), lead="   · ")

    def _reserves(self, now: Scene) -> None:
        """Shows the supplies, the coming horde and the effects that are due, if the game has them."""
        if now.reserves:
            self.screen.say(" · ".join(now.reserves), "chapter", lead=" ")
        if now.facing and not now.at_fight:
            told = [self.narrator("facing.explained", ours=now.facing.ours, theirs=now.facing.theirs)]
            told += [self.narrator("facing.in-reserve", n=now.facing.reserve)] * bool(now.facing.reserve)
            self.screen.say(" ".join(told), lead=" ")
        for note in now.notes:
            if not (now.at_fight and note.is_in_the_sum):
                self.screen.say(Text.assemble((f"{note.when}: ", "act"), f"{note.text}."), lead=" ")

    def stakes(self, stakes: survival.Stakes) -> None:
        """Shows what bears on scavenging once more."""
        narrator = self.narrator
        counts = [f"{count.label} {count.copies}" for count in stakes.deck]
        prizes = narrator.words.join(survival.winnings(narrator, stakes.win))
        told = [
            narrator("terminal.behind" if stakes.lead < 0 else "terminal.lead", lead=abs(stakes.lead), n=stakes.tries),
            narrator("terminal.at-stake", names=prizes) if prizes else "",
        ]
        self.screen.say(" ".join(filter(None, told)), lead=" ")
        deck = narrator(
            "terminal.next-deck-holds" if stakes.reshuffled else "terminal.deck-holds", kinds=" · ".join(counts)
        )
        if counts:
            self.screen.say(deck, "quiet", lead=" ")

    def _fight(self, scale: Scale, now: Scene | None = None) -> None:
        self.screen.say()
        self._side(self.narrator("table.group"), scale.group, now)
        for term in scale.group.others:
            text = self.narrator("terminal.spent", n=term.strength) if term.role == "spent" else term.text
            self.screen.say(text, lead=Text("   · ", "good"))
        if scale.zombies and scale.zombies.terms:
            self._side(self.narrator("table.zombies"), scale.zombies, None, "dead")
            for term in scale.zombies.others:
                self.screen.say(term.text, lead=Text("   · ", "dead"))
        else:
            self.screen.say(self.narrator("table.no-zombies"), "quiet", lead=" ")

    def piles(self, piles: Mapping[str, list[Card]], *names: str, always: bool = False) -> None:
        """Shows the piles of these names that hold something. The stash is always shown."""
        shown = {self.narrator(f"pile.{name}"): name for name in names if piles[name] or always or name == "stash"}
        for title, name in shown.items():
            content = ", ".join(self.narrator.names(piles[name])) or self.narrator("table.empty")
            style = {"pursuers": "dead", "ground": "act"}.get(name, "plain") if piles[name] else "quiet"
            self.screen.say(content, style, lead=Text(f" {title:<{max(map(len, shown))}}  ", "bold"))

    def choices(self, question: str, choices: Sequence[Choice], as_equals: bool = False) -> None:
        """Lists the choices. The first is what Enter plays, and stands out unless they are `as_equals`."""
        self.screen.say()
        for warning in {choice.warning for choice in choices} - {""}:
            self.screen.say(warning, "act", lead=Text(" ! ", "title"))
        self.screen.say(question, "chapter", lead=" ")
        for number, choice in enumerate(choices, 1):
            text = Text(choice.label, "bold" if number == 1 and not as_equals else "")
            if choice.effect:
                text.append(f"  ({choice.effect})", "not bold dim")
            if number == 1:
                text.append(f"  [{self.narrator('command.enter')}]", "quiet" if as_equals else "act")
            self.screen.say(text, lead=Text(f" {number:>2}  ", "act"))

    def complain(self, error: BadInput) -> None:
        for line in sentences(error, self.narrator.words.language):
            self.screen.say(line, "bad", lead=" ")

    def card(self, card: Card) -> None:
        self.screen.say(Text.assemble((self.narrator.name(card), "bold"), f": {self.narrator.about(card)}"), lead=" ")
        self.screen.say(self.narrator.rule_of(card), lead=" ")
        if flavour := self.narrator.deck.flavour(card.id, self.narrator.words.language):
            self.screen.say(flavour, "quiet", lead=" ")

    def clauses(self, clauses: Sequence[Clause]) -> None:
        for clause in clauses:
            label = (f"{clause.label}: ", "good" if clause.source == "book" else "act")
            self.screen.say(Text.assemble(label, clause.text), lead="   ")

    def ending(self, state: State, story: Sequence[Event]) -> None:
        status = "won" if state.status() == "won" else "lost"  # a game that is still open here was conceded
        self.screen.heading(self.narrator(f"ending.{status}").upper(), style="act" if status == "won" else "title")
        for line in progress.epilogue(self.narrator, state, story):
            self.screen.say(line, lead=" ")

    def _locations(self, slots: list[progress.Slot]) -> None:
        across = self.screen.width // _SLOT_WIDTH
        height = 4 + max(len(slot.bound) for slot in slots)
        grid = Grid.grid(padding=(0, 1, 0, 0))
        for start in range(0, len(slots), across):
            grid.add_row(*(self._slot(slot, height) for slot in slots[start : start + across]))
        self.screen.show(grid)

    def _slot(self, slot: progress.Slot, height: int) -> Panel:
        style = _SLOT_STYLES[slot.status]
        lines = [
            Text(self.narrator.name(slot.location), "bold") if slot.location else Text("░" * (_SLOT_WIDTH - 4), style),
            Text(self.narrator(f"table.{slot.status}"), style),
            *(Text("+ " + self.narrator.name(dead), "dead") for dead in slot.bound),
        ]
        face = Text("\n", justify="center", no_wrap=True, overflow="ellipsis").join(lines)
        return Panel(face, box.ROUNDED, width=_SLOT_WIDTH, height=height, padding=0, border_style=style)

    def _side(self, title: str, side: Side, now: Scene | None, style: str = "good") -> None:
        """Shows a side's fighters. Given the scene, it also shows what lies on each hero."""
        self.screen.say(Text.assemble(f"{title}: ", (str(side.total), style), style="bold"), lead=" ")
        for index, term in enumerate(side.fighters):
            text = Text.assemble(term.text, (term.result, "bold"))
            if term.role not in ("hero", "drawn"):
                text.append(f"  ({self.narrator(f'role.{term.role}')})", "quiet")
            for note, note_style in self._notes(now.heroes[index], now) if now else []:
                text.append(f"  {note}", note_style)
            self.screen.say(text, lead=Text("   · ", style))

    def _notes(self, hero: Member, now: Scene) -> list[tuple[str, str]]:
        narrator = self.narrator
        notes = [(f"[{narrator('health.dormant')}]", "bad")] if hero.health == "dormant" else []
        if hero.has_leader_card:
            notes.append((f"[{narrator('table.leader-card')}]", "act"))
        if hero.uses:
            notes.append((f"[{narrator('wear.brief', card=hero.weapon, n=hero.uses)}]", "act"))
        if not now.at_fight and (now.rules.stand or not hero.card.has(VEHICLE)):
            notes += [(f"({ability.removesuffix('.')})", "quiet") for ability in narrator.abilities(hero.card)]
        if not now.at_fight and hero.weapon and len(told := narrator.abilities(hero.weapon)) > bool(hero.uses):
            notes.append((f"({narrator.name(hero.weapon)}. {' '.join(told).removesuffix('.')})", "quiet"))
        return notes
