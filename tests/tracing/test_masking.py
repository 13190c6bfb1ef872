"""Masking hides secrets, and changes nothing else."""

import json
import random
import string
import time
import zipfile
from urllib.parse import quote

import pytest
from sqlalchemy import delete, func, update
from support.scoring import Scripted

import nilai
from nilai.store.results import results
from nilai.store.runs import sheets
from nilai.tracing.masking import Masker

TAIL = "Zq9Xw4Lp7Rt2Vb8Nm3Kd6Hs1Jf5Gc0YaUe4Io7W"


@pytest.mark.parametrize(
    ("given", "stored"),
    [
        (
            "postgres://app:S3cr@t!@db:5432/shop failed",
            "postgres://app:[masked]@db:5432/shop failed",
        ),
        ("redis://:kopisusu@cache", "redis://:[masked]@cache"),
        (f"Incorrect key sk-proj-{TAIL}.", "Incorrect key [masked]."),
        (f"ghp_{TAIL} and AIza{TAIL[:35]}", "[masked] and [masked]"),
        (f"eyJhbGciOiJIUzI1.eyJzdWIiOiIx.{TAIL}", "[masked]"),
        (f"Authorization: Bearer {TAIL}", "Authorization: [masked]"),
        (f"GET /v1?model=a&key={TAIL}&n=2", "GET /v1?model=a&key=[masked]&n=2"),
        ("curl -s -u admin:kopisusu https://a", "curl -s -u admin:[masked] https://a"),
        ("Command '['cli', '--token', 'kopi123']'", "Command '['cli', '--token', '[masked]']'"),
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


ORDINARY = [
    {"cookie": "oatmeal"},
    {"cookie": "chocolate-chip", "secret": "The butler did it", "authorization": "approved"},
    {"has_password": False, "password": None, "api_key": "", "needs_password": "yes"},
    {"password": "Password must have 8 characters"},
    {"key": "PROJ-12345678", "sort_key": "created_at_2024", "next_page_token": TAIL},
    {"token": "internationalization", "tokens": ["covid-19-2020"], "max_tokens": 100},
    {"token": "1234-5678-9012-3456-7890", "pass": "true", "signature": "Budi Santoso"},
    "Reset your password: https://shop.id/reset or pass --token TOKEN to curl -u user:password",
    "Sorted customer_orders in postgres.",
    "Password: minimal 8 karakter. Token: gratis. The key: patience, the secret: time.",
    "Use postgres://user:password@localhost/db or postgres://app:${DB_PASS}@db.",
    "client = Client(api_key=os.environ['KEY'], token=token, password=get_password())",
    'Send "Authorization: Bearer YOUR_API_KEY", or {"api_key": "<your key>"}.',
    "The bearer of sk-learn-compatible-estimators, at http://shop:8080?mail=a@b.id&key=name",
    "Kata sandi, token, dan PIN jangan dibagikan.",
    ["password", "token", "secret"],
    ["password", "username"],
    {"password": ["This field is required."], "doc_key": "faq/refund-2024.md"},
    {"cookie": "choc-chip-2024", "signature": "Budi_Santoso_2024"},
    "Basic Understanding of ssh://git@host and Basic Accounting",
]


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
    ],
)
def test_a_long_text_that_nearly_matches_takes_linear_time(piece):
    def seconds(count):
        started = time.process_time()
        Masker().text(piece * count)
        return time.process_time() - started

    assert seconds(16_000) < 0.2 + 16 * seconds(2_000)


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


def all_bytes(folder):
    for path in folder.rglob("*"):
        if path.suffix == ".xlsx":
            with zipfile.ZipFile(path) as workbook:
                yield from map(workbook.read, workbook.namelist())
        elif path.is_file() and path.suffix not in (".py", ".pyc") and path.stem != "given":
            yield path.read_bytes()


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


def has_no_key(output: str):
    return "sk-" not in output


def is_short(input: str):
    return len(input) < 9


def outcomes_of(run):
    return [[(each.state, each.value) for each in result.outcomes] for result in run.results()]


@pytest.mark.parametrize("source", ["app", "rows", "file"])
def test_a_rescore_equals_the_first_score(source, write):
    rng = random.Random(source)
    values = [*map(json.dumps, ORDINARY), f"sk-{TAIL}", f"a?token=sk-{TAIL}", "Halo"]
    rows = [{"input": rng.choice(values), "output": rng.choice(values)} for _ in range(60)]
    evaluators = [has_no_key, is_short]
    if source == "app":
        first = nilai.evaluate(lambda query: query, [row["input"] for row in rows], evaluators)
    else:
        first = nilai.evaluate(
            None, write("r.json", rows) if source == "file" else rows, evaluators
        )
    assert first["has_no_key"].scored == 60 and 0 < first["has_no_key"].mean < 1
    assert outcomes_of(nilai.rescore(first, evaluators)) == outcomes_of(first)


