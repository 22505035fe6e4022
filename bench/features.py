"""Times every feature through every interface, on a small and a large input. bench/run installs what it needs.

Usage: python3 bench/features.py BINARY [--only FEATURE...] [--interfaces NAME...] [--against OLD_BINARY] [--growth]
"""

import argparse
import json
import shutil
import statistics
import subprocess
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

from growth import print_growth
from inputs import Call, Inputs, call
from interfaces import INTERFACES, Adapter, CallError, mark

ROOT = Path(__file__).resolve().parent.parent
# A slow call runs once. The others are warmed up, and repeated until they have taken long enough or run often enough.
SLOW_MS = 1000
ENOUGH_MS = 100
MOST_RUNS = 25
# The players and the turns of the small and the large game in the app. Its taps come at a person's pace.
APP_GAMES = {"small": (3, 2), "large": (6, 4)}


def environment(it: Inputs, bots: str) -> Call:
    deck, players = it.pick(("classic", 4), ("master-detective", 10))
    return call("environment", steps=200, bots=bots, deck=deck, players=players, seed=it.seed)


def table(it: Inputs) -> Call:
    """The deal and one round of bots. The server deals at random."""
    bots = it.pick(["reader"] * 3, ["logic"] * 9)
    return call("table", table={"name": "Ana", "deck": it.deck, "bots": bots}, seed=it.seed)


# `pick` gives a feature's small and large size. One that has no large input gives `None` for it.
FEATURES: dict[str, Callable[[Inputs], Call | None]] = {
    "deduce": lambda it: call("deduce", game=it.game),
    "counts": lambda it: call("deduce", game=it.counted_game),
    "odds": lambda it: call("deduce", game=it.game, odds=True),
    "reading": lambda it: call("deduce", game=it.game, reading=True),
    "timeline": lambda it: call("deduce", game=it.game, timeline=True),
    "slips": lambda it: call("deduce", game=it.game, slips=1),
    "repairs": lambda it: call("deduce", game=it.mistaken_game),
    "batch": lambda it: call("check", lines=it.lines(100)),
    "claims": lambda it: call("check", lines=[{"game": it.game, "claims": it.claims(it.pick(10, 100))}]),
    "cited": lambda it: call("check", lines=[{"game": it.game, "claims": it.claims(it.pick(10, 100), cite=True)}]),
    "explain": lambda it: call("explain", game=it.game, claim=it.proved_claim),
    "prove": lambda it: call("prove", game=it.game, claim=it.proved_claim),
    "cnf": lambda it: call("cnf", game=it.game),
    "advise": lambda it: call("advise", game=it.game),
    "show": lambda it: call("advise/show", game=it.game, by=it.players[-1], cards=it.asked_of_me),
    "reach": lambda it: Call("boards/reach", {"from": "Hall", "roll": it.pick(4, 12)}),
    "review": lambda it: call("review", game=it.game),
    "coach": lambda it: call("coach", game=it.game, marks=it.marks(it.pick(10, 200))),
    "normalize": lambda it: call("normalize", game=it.game),
    "notes": lambda it: call("normalize", game=it.written()),
    "notes-de": lambda it: call("normalize", game=it.written("--lang", "de")),
    "spreadsheet": lambda it: call("normalize", game=it.written("--csv")),
    "mystery": lambda it: call("puzzles/mystery", deck=it.deck, level=it.pick("basic", "cases"), seed=it.seed),
    "lock": lambda it: call("puzzles/lock", **it.lock(*it.pick((4, 10, 5), (12, 36, 60)))),
    "trick": lambda it: it.pick(call("puzzles/trick/encode", cards=["10H", "QS", "JD", "9D", "3H"]), None),
    "race": lambda it: call("puzzles/race", rows=it.pick(2, 199), columns=it.pick(7, 199), jump=2, table=True),
    "questions": lambda it: call("questions", count=it.pick(3, 30), level=it.pick("basic", "cases"), seed=it.seed),
    "grade": lambda it: call("grade", answers=it.answers(it.pick(12, 500))),
    "simulate": lambda it: call("simulate", games=it.pick(10, 1), deck=it.deck, players=it.pick(4, 10), seed=it.seed),
    "steps": lambda it: environment(it, "focused"),
    "reader-steps": lambda it: environment(it, "reader"),
    "quick-reader-steps": lambda it: environment(it, "quick_reader"),
    "arrays": lambda it: call("arrays", lines=it.lines(1000)),
    "notebook": lambda it: call("notebook", game=it.game, event=it.game["events"][0]),
    "table": table,
}

# The milliseconds, and what the table says.
Cell = tuple[float, str]
Row = tuple[str, str, dict[str, Cell]]

failures: list[str] = []


