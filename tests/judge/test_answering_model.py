"""A provider can put another model behind the same name."""

import pytest

import nilai

pytestmark = pytest.mark.usefixtures("clean_environment")

ROWS = [{"input": f"Question {number}?", "output": "An answer."} for number in range(3)]


@pytest.fixture(params=["jev:{url}", "ollama/latest"])
def run(request, provider, cli, write):
    """run(model, chance) scores ROWS while that model answers every question with that chance."""
    write("nilai.toml", '[evaluator.polite]\ninstructions = "Is it polite?"')
    judge = request.param.format(url=provider.url)

    def run_with(model, chance, *flags, rows=ROWS, status=0):
        provider.judge = lambda state, question: chance
        provider.respond = lambda call: provider.usual_reply(call) | {"model": model}
        write("rows.json", rows)
        arguments = ("rows.json", "-e", "polite", "--judge", judge, *flags)
        return cli("eval:run", *arguments, status=status)

    run_with.judge = judge
    return run_with


def mean():
    return nilai.load_run().metrics["polite"].mean


def meet(run, model):
    run(model, 0.1, rows=[{"input": "Something new?", "output": "Yes."}])


def test_an_unchanged_rerun_makes_no_call_and_still_knows_its_model(run, provider):
    run("old", 0.9)
    provider.calls.clear()
    run("old", 0.9)
    assert provider.calls == []
    assert list(nilai.load_run().record.spending.judge.models.values()) == [["old"]]


def test_once_a_reply_names_another_model_the_old_answers_are_not_used(run):
    run("old", 0.9)
    meet(run, "new")
    run("new", 0.1)
    assert mean() == pytest.approx(0.1)


@pytest.mark.parametrize("baseline", ["first", "first.json"])
def test_a_comparison_across_the_change_is_refused_with_both_names(run, cli, baseline):
    run("old", 0.9, "--label", "first", "--output", "first.json")
    run("new", 0.1, "--no-cache")
    refused = cli("eval:compare", baseline, "latest", status=2)
    assert "the model behind the judge changed from old to new" in refused.stderr


def test_a_rescored_baseline_is_comparable_again(run, cli):
    run("old", 0.9, "--label", "first")
    meet(run, "new")
    run("new", 0.1, "--label", "second")
    cli("eval:compare", "first", "second", "--rescore", status=0)
    assert mean() == pytest.approx(0.1)


def test_a_run_that_meets_the_new_model_late_keeps_no_old_answer(run):
    run("old", 0.9)
    run("new", 0.1, "--concurrency", "1", rows=[*ROWS, {"input": "New?", "output": "Yes."}])
    assert mean() == pytest.approx(0.1)
    assert list(nilai.load_run().record.spending.judge.models.values()) == [["new"]]


def test_nor_does_a_run_that_is_resumed_after_the_change(run, cli, provider):
    run("old", 0.9, "--concurrency", "1", "--max-tokens", "1", status=3)
    meet(run, "new")
    first = cli("eval:list", "--json").json[-1]["runId"]
    cli("eval:resume", first, status=0)
    assert nilai.load_run(first).metrics["polite"].mean == pytest.approx(0.1)


def test_a_judge_that_keeps_changing_its_model_is_reported(run, cli, provider):
    run("old", 0.9)
    provider.respond = lambda call: provider.usual_reply(call) | {"model": str(len(provider.calls))}
    shown = cli("eval:rescore", "latest", "--no-cache", "--concurrency", "1", "--judge", run.judge)
    assert "more than one model" in " ".join(shown.stdout.split())
