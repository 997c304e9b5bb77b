"""The menus that set a deck's own rules. They offer valid values only, since a draft cannot hold any other."""

from deadend.decks.deck import Deck
from deadend.decks.rules import DIFFICULTY, rule_cell
from deadend.engine.house_rules import CHOOSABLE, PARTS, RANGES
from deadend.rulesets.difficulty import BY_THE_BOOK, MAIN_DIFFICULTIES, NIGHTS, rules_for
from deadend.words.catalogue import Words
from deadend.workshop.editor.ability_menus import Options


class RuleMenus:
    parts, picks = PARTS, CHOOSABLE

    def __init__(self, deck: Deck, words: Words) -> None:
        self._words, self.own = words, deck.theme.get("rules", {})
        self._usual = rules_for(self.own.get(DIFFICULTY), None)

    def value(self, key: str) -> str:
        """Returns the chosen option, which is empty where the deck does not set the rule."""
        return "" if self.own.get(key) in (None, BY_THE_BOOK) else rule_cell(self.own[key])

    def difficulties(self) -> Options:
        say = self._words
        main = {"" if name == BY_THE_BOOK else name: say(f"difficulty.{name}") for name in MAIN_DIFFICULTIES}
        return {"": main, say("nights.title"): {name: say(f"difficulty.{name}") for name in NIGHTS}}

    def options(self, field: str) -> Options:
        if field in RANGES:
            labels = {str(n): str(n) for n in range(RANGES[field][0], RANGES[field][1] + 1)}
        else:
            labels = {"true": self._words("game.yes"), "false": self._words("game.no")}
        usual = self._words("editor-rules.usual", value=labels[rule_cell(self._usual.values[field])])
        return {"": {"": usual, **labels}}
