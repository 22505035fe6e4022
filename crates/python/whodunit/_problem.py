"""The one exception for input that is refused."""

import operator
from typing import Any, SupportsIndex


class Problem(ValueError):
    """Why input was refused. `code` is for programs, `detail` for people, and `document` has every field."""

    __module__ = "whodunit"

    def __init__(self, document: dict[str, Any]) -> None:
        super().__init__(document)
        self.document = document
        self.code: str = document["code"]
        self.detail: str = document["detail"]
        self.pointer: str | None = document.get("pointer")
        self.line: int | None = document.get("line")
        self.suggestions: list[str] = document.get("suggestions", [])

    def __str__(self) -> str:
        return self.detail


def invalid_option(detail: str) -> Problem:
    """For the options that only Python has."""
    kind = {"type": "about:blank", "title": "Unprocessable Content", "status": 422, "code": "invalid_option"}
    return Problem(kind | {"detail": detail})


def whole(name: str, value: object, least: int = 0, bits: int = 64) -> int:
    """Checks an option that reaches the engine as a bare number, and not in a document."""
    if isinstance(value, SupportsIndex) and least <= (number := operator.index(value)) < 1 << bits:
        return number
    raise invalid_option(f"`{name}` is a whole number, at least {least} and below 2**{bits}, not {value!r}.")
