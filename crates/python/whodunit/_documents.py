"""Converts Python's values to the engine's JSON and back, and calls the engine."""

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
    """The part of a game to use: its first `after` events, as `viewer` saw them.

    `encoding` is that of a file or of `bytes`, as a WHATWG label such as "windows-1252". Without it they must be
    UTF-8, or UTF-16 with a byte order mark. `lang` is the language of the answer's sentences, such as "de".
    """

    after: int | None
    viewer: str | None
    encoding: str | None
    lang: str | None


class Deducing(Part, total=False):
    """How to fill in the sheet."""

    engine: Literal["auto", "sat", "matrix", "checked"]
    slips: int | None


class Solving(Deducing, total=False):
    """What to work out, and how."""

    odds: bool
    reading: bool
    timeline: bool
    overlooked: bool


class Dealing(TypedDict, total=False):
    """The cards, and the rules for dealing and answering."""

    deck: Named
    answering: Literal["first", "everyone"]
    face_up: bool
    face_down: int


class Table(Dealing, total=False):
    """The dealing options, the rule for face-down cards, and the board if there is one."""

    peek: bool
    board: Named | None
    dice: Literal[1, 2]


def _plain(value: object) -> object:
    """Converts numpy's and pandas' values, and other mappings and iterables, to types that JSON has."""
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


def encoding_of(source: object, encoding: str | None) -> str | None:
    """`encoding` applies to bytes and files. For anything else, `content` gives UTF-8."""
    return encoding if isinstance(source, bytes | os.PathLike) else None


def call(operation: str, body: Game = b"", options: Mapping[str, Any] | None = None, budget: int | None = None) -> Any:
    """Runs an operation. `options` are its REST route's query, and the `encoding` of `body`."""
    query = dict(options or {})
    encoding = encoding_of(body, query.pop("encoding", None))
    try:
        return decode(_native.call(encode(operation), content(body), encoding, request(query), steps(budget)))
    except Problem as problem:
        _hint_at_path(body, problem)
        raise


def ask(operation: str, fields: Mapping[str, object], budget: int | None = None) -> Document:
    """Runs an operation whose request is a JSON object."""
    answer: Document = call(operation, request(fields), budget=budget)
    return answer


def ask_about(operation: str, game: Game, fields: Mapping[str, Any], budget: int | None) -> Document:
    """Like `ask`, with a game in any format as the request's `game`."""
    others = dict(fields)
    encoding = encoding_of(game, others.pop("encoding", None))
    try:
        return ask(operation, {"game": msgspec.Raw(_native.game_field(content(game), encoding)), **others}, budget)
    except Problem as problem:
        _hint_at_path(game, problem)
        raise


def _hint_at_path(game: Game, problem: Problem) -> None:
    if isinstance(game, str) and game.endswith((".txt", ".json", ".csv")):
        problem.add_note("A str is the game itself. To read a file, pass its pathlib.Path.")
