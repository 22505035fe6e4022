"""Seeded games of Sleuth and Black Vienna, in which every answer is a count. No bot plays these games."""

import random
from collections.abc import Iterator

from serving import Json

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gil"]
# Sleuth's groups. A search card names one of them, or two of different kinds.
KINDS = [["red", "blue", "green", "yellow"], ["diamond", "pearl", "opal"], ["solitaire", "pair", "cluster"]]
SLEUTH_TURNS = 40
# Black Vienna has 36 investigation cards of three letters, and 40 chips, one for each card that a player admits to.
INVESTIGATION_CARDS = 36
CHIPS = 40

Hands = dict[str, list[str]]


def count(asker: str, player: str, cards: list[str], hands: Hands) -> Json:
    held = sum(card in hands[player] for card in cards)
    return {"type": "count", "by": asker, "player": player, "cards": cards, "min": held, "max": held}


def sleuth(deck: Json, hands: Hands, rng: random.Random) -> Iterator[list[Json]]:
    """What the first player learns in each turn. Asking about two groups shows the cards to the asker."""
    players = list(hands)
    for turn in range(SLEUTH_TURNS):
        asker = players[turn % len(players)]
        asked = rng.choice([player for player in players if player != asker])
        groups = [deck["groups"][rng.choice(kind)] for kind in rng.sample(KINDS, rng.choice([1, 2, 2]))]
        cards = [card for card in groups[0] if card in groups[-1]]
        seen = [card for card in cards if card in hands[asked]] if len(groups) > 1 and asker == players[0] else []
        shown = [{"type": "has", "player": asked, "card": card, "seen_by": [asker]} for card in seen]
        yield [count(asker, asked, cards, hands), *shown]


def black_vienna(deck: Json, hands: Hands, rng: random.Random) -> Iterator[list[Json]]:
    """What everyone learns in each turn. Whoever answers asks next."""
    asker, chips = next(iter(hands)), CHIPS
    for _ in range(INVESTIGATION_CARDS):
        asked = rng.choice([player for player in hands if player != asker])
        answer = count(asker, asked, rng.sample(deck["categories"][0]["cards"], 3), hands)
        yield [answer]
        asker, chips = asked, chips - answer["min"]
        if chips <= 0:
            return


PLAY = {"sleuth": sleuth, "black-vienna": black_vienna}


def positions(edition: str, deck: Json, seats: int, games: int) -> Iterator[Json]:
    """The first player's record after each turn of each game."""
    rng = random.Random(f"{edition} {seats}")
    category = deck["categories"][0]
    for _ in range(games):
        dealt = rng.sample(category["cards"], len(category["cards"]) - category.get("hidden", 1))
        face_up = [dealt.pop() for _ in range(len(dealt) % seats if edition == "sleuth" else 0)]
        hands = {name: dealt[seat::seats] for seat, name in enumerate(NAMES[:seats])}
        players = [{"name": name, "hand_size": len(hand)} for name, hand in hands.items()]
        setup = {"players": players, "me": NAMES[0], "hand": hands[NAMES[0]], "face_up": face_up}
        events: list[Json] = []
        for turn in PLAY[edition](deck, hands, rng):
            events = events + turn
            yield setup | {"events": events}
