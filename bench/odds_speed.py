"""Times deduction with exact odds in two release builds, in turn on the same seeded positions.

Usage, after `cargo build --release --bin whodunit --example time_engine` in each checkout:
python3 bench/odds_speed.py NEW/target/release OLD/target/release
"""

import argparse
import json
import statistics
import subprocess
from pathlib import Path

from check_speed import positions

ROUNDS = 15


def microseconds(release: Path, batch: str) -> list[float]:
    times = subprocess.check_output([release / "examples" / "time_engine", "--odds"], input=batch, text=True)
    return [float(line) for line in times.splitlines()]


def summary(rounds: tuple[list[float], ...]) -> tuple[float, float, float]:
    """The mean, median and 99th percentile of each position's least time."""
    least = sorted(min(times) for times in zip(*rounds, strict=True))
    return statistics.mean(least), statistics.median(least), least[len(least) * 99 // 100]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", type=Path)
    parser.add_argument("old", type=Path)
    args = parser.parse_args()
    print("| view | mean µs | median µs | 99th percentile µs | times as fast |\n| --- | --- | --- | --- | ---: |")
    for view in ("seat", "spectator"):
        batch = "".join(json.dumps({"game": game}) + "\n" for game in positions(str(args.old / "whodunit"), view))
        rounds = [[microseconds(release, batch) for release in (args.new, args.old)] for _ in range(ROUNDS)]
        new, old = (summary(side) for side in zip(*rounds, strict=True))
        figures = " | ".join(f"{now:.1f} against {before:.1f}" for now, before in zip(new, old, strict=True))
        print(f"| {view} | {figures} | {old[0] / new[0]:.2f} |")


if __name__ == "__main__":
    main()
