"""Questions for a language model, and the grading of its answers."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, TypeAlias, Unpack

from . import _native
from ._documents import Dealing, Document, decode, request, steps
from ._problem import invalid_option

Reply: TypeAlias = str | list[dict[str, Any]] | None
"""A model's whole reply, or chat messages that end with it."""

# What grading needs of a question.
KEY_FIELDS = ("verdict", "level", "solution", "cite", "game")


class QuestionOptions(Dealing, total=False):
    """Which questions, and from what table."""

    level: Literal["basic", "counting", "cases"] | None
    ask: Literal["verdict", "solution"]
    cite: bool
    counts: bool
    seed: int
    min_steps: int
    max_steps: int
    rename: bool
    view: Literal["seat", "spectator"]
    players: int
    names: Sequence[str]


class Grades(dict[str, Any]):
    """The scores on `all` questions and by `levels` and `verdicts`, and each answer's `marks`. It prints as a table."""

    table = ""

    def __repr__(self) -> str:
        return self.table


def questions(
    count: int = 12, *, flat: bool = False, budget: int | None = None, **options: Unpack[QuestionOptions]
) -> Iterator[Document]:
    """Yields distinct, seeded questions, as lines for `check`. `meta` has the `prompt` and the right `verdict`.

    With `flat`, each is instead a record of plain columns, for a data set. `budget` limits the search for each.
    """
    generator = _native.Questions(request({"count": count, **options}), bool(flat))
    return (decode(question) for question in iter(lambda: generator.next(steps(budget)), b"null"))


def grade(questions: Iterable[Mapping[str, Any]], answers: Iterable[Reply] | Mapping[str, Reply]) -> Grades:
    """Grades a model's whole reply to each question, in the same order or by `id`. `None` counts as unreadable."""
    if isinstance(questions, Mapping) or isinstance(answers, str):
        raise invalid_option("not_lists")
    asked = list(questions)
    replies = _by_id(asked, answers) if isinstance(answers, Mapping) else list(answers)
    if len(asked) != len(replies):
        raise invalid_option("answer_count", questions=len(asked), answers=len(replies))
    document, table = _native.grade(request({"answers": list(map(_answered, asked, replies))}))
    grades = Grades(decode(document))
    grades.table = table.rstrip()
    return grades


def reward(question: Mapping[str, Any], answer: Reply) -> float:
    """1.0 for a right answer, and 0.0 for a wrong or an unreadable one.

    If the question asks for steps, half of a right answer's reward goes by the share of them that follow.
    """
    return float(grade([question], [answer])["marks"][0]["reward"])


def _answered(question: Mapping[str, Any], reply: Reply) -> Document:
    key = question.get("meta", question)
    return {field: key[field] for field in KEY_FIELDS if field in key} | {"answer": _text(reply)}


def _by_id(questions: list[Mapping[str, Any]], answers: Mapping[str, Reply]) -> list[Reply]:
    ids = [question["id"] for question in questions]
    if len(set(ids)) < len(ids):
        raise invalid_option("repeated_id")
    try:
        return [answers[each] for each in ids]
    except KeyError as missing:
        raise invalid_option("missing_answer", id=str(missing)) from None


def _text(reply: Reply) -> object:
    """The reply, or the content of a chat's last message. What is still no text, the engine refuses."""
    text: object = (
        reply[-1].get("content") if isinstance(reply, list) and reply and isinstance(reply[-1], dict) else reply
    )
    # A reply that was cut short may end in half a surrogate pair.
    return text.encode(errors="ignore").decode() if isinstance(text, str) else text
