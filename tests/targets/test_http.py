"""Any HTTP app as a flow."""

import json
import socket
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

import nilai
from nilai.sdk.streams import FIRST_TOKEN
from nilai.store.traces import load_traces

TOKEN = "tok-0123456789"


class App(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def answer(self):
        text = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.seen.append((self.path, self.headers, body := json.loads(text or "null")))
        question = body["q"] if isinstance(body, dict) and "q" in body else self.path
        if "DROP" in str(question):
            self.close_connection = True
            return
        status = question if question in (302, 401, 500) else 200
        sources = (
            []
            if question == "nothing"
            else [{"text": "C1"}, {"text": "C2"}][: 1 if question == "one" else 2]
        )
        reply = {
            "data": {"answer": question, "sources": sources},
            "sent": self.headers.get("Authorization"),
        }
        if isinstance(question, dict) and "reply" in question:
            reply = question["reply"]
        # As PHP does.
        data = json.dumps({"other": 1} if question == "odd" else reply).replace("/", "\\/").encode()
        data, kind = (
            (b"\xef\xbb\xbf" + data, "; charset=utf8mb4") if question == "BOM é" else (data, "")
        )
        self.send_response(status)
        for name, value in (
            ("Content-Type", f"application/json{kind}"),
            ("Content-Length", len(data)),
        ):
            self.send_header(name, str(value))
        self.send_header("Location", "/else")
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST = answer

    def log_message(self, *args):
        pass


@pytest.fixture
def app(monkeypatch):
    monkeypatch.setenv("SHOP_PASS", TOKEN)
    with ThreadingHTTPServer(("127.0.0.1", 0), App) as server:
        server.seen, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def run(cli, write, app):
    def evaluate(inputs, *flags, status=0, **settings):
        table = {
            "url": json.dumps(f"{app.url}/ask"),
            "headers": '{ Authorization = "Bearer ${SHOP_PASS}" }',
            "body": '{ q = "{{input}}" }',
            "output": '"data.answer"',
            "context": '"data.sources.text"',
        } | settings
        write(
            "nilai.toml",
            "[http.shop]\n"
            + "\n".join(f"{key} = {value}" for key, value in table.items() if value),
        )
        write("cases.json", [{"input": input} for input in inputs])
        flags = (
            "--input",
            "cases.json",
            "-e",
            "none",
            "-o",
            "out.json",
            "--concurrency",
            1,
            *flags,
        )
        Path("out.json").unlink(missing_ok=True)
        finished = cli("eval:flow", "shop", *flags, status=status)
        finished.rows = (
            json.loads(Path("out.json").read_text(encoding="utf-8"))
            if Path("out.json").exists()
            else None
        )
        return finished

    return evaluate


def test_output_and_context_are_picked_from_the_reply_and_the_key_is_not_stored(run, app):
    rows = run(["two", "one", "nothing", {"n": 0}]).rows
    assert [(row["output"], row["context"]) for row in rows] == [
        ("two", ["C1", "C2"]),
        ("one", ["C1"]),
        ("nothing", []),
        ({"n": 0}, ["C1", "C2"]),
    ]
    _, headers, _ = app.seen[0]
    assert headers["Authorization"] == f"Bearer {TOKEN}"
    assert rows[0]["traceIds"][0] in headers["traceparent"]
    assert not any(TOKEN.encode() in path.read_bytes() for path in Path(".nilai").iterdir())


def test_a_cases_text_stays_text_in_the_url_the_body_and_the_headers(run, app):
    text = '../x?a=1&b#", "admin": true} ${SHOP_PASS} {{context.user}} é %2F'
    url = json.dumps(app.url + "/ask/{{input.text}}?q={{input.text}}")
    body = """'{"q": "Ask: {{input.text}}", "k": {{input.k}}, "user": "{{context.user}}"}'"""
    run([{"text": text, "k": 2}], "--context", '{"user": "u1"}', url=url, body=body)
    [(path, _, sent)] = app.seen
    assert (urlsplit(path).path.count("/"), parse_qs(urlsplit(path).query)) == (2, {"q": [text]})
    assert sent == {"q": f"Ask: {text}", "k": 2, "user": "u1"}

    [row] = run(["a\r\nX-Admin: 1"], headers='{ X-User = "{{input}}" }', status=3).rows
    assert "line break" in row["error"]


def test_each_failure_stays_with_its_case_and_the_app_is_called_once(run, app):
    rows = run(["fine", 500, 302, "odd", "DROP", "fine too"], status=3).rows
    causes = [
        "",
        "HTTP 500",
        "It points to /else",
        "'data.sources.text' is not in the reply",
        "broke",
        "",
    ]
    assert all(
        cause in row.get("error", "") and ("error" in row) == bool(cause)
        for cause, row in zip(causes, rows, strict=True)
    )
    assert TOKEN not in json.dumps(rows)
    assert len(app.seen) == 6

    run(
        ["fine", "DROP"],
        url=json.dumps(app.url + "/?q={{input}}"),
        method='"GET"',
        body=None,
        status=3,
    )
    assert len(app.seen) == 8


def test_a_reply_over_the_limit_is_an_error(run, monkeypatch):
    monkeypatch.setattr("nilai.targets.http._LARGEST_REPLY", 1 << 20)
    assert "reply of over 1 MiB" in run(["x" * (1 << 20)], status=3).rows[0]["error"]


def test_a_refused_key_or_an_app_that_is_down_stops_the_run(run, app):
    assert "HTTP 401" in run([401, "never sent"], status=3).stderr
    assert len(app.seen) == 1
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        down = json.dumps(f"http://127.0.0.1:{unused.getsockname()[1]}")
        assert "Check that the app is running" in run(["a"], url=down, status=3).stderr


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (
            {"headers": '{ Key = "${NOT_SET_ANYWHERE}" }'},
            "needs the environment variable NOT_SET_ANYWHERE",
        ),
        ({"body": '{ q = "{{reference}}" }'}, "Unknown slot {{reference}}"),
        ({"output": '"data.["'}, "as JSONata"),
        ({"url": '"shop/ask"'}, "must start with http://"),
        ({"url": '"http://{{input}}/ask"'}, "no slot in HOST"),
        ({"ouput": '"a"'}, "Did you mean 'output'"),
    ],
)
def test_a_wrong_setting_is_refused_before_any_call(run, app, settings, cause):
    assert cause in run(["a"], status=2, **settings).stderr
    assert not app.seen


