import asyncio
import json
import re

import pytest
from support.llama import llama_server
from support.pdf import PICTURE, pdf_bytes
from support.provider import Provider, completion, failure

import nilai
from nilai.datasets.synthesis.job import Order, SynthesisJob
from nilai.project import Project
from nilai.store.traces import load_traces

FACTS = {
    "Otters": ("What do otters hold while they sleep?", "Otters hold hands while they sleep."),
    "Owls": ("How far can owls turn their heads?", "Owls can turn their heads 270 degrees."),
    "Bees": ("Why do bees dance?", "Bees dance to show the way to flowers."),
}


def items(*pairs):
    return json.dumps(
        {"items": [{"question": question, "answer": answer} for question, answer in pairs]}
    )


def prompt_of(body):
    return "\n".join(message["content"] for message in body["messages"])


def ask_about_the_fact(body):
    return items(FACTS[re.search(r"<document>\n(\w+)", prompt_of(body))[1]])


def supported(state, question):
    if isinstance(question["instructions"], str):
        return 0.9
    *_, claim = question["instructions"].values()
    return 0.9 if claim in " ".join(state["context"]) else 0.1


@pytest.fixture
def provider(monkeypatch, write):
    for name, (_, fact) in FACTS.items():
        write(f"docs/{name}.txt", f"{fact} They are animals.")
    with Provider(chat=ask_about_the_fact, judge=supported) as provider:
        monkeypatch.setenv("OLLAMA_HOST", provider.url)
        monkeypatch.setenv("NILAI_MODEL", "ollama/writer")
        monkeypatch.setenv("NILAI_JUDGE", f"jev:{provider.url}")
        yield provider


def chat_calls(provider):
    return [call for call in provider.calls if "chat" in call.path]


def test_files_of_other_kinds_in_a_folder_are_named(cli, provider, write):
    for name in (*(f"docs/{number}.png" for number in range(7)), "docs/policy.docx"):
        write(name, "x")
    told = cli("synthesize", "docs", "--output", "cases.json", status=0).stderr
    assert "docs/4.png and 2 more\n" in told
    assert "not PDF, Markdown, HTML or text: docs/policy.docx\n" in told
    assert len(nilai.synthesize("docs").report.passed_over) == 8


def test_a_folder_with_nothing_to_read_names_what_it_holds(provider, write):
    write("office/policy.docx", "x")
    with pytest.raises(nilai.InputError, match=r"office holds no PDF.*\n.*office/policy\.docx"):
        nilai.synthesize("office")


def test_the_flow_turns_a_pdf_into_cases_that_feed_eval_flow(cli, provider, project, write):
    (project / "my_input.pdf").write_bytes(pdf_bytes(["Owls are birds.", FACTS["Owls"][1]]))
    cli(
        "flow:run",
        "synthesizeQuestions",
        '"my_input.pdf"',
        "--output",
        "synthesizedQuestions.json",
        status=0,
    )
    [case] = json.loads((project / "synthesizedQuestions.json").read_text())
    assert (case["input"], case["reference"]) == FACTS["Owls"]
    assert (case["metadata"]["source"], case["metadata"]["page"]) == ("my_input.pdf", 2)
    write(
        "app.py",
        """
        import nilai

        @nilai.retriever
        def search(query):
            return ["Cats purr.", "Owls can turn their heads 270 degrees."]

        @nilai.flow
        def qa(query: str) -> str:
            return search(query)[1]
        """,
    )
    flags = (
        "--app",
        "app.py",
        "--input",
        "synthesizedQuestions.json",
        "-e",
        "exact_match,mrr",
        "--json",
    )
    metrics = cli("eval:flow", "qa", *flags, status=0).json["metrics"]
    assert (metrics["exact_match"]["mean"], metrics["mrr"]["mean"]) == (1, 0.5)


def test_the_steps_are_traced_and_generation_is_concurrent(cli, provider):
    provider.delay = 0.2
    report = cli("synthesize", "docs", "--output", "cases.csv", "--json", status=0).json
    with Project() as opened:
        [trace] = load_traces(opened.store, [report["traceId"]]).values()
    names = [span.name for span in trace.spans]
    assert names[:4] == ["synthesize", "extract-text", "chunk-it", "extract-text"]
    assert (names.count("ollama/writer"), report["kept"]) == (3, 3)
    assert [call.path for call in provider.calls[:3]] == ["/v1/chat/completions"] * 3


