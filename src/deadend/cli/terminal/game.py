"""The game in the terminal: show the table, ask, play and tell what happened."""

from contextlib import suppress
from typing import Generic, TypeVar

from rich.text import Text

from deadend.advice import review_text
from deadend.base.errors import BadInput, quote
from deadend.bots.bot import Bot
from deadend.bots.stretch import longest_stretch
from deadend.career import statistics
from deadend.cli.terminal import explain
from deadend.cli.terminal.advice import show_hint, show_review
from deadend.cli.terminal.results import show_score, show_sequel
from deadend.cli.terminal.screen import Screen, shell_word
from deadend.cli.terminal.table import TableText
from deadend.cli.terminal.typed import as_move, command_in, is_yes, number_in
from deadend.cli.terminal.working import working
from deadend.play import taps
from deadend.play.session import Session
from deadend.records.record import BOT, REFEREE
from deadend.records.save_file import MovedOn
from deadend.view.career import standings
from deadend.view.career.rival import Rival, bot_moves, has_rival
from deadend.view.narrator import Narrator
from deadend.view.table import picks, survival
from deadend.view.table.choices import Choice, question
from deadend.view.table.offered import offered
from deadend.view.table.scene import scene
from deadend.words.catalogue import LANGUAGES
from deadend.words.text import fold

S = TypeVar("S", bound=Session)


