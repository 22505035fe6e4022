"""Every example in docs/python.md is run as it is printed."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs/python.md").read_text()
EXAMPLES = dict(re.findall(r"^#+ ([^\n]*)\n(?:(?!^#).)*?^```python\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL))
# What must hold after each example, by its heading.
CHECKS = {
    "Python": "assert report['solution']['weapon'] == 'Revolver'",
    "Generate and grade": "assert grades['all']['right'] * 3 == grades['all']['questions'] == len(questions)",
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
    done = subprocess.run([sys.executable, script], cwd=root, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