def test_unanswered_questions_and_near_duplicates_are_dropped_and_counted(cli, provider):
    question, answer = FACTS["Otters"]
    provider.chat = lambda body: items(
        (question, answer),
        ("What do otters hold when they are sleeping?", answer),
        ("What do otters eat?", "Otters eat urchins and crabs."),
        ("What does the passage say?", answer),
    )
    done = cli(
        "synthesize", "docs/Otters.txt", "--per-passage", "4", "--dataset", "animals", status=0
    )
    assert "Dropped: 1 not answered by their passage, 1 near-duplicates, 1 unclear" in done.stdout
    assert [case.input for case in nilai.Dataset.open("animals")] == [question]


def test_questions_that_differ_in_a_number_or_a_name_are_not_duplicates(provider, write):
    pairs = [
        (f"What does plan {plan} cost?", f"Plan {plan} costs ten dollars a month.")
        for plan in (1, 2, "Gold")
    ]
    write("plans.txt", " ".join(answer for _, answer in pairs))
    provider.chat = lambda body: items(*pairs)
    assert len(nilai.synthesize("plans.txt", per_passage=3).cases) == 3


def test_the_local_judge_drops_what_an_indonesian_passage_does_not_answer(provider, write):
    write(
        "toko.md",
        "Toko kami buka setiap hari pukul 09.00. Ongkos kirim ke Bandung adalah Rp 10.000.",
    )
    kept = ("Berapa ongkos kirim ke Bandung?", "Ongkos kirim ke Bandung adalah Rp 10.000.")
    invented = ("Siapa pemilik toko?", "Pemilik toko adalah Ibu Ratna.")
    provider.chat = lambda body: items(
        kept, invented, ("When does the shop open?", "It opens at 09.00.")
    )
    cases, report = nilai.synthesize("toko.md", judge="local", per_passage=3)
    assert "Write in Indonesian." in prompt_of(provider.calls[0].body)
    assert [(case.input, case.reference) for case in cases] == [kept]
    assert (report.dropped["unanswered"], report.dropped["language"]) == (1, 1)


def test_a_multi_passage_question_needs_both_of_its_passages(provider):
    both = f"{FACTS['Bees'][1]} {FACTS['Owls'][1]}"
    provider.chat = lambda body: items(("What can bees and owls do?", both))
    [case] = nilai.synthesize(["docs/Bees.txt", "docs/Owls.txt"], passages=0, multi_passage=2).cases
    assert (case.tags, len(case.metadata["referenceDocuments"])) == (["multi-passage"], 2)
    provider.chat = lambda body: items(FACTS["Bees"])
    [case] = nilai.synthesize(
        ["docs/Bees.txt", "docs/Otters.txt"], passages=0, multi_passage=1
    ).cases
    assert (case.tags, len(case.metadata["referenceDocuments"])) == ([], 1)


def test_an_unanswerable_question_is_dropped_if_another_passage_answers_it(provider):
    def write_or_answer(body):
        prompt = prompt_of(body)
        if "Answer this question" in prompt:
            found = "turn their heads?" in prompt and FACTS["Owls"][1] in prompt
            return json.dumps(
                {"items": [{"answer": FACTS["Owls"][1] if found else "I do not know."}]}
            )
        return json.dumps(
            {
                "items": [
                    {
                        "question": FACTS["Owls"][0]
                        if "Bees" in prompt
                        else "What is an owl's lifespan?"
                    }
                ]
            }
        )

    provider.chat = write_or_answer
    [case], report = nilai.synthesize(
        ["docs/Bees.txt", "docs/Owls.txt"], passages=0, unanswerable=2
    )
    assert (case.input, case.tags, report.dropped["answerable"]) == (
        "What is an owl's lifespan?",
        ["unanswerable"],
        1,
    )
    assert case.reference.startswith("I do not know")


def test_files_that_cannot_be_read_are_named_and_the_others_still_run(cli, provider, project):
    bad = {
        "scan.pdf": pdf_bytes([PICTURE]),
        "locked.pdf": pdf_bytes(["x"], locked=True),
        "broken.pdf": b"%PDF-1.4",
    }
    for name, content in bad.items():
        (project / name).write_bytes(content)
    done = cli("synthesize", *bad, "docs", "-o", "cases.json", status=3)
    assert all(f"Not read: {name}" in done.stderr for name in bad)
    assert len(json.loads((project / "cases.json").read_text())) == 3
    assert (
        "scan.pdf is a scan" in cli("synthesize", "scan.pdf", "-o", "cases.json", status=2).stderr
    )


