"""A batch of games and claims, on all cores."""

import io
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, TypeAlias, Unpack

import msgspec

from . import _native
from ._documents import Document, Solving, content, decode, request, steps
from ._problem import invalid_option, whole

Lines: TypeAlias = Iterable[Mapping[str, Any] | str | bytes] | str | bytes | os.PathLike[str]

# A run is a few milliseconds of work.
RUN_LINES = 128
RUN_BYTES = 256 << 10


def check(
    lines: Lines,
    *,
    explain: bool = False,
    jobs: int | None = None,
    start: int = 1,
    budget: int | None = None,
    **options: Unpack[Solving],
) -> Iterator[Document]:
    """Yields the answer to each line such as `{"id": 1, "game": ..., "claims": ["Ben has Rope"]}`, in order.

    `lines` is an iterable of dicts or of JSON strings, numbered from `start`; or a whole batch, as its text or its
    `Path`. A bad line gets an `error`, and stops nothing. `jobs` threads, one a core by default, read a little ahead.
    """
    if isinstance(lines, str) and lines.strip() and "{" not in lines:
        raise invalid_option("A str is the batch itself. To read a file, pass its pathlib.Path.")
    if hasattr(lines, "columns"):
        raise invalid_option('A data frame iterates over its column names. Pass its rows: frame.to_dict("records").')
    start = whole("start", start, bits=63)
    jobs = None if jobs is None else whole("jobs", jobs, 1, bits=32)
    batch = _native.Batch(request({"explain": explain, **options}), steps(budget), jobs)
    if isinstance(lines, str | bytes | os.PathLike):
        return _answers(batch, _push_file(batch, lines))
    return _answers(batch, _push_lines(batch, iter([lines] if isinstance(lines, Mapping) else lines), start))


def _push_file(batch: _native.Batch, source: str | bytes | os.PathLike[str]) -> Iterator[None]:
    with open(source, "rb") if isinstance(source, os.PathLike) else io.BytesIO(content(source)) as file:
        while run := file.read(RUN_BYTES):
            batch.push_bytes(run)
            yield
    batch.push_bytes(b"")


def _push_lines(batch: _native.Batch, lines: Iterator[Any], number: int) -> Iterator[None]:
    while run := list(map(content, islice(lines, RUN_LINES))):
        batch.push_lines(number, run)
        number += len(run)
        yield


def _answers(batch: _native.Batch, pushes: Iterator[None]) -> Iterator[Document]:
    try:
        for _ in pushes:
            if batch.is_full():
                yield from map(_read, batch.pop() or ())
        for run in iter(batch.pop, None):
            yield from map(_read, run)
    finally:
        batch.close()


def _read(answer: bytes) -> Any:
    try:
        return decode(answer)
    except msgspec.DecodeError:
        # `id` and `meta` come back as they were written, even with half a surrogate pair or 1e999.
        return json.loads(answer)
