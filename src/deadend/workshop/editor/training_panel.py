"""What the editor shows of the expert: how the deck's lesson stands, and any training."""

from markupsafe import Markup

from deadend.base.errors import sentences
from deadend.decks.deck import Deck
from deadend.decks.lesson import marks_of
from deadend.decks.library import lesson_standing
from deadend.view import lessons
from deadend.web.render import render
from deadend.words.catalogue import Words
from deadend.workshop.editor.training import LENGTHS, Order, Training, games_of, rules_in, unfinished_game


class TrainingPanel:
    lengths = LENGTHS

    def __init__(self, deck: Deck, run: Training | None, words: Words) -> None:
        self.run, self.order, self.games = run, run.order if run else Order(), games_of(deck)
        self.stale: dict[str, list[str]] = {}  # by how a lesson stands: the games of which that is true
        self.sound: dict[str, list[str]] = {}
        for game in self.games:
            standing = lesson_standing(deck, rules_in(deck, game))
            lines = self.stale if lessons.needs_attention(standing) else self.sound
            lines.setdefault(lessons.standing_line(words, standing), []).append(game)
        self.is_trained = lesson_standing(deck).is_own
        self.unfinished = unfinished_game(deck, first=self.order.game)
        self.is_outdated = bool(run and marks_of(run.deck.box) != marks_of(deck.box))
        self.progress = Markup(progress_html(words, run)) if run else ""
        self.verdict = lessons.verdict(words, run.result) if run and run.result else []
        self.error = " ".join(sentences(run.error, words.language)) if run and run.error else ""


def progress_html(words: Words, run: Training) -> str:
    return render("decks/train_progress.html", words=words, run=run, progress_line=lessons.progress_line)
