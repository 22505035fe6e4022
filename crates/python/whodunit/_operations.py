"""The operations on one game, deck or floor plan. `budget` limits the work in steps; the default is a few seconds'."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Unpack, overload

from . import _native
from ._documents import Claim, Document, Game, Named, Part, Place, Solving, ask, ask_about, call


class Asking(Part, total=False):
    """What advice may offer, and where the player stands."""

    among: Sequence[str]
    exclude: Sequence[Sequence[str]]
    asked: bool
    reading: bool
    at: Mapping[str, Any] | None
    limit: int | None
    distinct: bool


def deduce(game: Game, *, budget: int | None = None, **options: Unpack[Solving]) -> Document:
    """The report: every card that follows from the game, and with `odds=True` the chances of the rest."""
    report: Document = call("deduce", game, options, budget)
    return report


def explain(game: Game, claim: Claim, *, budget: int | None = None, **part: Unpack[Part]) -> Document:
    """The verdict on a claim such as "Ben has Rope", or just "solution", with the reasoning or a counterexample."""
    return ask_about("explain", game, {"claim": claim, **part}, budget)


def prove(game: Game, claim: Claim, *, budget: int | None = None, **part: Unpack[Part]) -> Document:
    """The verdict on a claim and, if it is proved, a DRAT proof for another program to check."""
    return ask_about("prove", game, {"claim": claim, **part}, budget)


def advise(game: Game, *, budget: int | None = None, **options: Unpack[Asking]) -> Document:
    """What to ask, best first, and as `next` the move to make now."""
    return ask_about("advise", game, options, budget)


def advise_show(
    game: Game, by: str, cards: Sequence[str], *, budget: int | None = None, **part: Unpack[Part]
) -> Document:
    """Which card to show when the player `by` suggests `cards`."""
    return ask_about("advise/show", game, {"by": by, "cards": cards, **part}, budget)


def review(game: Game, *, budget: int | None = None, **part: Unpack[Part]) -> Document:
    """For each player whose hand the game gives: when they could have known, and where a better move was."""
    return ask_about("review", game, part, budget)


def coach(
    game: Game, marks: Sequence[Mapping[str, Any]] = (), *, budget: int | None = None, **part: Unpack[Part]
) -> Document:
    """Checks marks such as `{"holder": "Ben", "card": "Rope", "mark": "yes"}`, and gives a hint."""
    return ask_about("coach", game, {"marks": marks, **part}, budget)


@overload
def normalize(game: Game, format: Literal["json"] = "json", **part: Unpack[Part]) -> Document: ...
@overload
def normalize(game: Game, format: Literal["text", "csv"], **part: Unpack[Part]) -> str: ...
def normalize(game: Game, format: str = "json", **part: Unpack[Part]) -> Any:
    """The game, validated and written in full: as a document, a text log or a spreadsheet.

    Any warnings are in the document's `warnings`, or in comments at the end of the text.
    """
    return call("normalize", game, {"format": format, **part})


def cnf(game: Game, **part: Unpack[Part]) -> str:
    """The game's formula as DIMACS. Any warnings are comments at its start."""
    return str(call("cnf", game, part))


def decks() -> Document:
    """The published editions."""
    return ask("decks", {})


def boards(deck: str | None = None) -> Document:
    """The built-in floor plans, with the names of an edition."""
    return ask("boards", {"deck": deck})


def reach(
    start: Place,
    roll: int | None = None,
    *,
    occupied: Sequence[Place] = (),
    board: Named | None = None,
    deck: Named | None = None,
    dice: int | None = None,
) -> Document:
    """Where a roll can end, from a room or a square."""
    fields = {"from": start, "roll": roll, "occupied": occupied, "board": board, "deck": deck, "dice": dice}
    return ask("boards/reach", fields)


def qr(text: str) -> str:
    """The text as a QR code, in SVG."""
    return _native.qr(text)
