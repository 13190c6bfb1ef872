"""nilai import."""

import json

import pytest
from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
from opentelemetry.sdk.trace import TracerProvider
from support.otlp import chain, request

import nilai
from nilai.datasets.dataset import Dataset
from nilai.store.database import Store

TRACE_ID = "ab" * 16
EXAMPLES = [
    {"testCaseId": "c1", "input": "Who?", "reference": "dog"},
    {"testCaseId": "c2", "input": "BOOM"},
]


def genkit_folder(write):
    def span(identifier, subtype, output, **more):
        attributes = {"genkit:type": "action", "genkit:metadata:subtype": subtype, "batchRun": "v1"}
        attributes |= {"genkit:input": '"Who?"', "genkit:output": json.dumps(output)}
        times = {"startTime": 1.7e12, "endTime": 1.7e12 + 0.5}
        return {
            identifier: {
                "spanId": identifier,
                "displayName": f"qa{subtype}",
                "attributes": attributes,
                **times,
                **more,
            }
        }

    spans = span("1", "flow", "A dog") | span(
        "2", "retriever", {"documents": [{"content": [{"text": "C"}]}]}, parentSpanId="1"
    )
    write(f".genkit/traces/{TRACE_ID}", {"traceId": TRACE_ID, "spans": spans})
    write(
        ".genkit/datasets/index.json",
        {"facts-qa": {"targetAction": "/flow/qaflow"}, "prompts": {"datasetType": "MODEL"}},
    )
    write(".genkit/datasets/facts-qa.json", EXAMPLES)
    write(".genkit/datasets/prompts.json", [])
    metrics = [
        {"evaluator": "/evaluator/genkitEval/regex", "score": True},
        {"evaluator": "/evaluator/multi", "scoreId": "length", "score": 5, "traceId": "t"},
        {"evaluator": "/evaluator/crashing", "error": "boom", "status": "FAIL"},
    ]
    rows = [EXAMPLES[0] | {"output": "A dog", "traceIds": [TRACE_ID], "metrics": metrics}] * 2
    rows.append(EXAMPLES[1] | {"error": "It threw", "metrics": []})
    key = {
        "evalRunId": "run-1",
        "createdAt": "2025-02-03T04:05:06.789Z",
        "actionRef": "/flow/qaflow",
    }
    write(".genkit/evals/run-1.json", {"key": key, "results": rows})
    write(".genkit/evals/index.txt", json.dumps(key))


def new_counts(finished):
    return [finished.json[kind]["new"] for kind in ("datasets", "runs", "traces")]


@pytest.fixture
def imported(cli, write, store_location):
    genkit_folder(write)
    assert new_counts(cli("import", ".genkit", "--json", status=0)) == [2, 1, 1]
    with Store(store_location) as store:
        yield store


def test_a_genkit_run_comes_over_with_its_errors(imported, cli):
    run = cli("eval:show", "run-1", "--json").json
    assert (run["cases"], run["inferenceErrors"]) == (3, 1)
    counts = {
        name: (metric["scored"], metric["errored"], metric["mean"])
        for name, metric in run["metrics"].items()
    }
    assert counts == {
        "genkitEval/regex": (2, 1, 1),
        "multi/length": (2, 1, 5),
        "crashing": (0, 3, None),
    }


def test_a_genkit_trace_comes_over_with_its_label(imported, cli):
    [row] = cli("eval:extractData", "qaflow", "--label", "v1", status=0).json
    assert (row["input"], row["output"], row["context"]) == ("Who?", "A dog", ["C"])


def test_a_genkit_dataset_keeps_its_target_and_type(imported):
    assert Dataset.open("facts-qa", store=imported).info.target == "qaflow"
    assert Dataset.open("prompts", store=imported).info.type == "model"


def test_a_second_import_adds_what_is_new_and_undoes_no_edit(imported, cli, write):
    Dataset.open("facts-qa", store=imported).edit("c1", reference="edited here")
    assert new_counts(cli("import", ".", "--json", status=0)) == [0, 0, 0]
    added = {"testCaseId": "c3", "input": "New", "reference": "x"}
    write(".genkit/datasets/facts-qa.json", [*EXAMPLES, added])
    assert new_counts(cli("import", ".genkit", "--json", status=0)) == [1, 0, 0]
    references = [case.reference or None for case in Dataset.open("facts-qa", store=imported)]
    assert references == ["edited here", None, "x"]


def test_one_damaged_file_is_named_and_the_rest_still_come_in(cli, write):
    genkit_folder(write)
    write(".genkit/evals/cut.json", '{"key": {')
    finished = cli("import", ".genkit", "--json", status=3)
    assert new_counts(finished) == [2, 1, 1]
    assert "cut.json" in finished.stderr
    assert "dataset:import" in cli("import", write("cases.json", EXAMPLES), status=2).stderr


@pytest.mark.parametrize("span", [{"spanId": "\ud800"}, {"spanId": "s", "startTime": "\ud800"}])
def test_a_trace_that_cannot_be_stored_is_named(cli, write, span):
    genkit_folder(write)
    write(".genkit/traces/odd", {"traceId": "t", "spans": {"s": span}})
    assert "odd, line 1: not as Genkit" in " ".join(
        cli("import", ".genkit", status=3).stderr.split()
    )


def test_otlp_files_are_read_as_json_json_lines_and_protobuf(cli, write, project):
    write("otlp/one.json", json.dumps(request(chain(1, "pretty", "A")), indent=2))
    write(
        "otlp/many.jsonl",
        "\n".join(json.dumps(request(chain(number, "line", "A"))) for number in (2, 3)),
    )
    content = {"openinference.span.kind": "CHAIN", "input.value": "binary", "output.value": "A"}
    (recorded := TracerProvider().get_tracer("test").start_span("qa", attributes=content)).end()
    (project / "otlp" / "one.pb").write_bytes(encode_spans([recorded]).SerializeToString())

    assert cli("import", "otlp", status=0).stdout == "Traces: 4 found, 4 new or changed\n"
    assert sorted(row["input"] for row in cli("eval:extractData", "qa").json) == [
        "binary",
        "line",
        "line",
        "pretty",
    ]


@pytest.fixture
def described(cli, write):
    """Imports a dataset whose index names a schema and these metrics."""

    def bring(*metrics):
        info = {"schema": {"inputSchema": {"type": "string"}}, "metricRefs": metrics}
        write(".genkit/datasets/index.json", {"facts-qa": info})
        examples = [{"input": "a", "reference": "A"}, {"input": 5, "reference": "5"}]
        write(".genkit/datasets/facts-qa.json", examples)
        cli("import", ".genkit", status=0)
        return Dataset.open("facts-qa")

    return bring


def test_an_imported_dataset_is_validated_by_its_own_schema_also_after_an_edit(described, cli):
    dataset = described()
    dataset.add(6)
    assert sorted(dataset[id].input for id in dataset.validate()) == [5, 6]
    shown = cli("dataset:show", "facts-qa", "--json", status=0).json
    assert shown["details"] == {"inputSchema": {"type": "string"}}


def test_an_imported_datasets_metrics_are_used_unless_others_are_named(described):
    def names(dataset, *evaluators):
        run = nilai.evaluate(lambda text: str(text).upper(), dataset, *evaluators)
        return [info.name.rpartition("/")[2] for info in run.record.spec.evaluators]

    assert names(described("/evaluator/genkitEval/regex")) == ["regex"]
    assert names(changed := described("/evaluator/genkitEval/deep_equal")) == ["deep_equal"]
    assert names(changed, ["contains"]) == ["contains"]
    assert described("/evaluator/genkitEval/deep_equal").version == changed.version
