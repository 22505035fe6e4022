"""Processor time and peak memory at a usual size and at ten times that size, for `features.py --growth`."""

import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from inputs import Call, Inputs, call, made_up_deck, spelt_out
from interfaces import CallError, arguments, check_exit, json_lines, mark

ARRAYS = """
import pathlib, sys, whodunit
assert not whodunit.arrays(pathlib.Path(sys.argv[1]), odds=True)["errors"]
"""
MOST_RUNS = 5
ENOUGH_MS = 500


def classic(it: Inputs, events: int = 20) -> Inputs:
    return replace(it, is_large=False, events=events)


def large(it: Inputs, events: int = 100) -> Inputs:
    return replace(it, is_large=True, events=events)


# A feature, the usual size, what it counts, and the call at a size.
JOBS: list[tuple[str, int, str, Callable[[Inputs, int], Call]]] = [
    ("deduce", 500, "events", lambda it, n: call("deduce", game=large(it, n).game)),
    ("batch", 5000, "classic lines", lambda it, n: call("check", lines=classic(it).lines(n))),
    ("counts", 100, "events, 50 times", lambda it, n: call("check", lines=[{"game": large(it, n).counted_game}] * 50)),
    ("slips", 20, "events in 50 classic games", lambda it, n: call("check", lines=classic(it, n).lines(50), slips=1)),
    ("slips", 100, "events", lambda it, n: call("deduce", game=large(it, n).game, slips=1)),
    ("timeline", 100, "events in 20 games", lambda it, n: call("check", lines=large(it, n).lines(20), timeline=True)),
    ("review", 20, "classic events", lambda it, n: call("review", game=classic(it, n).game)),
    ("review", 100, "events", lambda it, n: call("review", game=large(it, n).game)),
    ("coach", 100, "events", lambda it, n: call("coach", game=large(it, n).game, marks=large(it, n).marks(30))),
    ("coach", 30, "marks", lambda it, n: call("coach", game=it.game, marks=it.marks(n))),
    ("cited", 100, "claims", lambda it, n: call("check", lines=[{"game": it.game, "claims": it.claims(n, cite=True)}])),
    ("grade", 50, "steps", lambda it, n: call("grade", answers=[it.long_answer(n)])),
    ("grade", 100, "answers", lambda it, n: call("grade", answers=it.answers(n))),
    ("notes", 500, "events", lambda it, n: call("normalize", game=large(it, n).written())),
    ("notes-de", 500, "events", lambda it, n: call("normalize", game=large(it, n).written("--lang", "de"))),
    ("mystery", 12, "cards", lambda it, n: call("puzzles/mystery", deck=spelt_out(made_up_deck(n)), seed=it.seed)),
    ("questions", 30, "questions", lambda it, n: call("questions", count=n, seed=it.seed, cite=True)),
    ("arrays", 5000, "classic lines", lambda it, n: call("arrays", lines=classic(it).lines(n))),
]


def command_for(job: Call, binary: str, folder: Path) -> list[str]:
    if job.operation != "arrays":
        return [binary, *arguments(job, folder)]
    (folder / "lines").write_text(json_lines(job.fields["lines"]))
    return [sys.executable, "-c", ARRAYS, str(folder / "lines")]


def cost(job: Call, binary: str) -> tuple[float, float, str]:
    """The least milliseconds of a few runs, the peak megabytes, and the answer's mark."""
    times: list[float] = []
    with tempfile.TemporaryDirectory() as name:
        answer, errors, peak = (Path(name, file) for file in ("answer", "errors", "peak"))
        # The peak that `wait4` gives for a child of this script includes the script's own memory.
        command = ["time", "--quiet", "--format=%M", f"--output={peak}", *command_for(job, binary, Path(name))]
        while len(times) < MOST_RUNS and sum(times) < ENOUGH_MS:
            with answer.open("wb") as stdout, errors.open("wb") as stderr:
                process = subprocess.Popen(command, stdout=stdout, stderr=stderr)
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            check_exit(process.returncode, errors.read_bytes())
            times.append(1000 * (usage.ru_utime + usage.ru_stime))
        return min(times), int(peak.read_text()) / 1024, mark(answer.read_text())


def print_growth(binary: str, seed: int, only: list[str]) -> None:
    if not shutil.which("time"):
        raise SystemExit("--growth needs GNU time.")
    inputs = Inputs(binary, seed, is_large=True, events=100)
    start = cost(call("deduce", game={"players": inputs.players[:3]}), binary)[0]
    print("The game has 126 cards and 16 players, unless it is classic.")
    print(f"Times leave out the start of the process: {start:.1f} ms, or for arrays that of Python.\n")
    print("| Feature | Usual size | Processor ms | At ten times | Ratio | Peak MB | At ten times | Ratio |")
    print("| --- | --- |" + " ---: |" * 6)
    for feature, size, unit, job in JOBS:
        if feature not in only:
            continue
        if feature == "arrays" and not importlib.util.find_spec("whodunit"):
            print("\nSkipped arrays: the Python package is not installed.")
            continue
        try:
            idle = cost(job(inputs, 1), binary)[0] if feature == "arrays" else start
            usual, memory, note = cost(job(inputs, size), binary)
            tenfold, more, later_note = cost(job(inputs, 10 * size), binary)
        except CallError as failure:
            raise SystemExit(f"{feature} failed: {failure}") from failure
        usual, tenfold = (max(it - idle, 0.1) for it in (usual, tenfold))
        times = f"{usual:,.1f}{note} | {tenfold:,.1f}{later_note} | {tenfold / usual:.1f}"
        peaks = f"{memory:.1f} | {more:.1f} | {more / memory:.1f}"
        print(f"| {feature} | {size:,} {unit} | {times} | {peaks} |", flush=True)