def test_a_key_with_punctuation_arrives_whole_and_is_masked_however_it_is_echoed(
    run, app, monkeypatch
):
    monkeypatch.setenv("SHOP_PASS", key := "Zq9+x/Y&w=#Tail77")
    [row] = run(["a"], url=json.dumps(app.url + "/?key=${SHOP_PASS}"), body=None, output=None).rows
    assert parse_qs(urlsplit(app.seen[0][0]).query) == {"key": [key]}
    assert (row["output"]["sent"], row["output"]["data"]["answer"]) == (
        "Bearer [masked]",
        "/?key=[masked]",
    )
    assert not any(b"Tail77" in path.read_bytes() for path in Path(".nilai").iterdir())


def test_an_echoed_key_is_masked_in_the_store_and_not_for_the_first_score(run, app, monkeypatch):
    monkeypatch.setenv("SHOP_TENANT", "toko-bogor-raya")
    url = json.dumps(app.url + "/?tenant=${SHOP_TENANT}&key=written-out-here")
    [row] = run(["a"], url=url, body=None).rows
    assert row["output"] == "/?tenant=toko-bogor-raya&key=[masked]"
    leak = nilai.evaluate("shop", ["a"], [lambda output: "written-out-here" in output])
    assert leak["<lambda>"].mean == 1


def test_a_byte_order_mark_and_an_unknown_charset_do_not_spoil_a_reply(run):
    assert run(["BOM é"]).rows[0]["output"] == "BOM é"


