"""Masking hides secrets, and changes nothing else."""

import json
import random
import string
import time
from urllib.parse import quote

import pytest
from pydantic import TypeAdapter
from support.secrets import ORDINARY, TAIL, all_bytes

import nilai
from nilai.tracing.masking import Masker


@pytest.mark.parametrize(
    ("given", "stored"),
    [
        (
            "postgres://app:S3cr@t!@db:5432/shop failed",
            "postgres://app:[masked]@db:5432/shop failed",
        ),
        ("mysql://app:k0pi/su+su=@db/shop", "mysql://app:[masked]@db/shop"),
        ({"name": "X-Api-Key", "value": "kopi"}, {"name": "X-Api-Key", "value": "[masked]"}),
        ("redis://:kopisusu@cache", "redis://:[masked]@cache"),
        (f"Incorrect key sk-proj-{TAIL}.", "Incorrect key [masked]."),
        (f"ghp_{TAIL} and AIza{TAIL[:35]}", "[masked] and [masked]"),
        (f"eyJhbGciOiJIUzI1.eyJzdWIiOiIx.{TAIL}", "[masked]"),
        (f"Authorization: Bearer {TAIL}", "Authorization: [masked]"),
        (f"GET /v1?model=a&key={TAIL}&n=2", "GET /v1?model=a&key=[masked]&n=2"),
        ("curl -s -u admin:kopisusu https://a", "curl -s -u admin:[masked] https://a"),
        ("Command '['cli', '--token', 'kopi123']'", "Command '['cli', '--token', '[masked]']'"),
        ("mysql -u root -pkopi shop", "mysql -u root -p[masked] shop"),
        ("mysqldump -p'kopi susu' shop", "mysqldump -p'[masked]' shop"),
        ("Command '['mysql', '-pkopi', 'shop']'", "Command '['mysql', '-p[masked]', 'shop']'"),
        ("mariadb --password=kopi shop", "mariadb --password=[masked] shop"),
        ("PGPASSWORD=kopi psql", "PGPASSWORD=[masked] psql"),
        ("sshpass -p kopi ssh -p 22 a", "sshpass -p [masked] ssh -p 22 a"),
        ("redis-cli -h a -a kopi ping", "redis-cli -h a -a [masked] ping"),
        ("sqlcmd -U sa -P kopi", "sqlcmd -U sa -P [masked]"),
        ("docker login -u a -p kopi", "docker login -u a -p [masked]"),
        ("mongosh -u a -p kopi", "mongosh -u a -p [masked]"),
        ("password    =\tkopi123", "password    =\t[masked]"),
        ("['password' => 'kopi']", "['password' => '[masked]']"),
        ('apiKey := "kopi"', 'apiKey := "[masked]"'),
        ("**Password:** kopi123", "**Password:** [masked]"),
        (f"Wrong API key: {TAIL}.", "Wrong API key: [masked]."),
        ("CREATE USER a IDENTIFIED BY 'kopi'", "CREATE USER a IDENTIFIED BY '[masked]'"),
        (f"npm_{TAIL} whsec_{TAIL} ASIA{'A2' * 8}", "[masked] [masked] [masked]"),
        pytest.param(f"token={TAIL * 200}&a=1", "token=[masked]&a=1", id="long"),
        ("jdbc:oracle:thin:scott/kopi@db", "jdbc:oracle:thin:scott/[masked]@db"),
        ("<password>kopi</password>", "<password>[masked]</password>"),
        (f"/bot123456789:AA{TAIL}/send", "/bot123456789:[masked]/send"),
        (f"hooks.slack.com/services/T1/B2/{TAIL}", "hooks.slack.com/services/T1/B2/[masked]"),
        ("Cookie: a=1; sid=x7\r\nHost: a", "Cookie: [masked]\r\nHost: a"),
        ("host=db password=kopi123 user=a", "host=db password=[masked] user=a"),
        ("Login(password='kopi susu')", "Login(password='[masked]')"),
        ("{'X-Api-Key': 'abc', 'Accept': 'a'}", "{'X-Api-Key': '[masked]', 'Accept': 'a'}"),
        (r'{"body": "{\"apiKey\": \"abc\"}"}', r'{"body": "{\"apiKey\": \"[masked]\"}"}'),
        (
            f"-----BEGIN PRIVATE KEY-----\n{TAIL}\n-----END PRIVATE KEY-----",
            "-----BEGIN PRIVATE KEY-----\n[masked]-----END PRIVATE KEY-----",
        ),
        ("app:kopi99@tcp(db:3306)/shop", "app:[masked]@tcp(db:3306)/shop"),
        (f"https://{TAIL}@o1.sentry.io/1", "https://[masked]@o1.sentry.io/1"),
        ("It sent Basic dXNlcjpwdw==.", "It sent Basic [masked]."),
        ([["X-Api-Key", TAIL], ["Accept", "a"]], [["X-Api-Key", "[masked]"], ["Accept", "a"]]),
        ({"token": "tok-1234567890"}, {"token": "[masked]"}),
        ({"openai_key": "my-very-secret-value"}, {"openai_key": "[masked]"}),
        ({"user": {"password": "kopi"}}, {"user": {"password": "[masked]"}}),
        ({"Cookie": "a=1; sid=x7"}, {"Cookie": "[masked]"}),
        ({"authorization": ["Basic dXNlcjpwdw=="]}, {"authorization": ["Basic [masked]"]}),
    ],
)
def test_a_credential_is_found_by_its_shape_or_by_its_name(given, stored):
    assert Masker().value(given) == stored
    assert Masker().value(stored) == stored


