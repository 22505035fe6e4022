#!/usr/bin/env python3
"""Sends the worst legal requests to a server with capped memory, and watches its health. Linux only."""

import argparse
import http.client
import multiprocessing
import os
import random
import re
import resource
import socket
import statistics
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.synchronize import Event
from pathlib import Path

from serving import Json, Server, serve
from worst import Client, Load, RefusedError, encode, expanding_log, large_game, loads

# The routes that get no load, and why.
LEFT_OUT = {
    "GET /healthz": "it is what is watched",
    "GET /readyz": "no input",
    "GET /metrics": "no input",
    "GET /v1/decks": "no input",
    "POST /v1/qr": "512 bytes at most",
    "POST /v1/puzzles/trick/encode": "five cards",
    "POST /v1/puzzles/trick/decode": "four cards",
}
UNLIMITED = ("--games-per-minute", "0", "--joins-per-minute", "0", "--address-storage-mb", "0")
# How much slower than an idle server's the slowest `/healthz` may be.
HEALTH_MS = 100
# How much more than after 10 replacements the first read may cost after many.
HISTORY_RATIO = 4

faults: list[str] = []


def report(name: str, text: str, *, is_good: bool = True) -> None:
    print(f"{name:18}{text}{'' if is_good else '  <- FAILED'}", flush=True)
    if not is_good:
        faults.append(name)


def status_of(load: Load, client: Client) -> int:
    try:
        load(client)
    except RefusedError as refusal:
        return refusal.status
    return 200


def milliseconds(load: Load, port: int) -> float:
    start = time.perf_counter()
    load(Client(port))
    return 1000 * (time.perf_counter() - start)


