"""Compares `whodunit.arrays` with the command line, on classic positions with odds: processor time and memory.

Usage, after `pip install ".[env]"`: python3 bench/arrays.py target/release/whodunit [--positions N]
"""

import argparse
import resource
import subprocess
import tempfile
from itertools import islice
from pathlib import Path

import numpy as np

import whodunit


def processor_seconds(who: int) -> float:
    usage = resource.getrusage(who)
    return usage.ru_utime + usage.ru_stime


def peak_mebibytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def write_positions(binary: str, count: int, path: Path) -> None:
    command = [binary, "simulate", "--games", str(count)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as games, path.open("wb") as file:
        file.writelines(islice(games.stdout or (), count))
        games.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("--positions", type=int, default=1_000_000)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "batch.jsonl")
        write_positions(given.binary, given.positions, path)
        start = processor_seconds(resource.RUSAGE_CHILDREN)
        subprocess.run([given.binary, "check", "--odds", "--quiet", path], stdout=subprocess.DEVNULL, check=True)
        command_line = processor_seconds(resource.RUSAGE_CHILDREN) - start
        start, memory = processor_seconds(resource.RUSAGE_SELF), peak_mebibytes()
        sheets = whodunit.arrays(path, odds=True)
        taken, memory = processor_seconds(resource.RUSAGE_SELF) - start, peak_mebibytes() - memory
    size = sum(part.nbytes for part in sheets.values() if isinstance(part, np.ndarray)) / 2**20
    print(f"{len(sheets['id']):,} positions: {taken:.1f} s, {taken / command_line:.2f} times the command line")
    print(f"The peak memory rose by {memory:.0f} MiB, for arrays of {size:.0f} MiB")


if __name__ == "__main__":
    main()
