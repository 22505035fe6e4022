"""Every example in docs/python.md is run as it is printed."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs/python.md").read_text()
EXAMPLES = dict(re.findall(r"^#+ ([^\n]*)\n(?:(?!^#).)*?^```python\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL))
# An output that states its usage spares the mock model the download of a tokenizer.
MOCK_EVALUATION = """from inspect_ai import eval, model
    output = model.ModelOutput.from_content("mockllm", "Answer: proved")
    output.usage = model.ModelUsage()
    [log] = eval(deduction(9), model=model.get_model("mockllm/model", custom_outputs=[output] * 9), display="none")
    assert log.status == "success" and round(log.results.scores[0].metrics["mean"].value * 9) == 3, log.error"""
# What must hold after each example, by its heading.
CHECKS = {
    "Python": "assert report['solution']['weapon'] == 'Revolver'",
    "Generate and grade": "assert grades['all']['right'] * 3 == grades['all']['questions'] == len(questions)",
    "A data set and a reward": "assert reward([row['target'] for row in data], **data[:]).count(0.5) == 20",
    "An Inspect task": MOCK_EVALUATION,
    "A large batch into numpy": "assert sheets['odds'].shape[1:] == (5, 21) and len(sheets['id']) > 1000",
    "Gymnasium": "assert reward in (1, -1) and terminated",
    "An agent against the bots": "assert score['games'] == 200 and score['interval'][0] > 0.05",
    "A large batch into pandas": "assert len(frame) > 1000 and set(frame.verdict) >= {'proved', 'undetermined'}",
    "The environment": "assert not env.agents and env.record()['events']",
    "On a cluster": "assert answers == list(whodunit.check(lines, odds=True)) and answers[-1]['line'] == len(lines)",
}


def test_no_example_is_left_out():
    assert set(EXAMPLES) == set(CHECKS) and len(EXAMPLES) == PAGE.count("```python")


@pytest.mark.parametrize("heading", CHECKS)
def test_an_example_is_short_and_works(heading, root, tmp_path):
    assert len(EXAMPLES[heading].splitlines()) < 15
    script = tmp_path / "example.py"
    script.write_text(f"{EXAMPLES[heading]}\nif __name__ == '__main__':\n    {CHECKS[heading]}\n")
    shutil.copytree(root / "examples", tmp_path / "examples")
    offline = os.environ | {"HF_HOME": str(tmp_path), "HF_HUB_OFFLINE": "1", "XDG_DATA_HOME": str(tmp_path)}
    done = subprocess.run([sys.executable, script], cwd=tmp_path, env=offline, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
