"""The examples of the front-end guide and the API reference, run as they are written."""

import html
import json
import os
import re
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from calls import GAME, send


def blocks(root, language, server):
    pages = [(root / "docs" / page).read_text() for page in ("guides/front-ends.md", "api.md")]
    text = "\n".join(pages).replace("localhost:8080", f"127.0.0.1:{server.port}")
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


def run(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True, timeout=120).stdout


def test_shell_and_python(root, server, tmp_path):
    (tmp_path / "proto").symlink_to(root / "proto")
    deduce, check, _generate = (run("sh", "-ec", block, cwd=tmp_path) for block in blocks(root, "sh", server))
    assert json.loads(deduce)["odds"]["cards"]["Professor Plum"] == {"envelope": 1}
    assert json.loads(check)["claims"][0]["verdict"] == "proved"
    printed = [run("python3", "-c", block, cwd=tmp_path) for block in blocks(root, "python", server)]
    assert printed == ["Professor Plum\n"]


def test_the_problem_shown_is_the_one_sent(root, server):
    game = json.loads(json.dumps(GAME).replace('"Plum", "Rope"', '"Plum", "Rop"'))
    assert json.load(send(f"{server.url}/v1/deduce", game)) == json.loads(blocks(root, "json", server)[0])


def page_in_chromium(url, profile):
    flags = ["--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking"]
    flags += ["--disable-component-update", "--disable-sync", "--no-proxy-server", f"--user-data-dir={profile}"]
    # Any request to another host fails, as it would without a network.
    flags += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--virtual-time-budget=60000"]
    flags += ["--no-sandbox"] if os.geteuid() == 0 else []
    return html.unescape(run("chromium", *flags, "--dump-dom", url))


def test_fetch_from_a_page_on_another_origin(root, server, tmp_path):
    (script,) = blocks(root, "js", server)
    show = "console.log = (text) => { document.title = text; };"
    (tmp_path / "index.html").write_text(f'<script type="module">{show}\n{script}</script>')
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        page = page_in_chromium(f"http://127.0.0.1:{site.server_port}/", tmp_path / "profile")
        site.shutdown()
    assert "<title>Professor Plum</title>" in page


def test_the_docs_page_lists_the_routes_without_a_network(server, tmp_path):
    assert "Deduce a game" in page_in_chromium(f"{server.url}/docs", tmp_path)
