"""Starting a server on loopback, and making games to send to it."""

import random
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]
Deck = dict[str, list[str]]


@dataclass
class Server:
    process: subprocess.Popen[str]
    port: int

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"


@contextmanager
def serve(binary: str, *flags: str, wrapper: Sequence[str] = ()) -> Iterator[Server]:
    """Runs `whodunit serve` on a free port, in a temporary folder."""
    command = [*wrapper, str(Path(binary).resolve()), "serve", "--listen", "127.0.0.1:0", "--log", "warn", *flags]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process,
    ):
        try:
            assert process.stdout
            yield Server(process, int(process.stdout.readline().rpartition(":")[2]))
        finally:
            process.kill()


def deal(rng: random.Random, deck: Deck, players: list[str]) -> dict[str, list[str]]:
    """Each player's hand."""
    envelope = [rng.choice(cards) for cards in deck.values()]
    rest = [card for cards in deck.values() for card in cards if card not in envelope]
    rng.shuffle(rest)
    return {player: rest[seat :: len(players)] for seat, player in enumerate(players)}


def first_players_record(rng: random.Random, deck: Deck, players: list[str], turns: int) -> Json:
    """A game of random suggestions, without its `deck` field."""
    hands = deal(rng, deck, players)
    events = []
    for turn in range(turns):
        seat = turn % len(players)
        cards = [rng.choice(category) for category in deck.values()]
        event = {"type": "suggestion", "by": players[seat], "cards": cards, "refuted_by": "nobody"}
        for other in players[seat + 1 :] + players[:seat]:
            if held := [card for card in cards if card in hands[other]]:
                event["refuted_by"] = other
                if players[0] in (players[seat], other):
                    event["shown"] = rng.choice(held)
                break
        events.append(event)
    seats = [{"name": player, "hand_size": len(hands[player])} for player in players]
    return {"players": seats, "me": players[0], "hand": hands[players[0]], "events": events}