def mebibytes(server: Server, field: str) -> int:
    return int(re.findall(rf"{field}:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[0]) // 1024


def cpu_seconds(server: Server) -> float:
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def probe(ports: list[int], stop: Event, results: "multiprocessing.Queue[list[list[float]]]") -> None:
    times: list[list[float]] = [[] for _ in ports]
    try:
        while not stop.wait(0.05):
            for port, samples in zip(ports, times, strict=True):
                samples.append(milliseconds(lambda client: client.send("GET /healthz"), port))
    except (OSError, RefusedError, http.client.HTTPException):
        times[0].append(float("inf"))
    results.put(times)


@contextmanager
def health_watched(server: Server, idle: Server) -> Iterator[None]:
    """A second server with no load shows how much of the delay is the machine's."""
    results: multiprocessing.Queue[list[list[float]]] = multiprocessing.Queue()
    stop = multiprocessing.Event()
    multiprocessing.Process(target=probe, args=([server.port, idle.port], stop, results), daemon=True).start()
    yield
    stop.set()
    loaded, floor = results.get(timeout=130)
    for name, times in [("/healthz", loaded), ("an idle server's", floor)]:
        median, high = statistics.median(times), statistics.quantiles(times, n=100, method="inclusive")[-1]
        text = f"median {median:.1f} ms, 99% within {high:.1f} ms, worst {max(times):.1f} ms of {len(times)}"
        report(name, text, is_good=max(times) <= max(floor) + HEALTH_MS)


def check_routes(server: Server) -> None:
    """Each route must succeed on an idle server, or be listed as left out."""
    client = Client(server.port)
    for route, load in loads():
        if (route, 200) not in client.outcomes and (route, 201) not in client.outcomes:
            try:
                load(client)
            except RefusedError as refusal:
                if not refusal.is_after_search:
                    report("routes", str(refusal), is_good=False)
    paths = client.ask("GET /openapi.json")["paths"]
    routes = {f"{method.upper()} {path}" for path, item in paths.items() for method in item}
    loaded = routes & {route for route, status in client.outcomes if status < 300}
    missed = sorted(routes - loaded - LEFT_OUT.keys())
    report(
        "routes",
        f"{len(loaded)} loaded, {len(routes & LEFT_OUT.keys())} left out, missed: {missed}",
        is_good=not missed,
    )


def check_expansion(server: Server) -> None:
    client, statuses = Client(server.port), Counter[int]()
    for padding in "\x01-":
        for route in ("POST /v1/notebooks", "POST /v1/normalize", "POST /v1/deduce"):
            with suppress(RefusedError):
                client.send(route, expanding_log(padding, 5000))
    for (_, status), count in client.outcomes.items():
        statuses[status] += count
    report("expansion", f"2 MB that spell out to 66 and 380 MB: {dict(statuses)}", is_good=statuses.keys() == {413})

    notebook = client.admitted("POST /v1/notebooks", expanding_log("-", 156))
    exports = [
        client.send("GET /v1/notebooks/{id}/export", None, notebook, f"?format={it}") for it in ("json", "text", "csv")
    ]
    games = [client.ask("POST /v1/notebooks", export)["game"] for export in exports]
    sizes = ", ".join(f"{len(export):,}" for export in exports)
    report("largest notebook", f"exports of {sizes} bytes are imported again", is_good=games == games[:1] * 3)


def open_request(port: int, path: str, game: Json, more: str = "") -> socket.socket:
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096 if "stream" not in path else 1 << 20)
    connection.settimeout(120)
    connection.connect(("127.0.0.1", port))
    head = f"GET /v1/notebooks/{game['id']}{path} HTTP/1.1\r\nhost: x\r\nauthorization: Bearer {game['token']}\r\n"
    connection.sendall(f"{head}{more}\r\n".encode())
    return connection


def check_listeners(server: Server, count: int) -> None:
    """Each has a large notebook of its own, so that nothing is shared."""
    client, body = Client(server.port), encode(large_game())
    notebooks = [client.admitted("POST /v1/notebooks", body) for _ in range(count)]
    with ExitStack() as connections:
        for notebook in notebooks:
            stream = connections.enter_context(open_request(server.port, "/stream", notebook))
            with stream.makefile("rb") as lines:
                next(line for line in lines if line.startswith(b"data"))
        report("idle streams", f"{count} on as many notebooks of {len(body):,} bytes: {mebibytes(server, 'VmRSS')} MiB")

        statuses = Counter[str]()
        for notebook, path in [(notebook, path) for path in ("", "/export") for notebook in notebooks]:
            reader = connections.enter_context(open_request(server.port, path, notebook))
            statuses[reader.recv(12)[-3:].decode()] += 1
        ordinary = status_of(lambda it: it.send("POST /v1/notebooks", b"Players: Ana, Ben, Cy"), client)
        text = f"{dict(statuses)}: {mebibytes(server, 'VmRSS')} MiB; an ordinary game meanwhile: {ordinary}"
        report("stalled reads", text, is_good=statuses.keys() <= {"200", "503"} and ordinary == 200)


def flood(
    port: int, connections: int, seconds: int, pause: float, results: "multiprocessing.Queue[Counter[str]]"
) -> None:
    """Runs in a process of its own, whose end hangs up on every request that is still waiting."""
    choices = [load for _, load in loads()]
    clients = [Client(port) for _ in range(connections)]
    errors: list[str] = []

    def run(client: Client, rng: random.Random) -> None:
        while True:
            try:
                time.sleep(pause if status_of(rng.choice(choices), client) == 503 else 0)
            except (OSError, http.client.HTTPException) as error:
                errors.append(type(error).__name__)

    for seed, client in enumerate(clients):
        threading.Thread(target=run, args=[client, random.Random(seed)], daemon=True).start()
    time.sleep(seconds)
    outcomes = Counter(errors[:])
    for client in clients:
        for (_, status), count in dict(client.outcomes).items():
            outcomes[str(status)] += count
    results.put(outcomes)


def check_flood(server: Server, connections: int, seconds: int, pause: float) -> None:
    results: multiprocessing.Queue[Counter[str]] = multiprocessing.Queue()
    clients = multiprocessing.Process(target=flood, args=(server.port, connections, seconds, pause, results))
    clients.start()
    outcomes = results.get(timeout=seconds + 120)
    clients.join()
    is_good = outcomes.keys() <= {"200", "201", "204", "413", "422", "503"}
    report("flood", f"{connections} connections for {seconds} s: {dict(sorted(outcomes.items()))}", is_good=is_good)
    # `engine=sat` always goes through the queue, so this shows that the queue is free again.
    after = milliseconds(
        lambda it: it.send("POST /v1/deduce", b"Players: Ana, Ben, Cy", query="?engine=sat"), server.port
    )
    report("straight after", f"{after:.1f} ms")


def check_history(binary: str, writer: str, counts: list[int], wrapper: list[str]) -> None:
    """Each notebook is read, and the last deleted, by a server that has just started."""
    with tempfile.TemporaryDirectory() as folder:
        flags, body, notebooks = ("--database", f"{folder}/games.db"), encode(large_game()), {}
        with serve(writer, *flags) as server:
            client = Client(server.port)
            for count in counts:
                notebooks[count] = client.admitted("POST /v1/notebooks", body)
                for _ in range(count):
                    client.send("PUT /v1/notebooks/{id}/game", body, notebooks[count])
        costs = {}
        for count, notebook in notebooks.items():
            with serve(binary, *flags, wrapper=wrapper) as server:
                before = cpu_seconds(server)
                Client(server.port).send("GET /v1/notebooks/{id}", None, notebook)
                costs[count] = cpu_seconds(server) - before
        text = ", ".join(f"{cost:.2f} s after {count}" for count, cost in costs.items())
        name = "first read" if writer == binary else "... of an old log"
        report(name, f"CPU {text} replacements", is_good=costs[counts[-1]] <= HISTORY_RATIO * costs[10])
        with serve(binary, *flags, wrapper=wrapper) as server:
            spent = milliseconds(lambda it: it.send("DELETE /v1/notebooks/{id}", None, notebook), server.port)
            report("delete", f"{spent:.0f} ms after {counts[-1]} replacements")


def check_under_load(args: argparse.Namespace, wrapper: list[str]) -> None:
    with serve(args.binary, *UNLIMITED, "--away-seconds", "1", wrapper=wrapper) as server, serve(args.binary) as idle:
        with health_watched(server, idle):
            if "routes" in args.only:
                check_routes(server)
            if "expansion" in args.only:
                check_expansion(server)
            if "listeners" in args.only:
                check_listeners(server, args.streams)
            if "flood" in args.only:
                check_flood(server, args.connections, args.seconds, args.pause)
        report("peak memory", f"{mebibytes(server, 'VmHWM')} MiB, of {mebibytes(server, 'VmPeak')} MiB mapped")


def main() -> int:
    parts = ["routes", "expansion", "listeners", "flood", "history"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("--release", help="an earlier binary, whose database is read as well")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--connections", type=int, default=200)
    parser.add_argument("--pause", type=float, default=1, help="seconds that a client waits after a 503")
    parser.add_argument("--streams", type=int, default=500)
    parser.add_argument("--replacements", type=int, nargs="+", default=[100, 300], help="besides 0 and 10")
    parser.add_argument("--cap", default="as", choices=["data", "as"], help="allocated memory, or address space")
    args = parser.parse_args()

    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    wrapper = ["prlimit", f"--{args.cap}={2**30}"]
    if set(args.only) != {"history"}:
        check_under_load(args, wrapper)
    if "history" in args.only:
        for writer in filter(None, [args.binary, args.release]):
            check_history(args.binary, writer, sorted({0, 10, *args.replacements}), wrapper)
    print(f"FAILED: {', '.join(faults)}" if faults else "Passed.")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