class TerminalGame(Generic[S]):
    command = "play"
    commands: tuple[str, ...] = ("watch",)  # at its prompt, beside those of every game

    def __init__(self, screen: Screen, session: S, language: str) -> None:
        self.screen = screen
        self.session = session
        self.language = language
        self.choices: list[Choice] = []
        self._counting = ""
        self._rival: Rival | None = None

    @property
    def table(self) -> TableText:
        return TableText(self.screen, Narrator(self.session.deck, self.language))

    @property
    def _joins_moves(self) -> bool:
        """Whether one answer may make several moves. A script names each move, as a record does."""
        return self.screen.interactive and self.session.record.mode != REFEREE

    def watch(self, bot: Bot) -> None:
        """Lets a bot play to the end, or until it goes round in circles."""
        session = self.session
        self.table.story(session.story, itemise=True)
        for _ in bot_moves(session, bot):
            self.table.story(session.news, itemise=True)
        if not session.over:
            self.screen.say()
            self._note("terminal.cut-off", "act", n=longest_stretch(session.deck))
            return
        statistics.track(session)  # a deal that a bot has shown is a deal seen
        self._show_ending()

    def run(self) -> None:
        with suppress(EOFError, KeyboardInterrupt):
            self._open()
            # A person may still undo an ending; a script is done.
            while (self.screen.interactive or not self.session.over) and self._answer(self.screen.ask()):
                pass
        if not self.session.over and self.session.file:
            self.screen.say()
            self._note("terminal.saved")
            path = shell_word(str(self.session.file.path))
            flags = "" if self.session.file.in_home else f" --resume {path} --save {path}"
            self.screen.verbatim(f"deadend {self.command}{flags}")

    def _note(self, key: str, style: str = "plain", **facts: object) -> None:
        self.screen.say(self.table.narrator(key, **facts), style, lead=" ")

    def _open(self) -> None:
        self.screen.say()
        self._introduce()
        words, rules = self.table.narrator.words, self.session.record.rules
        if survival.is_on(rules):
            self._note("terminal.survival", "act")
        for line in standings.opening(words, self.session):
            self.screen.say(line, "act", lead=" ")
        if settings := standings.house_rules(words, rules):
            self._note("terminal.house-rules", rules="; ".join(settings))
        self._note_counting()
        self.screen.say()
        self._tell(paced=False)
        self._show(whole=True)

    def _note_counting(self) -> None:
        """Says how the game counts in the statistics, once each time that changes, unless it counts as usual."""
        counting = standings.counting(self.table.narrator.words, self.session)
        if counting.text != self._counting and not counting.unaided and self.session.record.mode != BOT:
            self.screen.say(counting.text, "quiet", lead=" ")
        self._counting = counting.text

    def _introduce(self) -> None:
        self._note("terminal.goal")
        self._note("terminal.keys", "quiet")

    def _tell(self, paced: bool = True) -> None:
        self.table.story(self.session.news, paced=paced)

    def _show(self, whole: bool = False) -> None:
        session, table = self.session, self.table
        state = session.state
        if session.over:
            self.choices = []
            self._show_ending()
            if self.screen.interactive:
                self._note("terminal.last-chance", "quiet")
            return
        now = scene(table.narrator, state, session.story)
        if now.at_fight and not whole:
            table.fight(now)
        else:
            table.whole(now, session.record, standings.counting(table.narrator.words, session).badge)
        if now.stakes and survival.can_scavenge(state):
            table.stakes(now.stakes)
        last = session.record.moves[-1] if session.record.moves else ""
        self.choices = offered(table.narrator, state, last, self._joins_moves)
        self._offer_choices()

    def _offer_choices(self) -> None:
        table = self.table
        state = self.session.state
        table.choices(question(table.narrator, state), self.choices, taps.has_real_choices(state))
        for label in picks.too_dear(table.narrator, state):
            self.screen.say(f"{label}  ({table.narrator('table.too-dear')})", "quiet", lead="  -  ")

    def _show_ending(self) -> None:
        self.table.ending(self.session.state, self.session.story)
        show_score(self.screen, self.table.narrator, self.session.state, self.session.story)
        self._counting = ""
        self._note_counting()
        show_sequel(self.screen, self.table.narrator.words, self.session)
        if self.session.record.seed is not None:
            self.screen.say()
            self._note("terminal.again", "quiet", seed=self.session.record.seed)
        if rival := self._finished_rival():
            self.screen.say()
            self.screen.say(" ".join(rival.lines(self.table.narrator.words, self.session)), lead=" ")
            if self.screen.interactive:
                self._note("rival.type-watch", "quiet")

    def _finished_rival(self) -> Rival | None:
        if not has_rival(self.session):
            return None
        self._rival = self._rival or Rival(self.session.record)
        with working(self.table.narrator.words):
            self._rival.play()
        return self._rival

    def _watch_rival(self) -> None:
        if not (rival := self._finished_rival()):
            self._note("rival.none")
            return
        table, words = self.table, self.table.narrator.words
        self.screen.heading(words("rival.title"), style="chapter")
        table.story(rival.session.story, itemise=True)
        show_score(self.screen, table.narrator, rival.session.state, rival.session.story)
        self.screen.say()
        self.screen.say(" ".join(rival.lines(words, self.session)), lead=" ")
        self._note("terminal.last-chance", "quiet")

    def _answer(self, line: str) -> bool:
        """Acts on a line, and returns whether to read another."""
        command, rest = command_in(line)
        if command == "quit" or (self.session.over and not line):
            return False
        try:
            if not self._look(command, rest, line):
                self._change(command, rest, line)
        except MovedOn:
            assert self.session.file
            self.session = self.session.resume(self.session.file)
            self._note("terminal.reloaded", "act")
            self._show(whole=True)
        except BadInput as error:
            if not self.screen.interactive:
                raise
            self.table.complain(error)
        return True

    def _look(self, command: str, rest: str, line: str) -> bool:
        table, about = self.table, line.strip("?¿ ")
        if command == "help":
            explain.show_help(table, self.commands)
        elif command == "rules":
            explain.show_rules(table)
        elif command == "review" and self.session.over:
            with working(table.narrator.words):
                show_review(self.screen, table.narrator.words, review_text.review(table.narrator, self.session.record))
        elif command == "watch" and self.session.over:
            self._watch_rival()
        elif command == "table":
            self._show(whole=True)
        elif command == "lang":
            self._switch_language(rest.lower())
        elif about == line:
            return False
        elif not about:
            explain.explain_news(table, self.session.news or self.session.story)
        elif (index := number_in(about, len(self.choices))) is not None:
            explain.explain_choice(table, self.choices[index])
        else:
            explain.explain_name(table, self.session.state, about)
        return True

    def _switch_language(self, code: str) -> None:
        if code and code not in LANGUAGES:
            self._note("usage.choice", text=quote(code), names=LANGUAGES)
        else:
            self.language = code or next(other for other in LANGUAGES if other != self.language)
            self._show(whole=True)

    def _change(self, command: str, rest: str, line: str) -> None:
        if command == "undo":
            self._undo()
        elif self.session.over:
            self._note("terminal.last-chance")
        elif command == "concede":
            if self._confirmed(standings.concede_warning(self.table.narrator.words, self.session)):
                self.session.concede()
            self._show()
        elif command in ("hint", "figures") and self.choices:
            self.session.assist()
            show_hint(self.table, self.session.state, command == "figures")
            self._note_counting()
        else:
            self._choose(line)

    def _undo(self) -> None:
        if self.session.undo_tap() if self._joins_moves else self.session.undo():
            self._note("terminal.undone", "act")
            self._note_counting()
            self._show(whole=True)
        else:
            self._note("terminal.nothing-to-undo")

    def _choose(self, line: str) -> None:
        if as_move(line) in [str(choice.move) for choice in self.choices]:
            self._play(as_move(line))
        elif (index := number_in(line, len(self.choices))) is None:
            self._choose_by_name(line)
        elif self._confirmed(self.choices[index].warning):
            self._play(self.choices[index].text)
        else:
            self._offer_choices()

    def _choose_by_name(self, line: str) -> None:
        narrator, labels = self.table.narrator, [(choice.move, choice.label) for choice in self.choices]
        moves = [] if line.strip().isdigit() else picks.named(narrator, self.session.state, line, labels)
        meant = {number: choice for number, choice in enumerate(self.choices, 1) if choice.move in moves}
        worded = {number: choice for number, choice in meant.items() if fold(line) in fold(choice.label)}
        if len(meant := worded if len(worded) == 1 and meant[min(worded)].moves else meant) == 1:
            self._play(meant[min(meant)].text)
        elif meant:
            numbers = [*map(str, meant)]
            self._note("terminal.which-choice", numbers=narrator.words.join(numbers, "or"))
        else:
            self._note("terminal.not-a-choice", text=quote(line), n=len(self.choices))

    def _confirmed(self, warning: str) -> bool:
        if not warning:
            return True
        self.screen.say(warning, "act", lead=Text(" ! ", "title"))
        self._note("terminal.confirm")
        return is_yes(self.screen.ask())

    def _play(self, move: str) -> None:
        (self.session.tap if self._joins_moves else self.session.play)(move)
        self._tell()
        self._show()
