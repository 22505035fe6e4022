"""The seeded inputs of `features.py`. A binary makes those that need the engine, before anything is timed."""

import json
import random
import string
import subprocess
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from counting_games import count
from serving import Deck, Json, deal, first_players_record

T = TypeVar("T")


@dataclass(frozen=True)
class Call:
    """A request in the terms of the HTTP API: a route under /v1/, and its fields. Some operations have no route."""

    operation: str
    fields: Json = field(default_factory=dict)


def call(operation: str, **fields: Any) -> Call:
    return Call(operation, fields)


def made_up_deck(cards: int) -> Deck:
    return {kind: [f"{kind.title()}{card}" for card in range(cards // 3)] for kind in ("who", "what", "where")}


def spelt_out(deck: Deck) -> Json:
    return {"categories": [{"name": name, "cards": cards} for name, cards in deck.items()]}


def claim_text(claim: Json) -> str:
    turns = f" (turns {', '.join(map(str, claim['given']))})" if "given" in claim else ""
    return f"{claim['player']} {claim['type']} {claim.get('card') or claim['cards'][0]}{turns}"


@dataclass(frozen=True)
class Inputs:
    """A game as its first player saw it: classic with 4 players, or large with 126 cards and 16 players."""

    binary: str
    seed: int
    is_large: bool
    events: int

    def pick(self, small: T, large: T) -> T:
        return large if self.is_large else small

    def output(self, *arguments: object, game: Json | None = None) -> str:
        return subprocess.check_output([self.binary, *map(str, arguments)], input=json.dumps(game), text=True)

    @cached_property
    def cards(self) -> Deck:
        if self.is_large:
            return made_up_deck(126)
        return {it["name"]: it["cards"] for it in json.loads(self.output("decks", "--json"))["decks"][0]["categories"]}

    @property
    def all_cards(self) -> list[str]:
        return [card for cards in self.cards.values() for card in cards]

    @property
    def deck(self) -> Json | str:
        return spelt_out(self.cards) if self.is_large else "classic"

    @property
    def players(self) -> list[str]:
        return [f"Player{letter}" for letter in string.ascii_uppercase[: self.pick(4, 16)]]

    def record(self, rng: random.Random) -> Json:
        return first_players_record(rng, self.cards, self.players, self.events) | {"deck": self.deck}

    @cached_property
    def game(self) -> Json:
        return self.record(random.Random(self.seed))

    @property
    def counted_game(self) -> Json:
        """The same deal, in which each answer says how many of three cards a player has."""
        rng = random.Random(self.seed)
        hands = deal(rng, self.cards, self.players)
        pairs = (rng.sample(self.players, 2) for _ in range(self.events))
        return self.game | {"events": [count(by, of, rng.sample(self.all_cards, 3), hands) for by, of in pairs]}

    @property
    def mistaken_game(self) -> Json:
        """In the last event, nobody shows a card that was shown before."""
        *events, _ = self.game["events"]
        earlier = next(event for event in events if "shown" in event)
        mistake = {key: earlier[key] for key in ("type", "by", "cards")} | {"refuted_by": "nobody"}
        return self.game | {"events": [*events, mistake]}

    def written(self, *flags: str) -> str:
        return self.output("normalize", "-", *flags, game=self.game)

    def lines(self, lines: int) -> list[Json]:
        rng = random.Random(self.seed)
        games = [self.record(rng) for _ in range(min(lines, 500))]
        return [{"game": games[line % len(games)]} for line in range(lines)]

    @cached_property
    def decided(self) -> list[Json]:
        """The rivals' decided cells as marks, the one that was decided last first."""
        report = json.loads(self.output("deduce", "-", "--timeline", "--json", game=self.game))
        marks = [
            {"holder": rival["name"], "card": card, "mark": mark}
            for rival in report["players"][1:]
            for state, mark in (("has", "yes"), ("lacks", "no"))
            for card in rival[state]
        ]
        return sorted(marks, key=lambda it: -report["timeline"][it["holder"]][it["card"]])

    def marks(self, marks: int) -> list[Json]:
        """Right marks, from the start of the game."""
        return self.decided[-marks:]

    @property
    def proved_claim(self) -> Json:
        """A card that a rival has and never showed, if one is known: it takes more reasoning than a pass."""
        shown = {event.get("shown") for event in self.game["events"]}
        hard = (it for it in self.decided if it["mark"] == "yes" and it["card"] not in shown)
        return claim_of(next(hard, self.decided[0]))

    def claims(self, claims: int, *, cite: bool = False) -> list[Json]:
        """Claims of every verdict, each of which may cite five turns."""
        rng = random.Random(self.seed)
        return [
            {"type": "has", "player": rng.choice(self.players), "card": rng.choice(self.all_cards)}
            | ({"given": sorted(rng.sample(range(1, self.events + 1), 5))} if cite else {})
            for _ in range(claims)
        ]

    @property
    def asked_of_me(self) -> list[str]:
        """A suggestion with as many of the first player's cards as there can be."""
        return [next((it for it in cards if it in self.game["hand"]), cards[0]) for cards in self.cards.values()]

    def answers(self, answers: int) -> list[Json]:
        """Right answers to twelve questions, with their steps."""
        lines = self.output("questions", "--count", 12, "--seed", self.seed, "--cite", "--flat").splitlines()
        distinct = [
            {key: it[key] for key in ("verdict", "level", "cite", "game")}
            | {"answer": f"{it['cited_proof']}\nAnswer: {it['target']}"}
            for it in map(json.loads, lines)
        ]
        return [distinct[answer % len(distinct)] for answer in range(answers)]

    def long_answer(self, steps: int) -> Json:
        text = "".join(f"Step: {claim_text(claim)}\n" for claim in self.claims(steps, cite=True)) + "Answer: proved"
        return {"verdict": "proved", "level": "basic", "cite": True, "game": self.written(), "answer": text}

    def lock(self, length: int, symbols: int, clues: int) -> Json:
        rng, alphabet = random.Random(self.seed), (string.digits + string.ascii_uppercase)[:symbols]
        code, *guesses = ("".join(rng.sample(alphabet, length)) for _ in range(clues + 1))

        def clue(guess: str) -> Json:
            right = sum(one == other for one, other in zip(guess, code, strict=True))
            return {"guess": guess, "right": right, "misplaced": len(set(guess) & set(code)) - right}

        return {"length": length, "symbols": alphabet, "clues": list(map(clue, guesses))}


def claim_of(mark: Json) -> Json:
    if mark["mark"] == "yes":
        return {"type": "has", "player": mark["holder"], "card": mark["card"]}
    return {"type": "lacks", "player": mark["holder"], "cards": [mark["card"]]}
