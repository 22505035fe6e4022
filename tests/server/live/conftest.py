"""Tests that need more than Rust. `.ci/server` installs their tools and runs them."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from serving import serve


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[3]


@pytest.fixture(scope="session")
def binary():
    return os.environ["WHODUNIT_BINARY"]


@pytest.fixture
def server(binary):
    with serve(binary, "--games-per-minute", "0", "--joins-per-minute", "0") as server:
        yield server


@pytest.fixture(scope="session")
def grpc_client(root, tmp_path_factory):
    """Puts the modules that protoc generates on the import path."""
    folder = tmp_path_factory.mktemp("generated")
    outputs = [f"--python_out={folder}", f"--grpc_python_out={folder}"]
    sources = root.glob("proto/whodunit/v1/*.proto")
    subprocess.run([sys.executable, "-m", "grpc_tools.protoc", "-I", root / "proto", *outputs, *sources], check=True)
    sys.path.append(str(folder))
