"""What both environments share: the game in progress, and the spaces."""

import string
from functools import reduce
from typing import Any

import numpy as np
from gymnasium import spaces

from . import _native
from ._documents import Document, decode
from ._operations import normalize
from ._problem import invalid_option
from ._view import Action, View, native_action

RENDER_MODES = ["ansi", "human"]
# A space must have a bound. This one leaves a thousand characters for each turn of the longest game.
MAX_TEXT_LENGTH = 1 << 22
MAX_REDEALS = 100


class Table:
    """Deals games and plays the agents' actions in them. It pickles as the seed and the actions so far."""

    def __init__(self, options: bytes, text: bool, render_mode: str | None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise invalid_option("render_mode", value=repr(render_mode))
        self._options, self._has_text, self._render_mode = options, text, render_mode
        self._dealer = _native.Environment(options)
        self._episode: _native.Episode | None = None
        self._actions: list[int | str | bytes] = []
        self._seed, self.game = 0, -1
        sample = self._dealer.deal(0, 0)
        self.agents = sample.agents
        self.action_names = sample.observation(0).action_names()
        self.layout = {name: tuple(shape) for name, shape in decode(sample.observation(0).layout()).items()}

    @property
    def episode(self) -> _native.Episode:
        if self._episode is None:
            raise RuntimeError("Call reset() first.")
        return self._episode

    def deal(self, seed: int, first: int) -> None:
        """Deals game number `first`, or the next one that does not end before any agent's move."""
        for game in range(first, first + MAX_REDEALS):
            if (episode := self._dealer.deal(seed, game)).awaited is not None:
                self._seed, self.game, self._actions, self._episode = seed, game, [], episode
                return
        raise invalid_option("no_agent_moves")

    def play(self, action: Action) -> None:
        played = native_action(action)
        self._episode = self.episode.after(played)
        self._actions.append(played)

    def observe(self, view: View) -> Document:
        observation: Document = {"observation": view.observation, "action_mask": view.action_mask}
        return observation | {"text": view.text} if self._has_text else observation

    def observation_space(self) -> spaces.Dict:
        seen = self._dealer.deal(0, 0).observation(0)
        parts: dict[str, spaces.Space[Any]] = {
            "observation": spaces.Box(0, 1, (len(seen.features()),), np.int8),
            "action_mask": spaces.Box(0, 1, (len(self.action_names),), np.int8),
        }
        if self._has_text:
            # Any text lists the whole deck, and so has every character that is not ASCII.
            parts["text"] = spaces.Text(MAX_TEXT_LENGTH, charset=frozenset(string.printable + seen.text()))
        return spaces.Dict(parts)

    def record(self) -> Document:
        return dict(decode(self.episode.record()))

    def render(self) -> str | None:
        log = normalize(self.record(), "text")
        if self._render_mode != "human":
            return log
        print(log)
        return None

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_dealer": None, "_episode": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._dealer = _native.Environment(self._options)
        if self.game >= 0:
            self._episode = reduce(_native.Episode.after, self._actions, self._dealer.deal(self._seed, self.game))
