import subprocess
import sys

import pytest
from support.programs import REPOSITORY
from support.provider import Provider

import nilai
from nilai.evaluators.registry import BUILT_IN

ROWS = [{"input": "q", "output": "the cat sat", "reference": "sat the cat"}]


def means(cli, *args):
    return {
        name: metric["mean"]
        for name, metric in cli("eval:run", "rows.json", "--json", *args).json["metrics"].items()
    }


@pytest.fixture(autouse=True)
def rows(write):
    write("rows.json", ROWS)


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_built_in_answers_to_both_names_and_is_defined(name):
    found = nilai.get_evaluator(f"genkitEval/{name}")
    assert (found.name, found.identity) == (name, nilai.get_evaluator(name).identity)
    assert found.definition


def test_a_built_in_loads_no_other_family_and_looks_for_no_plugin():
    script = "import sys, nilai; nilai.get_evaluator('exact_match'); print(*sys.modules)"
    loaded = set(
        subprocess.run(
            [sys.executable, "-c", script], capture_output=True, text=True, check=True
        ).stdout.split()
    )
    assert "nilai.evaluators.builtin.text" in loaded
    assert not loaded & {"importlib.metadata", "nilai.evaluators.builtin.similarity", "numpy"}


def test_a_table_configures_an_evaluator_or_defines_a_copy_that_resumes_by_name(cli, write):
    write(
        "nilai.toml",
        """
        [evaluator."genkitEval/rouge"]
        variant = "rouge2"
        [evaluator.words]
        use = "rouge"
        variant = "rouge1"
        """,
    )
    assert means(cli, "-e", "rouge,words") == {"rouge": 0.5, "words": 1}
    assert list(cli("eval:resume", "latest", "--json", status=0).json["metrics"]) == [
        "rouge",
        "words",
    ]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("[evaluator.rogue]\nthreshold = 0.2", "Did you mean 'rouge'?"),
        ("[evaluator.zzz]\nthreshold = 0.2", "no evaluator has that name"),
        ('[evaluator.rouge]\nvariant = "rouge9"', "Setting 'variant'"),
        ("[evaluator.rouge]\nthreshhold = 1", "Did you mean 'threshold'?"),
        ('[evaluator.rouge]\nuse = "a"\n[evaluator.a]\nuse = "rouge"', "not lead back"),
        ('[evaluator.rouge]\nuse = "blue"', "which [evaluator.rouge] uses. Did you mean 'bleu'?"),
    ],
)
def test_a_wrong_table_is_refused_before_the_run(cli, write, table, message):
    write("nilai.toml", table)
    assert message in cli("eval:run", "rows.json", "-e", "rouge", status=2).stderr


def test_a_table_for_an_app_that_is_not_loaded_does_not_stop_a_run_from_python(write):
    write("nilai.toml", 'app = "app.py"\n[evaluator.brevity]\nlimit = 3')
    assert nilai.evaluate(None, ROWS, ["token_f1"])["token_f1"].mean == 1


def test_a_table_applies_to_the_apps_evaluator_whether_it_is_named_or_passed(write):
    @nilai.evaluator
    def brief(output: str, limit: int = 100):
        return len(output) < limit

    write("nilai.toml", "[evaluator.brief]\nlimit = 3")
    assert [nilai.evaluate(None, ROWS, [given])["brief"].mean for given in (brief, "brief")] == [
        0,
        0,
    ]


def test_a_configured_built_in_can_be_declared_as_the_apps_own(cli, write):
    write(
        "app.py",
        "import nilai\n"
        'nilai.evaluator(nilai.get_evaluator("rouge", name="words", variant="rouge1"))',
    )
    assert means(cli, "--app", "app.py", "-e", "words") == {"words": 1}


def test_an_evaluator_returns_a_bool_a_number_a_label_or_named_scores_with_a_reason():
    def several(output):
        return {"ok": True, "size": (3, "Three words."), "tone": nilai.Score("flat", "No feeling.")}

    [result] = nilai.evaluate(None, ROWS, [several]).results()
    assert [(each.metric, each.value, each.reason) for each in result.outcomes] == [
        ("several/ok", True, None),
        ("several/size", 3, "Three words."),
        ("several/tone", "flat", "No feeling."),
    ]


DEMANDING = """
import nilai

@nilai.evaluator(needs_strong_judge=True)
async def subtle(output, judge):
    answers = await judge.ask(output, {"it": nilai.Question.boolean("Is it subtle?")})
    return answers["it"].probability
"""


def test_an_evaluator_that_needs_a_strong_judge_refuses_the_local_one_before_the_run(cli, write):
    write("app.py", DEMANDING)
    refused = cli("eval:run", "rows.json", "--app", "app.py", "-e", "subtle", status=2)
    assert "Name a stronger one" in refused.stderr
    assert cli("eval:list", "--json").json in ([], {"runs": []})


@pytest.mark.parametrize("how", ["own judge", "cascade"])
def test_such_an_evaluator_takes_its_own_judge_or_the_end_of_a_cascade(cli, write, how):
    with Provider(judge=lambda state, question: 1.0) as provider:
        remote = f"jev:{provider.url}"
        write(
            "nilai.toml",
            f'[evaluator.subtle]\njudge = "{remote}"'
            if how == "own judge"
            else f'judge = "local>{remote}"',
        )
        write("app.py", DEMANDING)
        assert means(cli, "--app", "app.py", "-e", "subtle") == {"subtle": 1}
    assert len(provider.calls) == 1


@pytest.mark.parametrize(
    ("given", "used"),
    [("local > 0.85 > jev", "jev"), ("local:a/b>jev>x/y", "jev>x/y"), ("localai/m", "localai/m")],
)
def test_only_the_local_stages_of_a_cascade_are_passed_over(given, used):
    demanding = nilai.Evaluator(lambda judge: True, needs_strong_judge=True)
    assert demanding.choose_judge(given).strip() == used


def test_the_listing_shows_the_projects_own_first_and_describes_one(cli, write):
    write("app.py", 'import nilai\n@nilai.evaluator\ndef short(output):\n    "[b]Brief."')
    listed = cli("evaluators", "--app", "app.py", "--json", status=0).json
    assert [entry["name"] for entry in listed] == ["short", *BUILT_IN]
    assert not any(entry["error"] for entry in listed)
    assert "[b]Brief." in cli("evaluators", "--app", "app.py", status=0).stdout
    assert "`criterion` (required)" in cli("evaluators", "rubric", status=0).stdout


def test_the_manual_names_every_built_in_evaluator():
    page = (REPOSITORY / "docs" / "evaluators.md").read_text(encoding="utf-8")
    assert [name for name in BUILT_IN if f"`{name}`" not in page] == []


def test_the_markdown_reference_has_a_row_for_each_evaluator(cli):
    lines = cli("evaluators", "--markdown", status=0).stdout.splitlines()
    rows = {line.split("`")[1]: line for line in lines if line.startswith("| `")}
    assert list(rows) == list(BUILT_IN)
    assert rows["maliciousness"].endswith("Higher is worse. | output, a judge | below 0.5 |  |")