def test_a_new_evaluator_does_not_score_a_masked_field_and_still_scores_the_others():
    first = nilai.evaluate(lambda query: f"sk-{TAIL}", ["a"], [])
    again = nilai.rescore(first, [has_no_key, is_short])
    assert outcomes_of(again) == [[("errored", None), ("scored", True)]]
    first.export("rows.json")
    from_file = nilai.evaluate(None, "rows.json", [has_no_key])
    assert "not the original" in next(from_file.results()).outcomes[0].reason


FLAKY = """
import pathlib, nilai

@nilai.flow
def login(user: str, password: str):
    if user == "b" and pathlib.Path("down").exists():
        raise OSError("down")
    return {"length": len(password), "access_token": password[::-1]}

@nilai.evaluator
def whole(output):
    if pathlib.Path("down").exists():
        raise OSError("down")
    return output == {"length": 4, "access_token": "ipok"}
"""


@pytest.mark.parametrize("has_source", [True, False])
def test_a_resume_uses_the_originals_or_says_that_they_are_gone(has_source, cli, write, project):
    write("app.py", FLAKY)
    given = write("given.json", [{"input": {"user": user, "password": "kopi"}} for user in "ab"])
    down = write("down", "")
    cli("eval:flow", "login", "--input", "given.json", "--app", "app.py", "-e", "whole", status=3)
    down.unlink()
    if has_source:
        whole = cli("eval:resume", "latest", "--json", status=0).json["metrics"]["whole"]
        assert (whole["scored"], whole["mean"]) == (2, 1)
    else:
        given.unlink()
        assert "not the original" in cli("eval:resume", "latest", status=3).stdout
    assert not any(b"kopi" in each for each in all_bytes(project))


def test_a_masked_input_is_not_copied_to_a_dataset():
    run = nilai.evaluate(lambda query: "Done", [f"Use sk-{TAIL}"], [])
    dataset = nilai.Dataset.create("cases")
    with pytest.raises(nilai.UsageError, match="not the original"):
        dataset.add(dataset.input_of(next(run.results()).sample.trace_ids[0]))
    assert len(dataset) == 0


OWN_WORD = "My card is [masked]."


@pytest.mark.parametrize("source", ["app", "rows", "dataset"])
def test_the_mark_in_a_users_own_text_is_ordinary_text(source):
    rows = [{"input": OWN_WORD, "reference": OWN_WORD}]
    if source == "rows":
        first = nilai.evaluate(None, [rows[0] | {"output": OWN_WORD}], ["exact_match"])
    else:
        cases = nilai.Dataset.create("own", rows) if source == "dataset" else rows
        first = nilai.evaluate(lambda query: query, cases, ["exact_match"])
    assert outcomes_of(first) == [[("scored", True)]]
    assert outcomes_of(nilai.rescore(first, ["contains"])) == [[("scored", True)]]


@pytest.mark.parametrize(
    "secret", [f"Is sk-{TAIL} valid?", f"sk-{TAIL} fails", {"text": f"Key:\n sk-{TAIL}"}]
)
def test_a_masked_value_that_is_copied_by_hand_is_still_no_original(secret):
    [result] = nilai.evaluate(lambda query: query, [{"input": secret}], []).results()
    rows = [{"input": result.sample.output}, {"input": OWN_WORD}]
    copied, own = nilai.evaluate(lambda query: query, rows, []).results()
    assert "not the original" in copied.sample.error
    assert own.sample.error is None
    with pytest.raises(nilai.UsageError, match="not the original"):
        nilai.Dataset.create("copy", rows)
    with pytest.raises(nilai.UsageError, match="not the original"):
        nilai.Dataset.create("other").add("Why?", reference=result.sample.output)


@pytest.mark.parametrize("value", [{"api_key": "[masked]"}, "Use postgres://app:[masked]@db/shop"])
def test_a_mark_in_the_place_of_a_credential_is_a_copy_in_any_store(value):
    with pytest.raises(nilai.UsageError, match="not the original"):
        nilai.Dataset.create("cases").add(value)


def test_a_secret_beside_a_users_own_mark_is_still_not_scored_masked():
    first = nilai.evaluate(lambda query: f"sk-{TAIL}", [OWN_WORD], [has_no_key])
    assert outcomes_of(first) == [[("scored", False)]]
    assert outcomes_of(nilai.rescore(first, ["valid_json"])) == [[("errored", None)]]


@pytest.mark.parametrize("name", ["rows.json", "rows.csv", "rows.xlsx"])
def test_a_masked_export_is_neither_scored_nor_imported(name):
    nilai.evaluate(None, [{"input": f"sk-{TAIL}", "output": "a"}], ["valid_json"]).export(name)
    assert outcomes_of(nilai.evaluate(None, name, [is_short])) == [[("errored", None)]]
    with pytest.raises(nilai.UsageError, match="not the original"):
        nilai.Dataset.create("copy", name)


def test_a_masked_batch_is_not_scored(cli, write):
    write("app.py", f"import nilai\nleak = nilai.flow(name='leak')(lambda query: 'sk-{TAIL}')")
    write("given.json", ["a"])
    cli("flow:batchRun", "leak", "given.json", "--app", "app.py", "-o", "batch.json", status=0)
    assert outcomes_of(nilai.evaluate(None, "batch.json", [has_no_key])) == [[("errored", None)]]


