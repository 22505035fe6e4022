#!/usr/bin/env python3
"""Sends the worst legal requests to a server with capped memory, and watches its health. Linux only."""

import argparse
import http.client
import json
import multiprocessing
import random
import re
import statistics
import sys
import threading
import time
from collections import Counter
from pathlib import Path

from serving import Json, deal, first_players_record, serve

EVENTS = 5000
# Names as long as they can be for a game to stay within 2 MiB.
DECK = {f"kind {kind}": [f"card {kind} {card} ".ljust(32, "x") for card in range(16)] for kind in range(8)}
PLAYERS = [f"player {seat}" for seat in range(16)]
CARD = DECK["kind 0"][0]


def unseen_answers(rng: random.Random, distinct: int) -> Json:
    """A game that says only who showed something: the hardest kind to search and to count."""
    hands = deal(rng, DECK, PLAYERS)
    events: list[Json] = []
    while len(events) < distinct:
        asker, answerer = rng.sample(PLAYERS, 2)
        cards = [rng.choice(category) for category in DECK.values()]
        if set(cards) & set(hands[answerer]):
            responses = [{"player": answerer, "showed": True}]
            events.append({"type": "suggestion", "by": asker, "cards": cards, "responses": responses})
    seats = [{"name": player, "hand_size": len(hand)} for player, hand in hands.items()]
    return {"players": seats, "me": PLAYERS[0], "hand": hands[PLAYERS[0]], "events": (events * EVENTS)[:EVENTS]}


def worst_requests() -> list[tuple[str, bytes]]:
    rng = random.Random(1)
    mistaken = first_players_record(rng, DECK, PLAYERS, EVENTS)
    mistaken["events"][EVENTS // 2]["refuted_by"] = "nobody"
    records = [unseen_answers(rng, distinct) for distinct in (20, 300, 1200, EVENTS)]
    records += [first_players_record(rng, DECK, PLAYERS, EVENTS), mistaken]
    deck = {"categories": [{"name": name, "cards": cards} for name, cards in DECK.items()]}
    claims = [{"type": "lacks", "player": player, "cards": [CARD]} for player in PLAYERS]

    requests: list[tuple[str, Json]] = []
    for game in (record | {"deck": deck} for record in records):
        requests += [
            ("/v1/deduce?odds=true", game),
            ("/v1/deduce?engine=sat", game),
            ("/v1/cnf", game),
            ("/v1/advise", {"game": game}),
            ("/v1/explain", {"game": game, "claim": claims[1]}),
            ("/v1/prove", {"game": game, "claim": claims[1]}),
            ("/v1/check?odds=true&explain=true", {"game": game, "claims": claims}),
        ]
    return [(path, json.dumps(body, separators=(",", ":")).encode()) for path, body in requests]


def exchange(port: int, path: str, body: bytes | None = None, timeout: float = 120) -> int:
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=timeout)
    try:
        connection.request("POST" if body else "GET", path, body)
        response = connection.getresponse()
        response.read()
        return response.status
    finally:
        connection.close()


def flood(
    port: int, connections: int, seconds: int, pause: float, results: "multiprocessing.Queue[Counter[str]]"
) -> None:
    """Runs in a process of its own, whose end hangs up on every request that is still waiting."""
    requests = worst_requests()
    outcomes: list[str] = []

    def client(rng: random.Random) -> None:
        while True:
            try:
                outcome = str(exchange(port, *rng.choice(requests)))
            except (OSError, http.client.HTTPException) as error:
                outcome = type(error).__name__
            outcomes.append(outcome)
            time.sleep(pause if outcome == "503" else 0)

    for seed in range(connections):
        threading.Thread(target=client, args=[random.Random(seed)], daemon=True).start()
    time.sleep(seconds)
    results.put(Counter(outcomes[:]))


def milliseconds(port: int, path: str, body: bytes | None = None) -> float:
    start = time.perf_counter()
    status = exchange(port, path, body)
    if status != 200:
        raise SystemExit(f"{path} answered {status}")
    return 1000 * (time.perf_counter() - start)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--connections", type=int, default=200)
    parser.add_argument("--pause", type=float, default=1, help="seconds that a client waits after a 503")
    parser.add_argument("--cap", default="data", choices=["data", "as"], help="allocated memory, or address space")
    args = parser.parse_args()

    with serve(args.binary, wrapper=["prlimit", f"--{args.cap}={2**30}"]) as server, serve(args.binary) as idle:
        results: multiprocessing.Queue[Counter[str]] = multiprocessing.Queue()
        load = (server.port, args.connections, args.seconds, args.pause, results)
        clients = multiprocessing.Process(target=flood, args=load, daemon=True)
        clients.start()
        # A second server with no load shows how much of the delay is the machine's.
        health, floor = [], []
        while clients.is_alive():
            health.append(milliseconds(server.port, "/healthz"))
            floor.append(milliseconds(idle.port, "/healthz"))
            time.sleep(0.05)
        # `engine=sat` always goes through the queue, so this shows that the queue is free again.
        after = milliseconds(server.port, "/v1/deduce?engine=sat", b"Players: Ana, Ben, Cy")
        peak = re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[0]
        outcomes = results.get(timeout=10)

    print(f"answers          {dict(sorted(outcomes.items()))}")
    for name, times in [("/healthz", health), ("an idle server's", floor)]:
        median, high = statistics.median(times), statistics.quantiles(times, n=100)[-1]
        print(f"{name:17}median {median:.1f} ms, 99% within {high:.1f} ms, worst {max(times):.1f} ms of {len(times)}")
    print(f"straight after   {after:.1f} ms")
    print(f"peak memory      {int(peak) // 1024} MiB")
    return int(max(health) > 100 or not outcomes.keys() <= {"200", "422", "503"})


if __name__ == "__main__":
    sys.exit(main())
