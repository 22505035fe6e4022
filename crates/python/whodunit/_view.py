"""What an agent is shown, and what it may answer."""

import operator
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias

from . import _native
from ._documents import Document, decode, encode

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Action: TypeAlias = SupportsIndex | str | Mapping[str, Any]
"""A number from the mask; a reply whose last line is a move; or a move's document, such as advice's `next`."""


class View:
    """What one seat has seen, and may do. Each form is made when it is first asked for.

    It can be indexed like an observation of the environment, so one policy serves both.
    """

    def __init__(self, seen: _native.Observation, refusal: str | None = None) -> None:
        self._seen = seen
        self.refusal = refusal
        """Why the last answer to this view was refused, if it was."""

    @cached_property
    def text(self) -> str:
        """The rules, the record and the open moves, in plain English."""
        return self._seen.text() + (f"\n\nYour last reply was refused: {self.refusal}" if self.refusal else "")

    @cached_property
    def game(self) -> Document:
        """The seat's record, for `deduce` and `advise`."""
        return dict(decode(self._seen.game()))

    @property
    def moves(self) -> list[str]:
        """The kinds of move that are open."""
        return list(self._choice["moves"])

    @property
    def cards(self) -> list[str]:
        """For `show`, the cards to choose from."""
        return list(self._choice["cards"])

    @property
    def room(self) -> str | None:
        """For `suggest` on a board, the room that it must name."""
        room: str | None = self._choice["room"]
        return room

    @property
    def places(self) -> list[str | list[int]]:
        """For `move`, where the roll can end."""
        return list(self._choice["places"])

    @property
    def at(self) -> Document | None:
        """Where the seat stands, for `advise`, while it may still move or ask on a board."""
        at: Document | None = self._choice["at"]
        return at

    @property
    def actions(self) -> list[int]:
        """The numbered actions that are open."""
        return [number for number, is_open in enumerate(self._mask) if is_open]

    @property
    def action_mask(self) -> "NDArray[np.int8]":
        """1 for each numbered action that is open. It needs numpy."""
        return _array(self._mask)

    @property
    def observation(self) -> "NDArray[np.int8]":
        """The view as zeros and ones. It needs numpy."""
        return _array(self._features)

    def __getitem__(self, key: str) -> Any:
        if key not in ("observation", "action_mask", "text"):
            raise KeyError(key)
        return getattr(self, key)

    def __repr__(self) -> str:
        return f"<View of {self.game['me']!r} after {len(self.game.get('events', ()))} events: {self.moves}>"

    def __getstate__(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in ("refusal", "text", "game", "_choice", "_mask", "_features")}

    @cached_property
    def _choice(self) -> Any:
        return decode(self._seen.choice())

    @cached_property
    def _mask(self) -> bytearray:
        return self._seen.mask()

    @cached_property
    def _features(self) -> bytearray:
        return self._seen.features()


def native_action(action: Action) -> int | str | bytes:
    if isinstance(action, str):
        return action
    if isinstance(action, Mapping):
        return encode(action)
    if not hasattr(action, "__index__"):
        raise TypeError(f"An action is a number, a line of text or a move's dict, not {action!r}.")
    return operator.index(action)


def _array(flags: bytearray) -> "NDArray[np.int8]":
    import numpy as np

    return np.frombuffer(flags, np.int8).copy()
