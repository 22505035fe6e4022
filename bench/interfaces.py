"""An adapter for each interface. It turns a `Call` into a `Run`, or into `None` if it does not offer the operation."""

import http.client
import json
import random
import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from inputs import Call, claim_of, claim_text
from serving import Json, serve

Run = Callable[[], tuple[float, str]]
"""Makes the call once. It gives the milliseconds and the answer as text, or raises `CallError`."""
Adapter = Callable[[Call], Run | None]

# Their game is the whole body, and their other fields are the query.
GAME_AS_BODY = ("deduce", "normalize", "cnf")
PYTHON_ONLY = ("arrays", "environment")
STORED = ("notebook", "table")


class CallError(Exception):
    """A refusal, or any other failure of a call."""


def timed(task: Callable[[], Any], text: Callable[[Any], str], *failures: type[Exception]) -> Run:
    def run() -> tuple[float, str]:
        start = time.perf_counter()
        try:
            answer = task()
        except failures as failure:
            raise CallError(failure) from failure
        return 1000 * (time.perf_counter() - start), text(answer)

    return run


def mark(answer: str) -> str:
    """`*` if the answer is not complete. One that holds an error, as a line of a batch may, is a failure."""
    if found := re.search(r'"error":\s*\{.{0,300}|"(ODDS_METHOD_)?unavailable".{0,300}', answer, re.I | re.S):
        raise CallError(found[0])
    return "*" if re.search(r'"complete":\s*false', answer) else ""


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))


def json_lines(lines: list[Json]) -> str:
    return "".join(as_text(line) + "\n" for line in lines)


def arguments(call: Call, folder: Path) -> list[str]:
    """The call as a command's arguments. Documents become files in `folder`."""

    def file(content: Any) -> str:
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False, encoding="utf-8") as written:
            written.write(as_text(content))
        return written.name

    words = call.operation.replace("puzzles", "puzzle").removesuffix("/show").removeprefix("boards/").split("/")
    words += {"check": ["--quiet"], "cnf": [], "questions": [], "simulate": []}.get(call.operation, ["--json"])
    if call.operation == "puzzles/lock":
        return [*words, "--file", file(call.fields)]
    for key, value in call.fields.items():
        match key, value:
            case "game", _:
                words.append(file(value))
            case "lines" | "answers", _:
                words.append(file(json_lines([{"id": at} | line for at, line in enumerate(value)])))
            case "claim", _:
                words.append(claim_text(value))
            case "marks", _:
                words += [claim_text(claim_of(mark)) for mark in value]
            case "rows" | "columns", _:
                words.append(str(value))
            case "cards", _ if "trick" in words:
                words += value
            case _, bool():
                words += [f"--{key}"] * value
            case _, dict():
                words += [f"--{key}", file(value)]
            case _, list():
                words += [f"--{key}", ",".join(value)]
            case _:
                words += [f"--{key}", str(value)]
    return words


def check_exit(status: int, errors: bytes) -> None:
    """Status 1 is an answer too: a contradictory game, or a claim that is not proved."""
    if status not in (0, 1) or b"Traceback" in errors:
        raise CallError(f"status {status}: {errors.decode()}")


@contextmanager
def command_line(binary: str) -> Iterator[Adapter]:
    """A whole process for each call."""

    def text(process: subprocess.CompletedProcess[bytes]) -> str:
        check_exit(process.returncode, process.stderr)
        return process.stdout.decode()

    def adapt(call: Call) -> Run | None:
        if call.operation in PYTHON_ONLY + STORED:
            return None
        command = [binary, *arguments(call, Path(folder))]
        return timed(lambda: subprocess.run(command, capture_output=True), text)

    with tempfile.TemporaryDirectory() as folder:
        yield adapt


@contextmanager
def over_http(binary: str) -> Iterator[Adapter]:
    """One connection on loopback, to a server on SQLite."""

    def send(path: str, body: str | None = None, token: str | None = None, method: str = "POST") -> bytes:
        headers = {"authorization": f"Bearer {token}"} if token else {}
        connection.request(method, f"/v1/{path}", body and body.encode(), headers)
        response = connection.getresponse()
        answer = response.read()
        if response.status >= 300:
            raise CallError(f"status {response.status}: {answer.decode()}")
        return answer

    def keep_notebook(fields: Json) -> bytes:
        notebook = json.loads(send("notebooks", as_text(fields["game"])))
        send(f"notebooks/{notebook['id']}/events", as_text(fields["event"]), notebook["token"])
        return send(f"notebooks/{notebook['id']}/undo", None, notebook["token"])

    def play_round(fields: Json) -> bytes:
        table = json.loads(send("tables", as_text(fields["table"] | {"start": True, "bot_pause_ms": 0})))
        path, token = f"tables/{table['id']}", table["token"]
        answer = send(f"{path}/moves", '{"type":"pass"}', token)
        while not (view := json.loads(answer)).get("result"):
            if not (prompt := view.get("prompt")):
                time.sleep(0.001)
                answer = send(path, None, token, "GET")
            elif "show" in prompt["moves"]:
                answer = send(f"{path}/moves", as_text({"type": "show", "card": prompt["cards"][0]}), token)
            else:
                break
        return answer

    def adapt(call: Call) -> Run | None:
        if call.operation in (*PYTHON_ONLY, "simulate"):
            return None
        # The server drops a connection that is idle for long.
        connection.close()
        if call.operation in STORED:
            task = keep_notebook if call.operation == "notebook" else play_round
            return timed(lambda: task(call.fields), bytes.decode)
        query = dict(call.fields)
        if call.operation == "check":
            body = json_lines(query.pop("lines"))
        elif call.operation in GAME_AS_BODY:
            body = as_text(query.pop("game"))
        else:
            body, query = as_text(query), {}
        path = f"{call.operation}?{urlencode({key: as_text(value) for key, value in query.items()})}"
        return timed(lambda: send(path, body), bytes.decode)

    with (
        serve(binary, "--games-per-minute", "0") as server,
        closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=120)) as connection,
    ):
        yield adapt


