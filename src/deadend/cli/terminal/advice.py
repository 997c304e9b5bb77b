"""Hints and reviews, laid out as text."""

from rich.text import Text

from deadend.advice.hint import Analysis
from deadend.advice.hint_text import Hint, hint
from deadend.advice.review_text import Review
from deadend.cli.terminal.screen import Screen
from deadend.cli.terminal.table import TableText
from deadend.cli.terminal.working import working
from deadend.engine.state import State
from deadend.view.lessons import lesson_warning
from deadend.words.catalogue import Words

_BAR = 10
_ROWS = 8
_AXIS = 8  # the columns to the left of the curve
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_ASCII_EIGHTHS = " ...::::#"
_STANDING_STYLES = {"best": "act", "same": "quiet", "close": "plain", "worse": "plain"}


def show_hint(
    table: TableText, state: State, figures: bool = False, analysis: Analysis | None = None, how: str = "type"
) -> None:
    """Shows the `figures`, or else `how` to get them: `type` or `flag`. Raises `BadInput` unless a decision waits."""
    screen, narrator = table.screen, table.narrator
    with working(narrator.words, at_once=analysis is None):
        advice = hint(narrator, state, analysis)
    screen.heading(narrator("hint.title").upper(), style="act")
    screen.say(Text.assemble((advice.best.label, "act"), (f"  ({advice.best.move})", "quiet")), lead=" ")
    for sentence in filter(None, (advice.fact, advice.plan, advice.alike)):
        screen.say(sentence, lead=" ")
    if stale := lesson_warning(narrator.words, narrator.deck, state.rules):
        screen.say(stale, "quiet", lead=" ")
    if figures:
        _show_figures(screen, narrator.words, advice)
    else:
        screen.say(narrator(f"hint.{how}-figures"), "quiet", lead=" ")


def _show_figures(screen: Screen, words: Words, advice: Hint) -> None:
    if advice.figures:
        screen.say()
        screen.say(advice.figures, lead=" ")
    screen.say()
    screen.say(words("hint.chances"), "chapter", lead=" ")
    widths = [max(len(getattr(option, part)) for option in advice.options) for part in ("percent", "margin")]
    for option in advice.options:
        style, filled = _STANDING_STYLES[option.standing], round(_BAR * option.win_chance)
        figures = Text.assemble(
            (" " + "█" * filled, style),
            ("░" * (_BAR - filled), "quiet"),
            (f" {option.percent:>{widths[0]}} ", style),
            (f"{option.margin:<{widths[1]}} ", "quiet"),
        )
        screen.say(Text.assemble((option.label, style), (f"  ({option.note})", "quiet")), lead=figures)
    screen.say(advice.small_print, "quiet", lead=" ")


def show_review(screen: Screen, words: Words, review: Review) -> None:
    screen.heading(words("review.title").upper(), style="act")
    screen.say(" ".join(review.summary), lead=" ")
    screen.say()
    screen.say(words("review.curve"), "chapter", lead=" ")
    _show_curve(screen, words, review)
    if review.turning_points:
        screen.say()
        screen.say(words("review.turning-points"), "chapter", lead=" ")
    for index, swing in enumerate(review.turning_points):
        style = "good" if swing.change > 0 else "bad"
        _entry(screen, Text(f" {_letter(index):>2}  ", style), swing.label, Text(swing.figures, style), swing.text)
    if review.mistakes:
        screen.say()
        screen.say(words("review.mistakes-title"), "chapter", lead=" ")
    for number, mistake in enumerate(review.mistakes, 1):
        _entry(screen, Text(f" {number:>2}  ", "act"), mistake.label, Text(f"-{mistake.figures}", "act"), mistake.text)
    screen.say()
    screen.say(review.small_print, "quiet", lead=" ")
    if review.decisions:
        screen.say()
        screen.say(words("review.habits-title"), "chapter", lead=" ")
    for habit in review.habits:
        _entry(screen, Text("  -  ", "act"), habit.label, Text(habit.figures, "act"), habit.text)
    if review.no_habit:
        screen.say(review.no_habit, lead=" ")


def _letter(index: int) -> str:
    return chr(ord("A") + index)


def _entry(screen: Screen, mark: Text, where: str, figures: Text, text: str) -> None:
    screen.say(Text.assemble((where, "bold"), "  ", figures), lead=mark)
    screen.say(text, lead=" " * len(mark))


def _show_curve(screen: Screen, words: Words, review: Review) -> None:
    curve, room = review.curve, screen.width - _AXIS - 1
    if len(curve) > room:
        shown = [curve[x * (len(curve) - 1) // (room - 1)] for x in range(room)]
    else:
        shown = [point for point in curve for _ in range(min(4, room // len(curve)))]
    blocks = _EIGHTHS if screen.console.encoding.startswith("utf") else _ASCII_EIGHTHS
    ticks = {_ROWS - 1: 1.0, _ROWS // 2 - 1: 0.5}

    def column(index: int) -> int:
        return next((x for x, point in enumerate(shown) if point.moves >= curve[index].moves), len(shown) - 1)

    for row in reversed(range(_ROWS)):
        heights = (round(8 * (_ROWS * point.win_chance - row)) for point in shown)
        bars = "".join(blocks[max(0, min(8, height))] for height in heights)
        tick = words.percent(ticks[row], 0) if row in ticks else ""
        screen.say(Text(bars, "good"), lead=Text(f"{tick:>{_AXIS - 2}}  ", "quiet"))
    levels = {x: f"|{point.level}" for x, point in enumerate(shown) if not x or point.level != shown[x - 1].level}
    swings = {column(swing.point): _letter(index) for index, swing in enumerate(review.turning_points)}
    mistakes = {column(mistake.point): str(number) for number, mistake in enumerate(review.mistakes, 1)}
    for key, marks, style in (("level", levels, "quiet"), ("luck", swings, "chapter"), ("mistake", mistakes, "act")):
        if marks:
            title = Text(f"{words(f'axis.{key}'):>{_AXIS - 1}} ", "quiet")
            screen.say(Text(_ruler(marks)[: screen.width - _AXIS], style), lead=title)


def _ruler(marks: dict[int, str]) -> str:
    """Returns a line with each mark at its column, or as soon after it as there is room."""
    line = ""
    for column, mark in sorted(marks.items()):
        line = line.ljust(column) + mark
    return line
