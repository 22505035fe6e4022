"""The code lock, the five-card trick and the corner race."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict, Unpack

from ._documents import Document, ask

__all__ = ["decode_trick", "encode_trick", "lock", "race"]


class _Lock(TypedDict, total=False):
    symbols: str
    repeats: bool
    method: str
    seed: int
    limit: int


def lock(
    length: int, clues: Sequence[Mapping[str, Any]] = (), *, budget: int | None = None, **options: Unpack[_Lock]
) -> Document:
    """The codes that fit clues such as `{"guess": "7068", "right": 1, "misplaced": 0}`, and a next guess."""
    return ask("puzzles/lock", {"length": length, "clues": clues, **options}, budget=budget)


def encode_trick(cards: Sequence[str], *, order: str | None = None) -> Document:
    """Which of five playing cards to hide, and the order of the four that name it."""
    return ask("puzzles/trick/encode", {"cards": cards, "order": order})


def decode_trick(shown: Sequence[str], *, order: str | None = None) -> Document:
    """The card that four others name."""
    return ask("puzzles/trick/decode", {"shown": shown, "order": order})


def race(rows: int, columns: int, jump: int, *, table: bool = False) -> Document:
    """Who wins the corner race, and how."""
    return ask("puzzles/race", {"rows": rows, "columns": columns, "jump": jump, "table": table})
