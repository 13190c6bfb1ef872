"""The datasets of other tools load as their owners mean them, and no answer reaches the app."""

import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.files import cases, refusal

import nilai
from nilai.datasets.fitting import Fitting
from nilai.errors import InputError
from nilai.formats.cases import read_cases
from nilai.formats.json_schema import Wanted
from nilai.formats.reading import Reading
from nilai.records import Case

USER = {"role": "user", "content": "Capital?"}
SYSTEM = {"role": "system", "content": "Be brief."}
REPLY = {"role": "assistant", "content": "Jakarta"}


def ask(question: str) -> str:
    return "Jakarta" if question == "Capital?" else f"I got {question!r}"


def samples(target, source, evaluators=(), **options):
    run = nilai.evaluate(target, source, list(evaluators), **options)
    return [result.sample for result in run.results()]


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


@pytest.mark.parametrize(
    ("input", "request_"),
    [
        ([SYSTEM, USER], {"messages": [SYSTEM, USER]}),
        (json.dumps([USER]), {"messages": [USER]}),
        ({"messages": [USER, REPLY]}, {"messages": [USER]}),
        ({"question": "Capital?"}, "Capital?"),
    ],
)
def test_a_model_gets_messages_as_a_request_without_the_answer(input, request_):
    assert Fitting(Wanted(None, None), is_model=True)(Case(input)).input == request_


def test_a_flow_that_takes_messages_does_not_get_the_last_reply():
    def chat(messages: list[dict]) -> str:
        return messages[-1]["content"]

    [sample] = samples(chat, [{"messages": [USER, REPLY]}])
    assert (sample.output, sample.reference) == ("Capital?", "Jakarta")


def test_an_object_is_unwrapped_only_if_its_key_names_the_question():
    def capital(country: str) -> str:
        return country

    rows = [{"input": {"country": "Peru"}}, {"input": {"order_id": "12"}}]
    named, other = samples(capital, rows)
    assert named.output == "Peru"
    assert "valid string" in other.error
    assert samples(ask, rows[:1], mapping={"input": "input.country"})[0].input == "Peru"


def test_a_flow_that_takes_text_gets_all_the_messages():
    assert samples(ask, [{"input": [SYSTEM, USER]}])[0].input == "Be brief.\n\nCapital?"


def test_a_case_has_the_same_id_whatever_it_is_run_on():
    rows = [{"input": [USER]}]
    assert samples(ask, rows)[0].case_id == samples(len, rows)[0].case_id


def test_inspects_choices_are_shown_with_their_letters():
    [case] = read_cases([{"input": "Capital?", "choices": ["Bali", "Jakarta"], "target": "B"}])
    assert case == Case("Capital?\n\nA) Bali\nB) Jakarta", "B")


def test_an_item_that_is_archived_in_langfuse_is_left_out():
    rows = [{"input": state, "status": state, "datasetId": "d"} for state in ("ACTIVE", "ARCHIVED")]
    reading = Reading()
    assert [case.input for case in read_cases(rows, reading)] == ["ACTIVE"]
    assert "archived" in reading.notes[0]


ANSWER_NAMES = ["reference", "ideal", "truth", "ground_truth", "expected", "expectedOutput"]
ANSWER_NAMES += ["answer", "jawaban", "target", "label", "gold", "solution", "outputs"]
ANSWER_NAMES += ["correct_answer", "best_answer", "Kunci Jawaban", "completion"]
DECLARED = {"type": "object", "properties": {"text": {"type": "string"}}}


@given(
    name=st.sampled_from(ANSWER_NAMES),
    spell=st.sampled_from([str, str.upper, str.title]),
    key=st.sampled_from(["text", "question", "input", "vars", "inputs"]),
    schema=st.sampled_from([None, {"type": "string"}, {"type": "object"}, DECLARED]),
)
def test_an_expected_answer_never_reaches_the_app(name, spell, key, schema):
    row = {key: {"text": "Q"} if key in ("vars", "inputs") else "Q", spell(name): "SECRET"}
    try:
        [case] = read_cases([row], input_schema=lambda: schema)
    except InputError as error:
        assert "--map" in str(error)
    else:
        assert "SECRET" not in str(case.input)


def test_a_key_that_may_be_the_answer_is_the_users_to_settle():
    rows = [{"text": "Halo", "target": "en"}]
    with pytest.raises(InputError, match="--map reference=target"):
        list(read_cases(rows))
    assert list(read_cases(rows, Reading({"reference": ""}))) == [Case(rows[0])]
    assert list(read_cases(rows, Reading({"reference": "target"}))) == [
        Case({"text": "Halo"}, "en")
    ]
    declared = {"type": "object", "properties": {"text": {}, "target": {}}}
    assert list(read_cases(rows, input_schema=lambda: declared)) == [Case(rows[0])]


