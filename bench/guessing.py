"""Measures how well the generated questions can be guessed: boosted trees over tallies, with no chain of inference.

Usage: python3 bench/guessing.py target/release/whodunit [--count N] [-- FLAGS OF `whodunit questions`]

The trees are trained on the questions of one seed and tested on those of another. Chance is a third.
"""

import argparse
import json
import math
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.feature_extraction import DictVectorizer

Question = dict[str, Any]
ENVELOPE = "envelope"


@dataclass
class Answer:
    """A player holds at least `least` of `cards`, and the viewer did not see which."""

    turn: int
    player: str
    cards: set[str]
    least: int


class Record:
    """The marks that a record states, and its unseen answers."""

    def __init__(self, game: dict[str, Any], categories: list[list[str]]) -> None:
        self.events, self.categories = game["events"], categories
        self.players = [player["name"] for player in game["players"]]
        self.sizes = {player["name"]: player["hand_size"] for player in game["players"]} | {ENVELOPE: len(categories)}
        if game.get("face_down"):
            self.sizes["face_down"] = game["face_down"]
        self.cards = [card for cards in categories for card in cards if card not in game.get("face_up", ())]
        self.has: dict[str, set[str]] = {holder: set() for holder in self.sizes}
        self.maybe = {holder: set(self.cards) for holder in self.sizes}
        self.answers: list[Answer] = []
        self.passes: list[tuple[str, set[str]]] = []
        if "me" in game:
            self.give(game["me"], game["hand"])
            self.maybe[game["me"]].clear()
        for turn, event in enumerate(self.events):
            self.add(turn, event)

    def give(self, holder: str, cards: Iterable[str]) -> None:
        self.has[holder].update(cards)
        for possible in self.maybe.values():
            possible -= self.has[holder]

    def add(self, turn: int, event: dict[str, Any]) -> None:
        cards = set(event["cards"])
        for player, least, shown in self.responses(event):
            if least == 0:
                self.passes.append((player, cards))
                self.maybe[player] -= cards
            elif shown:
                self.give(player, [shown])
            else:
                self.answers.append(Answer(turn, player, cards, least))

    def responses(self, event: dict[str, Any]) -> list[tuple[str, int, str | None]]:
        if event["type"] == "count":
            return [(event["player"], event.get("min", 0), None)]
        if "responses" in event:
            return [(each["player"], int(each["showed"]), each.get("card")) for each in event["responses"]]
        seat = self.players.index(event["by"])
        asked = self.players[seat + 1 :] + self.players[:seat]
        if event["refuted_by"] == "nobody":
            return [(player, 0, None) for player in asked]
        passed = asked[: asked.index(event["refuted_by"])]
        return [*((player, 0, None) for player in passed), (event["refuted_by"], 1, event.get("shown"))]

    def candidates(self, answer: Answer) -> set[str]:
        return answer.cards & self.maybe[answer.player]

    def open_answers(self) -> list[Answer]:
        return [answer for answer in self.answers if len(answer.cards & self.has[answer.player]) < answer.least]

    def free(self, holder: str) -> int:
        return self.sizes[holder] - len(self.has[holder])

    def take_single_candidates(self) -> None:
        """One pass of the first rule that a player learns."""
        for answer, cards in [(answer, self.candidates(answer)) for answer in self.open_answers()]:
            if len(cards) == 1:
                self.give(answer.player, cards)


