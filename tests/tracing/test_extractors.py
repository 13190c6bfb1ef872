import json

import pytest

import nilai
from nilai.records import Sample, Span, Trace
from nilai.tracing.extractors import Extractors

APP = """
import nilai

@nilai.retriever
def facts(query):
    return [nilai.Document("silly"), nilai.Document("dull")]

@nilai.step(name="factModified")
def keep_silly(docs):
    return docs[:1]

@nilai.step
def count(words):
    return [len(words)]

@nilai.flow
def qaFlow(query):
    keep_silly(facts(query))
    count(query.split())
    return "answer"

def step_count(trace):
    return len(trace.spans)
"""


@pytest.fixture(params=["eval:flow", "eval:extractData"])
def extract(request, cli, write, project):
    """The first row that a config's extractors give, through each command."""

    def run(rules, status=0):
        write("app.py", APP)
        write("nilai.toml", f'app = "app.py"\n[extractors.qaFlow]\n{rules}')
        if request.param == "eval:flow":
            cli("eval:flow", "qaFlow", '["a b"]', "-e", "none", "-o", "rows.json", status=status)
        else:
            cli("flow:run", "qaFlow", "a b", status=0)
            cli("eval:extractData", "qaFlow", "-o", "rows.json", status=status)
        return json.loads((project / "rows.json").read_text())[0]

    return run


def test_context_is_what_the_retrievers_returned(extract):
    assert extract("")["context"] == ["silly", "dull"]


def test_each_field_can_come_from_a_step_and_keeps_its_type(extract):
    row = extract(
        'context = "factModified"\ninput = {inputOf = "count"}\noutput = {outputOf = "count"}'
    )
    assert (row["input"], row["output"], row["context"]) == (["a", "b"], [2], [{"text": "silly"}])


def test_a_function_of_the_trace_can_be_named_in_config(extract):
    assert extract('output = {function = "app:step_count"}')["output"] == 4


def test_a_misspelt_step_is_an_error_that_lists_the_steps(extract):
    error = extract('context = "factModifed"', status=3)["error"]
    assert "qaFlow, facts, factModified, count" in error
    assert "Did you mean 'factModified'?" in error


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ('[extractors.qaFlow]\ncontxt = "count"', "Did you mean 'context'"),
        ('[extractors.qaFlow]\ncontext = {outputof = "count"}', "Did you mean 'outputOf'"),
        ('[extractors.qaFlow]\ncontext = {function = "app:absent"}', "cannot load 'app:absent'"),
        ('[extractors.qaflow]\ncontext = "count"', "Did you mean 'qaFlow'"),
    ],
)
def test_a_malformed_rule_is_refused_before_the_run(cli, write, config, message):
    write("app.py", APP)
    write("nilai.toml", f'app = "app.py"\n{config}')
    assert message in cli("eval:flow", "qaFlow", '["a"]', "-e", "none", status=2).stderr


def test_rules_in_python_reach_the_evaluators():
    @nilai.step
    def pick(query):
        return [nilai.Document(query, id="d1")]

    @nilai.flow(extractors={"context": "pick", "output": "pick"})
    def qa(query):
        return len(pick(query))

    def sees(output, context: list[nilai.Document]):
        return (output, context[0].id) == ("qa", "d1")

    assert (
        nilai.evaluate(qa, ["q"], [sees], extractors={"output": lambda trace: trace.root.name})[
            "sees"
        ].mean
        == 1
    )


def test_no_retriever_skips_and_an_empty_one_does_not():
    search = nilai.retriever(lambda query: [])
    run = nilai.evaluate(
        lambda query: search(query) if query == "search" else 0,
        ["search", "guess"],
        [lambda context: not context],
    )
    assert [result.outcomes[0].state for result in run.results()] == ["scored", "skipped"]
    assert "no retriever ran" in next(iter(run["<lambda>"].skip_reasons))


def test_a_retriever_that_wraps_another_speaks_for_both():
    recall = nilai.retriever(lambda query: ["a", "b", "c"])
    rerank = nilai.retriever(lambda query: recall(query)[:1])
    [result] = nilai.evaluate(lambda query: rerank(query) and "ok", ["q"], []).results()
    assert result.sample.context == ["a"]


def test_the_topmost_span_is_the_root_and_one_with_no_output_is_an_error():
    trace = Trace(
        "t",
        [
            Span("t", "2", "child", parent_id="1", output="no"),
            Span("t", "1", "top", parent_id="gone"),
        ],
    )
    Extractors("top", {}).fill(sample := Sample("case"), trace)
    assert "span 'top' has none" in sample.error
