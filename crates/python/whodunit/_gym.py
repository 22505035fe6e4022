"""The Gymnasium environment."""

from collections.abc import Sequence
from typing import Any, Unpack

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._agents import Playing, one_seat_against
from ._documents import Document
from ._problem import Problem, invalid_option, whole
from ._table import RENDER_MODES, Table
from ._view import Action, View


class OneSeat(gymnasium.Env[Document, Action]):
    """One seat against bots, which move within `step`. The seat is drawn anew for each game.

    A win gives 1 and a loss -1. An illegal action changes nothing and costs `penalty`, and `max_refusals` of them in
    a row truncate the game.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}

    def __init__(
        self,
        against: str | Sequence[str] = "focused",
        *,
        players: int | None = None,
        text: bool = False,
        penalty: float = 0.1,
        max_refusals: int = 100,
        render_mode: str | None = None,
        **options: Unpack[Playing],
    ) -> None:
        self._table = Table(one_seat_against(against, players, options), text, render_mode)
        if len(self._table.agents) > 1:
            raise invalid_option("agent_as_rival")
        self._penalty, self._max_refusals = abs(float(penalty)), whole("max_refusals", max_refusals, 1)
        self._refusals: list[str] = []
        self.render_mode = render_mode
        self.action_names = self._table.action_names
        """What each numbered action means."""
        self.layout = self._table.layout
        """The name and shape of each part of `observation`, in order."""
        self.action_space = gymnasium.spaces.Discrete(len(self.action_names))
        self.observation_space = self._table.observation_space()

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Document, Document]:
        super().reset(seed=seed)
        # The game's number decides the seat.
        self._table.deal(*map(int, self.np_random.integers(1 << 62, size=2)))
        self._refusals = []
        return self._report()

    def step(self, action: Action) -> tuple[Document, float, bool, bool, Document]:
        """Takes a number, a reply in text or a move's dict."""
        if any(self._ending()):
            observation, info = self._report()
            return observation, 0.0, *self._ending(), info
        try:
            self._table.play(action)
            self._refusals = []
        except Problem as problem:
            self._refusals.append(problem.detail)
        (terminated, truncated), (observation, info) = self._ending(), self._report()
        reward = -self._penalty if self._refusals else (1.0 if info["won"] else -1.0) if terminated else 0.0
        if self.render_mode == "human" and (terminated or truncated):
            self.render()
        return observation, reward, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which numbered actions are open, under the name that sb3-contrib looks for."""
        return self.view().action_mask.astype(bool)

    def view(self) -> View:
        """What the seat has seen, in every form."""
        return View(self._table.episode.observation(self._seat), *self._refusals[-1:])

    def record(self) -> Document:
        """The game with every hand and every shown card. It is not for the agent."""
        return self._table.record()

    def render(self) -> Any:
        """The record as a text log: printed in the mode `human`, and otherwise returned."""
        return self._table.render()

    @property
    def _seat(self) -> int:
        return self._table.episode.agents[0]

    def _ending(self) -> tuple[bool, bool]:
        """Whether the game is terminated, and truncated. A wrong accuser has lost, though the bots play on."""
        episode = self._table.episode
        terminated = episode.winner is not None or self._seat in episode.out
        return terminated, not terminated and (episode.awaited is None or len(self._refusals) >= self._max_refusals)

    def _report(self) -> tuple[Document, Document]:
        episode, view = self._table.episode, self.view()
        info = {
            "action_mask": view.action_mask,
            "moves": tuple(view.moves),
            "seat": self._seat,
            "turns": episode.turns,
            "refusal": view.refusal or "",
            "won": episode.winner == self._seat,
            "accused_wrongly": self._seat in episode.out,
        }
        # A refusal may quote any character, which the space of texts would not contain.
        return self._table.observe(View(episode.observation(self._seat))), info
