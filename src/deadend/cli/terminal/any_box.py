"""The terminal referee for an open box: a card is typed as its type and number, and its ability picked from a list."""

import re
from collections.abc import Callable
from functools import partial

from deadend.base.errors import bad, quote
from deadend.base.parsing import read_whole, typed_whole
from deadend.cli.terminal import my_box
from deadend.cli.terminal.referee import TerminalReferee
from deadend.cli.terminal.typed import command_in
from deadend.decks import limits
from deadend.decks.deck import Deck, is_plain
from deadend.decks.formats.cells import type_meant
from deadend.engine import notation
from deadend.engine.cards import Card
from deadend.engine.open_box import MOST_BY_HAND, owners_moves
from deadend.engine.prompts import CAMP
from deadend.engine.state import State
from deadend.play.referee import any_deck, keypad, picked_abilities
from deadend.play.referee.keypad import Keypad
from deadend.view.referee import questions, sentences
from deadend.words.catalogue import LANGUAGES, Words
from deadend.words.text import fold

_NUMBERED = re.compile(r"(?P<what>\D+?) \+?(?P<number>[0-9]{1,9})(?: (?P<name>[^(].*))?")
_BY_HAND = re.compile(r"(?P<side>\S+) (?P<amount>[+-][0-9]{1,9})")
Edit = Callable[[Deck, str], Deck]


class _NoAnswer(Exception):
    """A question was answered with something else, which is then taken as a line of its own."""


