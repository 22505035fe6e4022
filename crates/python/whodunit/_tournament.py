"""Seeded games between bots."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import Literal, Unpack

from . import _native
from ._documents import Document, Table, decode, request
from ._problem import whole

USUAL_PLAYERS = 4


def fill(bots: str | Sequence[str], seats: int | None, usual: int = USUAL_PLAYERS) -> list[str]:
    """Fills `seats` with the bots in turn. By default a list gets a seat for each bot, and one name `usual` seats."""
    if isinstance(bots, str):
        return [bots] * (usual if seats is None else seats)
    return list(bots if seats is None else islice(cycle(bots), max(seats, 0)))


def arena(bots: Sequence[str], games: int = 1000, *, seed: int = 1, **table: Unpack[Table]) -> Document:
    """Each bot's wins, rate and 95% interval. There is a bot for each seat, and they move on one seat each game."""
    return dict(decode(_native.arena(request({"bots": bots, "seed": seed, **table}), request({"games": games}))))


def simulate(
    games: int = 10,
    *,
    bots: str | Sequence[str] = "paper",
    players: int | None = None,
    seed: int = 1,
    view: Literal["seat", "spectator", "referee"] = "seat",
    last: bool = False,
    truth: bool = False,
    **table: Unpack[Table],
) -> Iterator[Document]:
    """Yields every position of these games, or only each game's `last`, as lines for `check`.

    With `truth`, each has the true `deal` and the `winner` in its `meta`.
    """
    options = request({"bots": fill(bots, players), "seed": seed, "truth": truth, **table})
    simulation = _native.Simulation(options, request({"view": view, "last": last}))
    return (decode(position) for game in range(whole("games", games)) for position in simulation.positions(game))
