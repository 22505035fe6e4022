#!/usr/bin/env python3
"""Writes to many notebooks at a steady rate, and times each update's delivery to every listener. Linux only."""

import argparse
import asyncio
import gc
import itertools
import json
import os
import random
import re
import resource
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path

from serving import Json, first_players_record, serve

PLAYERS = ["Ana", "Ben", "Cy", "Dee"]
DECK = {
    "suspect": ["Scarlet", "Mustard", "White", "Green", "Peacock", "Plum"],
    "weapon": ["Candlestick", "Knife", "Pipe", "Revolver", "Rope", "Wrench"],
    "room": [
        "Kitchen",
        "Ballroom",
        "Conservatory",
        "Billiard",
        "Library",
        "Study",
        "Hall",
        "Lounge",
        "Dining",
    ],
}
OPENING_TURNS = 10
WRITERS = 64
EVENT_ID = re.compile(rb"id: (\d+)\n")

Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]


@dataclass
class Notebook:
    path: str
    token: str
    turns_to_come: list[Json]
    # When each revision's write was due, so that waiting for a connection counts as latency too.
    due: dict[int, float] = field(default_factory=dict)


def request(method: str, path: str, token: str, body: bytes = b"") -> bytes:
    head = f"{method} {path} HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer {token}\r\n"
    return f"{head}Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body


async def post(connection: Connection, path: str, token: str, document: Json) -> bytes:
    reader, writer = connection
    writer.write(request("POST", path, token, json.dumps(document).encode()))
    head = await reader.readuntil(b"\r\n\r\n")
    length = re.search(rb"content-length: (\d+)", head)
    body = await reader.readexactly(int(length[1]) if length else 0)
    if not head.startswith(b"HTTP/1.1 20"):
        raise RuntimeError(f"{path} was refused: {body!r}")
    return body


async def next_revision(connection: Connection) -> int:
    """Reads past any comments to the end of the next update."""
    while not (found := EVENT_ID.search(await connection[0].readuntil(b"\n\n"))):
        pass
    return int(found[1])


async def listen(connection: Connection, notebook: Notebook, latencies: list[float]) -> None:
    for expected in itertools.count(2):
        if (heard := await next_revision(connection)) != expected:
            raise RuntimeError(f"revision {heard} came in place of {expected}")
        latencies.append(time.perf_counter() - notebook.due[heard])


async def measure(port: int, options: argparse.Namespace) -> list[float]:
    rng, query = random.Random(1), "?odds=true" if options.odds else ""
    writes = options.rate * options.seconds
    idle: asyncio.Queue[Connection] = asyncio.Queue()
    latencies: list[float] = []

    notebooks = []
    connection = await asyncio.open_connection("127.0.0.1", port)
    for _ in range(options.notebooks):
        game = first_players_record(rng, DECK, PLAYERS, OPENING_TURNS + writes // options.notebooks + 1)
        game["events"], turns_to_come = (
            game["events"][:OPENING_TURNS],
            game["events"][OPENING_TURNS:],
        )
        new = json.loads(await post(connection, "/v1/notebooks", "", game))
        notebooks.append(Notebook(f"/v1/notebooks/{new['id']}", new["token"], turns_to_come))

    async def write(notebook: Notebook) -> None:
        writer = await idle.get()
        await post(
            writer,
            f"{notebook.path}/events{query}",
            notebook.token,
            notebook.turns_to_come.pop(0),
        )
        idle.put_nowait(writer)

    async with asyncio.TaskGroup() as tasks:
        listeners = []
        for notebook in notebooks * options.listeners:
            connection = await asyncio.open_connection("127.0.0.1", port)
            connection[1].write(request("GET", f"{notebook.path}/stream{query}", notebook.token))
            await next_revision(connection)
            listeners.append(tasks.create_task(listen(connection, notebook, latencies)))
        for _ in range(WRITERS):
            idle.put_nowait(await asyncio.open_connection("127.0.0.1", port))

        # This process's own pauses would be counted against the server.
        gc.disable()
        start = time.perf_counter()
        for number in range(writes):
            due, notebook = (
                start + number / options.rate,
                notebooks[number % len(notebooks)],
            )
            await asyncio.sleep(due - time.perf_counter())
            notebook.due[len(notebook.due) + 2] = due
            tasks.create_task(write(notebook))
        async with asyncio.timeout(60):
            while len(latencies) < writes * options.listeners:
                await asyncio.sleep(0.1)
        for listener in listeners:
            listener.cancel()
    return sorted(latencies)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", nargs="?", default="target/release/whodunit")
    parser.add_argument("--notebooks", type=int, default=1000)
    parser.add_argument("--listeners", type=int, default=5, help="streams on each notebook")
    parser.add_argument("--rate", type=int, default=200, help="writes a second")
    parser.add_argument("--seconds", type=int, default=25)
    parser.add_argument("--odds", action="store_true", help="ask for odds in every report")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    postgres = os.environ.get("WHODUNIT_TEST_POSTGRES")
    with serve(options.binary, "--games-per-minute", "0", "--database", postgres or "games.db") as server:
        latencies = asyncio.run(measure(server.port, options))
        status = Path(f"/proc/{server.process.pid}/status").read_text()
    peak_mb = int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
    median, p99, worst = (latencies[int(share * (len(latencies) - 1))] * 1000 for share in (0.5, 0.99, 1))

    streams = options.notebooks * options.listeners
    print(f"{'PostgreSQL' if postgres else 'SQLite'}: {options.notebooks} notebooks, {streams} streams")
    print(f"{options.rate} writes a second, {len(latencies)} updates, none missing or repeated")
    print(f"from write to listener: median {median:.1f} ms, 99% within {p99:.1f} ms, worst {worst:.1f} ms")
    print(f"peak memory of the server: {peak_mb:.0f} MB")
    return 0 if p99 < 50 and peak_mb < 300 else 1


if __name__ == "__main__":
    sys.exit(main())
