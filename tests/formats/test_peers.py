"""The datasets of other tools load as their owners mean them, and no answer reaches the app."""

import json

import pytest
from support.files import cases

import nilai
from nilai.formats.cases import read_cases
from nilai.formats.reading import Reading
from nilai.records import Case

USER = {"role": "user", "content": "Capital?"}
SYSTEM = {"role": "system", "content": "Be brief."}
REPLY = {"role": "assistant", "content": "Jakarta"}
HUMAN = {"type": "human", "data": {"content": "Capital?"}}
AI = {"type": "ai", "data": {"content": "Jakarta"}}


def ask(question: str) -> str:
    return "Jakarta" if question == "Capital?" else f"I got {question!r}"


def samples(target, source, evaluators=(), **options):
    run = nilai.evaluate(target, source, list(evaluators), **options)
    return [result.sample for result in run.results()]


def in_language(question: str, lang: str = "id"):
    return f"{question} ({lang})"


@pytest.mark.parametrize(
    "name", ["ideal", "target", "truth", "Kunci Jawaban", "Jawaban Referensi", "gold_answer"]
)
def test_other_names_of_the_reference_are_known(name):
    assert cases("a.csv", f"input,{name}\nQ,A") == [Case("Q", "A")]
    assert cases("a.csv", f"input,jawaban,{name}\nQ,B,A", raw=True) == [Case("Q", "A", output="B")]


@pytest.mark.parametrize(
    "row",
    [
        {"input": [USER], "ideal": "Jakarta"},
        {"input": [USER], "ideal": ["Batavia", "Jakarta"]},
        {"item": {"question": "Capital?", "ground_truth": "Jakarta"}},
        {"messages": [USER, REPLY]},
        {"messages": [USER], "ideal": "Jakarta"},
        {"id": 1, "input": "Capital?", "target": "Jakarta", "metadata": {"level": 1}},
        {"inputs": {"question": "Capital?"}, "outputs": {"answer": "Jakarta"}},
        {"inputs": {"q": "Capital?"}, "outputs": {"answer": "Jakarta", "sources": ["atlas"]}},
        {"input": {"query": "Capital?"}, "expectedOutput": "Jakarta", "datasetName": "cities"},
        {"input": {"text": "Capital?"}, "expected_output": {"text": "Jakarta"}},
        {"vars": {"question": "Capital?"}, "assert": [{"type": "equals", "value": "Jakarta"}]},
        {"input": {"question": "Capital?", "expected_answer": "Jakarta"}},
        {"input": "Capital?", "actual_output": None, "expected_output": "Jakarta"},
        {"query": "Capital?", "ground_truth": "Jakarta", "context": "Jakarta is the capital."},
    ],
)
@pytest.mark.parametrize("is_stored", [False, True])
def test_a_row_of_another_tool_runs_and_scores(write, row, is_stored):
    source = write("a.jsonl", json.dumps(row))
    source = nilai.Dataset.create("peers", source) if is_stored else source
    score = nilai.evaluate(ask, source, ["exact_match"])["exact_match"]
    assert (score.scored, score.mean) == (1, 1)


@pytest.mark.parametrize(
    "table",
    [
        "input_question,output_answer\nCapital?,Jakarta",
        "inputs.question,outputs.answer\nCapital?,Jakarta",
        'inputs,outputs\n"{""question"": ""Capital?""}","{""answer"": ""Jakarta""}"',
        'input,expectedOutput,datasetId\n"""Capital?""","""Jakarta""",d1',
        "question,__expected\nCapital?,Jakarta",
        "city_question,__expected\nCapital?,equals:Jakarta",
    ],
)
def test_a_table_of_another_tool_runs_and_scores(write, table):
    score = nilai.evaluate(ask, write("a.csv", table), ["exact_match"])["exact_match"]
    assert (score.scored, score.mean) == (1, 1)


def test_a_flow_that_takes_and_gives_objects_gets_langsmiths_as_they_are():
    def target(inputs):
        return {"answer": ask(inputs["question"])}

    rows = [{"inputs": {"question": "Capital?"}, "outputs": {"answer": "Jakarta"}}]
    assert nilai.evaluate(target, rows, ["deep_equal"])["deep_equal"].mean == 1


def test_a_mapping_may_name_a_key_within_a_column():
    rows = [{"inputs": {"q": "Capital?", "level": 1}, "outputs": {"a": "Jakarta", "b": 2}}]
    [sample] = samples(ask, rows, mapping={"input": "inputs.q", "reference": "outputs.a"})
    assert (sample.output, sample.reference) == ("Jakarta", "Jakarta")


@pytest.mark.parametrize("choices", [["Bali", "Jakarta"], "Bali, Jakarta", "Bali Jakarta"])
@pytest.mark.parametrize("input", ["Capital?", [USER]])
def test_inspects_choices_are_shown_with_their_letters(input, choices):
    [sample] = samples(ask, [{"input": input, "choices": choices, "target": "B"}])
    assert (sample.input, sample.reference) == ("Capital?\n\nA) Bali\nB) Jakarta", "B")


def test_langfuses_expected_object_is_text_for_a_flow_that_answers_with_text():
    rows = [{"input": "Capital?", "expectedOutput": {"answer": "Jakarta"}, "datasetId": "d"}]
    assert samples(ask, rows)[0].reference == "Jakarta"


def test_null_in_a_table_of_langfuse_is_no_reference():
    [case] = cases("a.csv", "input,expectedOutput,datasetId\nQ,null,d")
    assert case == Case("Q", metadata={"datasetId": "d"})


