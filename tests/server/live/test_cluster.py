"""The layout of docker/compose.yaml, and its nginx.conf, as plain processes on loopback."""

import json
import os
import shlex
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import grpc
import pytest
from calls import GAME, call, send

from serving import serve

EVENT = {"type": "suggestion", "by": "Ben", "cards": ["White", "Wrench", "Lounge"], "refuted_by": "Cy"}


@pytest.fixture(scope="module")
def services(root):
    compose = [*shlex.split(os.environ.get("COMPOSE", "docker compose")), "--file", root / "docker/compose.yaml"]
    environment = os.environ | {"POSTGRES_PASSWORD": "example"}
    config = subprocess.run(
        [*compose, "config", "--format", "json"], env=environment, check=True, stdout=subprocess.PIPE
    )
    return json.loads(config.stdout)["services"]


def free_ports(count):
    with ExitStack() as stack:
        return [stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


def replaced(text, old, new):
    assert old in text
    return text.replace(old, new)


def await_port(port):
    for _ in range(600):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    raise TimeoutError(port)


@pytest.fixture
def cluster(binary, services):
    """Only addresses and file locations differ from what Compose would run."""
    config = Path(services["nginx"]["volumes"][0]["source"]).read_text()
    local = {
        "WHODUNIT_DATABASE": os.environ["WHODUNIT_TEST_POSTGRES"],
        "WHODUNIT_TRUSTED_PROXIES": "127.0.0.1",
        "WHODUNIT_GAMES_PER_MINUTE": "2",
    }
    with ExitStack() as stack:
        servers = []
        for name in services["nginx"]["depends_on"]:
            settings = [f"{key}={value}" for key, value in (services[name]["environment"] | local).items()]
            servers.append(stack.enter_context(serve(binary, wrapper=["env", *settings])))
            config = replaced(config, f"{name}:8080", f"127.0.0.1:{servers[-1].port}")
        ports = free_ports(2)
        for published, port in zip(services["nginx"]["ports"], ports, strict=True):
            config = replaced(config, f"listen {published['target']}", f"listen 127.0.0.1:{port}")

        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        folder.chmod(0o755)
        kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        config = replaced(config, "\nhttp {", "\nhttp {" + "".join(f"{kind}_temp_path {kind};" for kind in kinds))
        (folder / "nginx.conf").write_text(config)
        command = ["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr", "-g", "daemon off; pid nginx.pid;"]
        nginx = stack.enter_context(subprocess.Popen(command))
        stack.callback(nginx.terminate)
        await_port(ports[0])
        yield SimpleNamespace(url=f"http://127.0.0.1:{ports[0]}", grpc=f"127.0.0.1:{ports[1]}", servers=servers)


def next_revision(stream):
    return next((int(line[3:]) for line in stream if line.startswith(b"id:")), None)


def test_events_cross_servers_unbuffered_and_survive_the_loss_of_one(cluster):
    notebook = call(f"{cluster.url}/v1/notebooks", GAME)
    path, token = f"/v1/notebooks/{notebook['id']}", notebook["token"]
    with send(f"{cluster.url}{path}/stream", token=token) as stream:
        assert next_revision(stream) == 1
        for revision, server in enumerate(cluster.servers, start=2):
            call(f"{server.url}{path}/events", EVENT, token)
            assert next_revision(stream) == revision

        (holder,) = (it for it in cluster.servers if b"\nwhodunit_open_streams 1" in send(f"{it.url}/metrics").read())
        holder.process.terminate()
        assert next_revision(stream) is None
    assert holder.process.wait(120) == 0

    assert [call(f"{cluster.url}{path}/events", EVENT, token)["revision"] for _ in range(2)] == [4, 5]
    with send(f"{cluster.url}{path}/stream", token=token, headers={"Last-Event-ID": "3"}) as stream:
        assert [next_revision(stream), next_revision(stream)] == [4, 5]


@pytest.mark.parametrize("client", ["sends first", "sends first in chunks", "reads as it sends"])
def test_a_long_batch(cluster, client):
    lines = [json.dumps({"id": n, "meta": "m" * 100_000, "game": GAME}).encode() + b"\n" for n in range(300)]
    if client == "reads as it sends":
        curl = ["curl", "-sS", "--max-time", "120", "--http2-prior-knowledge", "-X", "POST", "-T", "-"]
        answers = subprocess.check_output([*curl, f"http://{cluster.grpc}/v1/check"], input=b"".join(lines))
    else:
        answers = send(f"{cluster.url}/v1/check", b"".join(lines) if client == "sends first" else iter(lines)).read()
    assert [json.loads(line)["id"] for line in answers.splitlines()] == list(range(300))


def test_grpc_streams_both_ways(cluster, grpc_client):
    from whodunit.v1 import service_pb2, service_pb2_grpc

    with grpc.insecure_channel(cluster.grpc) as channel:
        requests = (service_pb2.CheckRequest(id=str(n), text_log="Players: Ana, Ben, Cy") for n in range(500))
        answers = service_pb2_grpc.WhodunitStub(channel).Check(requests, timeout=120)
        assert [answer.id for answer in answers if answer.report.complete] == [str(n) for n in range(500)]


def test_long_headers_in_an_answer_take_nothing_down(cluster, grpc_client):
    from whodunit.v1 import service_pb2, service_pb2_grpc

    with grpc.insecure_channel(cluster.grpc, compression=grpc.Compression.Gzip) as channel:
        deduce = service_pb2_grpc.WhodunitStub(channel).Deduce
        name = "🔪" * 99
        for _ in range(2):
            with pytest.raises(grpc.RpcError) as failure:
                deduce(service_pb2.DeduceRequest(text_log=f"Players: {name}🔧, Ben\n{name}🕯 has Rope"))
            assert failure.value.code() == grpc.StatusCode.INVALID_ARGUMENT
        assert deduce(service_pb2.DeduceRequest(text_log="Players: Ana, Ben" + " " * 1000)).complete

    mirrored = {"Origin": "https://example.com", "Access-Control-Request-Headers": "x" * 6000}
    for _ in range(2):
        send(f"{cluster.url}/v1/deduce", headers=mirrored, method="OPTIONS")
    assert send(f"{cluster.url}/v1/decks").status == 200


def test_a_client_cannot_choose_its_address(cluster):
    claims = ({"X-Forwarded-For": f"192.0.2.{n}"} for n in range(10))
    assert 429 in [send(f"{cluster.url}/v1/notebooks", GAME, headers=claim).status for claim in claims]


def test_errors_stay_problems(cluster):
    def code(path, body=None):
        response = send(cluster.url + path, body)
        assert response.headers["Content-Type"] == "application/problem+json"
        return json.load(response)["code"]

    assert code("/v1/deduce", b" " * (3 << 20)) == "too_large"
    assert code("/metrics") == "not_found"
    for server in cluster.servers:
        server.process.kill()
        server.process.wait()
    assert code("/v1/decks") == "unavailable"
