"""Renders a game as HTML: the regions of the table, and the frames that lead from one decision to the next."""

from collections.abc import Sequence
from functools import cache, cached_property, partial
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from markupsafe import Markup

from deadend.career import statistics
from deadend.decks.art.choose import back_name
from deadend.decks.deck import Deck
from deadend.decks.library import is_shipped
from deadend.engine import facing, lookahead, previews, prompts
from deadend.engine.cards import Card
from deadend.engine.events import Event
from deadend.engine.house_rules import BUILDS
from deadend.engine.rules import group
from deadend.play import pace, taps
from deadend.play.referee import corrections, owners_deck
from deadend.play.referee.session import RefereeSession
from deadend.play.session import Session
from deadend.play.settings import load_settings
from deadend.view.career import standings
from deadend.view.narrator import Narrator
from deadend.view.table import camp, offered, picks, spoken, survival, tutorial
from deadend.view.table.choices import Choice, choices_on, equals, question
from deadend.view.table.faces import Face, face
from deadend.view.table.scene import Piece, Scene, last_visit, piece_to_pick, scene
from deadend.view.table.story import tell
from deadend.web.cues import cue, firing_frames, is_shown_large
from deadend.web.referee_panel import RefereePanel, panel_of, with_cards_to_correct
from deadend.web.render import game_address, macros, poster, rival_address

_MOST_FRAMES = 60
_LINES_ON_PAGE = 80
# By deck and language. A deck never changes, and wording its cards anew would be a tenth of each answer.
_FACES: WeakKeyDictionary[Deck, dict[str, dict[tuple[Card, bool], Face]]] = WeakKeyDictionary()
_UNSHOWN = ("pass-by", "undrafted", "not-seated")  # events that are told with the next one


class Replay(NamedTuple):
    """A replay's position: decision `step` of `last`."""

    step: int
    last: int


def token_of(session: Session) -> str:
    """Returns a text that changes whenever the game does, so that a move chosen on an older table can be refused."""
    record = session.record
    return f"{record.revision}.{len(record.amendments)}.{record.fingerprint()}"


def _place_among_picks(choice: Choice) -> tuple[bool, int]:
    """Keeps cards in the order of their ids and rows in their card's, with the way to decline last."""
    rank = choice.move.card.rank if choice.move.card else 0
    return choice.move.verb == prompts.OPTION and not rank, rank


