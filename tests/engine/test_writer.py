"""What is saved of a case."""

from support.secrets import TAIL

import nilai
from nilai.store.traces import load_traces


def test_an_evaluator_cannot_change_the_saved_trace():
    def meddles(trace):
        trace.root.output = "changed"
        return True

    run = nilai.evaluate(str.upper, ["a"], [meddles])
    [result] = run.results()
    [trace] = load_traces(run.store, result.sample.trace_ids).values()
    assert (run["meddles"].mean, trace.root.output) == (1, "A")


def test_an_answer_that_is_too_deep_to_mask_is_an_error_of_its_case_alone():
    def nest(depth):
        value = f"sk-{TAIL}"
        for _ in range(depth):
            value = [value]
        return value

    deep, shallow = nilai.evaluate(nest, [600, 1], []).results()
    assert deep.sample.error.startswith("The result cannot be saved")
    assert shallow.sample.output == ["[masked]"]
