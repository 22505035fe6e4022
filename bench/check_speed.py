"""Times `whodunit check --jobs 1` of two binaries in turn on the same seeded lines, and checks that they agree.

Usage: python3 bench/check_speed.py NEW_BINARY OLD_BINARY
If both checkouts have built `--example time_engine`, it also times their engines alone.
"""

import argparse
import json
import math
import os
import statistics
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from serving import Json

# Together, the classic positions of bench/compare.
PLAYERS = range(3, 7)
GAMES = 40
STRIDE = 7
ODDS: list[tuple[str, list[str]]] = [("no", []), ("yes", ["--odds"])]


def output(binary: str, *arguments: str) -> list[Json]:
    return [json.loads(line) for line in subprocess.check_output([binary, *arguments]).splitlines()]


def positions(binary: str, view: str = "seat") -> list[Json]:
    flags = ["--games", str(GAMES), "--view", view]
    tables = (output(binary, "simulate", "--players", str(players), *flags) for players in PLAYERS)
    return [line["game"] for lines in tables for line in lines][::STRIDE]


def renamed(value: Any, names: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: renamed(inner, names) for key, inner in value.items()}
    if isinstance(value, list):
        return [renamed(inner, names) for inner in value]
    return names.get(value, value)


def batches(binary: str, count: int) -> Iterator[tuple[str, list[Json]]]:
    categories = json.loads(subprocess.check_output([binary, "decks", "--json"]))["decks"][0]["categories"]
    deck = {"categories": [{"name": category["name"], "cards": category["cards"]} for category in categories]}
    cards = [card for category in categories for card in category["cards"]]
    distinct = positions(binary)
    games = [distinct[line % len(distinct)] for line in range(count)]
    spelt_out = [game | {"deck": deck} for game in games]
    yield "built in", games
    yield "spelt out", spelt_out
    yield "new on each line", [renamed(game, {it: f"{it} {n}" for it in cards}) for n, game in enumerate(spelt_out)]


def agree(one: Any, other: Any) -> bool:
    """Chances may be rounded differently, and `decided_by` is a diagnostic that may change."""
    if isinstance(one, dict) and isinstance(other, dict):
        return list(one) == list(other) and all(agree(one[key], other[key]) for key in one if key != "decided_by")
    if isinstance(one, float) and isinstance(other, float):
        return math.isclose(one, other, abs_tol=1e-12)
    return bool(one == other)


def processor_seconds(command: list[str]) -> float:
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        raise SystemExit(f"{command[0]} failed.")
    return usage.ru_utime + usage.ru_stime


def compare(commands: list[list[str]], lines: int, rounds: int) -> str:
    new, old = (subprocess.check_output(command).splitlines() for command in commands)
    same = (one == other or agree(json.loads(one), json.loads(other)) for one, other in zip(new, old, strict=True))
    if len(new) != lines or not all(same):
        raise SystemExit(f"The answers differ: {' '.join(commands[0])}")
    times = [[processor_seconds(command) for command in commands] for _ in range(rounds)]
    now, before = (statistics.median(column) * 1e6 / lines for column in zip(*times, strict=True))
    low, middle, high = statistics.quantiles(slow / fast for fast, slow in times)
    return f"{before:.1f} | {now:.1f} | {middle:.2f} ({low:.2f} to {high:.2f})"


def compare_engines(engines: list[Path], games: list[Json], flags: list[str], rounds: int) -> str:
    """The mean of each position's least time."""
    batch = "".join(json.dumps({"game": game}) + "\n" for game in games)
    times = [[subprocess.check_output([it, *flags], input=batch, text=True) for it in engines] for _ in range(rounds)]
    now, before = (
        statistics.mean(map(min, zip(*(map(float, text.split()) for text in texts), strict=True)))
        for texts in zip(*times, strict=True)
    )
    return f"{before:.1f} | {now:.1f} | {before / now:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new")
    parser.add_argument("old")
    parser.add_argument("--lines", type=int, default=20_000)
    parser.add_argument("--rounds", type=int, default=11)
    args = parser.parse_args()
    print("| deck | odds | old µs a line | new | times as fast (quartiles) |\n| --- | --- | ---: | ---: | ---: |")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "batch.jsonl"
        for deck, games in batches(args.old, args.lines):
            file.write_text("".join(json.dumps({"game": game}, separators=(",", ":")) + "\n" for game in games))
            for odds, flags in ODDS:
                commands = [[it, "check", "--quiet", "--jobs", "1", *flags, str(file)] for it in (args.new, args.old)]
                print(f"| {deck} | {odds} | {compare(commands, args.lines, args.rounds)} |", flush=True)
    engines = [Path(it).parent / "examples" / "time_engine" for it in (args.new, args.old)]
    for view in ("seat", "spectator") if all(it.exists() for it in engines) else ():
        for odds, flags in ODDS:
            figures = compare_engines(engines, positions(args.old, view), flags, args.rounds)
            print(f"| the engine alone, {view} | {odds} | {figures} |", flush=True)
    print("\nAll answers agree.")


if __name__ == "__main__":
    main()
