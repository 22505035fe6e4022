"""gRPC from another language's client."""

import grpc
import pytest
from calls import GAME, call
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

LOG = """Players: Ana, Ben, Cy
Me: Ana
Hand: Mustard, Green, Knife, Rope, Hall, Study
Ana suggests Plum, Rope, Study: nobody shows"""


@pytest.fixture
def channel(server, grpc_client):
    with grpc.insecure_channel(f"127.0.0.1:{server.port}") as channel:
        yield channel


def test_every_call(server, channel):
    from whodunit.v1 import game_pb2, report_pb2, service_pb2, service_pb2_grpc

    stub = service_pb2_grpc.WhodunitStub(channel)
    report = stub.Deduce(service_pb2.DeduceRequest(text_log=LOG, odds=True))
    expected = call(f"{server.url}/v1/deduce?odds=true", GAME)
    assert {card: dict(it.holders) for card, it in report.odds.cards.items()} == expected["odds"]["cards"]

    claim = game_pb2.Claim(type="CLAIM_TYPE_HAS", player="envelope", card="Plum")
    finding = stub.Explain(service_pb2.ExplainRequest(text_log=LOG, claim=claim))
    assert (finding.verdict, finding.events) == (report_pb2.VERDICT_PROVED, [1])

    advice = stub.Advise(service_pb2.AdviseRequest(text_log=LOG, limit=5, distinct=True))
    expected = call(f"{server.url}/v1/advise", {"game": GAME, "limit": 5, "distinct": True})
    assert [(list(it.cards), it.bits) for it in advice.suggestions] == [
        (it["cards"], it["bits"]) for it in expected["suggestions"]
    ]

    requests = (service_pb2.CheckRequest(id=str(n), text_log=LOG * (n != 7)) for n in range(2000))
    answers = list(stub.Check(requests))
    assert [answer.id for answer in answers] == [str(n) for n in range(2000)]
    assert [answer.id for answer in answers if answer.HasField("error")] == ["7"]


def test_errors_carry_the_problem(channel):
    from whodunit.v1 import report_pb2, service_pb2, service_pb2_grpc

    stub = service_pb2_grpc.WhodunitStub(channel)
    with pytest.raises(grpc.RpcError) as failure:
        stub.Deduce(service_pb2.DeduceRequest(text_log=LOG.replace("Plum", "Plümb")))
    problem = report_pb2.Problem.FromString(dict(failure.value.trailing_metadata())["problem-bin"])
    assert (failure.value.code(), failure.value.details()) == (grpc.StatusCode.INVALID_ARGUMENT, problem.detail)
    assert (problem.line, problem.suggestions[0]) == (4, "Professor Plum")

    with pytest.raises(grpc.RpcError) as failure:
        stub.Deduce(service_pb2.DeduceRequest(text_log=" " * (3 << 20)))
    assert failure.value.code() == grpc.StatusCode.RESOURCE_EXHAUSTED

    with pytest.raises(grpc.RpcError) as failure:
        channel.unary_unary("/whodunit.v1.Whodunit/Guess")(b"")
    assert failure.value.code() == grpc.StatusCode.UNIMPLEMENTED


def test_reflection(channel):
    database = ProtoReflectionDescriptorDatabase(channel)
    assert {"whodunit.v1.Whodunit", "grpc.health.v1.Health"} <= set(database.get_services())
    service = database.FindFileContainingSymbol("whodunit.v1.Whodunit").service[0]
    methods = [
        "Deduce",
        "Explain",
        "Advise",
        "Review",
        "Coach",
        "Mystery",
        "Check",
        "Boards",
        "Reach",
        "Questions",
        "Grade",
    ]
    assert [method.name for method in service.method] == methods


def test_a_health_watcher_is_told_of_the_shutdown(server, channel):
    changes = health_pb2_grpc.HealthStub(channel).Watch(health_pb2.HealthCheckRequest(), timeout=120)
    assert next(changes).status == health_pb2.HealthCheckResponse.SERVING
    server.process.terminate()
    assert [change.status for change in changes] == [health_pb2.HealthCheckResponse.NOT_SERVING]
    assert server.process.wait(120) == 0
