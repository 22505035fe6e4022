"""How time and peak memory grow with the length of the log and the size of the deck. Linux only.

Usage: python3 bench/growth.py target/release/whodunit
"""

import argparse
import json
import random
import re
import subprocess
import time
from pathlib import Path

from serving import Deck, Json, first_players_record

GAMES = 20
RUNS = 5


def make_deck(sizes: tuple[int, ...]) -> Deck:
    return {f"kind {kind}": [f"card {kind}-{card}" for card in range(size)] for kind, size in enumerate(sizes)}


def make_games(deck: Deck, players: int, distinct: int, events: int) -> list[Json]:
    """Games of `events` events, in which the first `distinct` repeat."""
    rng = random.Random(1)
    spelt_out = {"categories": [{"name": name, "cards": cards} for name, cards in deck.items()]}
    games = [first_players_record(rng, deck, [f"P{seat}" for seat in range(players)], distinct) for _ in range(GAMES)]
    return [game | {"deck": spelt_out, "events": (game["events"] * events)[:events]} for game in games]


def measure(binary: str, games: list[Json]) -> tuple[float, float]:
    """The mean microseconds from sending a line to reading its answer, and the peak megabytes."""
    command = [binary, "check", "--quiet", "--jobs", "1", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:

        def answer(line: bytes) -> float:
            assert process.stdin and process.stdout
            start = time.perf_counter()
            process.stdin.write(line)
            process.stdin.flush()
            reply = process.stdout.readline()
            spent = time.perf_counter() - start
            if not json.loads(reply)["report"]["complete"]:
                raise SystemExit("A deduction is not complete.")
            return spent

        lines = [json.dumps({"game": game}, separators=(",", ":")).encode() + b"\n" for game in games]
        spent = sum(min(answer(line) for _ in range(RUNS)) for line in lines)
        peak = re.findall(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{process.pid}/status").read_text())
    return spent * 1e6 / len(games), int(peak[0]) / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    binary = parser.parse_args().binary
    classic, large = make_deck((6, 6, 9)), make_deck((42, 42, 42))
    print("| cards | players | events | distinct | µs a game | peak MB |\n| ---: | ---: | ---: | ---: | ---: | ---: |")
    for deck, players, distinct, events in [
        (classic, 6, 20, 20),
        (classic, 6, 200, 200),
        (classic, 6, 500, 500),
        (classic, 6, 5000, 5000),
        (classic, 6, 20, 5000),
        (large, 6, 20, 20),
        (large, 16, 120, 120),
        (large, 16, 500, 500),
        (large, 16, 5000, 5000),
        (large, 16, 120, 5000),
    ]:
        spent, peak = measure(binary, make_games(deck, players, distinct, events))
        cards = sum(map(len, deck.values()))
        print(f"| {cards} | {players} | {events:,} | {distinct:,} | {spent:,.0f} | {peak:.1f} |", flush=True)


if __name__ == "__main__":
    main()
