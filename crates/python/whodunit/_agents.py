"""Your own agents at the table."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, Unpack

from . import _native
from ._documents import Document, Table, decode, request
from ._problem import Problem, invalid_option, whole
from ._tournament import USUAL_PLAYERS, fill
from ._view import Action, View, native_action

if TYPE_CHECKING:
    from ._env import Environment

AGENT = "agent"


class Playing(Table, total=False):
    """The table, and what agents are told."""

    max_turns: int
    assistance: bool
    history: int


def env(
    players: int | None = None,
    *,
    bots: str | Sequence[str | None] | None = None,
    text: bool = False,
    seed: int | None = None,
    render_mode: Literal["ansi", "human"] | None = None,
    **options: Unpack[Playing],
) -> "Environment":
    """A PettingZoo AEC environment, for 4 players unless given. It needs the extra `whodunit-solver[env]`.

    `bots` has a bot's name or `None` for each seat; a name alone fills every seat but the first. With `text`,
    observations are also given in plain English. `seed` serves until `reset` is given another.
    """
    try:
        from ._env import Environment
    except ModuleNotFoundError as missing:
        missing.add_note("whodunit.env needs PettingZoo: pip install pettingzoo")
        raise
    if bots is None or isinstance(bots, str):
        seats = _seats(bots or AGENT, players)
    elif players in (None, len(bots)):
        seats = [bot or AGENT for bot in bots]
    else:
        raise invalid_option("bot_count", bots=len(bots), players=players)
    return Environment(request({**options, "seats": seats, "rotate": False}), text, seed, render_mode)


def evaluate(
    agent: Callable[[View], Action],
    against: str | Sequence[str] = "focused",
    *,
    players: int | None = None,
    games: int = 200,
    seed: int = 1,
    retries: int | None = None,
    **options: Unpack[Playing],
) -> Document:
    """Plays `agent` against bots, one seat further on each game, and gives its `wins`, `rate` and 95% `interval`.

    The same `seed` gives every agent the same deals, seats and dice. An illegal move raises `Problem`, unless `retries`
    is given: then the agent is told why and asked again, that many times in a row, after which it forfeits the game.
    """
    games, seed = whole("games", games, 1), whole("seed", seed)
    retries = None if retries is None else whole("retries", retries)
    table = _native.Environment(one_seat_against(against, players, options))
    counts = Counter(refusals=0, forfeits=0, unfinished=0)
    winners, won = [], []
    for game in range(games):
        episode = table.deal(seed, game)
        if len(episode.agents) > 1:
            raise invalid_option("agent_as_rival")
        episode = _play(episode, agent, retries, counts)
        winners.append(episode.winner)
        won.append(episode.winner in episode.agents)
        if episode.winner is None:
            counts["unfinished" if episode.awaited is None else "forfeits"] += 1
    own, *bots = decode(table.standings(winners))["bots"]
    del own["name"]
    return {"games": games, **own, "bots": bots, **counts, "won": won}


def one_seat_against(rivals: str | Sequence[str], players: int | None, options: Playing) -> bytes:
    """The options of a table at which one agent moves on a seat each game."""
    if not isinstance(rivals, str) and players not in (None, len(rivals) + 1):
        raise invalid_option("rival_count", rivals=len(rivals), players=players)
    return request({**options, "seats": _seats(rivals, players), "rotate": True})


def register_with_gymnasium() -> None:
    """`gymnasium.make("whodunit:Whodunit-v0")` imports this package, and expects the name to be known then."""
    try:
        import gymnasium
    except ModuleNotFoundError:
        return
    gymnasium.register("Whodunit-v0", entry_point="whodunit._gym:OneSeat")


def _seats(rivals: str | Sequence[str], players: int | None) -> list[str]:
    return [AGENT, *fill(rivals, None if players is None else players - 1, USUAL_PLAYERS - 1)]


def _play(
    episode: _native.Episode, agent: Callable[[View], Action], retries: int | None, counts: Counter[str]
) -> _native.Episode:
    """The episode once it is over or forfeited."""
    refusals: list[str] = []
    while (seat := episode.awaited) is not None and len(refusals) <= (retries or 0):
        action = native_action(agent(View(episode.observation(seat), *refusals[-1:])))
        try:
            episode, refusals = episode.after(action), []
        except Problem as problem:
            if retries is None:
                problem.add_note("With `retries`, evaluate tells the agent and asks again.")
                raise
            refusals.append(problem.detail)
            counts["refusals"] += 1
    return episode
