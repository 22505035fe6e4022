"""Mystery puzzles, the code lock, the five-card trick and the corner race."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypedDict, Unpack

from ._documents import Document, Named, ask

__all__ = ["decode_trick", "encode_trick", "lock", "mystery", "race"]


class _Lock(TypedDict, total=False):
    symbols: str
    repeats: bool
    method: str
    seed: int
    limit: int


def mystery(
    level: Literal["basic", "counting", "cases"] = "basic",
    *,
    seed: int = 1,
    deck: Named | None = None,
    players: int | None = None,
    budget: int | None = None,
) -> Document:
    """A short record with exactly one solution and no clue to spare, and the hints that lead there."""
    return ask("puzzles/mystery", {"level": level, "seed": seed, "deck": deck, "players": players}, budget=budget)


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
