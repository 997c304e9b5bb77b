"""A Gymnasium environment: `gymnasium.make("deadend.gym:DeadEndSolo-v0")`. docs/bots.md describes it."""

import os
from collections.abc import Mapping, Sequence
from typing import Any, SupportsInt

try:
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray
except ImportError as error:
    raise ImportError('deadend.gym needs the gym extra: pip install ".[gym]" in the project\'s folder') from error

from deadend.base.errors import at, bad, misspelt
from deadend.base.parsing import truth, whole
from deadend.dealing.dealer import Dealer
from deadend.decks.deck import Deck
from deadend.decks.library import DEFAULT_DECK, as_deck
from deadend.engine import flow, notation
from deadend.engine.prompts import Move
from deadend.engine.state import State
from deadend.game import Game, game_at, state_of
from deadend.gym import features as encoding
from deadend.play.session import waits_for_player
from deadend.records.record import SEEDS
from deadend.records.replay import legal_move
from deadend.rulesets.difficulty import rules_for
from deadend.rulesets.house_rules import changed_fields
from deadend.view.narrator import Narrator
from deadend.view.table.plain_table import plain_table
from deadend.words.catalogue import LANGUAGES

__all__ = ["DeadEndEnv"]
_Observation = NDArray[np.float32]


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
        self._action_of = {text: index for index, text in enumerate(self.actions)}
        self._index_of = {name: index for index, name in enumerate(self.features)}
        self._state: State | None = None
        self._deal = 0
        self._dealer = Dealer(0)
        self._moves: list[str] = []

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        """Starts a game. Its deal comes from the environment's own generator, unless `options={"deal": N}` names it."""
        for option in options or {}:
            _check_choice("options", option, ["deal"])
        deal = (options or {}).get("deal")
        with at("deal"):
            deal = None if deal is None else whole(deal, *SEEDS)
        super().reset(seed=seed)
        self._deal = int(self.np_random.integers(2**32)) if deal is None else deal
        state = self._start(self._skips)
        if state.outcome:  # the whole game was forced, and an episode needs one step
            state = self._start(skipping=False)
        return self._observation(state), self._info(illegal=False)

    def step(self, action: SupportsInt) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        """Plays an action. One that the mask forbids changes nothing, and sets `info["illegal"]`."""
        state = self._playing()
        with at("action"):
            move = notation.read_move(state, self.actions[whole(np.asarray(action).tolist(), 0, len(self.actions) - 1)])
        if move is not None:
            self._play(state, move)
            self._deal_on(state, self._skips)
        reward = float(move is not None and state.outcome == "won")
        return self._observation(state), reward, bool(state.outcome), False, self._info(illegal=move is None)

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns which actions are legal now, under the name that sb3-contrib looks for."""
        return np.zeros(len(self.actions), np.bool_) if self._state is None else self._mask(self._state)

    def observe(self, game: Game) -> tuple[_Observation, NDArray[np.bool_]]:
        """Returns the observation and the mask for a decision of any game with this deck and these rules."""
        state = state_of(game)
        if state.is_chance():
            raise bad("hint.chance")
        if game.deck.version != self._deck.version or changed_fields(state.rules) != changed_fields(self._rules):
            raise bad("bot.other-game")
        return self._observation(state), self._mask(state)

    def game(self) -> Game:
        """Returns a copy of the game so far. Its `record()` can be saved, replayed and reviewed."""
        return game_at(self._deck, self._playing().copy(), self._moves)

    def render(self) -> Any:
        """Returns the table as text, if `render_mode` is `ansi`."""
        return plain_table(Narrator(self._deck, self._language), self._playing()) if self.render_mode else None

    def __getstate__(self) -> dict[str, Any]:
        """Leaves out the compiled state and dealer, which cannot be pickled. The moves and the deal restore them."""
        return vars(self) | {"_state": self._state is not None, "_dealer": None}

    def __setstate__(self, kept: dict[str, Any]) -> None:
        vars(self).update(kept)
        self._dealer, self._state = Dealer(self._deal), None
        if kept["_state"]:
            self._state = flow.new_game(self._deck.box, self._rules)
            for number, text in enumerate(self._moves, 1):
                flow.play(self._state, legal_move(self._state, text, number))

    def _start(self, skipping: bool) -> State:
        self._dealer, self._moves = Dealer(self._deal), []
        self._state = flow.new_game(self._deck.box, self._rules)
        self._deal_on(self._state, skipping)
        return self._state

    def _playing(self) -> State:
        if self._state is None:
            raise gymnasium.error.ResetNeeded("Call reset() first.")
        return self._state

    def _play(self, state: State, move: Move) -> None:
        flow.play(state, move)
        self._moves.append(str(move))

    def _deal_on(self, state: State, skipping: bool) -> None:
        while not state.outcome:
            if state.is_chance():
                self._moves.append(str(Move(state.prompt, self._dealer.deal(state))))
            elif len(moves := flow.legal_moves(state)) == 1 and (skipping or not waits_for_player(state)):
                self._play(state, moves[0])
            else:
                return

    def _observation(self, state: State) -> _Observation:
        values = encoding.observe(state)
        observation = np.zeros(len(self.features), np.float32)
        observation[[self._index_of[name] for name in values]] = list(values.values())
        return observation

    def _mask(self, state: State) -> NDArray[np.bool_]:
        mask = np.zeros(len(self.actions), np.bool_)
        mask[[self._action_of[str(move)] for move in flow.legal_moves(state)]] = True
        return mask

    def _info(self, illegal: bool) -> dict[str, Any]:
        return {"action_mask": self.action_masks().astype(np.int8), "illegal": illegal}


def _check_choice(name: str, given: object, choices: Sequence[str]) -> None:
    if given not in choices:
        with at(name):
            raise misspelt("usage.choice", given, choices)


gymnasium.register("DeadEndSolo-v0", "deadend.gym:DeadEndEnv", max_episode_steps=2_000)
