"""The judge API under other people's clients and checkers."""

import pytest
from jevcompat import runner
from support.judge_api import Even
from support.web import serving

import nilai
from nilai.web.judge_api.routes import judge_app

pytestmark = pytest.mark.usefixtures("clean_environment")


@pytest.mark.parametrize("dialect", ["jev", "systemone"])
def test_one_nilai_can_be_the_judge_of_another(dialect):
    with serving(judge_app(Even(), ())) as url:
        answers = nilai.ask(
            7,
            {"a": "Is it?", "b": nilai.Question.score("How?", list("abcde"))},
            judge=f"{dialect}:{url}",
        )
    assert (answers["a"].probability, answers["b"].score) == (0.5, pytest.approx(2))


def test_jevcompat_passes_every_must_and_should():
    with serving(judge_app(Even(), ["a-key"])) as url:
        report = runner.run(url, key="a-key")
    statuses = {
        result.id: result.status for result in report.results if result.level in ("MUST", "SHOULD")
    }
    # That rule is about a server with no keys, and has a test of its own.
    assert {rule for rule, status in statuses.items() if status != "pass"} == {
        "auth.ignored-when-off"
    }
    assert report.conformant


def test_schemathesis_finds_no_server_error_and_no_response_outside_the_schema():
    import hypothesis
    import schemathesis
    from schemathesis.specs.openapi.checks import (
        response_schema_conformance,
        status_code_conformance,
    )

    checks = [
        schemathesis.checks.not_a_server_error,
        response_schema_conformance,
        status_code_conformance,
    ]
    seen = set()
    with serving(judge_app(Even(), ())) as url:
        schema = schemathesis.openapi.from_url(f"{url}/openapi.json")
        for path in ("/v1/evaluations", "/v1/systemone"):
            for mode in schemathesis.GenerationMode:

                @hypothesis.settings(
                    max_examples=15, suppress_health_check=list(hypothesis.HealthCheck)
                )
                @hypothesis.given(schema[path]["POST"].as_strategy(generation_mode=mode))
                def send(case):
                    seen.add(case.call_and_validate(checks=checks).status_code)

                send()
    assert {200, 400, 422} <= seen
