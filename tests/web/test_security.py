"""Who may call a server, and how large a request may be."""

import gzip
import json
import zlib

import pytest
import zstandard
from support.judge_api import REQUEST, Even, client_of

from nilai.errors import UsageError
from nilai.web.serving import Server

pytestmark = pytest.mark.usefixtures("clean_environment")


@pytest.fixture(scope="module")
def client():
    with client_of(Even()) as started:
        yield started


@pytest.mark.parametrize(
    ("encoding", "pack"),
    [("zstd", zstandard.compress), ("gzip", gzip.compress), ("deflate", zlib.compress)],
)
def test_a_packed_body_is_read_and_its_unpacked_size_is_limited(client, encoding, pack):
    def status(content):
        return client.post(
            "/v1/evaluations", content=content, headers={"Content-Encoding": encoding}
        ).status_code

    assert status(pack(json.dumps(REQUEST).encode())) == 200
    assert status(pack(b" " * (5 << 20))) == 413
    assert status(b"not packed") == 400


def test_a_large_body_is_refused_with_or_without_its_length(client):
    assert client.post("/v1/evaluations", content=b" " * (5 << 20)).status_code == 413
    assert client.post("/v1/evaluations", content=iter([b" " * (1 << 20)] * 5)).status_code == 413


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        (
            {
                "Host": "127.0.0.1:4100",
                "Origin": "http://127.0.0.1:4100",
                "Authorization": "Bearer any",
            },
            200,
        ),
        ({"Host": "[::1]:4100"}, 200),
        *[
            ({"Host": host}, 403)
            for host in ("example.com", "localhost.example.com", "example.com@localhost", "[")
        ],
        *[
            ({"Origin": origin}, 403)
            for origin in ("https://example.com", "null", "http://localhost:3000")
        ],
    ],
)
def test_without_keys_only_local_names_and_origins_are_served(client, headers, status):
    assert client.post("/v1/evaluations", json=REQUEST, headers=headers).status_code == status


def test_without_keys_it_will_not_listen_beyond_loopback():
    with pytest.raises(UsageError, match="NILAI_API_KEYS"):
        Server("0.0.0.0", 0, keys=())


def test_with_keys_every_route_but_health_needs_one():
    client = client_of(Even(), keys=["first", "second"])

    def status(**options):
        return client.post("/v1/evaluations", json=REQUEST, **options).status_code

    assert status(headers={"Authorization": "Bearer second", "Host": "judge.example.com"}) == 200
    wrong = ("Bearer third", "Bearer ", "second", "Basic !", "Bearer é".encode())
    assert {status(), *(status(headers={"Authorization": value}) for value in wrong)} == {401}
    assert status(auth=("anyone", "first")) == 200
    assert status(auth=("anyone", "first"), headers={"Origin": "https://example.com"}) == 403
    assert [
        client.get(path).status_code for path in ("/health", "/v1/models", "/openapi.json")
    ] == [200, 401, 401]
