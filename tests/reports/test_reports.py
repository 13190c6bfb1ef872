import io
import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from rich.cells import cell_len
from rich.console import Console
from support.scored_runs import scored_run

import nilai
from nilai.reports.blocks import TERMINAL
from nilai.reports.findings import Findings
from nilai.reports.terminal import Terminal

MARKUP = (
    "<script>alert(1)</script> ![x](https://example.com/x.png) @team | **b** `c` ]]> &amp; "
    "\x1b[31m\x00 配送\n# h"
)


@pytest.fixture
def findings():
    def polite(output):
        return "rude" not in output, MARKUP

    def run(word):
        rows = [
            {
                "testCaseId": f"{n} {MARKUP}",
                "input": f"{n} {MARKUP}",
                "output": f"{word} {MARKUP}",
                "tags": [MARKUP],
            }
            for n in range(12)
        ]
        harm = nilai.Evaluator(
            lambda output: 0.1, name="a_rather_long_metric_name", direction="lower", threshold=0.5
        )
        return nilai.evaluate(None, rows, [polite, harm], label=MARKUP, gates=["polite>=0.5"])

    before, after = run("kind"), run("rude")
    return Findings(after, nilai.compare(before, after), after.gates, {"tag": after.breakdown()})


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, data):
        self.text += data


def test_the_page_is_self_contained_and_users_text_stays_text(findings, project):
    nilai.write_report("report.html", findings)
    page = Page((project / "report.html").read_text("utf-8"))
    assert not page.tags & {"script", "img", "link", "a"}
    assert not page.attributes & {"src", "href"}
    assert {"ins", "del", "svg"} <= page.tags
    assert "<script>alert(1)</script>" in page.text
    assert "The candidate is worse on polite." in page.text


def test_users_text_stays_text_in_markdown(findings, project):
    nilai.write_report("report.md", findings)
    html = (
        MarkdownIt("commonmark").enable("table").render((project / "report.md").read_text("utf-8"))
    )
    page = Page(html)
    assert page.tags <= {
        "h3",
        "p",
        "ul",
        "li",
        "table",
        "thead",
        "tbody",
        "tr",
        "th",
        "td",
        "strong",
        "code",
        "b",
        "br",
    }
    assert (
        "rude <script>alert(1)</script> ![x](https://example.com/x.png) @team | **b** `c` ]]> &amp;"
        in page.text
    )
    assert not re.search("@team|https:", re.sub("<code>.*?</code>", "", html))


def test_markdown_fits_in_a_comment(project):
    rows = [{"input": n, "output": 1, "tags": [f"tag {n}"]} for n in range(900)]
    run = nilai.evaluate(None, rows, [lambda output: {"a": 1, "b": 1}])
    nilai.write_report("report.md", Findings(run, breakdowns={"tag": run.breakdown()}))
    text = (project / "report.md").read_text("utf-8")
    assert len(text) < 65_536
    assert "The rest is left out" in text


def test_junit_tells_failures_from_errors_and_skips(score, project):
    score(
        [0.9, 0.1, "skip", "error"], "--gate", "quality>=0.1", "--report", "out/junit.xml", status=3
    )
    root = ElementTree.parse(project / "out/junit.xml").getroot()
    states = {test.get("name"): [child.tag for child in test] for test in root.iter("testcase")}
    assert states == {
        "quality>=0.1": ["failure"],
        "c0": [],
        "c1": ["failure"],
        "c2": ["skipped"],
        "c3": ["error"],
    }
    assert [root.get(key) for key in ("tests", "failures", "errors", "skipped")] == [
        "5",
        "2",
        "1",
        "1",
    ]


def test_junit_is_well_formed_whatever_the_text(findings, project):
    nilai.write_report("junit.xml", findings)
    compared, cases = list(ElementTree.parse(project / "junit.xml").getroot())[1:]
    assert compared.find("testcase/failure").get("message").startswith("worse: -1.00")
    assert "<script>alert(1)</script>" in cases.find("testcase/failure").text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("width", [80, 120])
def test_the_terminal_view_fits_and_has_no_control_codes(findings, width, encoding):
    stream = io.TextIOWrapper(io.BytesIO(), encoding, newline="\n")
    Terminal(Console(file=stream, width=width)).show(
        [*findings.figures(TERMINAL), *findings.cases(TERMINAL)]
    )
    stream.seek(0)
    lines = stream.read().split("\n")
    assert max(map(cell_len, lines)) <= width
    assert not [line for line in lines if line != line.rstrip() or re.search(r"[\x00-\x1f]", line)]
    assert any(
        re.match(r"polite +worse +1.00 +0.00 +-1.00 +-1.00 to -0.\d\d", line) for line in lines
    )
    assert any(re.search(r"\[-kind-\].* \{\+rude\+\}", line) for line in lines)


SCORES = st.lists(
    st.floats(-1e300, 1e300)
    | st.floats(0, 1)
    | st.booleans()
    | st.sampled_from(["skip", "error", "a label"]),
    min_size=1,
    max_size=6,
)


@pytest.mark.filterwarnings("error::RuntimeWarning")
@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(SCORES, SCORES)
def test_any_two_runs_compare_and_show(before, after):
    first, second = scored_run(before), scored_run(after)
    forward, backward = nilai.compare(first, second), nilai.compare(second, first)
    assert sum(forward.counts.values()) == min(len(before), len(after))
    assert not (forward.verdict == backward.verdict == "better")
    assert nilai.compare(second, second).verdict in ("no clear change", "not comparable")
    findings = Findings(second, forward)
    lines = Terminal(Console(width=120)).lines(
        [*findings.figures(TERMINAL), *findings.cases(TERMINAL)]
    )
    assert not re.search(r"\b(nan|inf)\b", " ".join(line.plain for line in lines))


def test_a_rare_failure_is_not_rounded_away(cli):
    scored_run([1] * 999 + [0])
    assert re.search(r"quality +0.9990? +0.99\d+ to 1.0+ +>99%", cli("eval:show").stdout)
