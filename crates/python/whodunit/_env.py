"""The PettingZoo environment."""

import math
import secrets
import string
from functools import reduce
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from . import _native
from ._documents import Document, decode
from ._operations import normalize
from ._problem import invalid_option, whole
from ._view import Action, View, native_action

# A space must have a bound. This one leaves a thousand characters for each turn of the longest game.
MAX_TEXT_LENGTH = 1 << 22
MAX_REDEALS = 100


class Environment(AECEnv[str, Document, Action | None]):
    """Games for the agents `player_0`, `player_1` and so on, named by their seats. Bots move within `step`.

    At the end the winner gets 1 and the others -1. A game that is broken off is truncated, and gives 0.
    """

    metadata = {"name": "whodunit_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}

    def __init__(self, options: bytes, text: bool, seed: int | None, render_mode: str | None) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise invalid_option("render_mode", value=repr(render_mode))
        self.render_mode, self._options, self._has_text = render_mode, options, text
        self._table = _native.Environment(options)
        # These three determine the game in progress, so a pickle needs nothing else of it.
        self._seed, self._game = secrets.randbits(64) if seed is None else whole("seed", seed), -1
        self._actions: list[int | str | bytes] = []
        self._episode: _native.Episode | None = None

        sample = self._table.deal(0, 0)
        seen = sample.observation(0)
        self._seats = {f"player_{seat}": seat for seat in sample.agents}
        self.possible_agents, self.agents = list(self._seats), []
        self.action_names = seen.action_names()
        """What each numbered action means."""
        self.layout = {name: tuple(shape) for name, shape in decode(seen.layout()).items()}
        """The name and shape of each part of `observation`, in order."""
        self.action_spaces = {agent: spaces.Discrete(len(self.action_names)) for agent in self._seats}
        self.observation_spaces = {agent: self._new_observation_space(seen) for agent in self._seats}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals the first game of `seed`, or else the next game. One that ends before any agent's move is skipped."""
        seed, first = (self._seed, self._game + 1) if seed is None else (whole("seed", seed), 0)
        for game in range(first, first + MAX_REDEALS):
            if (episode := self._table.deal(seed, game)).awaited is not None:
                break
        else:
            raise invalid_option("no_agent_moves")
        self._seed, self._game, self._actions, self._episode = seed, game, [], episode
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = f"player_{episode.awaited}"

    def step(self, action: Action | None) -> None:
        """Takes a number, a reply in text or a move's dict. An illegal one raises `Problem`, and changes nothing."""
        if action is None and self._dealt.awaited is None and self.agents:
            self._was_dead_step(action)
            return
        played = native_action(action)  # type: ignore[arg-type]  # It refuses None.
        self._episode = episode = self._dealt.after(played)
        self._actions.append(played)
        if episode.awaited is not None:
            self.agent_selection = f"player_{episode.awaited}"
        elif episode.winner is None:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = {agent: 1.0 if seat == episode.winner else -1.0 for agent, seat in self._seats.items()}
            self.infos = {agent: {"winner": episode.winner} for agent in self.agents}
            self._accumulate_rewards()
        if self.render_mode == "human" and episode.awaited is None:
            self.render()

    def observe(self, agent: str) -> Document:
        view = self.view(agent)
        observation: Document = {"observation": view.observation, "action_mask": view.action_mask}
        return observation | {"text": view.text} if self._has_text else observation

    def view(self, agent: str | None = None) -> View:
        """What an agent has seen, in every form; by default the agent that must move."""
        return View(self._dealt.observation(self._seats[agent or self.agent_selection]))

    def unpack(self, observation: NDArray[np.int8]) -> dict[str, NDArray[np.int8]]:
        """The parts of an observation's array, by name and in shape."""
        parts = np.split(observation, np.cumsum([math.prod(shape) for shape in self.layout.values()])[:-1])
        return {name: part.reshape(shape) for (name, shape), part in zip(self.layout.items(), parts, strict=True)}

    def record(self) -> Document:
        """The game with every hand and every shown card. It is not for the agents."""
        return dict(decode(self._dealt.record()))

    def render(self) -> str | None:
        """The record as a text log: printed in the mode `human`, and otherwise returned."""
        log = normalize(self.record(), "text")
        if self.render_mode != "human":
            return log
        print(log)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_table": None, "_episode": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._table = _native.Environment(self._options)
        if self._game >= 0:
            self._episode = reduce(_native.Episode.after, self._actions, self._table.deal(self._seed, self._game))

    @property
    def _dealt(self) -> _native.Episode:
        if self._episode is None:
            raise RuntimeError("Call reset() first.")
        return self._episode

    def _new_observation_space(self, seen: _native.Observation) -> spaces.Space[Any]:
        parts: dict[str, spaces.Space[Any]] = {
            "observation": spaces.Box(0, 1, (len(seen.features()),), np.int8),
            "action_mask": spaces.Box(0, 1, (len(self.action_names),), np.int8),
        }
        if self._has_text:
            # Any text lists the whole deck, and so has every character that is not ASCII.
            parts["text"] = spaces.Text(MAX_TEXT_LENGTH, charset=frozenset(string.printable + seen.text()))
        return spaces.Dict(parts)