class TerminalAnyBox(TerminalReferee):
    commands = ("number-entry", "by-hand", "empty", "teach", "roll", "auto", "piles", "replace", "box")
    _following = ""  # a line that did not answer the question that it followed

    def _answer(self, line: str) -> bool:
        if command_in(line)[0] in ("hint", "figures", "review"):
            self.table.complain(bad("any.unknown-cards"))
            return True
        goes_on = super()._answer(line)
        following, self._following = self._following, ""
        return self._answer(following) if following else goes_on

    def _introduce(self) -> None:
        self._note("typed-any.intro", "act")
        self._note("typed-any.keys", "quiet")

    def _is_confirmed(self, card: Card) -> bool:
        return True  # its number was asked for as it turned up

    def _show(self, whole: bool = False) -> None:
        session = self.session
        if not session.over and (notes := sentences.notes_in_fight(self.table.narrator, session.state)):
            for note in notes:
                self.screen.say(note, "act", lead=" ")
            self._note("typed-any.by-hand", "quiet")
        if session.state.prompt == CAMP and keypad.run_out_move(session):
            self._note("typed-any.too-few", "quiet")
        super()._show(whole)

    def _offer_cards(self, state: State) -> None:
        pad, narrator = Keypad(self.session), self.table.narrator
        named = [card for card in state.box.cards.values() if card.id in pad.expected and self._has_name(card)]
        self._note(f"typed-any.{pad.verb}", "quiet", names=narrator.words.join(narrator.names(named), "or"))

    def _has_name(self, card: Card) -> bool:
        return not is_plain(self.session.deck.row(card.id))

    def _actions(self) -> dict[str, Callable[[str], None]]:
        shared = {name: action for name, action in super()._actions().items() if name in ("roll", "auto", "replace")}
        return shared | {"fix": self._fix, "empty": self._run_out, "box": self._my_box}

    def _my_box(self, _: str) -> None:
        my_box.go_through(self.table)
        self._show()

    def _run_out(self, _: str) -> None:
        if not (move := keypad.run_out_move(self.session)):
            raise bad("any.nothing-runs-out")
        self._play(move)

    def _choose(self, line: str) -> None:
        session, line = self.session, " ".join(line.split())
        if (found := _BY_HAND.fullmatch(line)) and (side := _side_meant(found["side"])):
            self._attempt(partial(self._by_hand, side), found["amount"])
        elif not session.turns_card or line in self._played_for_you or line in map(str, owners_moves(session.state)):
            super()._choose(line)
        else:
            self._attempt(self._enter, line)

    def _by_hand(self, side: str, typed: str) -> None:
        amount = int(typed)
        move = f"{side}-{'up' if amount > 0 else 'down'}"
        if not notation.read_move(self.session.state, move) or not 0 < abs(amount) <= MOST_BY_HAND:
            raise bad("any.not-in-a-fight", n=MOST_BY_HAND)
        for _ in range(abs(amount)):
            if notation.read_move(self.session.state, move):
                self.session.play(move)
        self._show()

    def _replace_with(self, typed: str, label: str, entry: int) -> None:
        self._enter(typed, entry)

    def _enter(self, line: str, entry: int | None = None) -> None:
        """Enters `zombie 3`, `character 2 Ana`, a few letters of a name, with its number or not, or a move's text."""
        session, pad = self.session, Keypad(self.session, entry)
        revision, moves = session.record.revision, len(session.record.moves)
        verb, _, rest = line.partition(" ")
        line = rest if verb.lower() == pad.verb and rest and not rest[0].isdecimal() else line
        if line not in pad.deck.box.cards and (entered := any_deck.entered_as(line)):  # as a record has it
            line = "{} {}".format(*entered)
        found = _NUMBERED.fullmatch(line)
        card_type, number = (type_meant(found["what"]), int(found["number"])) if found else ("", None)
        following = ""
        try:
            if found and card_type in any_deck.NUMBERED:
                named = any_deck.called(session.deck, found["name"] or "")
                amount, following = self._amount_of(named) if named and pad.takes(named) else (None, "")
                pad.enter_number(card_type, int(found["number"]), found["name"] or "", amount)
            elif fold(line) in (any_deck.OTHER_EVENT, *(fold(Words(code)("any.other-event")) for code in LANGUAGES)):
                pad.enter_other_event(self.language)
            elif card := self._card_meant(pad, found["what"] if found else line):
                if number is None and any_deck.needs_number(session.deck.row(card.id)):
                    number = self._number(questions.number_question(self.table.narrator, card.id))
                amount, following = self._amount_of(card.id)
                pad.enter(card.id, number, amount)
        except _NoAnswer as no_answer:
            following = no_answer.args[0]
        if session.record.revision != revision:
            self._show_revised()
            self._played_for_you = session.record.moves[moves + 1 :]
        elif not following:
            self._ask_again()
        self._following = following

    def _card_meant(self, pad: Keypad, typed: str) -> Card | None:
        """Returns the card that can be entered by this name. If there is none, it says why."""
        narrator, cards = self.table.narrator, pad.deck.box.cards
        if pad.verb == "escape":
            return cards[any_deck.ESCAPE]
        named = [card for card in cards.values() if self._has_name(card)]
        found = narrator.find(typed, cards.values(), whole_name=True)
        found = found or narrator.find(typed, (it for it in named if pad.takes(it.id))) or narrator.find(typed, named)
        if not typed:
            self._offer_cards(self.session.state)
            return None
        if not found:
            self._note("typed-any.no-card", text=quote(typed))
            return None
        card = self._one_of(found, typed)
        if card and not pad.takes(card.id):
            self.screen.say(questions.why_not(narrator, self.session.state_at(pad.entry), card), "bad", lead=" ")
            return None
        return card

    def _amount_of(self, card_id: str) -> tuple[int | None, str]:
        """Asks for the number of a rulebook card's ability, the first time. Any other line is returned beside None."""
        if not any_deck.open_ability(self.session.deck.row(card_id)):
            return None, ""
        try:
            return self._number(questions.number_question(self.table.narrator, card_id, of_ability=True) + " [1]"), ""
        except _NoAnswer as no_answer:
            return None, no_answer.args[0]

    def _ask(self, question: str) -> str:
        self.screen.say(question, "chapter", lead=" ")
        return self.screen.ask()

    def _number(self, question: str) -> int:
        line = self._ask(question)
        if read_whole(line) is None:
            raise _NoAnswer(line)
        return typed_whole(line, -limits.STRENGTH, limits.STRENGTH)

    def _fix(self, typed: str) -> None:
        if not (card := self._named(typed)):
            return
        if not keypad.can_teach(self.session, card.id):
            is_unseen = any_deck.needs_number(self.session.deck.row(card.id))
            raise bad("any.number-first" if is_unseen else "any.tell-when-drawn")
        try:
            taught = keypad.teach(self.session, card.id, self._edit(card))
            self.table.card(self.session.deck.box.cards[taught])
        except _NoAnswer as no_answer:
            self._following = no_answer.args[0]
        self._show_revised()

    def _edit(self, card: Card) -> Edit:
        """Lists all that can be said of a card, and asks until it has the edit that the owner means."""
        narrator, language = self.table.narrator, self.language
        lesson = sentences.lesson(narrator, card)
        options: list[tuple[str, Callable[[], Edit]]] = [
            (it.text, partial(self._ability, card, it)) for it in lesson.sentences
        ]
        options += [
            (
                narrator("sentence.note"),
                lambda: partial(picked_abilities.with_note, text=self._text("note"), language=language),
            ),
            (narrator("teach.name"), lambda: partial(any_deck.with_name, name=self._text("name"))),
        ]
        if lesson.has_number:
            question = questions.number_question(narrator, card.id)
            options.append(
                (narrator("teach.number"), lambda: partial(any_deck.with_number, value=self._number(question)))
            )
        for index, text in enumerate(lesson.has):
            options.append((narrator("typed-any.take-away", ability=text), partial(_removal, index)))
        self._numbered([text for text, _ in options])
        return options[typed_whole(self._number(narrator("typed-any.pick", card=card)), 1, len(options)) - 1][1]()

    def _text(self, field: str) -> str:
        return self._ask(self.table.narrator(f"teach.field-{field}"))

    def _numbered(self, texts: list[str]) -> None:
        for number, text in enumerate(texts, 1):
            self.screen.say(text, lead=f" {number:>2}  ")

    def _ability(self, card: Card, sentence: sentences.Sentence) -> Edit:
        narrator, name = self.table.narrator, sentence.ability
        amount = self._number(narrator("typed-any.amount", sentence=sentence.text)) if sentence.takes_number else 1
        if not sentence.takes_target:
            return partial(picked_abilities.with_ability, name=name, amount=amount)
        targets = sentences.targets(narrator, card, name, self.session.state)
        self._numbered([label for _, label in targets])
        line = self._ask(f"{narrator(f'teach.which-{name}', amount=f'{amount:+}')} {narrator('typed-any.target')}")
        if read_whole(line) is None or not targets:
            return partial(picked_abilities.with_unseen_target, name=name, amount=amount, called=line)
        target = targets[typed_whole(line, 1, len(targets)) - 1][0]
        return partial(picked_abilities.with_ability, name=name, amount=amount, target=target)


def _removal(index: int) -> Edit:
    return partial(picked_abilities.without_ability, index=index)


def _side_meant(typed: str) -> str | None:
    sides = ((side, Words(code)(f"typed-any.{side}")) for side in ("group", "zombies") for code in LANGUAGES)
    return next((side for side, word in sides if fold(word) == fold(typed)), None)