class Streamer(App):
    """Sends each piece of the question as it is, a moment after the one before."""

    def do_POST(self):
        pieces = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["q"]
        self.send_response(200)
        self.send_header("Content-Type", pieces.pop(0))
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        for piece in [*pieces, ""]:
            data = piece.replace("HALF1", TOKEN[:6]).replace("HALF2", TOKEN[6:]).encode()
            self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))
            time.sleep(0.05)


@pytest.fixture
def streamed(app, write):
    app.RequestHandlerClass = Streamer

    def evaluate(*pieces, settings=""):
        table = f'url = "{app.url}"\nbody = {{ q = "{{{{input}}}}" }}\n{settings}'
        write("nilai.toml", f'[http.shop]\nheaders = {{ Key = "${{SHOP_PASS}}" }}\n{table}')
        run = nilai.evaluate("shop", [{"input": pieces}], [])
        [result] = run.results()
        return result.sample, *load_traces(run.store, result.sample.trace_ids).values()

    return evaluate


def test_server_sent_events_are_joined_and_the_first_token_is_timed(streamed):
    events = [": ping\n\n", 'data: {"token": "Ko"}\n\nda', 'ta: {"token": "pi"}\n\n']
    sample, trace = streamed("text/event-stream", *events)
    assert sample.output == "Kopi"
    assert 0.05 <= trace.root.attributes[FIRST_TOKEN] <= trace.root.seconds


def test_plain_streamed_text_is_timed_too(streamed):
    sample, trace = streamed("text/plain", "Ko", "pi")
    assert sample.output == "Kopi"
    assert 0 < trace.root.attributes[FIRST_TOKEN] <= trace.root.seconds


def test_expressions_read_the_list_of_a_streams_events(streamed):
    events = ['{"sumber": ["Menu"]}\n', '{"kata": "Ko"}\n', '{"kata": "pi"}\n']
    unknown, _ = streamed("application/x-ndjson", *events)
    assert "Say where it is with `output` in [http.shop]" in unknown.error
    sample, _ = streamed(
        "application/x-ndjson", *events, settings='output = "kata"\ncontext = "sumber"'
    )
    assert (sample.output, sample.context) == ("Kopi", ["Menu"])


def test_a_key_that_is_echoed_across_events_is_masked(streamed):
    sample, trace = streamed("text/event-stream", "data: HALF1\n\n", "data: HALF2\n\n")
    assert sample.output == "[masked]"
    assert TOKEN[6:] not in repr(trace)


def test_inline_thinking_is_no_part_of_the_answer(run):
    replies = ["<think>Bogor?</think>Bandung", "Hm.\n<think>Bogor?</think>Bandung", "<think>Bogor"]
    opening, later, cut_off = run(replies, status=3).rows
    assert (opening["output"], later["output"]) == ("Bandung", "Hm.\nBandung")
    assert "only thinking" in cut_off["error"]


def completion(finish_reason):
    choice = {"message": {"role": "assistant", "content": "Ban"}, "finish_reason": finish_reason}
    return {"object": "chat.completion", "choices": [choice]}


@pytest.mark.parametrize("output", [None, '"choices[0].message.content"'])
def test_a_models_reply_that_was_cut_off_is_an_error(run, output):
    inputs = [{"reply": completion(reason)} for reason in ("length", "stop")]
    cut, whole = run(inputs, status=3, output=output, context=None).rows
    assert "cut off" in cut["error"]
    assert "error" not in whole


def test_a_reply_that_holds_only_an_error_is_no_answer_whatever_its_status(run):
    failures = [{"error": {"message": "No quota"}}, {"data": None, "errors": ["No quota"]}]
    answers = [{"error": None}, {"text": "Teh", "errors": ["A typo"]}]
    inputs = [{"reply": reply} for reply in failures + answers]
    rows = run(inputs, status=3, output=None, context=None).rows
    assert ["No quota" in row.get("error", "") for row in rows] == [True, True, False, False]
    assert [row["output"] for row in rows[2:]] == answers
