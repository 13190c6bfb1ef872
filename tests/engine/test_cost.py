import pytest
from support.provider import Provider

import nilai

CASES = [f"Question {n}" for n in range(20)]


async def app(query):
    return query if query == "Question 0" else (await nilai.generate(prompt=query)).text


@pytest.fixture
def provider(write):
    """A call to `own/cheap` costs a dollar for each token, and one to `own/dear` ten."""
    with Provider() as started:
        write(
            "nilai.toml",
            f"""
            model = "own/cheap"
            [providers.own]
            base_url = "{started.url}"
            prices.cheap = {{input = 1e6, output = 1e6}}
            prices.dear = {{input = 1e7, output = 1e7}}
            """,
        )
        yield started


def test_the_cases_costs_add_up_to_the_runs(provider):
    run = nilai.evaluate(app, CASES, [nilai.criterion("It is kind.")], judge="own/dear")
    results, usage = list(run.results()), run.summary.usage
    assert sum(each.app_cost for each in results) == usage.app.cost == usage.app.tokens > 0
    assert sum(each.judge_cost for each in results) == usage.judge.cost == usage.judge.tokens * 10
    assert results[0].app_cost == 0


@pytest.mark.parametrize("target", [app, str])
def test_an_unknown_cost_is_not_zero(provider, target):
    run = nilai.evaluate(target, CASES, [], model="own/unlisted")
    assert ({each.app_cost for each in run.results()}, run.summary.cost) == ({None}, None)


def test_a_dry_run_prices_the_tokens_of_an_earlier_run_for_each_model(provider):
    assert nilai.evaluate(app, CASES, [], dry_run=True).cost is None
    spent = nilai.evaluate(app, CASES, []).summary.usage.app.cost
    both = nilai.evaluate(app, CASES, [], dry_run=True, vary={"model": ["own/cheap", "own/dear"]})
    assert both.cost == pytest.approx(11 * spent)


def test_a_cap_is_not_passed_and_the_run_resumes(provider):
    each = nilai.evaluate(app, CASES[1:2], []).summary.usage.app.cost
    capped = nilai.evaluate(app, CASES[1:], [], max_cost=5.5 * each)
    assert capped.summary.usage.app.cost == 5 * each
    assert "--max-cost" in capped.record.stop_reason
    assert nilai.resume(capped, app).summary.usage.app.cost == 19 * each


def test_a_cap_holds_when_the_first_cases_are_free(provider):
    each = nilai.evaluate(app, CASES[1:2], []).summary.usage.app.cost
    assert nilai.evaluate(app, CASES, [], max_cost=5.5 * each).summary.usage.app.cost == 5 * each


def test_one_cap_covers_all_variants(provider):
    each = nilai.evaluate(app, CASES[1:2], []).summary.usage.app.cost
    found = nilai.evaluate(app, CASES[1:], [], max_cost=25.5 * each, vary={"v": [1, 2, 3]})
    assert [run.summary.usage.app.calls for run in found.runs] == [19, 6, 0]


@pytest.mark.parametrize("unlisted", ["model", "judge"])
def test_a_cap_stops_at_a_model_that_has_no_price(provider, unlisted):
    options = {"judge": "own/cheap", unlisted: "own/unlisted", "max_cost": 1e6}
    run = nilai.evaluate(app, CASES[1:], [nilai.criterion("It is kind.")], **options)
    assert "no known price" in run.record.stop_reason
    assert sum(call.body["model"] == "unlisted" for call in provider.calls) <= 1
