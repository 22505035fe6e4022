"""The worst legal requests for each route, and a client that sends them. `overload.py` runs them."""

import http.client
import itertools
import json
import random
import string
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from counting_games import count
from serving import Json, deal, first_players_record

EVENTS = 5000
# Names as long as they can be for a game to stay within 2 MiB.
DECK = {f"kind {kind}": [f"card {kind} {card} ".ljust(32, "x") for card in range(16)] for kind in range(8)}
SPELT_DECK = {"categories": [{"name": name, "cards": cards} for name, cards in DECK.items()]}
PLAYERS = [f"player {seat}" for seat in range(16)]
CARDS = [card for cards in DECK.values() for card in cards]
LETTERS = [first + second for first in "qxzjk" for second in string.ascii_lowercase][:128]


class RefusedError(Exception):
    """An answer with an error status."""

    def __init__(self, route: str, status: int, text: bytes) -> None:
        super().__init__(f"{route} answered {status}: {text[:300].decode(errors='replace')}")
        self.status = status
        # A search that ends with nothing is the most work that its request can cause.
        self.is_after_search = b"budget_exhausted" in text or b"mystery-none" in text


class InvalidError(RefusedError):
    """A refusal that is the request's own fault."""


@dataclass
class Client:
    port: int
    # By route, as the OpenAPI description names it, and status.
    outcomes: Counter[tuple[str, int]] = field(default_factory=Counter)

    def send(self, route: str, body: Any = None, game: Json | None = None, query: str = "", **place: Any) -> bytes:
        """`game` has the `id` and the `token`, and `place` the rest of the path."""
        method, template = route.split()
        path = template.format(id=game and game["id"], **place) + query
        headers = {"authorization": f"Bearer {game['token']}", "if-match": "*"} if game else {}
        if "n" in place and game:
            headers["if-match"] = str(game["revision"])
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method, path, body if body is None or isinstance(body, bytes) else encode(body), headers)
            response = connection.getresponse()
            self.outcomes[route, response.status] += 1
            # A stream is left after its first event.
            is_stream = path.endswith("/stream") and response.status == 200
            text = next((line for line in response if line.startswith(b"data")), b"") if is_stream else response.read()
        finally:
            connection.close()
        if response.status >= 300:
            raise (InvalidError if response.status < 500 else RefusedError)(route, response.status, text)
        if game and (tag := response.getheader("etag")):
            game["revision"] = int(tag.removeprefix("W/").strip('"'))
        return text

    def ask(self, route: str, body: Any = None, game: Json | None = None, query: str = "", **place: Any) -> Any:
        return json.loads(self.send(route, body, game, query, **place))

    def admitted(self, route: str, body: Any, game: Json | None = None) -> Json:
        answer = self.ask(route, body, game)
        return {key: answer.get(key) for key in ("id", "token", "revision", "code")}


Load = Callable[[Client], object]


def encode(body: Any) -> bytes:
    return json.dumps(body, separators=(",", ":")).encode()


def expanding_log(padding: str, events: int) -> bytes:
    """Each event names all 128 cards by two letters, and each card has 98 more characters."""
    cards = ", ".join(json.dumps(letters + padding * 98) for letters in LETTERS)
    header = f"Deck: custom\nCategory thing: {cards}\nPlayers: Ana (43), Ben (42), Cy (42)\n"
    return (header + f"Ben has one of {','.join(LETTERS)}\n" * events).encode()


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


def wide_counts(rng: random.Random) -> Json:
    """A spectator's game in which each answer is a count of many cards."""
    hands = deal(rng, DECK, PLAYERS)
    pairs = (rng.sample(PLAYERS, 2) for _ in range(100))
    events = [count(asker, answerer, rng.sample(CARDS, 40), hands) for asker, answerer in pairs]
    return {"deck": SPELT_DECK, "players": PLAYERS, "events": events}


def open_lock(rng: random.Random) -> Json:
    """The largest lock, with clues that leave much to search for."""
    symbols = string.digits + string.ascii_uppercase
    clues = [{"guess": "".join(rng.sample(symbols, 12)), "right": 1, "misplaced": 3} for _ in range(20)]
    return {"length": 12, "symbols": symbols, "repeats": True, "clues": clues, "limit": 10_000}


@cache
def large_game() -> Json:
    """An ordinary record of 1.7 MB."""
    return first_players_record(random.Random(2), DECK, PLAYERS, 4700) | {"deck": SPELT_DECK}


