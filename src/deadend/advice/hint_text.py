"""A hint in words."""

from dataclasses import dataclass
from typing import Any

from deadend.advice.hint import Analysis, analyse
from deadend.advice.odds_text import margin, percent, points, steps, with_margin
from deadend.advice.reasons import reasons
from deadend.bots.search.evaluator import Odds
from deadend.engine import flow
from deadend.engine.state import State
from deadend.view.narrator import Narrator
from deadend.view.table.choices import label

_MOST_RIVALS_NAMED = 3


@dataclass(frozen=True)
class Option:
    """One choice. `standing` is `best`, `same` (another road to the same end), `close` or `worse`."""

    move: str  # the text that plays it
    label: str
    win_chance: float
    error: float  # at 95% confidence; 0 if the chance is exact
    standing: str
    percent: str  # "57%"
    margin: str  # "±3", or empty
    note: str  # the standing in words


@dataclass(frozen=True)
class Hint:
    """The sentences are whole, and empty where there is nothing to say.

    Show the advised move, `fact`, `plan` and `alike`. The `figures`, the options and the small print come on request.
    """

    options: list[Option]  # the advised one first, then its rivals by chance, then those that can end the same
    fact: str  # what decides the choice, or that nothing does
    background: str  # the rest of the reason
    plan: str  # what to play after the advised move, in this same turn
    alike: str  # the choices that cannot be told apart from the advised one
    lead: str  # how far the advised choice is ahead of the best of the worse ones
    fight_odds: str  # at camp
    small_print: str
    method: str  # `solved`, `playouts` or `learned`
    too_close: bool
    next_fight: Odds | None  # at camp: the chance of winning the next fight after this advice, stash included
    playouts: int  # 0 unless the method is `playouts`

    @property
    def best(self) -> Option:
        return self.options[0]

    @property
    def reason(self) -> str:
        return f"{self.fact} {self.background}".strip()

    @property
    def figures(self) -> str:
        return " ".join(filter(None, (self.background, self.lead, self.fight_odds)))

    def as_json(self) -> dict[str, Any]:
        keys = ("move", "label", "win_chance", "error", "standing")
        fight = self.next_fight
        return {
            **{key: getattr(self.best, key) for key in keys[:-1]},
            "reason": self.reason,
            "fact": self.fact,
            "too_close": self.too_close,
            "choices": [{key: getattr(option, key) for key in keys} for option in self.options],
            "next_fight": fight and {"win_chance": fight.chance, "error": fight.error},
            "playouts": self.playouts,
            "method": self.method,
        }


def hint(narrator: Narrator, state: State, analysis: Analysis | None = None) -> Hint:
    """Returns the hint for a decision. Raises `BadInput` if the game is over or waits on chance."""
    analysis = analysis or analyse(narrator.deck, state)
    exact = "-exact" if analysis.method == "solved" else ""
    options = [
        Option(
            str(move),
            label(narrator, state, move),
            *odds,
            standing,
            percent(narrator, odds),
            margin(odds),
            narrator(f"standing.{standing}{exact if standing == 'close' else ''}"),
        )
        for move, odds, standing in analysis.moves
    ]
    _, *rest = steps(narrator, state, analysis.turn)
    notes = [narrator(f"hint.method-{analysis.method}", playouts=narrator.words.number(analysis.playouts))]
    if left_out := len(flow.legal_moves(state)) - len(options):
        notes.append(narrator("hint.left-out", n=left_out))
    fight = analysis.next_fight
    fact, *background = reasons(narrator, state, analysis.turn)
    return Hint(
        options,
        fact=fact or _without_a_fact(narrator, options),
        background=" ".join(background),
        plan=narrator("hint.then", steps=" → ".join(rest)) if rest else "",
        alike=_alike(narrator, options, exact),
        lead=_lead(narrator, options),
        fight_odds=narrator("hint.next-fight", chance=with_margin(narrator, fight)) if fight else "",
        small_print=" ".join(notes),
        method=analysis.method,
        too_close=any(option.standing == "close" for option in options),
        next_fight=fight,
        playouts=analysis.playouts,
    )


def _without_a_fact(narrator: Narrator, options: list[Option]) -> str:
    standings = {option.standing for option in options}
    return narrator(f"hint.{'toss-up' if 'close' in standings else 'no-fact' if 'worse' in standings else 'no-rival'}")


def _alike(narrator: Narrator, options: list[Option], exact: str) -> str:
    if close := [narrator("value.quoted", text=option.label) for option in options if option.standing == "close"]:
        if len(close) > _MOST_RIVALS_NAMED:
            close[_MOST_RIVALS_NAMED - 1 :] = [narrator("list.more", n=len(close) - _MOST_RIVALS_NAMED + 1)]
        return narrator(f"hint.close{exact}", others=narrator.words.join(close))
    return ""


def _lead(narrator: Narrator, options: list[Option]) -> str:
    runner_up = next((option for option in options if option.standing == "worse"), None)
    if runner_up is None or (lead := options[0].win_chance - runner_up.win_chance) < 0.005:
        return ""
    return narrator(
        "hint.ahead", points=points(narrator, lead, True), other=narrator("value.quoted", text=runner_up.label)
    )
