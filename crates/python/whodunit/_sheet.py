"""A report as the detective's sheet, for a notebook or a terminal."""

import html
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Unpack

from ._documents import Document, Game, Solving, call
from ._native import percent, printable
from ._rows import cells, holdings

HEADINGS = {"envelope": "Envelope", "face_down": "Face down"}
MARKS = {"has": "✓", "lacks": "·", "maybe": "?"}
# Translucent, so that they suit light and dark themes.
SHADES = {"✓": "rgba(46,160,67,.35)", "·": "transparent"}
OPEN_SHADE = "rgba(210,153,34,.18)"


@dataclass(frozen=True, repr=False)
class Sheet:
    """Cards by holders. A notebook shows it as a table, and `print` as text."""

    report: Document
    categories: dict[str, list[str]]
    face_up: list[str]

    def __repr__(self) -> str:
        grid = [[printable(cell) for cell in row] for row in self._grid()]
        widths = [max(map(len, column)) for column in zip(*(row for row in grid if len(row) > 1), strict=True)]
        lines = (
            "  ".join([title.ljust(widths[0]), *map(str.center, marks, widths[1:])]).rstrip() for title, *marks in grid
        )
        return "\n".join([*lines, *map(printable, self._notes())])

    def _repr_html_(self) -> str:
        def text(words: str) -> str:
            return html.escape(printable(words))

        def row(title: str, *marks: str) -> str:
            if not marks:
                return f'<tr><th colspan="{len(headings)}" style="text-align:left">{text(title)}</th></tr>'
            shaded = (
                f'<td style="text-align:center;background:{SHADES.get(mark, OPEN_SHADE)}">{text(mark)}</td>'
                for mark in marks
            )
            return f'<tr><td style="text-align:left">{text(title)}</td>{"".join(shaded)}</tr>'

        headings, *body = self._grid() or [[]]
        head = "".join(f'<th style="text-align:center">{text(heading)}</th>' for heading in headings)
        table = f"<table><thead><tr>{head}</tr></thead><tbody>{''.join(row(*it) for it in body)}</tbody></table>"
        notes = "".join(f"<p>{text(note)}</p>" for note in self._notes())
        # The classes keep a notebook from reading dollar signs in names as mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore">{table if body else ""}{notes}</div>'

    def _grid(self) -> list[list[str]]:
        """The headings, then each category's name and its cards. Empty if no deal fits."""
        holders = [holder for holder, _ in holdings(self.report)]
        if not holders:
            return []
        marks = {(cell["card"], cell["holder"]): _mark(cell) for cell in cells(self.report)}
        grid = [["", *(HEADINGS.get(holder, holder) for holder in holders)]]
        for category, cards in self.categories.items():
            grid.append([category])
            for card in cards:
                title = f"  {card} (face up)" if card in self.face_up else f"  {card}"
                grid.append([title, *(marks[card, holder] for holder in holders)])
        return grid

    def _notes(self) -> Iterable[str]:
        report = self.report
        if conflict := report.get("conflict"):
            yield conflict["summary"]
            repairs = sorted(conflict["repairs"] + conflict["setup_repairs"], key=lambda repair: repair["rank"])
            yield from (repair["text"] for repair in repairs[:3])
        elif report["status"] == "solved":
            yield f"Solved: {', '.join(report['envelope']['has'])}."
        else:
            known = (f"{category} {_known(cards)}" for category, cards in report["solution"].items())
            yield f"Not solved yet: {', '.join(known)}."
        players = (player for player in report.get("players", ()) if "hand_sizes" in player)
        if sizes := [f"{player['name']} {' or '.join(map(str, player['hand_sizes']))}" for player in players]:
            yield f"Hand sizes: {', '.join(sizes)}."
        if report.get("odds", {}).get("method") == "estimated":
            yield f"The chances are estimates, within {report['odds']['error']:.1%}."
        if not report["complete"]:
            yield "The search was cut short: some open cells may in fact be decided."
        yield from (warning["detail"] for warning in report.get("warnings", ()))


def sheet(game: Game, *, budget: int | None = None, **options: Unpack[Solving]) -> Sheet:
    """Like `deduce`, as a sheet to look at."""
    return Sheet(**call("sheet", game, options, budget))


def _known(cards: str | list[str] | None) -> str:
    """One category's part of an unfinished solution."""
    if not cards:
        return "open"
    return cards if isinstance(cards, str) else f"includes {' + '.join(cards)}"


def _mark(cell: Document) -> str:
    if cell["state"] == "maybe" and cell.get("reading") is not None:
        return f"~{percent(cell['reading'])}"
    if cell["state"] == "maybe" and cell.get("odds") is not None:
        return percent(cell["odds"])
    return MARKS[cell["state"]]
