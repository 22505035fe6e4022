"""Rewards, flat records, arrays and the Gymnasium environment."""

import json
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import whodunit

STATES = {"has": 1, "maybe": 0, "lacks": -1}


def test_flat_records_have_one_schema_and_earn_the_same_rewards(printed_lines):
    options = [{"rename": True}, {"cite": True}, {"ask": "solution"}, {"counts": True}]
    flat = [record for each in options for record in whodunit.questions(3, level="basic", flat=True, **each)]
    nested = [question for each in options for question in whodunit.questions(3, level="basic", **each)]
    assert len({tuple((key, type(value)) for key, value in record.items()) for record in flat}) == 1
    assert flat[:3] == printed_lines("questions", "--count=3", "--level=basic", "--rename", "--flat")
    for record, question in zip(flat, nested, strict=True):
        right = f"{record['cited_proof']}\n<answer>{record['target']}</answer>"
        for asked in (record, question):
            assert whodunit.reward(asked, right) == whodunit.reward(asked, [{"content": right}]) == 1.0
            assert whodunit.reward(asked, "Answer: who knows") == whodunit.reward(asked, None) == 0.0


def test_arrays_hold_what_cells_gives_for_tables_of_any_size():
    # The tables grow from one chunk of lines to the next, and shrink again.
    tables = [{"players": 3}, {"players": 5, "face_down": 2}, {"deck": "master-detective"}, {"players": 3}]
    lines = [line for table in tables for line in list(whodunit.simulate(9, **table))[:130]]
    lines += [{"id": 7, "game": "Players: Ana, Ana"}, {"game": "Players: Ana, Ben\nAna has Rope\nBen has Rope"}]
    sheets = whodunit.arrays(lines, odds=True)
    assert sheets["state"].shape == sheets["odds"].shape == (len(lines), 7, 30) and "holders" not in sheets
    assert list(sheets["status"][-2:]) == ["error", "contradictory"] and list(sheets["errors"]) == [len(lines) - 2]
    assert list(sheets["id"][[0, -2, -1]]) == [lines[0]["id"], "7", ""] and sheets["complete"][:-2].all()
    for row, answer in enumerate(whodunit.check(lines, odds=True)):
        cells, table = list(whodunit.cells(answer)), sheets["tables"][sheets["table"][row]]
        assert (sheets["state"][row] != -2).sum() == (~np.isnan(sheets["odds"][row])).sum() == len(cells)
        for cell in cells:
            at = row, table["holders"].index(cell["holder"]), table["cards"].index(cell["card"])
            assert sheets["state"][at] == STATES[cell["state"]] and abs(sheets["odds"][at] - cell["odds"]) < 1e-6


def test_arrays_take_a_file_and_an_empty_batch(tmp_path):
    lines, path = list(whodunit.simulate(1)), tmp_path / "batch.jsonl"
    path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    sheets = whodunit.arrays(path)
    assert (sheets["state"] == whodunit.arrays(lines)["state"]).all() and "odds" not in sheets
    assert sheets["holders"] == ["Ana", "Ben", "Cy", "Dee", "envelope"]
    assert whodunit.arrays([], odds=True)["odds"].shape == (0, 0, 0)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", [{}, {"against": "paper", "players": 3, "board": "classic", "text": True}])
def test_the_gymnasium_environment_passes_its_check(options):
    check_env(gymnasium.make("whodunit:Whodunit-v0", **options).unwrapped)


def test_an_illegal_action_costs_a_penalty_and_changes_nothing():
    env = gymnasium.make("whodunit:Whodunit-v0", penalty=0.25, max_refusals=2).unwrapped
    before, info = env.reset(seed=3)
    assert (env.action_masks() == info["action_mask"]).all()
    after, reward, terminated, truncated, info = env.step(np.argmin(info["action_mask"]))
    assert (reward, terminated, truncated) == (-0.25, False, False) and "is not open" in info["refusal"]
    assert (before["observation"] == after["observation"]).all()
    assert pickle.loads(pickle.dumps(env)).step("dance")[1:4] == (-0.25, False, True)
    assert env.step(np.argmax(info["action_mask"]))[4]["refusal"] == ""


@pytest.mark.parametrize(
    "reply",
    [
        "I wonder.\n<answer>accuse Plum, Rope, Hall</answer>",
        "<answer>\naccuse Plum, Rope, Hall\n</answer>\nGood luck to all.",
        "So my move is $\\boxed{\\text{accuse Plum, Rope, Hall}}$.",
        '```json\n{"type": "accuse", "cards": ["Plum", "Rope", "Hall"]}\n```',
        '{"move": "accuse Plum, Rope, Hall"}',
        '{"action": "accuse", "cards": ["Plum", "Rope", "Hall"]}',
        "<think>pass</think>**Answer:** accuse Plum, Rope, Hall</s>",
    ],
)
def test_a_move_is_read_through_any_wrapper(reply):
    env = gymnasium.make("whodunit:Whodunit-v0")
    _, info = env.reset(seed=3)
    while "accuse" not in info["moves"]:
        *_, info = env.step(np.argmax(info["action_mask"]))
    assert env.step(f"{reply}\nWait, that is wrong.")[4]["refusal"]
    _, reward, terminated, _, info = env.step(reply)
    assert (reward, terminated, info["accused_wrongly"], info["refusal"]) == (-1, True, True, "")
