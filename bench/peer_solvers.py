"""The other solvers. Each gets an encoding made here, so their answers check Whodunit's independently."""

import time
from collections.abc import Set
from dataclasses import dataclass, field
from itertools import combinations

import clingo
from pyganak import Counter
from pysat.card import CardEnc, EncType
from pysat.solvers import Cadical195

from serving import Json

# A holder and a card.
Cell = tuple[str, str]
ENVELOPE = "envelope"


@dataclass
class Facts:
    """What a simulated game tells."""

    # Each category's cards that are not face up, and how many of them the envelope holds.
    categories: list[tuple[list[str], int]]
    sizes: dict[str, int]
    # Cells of which at least one is true, and cells of which at least one is false.
    some: list[list[Cell]] = field(default_factory=list)
    not_all: list[list[Cell]] = field(default_factory=list)
    # Cells of which exactly so many are true.
    counts: list[tuple[list[Cell], int]] = field(default_factory=list)

    @property
    def cards(self) -> list[str]:
        return [card for category, _ in self.categories for card in category]

    @property
    def holders(self) -> list[str]:
        return [*self.sizes, ENVELOPE]

    def exact_counts(self) -> list[tuple[list[Cell], int]]:
        """The envelope's share of each category, the hands, and the counted answers."""
        envelope = [([(ENVELOPE, card) for card in category], hidden) for category, hidden in self.categories]
        hands = [([(player, card) for card in self.cards], size) for player, size in self.sizes.items()]
        return envelope + hands + self.counts

    def numbered(self) -> dict[Cell, int]:
        cells = ((holder, card) for holder in self.holders for card in self.cards)
        return {cell: number for number, cell in enumerate(cells, start=1)}


def responses(players: list[str], suggestion: Json) -> list[Json]:
    if "responses" in suggestion:
        return list(suggestion["responses"])
    seat = players.index(suggestion["by"])
    answers: list[Json] = []
    for player in players[seat + 1 :] + players[:seat]:
        showed = player == suggestion["refuted_by"]
        answers.append({"player": player, "showed": showed, "card": suggestion.get("shown")})
        if showed:
            break
    return answers


def read(game: Json) -> Facts:
    sizes = {player["name"]: player["hand_size"] for player in game["players"]}

    def unseen(cards: list[str]) -> list[str]:
        return [card for card in cards if card not in game.get("face_up", [])]

    facts = Facts([(unseen(it["cards"]), it.get("hidden", 1)) for it in game["deck"]["categories"]], sizes)
    facts.some += [[(game["me"], card)] for card in game.get("hand", [])]
    for event in game["events"]:
        if event["type"] == "accusation":
            facts.not_all.append([(ENVELOPE, card) for card in event["cards"]])
        elif event["type"] == "has":
            facts.some.append([(event["player"], event["card"])])
        elif event["type"] == "count":
            if cells := [(event["player"], card) for card in unseen(event["cards"])]:
                facts.counts.append((cells, event["min"]))
        else:
            add_answers(facts, event)
    return facts


def add_answers(facts: Facts, suggestion: Json) -> None:
    for answer in responses(list(facts.sizes), suggestion):
        cells = [(answer["player"], card) for card in suggestion["cards"]]
        if not answer["showed"]:
            facts.not_all += [[cell] for cell in cells]
        else:
            facts.some.append([(answer["player"], answer["card"])] if answer.get("card") else cells)


def formula(facts: Facts, number: dict[Cell, int]) -> list[list[int]]:
    clauses = [[number[cell] for cell in cells] for cells in facts.some]
    clauses += [[-number[cell] for cell in cells] for cells in facts.not_all]
    one_of = [[number[holder, card] for holder in facts.holders] for card in facts.cards]
    counts = [([number[cell] for cell in cells], count) for cells, count in facts.exact_counts()]
    one_of += [literals for literals, count in counts if count == 1]
    for literals in one_of:
        clauses += [literals, *([-one, -other] for one, other in combinations(literals, 2))]
    top = len(number)
    for literals, count in counts:
        if count in (0, len(literals)):
            clauses += [[literal if count else -literal] for literal in literals]
        elif count > 1:
            counter = CardEnc.equals(literals, bound=count, top_id=top, encoding=EncType.totalizer)
            clauses += counter.clauses
            top = max(top, counter.nv)
    return clauses


def cadical(facts: Facts, refuted: Set[Cell] = frozenset()) -> tuple[float, set[Cell]]:
    """The microseconds inside solve calls, and the possible cells. The `refuted` cells are not tried."""
    number = facts.numbered()
    spent, possible = 0.0, set[Cell]()
    with Cadical195(bootstrap_with=formula(facts, number)) as solver:
        for cell, literal in number.items():
            if cell in possible or cell in refuted:
                continue
            start = time.perf_counter()
            satisfiable = solver.solve(assumptions=[literal])
            spent += time.perf_counter() - start
            if satisfiable:
                possible.update(cell for cell, value in zip(number, solver.get_model(), strict=False) if value > 0)
    return spent * 1e6, possible


def cadical_timeline(game: Json) -> tuple[float, dict[Cell, int]]:
    """The microseconds inside solve calls for all prefixes, and the first prefix that refutes each cell."""
    total, refuted = 0.0, dict[Cell, int]()
    for count in range(len(game["events"]) + 1):
        facts = read(game | {"events": game["events"][:count]})
        spent, possible = cadical(facts, refuted.keys())
        total += spent
        refuted = dict.fromkeys(facts.numbered().keys() - possible, count) | refuted
    return total, refuted


def brave(facts: Facts) -> tuple[float, set[Cell]]:
    """The microseconds of clingo's solving, without grounding, and the possible cells."""
    number = facts.numbered()

    def exactly(count: int, cells: list[Cell]) -> str:
        return f"{count} {{ {'; '.join(f'x({number[cell]})' for cell in cells)} }} {count}."

    rules = [exactly(1, [(holder, card) for holder in facts.holders]) for card in facts.cards]
    rules += [exactly(count, cells) for cells, count in facts.exact_counts()]
    rules += [f":- {', '.join(f'not x({number[cell]})' for cell in cells)}." for cells in facts.some]
    rules += [f":- {', '.join(f'x({number[cell]})' for cell in cells)}." for cells in facts.not_all]
    control = clingo.Control(["--enum-mode=brave", "0"])
    control.add("base", [], "\n".join(rules))
    control.ground([("base", [])])
    atoms: list[clingo.Symbol] = []
    copying = 0.0

    def keep(model: clingo.Model) -> None:
        nonlocal copying
        start = time.perf_counter()
        atoms.extend(model.symbols(shown=True))
        copying = time.perf_counter() - start

    start = time.perf_counter()
    control.solve(on_last=keep)
    spent = time.perf_counter() - start - copying
    cells = list(number)
    return spent * 1e6, {cells[atom.arguments[0].number - 1] for atom in atoms}


def ganak(facts: Facts) -> tuple[float, int]:
    """The microseconds of the count alone, and the number of deals."""
    number = facts.numbered()
    counter = Counter()
    counter.add_clauses(formula(facts, number))
    counter.set_sampling_set(list(number.values()))
    start = time.perf_counter()
    deals = counter.count()
    return (time.perf_counter() - start) * 1e6, deals