def test_a_column_that_looks_like_a_reference_is_pointed_out(cli, write):
    write("a.csv", "input,output,Best Answer,expectedTools,team\nQ,A,A,[],1")
    told = cli("eval:run", "a.csv", "-e", "none", status=0).stderr
    assert "Read a.csv: input from 'input'; output from 'output'; metadata from" in told
    assert "--map 'reference=Best Answer'" in told
    assert told.count("looks like") == 1


PROMPTFOO = """
    prompts: ["Greet {{name}}"]
    defaultTest:
      assert: [{type: not-contains, value: error}]
    tests:
      - description: greets
        vars: {name: [Sari, Budi], expected: Selamat}
        assert: [{type: icontains, value: "{{expected}} pagi, {{ name }}"}]
"""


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


def untyped(chat):
    return str(chat)


def listed(messages: list[dict]) -> str:
    return str(messages)


@pytest.mark.parametrize("flow", [untyped, listed, ask])
@pytest.mark.parametrize(
    "row",
    [
        {"input": [USER, REPLY]},
        {"messages": [USER, REPLY]},
        {"input": [USER, REPLY], "ideal": "Jakarta"},
    ],
)
def test_the_reply_that_ends_a_chat_reaches_no_flow(flow, row):
    [sample] = samples(flow, [row])
    assert (sample.reference, sample.error) == ("Jakarta", None)
    assert "Capital?" in str(sample.input) and "Jakarta" not in str(sample.input)


def test_a_flow_that_reads_a_finished_chat_gets_all_of_it():
    def summarise(transcript: list[dict]) -> str:
        return "They talked."

    row = {"input": [USER, REPLY]}
    assert samples(summarise, [row])[0].input == [USER, REPLY]
    assert samples(untyped, [row | {"reference": "They talked."}])[0].input == [USER, REPLY]
    assert samples(untyped, [row], mapping={"reference": ""})[0].input == [USER, REPLY]


def test_an_object_names_the_arguments_also_if_the_first_is_a_date():
    def book(checkin: date, nights: int = 1) -> str:
        return f"{checkin.year}: {nights}"

    rows = [{"input": {"checkin": "2026-12-31", "nights": 3}}, {"input": "2026-12-31"}]
    assert [sample.output for sample in samples(book, rows)] == ["2026: 3", "2026: 1"]


HUMAN = {"type": "human", "data": {"content": "Capital?"}}
AI = {"type": "ai", "data": {"content": "Jakarta"}}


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


def in_language(question: str, lang: str = "id"):
    return f"{question} ({lang})"


def test_promptfoos_columns_fill_the_parameters_that_have_defaults(write):
    table = write("a.csv", "question,lang,__expected\nQ,en,A")
    assert samples(in_language, table)[0].output == "Q (en)"


def test_another_column_that_is_named_like_such_a_parameter_is_pointed_out(write, caplog):
    caplog.set_level("INFO", "nilai")
    assert samples(in_language, write("a.csv", "question,lang\nQ,en"))[0].output == "Q (id)"
    assert "lang keeps its default" in caplog.text


def test_azures_citations_are_passages():
    cited = [{"id": "1", "content": "An atlas"}, {"id": "2", "content": "A map"}]
    messages = [USER, REPLY | {"context": {"citations": cited}}]
    [case] = read_cases([{"conversation": {"messages": messages}}], raw=True)
    assert case.input["turns"][0]["context"] == cited


@pytest.mark.parametrize("key", ["correct_label", "true_label", "answer"])
def test_the_answer_in_an_item_of_openai_does_not_reach_the_app(key):
    [sample] = samples(untyped, [{"item": {"ticket_text": "No signal", key: "Hardware"}}])
    assert (sample.input, sample.reference) == ({"ticket_text": "No signal"}, "Hardware")


def test_an_answer_among_langsmiths_input_columns_does_not_reach_the_app(write):
    table = write("a.csv", "input_topic,input_ground_truth,output_note\nQ,SECRET,A")
    assert samples(untyped, table)[0].input == {"topic": "Q"}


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


def test_a_copy_of_the_reference_inside_the_input_does_not_reach_the_app():
    row = {"input": {"topic": "Q", "expected_answer": "SECRET"}, "reference": "SECRET"}
    assert samples(untyped, [row])[0].input == {"topic": "Q"}


def test_a_reference_that_stays_langsmiths_object_is_pointed_out():
    reading = Reading()
    list(read_cases([{"inputs": {"topic": "Q"}, "outputs": {"answer": "A"}}], reading))
    assert "return type str" in reading.notes[0]
