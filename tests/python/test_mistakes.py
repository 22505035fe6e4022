"""Natural slips get the right result or a clear refusal, never a plausible wrong number."""

import numpy as np
import pandas as pd
import pytest

import whodunit

LINE = {"game": "Players: Ana, Ben, Cy"}
QUESTIONS = [{"id": verdict[0], "meta": {"verdict": verdict, "level": "basic"}} for verdict in ("proved", "refuted")]


def first_action(view):
    return view.actions[0]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: whodunit.grade(QUESTIONS, "no"), "lists"),
        (lambda: whodunit.grade(QUESTIONS[0], ["proved"]), "lists"),
        (lambda: whodunit.grade(QUESTIONS, {"p": "proved"}), "No answer has the id 'r'"),
        (lambda: whodunit.grade(QUESTIONS[:1] * 2, {"p": "proved"}), "same id"),
        (lambda: whodunit.check(pd.DataFrame([LINE])), "to_dict"),
        (lambda: whodunit.check([LINE], jobs=0), "`jobs`"),
        (lambda: whodunit.check([LINE], start=2**64 - 1), "`start`"),
        (lambda: whodunit.deduce(LINE["game"], budget=-1), "`budget`"),
        (lambda: whodunit.simulate(-1), "`games`"),
        (lambda: whodunit.env().reset(seed=-1), "`seed`"),
        (lambda: whodunit.evaluate(first_action, seed=None), "`seed`"),
        (lambda: whodunit.evaluate(first_action, games=0), "`games`"),
        (lambda: whodunit.evaluate(first_action, retries=-1), "`retries`"),
        (lambda: whodunit.evaluate(first_action, ["paper", "logic", "focused"], players=3), "3 entries for 3 players"),
        (lambda: whodunit.evaluate(first_action, ["agent", "paper"]), "bots only"),
    ],
)
def test_a_slip_is_refused(call, words):
    with pytest.raises(whodunit.Problem, match=words):
        call()


def test_answers_in_a_dict_are_paired_by_id():
    grades = whodunit.grade(iter(QUESTIONS), {"r": "Answer: refuted", "p": "Answer: proved"})
    assert grades["read"] == ["proved", "refuted"]
    assert "100.0%" in repr(grades), "a notebook shows the table"


def test_a_broken_reply_loses_no_other():
    assert whodunit.grade(QUESTIONS, ["Answer: proved \ud83d", float("nan")])["read"] == ["proved", None]


def test_the_values_of_a_data_frame_are_taken():
    frame = pd.DataFrame([LINE | {"id": pd.Timestamp("2020-01-02")}])
    (answer,) = whodunit.check(frame.to_dict("records"), jobs=np.int64(1))
    assert (answer["id"], answer["report"]["status"]) == ("2020-01-02T00:00:00", "open")