def test_a_second_try_asks_only_for_what_failed_and_keeps_corrections(cli, provider):
    provider.respond = lambda call: failure(400) if "Owls" in json.dumps(call.body) else None
    assert (
        "Failed: docs/Owls.txt"
        in cli("synthesize", "docs", "--dataset", "animals", status=3).stderr
    )
    dataset = nilai.Dataset.open("animals")
    dataset.edit(next(iter(dataset)).id, reference="Corrected.")
    provider.respond, provider.calls = None, []
    cli("synthesize", "docs", "--dataset", "animals", status=0)
    assert all("Owls" in json.dumps(call.body) for call in provider.calls)
    assert [case.reference for case in nilai.Dataset.open("animals")] == [
        "Corrected.",
        FACTS["Otters"][1],
        FACTS["Owls"][1],
    ]


@pytest.mark.parametrize(("held", "is_kept"), [(3, True), (2, False)])
def test_a_job_that_failed_in_part_leaves_a_fuller_file(held, is_kept, cli, provider, write):
    file = write("cases.json", [{"input": f"Old {number}"} for number in range(held)])
    before = file.read_text()
    provider.respond = lambda call: failure(400) if "Owls" in json.dumps(call.body) else None
    shown = cli("synthesize", "docs", "--output", "cases.json", status=3)
    assert len(json.loads(file.read_text())) == held
    assert (file.read_text() == before) is is_kept
    assert ("left as it was" in shown.stderr) is is_kept


def test_an_interrupted_job_repeats_no_call(provider):
    async def interrupt(opened):
        running = asyncio.create_task(
            SynthesisJob(opened.settings, opened.store, opened.judge(), print).run(Order(["docs"]))
        )
        while len(provider.calls) < 2:
            await asyncio.sleep(0.01)
        running.cancel()
        await asyncio.wait([running])

    provider.delay = 0.2
    with Project(concurrency=2) as opened:
        asyncio.run(interrupt(opened))
    assert len(chat_calls(provider)) == 2
    assert len(nilai.synthesize("docs").cases) == 3
    bodies = [json.dumps(call.body) for call in provider.calls]
    assert len(bodies) == len(set(bodies))


@pytest.mark.parametrize("wrap", ["{}", "[{}]", '```json\n{{"questions": [{0}, {0}]}}\n```'])
def test_a_reply_in_another_wrapping_is_still_used(provider, wrap):
    provider.chat = lambda body: wrap.format(
        json.dumps(dict(zip(("question", "answer"), FACTS["Bees"], strict=True)))
    )
    assert nilai.synthesize("docs/Bees.txt").report.written == 1


def test_a_reply_that_was_cut_off_is_called_that(provider):
    provider.chat = lambda body: completion('{"items": [{"question": "How m', "length")
    [error] = nilai.synthesize("docs/Bees.txt").report.errors
    assert "cut off by the model's limit on output tokens" in error


def test_a_wrong_key_stops_the_job_and_leaves_the_output_alone(cli, provider, write):
    output, provider.key = write("cases.json", "[1]"), "another"
    assert (
        "wants a key"
        in cli("synthesize", "docs", "-o", output, "--concurrency", "1", status=3).stderr
    )
    assert (len(provider.calls), output.read_text()) == (1, "[1]")


@pytest.mark.parametrize(
    "command",
    [("synthesize", "a.pdf", "-o", "a.json"), ("flow:run", "synthesizeQuestions", "a.pdf")],
)
def test_with_no_chat_model_it_says_how_to_set_one(cli, command):
    assert "--model PROVIDER/MODEL, with NILAI_MODEL" in cli(*command, status=2).stderr


def test_a_real_model_writes_a_question_from_a_pdf(project, monkeypatch):
    (project / "a.pdf").write_bytes(
        pdf_bytes(["The library opens at nine and lends books for three weeks."])
    )
    with llama_server() as url, Provider() as judge:
        monkeypatch.setenv("OLLAMA_HOST", url)
        _, report = nilai.synthesize("a.pdf", model="ollama/smollm2", judge=f"jev:{judge.url}")
    assert (report.written, report.errors) == (1, [])


def test_the_flow_writes_what_it_made_and_exits_3_if_a_file_failed(cli, provider, project, write):
    write("docs/broken.pdf", "no PDF")
    finished = cli("flow:run", "synthesizeQuestions", '"docs"', "--output", "made.json", status=3)
    assert "broken.pdf" in finished.stderr
    assert len(json.loads((project / "made.json").read_text())) == len(FACTS)
