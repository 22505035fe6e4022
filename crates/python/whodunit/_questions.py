"""Questions that test a reasoner, and the grading of its answers."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, Unpack

from . import _native
from ._documents import Dealing, Document, call, decode, request, steps
from ._problem import invalid_option


class Wanted(Dealing, total=False):
    """Which questions, and from what table."""

    level: Literal["basic", "counting", "cases"] | None
    seed: int
    min_steps: int
    max_steps: int
    rename: bool
    view: Literal["seat", "spectator"]
    players: int
    names: Sequence[str]


class Grades(dict[str, Any]):
    """The scores on `all` questions and by `levels` and `verdicts`, and what was `read`. It prints as a table."""

    table = ""

    def __str__(self) -> str:
        return self.table


def questions(count: int = 12, *, budget: int | None = None, **options: Unpack[Wanted]) -> Iterator[Document]:
    """Yields distinct, seeded questions, as lines for `check`. `meta` has the `prompt` and the right `verdict`.

    `budget` limits the search for each.
    """
    generator = _native.Questions(request({"count": count, **options}))
    return (decode(question) for question in iter(lambda: generator.next(steps(budget)), b"null"))


def grade(questions: Iterable[Mapping[str, Any]], answers: Iterable[str | None]) -> Grades:
    """Grades a model's whole reply to each question, in the same order. `None` counts as unreadable."""
    keys, replies = [question["meta"] for question in questions], list(answers)
    if len(keys) != len(replies):
        raise invalid_option(f"The questions number {len(keys)}, and the answers {len(replies)}.")
    answered = [
        {"verdict": key["verdict"], "level": key["level"], "answer": reply}
        for key, reply in zip(keys, replies, strict=True)
    ]
    document, table = call("grade", {"answers": answered})
    grades = Grades(document)
    grades.table = table.rstrip()
    return grades
