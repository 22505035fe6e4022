"""Questions for a language model, and the grading of its answers."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, Unpack

from . import _native
from ._documents import Dealing, Document, decode, request, steps
from ._problem import invalid_option


class QuestionOptions(Dealing, total=False):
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

    def __repr__(self) -> str:
        return self.table


def questions(count: int = 12, *, budget: int | None = None, **options: Unpack[QuestionOptions]) -> Iterator[Document]:
    """Yields distinct, seeded questions, as lines for `check`. `meta` has the `prompt` and the right `verdict`.

    `budget` limits the search for each.
    """
    generator = _native.Questions(request({"count": count, **options}))
    return (decode(question) for question in iter(lambda: generator.next(steps(budget)), b"null"))


def grade(questions: Iterable[Mapping[str, Any]], answers: Iterable[str | None] | Mapping[str, str | None]) -> Grades:
    """Grades a model's whole reply to each question, in the same order or by `id`. `None` counts as unreadable."""
    if isinstance(questions, Mapping) or isinstance(answers, str):
        raise invalid_option("not_lists")
    asked = list(questions)
    keys = [question["meta"] for question in asked]
    replies = _by_id(asked, answers) if isinstance(answers, Mapping) else list(answers)
    if len(keys) != len(replies):
        raise invalid_option("answer_count", questions=len(keys), answers=len(replies))
    answered = [
        {"verdict": key["verdict"], "level": key["level"], "answer": _encodable(reply)}
        for key, reply in zip(keys, replies, strict=True)
    ]
    document, table = _native.grade(request({"answers": answered}))
    grades = Grades(decode(document))
    grades.table = table.rstrip()
    return grades


def _by_id(questions: list[Mapping[str, Any]], answers: Mapping[str, str | None]) -> list[str | None]:
    ids = [question["id"] for question in questions]
    if len(set(ids)) < len(ids):
        raise invalid_option("repeated_id")
    try:
        return [answers[each] for each in ids]
    except KeyError as missing:
        raise invalid_option("missing_answer", id=str(missing)) from None


def _encodable(reply: str | None) -> str | None:
    """A reply that was cut short may end in half a surrogate pair."""
    return reply.encode(errors="ignore").decode() if isinstance(reply, str) else reply
