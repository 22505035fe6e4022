"""The PettingZoo environment."""

import math
import secrets
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from ._documents import Document
from ._problem import whole
from ._table import RENDER_MODES, Table
from ._view import Action, View


class Environment(AECEnv[str, Document, Action | None]):
    """Games for the agents `player_0`, `player_1` and so on, named by their seats. Bots move within `step`.

    At the end the winner gets 1 and the others -1. A game that is broken off is truncated, and gives 0.
    """

    metadata = {"name": "whodunit_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}

    def __init__(self, options: bytes, text: bool, seed: int | None, render_mode: str | None) -> None:
        self._table, self.render_mode = Table(options, text, render_mode), render_mode
        self._seed = secrets.randbits(64) if seed is None else whole("seed", seed)
        self._seats = {f"player_{seat}": seat for seat in self._table.agents}
        self.possible_agents, self.agents = list(self._seats), []
        self.action_names = self._table.action_names
        """What each numbered action means."""
        self.layout = self._table.layout
        """The name and shape of each part of `observation`, in order."""
        self.action_spaces = {agent: spaces.Discrete(len(self.action_names)) for agent in self._seats}
        self.observation_spaces = {agent: self._table.observation_space() for agent in self._seats}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals the first game of `seed`, or else the next game. One that ends before any agent's move is skipped."""
        seed, first = (self._seed, self._table.game + 1) if seed is None else (whole("seed", seed), 0)
        self._table.deal(seed, first)
        self._seed = seed
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = f"player_{self._table.episode.awaited}"

    def step(self, action: Action | None) -> None:
        """Takes a number, a reply in text or a move's dict. An illegal one raises `Problem`, and changes nothing."""
        if action is None and self._table.episode.awaited is None and self.agents:
            self._was_dead_step(action)
            return
        self._table.play(action)  # type: ignore[arg-type]  # It refuses None.
        episode = self._table.episode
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
        return self._table.observe(self.view(agent))

    def view(self, agent: str | None = None) -> View:
        """What an agent has seen, in every form; by default the agent that must move."""
        return View(self._table.episode.observation(self._seats[agent or self.agent_selection]))

    def unpack(self, observation: NDArray[np.int8]) -> dict[str, NDArray[np.int8]]:
        """The parts of an observation's array, by name and in shape."""
        parts = np.split(observation, np.cumsum([math.prod(shape) for shape in self.layout.values()])[:-1])
        return {name: part.reshape(shape) for (name, shape), part in zip(self.layout.items(), parts, strict=True)}

    def record(self) -> Document:
        """The game with every hand and every shown card. It is not for the agents."""
        return self._table.record()

    def render(self) -> str | None:
        """The record as a text log: printed in the mode `human`, and otherwise returned."""
        return self._table.render()

    def close(self) -> None:
        """There is nothing to release."""
