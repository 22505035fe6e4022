"""Measures the Python package: a batch against the command line, hard questions, and games against the bots.

Usage, after `pip install .`: python3 bench/python.py target/release/whodunit
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path

import whodunit
from serving import Json

ROUNDS = 5


def seconds(task: Callable[[], object]) -> float:
    start = time.perf_counter()
    task()
    return time.perf_counter() - start


def consume(lines: Path | list[Json]) -> None:
    """Makes a dict of every answer, and keeps none."""
    deque(whodunit.check(lines), maxlen=0)


def compare_batches(binary: str, folder: Path) -> None:
    lines = [{**line, "claims": ["Ben has Rope"]} for line in whodunit.simulate(1000)]
    path = folder / "batch.jsonl"
    path.write_text("".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines))
    tasks: dict[str, Callable[[], object]] = {
        "command line": partial(subprocess.run, [binary, "check", "--quiet", path], stdout=subprocess.DEVNULL),
        "check(Path)": partial(consume, path),
        "check(dicts)": partial(consume, lines),
    }
    every_core = os.sched_getaffinity(0)
    # The process stays on the one core, for the measurements that follow.
    for cores in (every_core, {min(every_core)}):
        os.sched_setaffinity(0, cores)
        rounds = [[seconds(task) for task in tasks.values()] for _ in range(ROUNDS)]
        best = [min(times) for times in zip(*rounds, strict=True)]
        print(f"{len(lines):,} lines, cores: {len(cores)}, best of {ROUNDS}")
        for name, taken in zip(tasks, best, strict=True):
            print(f"  {name:<13}{taken / len(lines) * 1e6:6.1f} µs a line, {taken / best[0]:.2f} times the first")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    binary = parser.parse_args().binary
    with tempfile.TemporaryDirectory() as folder:
        compare_batches(binary, Path(folder))
    print(f"1,000 questions of level cases: {seconds(lambda: list(whodunit.questions(1000, level='cases'))):.2f} s")
    taken = seconds(lambda: whodunit.evaluate(lambda view: view.actions[0], "focused", games=200))
    print(f"200 games of an agent that takes the first open action, against focused: {taken:.2f} s")


if __name__ == "__main__":
    main()