def test_an_item_that_is_archived_in_langfuse_is_left_out():
    rows = [{"input": state, "status": state, "datasetId": "d"} for state in ("ACTIVE", "ARCHIVED")]
    reading = Reading()
    assert [case.input for case in read_cases(rows, reading)] == ["ACTIVE"]
    assert "archived" in reading.notes[0]


@pytest.mark.parametrize(
    ("cell", "count"), [("First.|Second.", 2), ("Prices:\n| a | b |\n| 1 | 2 |", 1)]
)
def test_deepevals_passages_are_divided_at_bars(cell, count):
    row = {"input": "Q", "actual_output": "A", "retrieval_context": cell}
    assert len(next(read_cases([row], raw=True)).context) == count


def test_deepevals_turns_in_a_text_are_a_conversation():
    rows = [{"scenario": "Asks about cities", "turns": json.dumps([USER, REPLY])}]
    assert nilai.evaluate(ask, rows, ["exact_match"])["exact_match"].mean == 1
    assert next(read_cases(rows, raw=True)).output == ["Jakarta"]


@pytest.mark.parametrize(
    "row",
    [
        {"scenario": "Refund", "turns": None, "expected_outcome": "x", "user_description": "Calm"},
        {"Goal": "Refund", "Persona": "Calm", "team": "Sales"},
    ],
)
def test_a_goal_and_a_persona_are_for_a_simulated_user(row):
    [case] = read_cases([row], input_schema=lambda: {"type": "string"})
    assert case.input == {"goal": "Refund", "persona": "Calm"}


def test_azures_conversation_is_scored_as_it_stands_or_run_again():
    messages = [USER, REPLY | {"context": "An atlas"}, USER, REPLY | {"content": "Still Jakarta"}]
    rows = [{"conversation": {"messages": messages}}]
    [recorded] = read_cases(rows, raw=True)
    assert recorded.output == ["Jakarta", "Still Jakarta"]
    assert recorded.input["turns"][0] == {"input": "Capital?", "context": ["An atlas"]}
    assert samples(ask, rows)[0].output == ["Jakarta", "Jakarta"]


def test_azures_agent_response_is_its_last_text_and_its_tool_calls():
    call = {"type": "tool_call", "tool_call_id": "1", "name": "atlas", "arguments": {"of": "ID"}}
    response = [
        {"role": "assistant", "content": [{"type": "text", "text": "Let me look."}, call]},
        {"role": "tool", "content": [{"type": "tool_result", "tool_result": {"city": "Jakarta"}}]},
        {"role": "assistant", "content": [{"type": "text", "text": "Jakarta"}]},
    ]
    rows = [{"query": [SYSTEM, USER], "response": response, "expectedTools": ["atlas"]}]
    run = nilai.evaluate(None, rows, ["tool_correctness"])
    [sample] = [result.sample for result in run.results()]
    assert (sample.input, sample.output) == ("Capital?", "Jakarta")
    assert (sample.context, run["tool_correctness"].mean) == (['{"city": "Jakarta"}'], 1)


@pytest.mark.parametrize(
    "row",
    [
        {"inputs": {"input": [HUMAN]}, "outputs": {"output": AI}},
        {
            "inputs": {"messages": [HUMAN["data"] | {"type": "human"}]},
            "outputs": {"messages": [AI]},
        },
        {"inputs": {"messages": [USER]}, "outputs": {"message": REPLY}},
    ],
)
def test_langsmiths_chats_run_and_score(row):
    def chat(messages: list[dict]):
        return ask(messages[0]["content"]) if messages[0]["role"] == "user" else ""

    for flow in (ask, chat):
        assert nilai.evaluate(flow, [row], ["exact_match"])["exact_match"].mean == 1


def test_azures_citations_are_passages():
    cited = [{"id": "1", "content": "An atlas"}, {"id": "2", "content": "A map"}]
    messages = [USER, REPLY | {"context": {"citations": cited}}]
    [case] = read_cases([{"conversation": {"messages": messages}}], raw=True)
    assert case.input["turns"][0]["context"] == cited


def test_langsmiths_table_of_an_experiment_runs_again(write):
    cells = ['{"question": "Capital?"}', '{"answer": "Bali"}', '{"answer": "Jakarta"}']
    table = write("a.tsv", "inputs\toutputs\treference_outputs\n" + "\t".join(cells))
    assert nilai.evaluate(ask, table, ["exact_match"])["exact_match"].mean == 1


def test_langsmiths_answer_is_text_for_a_flow_that_takes_text_and_options():
    rows = [{"inputs": {"question": "Q", "lang": "en"}, "outputs": {"answer": "Q (en)"}}]
    assert nilai.evaluate(in_language, rows, ["exact_match"])["exact_match"].mean == 1


@pytest.mark.parametrize("answer", ["inputs.response", "outputs.response"])
@pytest.mark.parametrize("flow", [None, ask])
def test_azures_results_are_read_without_their_scores(flow, answer):
    row = {"inputs.query": "Capital?", "inputs.ground_truth": "Jakarta", answer: "Jakarta"}
    row |= {"outputs.f1.f1_score": 0.5, "line_number": 0}
    [sample] = samples(flow, [row])
    assert (sample.input, sample.output, sample.reference) == ("Capital?", "Jakarta", "Jakarta")


def test_a_reference_that_stays_langsmiths_object_is_pointed_out():
    reading = Reading()
    list(read_cases([{"inputs": {"topic": "Q"}, "outputs": {"answer": "A"}}], reading))
    assert "return type str" in reading.notes[0]
