"""The backup and restore commands of docs/operations.md, run as they are written."""

import os
import re
import subprocess

import pytest
from calls import GAME, call

from serving import serve


@pytest.mark.parametrize("kind", ["SQLite", "PostgreSQL"])
def test_a_backup_of_a_running_server_restores(root, binary, tmp_path, kind):
    backup, restore = re.findall(rf"\| {kind} \| `(.*)` \| `(.*)` \|", (root / "docs/operations.md").read_text())[0]
    database = str(tmp_path / "whodunit.db") if kind == "SQLite" else os.environ["WHODUNIT_TEST_POSTGRES"]

    def shell(command):
        subprocess.run(
            ["sh", "-ec", command], cwd=tmp_path, env=os.environ | {"WHODUNIT_DATABASE": database}, check=True
        )

    with serve(binary, "--database", database) as server:
        notebook = call(f"{server.url}/v1/notebooks", GAME)
        path, token = f"/v1/notebooks/{notebook['id']}", notebook["token"]
        shell(backup)
        assert call(f"{server.url}{path}/events", GAME["events"][0], token)["revision"] == 2
    shell(restore)
    with serve(binary, "--database", database) as server:
        restored = call(server.url + path, token=token)
        assert (restored["revision"], restored["game"]) == (1, notebook["game"])
        assert call(f"{server.url}{path}/events", GAME["events"][0], token)["revision"] == 2
