"""The terminal game with real cards: it asks what chance did, and says what to do on the table."""

from collections.abc import Callable, Sequence

from rich.text import Text

from deadend.base.errors import BadInput, Problem, quote
from deadend.base.parsing import typed_whole
from deadend.cli.terminal.box_questions import BoxQuestions
from deadend.cli.terminal.game import TerminalGame
from deadend.cli.terminal.typed import as_move, command_in, number_in
from deadend.decks.deck import Deck
from deadend.engine import flow, notation
from deadend.engine.cards import Card
from deadend.engine.events import Event
from deadend.engine.prompts import HERO, NAMES
from deadend.engine.state import State
from deadend.play.referee import corrections, owners_deck
from deadend.play.referee.die_table import SIDES
from deadend.play.referee.session import EnteredCard, RefereeSession
from deadend.play.settings import change_settings
from deadend.view.referee import questions as referee_questions
from deadend.view.referee import steps as referee_steps
from deadend.view.referee.steps import Sentence
from deadend.view.table.scene import scene

_LISTED_UNASKED = 12  # kinds of card; a longer list waits for Enter
_COLUMN = 26
_SHOWS_A_CARD = ("hero", "scout", "arrive", "draw", "gain", "candidate", "offer", "perk", "horde-card")


class TerminalReferee(TerminalGame[RefereeSession]):
    command = "referee"
    commands: tuple[str, ...] = (
        "letters",
        "roll",
        "auto",
        "piles",
        "replace",
        "fix",
        "add",
        "more",
        "missing",
        "empty",
        "box",
    )
    _played_for_you: Sequence[str] = ()  # picks with one answer, which someone reading out a record will still type
    _told: Sequence[Event] | None = None  # the story so far, as this screen has told it
    _opened = False

    def _introduce(self) -> None:
        self._note("referee.values-differ", "act")
        self._note("referee.try-any", "act")
        self._note("referee.deck", deck=self.session.deck.name)
        self._note("referee.keys", "quiet")

    def _tell(self, paced: bool = True) -> None:
        """Tells the events that differ from those told last, since a correction changes the past, and what to do."""
        session, narrator = self.session, self.table.narrator
        story = [event for event in session.story if event.kind != "amend"]
        start = len(story) - sum(event.kind != "amend" for event in session.news)
        if self._told is not None:
            differing = (n for n, (old, new) in enumerate(zip(self._told, story, strict=False)) if _differ(old, new))
            start = next(differing, len(self._told))
        self.table.story(story[start:], paced=paced)
        met = {event.card.id for event in self._told or story[:start] if event.card}
        for card in (event.card for event in story[start:] if event.card and event.kind in _SHOWS_A_CARD):
            if card.id not in met and not self._is_confirmed(card):
                met.add(card.id)
                about = ". ".join(it.removesuffix(".") for it in [narrator.about(card), *narrator.abilities(card)])
                self._note("referee.unconfirmed", "quiet", card=card, about=about)
        self._instruct(whole=self._told is None)
        self._told = story
        if session.just_shuffled and not session.is_open:
            self._note("referee.still-cards", "quiet")

    def _is_confirmed(self, card: Card) -> bool:
        return corrections.is_confirmed(self.session.deck, card.id)

    def _instruct(self, whole: bool) -> None:
        """Says what to do with the real cards. With `whole`, also what was said before a correction."""
        told = referee_steps.instructions(self.table.narrator, self.session)
        for note in told.notes:
            self.screen.say(note, "act", lead=" ")
        if whole and told.earlier:
            self._note("panel.earlier", "quiet")
        if whole or self.session.record.moves or told.earlier:  # or else it would go through the set-up again
            for step in told.earlier * whole + told.now:
                self.screen.say(step.text, "act", lead=Text(" → ", "act"))
        for card in referee_steps.sought_cards(self.session):
            self._note("referee.offer-missing", "quiet", id=card.id)

    def _show(self, whole: bool = False) -> None:
        session, state = self.session, self.session.state
        if whole and self._opened:  # the player has asked for the table, or another screen has changed the game
            self._instruct(whole)
        self._opened = True
        if session.over or not state.is_chance():
            super()._show(whole)
            return
        self.choices = []
        if whole and state.prompt != HERO:
            self.table.whole(scene(self.table.narrator, state, session.story), session.record)
        self._note_request()
        if not session.turns_card:
            if not self._one_die_picks:  # or else a number could be a place in the list or a roll
                self._list(state)
            self._show_die_table()
        else:
            self._offer_cards(state)

    def _offer_cards(self, state: State) -> None:
        if len(set(flow.candidates(state))) <= _LISTED_UNASKED:
            self._list(state)
        else:
            self._note("referee.type-letters", "quiet")

    def _note_request(self) -> None:
        self.screen.say()
        request = referee_questions.request(self.table.narrator, self.session.state, self.session.story)
        self.screen.say(request, "chapter", lead=" ")

    @property
    def _one_die_picks(self) -> bool:
        return not self.session.turns_card and self.session.die_table.dice == 1

    def _list(self, state: State) -> None:
        narrator = self.table.narrator
        names = [
            f"{number:>3} {narrator.name(card)}{'' if self._is_confirmed(card) else '*'}"
            for number, card in enumerate(referee_questions.in_order(narrator, flow.candidates(state)), 1)
        ]
        across = self.screen.width // _COLUMN
        rows = -(-len(names) // across)
        self.screen.table([""] * across, (names[row::rows] for row in range(rows)))

    def _show_die_table(self) -> None:
        narrator, table = self.table.narrator, self.session.die_table
        rows = [
            f"{referee_questions.rolls(r)} {narrator.name(r.card) if r.card else narrator('die.again')}"
            for r in table.rows()
        ]
        self._note("die.table", n=table.dice, rows=rows)
        typed = narrator(
            "referee.die-keys" if table.dice == 1 else "referee.dice-keys", faces=" ".join("425136"[: table.dice])
        )
        self._note("referee.pick-keys", "quiet", roll=typed)

    def _look(self, command: str, rest: str, line: str) -> bool:
        narrator, state = self.table.narrator, self.session.state
        if command == "piles":
            for title, pile in referee_questions.piles_to_check(narrator, state):
                content = ", ".join(narrator.names(pile)) or narrator("table.empty")
                self.screen.say(Text.assemble((f"{title} ({len(pile)}): ", "bold"), content), lead=" ")
            for fact in referee_steps.remembered(narrator, state):
                self.screen.say(fact, lead=" ")
        elif line.strip() in ("?", "¿?") and (steps := self._explained_steps()):
            for step in steps:
                self.screen.say(step.text, "chapter", lead=" ")
                self.table.clauses(step.why)
        else:
            return super()._look(command, rest, line)
        return True

    def _explained_steps(self) -> list[Sentence]:
        told = referee_steps.instructions(self.table.narrator, self.session)
        return [step for step in told.earlier + told.now if step.why]

    def _actions(self) -> dict[str, Callable[[str], None]]:
        return {
            "roll": self._roll,
            "auto": self._toggle_rolling,
            "replace": self._replace,
            "fix": self._fix,
            "add": self._add,
            "more": self._one_more,
            "missing": self._not_found,
            "box": lambda _: self._amend(self._questions().whole_box()),
            "empty": lambda _: self._amend(corrections.run_out(self.session.deck, self.session.state)),
        }

    def _change(self, command: str, rest: str, line: str) -> None:
        actions = self._actions()
        if command not in actions or self.session.over:
            super()._change(command, rest, line)
        else:
            self._attempt(actions[command], rest)

    def _attempt(self, action: Callable[[str], None], typed: str) -> None:
        try:
            action(typed)
        except BadInput as error:
            if type(error) is not BadInput or _is_about_a_file(error.problems[0]):
                raise
            self.table.complain(error)  # through a pipe too, a refused correction does not end the game
            self._ask_again()

    def _ask_again(self) -> None:
        if self.session.state.is_chance():
            self._note_request()
        else:
            self._offer_choices()

    def _undo(self) -> None:
        if self.session.undo():
            self._show_revised()
        else:
            self._note("terminal.nothing-to-undo")

    def _show_revised(self) -> None:
        self._played_for_you = ()
        self._tell(paced=False)
        self._show()

    def _choose(self, line: str) -> None:
        state, move = self.session.state, as_move(line)
        if notation.read_move(state, move):
            self._play(move)
        elif move in self._played_for_you:
            index = self._played_for_you.index(move)  # picks that needed no roll may be read out in another order
            self._played_for_you = [*self._played_for_you[:index], *self._played_for_you[index + 1 :]]
        elif not state.is_chance():
            super()._choose(line)
        elif not line and not self.session.turns_card:
            self._play(self.session.roll(), rolled=True)
        elif line.isdecimal() and self._one_die_picks:
            self._change("roll", line, line)
        elif not line and len(set(flow.candidates(state))) > 1:
            self._list(state)
        elif card := self._candidate(line):
            self._play(f"{NAMES[state.prompt]} {card.id}")

    def _play(self, move: str, rolled: bool = False) -> None:
        entered = len(self.session.record.moves) + 1
        self.session.play(move, rolled=rolled)
        self._tell()
        self._show()
        self._played_for_you = self.session.record.moves[entered:]

    def _candidate(self, line: str, entry: int | None = None, command: str = "") -> Card | None:
        """Returns the card that a line names for the prompt, or for an earlier entry. If there is none, it says why."""
        narrator, state = self.table.narrator, self.session.state_at(entry)
        kinds, cards = referee_questions.in_order(narrator, self.session.candidates(entry)), narrator.deck.box.cards
        if (index := number_in(line, len(kinds))) is not None:
            return kinds[index]
        verb, _, rest = line.partition(" ")
        typed = rest if verb.lower() == NAMES[state.prompt] and rest else line
        named = narrator.find(typed, cards.values(), whole_name=True)
        found = [card for card in named if card in kinds] or named or narrator.find(typed, kinds)
        card = self._one_of(found or narrator.find(typed, cards.values()), typed, command)
        if card and card not in kinds and entry is None and not self.session.turns_card:
            self._note("referee.not-a-candidate", "bad", card=card)
            return None
        if card and card not in kinds:
            self.screen.say(referee_questions.why_not(narrator, state, card), "bad", lead=" ")
            if referee_questions.may_be_one_more(state, card):
                self._note("referee.offer-more", "quiet", id=card.id, command=command)
            return None
        return card

    def _one_of(self, found: list[Card], typed: str, command: str = "") -> Card | None:
        narrator = self.table.narrator
        if len(found) == 1:
            return found[0]
        if found:
            self._note("terminal.which-card", names=narrator.words.join(narrator.names(found[:_LISTED_UNASKED]), "or"))
        else:
            self._note("referee.no-card", text=quote(typed), command=command)
        return None

    def _named(self, typed: str) -> Card | None:
        """Returns the card that is called so or, with no name, the one that was entered last."""
        cards = self.session.deck.box.cards
        if not typed and (entries := self.session.entries()):
            return cards[entries[-1].card_id]
        return self._one_of(self.table.narrator.find(typed, cards.values()), typed)

    def _roll(self, typed: str) -> None:
        parts = list(typed) if typed.isdecimal() else typed.replace(",", " ").replace("·", " ").split()
        faces = [typed_whole(part, 1, SIDES) for part in parts]
        if move := self.session.pick_by_die(faces) if typed else self.session.roll():
            self._play(move, rolled=True)
        else:
            self._note("die.roll-again", "act")

    def _toggle_rolling(self, _: str) -> None:
        always, moves = not self.session.always_roll, len(self.session.record.moves)
        change_settings(always_roll=always)
        self.session.set_always_roll(always)
        self._note("referee.always-rolls" if always else "referee.asks-rolls", "act")
        if len(self.session.record.moves) > moves:
            self._show_revised()

    def _replace(self, typed: str) -> None:
        """Acts on `replace 2 NAME`, where the name may follow `add` or `more`."""
        entries = self._labelled_entries()
        label, _, name = typed.partition(" ")
        if not name or not (entry := entries.get(label.upper())):
            listed = [f"{key} {self._entry_in_words(it)}" for key, it in entries.items()]
            self._note("referee.which-entry" if entries else "referee.no-entries", entries=listed)
            return
        self._replace_with(name, label, entry.move)

    def _replace_with(self, typed: str, label: str, entry: int) -> None:
        command, rest = command_in(typed)
        if command in ("add", "more"):
            (self._add if command == "add" else self._one_more)(rest, entry)
        elif card := self._candidate(typed, entry, self.table.narrator("referee.replace-command", label=label)):
            self._amend(self.session.deck, card.id, entry)

    def _entry_in_words(self, entry: EnteredCard) -> str:
        narrator = self.table.narrator
        card = narrator.deck.box.cards[entry.card_id]
        return narrator("entered.called", card=card) if entry.verb == "call" else narrator.name(card)

    def _labelled_entries(self) -> dict[str, EnteredCard]:
        """Returns the entries by label. Cards keep the numbers they were asked by: a location is 0, or A, B and C."""
        entries = self.session.entries()
        locations = [entry for entry in entries if entry.verb == "location"]
        labelled = dict(zip("ABC" if self.session.record.rules.scout > 1 else "0", locations, strict=False))
        others = [entry for entry in entries if entry not in locations]
        others.sort(key=lambda entry: entry.verb != "draw")  # a call, or an offer at camp, may come first
        return labelled | {str(number): entry for number, entry in enumerate(others, 1)}

    def _questions(self) -> BoxQuestions:
        return BoxQuestions(self.table, self.session.record)

    def _fix(self, typed: str) -> None:
        if card := self._named(typed):
            self._amend(self._questions().one_card(card.id))

    def _add(self, typed: str, instead_of: int | None = None) -> None:
        deck = self._questions().new_card(typed)
        self._amend(deck, deck.cards[-1]["id"], instead_of)

    def _one_more(self, typed: str, instead_of: int | None = None) -> None:
        if card := self._named(typed):
            self._amend(corrections.one_more(self.session.deck, card.id), card.id, instead_of)

    def _not_found(self, typed: str) -> None:
        """Acts on `missing NAME`. Alone, it means the card that was to be searched for."""
        session = self.session
        sought = session.sought()
        card = self._named(typed) if typed else None
        if card or not typed:
            card_id = card.id if card else next(iter(sought), "")
            self._amend(corrections.not_found(session.deck, session.state, card_id, sought))

    def _amend(self, deck: Deck, turned_up: str = "", instead_of: int | None = None) -> None:
        revision, is_corrected = self.session.record.revision, deck is not self.session.deck
        self.session.amend(deck, turned_up, instead_of)
        if self.session.record.revision == revision:
            self._show()
            return
        if is_corrected:
            self._note("referee.kept", "good", deck=owners_deck.deck_after(self.session.record))
        self._show_revised()


def _differ(old: Event, new: Event) -> bool:
    return repr(old) != repr(new)


def _is_about_a_file(problem: Problem) -> bool:
    return problem.cause.key.startswith("file.")
