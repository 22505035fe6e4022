"""Runs Whodunit, CaDiCaL, clingo and Ganak on the same seeded positions, and checks that they agree.

Start it with bench/compare, which builds and installs what it needs.
"""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

import counting_games
import peer_solvers
from peer_solvers import Cell, Facts
from serving import Json

# Ganak takes minutes on positions with more deals than this.
GANAK_DEALS = 3_000_000
GANAK_POSITIONS = 30
PROCESS_LINES = 20_000
PROCESS_ROUNDS = 21

T = TypeVar("T")


@dataclass
class Workload:
    name: str
    # An edition, or the cards in each of three categories.
    deck: str | int
    players: Iterable[int]
    games: int
    # The peers are slow, so all solvers get only one position in this many.
    stride: int
    view: str = "seat"
    odds: bool = True


WORKLOADS = [
    Workload("classic", "classic", range(3, 7), games=40, stride=7),
    Workload("spectators", "classic", range(3, 7), games=20, stride=13, view="spectator"),
    Workload("Master Detective", "master-detective", range(4, 11, 2), games=6, stride=7),
    Workload("Sleuth", "sleuth", range(3, 8), games=14, stride=7),
    Workload("Black Vienna", "black-vienna", range(3, 7), games=20, stride=7),
    Workload("60 cards", 20, [8], games=2, stride=13, odds=False),
    Workload("126 cards", 42, [16], games=1, stride=97, odds=False),
]


class Whodunit:
    def __init__(self, release: Path) -> None:
        self.binary = str(release / "whodunit")
        self.timer = str(release / "examples" / "time_engine")

    def output(self, *arguments: str, batch: str = "") -> str:
        command = [self.binary, *arguments]
        return subprocess.run(command, input=batch, stdout=subprocess.PIPE, text=True, check=True).stdout

    def deck(self, deck: str | int) -> Json:
        if isinstance(deck, int):
            kinds = ("suspect", "weapon", "room")
            return {"categories": [{"name": kind, "cards": [f"{kind} {n}" for n in range(deck)]} for kind in kinds]}
        editions = json.loads(self.output("decks", "--json"))["decks"]
        edition = next(edition for edition in editions if edition["id"] == deck)
        return {"categories": edition["categories"], "groups": edition.get("groups", {})}

    def games(self, workload: Workload) -> list[Json]:
        """Positions turn by turn, each with its deck spelt out."""
        deck = self.deck(workload.deck)
        games: list[Json] = []
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "deck.json"
            file.write_text(json.dumps(deck))
            for players in workload.players:
                if workload.deck in counting_games.PLAY:
                    games += counting_games.positions(str(workload.deck), deck, players, workload.games)
                    continue
                flags = ["--players", str(players), "--games", str(workload.games), "--view", workload.view]
                flags += ["--deck", workload.deck if isinstance(workload.deck, str) else str(file)]
                games += [json.loads(line)["game"] for line in self.output("simulate", *flags).splitlines()]
        return [game | {"deck": deck} for game in games[:: workload.stride]]

    def reports(self, batch: str, *flags: str) -> list[Json]:
        lines = self.output("check", "--quiet", *flags, "-", batch=batch).splitlines()
        return [json.loads(line)["report"] for line in lines]

    def engine_times(self, batch: str, *flags: str) -> list[float]:
        run = subprocess.run([self.timer, *flags], input=batch, stdout=subprocess.PIPE, text=True, check=True)
        return [float(line) for line in run.stdout.splitlines()]

    def wall_time(self, file: str, *flags: str, processes: int = 1) -> float:
        """The seconds until some processes, started together, have each checked the file."""
        start = time.perf_counter()
        command = [self.binary, "check", "--quiet", *flags, file]
        running = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(processes)]
        if max(abs(process.wait()) for process in running):
            raise SystemExit("`whodunit check` failed.")
        return time.perf_counter() - start


def as_batch(games: Iterable[Json]) -> str:
    return "".join(json.dumps({"game": game}, separators=(",", ":")) + "\n" for game in games)