def for_proto(descriptor: Any, document: Json) -> Json:
    """A document in protobuf's JSON form. A field that the message lacks is kept, for the parser to refuse."""
    fields = dict(document)
    if deck := fields.pop("deck", None):
        fields |= {"edition": deck} if isinstance(deck, str) else deck
    if isinstance(fields.get("game"), str) and "text_log" in descriptor.fields_by_name:
        fields["text_log"] = fields.pop("game")

    def convert(field: Any, value: Any) -> Any:
        if isinstance(value, list):
            return [convert(field, item) for item in value]
        if field and field.enum_type:
            prefix = field.enum_type.values[0].name.removesuffix("UNSPECIFIED")
            return prefix + value.upper()
        return for_proto(field.message_type, value) if field and isinstance(value, dict) else value

    return {key: convert(descriptor.fields_by_name.get(key), value) for key, value in fields.items()}


@contextmanager
def over_grpc(binary: str) -> Iterator[Adapter]:
    """The messages come from reflection, so an older server cannot be sent a field that it would ignore."""
    import grpc
    from google.protobuf import descriptor_pool, json_format, message_factory
    from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

    def text(answers: list[Any]) -> str:
        return as_text([json_format.MessageToDict(it, always_print_fields_with_no_presence=True) for it in answers])

    def adapt(call: Call) -> Run | None:
        method = service.methods_by_name.get(call.operation.rpartition("/")[2].title())
        if not method:
            return None
        request, response = map(message_factory.GetMessageClass, (method.input_type, method.output_type))
        fields = dict(call.fields)
        if call.operation == "boards/reach":
            fields["from"] = {"room": fields["from"]}
        documents = [line | fields for line in fields.pop("lines", [{}])]
        try:
            messages = [json_format.ParseDict(for_proto(method.input_type, it), request()) for it in documents]
        except json_format.ParseError as failure:
            raise CallError(failure) from failure
        route = f"/{service.full_name}/{method.name}", request.SerializeToString, response.FromString
        if call.operation == "check":
            return timed(lambda: list(channel.stream_stream(*route)(iter(messages))), text, grpc.RpcError)
        return timed(lambda: [channel.unary_unary(*route)(*messages)], text, grpc.RpcError)

    options = [("grpc.enable_http_proxy", 0), ("grpc.max_receive_message_length", -1)]
    with serve(binary) as server, grpc.insecure_channel(f"127.0.0.1:{server.port}", options) as channel:
        pool = descriptor_pool.DescriptorPool(ProtoReflectionDescriptorDatabase(channel))
        service = pool.FindServiceByName("whodunit.v1.Whodunit")
        yield adapt


@contextmanager
def in_python(_: str) -> Iterator[Adapter]:
    """The installed package, in this process."""
    import whodunit

    def take_steps(steps: int, seed: int, **table: Any) -> None:
        """An agent that moves at random, and never accuses: that is the last action."""
        env, rng = whodunit.env(**table), random.Random(seed)
        env.reset(seed=seed)
        for _ in range(steps):
            if any(env.terminations.values()) or any(env.truncations.values()):
                env.reset()
            env.step(rng.choice(env.observe(env.agent_selection)["action_mask"][:-1].nonzero()[0].tolist()))

    functions: dict[str, Callable[..., Any]] = {
        "advise/show": whodunit.advise_show,
        "boards/reach": lambda **fields: whodunit.reach(fields["from"], fields["roll"]),
        "check": lambda **fields: list(whodunit.check(**fields)),
        "questions": lambda **fields: list(whodunit.questions(**fields)),
        "simulate": lambda **fields: list(whodunit.simulate(**fields)),
        "grade": lambda answers: whodunit.grade(answers, [it["answer"] for it in answers]),
        "arrays": lambda **fields: [{"error": it} for it in whodunit.arrays(**fields)["errors"].values()],
        "environment": take_steps,
        "puzzles/mystery": whodunit.puzzles.mystery,
        "puzzles/lock": whodunit.puzzles.lock,
        "puzzles/trick/encode": whodunit.puzzles.encode_trick,
        "puzzles/race": whodunit.puzzles.race,
    }

    def adapt(call: Call) -> Run | None:
        if call.operation in STORED:
            return None
        function = functions.get(call.operation) or getattr(whodunit, call.operation)
        return timed(lambda: function(**call.fields), as_text, whodunit.Problem)

    yield adapt


@contextmanager
def in_node(_: str) -> Iterator[Adapter]:
    """The checkout's JavaScript package, in one Node process, which times the calls itself."""

    def ask(line: str) -> tuple[float, str]:
        assert node.stdin and node.stdout
        print(line, file=node.stdin, flush=True)
        reply = json.loads(node.stdout.readline() or '{"failure": "Node has ended."}')
        if "failure" in reply:
            raise CallError(reply["failure"])
        return reply["milliseconds"], reply["answer"]

    def adapt(call: Call) -> Run | None:
        line = as_text([call.operation, call.fields])
        return None if call.operation in (*PYTHON_ONLY, "simulate") else lambda: ask(line)

    command = ["node", str(Path(__file__).with_name("package.js"))]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as node:
        yield adapt


INTERFACES: dict[str, Callable[[str], AbstractContextManager[Adapter]]] = {
    "cli": command_line,
    "http": over_http,
    "grpc": over_grpc,
    "python": in_python,
    "javascript": in_node,
}
