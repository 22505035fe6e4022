"""Schemathesis against /openapi.json: no 5xx, and no response off its description."""

import subprocess

import pytest
from calls import GAME, call

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
]


def schemathesis(server, folder, *flags):
    command = ["schemathesis", "run", f"{server.url}/openapi.json", "--checks", ",".join(CHECKS), "--seed", "1"]
    command += ["--phases", "examples,coverage,fuzzing", "--max-examples", "25", "--suppress-health-check", "all"]
    subprocess.run([*command, "--request-timeout", "120", *flags], cwd=folder, check=True)


def test_every_route_as_a_stranger(server, tmp_path):
    schemathesis(server, tmp_path)


@pytest.mark.parametrize(
    ("games", "body"),
    [("notebooks", GAME), ("tables", {"name": "Ana", "bots": ["logic", "logic"], "start": True})],
)
def test_the_routes_of_a_stored_game_as_its_owner(server, tmp_path, games, body):
    game = call(f"{server.url}/v1/{games}", body)
    # The game must outlive the run, and an event stream has no end to wait for.
    (tmp_path / "schemathesis.toml").write_text(f"""
        [parameters]
        "path.id" = "{game["id"]}"

        [[operations]]
        include-name = ["DELETE /v1/{games}/{{id}}", "GET /v1/{games}/{{id}}/stream"]
        enabled = false
    """)
    authorization = f"Authorization: Bearer {game['token']}"
    schemathesis(server, tmp_path, "--include-path-regex", f"^/v1/{games}/[{{]id", "--header", authorization)
    call(f"{server.url}/v1/{games}/{game['id']}", token=game["token"])
