"""Describes the table at one moment, for the pages, the terminal and the gym to draw.

Equal parts compare equal, so a screen need not redraw them.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import dropwhile, takewhile
from typing import NamedTuple

from deadend.engine import cards, facing, lookahead, previews, prompts
from deadend.engine.abilities import wear
from deadend.engine.abilities.resolving import cause_of_pick
from deadend.engine.cards import Card
from deadend.engine.events import Event, Fighter, Part, Tally
from deadend.engine.house_rules import BUILDS, Rules
from deadend.engine.prompts import Move
from deadend.engine.rules import group, sides, strength
from deadend.engine.rules.infection import health
from deadend.engine.state import Hero, State
from deadend.engine.survival import last_stand
from deadend.view.narrator import Narrator
from deadend.view.table import abilities, firing, picks, progress, survival

_MARK_OF_EVENT = {"cancel": "struck", "silence": "silenced"}
_PUT_AWAY = ("waits", "ground", "stash", "no-room", "unwelcome", "supplies", "supplies-full")
_MOST_APART = 10  # cards on the stage of a game with a build, whose visits are long
_NEW_ODDS = ("level", "horde-card", "horde", "stand")  # the events after which the group faces something else
_ARRIVALS = ("arrive", "return", "horde")


class Piece(NamedTuple):
    """A card on the table, whose `mark` is `struck`, `spent`, `aside`, `acting` or empty.

    With no `card` it is the `horde`, or lies face down: a `location`, one of the `zombies`, or from the main deck.
    """

    card: Card | None
    dead: bool = False
    strength: int | None = None
    mark: str = ""
    tag: str = ""
    copies: int = 1
    uses: int = 0  # that a weapon on the ground has left, if it wears
    growth: int = 0


class Member(NamedTuple):
    """A hero, with what lies on the card. `health` is `sick`, `dormant` or empty."""

    card: Card
    strength: int
    weapon: Card | None
    health: str
    infection: Card | None
    leads: bool
    berserk: bool
    weapon_adds: int  # with its bonuses
    uses: int  # that the weapon has left, if it wears
    has_leader_card: bool
    growth: int  # with the weapon's


class Build(NamedTuple):
    """The cards that sections 9 and 10 put on the table."""

    perks: list[Piece]  # each with what it adds to the group's total, if anything, as its `strength`
    horde: Card | None
    waiting: list[Card]


class Term(NamedTuple):
    """One line of a side's sum. `role` is a fighter's, or else `boost`, `perk`, `floor` or `spent`."""

    role: str
    strength: int
    text: str  # such as "Cook 4, Frying Pan +1"
    result: str = ""  # such as " = 5", if the text has several parts


class Side(NamedTuple):
    total: int
    fighters: list[Term]
    others: list[Term]  # what is added to the side as a whole

    @property
    def terms(self) -> list[Term]:
        return self.fighters + self.others


class Scale(NamedTuple):
    group: Side
    zombies: Side | None  # None between visits
    winning: bool
    lead: int = 0
    drawing: bool = False  # more cards are to come


class Scene(NamedTuple):
    rules: Rules
    level: int
    location: Card | None
    slots: list[progress.Slot]
    escape: Card | None  # once it is turned over
    backdrop: Card | None
    stage: list[Piece]
    drawn: list[Card]
    scale: Scale
    zombies: Side  # between visits too, when they are the pursuers
    at_fight: bool  # whether the fight waits on the player
    is_choosing: bool  # whether a target or an option does
    heroes: list[Member]
    limit: int
    stash: list[Piece]
    piles: dict[str, list[Card]]
    supplies: int
    most_supplies: int
    build: Build
    horde: int  # at this level's escape
    facing: facing.Facing | None  # in a game with a build
    offer: str  # `draft` or `perk`, while cards are turned over to choose among
    to_draft: int
    is_last_level: bool
    stand: str  # `stand` or `finale`, from the sight of the horde to the end of the level
    stakes: survival.Stakes | None  # during a visit that may be scavenged
    notes: list[abilities.Note]
    reserves: list[str]  # the supplies and the coming horde in words

    @property
    def sizes(self) -> dict[str, int]:
        return {name: len(pile) for name, pile in self.piles.items()}


def scene(
    narrator: Narrator,
    state: State,
    story: Sequence[Event] = (),
    fought: Tally | None = None,
    earlier: Scene | None = None,
) -> Scene:
    """Returns the table after the last event of `story`. With `fought`, it shows the totals that ended a fight.

    The slots and the stage need a story that reaches back to the start of the level. An `earlier` scene of the same
    move lends its figures against the horde, which are costly.
    """
    visit = last_visit(story)
    tally = fought or strength.tally(state)
    slots = progress.slots(state, story)
    escape = story[-1].card if story and story[-1].kind in ("escape", "won") else None
    win = previews.win(state) if state.location else None
    fates = win.fates if win else {}
    stage = _fight(narrator, state, visit, tally, fates) if state.in_a_fight() else _aftermath(narrator, state, visit)
    if state.escape:
        stage = _at_stand(narrator, state, visit, stage)
    elif state.scouted:
        stage = [*map(Piece, state.scouted), *[Piece(None, mark="location")] * (state.rules.scout - len(state.scouted))]
    if turned_over := state.build.offer or state.build.candidates:
        stage = [*map(Piece, turned_over)]
    if state.variants & BUILDS and len(stage) > _MOST_APART:
        stage = _in_stacks(stage)
    stage = [*_acting(narrator, state, stage), *stage]
    scale = scale_of(narrator, tally)._replace(drawing=state.to_draw > 0 or state.escape in state.pending)
    scale = scale._replace(lead=lookahead.lead(state) + tally.spent)
    is_on_the_road = state.prompt in (prompts.CAMP, prompts.LOCATION, prompts.GO)
    conditions = health(state)
    assert scale.zombies
    return Scene(
        rules=state.rules,
        level=max(1, state.level),
        location=state.location,
        slots=slots,
        escape=escape or state.escape,
        backdrop=escape or state.location or (visit[0].card if visit and not is_on_the_road else None),
        stage=[Piece(escape)] if escape else stage,
        drawn=state.table.copy(),
        scale=scale if state.in_a_fight() else scale._replace(zombies=None),
        zombies=scale.zombies,
        at_fight=state.prompt == prompts.FIGHT,
        is_choosing=state.prompt in (prompts.TARGET, prompts.OPTION),
        heroes=[_member(hero, fighter, conditions) for hero, fighter in zip(state.heroes, tally.heroes, strict=True)],
        limit=group.limit(state),
        stash=stacked(state.stash),
        piles={name: pile.copy() for name, pile in progress.piles(state).items()},
        supplies=state.supplies,
        most_supplies=group.most_supplies(state),
        build=_build(state, tally),
        horde=survival.coming_horde(state),
        facing=_facing(state, earlier if story and story[-1].kind not in _NEW_ODDS else None),
        offer="perk" if state.build.offer else "draft" if state.build.candidates else "",
        to_draft=min(state.rules.starting_heroes, group.limit(state)) - len(state.heroes),
        is_last_level=last_stand.is_last_level(state),
        stand=survival.stand_name(state),
        stakes=survival.stakes(narrator, state, win) if win and state.rules.scavenge else None,
        notes=abilities.notes(narrator, state),
        reserves=survival.status_line(narrator, state),
    )


def _facing(state: State, earlier: Scene | None) -> facing.Facing | None:
    if earlier:
        return earlier.facing
    return facing.facing(state, with_reserve=True) if state.variants & BUILDS else None


def last_visit(story: Sequence[Event]) -> Sequence[Event]:
    """Returns the events since the group last came to a location, or in sight of a horde."""
    start = next((i for i in reversed(range(len(story))) if story[i].kind in _ARRIVALS), len(story))
    return story[start:]


def stacked(pile: Sequence[Card], dead: bool = False, tag: str = "") -> list[Piece]:
    """Returns one piece for each different card, with its copies. With `dead`, characters show their dead side."""
    return [Piece(c, dead and c.kind == cards.CHARACTER, tag=tag, copies=n) for c, n in Counter(pile).items()]


def piece_to_pick(state: State, move: Move) -> Piece:
    """Returns the card that a pick names, as it stands in play. For an option, it is the card that offers it."""
    card = cause_of_pick(state) if move.verb == prompts.OPTION else move.card
    if weapon := picks.weapon_aimed_at(state, move):
        return Piece(weapon)
    copies = [it for it in sides.everyone(state) if it.card is card] if move.verb == prompts.TARGET else []
    if not copies or copies[0].role == "perk":
        return Piece(card)
    return Piece(card, copies[0].is_dead, max(strength.of_each(state, copies)))


def scale_of(narrator: Narrator, tally: Tally) -> Scale:
    others = [*tally.boosts, Part("spent", tally.spent, None)]
    heroes = _side(narrator, tally.group_total, tally.heroes, others)
    return Scale(
        heroes,
        _side(narrator, tally.zombie_total, tally.zombies, [Part("by-hand", tally.zombies_by_hand, None)]),
        tally.won,
    )


def _side(narrator: Narrator, total: int, fighters: Sequence[Fighter], others: Sequence[Part]) -> Side:
    def term(it: Fighter) -> Term:
        return Term(it.role, it.strength, ", ".join(narrator.terms(it)), f" = {it.strength}" * (len(it.parts) > 1))

    def other(it: Part) -> Term:
        return Term(it.reason, it.amount, narrator(f"part.{it.reason}", card=it.card, amount=f"{it.amount:+}"))

    return Side(total, [*map(term, fighters)], [other(it) for it in others if it.amount])


def _member(hero: Hero, fighter: Fighter, conditions: Mapping[Hero, str]) -> Member:
    condition = conditions.get(hero, "")
    from_the_weapon = dropwhile(lambda part: part.reason != "weapon", fighter.parts)
    adds = sum(part.amount for part in from_the_weapon if part.reason != "berserk")
    marks = (hero.infection, group.leads(hero), hero.berserk, adds, wear.uses_left(hero), bool(hero.leader_card))
    return Member(hero.card, fighter.strength, hero.weapon, condition, *marks, _growth(fighter))


def _growth(fighter: Fighter) -> int:
    return sum(part.amount for part in fighter.parts if part.reason == "grow")


def _build(state: State, tally: Tally) -> Build:
    adds: dict[Card | None, int] = {}
    if state.build.perks:
        adds = {fire.card: fire.amount for fire in firing.fires(tally) if fire.side == "group"}
    perks = [piece._replace(strength=adds.get(piece.card)) for piece in stacked(state.build.perks)]
    return Build(perks, state.build.horde, state.build.waiting)


def _acting(narrator: Narrator, state: State, stage: Sequence[Piece]) -> list[Piece]:
    """Returns the card whose effect is happening, if it is no longer in sight: a beaten zombie, or one just used."""
    card = state.effects.due[0].card if state.effects.due else None
    if card and card.kind & (cards.ANY_ZOMBIE | cards.USABLE) and all(piece.card is not card for piece in stage):
        return [Piece(card, mark="acting", tag=narrator("tag.acting"))]
    return []


def _fight(
    narrator: Narrator, state: State, visit: Sequence[Event], tally: Tally, fates: Mapping[Card, str]
) -> list[Piece]:
    """Returns a fight's cards: the dead who were there, those drawn, those still face down, and those called."""
    fighting = [fighter for fighter in tally.zombies if fighter.role == "drawn"]
    killed = [event.card.id for event in visit if event.kind == "kill" and event.card]
    drawn = [state.box.cards[event.card.id] for event in visit if event.kind == "draw" and event.card]
    cancelled = _cancelled(visit)
    # Of several copies, the first drawn is the first to have acted.
    acted = Counter(drawn) - Counter(state.pending) - Counter({c: len(cancelled.get(c.id, ())) for c in drawn})

    def zombies(*roles: str) -> list[Piece]:
        return [
            Piece(f.card, f.card.kind == cards.CHARACTER, f.strength, tag=narrator(f"tag.{f.role}"), growth=_growth(f))
            for f in tally.zombies
            if f.role in roles
        ]

    def piece(card: Card) -> Piece:
        mark = cancelled[card.id].pop(0) if cancelled.get(card.id) else ""
        if not mark and card.kind & cards.IMMEDIATE:
            mark = "spent" if acted[card] > 0 else ""
            acted[card] -= 1
        if card.kind & cards.ANY_ZOMBIE:
            fighter = next((it for it in fighting if it.card is card), None)
            if fighter is None:
                return Piece(card, mark="struck", tag=narrator("tag.killed")) if card.id in killed else Piece(card)
            fighting.remove(fighter)
            tag = narrator("tag.silenced") if mark else ""
            return Piece(card, strength=fighter.strength, tag=tag, growth=_growth(fighter))
        if card in fates:
            return Piece(card, mark="aside", tag=narrator(f"tag.{fates[card]}"))
        if not mark and card.kind & cards.DELAYED:
            return Piece(card, mark="aside", tag=narrator("tag.delayed"))
        return Piece(card, mark=mark, tag=narrator(f"tag.{mark}") if mark else "")

    there = zombies("horde-card", "bound", "pursuer")
    return [*there, *map(piece, drawn), *[Piece(None)] * state.to_draw, *zombies("called")]


