"""promptfoo's tests: the app gets the vars, and assertions are checked or refused by name."""

import pytest
from support.files import cases, refusal

import nilai

PROMPTFOO = """
    prompts: ["Greet {{name}}"]
    defaultTest:
      assert: [{type: not-contains, value: error}]
    tests:
      - description: greets
        vars: {name: [Sari, Budi], expected: Selamat}
        assert: [{type: icontains, value: "{{expected}} pagi, {{ name }}"}]
"""


def samples(target, source, evaluators=(), **options):
    run = nilai.evaluate(target, source, list(evaluators), **options)
    return [result.sample for result in run.results()]


def in_language(question: str, lang: str = "id"):
    return f"{question} ({lang})"


def test_promptfoos_vars_go_to_the_app_and_its_assertions_are_checked(write):
    def greet(variables):
        assert list(variables) == ["name"]
        return "selamat pagi, Sari"

    run = nilai.evaluate(greet, write("promptfooconfig.yaml", PROMPTFOO), ["valid_json"])
    checked = [result.outcomes[-1] for result in run.results()]
    assert [(each.evaluator, each.value) for each in checked] == [
        ("assertions", True),
        ("assertions", False),
    ]
    assert checked[1].reason == "Not met: icontains 'Selamat pagi, Budi'."


@pytest.mark.parametrize(
    ("cell", "holds"),
    [
        ("icontains:selamat", True),
        ("contains:selamat", False),
        ("not-contains:malam", True),
        ('"contains-any:malam, pagi"', True),
        ('"contains-all:malam, pagi"', False),
        ('"icontains-all:SELAMAT, Pagi"', True),
        ("starts-with:Selamat", True),
        (r"regex:\d+", True),
        ("is-json", False),
        ("contains-json", True),
        ("Note: Selamat", False),
    ],
)
def test_an_assertion_in_a_cell_is_checked(write, cell, holds):
    table = write("a.csv", f"question,__expected\nHalo,{cell}")
    run = nilai.evaluate(lambda _: 'Selamat pagi {"jam": 7}', table, ["assertions"])
    assert run["assertions"].mean == holds


@pytest.mark.parametrize(
    ("name", "text", "named"),
    [
        ("a.csv", "question,__expected\nQ,llm-rubric: is polite", "'llm-rubric'"),
        ("a.csv", "question,__expected\nQ,similar(0.8):hello", "'similar'"),
        ("a.csv", "question,__expected,__prefix\nQ,A,Hi", "'__prefix'"),
        ("a.yaml", "- {vars: {q: Q}, assert: [{type: javascript, value: 'true'}]}", "'javascript'"),
        (
            "a.yaml",
            "- {vars: {q: Q}, assert: [{type: equals, value: A, transform: x}]}",
            "transform",
        ),
        ("a.yaml", "- {vars: {q: 'file://q.txt'}}", "file://q.txt"),
        ("a.yaml", "- {vars: {q: Q}, threshold: 0.5}", "'threshold'"),
        ("a.yaml", "{prompts: [Hi], tests: 'file://tests.csv'}", "file://tests.csv"),
        ("a.yaml", "{prompts: [Hi], tests: ['file://tests.csv']}", "file://tests.csv"),
    ],
)
def test_what_else_promptfoo_has_is_refused_by_name(name, text, named):
    assert named in refusal(name, text)


def test_promptfoos_columns_fill_the_parameters_that_have_defaults(write):
    table = write("a.csv", "question,lang,__expected\nQ,en,A")
    assert samples(in_language, table)[0].output == "Q (en)"


def test_a_var_that_the_output_must_equal_does_not_reach_the_app():
    test = "- vars: {text: Bagus, mood: glad}\n  assert: [{type: equals, value: '{{mood}}'}]"
    [case] = cases("a.yaml", test)
    assert (case.input, case.reference) == ({"text": "Bagus"}, "glad")


def test_a_backslash_keeps_a_comma_in_a_list_of_metadata():
    [case] = cases("a.csv", 'topic,__metadata:tags[],__expected\nQ,"a,b\\,c",A')
    assert case.tags == ["a", "b,c"]
