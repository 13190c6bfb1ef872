import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import average_precision_score, ndcg_score
from support.scoring import Scripted, outcome

import nilai
from nilai.judge.metric_questions import HELPS, SUPPORTED
from nilai.results.diagnosis import rag_verdict


def ranked(name, ids, wanted, **settings):
    context = [{"id": each, "text": f"Text of {each}."} for each in ids]
    return outcome(name, settings, context=context, metadata={"referenceDocuments": wanted})


def test_hit_rate_mrr_and_ndcg_match_values_worked_out_by_hand():
    case = (["x", "a", "y", "b"], ["a", "b", "c"])
    assert ranked("hit_rate", *case).value is True
    assert ranked("hit_rate", *case, k=1).value is False
    assert ranked("mrr", *case).value == 0.5
    found = ranked("ndcg", *case)
    assert found.value == pytest.approx(
        (1 / math.log2(3) + 1 / math.log2(5)) / (1 + 1 / math.log2(3) + 1 / 2)
    )
    assert found.reason == 'Found at rank 2, 4 of 4. Not in the top 4: "c".'


@given(st.lists(st.integers(0, 3), min_size=2, max_size=8).filter(any), st.integers(1, 8))
def test_graded_ndcg_equals_scikit_learn(grades, k):
    ids = [f"d{place}" for place in range(len(grades))]
    expected = ndcg_score([grades], [range(len(grades), 0, -1)], k=k)
    assert ranked("ndcg", ids, dict(zip(ids, grades, strict=True)), k=k).value == pytest.approx(
        expected
    )


def test_a_document_retrieved_three_times_counts_once():
    assert ranked("ndcg", ["a", "a", "a"], ["a"]).value == 1


@pytest.mark.parametrize("name", ["hit_rate", "mrr", "ndcg"])
def test_an_empty_retrieval_scores_zero_and_no_reference_documents_skip(name):
    assert ranked(name, [], ["a"]).value == 0
    with pytest.raises(nilai.Skip, match="referenceDocuments"):
        outcome(name, context=["a"], reference="An answer.")


def test_ids_come_from_the_retrievers_documents():
    @nilai.retriever
    def search(query):
        return [nilai.Document("Cats purr.", id="7"), nilai.Document("Dogs bark.", id="12")]

    run = nilai.evaluate(
        lambda query: search(query)[0].text, [{"input": "dogs", "reference": [12]}], ["mrr"]
    )
    assert run["mrr"].mean == 0.5


def test_texts_match_however_the_app_cut_them_but_not_when_a_fact_differs():
    words = [f"w{number}" for number in range(100)]
    wanted = [" ".join(words[:60])]
    assert (
        outcome(
            "mrr", context=[" ".join(words[55:]), " ".join(words[40:70])], reference=wanted
        ).value
        == 0.5
    )
    assert not outcome(
        "hit_rate",
        context=["Refunds take up to 14 days."],
        reference=["Refunds take up to 30 days."],
    ).value


def test_ids_that_no_passage_could_have_are_an_error_not_a_miss():
    with pytest.raises(nilai.NilaiError, match="look like ids"):
        outcome("hit_rate", context=["Dogs bark loudly."], reference='["doc-1"]')


@given(st.lists(st.booleans(), min_size=1, max_size=8).filter(any))
def test_context_precision_equals_scikit_learns_average_precision(helps):
    judge = Scripted(lambda state, question: state[question.instructions[HELPS]] == "True")
    found = outcome("context_precision", input="?", context=list(map(str, helps)), judge=judge)
    assert found.value == pytest.approx(average_precision_score(helps, range(len(helps), 0, -1)))


def test_context_relevance_is_the_best_passages_and_zero_with_none():
    judge = Scripted(lambda state, question: float(state[question.instructions[HELPS]]))
    found = outcome("context_relevance", input="?", context=["0.2", "0.9"], judge=judge)
    assert (found.value, found.reason) == (0.9, 'Passage 2 helps: "0.9"')
    assert outcome("context_relevance", input="?", context=[], judge=judge).value == 0


