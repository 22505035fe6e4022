#!/usr/bin/env python3
"""The rate of POST /v1/deduce under wrk, as a share of the same server's rate for /healthz."""

import argparse
import json
import random
import re
import statistics
import subprocess
import tempfile
import urllib.request
from pathlib import Path

from serving import first_players_record, serve

ROUNDS = 3
PLAYERS = ["Ana", "Ben", "Cy", "Dee", "Eli", "Flo"]
# Sends the lines of a file in turn.
SCRIPT = """
local requests, at = {}, 0
function init(arguments)
  for body in io.lines(arguments[1]) do
    requests[#requests + 1] = wrk.format("POST", nil, {["Content-Type"] = "application/json"}, body)
  end
end
function request()
  at = at % #requests + 1
  return requests[at]
end
"""


def rate(seconds: int, *arguments: str) -> float:
    command = ["wrk", "--threads", "1", "--connections", "32", "--duration", str(seconds), *arguments]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    found = re.search(r"Requests/sec:\s+([\d.]+)", output)
    if not found or "Non-2xx" in output or "Socket errors" in output:
        raise SystemExit(f"Not every request succeeded:\n{output}")
    return float(found[1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("--seconds", type=int, default=3, help="of each run")
    args = parser.parse_args()

    with serve(args.binary) as server, tempfile.TemporaryDirectory() as folder:
        with urllib.request.urlopen(f"{server.url}/v1/decks") as response:
            deck = {it["name"]: it["cards"] for it in json.load(response)["decks"][0]["categories"]}
        rng = random.Random(1)
        games = [first_players_record(rng, deck, PLAYERS[: rng.randint(3, 6)], rng.randint(1, 30)) for _ in range(1000)]
        script, bodies = Path(folder, "post.lua"), Path(folder, "games.jsonl")
        script.write_text(SCRIPT)
        bodies.write_text("".join(json.dumps(game, separators=(",", ":")) + "\n" for game in games))

        posts = ["/v1/deduce", "/v1/deduce?odds=true"]
        runs = {"/healthz": [f"{server.url}/healthz"]}
        runs |= {path: ["--script", str(script), server.url + path, "--", str(bodies)] for path in posts}
        rounds = [{path: rate(args.seconds, *run) for path, run in runs.items()} for _ in range(ROUNDS)]

    print(f"{len(games)} classic games of 3 to 6 players and 1 to 30 turns; medians of {ROUNDS} rounds")
    for path in runs:
        share = statistics.median(rates[path] / rates["/healthz"] for rates in rounds)
        print(f"{path:22}{statistics.median(rates[path] for rates in rounds):9,.0f} requests/s {share:6.0%}")


if __name__ == "__main__":
    main()
