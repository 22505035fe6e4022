"""Measures the rate and the memory of `whodunit check` on a short batch and on a long one.

Usage: python3 bench/batch.py target/release/whodunit
"""

import argparse
import json
import random
import subprocess
import time
from pathlib import Path

from serving import Deck, first_players_record

PLAYERS = ["Ada", "Bo", "Cleo", "Dev", "Eli", "Fay"]
SHORT_BATCH = 10_000


def classic_deck(binary: str) -> Deck:
    decks = json.loads(subprocess.check_output([binary, "decks", "--json"]))["decks"]
    return {category["name"]: category["cards"] for category in decks[0]["categories"]}


def make_batch(deck: Deck) -> bytes:
    """Games of 3 to 6 players and up to 30 turns, each with its deck spelt out."""
    rng = random.Random(1)
    spelt_out = {"categories": [{"name": name, "cards": cards} for name, cards in deck.items()]}
    games = (first_players_record(rng, deck, PLAYERS[: 3 + n % 4], n % 31) for n in range(SHORT_BATCH))
    lines = ({"id": n, "game": {"deck": spelt_out} | game} for n, game in enumerate(games))
    return "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines).encode()


def stream(binary: str, batch: bytes, copies: int) -> tuple[float, float]:
    """The seconds and the peak megabytes of one job that is piped `copies` of the batch."""
    command = [binary, "check", "--quiet", "--jobs", "1", "-"]
    start = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
        assert process.stdin
        for _ in range(copies):
            process.stdin.write(batch)
        process.stdin.flush()
        # Read while the process lives: the figure that `wait4` gives includes this script's own memory.
        status = Path(f"/proc/{process.pid}/status").read_text()
    if process.returncode:
        raise SystemExit(f"whodunit check ended with status {process.returncode}")
    return time.perf_counter() - start, int(status.partition("VmHWM:")[2].split()[0]) / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("--lines", type=int, default=1_000_000, help="the length of the long batch")
    args = parser.parse_args()
    batch = make_batch(classic_deck(args.binary))
    print(f"{len(batch) / SHORT_BATCH:,.0f} bytes a line")
    for copies in (1, max(1, args.lines // SHORT_BATCH)):
        seconds, megabytes = stream(args.binary, batch, copies)
        lines = copies * SHORT_BATCH
        print(f"{lines:>9,} lines  {seconds / lines * 1e6:6.1f} µs a line from a pipe, {megabytes:.0f} MB at most")


if __name__ == "__main__":
    main()
