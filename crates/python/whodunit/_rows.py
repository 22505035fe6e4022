"""Answers as flat rows, for `pandas.DataFrame` and the like."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from . import _native
from ._documents import Document, encode

STATES = ("has", "lacks", "maybe")


def rows(answers: Iterable[Mapping[str, Any]]) -> Iterator[Document]:
    """Yields a row for each claim in the answers of `check`, and one for an answer that has no claims.

    The columns are `id`, `status`, `complete`, `deals`, `claim`, `verdict`, `level`, `steps`, `error` and `detail`,
    then `solution_CATEGORY` for each category and `meta_KEY` for each key. A nested value is JSON text.
    """
    for answer in [answers] if isinstance(answers, Mapping) else answers:
        report, meta = _report(answer), answer.get("meta")
        rest = {f"solution_{category}": _flat(cards) for category, cards in report.get("solution", {}).items()}
        if isinstance(meta, Mapping):
            rest |= {f"meta_{key}": _flat(value) for key, value in meta.items()}
        elif meta is not None:
            rest["meta"] = _flat(meta)
        deals = report.get("odds", {}).get("deals")
        for finding in answer.get("claims") or [{}]:
            error = finding.get("error") or answer.get("error", {})
            yield {
                "id": _flat(answer.get("id")),
                "status": report.get("status"),
                "complete": report["complete"] and finding.get("complete", True) if report else None,
                # A count can outgrow any column of integers.
                "deals": deals and float(deals),
                "claim": _native.claim_text(encode(finding["claim"])) if "claim" in finding else None,
                "verdict": finding.get("verdict"),
                "level": finding.get("level"),
                "steps": len(finding["steps"]) if "steps" in finding else None,
                "error": error.get("code"),
                "detail": error.get("detail"),
                **rest,
            }


def cells(reports: Mapping[str, Any] | Iterable[Mapping[str, Any]]) -> Iterator[Document]:
    """Yields a row for each holder and card of a report, or of many reports or answers of `check`.

    The columns are `id` (of an answer), `holder`, `card` and `state`, and `odds` and `reading` if the report has them.
    """
    for item in [reports] if isinstance(reports, Mapping) else reports:
        report = _report(item)
        mark = {"id": _flat(item["id"])} if "id" in item else {}
        chances = {kind: report[kind].get("cards") for kind in ("odds", "reading") if kind in report}
        for holder, holding in holdings(report):
            for state in STATES:
                for card in holding[state]:
                    shares = {kind: cards and cards.get(card, {}).get(holder, 0.0) for kind, cards in chances.items()}
                    yield {**mark, "holder": holder, "card": card, "state": state, **shares}


def holdings(report: Mapping[str, Any]) -> list[tuple[str, Mapping[str, Any]]]:
    """Each holder's name, as odds have it, and cards."""
    players = [(player["name"], player) for player in report.get("players", ())]
    return players + [(holder, report[holder]) for holder in ("envelope", "face_down") if holder in report]


def _report(item: Mapping[str, Any]) -> Any:
    """A report itself, or an answer's. A refused line has none."""
    return item if "status" in item else item.get("report", {})


def _flat(value: object) -> object:
    return encode(value).decode() if isinstance(value, dict | list) else value