def open_floor() -> Json:
    """The largest plan, with nothing in the way of a walk."""
    rooms = DECK["kind 1"]
    top = "".join(f"{letter}#" for letter in string.ascii_uppercase[: len(rooms)]).ljust(40, "#")
    return {
        "grid": [top] + ["." * 40] * 39,
        "rooms": [
            {"name": room, "letter": top[2 * at], "doorsteps": [[2 * at + 1, 2]]} for at, room in enumerate(rooms)
        ],
        "starts": {suspect: [2 * at + 1, 40] for at, suspect in enumerate(DECK["kind 0"])},
    }


def stateless_requests() -> list[tuple[str, str, Any]]:
    """A request for each route, with its query and its body."""
    rng = random.Random(1)
    mistaken = first_players_record(rng, DECK, PLAYERS, EVENTS)
    mistaken["events"][EVENTS // 2]["refuted_by"] = "nobody"
    records = [unseen_answers(rng, distinct) for distinct in (20, 300, 1200, EVENTS)]
    records += [first_players_record(rng, DECK, PLAYERS, EVENTS), mistaken]
    claims = [{"type": "lacks", "player": player, "cards": CARDS[:1]} for player in PLAYERS]
    at = {"board": open_floor(), "from": [20, 20], "roll": 12}

    requests: list[tuple[str, str, Any]] = []
    for record in records:
        game = record | {"deck": SPELT_DECK}
        asked = [next((card for card in cards if card in game["hand"]), cards[0]) for cards in DECK.values()]
        requests += [
            ("POST /v1/deduce", "?odds=true&reading=true", game),
            ("POST /v1/deduce", "?engine=sat", game),
            ("POST /v1/deduce", "?engine=checked", game),
            ("POST /v1/deduce", "?timeline=true", game),
            ("POST /v1/deduce", "?slips=3&overlooked=true", game),
            ("POST /v1/cnf", "", game),
            ("POST /v1/review", "", {"game": game}),
            ("POST /v1/coach", "", {"game": game}),
            ("POST /v1/advise", "", {"game": game}),
            ("POST /v1/advise", "", {"game": game, "at": at}),
            ("POST /v1/advise/show", "", {"game": game, "by": PLAYERS[1], "cards": asked}),
            ("POST /v1/explain", "", {"game": game, "claim": claims[1]}),
            ("POST /v1/prove", "", {"game": game, "claim": claims[1]}),
            ("POST /v1/check", "?odds=true&explain=true", {"game": game, "claims": claims}),
        ]
    wordy = expanding_log("\x01", 200)
    answer = {"verdict": "proved", "level": "basic", "answer": "It is not refuted, so proved. " * 60}
    steps = "\n".join(f'Step: "{PLAYERS[1]}" lacks "{CARDS[0]}" (turns 1-{last})' for last in range(1, 2000))
    return [
        *requests,
        ("POST /v1/deduce", "?odds=true", wide_counts(rng)),
        ("POST /v1/normalize", "", wordy),
        ("POST /v1/normalize", "?format=csv", wordy),
        ("POST /v1/check", "", {"game": wordy.decode(), "claims": ["Ana has qa"] * 10_000}),
        ("POST /v1/boards/reach", "", at | {"deck": SPELT_DECK, "dice": 2}),
        ("POST /v1/puzzles/mystery", "", {"level": "cases", "deck": SPELT_DECK, "players": 16}),
        ("POST /v1/puzzles/mystery", "", {"level": "cases"}),
        ("POST /v1/puzzles/lock", "", open_lock(rng)),
        ("POST /v1/puzzles/race", "", {"rows": 199, "columns": 199, "jump": 2, "table": True}),
        ("GET /v1/boards", "?deck=classic-de", None),
        ("POST /v1/questions", "", {"count": 1000, "level": "cases"}),
        ("POST /v1/questions", "", {"count": 1000, "deck": SPELT_DECK, "players": 10}),
        ("POST /v1/questions", "", {"count": 100, "level": "basic"}),
        ("POST /v1/grade", "", {"answers": [answer] * 1000}),
        ("POST /v1/grade", "", {"answers": [answer | {"cite": True, "game": large_game(), "answer": steps}] * 4}),
    ]


def keep_notebook(client: Client) -> None:
    """Every route of a notebook, on a large one."""
    game, under = large_game(), "/v1/notebooks/{id}"
    notebook = client.admitted("POST /v1/notebooks", game)
    event = game["events"][0]
    client.send(f"GET {under}", None, notebook, "?odds=true")
    client.send(f"GET {under}/stream", None, notebook)
    client.send(f"POST {under}/events", event, notebook)
    client.send(f"PUT {under}/events/{{n}}", event, notebook, n=1)
    client.send(f"DELETE {under}/events/{{n}}", None, notebook, n=1)
    client.send(f"PUT {under}/setup", game | {"events": []}, notebook)
    client.send(f"POST {under}/undo", None, notebook)
    client.send(f"POST {under}/redo", None, notebook)
    client.send(f"POST {under}/what-if", {"events": game["events"][:300]}, notebook)
    with suppress(InvalidError):
        client.send(f"POST {under}/what-if", {"events": [""] * 690_000}, notebook)
    client.send(f"GET {under}/export", None, notebook, "?format=csv")
    pulled = client.ask(f"GET {under}/sync", None, notebook, "?since=1")
    client.send(f"PUT {under}/sync", {"base": pulled["game"], "game": game}, notebook)
    client.send(f"PUT {under}/game", expanding_log("-", 150), notebook)
    client.send(f"GET {under}/watch-token", None, notebook)
    client.send(f"DELETE {under}/watch-token", None, notebook)
    client.send(f"DELETE {under}", None, notebook)


def play_table(client: Client) -> None:
    """Every route of a table, on one with the largest deck. The server must take a silent seat for away in a second."""
    under, seat = "/v1/tables/{id}", "/v1/tables/{id}/seats/{seat}"
    host = client.admitted("POST /v1/tables", {"name": "Ana", "deck": SPELT_DECK, "rules": {"answering": "everyone"}})
    client.send("POST /v1/tables/invitation", {"code": host["code"]})
    guest = client.admitted("POST /v1/tables/join", {"code": host["code"], "name": "Ben"})
    client.send(f"POST {under}/seats", {"bot": "reader"}, host)
    client.send(f"DELETE {seat}", None, host, seat=3)
    client.send(f"PATCH {under}/options", {"deck": SPELT_DECK, "help": "advice"}, host)
    client.send(f"POST {under}/reactions", {"reaction": "hello"}, guest)
    client.send(f"POST {under}/start", None, host, "?odds=true")
    client.send(f"GET {under}/stream", None, guest)
    marks = [{"holder": holder, "card": card, "mark": "no"} for holder in ("Ana", "Ben", "envelope") for card in CARDS]
    client.send(f"PATCH {under}/marks", {"marks": marks}, host)
    client.send(f"GET {under}/marks", None, host)
    client.send(f"PUT {seat}/bot", {"bot": "logic"}, guest, seat=2)
    client.send(f"DELETE {seat}/bot", None, guest, seat=2)
    for waited in itertools.count():
        client.send(f"POST {under}/presence", None, host)
        if client.ask(f"GET {under}/presence", None, host)["seats"][1]["away"] or waited == 60:
            break
        time.sleep(0.5)
    client.send(f"POST {seat}/key", None, host, seat=2)
    client.send(f"DELETE {seat}/key", None, host, seat=2)
    client.send(f"POST {under}/moves", {"type": "accuse", "cards": [cards[0] for cards in DECK.values()]}, host)
    client.send(f"GET {under}", None, guest, "?odds=true&reading=true")
    for table in (client.admitted(f"POST {under}/rematch", None, host), host):
        client.send(f"DELETE {under}", None, table)


def skip_table(client: Client) -> None:
    """The most bots that a board takes, left to finish their game without a pause."""
    under = "/v1/tables/{id}"
    host = client.admitted("POST /v1/tables", {"name": "Ana", "bots": ["reader"] * 5, "board": "classic"})
    client.send(f"PUT {under}/seats/{{seat}}/character", {"character": "Plum"}, host, seat=1)
    for action in ("start", "leave", "skip"):
        client.send(f"POST {under}/{action}", None, host)
    client.send(f"DELETE {under}", None, host)


def loads() -> list[tuple[str, Load]]:
    """What a client may do next, each under the route that it begins with."""

    def request(route: str, query: str, body: Any) -> tuple[str, Load]:
        encoded = body if body is None or isinstance(body, bytes) else encode(body)
        return route, lambda client: client.send(route, encoded, query=query)

    stored: list[tuple[str, Load]] = [
        ("POST /v1/notebooks", keep_notebook),
        ("POST /v1/tables", play_table),
        ("POST /v1/tables/{id}/skip", skip_table),
    ]
    return [request(*parts) for parts in stateless_requests()] + stored * 10
