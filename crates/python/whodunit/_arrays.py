"""A batch's sheets as numpy arrays."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.dtypes import StringDType
from numpy.typing import DTypeLike, NDArray

from ._documents import Document, decode

# The state of a cell that a line does not have. ../src/cells.rs writes the same.
ABSENT = -2
STATUSES = np.array(["open", "solved", "contradictory", "unknown", "error"], StringDType())


class Shape(NamedTuple):
    """The most that any line has of players, of other holders, and of cards."""

    players: int = 0
    others: int = 0
    cards: int = 0

    def widen(self, cells: NDArray[Any], wider: "Shape", fill: float) -> NDArray[Any]:
        """`cells`, which have this shape, with room for more. The envelope stays after the last player."""
        if self == wider:
            return cells
        room = np.full((len(cells), wider.players + wider.others, wider.cards), fill, cells.dtype)
        room[:, : self.players, : self.cards] = cells[:, : self.players]
        room[:, wider.players : wider.players + self.others, : self.cards] = cells[:, self.players :]
        return room


class Stack:
    """Sheets, one after another. A `bytearray` grows in place, where joining arrays would need twice the memory."""

    def __init__(self, dtype: DTypeLike, fill: float) -> None:
        self.dtype, self.fill = dtype, fill
        self.data, self.lines, self.shape = bytearray(), 0, Shape()

    def add(self, data: bytes, lines: int, shape: Shape) -> None:
        wider = Shape(*map(max, self.shape, shape))
        if wider != self.shape:
            self.data, self.shape = bytearray(self.shape.widen(self.array(), wider, self.fill)), wider
        self.data += data if shape == wider else shape.widen(self._view(data, lines, shape), wider, self.fill).tobytes()
        self.lines += lines

    def array(self) -> NDArray[Any]:
        return self._view(self.data, self.lines, self.shape)

    def _view(self, data: bytes | bytearray, lines: int, shape: Shape) -> NDArray[Any]:
        return np.frombuffer(data, self.dtype).reshape(lines, shape.players + shape.others, shape.cards)


def gather(chunks: Iterable[list[bytes]], has_odds: bool) -> Document:
    """Joins the chunks that `Batch.pop` gives for sheets."""
    states, chances, flags = Stack(np.int8, ABSENT), Stack(np.float32, np.nan), bytearray()
    ids, table_numbers = [np.array([], StringDType())], [np.array([], np.int32)]
    tables: dict[tuple[tuple[str, ...], ...], int] = {}
    errors: dict[int, Document] = {}
    for header, chunk_flags, chunk_states, chunk_chances in chunks:
        about = decode(header)
        lines, shape = len(about["ids"]), Shape(*about["shape"])
        errors |= {states.lines + row: problem for row, problem in about["errors"]}
        numbers = [tables.setdefault(tuple(map(tuple, names)), len(tables)) for names in about["tables"]]
        # A refused line has the index -1, which stays so.
        table_numbers.append(np.array([*numbers, -1], np.int32)[about["table"]])
        ids.append(np.array(about["ids"], StringDType()))
        flags += chunk_flags
        states.add(chunk_states, lines, shape)
        if has_odds:
            chances.add(chunk_chances, lines, shape)
    status, complete, exact = np.frombuffer(flags, np.uint8).reshape(-1, 3).T
    named = [
        {"holders": _pad(players, states.shape.players) + _pad(others, states.shape.others), "cards": list(cards)}
        for players, others, cards in tables
    ]
    shared = {
        key: named[0][key] for key in ("holders", "cards") if named and all(it[key] == named[0][key] for it in named)
    }
    return {
        "state": states.array(),
        **({"odds": chances.array(), "exact": exact.astype(bool)} if has_odds else {}),
        "status": STATUSES[status],
        "complete": complete.astype(bool),
        "id": np.concatenate(ids),
        "table": np.concatenate(table_numbers),
        "tables": named,
        **shared,
        "errors": errors,
    }


def _pad(names: tuple[str, ...], length: int) -> list[str | None]:
    return [*names, *[None] * (length - len(names))]