def _at_stand(narrator: Narrator, state: State, visit: Sequence[Event], stage: list[Piece]) -> list[Piece]:
    """Returns the horde, the cards that it has called or will call, and the escape behind them."""
    if not state.horde and any(event.tally for event in visit):
        return stage
    unseen = [Piece(None, mark="zombies")] * (previews.stand(state).calls - len(state.called))
    horde = Piece(None, strength=survival.coming_horde(state), mark="horde")
    escape = Piece(state.escape, mark="aside", tag=narrator("tag.way-out"))
    leading = [Piece(state.build.horde, tag=narrator("tag.horde-card"))] if state.build.horde else []
    return [horde, *stage, *unseen, escape] if state.horde else [horde, *leading, *unseen, escape, *stage]


def _in_stacks(stage: Sequence[Piece]) -> list[Piece]:
    """Returns the stage with zombies that are alike in one stack, however they came, and the unseen cards last."""
    seen = Counter(it._replace(tag="") if it.strength is not None and not it.dead else it for it in stage if it.card)
    stacks = [it._replace(copies=it.copies * n) for it, n in seen.items()]
    return (
        [it for it in stage if it.mark == "horde"] + stacks + [it for it in stage if not it.card and it.mark != "horde"]
    )


def _cancelled(visit: Sequence[Event]) -> dict[str, list[str]]:
    """Returns, by card id, a mark for each copy that was cancelled."""
    cancelled: dict[str, list[str]] = {}
    for event in visit:
        if event.card and event.kind in _MARK_OF_EVENT:
            cancelled.setdefault(event.card.id, []).append(_MARK_OF_EVENT[event.kind])
    return cancelled


def _aftermath(narrator: Narrator, state: State, visit: Sequence[Event]) -> list[Piece]:
    # The engine clears the table only once all of it has been put away.
    left = state.table.copy()
    for event in takewhile(lambda event: event.kind in _PUT_AWAY, reversed(visit)):
        if event.card in left:
            left.remove(event.card)
    pursuers = stacked(state.pursuers, dead=True, tag=narrator("tag.pursuer"))
    lying = stacked(state.ground, tag=narrator("tag.ground"))
    ground = [piece._replace(uses=wear.uses_left_lying(state, piece.card)) for piece in lying if piece.card]
    return [*pursuers, *map(Piece, left), *stacked(state.build.waiting, tag=narrator("tag.waiting")), *ground]