class TablePage:
    def __init__(self, name: str, session: Session, language: str, replay: Replay | None = None, bot: str = "") -> None:
        """With `bot`, the session is that bot's game of the deal of the saved game `name`."""
        self.bot = bot
        self.name = name
        self.session = session
        self.replay = replay
        self.narrator = Narrator(session.deck, language)
        self.words = self.narrator.words
        self.own_address = game_address(name)
        self.address = rival_address(name, bot) if bot else self.own_address
        self.settings = load_settings()
        self.referee = session if isinstance(session, RefereeSession) and not replay else None
        self._faces = _FACES.setdefault(session.deck, {}).setdefault(language, {})
        self._backs: dict[str, str] = {}
        self.rules = session.record.rules
        self.has_real_choices = taps.has_real_choices(session.state)
        self.has_builds = bool(session.state.variants & BUILDS)
        self.poster = cache(partial(poster, session.deck))

    def url(self, path: str) -> str:
        return f"{self.address}/{path}" + (f"?step={self.replay.step}" if self.replay else "")

    def face(self, card: Card, dead: bool = False) -> Face:
        if (card, dead) not in self._faces:
            self._faces[card, dead] = face(self.narrator, card, dead)
        return self._faces[card, dead]

    def back(self, pile: str) -> str:
        if pile not in self._backs:
            self._backs[pile] = back_name(self.session.deck, pile)
        return self._backs[pile]

    def percent(self, chance: float) -> str:
        return survival.rough_percent(self.narrator, chance)

    def cards_ahead(self, arrival: previews.Arrival) -> str:
        return survival.cards_ahead(self.narrator, arrival)

    @property
    def most_supplies(self) -> int:
        return group.most_supplies(self.session.state)

    def winnings(self, stakes: survival.Stakes) -> list[str]:
        """Returns the name of each thing at stake."""
        return survival.winnings(self.narrator, stakes.win)

    @property
    def stand_outlook(self) -> str:
        facts = survival.stand_facts(self.narrator, previews.stand(self.session.state))
        return self.words("stand.outlook", **facts)

    def unconfirmed(self, card: Card) -> bool:
        deck = self.session.deck
        is_printed = not deck.box.is_open and card is not self.session.state.box.twist
        return bool(self.referee) and is_printed and not corrections.is_confirmed(deck, card.id)

    @property
    def own_box(self) -> str:
        """The name of the owner's box that this refereed game teaches or corrects, if there is one."""
        name = owners_deck.deck_after(self.session.record) if self.referee else ""
        return "" if is_shipped(name) else name

    @cached_property
    def panel(self) -> RefereePanel | None:
        return panel_of(self.narrator, self.referee)

    @cached_property
    def choices(self) -> list[Choice]:
        session = self.session
        waits = not (self.replay or session.over or session.state.is_chance())
        last = session.record.moves[-1] if session.record.moves else ""
        return offered.offered(self.narrator, session.state, last, joined=not self.referee) if waits else []

    @cached_property
    def camp(self) -> camp.Camp | None:
        """What there is to decide at the camp of a game with a build, if anything."""
        return camp.camp(self.session.state, self.choices) if self.has_builds and not self.referee else None

    @property
    def second(self) -> Choice | None:
        """The choice that stands beside the suggested one."""
        others = self.choices[1:]
        if self.choices[0].final and self.session.state.escape and (plain := [it for it in others if it.spare]):
            return plain[0]  # the best weapons against this horde may not be the ones to keep
        ready = [it for it in others if it.arms and self.choices[0].final] + [it for it in others if it.final]
        return next((it for it in ready if not it.spare), None)

    def amount_of(self, shift: facing.Shift) -> str:
        return offered.amount_of(self.narrator, shift)

    def prize(self, location: Card) -> offered.Prize | None:
        return offered.prize(self.narrator, self.session.state, location)

    @cached_property
    def equals(self) -> list[Choice]:
        among = self.choices
        if self.camp:  # the stage has the rest
            among = [it for it in among if it.final or it is among[0]]
        return equals(self.narrator, self.session.state, among)

    @cached_property
    def routes(self) -> list[Choice]:
        """The locations to choose among, if that is the question."""
        state = self.session.state
        if state.prompt != prompts.GO:
            return []
        return equals(self.narrator, state, self.choices or offered.offered(self.narrator, state))  # a replay has none

    @cached_property
    def picks(self) -> list[Choice]:
        """The cards or the rows of effects to choose among, if the question is one of sections 9 and 10."""
        prompt = self.session.state.prompt
        is_asked = prompt in picks.PROMPTS or (prompt in (prompts.DISMISS, prompts.HEAL) and self.has_builds)
        return sorted(self.choices, key=_place_among_picks) if is_asked else []

    @property
    def too_dear(self) -> list[str]:
        return picks.too_dear(self.narrator, self.session.state)

    def shown_for(self, pick: Choice) -> Piece:
        return piece_to_pick(self.session.state, pick.move)

    def use_at_camp(self, *cards: Card | None) -> Choice | None:
        """Returns the choice that sets off one of these cards in play, if that would do something."""
        uses = (it for it in self.choices if picks.acts_at_camp(self.session.state, it.move) and not it.idle)
        return next((it for it in uses if it.move.card in cards), None)

    def is_suggested(self, choice: Choice | None) -> bool:
        """Returns whether to show a choice as the obvious one. None is, where the options stand as equals."""
        return not self.equals and not self.picks and choice is self.choices[0]

    def choices_on(self, card: Card) -> list[Choice]:
        return choices_on(card, self.choices, self.session.state)

    def best_use(self, card: Card) -> Choice | None:
        """Returns the choice for a card in the stash: the one that Enter plays, or else the one that adds most."""
        state = self.session.state
        uses = [choice for choice in self.choices_on(card) if not choice.idle] if card in state.stash else []
        if uses and uses[0] is self.choices[0]:
            return uses[0]
        return max(uses, key=lambda choice: lookahead.gain(state, choice.move), default=None)

    @property
    def is_picking(self) -> bool:
        return bool(self.choices) and self.session.state.prompt not in (prompts.CAMP, prompts.FIGHT)

    @property
    def undo_warning(self) -> str:
        if self.referee and not self.referee.is_open and self.referee.corrections_to_undo > 1:
            return self.words("panel.undo-warning")
        return self.words("web.undo-warning") if self.session.tap_revealed and self.counting.unaided else ""

    @property
    def hint_warning(self) -> str:
        is_help = self.counting.unaided and statistics.hint_is_help(self.session.state)
        return self.words("web.hint-warning") if is_help else ""

    @cached_property
    def counting(self) -> standings.Counting:
        return standings.counting(self.words, self.session)

    @property
    def passes_on(self) -> bool:
        """Whether the page should play the one move by itself, after a look."""
        return self.settings.quick_pace and not self.referee and pace.is_formality(self.session.state)

    @property
    def is_losing(self) -> bool:
        return self.session.state.prompt == prompts.FIGHT and not lookahead.is_winning(self.session.state)

    @property
    def question(self) -> str:
        return question(self.narrator, self.session.state) if self.choices else ""

    @cached_property
    def scene(self) -> Scene:
        return scene(self.narrator, self.session.state, self.session.story)

    def regions(self) -> dict[str, Markup]:
        """Returns the HTML of every region of the table, by its element's id."""
        session, parts = self.session, macros("table/regions.html")
        now = self.scene
        if self.choices and session.state.prompt in (prompts.HERO, prompts.SWAP_IN):  # they are not on the table
            now = now._replace(stage=[Piece(choice.move.card) for choice in self.choices])
        if self.referee and session.state.is_chance():
            now = now._replace(stage=with_cards_to_correct(session.state, now.stage))
        seen = [*self.settings.tips_seen, *(["pace"] if self.settings.quick_pace else [])]
        shown = self.settings.guide and not self.replay and not self.referee
        return self._redrawn(now, None, settled=True) | {
            "reveal": Markup(),
            "tools": parts.tools(self),
            "standing": parts.standing(self, standings),
            "concede": parts.concede(self, standings),
            "controls": parts.controls(self),
            "tip": parts.tip(self, tutorial.tips(self.narrator, session, seen) if shown else []),
            "panel": macros("table/referee_panel.html").panel(self, self.panel),
        }

    def recap(self) -> list[str]:
        """Returns the lines over the stage: what this game is, how the last fight ended, or who follows."""
        state, kinds = self.session.state, ("win", "loss", "die", "die-immune", "saved", "escape")
        if self.picks and self.session.decisions:  # they need the room, but the first screen must tell the twist
            return []
        if not (state.fights or state.location or state.is_chance() or state.outcome or self.replay):
            return standings.opening(self.words, self.session)
        events = (
            [] if state.in_a_fight() else [event for event in last_visit(self.session.story) if event.kind in kinds]
        )
        lines = self._scavenged() + [tell(self.narrator, event).text for event in events[-2:]]
        if state.pursuers and (state.scouted or self.camp):
            dead = self.words.join(self.narrator.names(state.pursuers))
            return [*lines[-1:], self.words("route.pursued" if state.scouted else "run.pursued", dead=dead)]
        return lines

    def _scavenged(self) -> list[str]:
        """Returns the card of a try at scavenging, and any harm that it did, if the fight was over in the same tap."""
        news = self.session.news
        if self.session.state.in_a_fight() or not news or news[0].kind != "scavenge":
            return []
        found = [self.narrator("run.scavenged", card=event.card) for event in news if event.kind == "draw"]
        return found[:1] + [tell(self.narrator, event).text for event in news if event.kind in ("break", "infect")][:1]

    def said(self, news: Sequence[Event] = ()) -> str:
        """Returns the words for a screen reader: the `news` or else where the game stands, and then the choices."""
        narrator, now = self.narrator, self.scene
        parts = spoken.happened(narrator, now, news) if news else self.recap() + spoken.bearings(narrator, now)
        if not self.choices:
            return spoken.as_speech(parts)
        first, cards = self.choices[0], self.picks or self.routes
        if not first.final:  # the button that fights has them
            parts.append(spoken.totals(narrator, now))
        if cards:
            return spoken.as_speech([*parts, self.question, spoken.options(narrator, cards)])
        deals = [deal for _, deal in self.camp.deals] if self.camp else []
        uses = [self.best_use(it.card) for it in now.stash if it.card]
        shown = [*self.choices] if self.is_picking else [*self.equals, self.second, *deals, *uses]
        others = spoken.others(narrator, [it for it in shown if it and it.text != first.text])
        seats = narrator("spoken.seats") if self.camp and any(seats for _, seats in self.camp.newcomers) else ""
        return spoken.as_speech([*parts, self.question, seats, others])

    def last_line(self) -> str:
        return tell(self.narrator, self.session.story[-1]).text

    def story(self, most: int | None = _LINES_ON_PAGE) -> Markup:
        length = len(self.session.story)
        return self.lines(max(0, length - most) if most else 0, length)

    def lines(self, start: int, end: int) -> Markup:
        line, story = macros("table/regions.html").line, self.session.story
        return Markup().join(line(self, number, tell(self.narrator, story[number])) for number in range(start, end))

    def update(self) -> dict[str, Any]:
        """Returns an answer that redraws the whole table and its story."""
        return self._answer([{"regions": self.regions()}]) | {"story": self.story(), "said": self.said()}

    def news(self) -> dict[str, Any]:
        """Returns an answer with a frame for each event since the last decision."""
        story, news = self.session.story, self.session.news
        told = reached = len(story) - len(news)
        frames: list[dict[str, Any]] = []
        if not self.referee and len(news) <= _MOST_FRAMES:
            earlier = None
            for event, state in (moment for step in self.session.retrace() for moment in step.moments):
                reached += 1
                if event.kind not in _UNSHOWN:
                    now = scene(self.narrator, state, story[:reached], event.tally, earlier)
                    frames += self._frames(event, now, earlier, self.lines(told, reached), is_shown_large(event, state))
                    earlier, told = now, reached
        frames.append({"regions": self.regions(), "lines": self.lines(told, len(story))})
        return self._answer(frames) | {"said": self.said(news)}

    def _frames(self, event: Event, now: Scene, earlier: Scene | None, lines: str, slow: bool) -> list[dict[str, Any]]:
        """Returns an event's frame. A `slow` one has another before it, in which its card turns over."""
        falls_behind = bool(earlier and earlier.scale.winning and not now.scale.winning)
        regions = self._redrawn(now, earlier, settled=False)
        frame = {"regions": regions, "lines": lines, **cue(self.narrator, event, falls_behind)}
        if event.tally and event.tally.zombies and self.has_builds:
            fires = firing_frames(self.narrator, event.tally, self.settings.quick_pace)
            return [{**fires[0], "regions": regions}, *fires[1:], {**frame, "regions": {}}] if fires else [frame]
        if not slow:
            return [frame]
        regions["reveal"] = Markup()
        turning = {"reveal": macros("table/regions.html").reveal(self, event.card)}
        if event.kind == "horde-card":
            return [{"regions": turning, "kind": "omen", "sound": "horde"}, frame]
        return [{"regions": turning, "kind": "reveal", "sound": "heartbeat"}, frame]

    def _answer(self, frames: Sequence[dict[str, Any]]) -> dict[str, Any]:
        return {"token": token_of(self.session), "over": self.session.over and not self.replay, "frames": frames}

    def _redrawn(self, now: Scene, earlier: Scene | None, settled: bool) -> dict[str, Markup]:
        parts = macros("table/regions.html")
        return {
            name: getattr(parts, name)(self, now, settled)
            for name, fields in _FIELDS_OF_REGION.items()
            if earlier is None or any(getattr(now, field) != getattr(earlier, field) for field in fields)
        }


_FIELDS_OF_REGION = {
    "track": ("level", "slots", "stand"),
    "places": ("slots", "escape", "horde", "is_last_level", "build", "facing"),
    "stage": ("stage", "backdrop", "stand", "offer", "to_draft"),
    "stakes": ("stakes",),
    "supplies": ("supplies", "most_supplies"),
    "scale": ("scale",),
    "notes": ("notes",),
    "group": ("heroes", "limit", "build"),
    "stash": ("stash", "build"),
    "piles": ("sizes",),
}
