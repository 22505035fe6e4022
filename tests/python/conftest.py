"""These tests run against the installed wheel, and compare it with the binary that WHODUNIT_BINARY names."""

import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def friday():
    return ROOT / "examples/friday.txt"


@pytest.fixture(scope="session")
def binary():
    return os.environ["WHODUNIT_BINARY"]


@pytest.fixture(scope="session")
def printed(binary):
    """What a command prints."""

    def run(*arguments, stdin=None):
        done = subprocess.run([binary, *map(str, arguments)], input=stdin, capture_output=True, text=True)
        assert done.stdout, done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="session")
def printed_lines(printed):
    return lambda *arguments, **options: [json.loads(line) for line in printed(*arguments, **options).splitlines()]
