"""A batch of games and claims, on all cores."""

import io
import json
import os
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import closing
from itertools import islice
from typing import Any, TypeAlias, Unpack

import msgspec

from . import _native
from ._documents import Deducing, Document, Solving, content, decode, encoding_of, request, steps
from ._problem import invalid_option, whole

Lines: TypeAlias = Iterable[Mapping[str, Any] | str | bytes] | str | bytes | os.PathLike[str]

# A chunk is a few milliseconds of work.
CHUNK_LINES = 128
CHUNK_BYTES = 256 << 10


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
    return _answers(_run(lines, {"explain": explain, **options}, jobs, start, budget, sheets=False))


def arrays(
    lines: Lines, *, odds: bool = False, jobs: int | None = None, budget: int | None = None, **options: Unpack[Deducing]
) -> Document:
    """The sheet of each line that `check` takes, as numpy arrays by line, holder and card.

    `state` is 1 for has, -1 for lacks, 0 for maybe, and -2 where a line has no such cell. `odds` is then NaN.
    `holders` and `cards` name the last two axes, if all lines agree on them. It needs numpy.
    """
    try:
        from ._arrays import gather
    except ModuleNotFoundError as missing:
        missing.add_note("whodunit.arrays needs numpy: pip install numpy")
        raise
    return gather(_run(lines, {"odds": odds, **options}, jobs, 1, budget, sheets=True), odds)


def _run(
    lines: Lines, options: dict[str, Any], jobs: int | None, start: int, budget: int | None, sheets: bool
) -> Generator[list[bytes], None, None]:
    """Checks the arguments at once, and works as the chunks are asked for."""
    if isinstance(lines, str) and lines.strip() and "{" not in lines:
        raise invalid_option("file_name_as_batch")
    if hasattr(lines, "columns"):
        raise invalid_option("data_frame_as_batch")
    start = whole("start", start, bits=63)
    jobs = None if jobs is None else whole("jobs", jobs, 1, bits=32)
    encoding = options.pop("encoding", None)
    if encoding is not None and not isinstance(lines, str | bytes | os.PathLike):
        raise invalid_option("encoding_of_lines")
    batch = _native.Batch(request(options), encoding_of(lines, encoding), steps(budget), jobs, sheets)
    if isinstance(lines, str | bytes | os.PathLike):
        return _chunks(batch, _push_file(batch, lines))
    return _chunks(batch, _push_lines(batch, iter([lines] if isinstance(lines, Mapping) else lines), start))


def _push_file(batch: _native.Batch, source: str | bytes | os.PathLike[str]) -> Iterator[None]:
    with open(source, "rb") if isinstance(source, os.PathLike) else io.BytesIO(content(source)) as file:
        while chunk := file.read(CHUNK_BYTES):
            batch.push_bytes(chunk)
            yield
    batch.push_bytes(b"")


def _push_lines(batch: _native.Batch, lines: Iterator[Any], number: int) -> Iterator[None]:
    while chunk := list(map(content, islice(lines, CHUNK_LINES))):
        batch.push_lines(number, chunk)
        number += len(chunk)
        yield


def _chunks(batch: _native.Batch, pushes: Iterator[None]) -> Generator[list[bytes], None, None]:
    try:
        for _ in pushes:
            if batch.is_full():
                yield batch.pop() or []
        yield from iter(batch.pop, None)
    finally:
        batch.close()


def _answers(chunks: Generator[list[bytes], None, None]) -> Iterator[Document]:
    with closing(chunks):
        for chunk in chunks:
            yield from map(_read, chunk)


def _read(answer: bytes) -> Any:
    try:
        return decode(answer)
    except msgspec.DecodeError:
        # `id` and `meta` come back as they were written, even with half a surrogate pair or 1e999.
        return json.loads(answer)
