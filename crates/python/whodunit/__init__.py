"""Deduction for Clue and games like it, with no server. Results are the HTTP API's documents, as dicts."""

import pkgutil

from . import _native, puzzles
from ._agents import env, evaluate, register_with_gymnasium
from ._batch import arrays, check
from ._operations import (
    advise,
    advise_show,
    boards,
    cnf,
    coach,
    decks,
    deduce,
    explain,
    normalize,
    prove,
    qr,
    reach,
    review,
)
from ._problem import Problem
from ._questions import Grades, grade, questions, reward
from ._rows import cells, rows
from ._sheet import Sheet, sheet
from ._tournament import arena, simulate
from ._view import View

__all__ = [
    "Grades",
    "Problem",
    "Sheet",
    "View",
    "advise",
    "advise_show",
    "arena",
    "arrays",
    "boards",
    "cells",
    "check",
    "cnf",
    "coach",
    "decks",
    "deduce",
    "env",
    "evaluate",
    "explain",
    "grade",
    "normalize",
    "prove",
    "puzzles",
    "qr",
    "questions",
    "reach",
    "review",
    "reward",
    "rows",
    "sheet",
    "simulate",
]
__version__: str = _native.VERSION

register_with_gymnasium()

# protoc writes the gRPC client as `whodunit.v1`, which this package must not hide.
__path__ = pkgutil.extend_path(__path__, __name__)