def test_masked_answers_get_no_preference():
    old = nilai.evaluate(lambda query: f"sk-{TAIL}" if query == "a" else "Hi", ["a", "b"], [])
    new = nilai.evaluate(lambda query: f"sk-{TAIL}2" if query == "a" else "Hi", ["a", "b"], [])
    masked, whole = nilai.prefer(old, new, judge=Scripted(lambda state, question: "tie")).cases
    assert (masked.winner, whole.winner) == (None, "tie")
    assert "not the original" in masked.reason


def test_a_masked_case_is_not_read_again_to_teach_the_judge(monkeypatch):
    read = []
    monkeypatch.setattr(
        "nilai.review.teaching.read_lesson", lambda *given: read.extend(given[-1].values())
    )
    rows = [{"input": n, "output": f"sk-{TAIL}" if n < 4 else "Yes"} for n in range(24)]
    run = nilai.evaluate(None, rows, ["answer_relevancy"], judge=Scripted(lambda *given: 0.7))
    review = nilai.Review(run, "sari")
    for result in run.results():
        review.label(result, result.position % 2 == 0)
    assert nilai.calibrate(run)["answer_relevancy"].labels == 24
    assert [sample.output for sample in read] == ["Yes"] * 20


def test_a_secret_in_an_id_is_masked_and_the_runs_still_pair(project):
    rows = [{"id": f"sk-{TAIL}{number}", "input": "ab" * number**3} for number in range(3)]
    first = nilai.evaluate(str, rows, [is_short], output="base.json")
    again = nilai.evaluate(str, rows, [is_short], failed=first.id)
    assert len({result.sample.case_id for result in first.results()}) == 3
    assert outcomes_of(again) == [[("scored", False)]]
    assert nilai.compare("base.json", again).paired == 1
    assert not any(TAIL.encode() in each for each in all_bytes(project))


def test_a_run_that_the_first_release_stored_unmasked_still_pairs(project):
    rows = [{"input": {"user": user, "password": "kopi"}} for user in "ab"]
    old, new = (nilai.evaluate(len, rows, ["valid_json"]) for _ in range(2))
    with old.store.writing() as connection:
        unmasked = func.replace(results.c.sample, "[masked]", "kopi")
        connection.execute(update(results).filter_by(run_id=old.id).values(sample=unmasked))
        connection.execute(delete(sheets))
    assert nilai.compare(old.id, new.id).paired == 2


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


NIK = "3174012501900003"
OWN = """
import re

def hide(text):
    return re.sub(r"\\b\\d{16}\\b", "[NIK]", text)
"""


@pytest.mark.parametrize("for_judge", [False, True])
def test_a_function_of_the_user_hides_more_and_may_hide_it_from_the_judge(
    for_judge, write, project
):
    write("privacy.py", OWN)
    write("nilai.toml", f'mask = "privacy.py:hide"\nmask_for_judge = {str(for_judge).lower()}')
    judge = Scripted(lambda state, question: 0.9)
    cases = [{"input": f"NIK saya {NIK}", "reference": "Data diterima", "nik": int(NIK)}]
    evaluators = ["exact_match", nilai.criterion("It is polite."), lambda output: NIK in output]

    run = nilai.evaluate(lambda query: f"{'Baik. ' * 8}{query}", cases, evaluators, judge=judge)

    assert run["<lambda>"].mean == 1
    assert next(run.results()).sample.input == "NIK saya [NIK] [masked]"
    assert not any(NIK[:4].encode() + b"01" in each for each in all_bytes(project))
    assert (NIK in str(judge.states)) is not for_judge


def test_a_metric_that_would_send_unmasked_text_to_its_own_model_is_refused(write):
    write("privacy.py", "hide = str.lower")
    write("nilai.toml", 'mask = "privacy.py:hide"\nmask_for_judge = true')
    login = dict.fromkeys(["client_id", "client_secret", "refresh_token"], "x")
    file = write("login.json", login | {"type": "authorized_user"})
    metric = nilai.get_evaluator("vertexai/fluency", project="p", credentials=str(file))
    with pytest.raises(nilai.UsageError, match="a model of its own"):
        nilai.evaluate(None, [{"input": "Hi", "output": "NIK"}], [metric], dry_run=True)


def test_a_function_of_the_user_that_fails_hides_the_whole_text(caplog):
    assert Masker(own=int).text(f"NIK {NIK}") == "[masked]"
    assert "ValueError" in caplog.text and NIK not in caplog.text


@pytest.mark.parametrize(
    ("place", "cause"), [("privacy.py", "FILE.py:FUNCTION"), ("privacy.py:hid", "mean 'hide'")]
)
def test_a_wrong_name_for_that_function_is_refused(place, cause, cli, write):
    write("privacy.py", OWN)
    write("nilai.toml", f'mask = "{place}"')
    assert cause in cli("eval:list", status=2).stderr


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
