"""Encodings, warnings and messages, in every function that reads a game."""

import json

import pytest

import whodunit

GAME = "Star Wars\nPlayers: Łucja, Ben, Cy\nMe: Ben\nHand: Mustard, Plum, Knife, Rope, Hall, Study"
CALLS = {
    "deduce": whodunit.deduce,
    "sheet": lambda game, **options: whodunit.sheet(game, **options).report,
    "explain": lambda game, **options: whodunit.explain(game, "Łucja lacks Rope", **options),
    "prove": lambda game, **options: whodunit.prove(game, "Łucja lacks Rope", **options),
    "advise": lambda game, **options: whodunit.advise(game, among=["Plum", "Rope", "Hall"], **options),
    "advise_show": lambda game, **options: whodunit.advise_show(game, "Łucja", ["Rope"], **options),
    "normalize": whodunit.normalize,
    "text": lambda game, **options: whodunit.normalize(game, "text", **options),
    "csv": lambda game, **options: whodunit.normalize(game, "csv", **options),
    "cnf": whodunit.cnf,
}


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_bytes_and_files_are_decoded_as_the_keyword_says(call, tmp_path):
    file = tmp_path / "game.txt"
    file.write_text(GAME, "cp1250")
    for game in (file, file.read_bytes(), GAME):
        assert call(game, encoding="windows-1250") == call(GAME)
    with pytest.raises(whodunit.Problem, match="UTF-8"):
        call(file)
    with pytest.raises(whodunit.Problem, match="klingon"):
        call(file, encoding="klingon")


def test_a_batch_is_decoded_as_the_keyword_says():
    batch = json.dumps({"game": GAME}, ensure_ascii=False)
    expected = [{"report": whodunit.deduce(GAME)}]
    assert list(whodunit.check(batch.encode("cp1250"), encoding="windows-1250")) == expected
    assert list(whodunit.check(batch, encoding="windows-1250")) == expected
    assert next(whodunit.check(batch.encode("cp1250")))["error"]["code"] == "unreadable"
    with pytest.raises(whodunit.Problem, match="whole batch"):
        whodunit.check([batch.encode("cp1250")], encoding="windows-1250")


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_every_answer_has_the_games_warnings(call):
    (warning,), answer = whodunit.deduce(GAME)["warnings"], call(GAME)
    assert "Warning: Line 1: " in answer if isinstance(answer, str) else answer["warnings"] == [warning]


def test_a_problem_has_its_message():
    with pytest.raises(whodunit.Problem) as raised:
        whodunit.check([], jobs=0)
    arguments = {"name": "jobs", "least": 1, "bits": 32, "value": "0"}
    assert raised.value.message == {"id": "python-not-whole", "args": arguments}
