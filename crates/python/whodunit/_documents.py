"""Python's values as the engine's JSON, and back."""

import os
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any, Literal, TypeAlias, TypedDict

import msgspec

from . import _native
from ._problem import Problem, whole

Document: TypeAlias = dict[str, Any]
Game: TypeAlias = Mapping[str, Any] | str | bytes | os.PathLike[str]
"""A game's document; its text, as a log, a spreadsheet or JSON; or the path of its file."""
Claim: TypeAlias = Mapping[str, Any] | str
Named: TypeAlias = Mapping[str, Any] | str
"""A deck or a floor plan: a built-in one's id, or the document of your own."""
Place: TypeAlias = Sequence[int] | str


class Part(TypedDict, total=False):
    """The part of a record to use: its first `after` events, as `viewer` saw them."""

    after: int | None
    viewer: str | None


class Solving(Part, total=False):
    """What to work out, and how."""

    odds: bool
    reading: bool
    engine: Literal["auto", "sat", "matrix", "checked"]


class Dealing(TypedDict, total=False):
    """The cards, and the rules for dealing and answering."""

    deck: Named
    answering: Literal["first", "everyone"]
    face_up: bool
    face_down: int


class Table(Dealing, total=False):
    """Likewise, and the board if there is one."""

    board: Named | None
    dice: Literal[1, 2]


def _plain(value: object) -> object:
    """What JSON can hold of numpy's and pandas' values, and of other mappings and iterables."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Iterable):
        return list(value)
    raise TypeError(f"{value!r} cannot be written as JSON.")


encode = msgspec.json.Encoder(enc_hook=_plain).encode
decode = msgspec.json.Decoder().decode


def given(fields: Mapping[str, object]) -> Document:
    """The fields that are not `None`. `viewer` stands for `as`, which Python reserves."""
    return {"as" if name == "viewer" else name: value for name, value in fields.items() if value is not None}


def request(fields: Mapping[str, object]) -> bytes:
    return encode(given(fields))


def content(document: Game) -> bytes:
    if isinstance(document, str):
        return document.encode()
    if isinstance(document, bytes):
        return document
    if type(document) is not dict and isinstance(document, os.PathLike):
        return Path(document).read_bytes()
    return encode(document)


def steps(budget: int | None) -> int:
    return _native.DEFAULT_BUDGET if budget is None else whole("budget", budget)


def call(operation: str, fields: Mapping[str, object], subject: Game = b"", budget: int | None = None) -> Any:
    try:
        return decode(_native.call(operation, content(subject), request(fields), steps(budget)))
    except Problem as problem:
        if isinstance(subject, str) and subject.endswith((".txt", ".json", ".csv")):
            problem.add_note("A str is the game itself. To read a file, pass its pathlib.Path.")
        raise


def ask(operation: str, fields: Mapping[str, object], subject: Game = b"", budget: int | None = None) -> Document:
    """Like `call`, where the answer is a document."""
    answer: Document = call(operation, fields, subject, budget)
    return answer
