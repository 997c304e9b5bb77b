"""The environment, in which a step is one decision of one game."""

import os
from collections.abc import Mapping, Sequence
from typing import Any, SupportsInt

import gymnasium
import numpy as np
from numpy.typing import NDArray

from deadend.base.errors import at, bad, misspelt
from deadend.base.parsing import truth, whole
from deadend.decks.deck import Deck
from deadend.decks.library import DEFAULT_DECK, as_deck
from deadend.engine import flow
from deadend.game import Game, game_at, state_of
from deadend.gym import features as encoding
from deadend.gym.episode import Episode, Setting, View
from deadend.records.record import SEEDS
from deadend.rulesets.difficulty import rules_for
from deadend.rulesets.house_rules import changed_fields
from deadend.view.narrator import Narrator
from deadend.view.table.plain_table import plain_table
from deadend.words.catalogue import LANGUAGES

_Observation = NDArray[np.float32]
_USUAL_NUMBERS = (np.int64, int, np.int32)  # which are checked in a fraction of the time


class DeadEndEnv(gymnasium.Env[_Observation, SupportsInt]):
    """One step is one decision. Action N plays `actions[N]`; entry N of an observation is `features[N]`."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 - as Gymnasium declares it

    def __init__(
        self,
        deck: Deck | str | os.PathLike[str] = DEFAULT_DECK,
        rules: Mapping[str, object] | None = None,
        render_mode: str | None = None,
        *,
        difficulty: str | None = None,
        skip_forced: bool = False,
        language: str = "en",
    ) -> None:
        self._deck = as_deck(deck)
        self._rules = rules_for(difficulty, rules, self._deck.rules)
        self._deck.check_playable(self._rules)
        with at("skip_forced"):
            self._skips = truth(skip_forced)
        _check_choice("render_mode", render_mode or "ansi", ["ansi"])
        _check_choice("language", language, LANGUAGES)
        self.render_mode, self._language = render_mode, language
        box = self._deck.box.under(self._rules)
        ceilings = encoding.features(box, self._rules)
        self.actions = tuple(encoding.actions(box, self._rules))
        self.features = tuple(ceilings)
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))
        self.observation_space = gymnasium.spaces.Box(0, np.array(list(ceilings.values()), np.float32))
        self._setting = setting_of(self)
        self._episode: Episode | None = None
        self._observation, self._mask = self._zeros()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        """Starts a game. Its deal comes from the environment's own generator, unless `options={"deal": N}` names it."""
        deal = deal_in(options)
        super().reset(seed=seed)
        self._start(next_deal(self.np_random) if deal is None else deal)
        return self._observation.copy(), {"action_mask": self._mask.copy(), "illegal": False}

    def step(self, action: SupportsInt) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        """Plays an action. One that the mask forbids changes nothing, and sets `info["illegal"]`."""
        episode = self._playing()
        is_legal = episode.play(self.actions[action_number(action, len(self.actions))])
        outcome = episode.state.outcome
        info = {"action_mask": self._mask.copy(), "illegal": not is_legal}
        return self._observation.copy(), float(is_legal and outcome == "won"), bool(outcome), False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns which actions are legal now, under the name that sb3-contrib looks for."""
        return self._mask.astype(np.bool_)

    def observe(self, game: Game) -> tuple[_Observation, NDArray[np.bool_]]:
        """Returns the observation and the mask for a decision of any game with this deck and these rules."""
        state = state_of(game)
        if state.is_chance():
            raise bad("hint.chance")
        if game.deck.version != self._deck.version or changed_fields(state.rules) != changed_fields(self._rules):
            raise bad("bot.other-game")
        observation, mask = self._zeros()
        View(self._setting, observation.data, mask.data).show(state, flow.legal_moves(state))
        return observation, mask.astype(np.bool_)

    def game(self) -> Game:
        """Returns a copy of the game so far. Its `record()` can be saved, replayed and reviewed."""
        episode = self._playing()
        return game_at(self._deck, episode.state.copy(), episode.moves)

    def render(self) -> Any:
        """Returns the table as text, if `render_mode` is `ansi`."""
        return plain_table(Narrator(self._deck, self._language), self._playing().state) if self.render_mode else None

    def __getstate__(self) -> dict[str, Any]:
        """Leaves out the compiled objects, which cannot be pickled. The moves and the deal restore them."""
        kept = vars(self) | {"_setting": None, "_episode": None, "_state": self._episode is not None}
        return kept | {"_deal": self._episode.deal, "_moves": self._episode.moves} if self._episode else kept

    def __setstate__(self, kept: dict[str, Any]) -> None:
        vars(self).update(kept)
        self._setting, self._episode = setting_of(self), None
        self._observation, self._mask = self._zeros()
        if kept["_state"]:
            self._start(kept["_deal"], kept["_moves"])

    def _start(self, deal: int, played: Sequence[str] = ()) -> None:
        observation, mask = self._observation, self._mask = self._zeros()
        self._episode = Episode(self._setting, View(self._setting, observation.data, mask.data), deal, played)

    def _playing(self) -> Episode:
        if self._episode is None:
            raise gymnasium.error.ResetNeeded("Call reset() first.")
        return self._episode

    def _zeros(self) -> tuple[_Observation, NDArray[np.int8]]:
        return np.zeros(len(self.features), np.float32), np.zeros(len(self.actions), np.int8)


def setting_of(env: DeadEndEnv) -> Setting:
    return Setting(env._deck.box, env._rules, env._skips, env.features, env.actions)


def deal_in(options: dict[str, Any] | None) -> int | None:
    """Returns the deal that the options of a reset name, if any."""
    for option in options or {}:
        _check_choice("options", option, ["deal"])
    deal = (options or {}).get("deal")
    if deal is None:
        return None
    with at("deal"):
        return whole(deal, *SEEDS)


def next_deal(generator: np.random.Generator) -> int:
    return int(generator.integers(2**32))


def action_number(action: SupportsInt, actions: int) -> int:
    """Returns an action as a number below `actions`, or raises `BadInput`."""
    if type(action) in _USUAL_NUMBERS and 0 <= (number := int(action)) < actions:
        return number
    with at("action"):
        return whole(np.asarray(action).tolist(), 0, actions - 1)


def _check_choice(name: str, given: object, choices: Sequence[str]) -> None:
    if given not in choices:
        with at(name):
            raise misspelt("usage.choice", given, choices)