def test_context_recall_is_the_share_of_supported_claims_and_quotes_the_rest():
    judge = Scripted(lambda state, question: "bark" in question.instructions[SUPPORTED])
    reference = "Dogs bark at strangers. Cats purr when content."
    found = outcome("context_recall", reference=reference, context=["x"], judge=judge)
    assert (found.value, found.reason) == (0.5, 'The context lacks: "Cats purr when content."')


def result(context, **passed):
    outcomes = [nilai.Outcome(name, "scored", verdict, verdict) for name, verdict in passed.items()]
    return nilai.Result(0, nilai.Sample("case", context=context), outcomes)


@pytest.mark.parametrize(
    ("failed", "counts"),
    [
        (result([], faithfulness=False), (1, 0, 0)),
        (result(["x"], faithfulness=False, context_recall=False), (1, 0, 0)),
        (
            result(["x"], answer_accuracy=False, context_recall=True, context_relevance=False),
            (0, 1, 0),
        ),
        (result(["x"], faithfulness=False, answer_relevancy=True), (0, 1, 1)),
    ],
)
def test_a_failed_answer_is_put_down_to_retrieval_or_generation(failed, counts):
    verdict = rag_verdict([failed])
    assert (verdict.retrieval, verdict.generation, verdict.inferred) == counts


def test_there_is_no_verdict_without_a_failed_answer_that_has_a_context():
    assert (
        rag_verdict(
            [result(None, answer_relevancy=False), result(["x"], faithfulness=True, hit_rate=False)]
        )
        is None
    )


def test_a_rag_runs_summary_says_where_its_failures_come_from(cli, write):
    row = {"input": "Who?", "output": "cat", "reference": "dog", "referenceDocuments": ["d1"]}
    write("rows.json", [row | {"context": ["d2"]}] * 3 + [row | {"context": ["d1"]}])
    assert "mostly from retrieval: 3 from retrieval" in " ".join(
        cli("eval:run", "rows.json", "-e", "exact_match,hit_rate", status=0).stdout.split()
    )


def test_renamed_copies_count_in_the_verdict():
    rows = [
        {
            "input": "Who?",
            "output": "cat",
            "reference": "dog",
            "referenceDocuments": ["d1"],
            "context": ["d2"],
        }
    ]
    copies = [
        nilai.get_evaluator("exact_match", name="right"),
        nilai.get_evaluator("hit_rate", name="top", k=1),
    ]
    verdict = nilai.evaluate(None, rows, copies).summary.rag
    assert (verdict.retrieval, verdict.inferred) == (1, 0)


def test_context_precision_ranks_only_what_a_retriever_returned():
    @nilai.retriever
    def search(query):
        return ["Refunds take three days.", "We sell tea."]

    @nilai.tool
    def order(number):
        return "Refunds: one is under way."

    def agent(query):
        return [order(7), search(query) if query == "both" else None]

    def helps(state, question):
        return "Refunds" in state[question.instructions[HELPS]]

    judge = Scripted(helps)
    run = nilai.evaluate(agent, ["both", "tool"], ["context_precision"], judge=judge)
    both, tool = (result.outcomes[0] for result in run.results())
    assert (both.value, both.reason) == (1, "Of 2 passages, these help: 1.")
    assert tool.state == "skipped"


@pytest.mark.parametrize("output", [None, "\u200b\n", "\ufeff"])
def test_an_answer_with_nothing_to_see_is_no_evidence_of_faithfulness(output):
    judge = Scripted(lambda state, question: 1)
    with pytest.raises(nilai.Skip, match="blank"):
        outcome("faithfulness", judge=judge, output=output, context=["A."])
    assert outcome("answer_relevancy", judge=judge, input="Why?", output=output).value == 0
