"""The one exception for input that is refused."""

import json
import operator
from typing import Any, SupportsIndex

from . import _native


class Problem(ValueError):
    """Why input was refused.

    `code` is for programs and `detail` for people. `message` is the same sentence as an `id` with `args`, and
    `document` has every field.
    """

    __module__ = "whodunit"

    def __init__(self, document: dict[str, Any]) -> None:
        super().__init__(document)
        self.document = document
        self.code: str = document["code"]
        self.detail: str = document["detail"]
        self.message: dict[str, Any] = document["message"]
        self.pointer: str | None = document.get("pointer")
        self.line: int | None = document.get("line")
        self.suggestions: list[str] = document.get("suggestions", [])

    def __str__(self) -> str:
        return self.detail


def invalid_option(kind: str, **details: object) -> Problem:
    """The problem for a bad argument that only Python has. `Mistake` in ../src/problem.rs lists the kinds."""
    return Problem(json.loads(_native.invalid_option(json.dumps({"kind": kind, **details}, default=int).encode())))


def whole(name: str, value: object, least: int = 0, bits: int = 64) -> int:
    """Checks an option that reaches the engine as a bare number, and not in a document."""
    if isinstance(value, SupportsIndex) and least <= (number := operator.index(value)) < 1 << bits:
        return number
    raise invalid_option("not_whole", name=name, least=least, bits=bits, value=repr(value))