@pytest.mark.parametrize("value", ORDINARY)
def test_ordinary_data_is_stored_as_it_is(value, monkeypatch):
    monkeypatch.setenv("SORT_KEY", "customer_orders")
    monkeypatch.setenv("TABLE_KEY", "customer_orders")
    monkeypatch.setenv("POSTGRES_PASSWORD", "postgres")
    run = nilai.evaluate(lambda query: query, [{"input": value}], [])
    [result] = run.results()
    assert (result.sample.input, result.sample.output) == (value, value)


def test_a_key_that_replaces_another_in_the_environment_is_hidden_too(monkeypatch):
    masker = Masker()
    for key in ("first1234", "second1234"):
        monkeypatch.setenv("SHOP_API_KEY", key)
        assert masker.text(f"first1234 {key}") == "[masked] [masked]"


@pytest.mark.parametrize("others", [0, 300])
def test_a_known_secret_is_hidden_in_each_spelling_among_others_that_start_like_it(others):
    rng = random.Random(others)
    for size in (3, 20, 249, 250, 700):
        secret = "kopi123" + "".join(rng.choices(string.printable[:94] + "é", k=size - 1)) + "z"
        known = [secret, *(f"{secret[:9]} {number}" for number in range(others)), f"{secret} 0"]
        masker = Masker().with_secrets(known)
        in_json = json.dumps(secret)[1:-1]
        for spelling in (secret, quote(secret), in_json, repr(in_json)[1:-1], repr(secret)[1:-1]):
            assert masker.text(f"50%25 {spelling} 1") == "50%25 [masked] 1"


@pytest.mark.parametrize("variable", ["DB_PASSWORD", "AZURE_PAT"])
def test_what_a_shortened_error_or_a_scores_name_shows_of_a_secret_is_hidden(
    variable, project, monkeypatch
):
    monkeypatch.setenv(variable, TAIL)

    def app(text):
        return TypeAdapter(int).validate_python(f"{TAIL} and {TAIL}") if text else TAIL

    run = nilai.evaluate(app, [{"input": "a"}, {"input": ""}], [lambda output: {output: 1}])
    assert "input_value='[masked]...[masked]'" in next(run.results()).sample.error
    assert TAIL[:12].encode() not in all_bytes(project)
    assert TAIL[-12:].encode() not in all_bytes(project)


@pytest.mark.parametrize(
    "piece",
    [
        "://a:",
        "a:a@tcp",
        "token=",
        "sk-",
        "Bearer ",
        "key'",
        "eyJa.",
        'key:"',
        "curl -u ",
        "--token ",
        "mysql -p",
        "password=",
        "?key=",
        "token=kopi123susu{}... ",
        "password={}",
    ],
)
def test_a_long_text_that_nearly_matches_takes_linear_time(piece):
    def seconds(count):
        text = "".join(map(piece.format, range(count)))
        started = time.process_time()
        Masker().knowing(text).value([text, *text.split()])
        return time.process_time() - started

    assert seconds(8_000) < 0.2 + 16 * seconds(1_000)


