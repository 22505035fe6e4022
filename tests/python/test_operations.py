"""Each operation gives what the other interfaces give."""

import json
import pickle
import subprocess
import sys
import urllib.request
from types import MappingProxyType

import numpy as np
import pytest

import whodunit
from serving import serve
from whodunit import puzzles

GAME = "Players: Ana, Ben, Cy\nMe: Ana\nHand: Mustard, Plum, Knife, Rope, Hall, Study\n"
GAME += "Ben suggests Green, Rope, Hall: Cy shows"
CLAIM = {"game": GAME, "claim": "Cy has Green"}
KEY = {"verdict": "proved", "level": "cases"}
MARKS = [{"holder": "Cy", "card": "Green", "mark": "no"}]
CLUES = [{"guess": "706", "right": 1, "misplaced": 0}]
FIVE, FOUR = ["10H", "9D", "3H", "QS", "JD"], ["10H", "QS", "JD", "9D"]

# For each stateless route: its query and body, and the same call in Python.
CALLS = {
    "deduce": (
        "?odds=true&reading=true&timeline=true&engine=checked&as=Ana&after=1",
        GAME,
        lambda: whodunit.deduce(GAME, odds=True, reading=True, timeline=True, engine="checked", viewer="Ana", after=1),
    ),
    "check": (
        "?explain=true",
        {"game": GAME, "claims": ["Cy has Green"]},
        lambda: next(whodunit.check({"game": GAME, "claims": ["Cy has Green"]}, explain=True)),
    ),
    "normalize": ("?format=csv&after=0", GAME, lambda: whodunit.normalize(GAME, "csv", after=0)),
    "cnf": ("", GAME, lambda: whodunit.cnf(GAME)),
    "decks": ("", None, whodunit.decks),
    "explain": ("", CLAIM, lambda: whodunit.explain(**CLAIM)),
    "prove": ("", CLAIM, lambda: whodunit.prove(**CLAIM)),
    "advise": (
        "",
        {"game": GAME, "among": ["Hall"], "limit": 2},
        lambda: whodunit.advise(GAME, among=["Hall"], limit=2),
    ),
    "advise/show": (
        "",
        {"game": GAME, "by": "Cy", "cards": ["Plum", "Rope"]},
        lambda: whodunit.advise_show(GAME, "Cy", ["Plum", "Rope"]),
    ),
    "review": ("", {"game": GAME}, lambda: whodunit.review(GAME)),
    "coach": ("", {"game": GAME, "marks": MARKS}, lambda: whodunit.coach(GAME, MARKS)),
    "puzzles/mystery": ("", {"level": "counting", "seed": 2}, lambda: puzzles.mystery("counting", seed=2)),
    "boards": ("?deck=classic-de", None, lambda: whodunit.boards("classic-de")),
    "boards/reach": (
        "",
        {"from": "Hall", "roll": 5, "occupied": [[8, 18]]},
        lambda: whodunit.reach("Hall", 5, occupied=[(8, 18)]),
    ),
    "puzzles/lock": ("", {"length": 3, "clues": CLUES, "limit": 3}, lambda: puzzles.lock(3, CLUES, limit=3)),
    "puzzles/trick/encode": ("", {"cards": FIVE}, lambda: puzzles.encode_trick(FIVE)),
    "puzzles/trick/decode": ("", {"shown": FOUR}, lambda: puzzles.decode_trick(FOUR)),
    "puzzles/race": ("", {"rows": 2, "columns": 3, "jump": 2}, lambda: puzzles.race(2, 3, 2)),
    "questions": (
        "",
        {"count": 3, "level": "basic", "rename": True},
        lambda: {"questions": list(whodunit.questions(3, level="basic", rename=True))},
    ),
    "grade": (
        "",
        {"answers": [{**KEY, "answer": "Answer: proved"}, {**KEY, "answer": None}]},
        lambda: whodunit.grade([{"meta": KEY}] * 2, ["Answer: proved", None]),
    ),
    "qr": ("", "K7M2QX", lambda: whodunit.qr("K7M2QX")),
}


@pytest.fixture(scope="module")
def fetch(binary):
    def fetch(path, body=None):
        data = body and (body if isinstance(body, str) else json.dumps(body)).encode()
        with urllib.request.urlopen(server.url + path, data) as response:
            text = response.read().decode()
            return json.loads(text) if "json" in response.headers["Content-Type"] else text

    with serve(binary) as server:
        yield fetch


def test_every_stateless_route_is_offered(fetch):
    routes = {path.removeprefix("/v1/") for path in fetch("/openapi.json")["paths"] if path.startswith("/v1/")}
    assert {route for route in routes if not route.startswith(("notebooks", "tables"))} == set(CALLS)


@pytest.mark.parametrize("route", CALLS)
def test_an_operation_answers_as_its_route_does(fetch, route):
    query, body, call = CALLS[route]
    assert pickle.loads(pickle.dumps(call())) == fetch(f"/v1/{route}{query}", body)


