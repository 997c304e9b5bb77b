"""Puts our terms in place of a deck's own, so that `pay 2 coins` reads as `pay 2 supplies`."""

import re
from collections.abc import Container, Mapping

from deadend.decks import limits
from deadend.decks.vocabulary import name_key, spellings
from deadend.words.catalogue import LANGUAGES
from deadend.words.nouns import read_adjective, read_noun, read_plural
from deadend.words.own_words import TERMS
from deadend.words.terms import CLASSIC_TERMS
from deadend.words.text import fold

_LONGEST = 8  # words


class OwnTerms:
    """The terms among a theme's `words`. One that is a word of the language too keeps its meaning there."""

    def __init__(self, words: Mapping[str, Mapping[str, str]]) -> None:
        self.ours: dict[str, str] = {}
        for term, language in ((term, code) for term in TERMS for code in LANGUAGES if words.get(term, {}).get(code)):
            read = {"supplies": read_plural, "infected": read_adjective}.get(term, read_noun)
            own = read(words[term][language][: limits.TERM_LENGTH], language)
            ours = CLASSIC_TERMS[language]["supply" if term == "supplies" else term.replace("-", "_")]
            self.ours |= {name_key(own.many): ours.many, name_key(own.one): ours.one}
        for spelling in (
            it for group in ("ability", "effect", "less", "phrase") for it in spellings(group) if self.ours
        ):
            for word in fold(spelling).split():
                self.ours.pop(word, None)

    def replaced(self, text: str, names: Container[str]) -> str:
        """Returns the text in our terms, but for whatever is one of the `names` or a part of one."""
        parts = re.split(r"([\w#-]+)", text) if self.ours else [text]  # every second part is a word
        start = 1
        while start < len(parts):
            for end in range(min(len(parts) - 1, start + 2 * _LONGEST - 1), start, -2):
                if (words := "".join(parts[start:end])) in names:
                    start = end - 1
                    break
                if name_key(words) in self.ours:
                    parts[start:end] = [self.ours[name_key(words)]]
                    break
            start += 2
        return "".join(parts)