def possible_cells(report: Json) -> set[Cell]:
    if not report["complete"]:
        raise SystemExit("A deduction is not complete.")
    sheets = [*report["players"], report["envelope"] | {"name": "envelope"}]
    return {(sheet["name"], card) for sheet in sheets for card in sheet["has"] + sheet["maybe"]}


def time_peer(solve: Callable[[Facts], tuple[float, T]], games: list[Json], ours: list[T]) -> list[float]:
    times = []
    for game, expected in zip(games, ours, strict=True):
        spent, answer = solve(peer_solvers.read(game))
        if answer != expected:
            raise SystemExit(f"{solve.__name__} disagrees on {json.dumps(game)}")
        times.append(spent)
    return times


def percentile_99(times: list[float]) -> float:
    return sorted(times)[len(times) * 99 // 100]


def row(workload: str, solver: str, times: list[float]) -> None:
    figures = (statistics.mean(times), statistics.median(times), percentile_99(times))
    print(f"| {workload} | {solver} | " + " | ".join(f"{it:,.{int(it < 100)}f}" for it in figures) + " |", flush=True)


def stage_shares(us: Whodunit, batch: str, reports: list[Json]) -> str:
    by_rules = sum(
        possible_cells(rules | {"complete": True}) == possible_cells(whole)
        for rules, whole in zip(us.reports(batch, "--engine", "matrix"), reports, strict=True)
    )
    witnessed = sum(report["decided_by"]["witness"] > 0 and not report["decided_by"]["sat"] for report in reports)
    solver = sum(report["decided_by"]["sat"] > 0 for report in reports)
    shares = (len(reports) - witnessed - solver, witnessed, solver, by_rules)
    return " | ".join(f"{100 * count / len(reports):.1f}%" for count in shares)


def compare_counting_game(us: Whodunit, batch: str, times: dict[str, list[float]]) -> str:
    """The speed against CaDiCaL, the 99th percentile of the odds, and the share of the odds that are exact."""
    ratio = statistics.mean(times["CaDiCaL"]) / statistics.mean(times["Whodunit"])
    exact = statistics.mean(report["odds"]["method"] == "exact" for report in us.reports(batch, "--odds"))
    return f"{ratio:,.0f} | {percentile_99(times['Whodunit with odds']) / 1000:.1f} | {exact:.1%}"


def compare_counts(us: Whodunit, name: str, games: list[Json]) -> tuple[str, float]:
    counts = [int(report["odds"]["deals"]) for report in us.reports(as_batch(games), "--odds")]
    small = [index for index, count in enumerate(counts) if count <= GANAK_DEALS]
    chosen = small[:: max(1, len(small) // GANAK_POSITIONS)]
    ours = us.engine_times(as_batch(games), "--odds")
    ours = [ours[index] for index in chosen]
    theirs = time_peer(peer_solvers.ganak, [games[index] for index in chosen], [counts[index] for index in chosen])
    row(f"{name}, {len(chosen)} of at most 3 million deals", "Whodunit with odds", ours)
    row("", "Ganak", theirs)
    return "exact odds, median, against Ganak's count", statistics.median(theirs) / statistics.median(ours)


def compare_process(us: Whodunit, batch: str, cadical: float) -> list[tuple[str, float]]:
    """Times the whole process on the batch repeated. The variants alternate, so that noise affects all alike."""
    batch *= PROCESS_LINES // batch.count("\n")
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(batch)
        file.flush()
        rounds = [
            (
                us.wall_time(file.name, "--jobs", "1"),
                us.wall_time(file.name, "--jobs", "2"),
                us.wall_time(file.name, "--jobs", "1", processes=2) / 2,
                us.wall_time(file.name, "--jobs", "1", "--odds"),
            )
            for _ in range(PROCESS_ROUNDS)
        ]
    one, two, apart, with_odds = (statistics.median(it) * 1e6 / batch.count("\n") for it in zip(*rounds, strict=True))
    return [
        (f"`check --jobs 1`, {one:.1f} µs a line, against CaDiCaL", cadical / one),
        (f"`check --jobs 1 --odds`, {with_odds:.1f} µs a line, against CaDiCaL", cadical / with_odds),
        ("`check --jobs 2` against `--jobs 1`", one / two),
        ("two separate processes against one: what the second core has to give", one / apart),
    ]


def compare_timeline(us: Whodunit, positions: list[Json]) -> list[tuple[str, float]]:
    """Times the whole process on whole games, against CaDiCaL and clingo on every prefix of them."""
    following = [*positions[1:], {"events": []}]
    games = [
        game for game, after in zip(positions, following, strict=True) if len(after["events"]) <= len(game["events"])
    ]
    batch, theirs = as_batch(games), []
    for game, report in zip(games, us.reports(batch, "--timeline"), strict=True):
        spent, refuted = peer_solvers.cadical_timeline(game)
        possible = possible_cells(report)
        cells = {(holder, card): count for holder, cards in report["timeline"].items() for card, count in cards.items()}
        if refuted != {cell: count for cell, count in cells.items() if cell not in possible}:
            raise SystemExit(f"The timelines disagree on {json.dumps(game)}")
        theirs.append(spent)
    batch *= PROCESS_LINES // len(games)
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(batch)
        file.flush()
        seconds = statistics.median(us.wall_time(file.name, "--jobs", "1", "--timeline") for _ in range(PROCESS_ROUNDS))
    ours = seconds * 1e6 / batch.count("\n")
    each = [possible_cells(report) for report in us.reports(as_batch(positions))]
    clingo = sum(time_peer(peer_solvers.brave, positions, each)) / len(games)
    return [
        (f"`check --timeline --jobs 1`, {ours:.0f} µs a game, against {solver}'s {spent:,.0f}", spent / ours)
        for solver, spent in (("CaDiCaL", statistics.mean(theirs)), ("clingo", clingo))
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="the folder with the release build")
    parser.add_argument("workloads", nargs="*", help="the names of some workloads; all unless given")
    args = parser.parse_args()
    us = Whodunit(args.release)
    ratios: list[tuple[str, float]] = []
    stages, counting = [], []
    print("| positions | solver | mean µs | median µs | 99th percentile µs |\n| --- | --- | ---: | ---: | ---: |")
    for workload in (it for it in WORKLOADS if it.name in args.workloads or not args.workloads):
        games = us.games(workload)
        batch = as_batch(games)
        reports = us.reports(batch)
        cells = [possible_cells(report) for report in reports]
        times = {"Whodunit": us.engine_times(batch)}
        if workload.odds:
            times["Whodunit with odds"] = us.engine_times(batch, "--odds")
        times["CaDiCaL"] = time_peer(peer_solvers.cadical, games, cells)
        times["clingo"] = time_peer(peer_solvers.brave, games, cells)
        for index, (solver, spent) in enumerate(times.items()):
            row("" if index else f"{workload.name}, {len(games)}", solver, spent)
        stages.append(f"| {workload.name} | {stage_shares(us, batch, reports)} |")
        if workload.deck in counting_games.PLAY:
            counting.append(f"| {workload.name} | {compare_counting_game(us, batch, times)} |")
        if workload.name == "classic":
            mean = {solver: statistics.mean(spent) for solver, spent in times.items()}
            ratios = [
                ("deduction, mean, against CaDiCaL", mean["CaDiCaL"] / mean["Whodunit"]),
                ("deduction, mean, against clingo", mean["clingo"] / mean["Whodunit"]),
                ("deduction and odds, mean, against CaDiCaL", mean["CaDiCaL"] / mean["Whodunit with odds"]),
                compare_counts(us, workload.name, games),
                *compare_process(us, batch, mean["CaDiCaL"]),
                *compare_timeline(us, us.games(replace(workload, stride=1))),
            ]
    print("\n| classic positions | times as fast |\n| --- | ---: |")
    print("\n".join(f"| {what} | {ratio:,.{2 * (ratio < 10)}f} |" for what, ratio in ratios))
    print("\n| positions | deduction, times as fast as CaDiCaL | odds, 99th percentile ms | exact odds |")
    print("| --- | ---: | ---: | ---: |", *counting, sep="\n")
    print("\n| positions | end at the rules | at witnesses | at varisat | `engine=matrix` misses nothing |")
    print("| --- | ---: | ---: | ---: | ---: |", *stages, sep="\n")
    print("\nAll answers agree.")


if __name__ == "__main__":
    main()
