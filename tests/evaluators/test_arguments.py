"""What an evaluator is given, and when it is skipped."""

import pytest
from support.scoring import Scripted

import nilai

PICTURE = "data:image/png;base64,iVBORw0KGgo="


def faithfulness_of(target, row):
    judge = Scripted(lambda state, question: 0.9)
    [result] = nilai.evaluate(target, [row], ["faithfulness"], judge=judge).results()
    return result.outcomes[0]


@pytest.mark.parametrize(
    "image",
    [
        PICTURE,
        {"content": [{"media": {"url": PICTURE}}]},
        {"media": {"url": PICTURE}},
        {"type": "image_url", "image_url": {"url": PICTURE}},
    ],
)
def test_a_context_of_only_images_is_skipped_with_that_reason(image):
    row = {"input": "What is it?", "output": "A cat."}
    found = faithfulness_of(None, row | {"context": [image]})
    assert (found.state, "only images" in found.reason) == ("skipped", True)
    assert faithfulness_of(None, row | {"context": [image, "A cat."]}).state == "scored"


def test_so_is_a_case_whose_retriever_found_only_images():
    search = nilai.retriever(name="search")(lambda: [{"content": [{"media": {"url": PICTURE}}]}])
    found = faithfulness_of(lambda query: search() and "A cat.", {"input": "What is it?"})
    assert (found.state, "only images" in found.reason) == ("skipped", True)


def test_a_row_with_a_context_is_told_why_its_flow_has_none():
    found = faithfulness_of(str.upper, {"input": "Who?", "context": ["Dogs bark."]})
    assert "own context is used only by eval:run" in found.reason


def test_the_result_of_a_tool_is_context_but_has_no_rank():
    search = nilai.retriever(name="search")(lambda: [nilai.Document("Cats purr.", id="cats")])
    balance = nilai.tool(name="balance")(lambda: "Dogs bark at every passing car.")

    def agent(query):
        return [balance(), query == "both" and search()]

    documents = ["Dogs bark at every passing car.", "cats"]
    cases = [{"input": mode, "referenceDocuments": documents} for mode in ("both", "tool")]
    both, tool = (each.outcomes[0] for each in nilai.evaluate(agent, cases, ["mrr"]).results())
    assert both.reason.startswith("Found at rank 1 of 1.")
    assert tool.state == "skipped"


def test_a_direct_call_keeps_the_settings_that_it_does_not_give():
    @nilai.evaluator
    def pair(output, a=1, b=2):
        return a, b

    nine = pair.configure(b=9)
    assert [nine("x", 5), nine("x"), nine("x", 5, 6), nine("x", b=0)] == [
        (5, 9),
        (1, 9),
        (5, 6),
        (1, 0),
    ]