class Features(dict[str, float]):
    def spread(self, name: str, values: Iterable[float]) -> None:
        numbers = list(values)
        self[f"{name}: how many"], self[f"{name}: sum"] = len(numbers), sum(numbers)
        self[f"{name}: least"], self[f"{name}: most"] = min(numbers, default=-1), max(numbers, default=-1)

    def of_turns(self, record: Record, holder: str, card: str) -> None:
        """Who named the card, when, and with what result."""
        naming = [(turn, event) for turn, event in enumerate(record.events) if card in event["cards"]]
        self["turns"] = len(record.events)
        self.spread("turns that name the card", (turn for turn, _ in naming))
        for field in ("by", "refuted_by", "player"):
            self[f"holder is {field}"] = sum(event.get(field) == holder for event in record.events)
            self[f"holder is {field} of the card"] = sum(event.get(field) == holder for _, event in naming)
        self["unanswered"] = sum(event.get("refuted_by") == "nobody" for _, event in naming)
        self["passes on the card"] = sum(card in cards for _, cards in record.passes)
        self["passes by the holder"] = sum(player == holder for player, _ in record.passes)
        named = Counter(each for event in record.events for each in event["cards"])
        self.spread("mentions of each card", named.values())
        self.spread("mentions of its companions", (named[each] for _, event in naming for each in event["cards"]))

    def of_sheet(self, prefix: str, record: Record, holder: str, card: str) -> None:
        """The card's column, the holder's row, the card's category, and the answers that bear on each."""
        category = set(next(cards for cards in record.categories if card in cards))
        owners = {each: [it for it in record.sizes if each in record.maybe[it]] for each in record.cards}
        answers = [(answer.player, record.candidates(answer)) for answer in record.open_answers()]
        own = [cards for player, cards in answers if player == holder]
        mentions = Counter(each for _, cards in answers for each in cards)
        by_player = Counter((player, each) for player, cards in answers for each in cards)
        companions = {each for _, cards in answers if card in cards for each in cards} - {card}
        card_sets = {
            "the card": {card},
            "its category": (category - {card}) & record.maybe[ENVELOPE],
            "its companions": companions,
            "its companions with the holder": {each for cards in own if card in cards for each in cards} - {card},
            "the holder's candidates": record.maybe[holder] - {card},
            "all cards": set(record.cards),
        }
        for name, cards in card_sets.items():
            name = f"{prefix}, {name}"
            self.spread(f"{name}, possible holders", (len(owners[each]) for each in cards))
            self.spread(f"{name}, mentions", (mentions[each] for each in cards))
            self.spread(f"{name}, mentions by the holder", (by_player[holder, each] for each in cards))
            self.spread(f"{name}, by one player", (count for (_, each), count in by_player.items() if each in cards))
            self[f"{name}, in no answer"] = sum(mentions[each] == 0 for each in cards)
            for whose, is_own in (("holder's", True), ("others'", False)):
                sizes = (len(named) for player, named in answers if (player == holder) == is_own and named & cards)
                self.spread(f"{name}, candidates in the {whose} answers", sizes)
        rivals = [it for it in owners[card] if it != holder]
        for name, holders in (("holder", [holder]), ("rivals", rivals), ("everyone", list(record.sizes))):
            name, free = f"{prefix}, {name}", record.free
            sets = {it: [cards for player, cards in answers if player == it] for it in holders}
            self.spread(f"{name}, free slots", map(free, holders))
            self.spread(f"{name}, spare candidates", (len(record.maybe[it]) - free(it) for it in holders))
            self.spread(f"{name}, answers less slots", (len(sets[it]) - free(it) for it in holders))
            self.spread(f"{name}, distinct answers", (len(set(map(frozenset, sets[it]))) for it in holders))
            self.spread(f"{name}, cards in answers", (len(set().union(*sets[it])) - free(it) for it in holders))
            self.spread(
                f"{name}, disjoint pairs", (sum(not a & b for a, b in combinations(sets[it], 2)) for it in holders)
            )
        self[f"{prefix}, likely"] = naive_chance(record, answers, holder, card)


def naive_chance(record: Record, answers: list[tuple[str, set[str]]], holder: str, card: str) -> float:
    """The holder's share of the card, when a slot or an answer spreads its weight evenly over its candidates."""
    weights: dict[str, float] = defaultdict(float)
    for it, possible in record.maybe.items():
        weights[it] += record.free(it) / len(possible) if card in possible else 0
    for player, cards in answers:
        weights[player] += 1 / len(cards) if card in cards else 0
    return weights[holder] / (sum(weights.values()) or 1)


def features(question: Question, editions: dict[str, list[list[str]]]) -> Features:
    game, claim = question["game"], question["claims"][0]
    holder, card = claim["player"], claim.get("card") or claim["cards"][0]
    deck = game["deck"]
    record = Record(game, editions[deck] if isinstance(deck, str) else [it["cards"] for it in deck["categories"]])
    found = Features(
        holder=list(record.sizes).index(holder), card=record.cards.index(card), prompt=len(question["meta"]["prompt"])
    )
    found.of_turns(record, holder, card)
    found.of_sheet("stated", record, holder, card)
    # At the level `basic`, that rule is the reasoning that is tested.
    if question["meta"]["level"] != "basic":
        record.take_single_candidates()
        found.of_sheet("after one pass", record, holder, card)
    return found


def state(question: Question) -> str:
    """What the verdict says of the cell, so that the trees need not learn to negate a denial."""
    verdict, is_denial = question["meta"]["verdict"], question["claims"][0]["type"] == "lacks"
    return "open" if verdict == "undetermined" else "held" if (verdict == "proved") != is_denial else "not held"


def accuracy(lessons: list[Question], exam: list[Question], editions: dict[str, list[list[str]]]) -> float:
    columns = DictVectorizer(sparse=False)
    trees = HistGradientBoostingClassifier(max_iter=150, learning_rate=0.05, max_features=0.3, random_state=0)
    trees.fit(columns.fit_transform([features(it, editions) for it in lessons]), [state(it) for it in lessons])
    return float(trees.score(columns.transform([features(it, editions) for it in exam]), [state(it) for it in exam]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("--count", type=int, default=6000, help="questions to train on, and as many to test on")
    parser.add_argument("flags", nargs="*")
    given = parser.parse_intermixed_args()

    def run(*arguments: object) -> str:
        return subprocess.run(
            [given.binary, *map(str, arguments)], stdout=subprocess.PIPE, check=True, text=True
        ).stdout

    def questions(level: str, seed: int) -> list[Question]:
        lines = run("questions", "--count", given.count, "--level", level, "--seed", seed, *given.flags)
        return [json.loads(line) for line in lines.splitlines()]

    decks = json.loads(run("decks", "--json"))["decks"]
    editions = {deck["id"]: [category["cards"] for category in deck["categories"]] for deck in decks}
    for level in ("basic", "counting", "cases"):
        score = accuracy(questions(level, 1), questions(level, 2), editions)
        print(f"{level:<9}{score:.1%} ± {1.96 * math.sqrt(score * (1 - score) / given.count):.1%}", flush=True)


if __name__ == "__main__":
    main()