def measure(job: Call, adapter: Adapter, older: Adapter | None) -> Cell | None:
    """The two binaries take turns. What the older one refuses, it does not offer."""
    if not (run := adapter(job)):
        return None
    first, answer = run()
    runs, times, note = [run], [[first]], mark(answer)
    with suppress(CallError):
        if older and (old_run := older(job)):
            first, answer = old_run()
            mark(answer)
            runs, times = [run, old_run], [*times, [first]]
    while times[0][0] < SLOW_MS and len(times[0]) <= MOST_RUNS and sum(times[0][1:]) < ENOUGH_MS:
        for run, samples in zip(runs, times, strict=True):
            samples.append(run()[0])
    now, *before = (statistics.median(samples[1:] or samples) for samples in times)
    return now, figure(now) + note + "".join(f" ({now / it:.2f})" for it in before)


def feature_rows(args: argparse.Namespace, adapters: dict[str, Adapter], older: dict[str, Adapter]) -> Iterator[Row]:
    sizes = {"small": Inputs(args.binary, args.seed, False, 20), "large": Inputs(args.binary, args.seed, True, 100)}
    for feature, size in ((feature, size) for feature in FEATURES if feature in args.only for size in sizes):
        if not (job := FEATURES[feature](sizes[size])):
            continue
        cells = {}
        for name, adapter in adapters.items():
            try:
                if cell := measure(job, adapter, older.get(name)):
                    cells[name] = cell
            except CallError as failure:
                cells[name] = 0, "failed"
                failures.append(f"{feature}, {size}, failed through {name}: {failure}")
        if cells:
            yield feature, size, cells


def app_rows(binary: str) -> Iterator[Row]:
    for size, (players, turns) in APP_GAMES.items():
        flags = f"--json --games 1 --players {players} --turns {turns}".split()
        measures = json.loads(subprocess.check_output(["node", ROOT / "bench/app.js", *flags, binary]))
        for name, times in measures.items():
            yield f"app: {name}", size, {"app": (times["median"], figure(times["median"]))}


def figure(milliseconds: float) -> str:
    return f"{milliseconds:,.{2 if milliseconds < 1 else 1 if milliseconds < 100 else 0}f}"


def print_table(columns: list[str], *parts: Iterator[Row]) -> None:
    print(f"| Median ms | Input | {' | '.join(columns)} |\n| --- | --- |" + " ---: |" * len(columns))
    slowest: dict[str, tuple[float, str, str]] = {}
    for feature, size, cells in (row for part in parts for row in part):
        texts = (cells[name][1] if name in cells else "" for name in columns)
        print(f"| {feature} | {size} | {' | '.join(texts)} |", flush=True)
        slowest[feature] = max(
            slowest.get(feature, (0, "", "")), *((cell[0], size, name) for name, cell in cells.items())
        )
    print("\nThe slowest features:\n")
    ranked = sorted(((worst, feature) for feature, worst in slowest.items() if worst[0]), reverse=True)
    for rank, ((milliseconds, size, name), feature) in enumerate(ranked[:5], 1):
        print(f"{rank}. {feature}, {size}, through {name}: {figure(milliseconds)} ms")


def print_times(args: argparse.Namespace) -> None:
    with ExitStack() as stack:
        adapters, older = {}, {}
        for name in (name for name in INTERFACES if name in args.interfaces):
            try:
                adapters[name] = stack.enter_context(INTERFACES[name](args.binary))
            except (ModuleNotFoundError, FileNotFoundError) as missing:
                print(f"Skipped {name}: {missing}.\n")
                continue
            if args.against and name in ("cli", "http", "grpc"):
                older[name] = stack.enter_context(INTERFACES[name](args.against))
        columns, parts = list(adapters), [feature_rows(args, adapters, older)]
        if "app" in args.interfaces and "app" in args.only:
            if shutil.which("node") and (ROOT / "tests/browser/node_modules").is_dir():
                columns, parts = [*columns, "app"], [*parts, app_rows(args.binary)]
            else:
                print("Skipped app: it needs `npm ci --prefix tests/browser`.\n")
        print_table(columns, *parts)
    if args.against:
        print("\nIn brackets: the time as a multiple of the older binary's.")


def program(path: str) -> str:
    if not shutil.which(found := str(Path(path).resolve())):
        raise argparse.ArgumentTypeError(f"{path} is not a program")
    return found


def main() -> None:
    features, interfaces = [*FEATURES, "app"], [*INTERFACES, "app"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=program)
    parser.add_argument("--only", nargs="+", choices=features, default=features)
    parser.add_argument("--interfaces", nargs="+", choices=interfaces, default=interfaces)
    parser.add_argument("--seed", type=int, default=1)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--against", type=program, metavar="OLD_BINARY", help="add the ratio to its times")
    mode.add_argument("--growth", action="store_true", help="compare a usual size with ten times that size")
    args = parser.parse_args()
    if args.growth:
        print_growth(args.binary, args.seed, args.only)
    else:
        print_times(args)
    print("\nA time with * is that of an answer with `complete: false`.", flush=True)
    if failures:
        raise SystemExit("\n".join(failures))


if __name__ == "__main__":
    main()
