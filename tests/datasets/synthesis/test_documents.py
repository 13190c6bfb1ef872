import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.pdf import NESTED_FORMS, PICTURE, pdf_bytes

from nilai.datasets.synthesis.documents import Text, chunk, extract_text, find_files
from nilai.errors import InputError

SENTENCES = [
    "Harganya Rp 10.000, dll. untuk Dr. Sari di Jl. Melati No. 5 setiap bulan.",
    "The shop opens at nine and closes at five, except on holidays.",
    "Is that so?",
]


def chunked(text):
    return [passage.text for passage in chunk(Text("a.txt", [text]))]


@given(
    st.lists(
        st.tuples(
            st.sampled_from([*SENTENCES, "北京是首都。", "x" * 700, "ไม่มีจุด"]), st.integers(1, 30)
        ),
        max_size=6,
    ),
    st.sampled_from([" ", "\n", ""]),
)
def test_passages_are_within_their_size_overlap_and_lose_nothing(runs, joint):
    text = joint.join(sentence for sentence, count in runs for _ in range(count))
    passages = chunked(text)
    assert all(1000 <= len(passage) <= 2000 for passage in passages) or passages == [text]
    ends = {0}  # Repeated text can fit in several places.
    for number, passage in enumerate(passages):
        starts = {end - overlap for end in ends for overlap in range(50, 101)} if number else {0}
        ends = {start + len(passage) for start in starts if text.startswith(passage, start)}
    assert len(text) in ends


def test_passages_end_with_a_sentence_and_never_at_an_abbreviation():
    passages = chunked(" ".join(SENTENCES * 100))
    assert len(passages) > 5
    assert all(passage.endswith(("bulan.", "holidays.", "so?")) for passage in passages)


def test_a_pdf_is_read_without_its_line_breaks_heads_and_page_numbers(project):
    bodies = [
        f"The café on floor {floor} " + "sells tea and coffee " * 12 + "all day."
        for floor in (7, 3, 5)
    ]
    pages = [f"Staff handbook\n{body}\nPage {number}" for number, body in enumerate(bodies, 1)]
    (project / "a.pdf").write_bytes(pdf_bytes(pages))
    assert [page.strip() for page in extract_text("a.pdf").pages] == bodies


def test_a_passage_knows_the_page_of_each_fact(project):
    (project / "a.pdf").write_bytes(
        pdf_bytes([PICTURE, "Otters hold hands.", "Owls cannot move their eyes."])
    )
    text = extract_text("a.pdf")
    [passage] = chunk(text)
    assert (
        passage.page_of("otters"),
        passage.page_of("Can owls move their eyes?"),
        text.scanned_pages,
    ) == (2, 3, [1])


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("scan.pdf", pdf_bytes([PICTURE] * 2), "is a scan"),
        ("locked.pdf", pdf_bytes(["Secret."], locked=True), "is encrypted"),
        ("cut.pdf", pdf_bytes(["Text."])[:60], "is broken"),
        ("empty.pdf", b"", "is broken"),
        ("blank.pdf", pdf_bytes([""]), "holds no text"),
        ("contents.pdf", pdf_bytes(["Otters ........ 3"]), "holds no text"),
        ("long.pdf", pdf_bytes([""] * 20_001), "has over 20,000 pages"),
        ("empty.md", b"", "holds no text"),
        ("slides.pptx", b"PK", "is not a PDF, Markdown"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_named_with_its_cause(project, name, content, cause):
    (project / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name} {cause}"):
        extract_text(name)


@pytest.mark.parametrize("limits", ["1 << 27, 30", "1 << 40, 0.3"], ids=["memory", "time"])
def test_a_small_pdf_cannot_take_all_memory_or_time(project, monkeypatch, limits):
    lower_limit = "import nilai.datasets.synthesis.pdf_pages as p; "
    lower_limit += f"p.MAX_EXTRA_BYTES, p.MAX_PAGE_SECONDS = {limits}; p.main()"
    monkeypatch.setattr("nilai.datasets.synthesis.pdf._READER", [sys.executable, "-c", lower_limit])
    (project / "a.pdf").write_bytes(pdf_bytes(["Text.", NESTED_FORMS]))
    with pytest.raises(
        InputError, match=r"a\.pdf takes too much memory or time to read, at page 2"
    ):
        extract_text("a.pdf")


@pytest.mark.parametrize(("name", "megabytes"), [("a.txt", 50), ("a.html", 50), ("a.md", 10)])
def test_a_text_past_its_limit_is_refused(project, name, megabytes):
    with (project / name).open("wb") as file:
        file.truncate((megabytes << 20) + 1)
    with pytest.raises(InputError, match=f"is over {megabytes} MB"):
        extract_text(name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Café\nTea & cake are sold here.\nItem | Price\nTea | 3\n"),
        (
            "a.md",
            "---\ntitle: x\n---\n# Café\n\n**Tea** & [cake](http://x.test)\nare sold here.\n\n"
            "| Item | Price |\n|--|--|\n| Tea | 3 |",
        ),
        (
            "a.HTML",
            "<title>x</title><style>p{}</style><nav>Home</nav>"
            "<h1>Café</h1><script>let a='<p>'</script>"
            "<p><b>T</b>ea &amp;\ncake are sold here."
            "<table><tr><th>Item<th>Price<tr><td>Tea<td>3</table>",
        ),
    ],
    ids=["text", "markdown", "html"],
)
def test_markup_encoding_and_line_ends_do_not_change_the_text(project, name, content, encoding):
    (project / name).write_bytes(content.replace("\n", "\r\n").encode(encoding))
    assert extract_text(name).pages == ["Café\nTea & cake are sold here.\nItem | Price\nTea | 3"]


def test_a_folder_or_a_pattern_stands_for_its_documents(write):
    for name in ("docs/a.md", "docs/deep/b.txt", "docs/.hidden/c.md", "docs/logo.png", "d.md"):
        write(name, "x")
    assert find_files(["docs", "*.md", "gone.pdf"]) == (
        ["docs/a.md", "docs/deep/b.txt", "d.md", "gone.pdf"],
        ["docs/logo.png"],
    )


def test_a_malformed_marked_section_in_html_is_passed_over(write):
    assert extract_text(str(write("page.html", "<p>Before.</p><![.]><p>After.</p>"))).pages == [
        "Before.\nAfter."
    ]