LEAKING = """
import os, nilai

@nilai.tool
def call(token, openai_key):
    return f"Called with {token}"

@nilai.flow
def leak(query):
    secret = SECRET
    if query == "tool":
        return call(secret, openai_key=secret)
    if query == "raise":
        raise OSError(f"Cannot connect with {secret!r}")
    return {"text": f"It is {secret}.", "escaped": __import__("urllib.parse").parse.quote(secret)}

@nilai.evaluator
def quoting(output: str):
    return False, f"It says {output[:26]}"
"""
WAYS = {
    "variable": ({"SHOP_API_KEY": "{}"}, None, "os.environ['SHOP_API_KEY']"),
    "url": (
        {"DATABASE_URL": "postgres://app:{}@db/shop"},
        None,
        "os.environ['DATABASE_URL'].split(':')[2].split('@')[0]",
    ),
    "context": ({}, {"auth": {"token": "{}"}}, "nilai.context()['auth']['token']"),
    "url in context": (
        {},
        {"db": "mysql://app:{}@db"},
        "nilai.context()['db'].split(':')[2].split('@')[0]",
    ),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_planted_secret_is_in_no_byte_that_is_written(way, cli, write, project, monkeypatch):
    rng = random.Random(way)
    core = "".join(rng.choices(string.ascii_letters, k=14)) + str(rng.randrange(100, 999))
    secret = core + rng.choice("+&=!") + "x1"
    variables, context, expression = WAYS[way]
    for name, value in variables.items():
        monkeypatch.setenv(name, value.format(secret))
    write("app.py", LEAKING.replace("SECRET", expression))
    write("given.json", ["tool", "raise", "answer", f"Is it {quote(secret)}?"])
    common = ["--app", "app.py"]
    if context:
        common += ["--context", json.dumps(context).replace("{}", secret)]
    reports = [part for kind in ("md", "html", "xml") for part in ("--report", f"report.{kind}")]

    shown = [
        cli(
            "eval:flow",
            "leak",
            "--input",
            "given.json",
            "-e",
            "quoting",
            *common,
            *reports,
            status=3,
        ),
        cli("eval:show", "latest", "-o", "run.xlsx"),
        cli("eval:show", "latest", "-o", "run.csv"),
        cli("flow:batchRun", "leak", "given.json", *common, "-o", "batch.json", status=3),
        cli("flow:run", "leak", "answer", *common, "-o", "one.json", status=0),
        cli("flow:run", "leak", "raise", *common, "--json", status=3),
        cli("eval:extractData", "leak", "-o", "rows.jsonl", status=3),
    ]

    written = [*all_bytes(project), *((each.stdout + each.stderr).encode() for each in shown)]
    assert sum(b"[masked]" in each for each in written) >= 8
    assert not [each[:300] for each in written if core[:6].encode() in each]


def test_an_argument_that_is_named_like_a_credential_is_hidden_where_an_error_quotes_it(project):
    @nilai.tool
    def call(token):
        raise OSError(f"{token} was refused")

    run = nilai.evaluate(lambda query: call(TAIL.lower()), ["a"], [])
    assert "[masked] was refused" in next(run.results()).sample.error
    assert not any(TAIL.lower().encode() in each for each in all_bytes(project))


@pytest.mark.parametrize(
    "row",
    [
        {"input": f"Use sk-{TAIL}"},
        {"input": "a", "reference": {"db": f"postgres://app:{TAIL}@db"}},
        {"input": "a", "note": f"It is {TAIL[::-1]}"},
        {"input": "a", "id": f"sk-{TAIL}"},
        {"input": {"user": "ayu", "password": TAIL}},
        {"input": "a", "api_key": TAIL},
    ],
    ids=range(6),
)
def test_a_dataset_refuses_what_a_run_masks_and_keeps_the_rest(row, project, monkeypatch):
    monkeypatch.setenv("SHOP_API_KEY", TAIL[::-1])
    ordinary = {"password": "<password>", "has_password": False, "cookie": "oatmeal"}
    dataset = nilai.Dataset.create("logins", [{"input": ordinary}])
    with pytest.raises(nilai.UsageError, match="would store it") as refusal:
        dataset.merge([{"input": "fine"}, row])
    assert [case.input for case in nilai.Dataset.open("logins")] == [ordinary]
    written = b"".join([*all_bytes(project), str(refusal.value).encode()])
    assert TAIL.encode() not in written and TAIL[::-1].encode() not in written


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("NILAI_LABEL_KEYS", "sari:first-of-the-keys budi:kopi-susu-gula-aren"),
        ("OTEL_EXPORTER_OTLP_HEADERS", "x-api-key=kopi-susu-gula-aren,tenant=bogor"),
        ("PGPASSWORD", "kopi-susu-gula-aren"),
        ("MONGO_URI", "mongodb+srv://app:kopi-susu-gula-aren@db/shop"),
    ],
    ids=range(4),  # pytest puts a test's id in the environment.
)
def test_a_credential_of_the_environment_is_known_even_if_it_is_set_late(name, value, monkeypatch):
    masker = Masker()
    assert masker.text("Got kopi-susu-gula-aren.") == "Got kopi-susu-gula-aren."
    monkeypatch.setenv(name, value)
    assert masker.text("Got kopi-susu-gula-aren.") == "Got [masked]."
