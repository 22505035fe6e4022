"""Batches, and their rows."""

import itertools
import json
from html.parser import HTMLParser

import pandas as pd
import pytest

import whodunit

WON = "Players: Ana, Ben, Cy\nAna accuses Plum, Rope, Hall: right"
MIXED = [
    {"id": 2**70, "meta": {"model": "m", "tags": [1]}, "game": WON, "claims": ["Ben lacks Plum", "Ben has Rpoe"]},
    {"id": "bare", "game": WON},
    {"id": "bad", "game": "Players: Ana, Ana"},
]


def test_any_form_of_a_batch_gets_the_answers_of_the_command_line(printed_lines, tmp_path):
    lines = [*map(json.dumps, [*whodunit.simulate(12), *MIXED]), "", "{broken"]
    assert len(lines) > 256, "it spans several chunks"
    path = tmp_path / "batch.jsonl"
    path.write_text("\n".join(lines))
    expected = printed_lines("check", path)
    assert expected[-1]["line"] == len(lines)
    with path.open() as text, path.open("rb") as binary:
        for form in [path, path.read_text(), path.read_text().encode("utf-16"), lines, text, binary]:
            assert list(whodunit.check(form, jobs=3)) == expected
    assert list(whodunit.check(map(json.loads, lines[:-2]), jobs=1)) == expected[:-1]


def test_meta_comes_back_whatever_it_holds():
    odd = [{"text": "half a pair: \ud83d"}, [1, {"a": 2}]]
    lines = [json.dumps({"game": WON, "meta": meta}, indent=2) for meta in odd]
    assert [answer["meta"] for answer in whodunit.check(lines)] == odd


def test_an_endless_batch_is_read_only_a_little_ahead():
    numbers = itertools.count()
    answers = whodunit.check(({"id": number, "game": WON} for number in numbers), jobs=2)
    assert [answer["id"] for answer in itertools.islice(answers, 200)] == list(range(200))
    assert next(numbers) < 2000


def test_rows_are_flat_and_lose_no_line():
    proved, invalid, bare, bad = rows = list(whodunit.rows(whodunit.check(MIXED, explain=True, odds=True)))
    assert (proved["id"], proved["verdict"], proved["solution_weapon"]) == (2**70, "proved", "Rope")
    assert (proved["claim"], proved["level"]) == ("Ben lacks Professor Plum", "basic")
    assert (proved["meta_model"], proved["meta_tags"], proved["deals"]) == ("m", "[1]", 17153136)
    assert (invalid["verdict"], invalid["error"]) == ("invalid", "unknown_name")
    assert (bare["status"], bare["verdict"], bare["complete"]) == ("solved", None, True)
    assert (bad["id"], bad["status"], bad["error"]) == ("bad", None, "invalid_name")
    assert [row["status"] for row in whodunit.rows(whodunit.deduce(WON))] == ["solved"]
    assert not any(isinstance(value, dict | list) for row in rows for value in row.values())


def test_cells_hold_the_odds(friday):
    frame = pd.DataFrame(whodunit.cells(whodunit.deduce(friday, odds=True)))
    assert frame.shape == (21 * 5, 4)
    assert frame.groupby("card").odds.sum().tolist() == pytest.approx([1] * 21)
    assert frame.query("holder == 'envelope' and state == 'has'").card.tolist() == ["Professor Plum", "Revolver"]
    assert {cell["id"] for cell in whodunit.cells(whodunit.check(MIXED))} == {2**70, "bare"}


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts.append(data.strip())


def test_the_sheet_has_the_marks_of_the_command_line(friday, printed):
    def marks(text):
        return [line.split() for line in text.splitlines()[1:] if line.startswith("  ")]

    sheet = whodunit.sheet(friday, odds=True)
    assert marks(str(sheet)) == marks(printed("deduce", friday, "--odds"))
    assert Page(sheet._repr_html_()).texts[6:12] == ["Miss Scarlet", "·", "38%", "38%", "25%", "·"]


@pytest.mark.parametrize("clash", [False, True])
def test_names_stay_text_on_the_sheet(clash):
    player, card, category = "<img src=x onerror=1>", "<script>&amp;</script>", '"><b>'
    deck = {"categories": [{"name": category, "cards": [card, "b", "c"]}]}
    events = [{"type": "has", "player": holder, "card": card} for holder in [player, "Ben"][: 1 + clash]]
    page = Page(whodunit.sheet({"deck": deck, "players": [player, "Ben"], "events": events})._repr_html_())
    assert page.tags <= {"div", "p", "table", "thead", "tbody", "tr", "th", "td"}
    assert all(any(name in text for text in page.texts) for name in [player, card])
    assert ("table" in page.tags) != clash