def test_the_series_are_those_of_the_command_line(printed, printed_lines):
    bots = ["logic", "paper", "focused"]
    standings = printed("arena", "--bots", ",".join(bots), "--games=12", "--seed=4", "--face-up", "--json")
    assert whodunit.arena(bots, 12, seed=4, face_up=True) == json.loads(standings)
    assert list(whodunit.simulate(2)) == printed_lines("simulate", "--games=2")
    last = printed_lines("simulate", "--games=3", "--players=3", "--view=referee", "--last", "--board", "--truth")
    assert list(whodunit.simulate(3, players=3, view="referee", last=True, board="classic", truth=True)) == last


def test_a_game_comes_in_any_form(friday):
    document = whodunit.normalize(friday)
    text = friday.read_text()
    forms = [text, text.encode("utf-16"), np.str_(text), document, MappingProxyType(document), json.dumps(document)]
    for form in [*forms, whodunit.normalize(text, "text"), whodunit.normalize(text, "csv")]:
        assert whodunit.deduce(form, after=np.int64(3)) == whodunit.deduce(friday, after=3)
        assert whodunit.explain(form, "envelope has Plum")["verdict"] == "proved"


@pytest.mark.parametrize(
    ("call", "code", "words"),
    [
        (lambda: whodunit.deduce(GAME.replace("Green", "Gren")), "unknown_name", "Mr. Green"),
        (lambda: whodunit.deduce(GAME, odd=True), "unknown_field", "odds"),
        (lambda: whodunit.deduce(GAME, engine="fast"), "unknown_value", "auto"),
        (lambda: whodunit.deduce(GAME, after=9), "invalid_option", "after"),
        (lambda: whodunit.normalize(GAME, "yaml"), "unknown_value", "csv"),
        (lambda: whodunit.explain(GAME, "Bem has Rope"), "unknown_name", "Ben"),
        (lambda: whodunit.check("batch.jsonl"), "invalid_option", "Path"),
        (lambda: whodunit.check([], after=-1), "invalid_value", "after"),
        (lambda: whodunit.arena(["logic", "lojic"]), "unknown_name", "logic"),
        (lambda: whodunit.arena(["logic", "logic"], 0), "invalid_value", "games"),
        (lambda: whodunit.questions(level="hard"), "unknown_value", "cases"),
        (lambda: list(whodunit.questions(min_steps=900, budget=10**5)), "budget_exhausted", "900"),
        (lambda: whodunit.grade([{"meta": KEY}], []), "invalid_option", "answers"),
        (lambda: whodunit.simulate(players=1), "invalid_value", "2 to 16"),
    ],
)
def test_a_refusal_is_a_problem_that_pickles(call, code, words):
    with pytest.raises(whodunit.Problem) as raised:
        call()
    problem = pickle.loads(pickle.dumps(raised.value))
    assert (problem.code, problem.document) == (code, raised.value.document)
    assert words in problem.detail == str(problem)


def test_a_file_name_in_place_of_a_game_gets_a_hint(friday):
    with pytest.raises(whodunit.Problem, match="pathlib.Path"):
        whodunit.deduce(str(friday))


def test_answers_may_outgrow_a_document():
    grades = pickle.loads(pickle.dumps(whodunit.grade([{"meta": KEY}] * 3, [" " * 10**6 + "Answer: proved"] * 3)))
    assert grades["all"]["right"] == 3 and "100.0%" in str(grades)


@pytest.mark.parametrize("cards", [7, 20], ids=["quick", "longer"])
def test_a_report_does_not_depend_on_how_long_it_takes(cards):
    deck = {"categories": [{"name": kind, "cards": [f"{kind}{n}" for n in range(cards)]} for kind in "abc"]}
    (line,) = whodunit.simulate(1, players=6, deck=deck, view="spectator", last=True)
    for after in (0, 4, 8, 12):
        (answer,) = whodunit.check(line, odds=True, after=after)
        assert whodunit.deduce(line["game"], odds=True, after=after) == answer["report"]


def test_a_budget_cuts_the_work_short(friday):
    assert not whodunit.deduce(friday, after=2, budget=1)["complete"]


def test_the_package_needs_no_extra_and_does_not_hide_the_grpc_client(tmp_path):
    (tmp_path / "whodunit/v1").mkdir(parents=True)
    (tmp_path / "whodunit/v1/service_pb2.py").touch()
    program = """
import sys
sys.modules.update(numpy=None, pandas=None, gymnasium=None, pettingzoo=None)
import whodunit
from whodunit.v1 import service_pb2
print(whodunit.evaluate(lambda view: view.actions[0], games=2)["games"])
whodunit.env()
"""
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == "2\n"
    assert "pip install pettingzoo" in done.stderr


def test_several_hidden_cards_and_open_sizes_are_shown() -> None:
    log = "Deck: black-vienna\nPlayers: Ana, Ben, Cy, Dee, Eli\nenvelope has K\nBen has exactly 5 of A, B, C, D, E"
    shown = repr(whodunit.sheet(log))
    assert "Not solved yet: suspect includes Agent K." in shown
    assert "Hand sizes: Ana 4 or 5, Ben 5, Cy 4 or 5," in shown
    report = whodunit.deduce(log)
    assert [row["solution_suspect"] for row in whodunit.rows([report])] == ['["Agent K"]']
    assert {"holder": "envelope", "card": "Agent K", "state": "has"} in whodunit.cells(report)
