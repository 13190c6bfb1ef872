import threading
from random import getrandbits

import httpx
import pytest
from playwright.sync_api import expect
from support import otlp
from support.browser import click, field, settle
from support.processes import wait_until
from support.ui import started

import nilai

CHAIN = {"openinference.span.kind": "CHAIN", "input.value": "Cuaca?", "output.value": "Hujan."}
TOOL = {
    "openinference.span.kind": "TOOL",
    "input.value": '{"city":"Bogor"}',
    "input.mime_type": "application/json",
}


@pytest.fixture
def behind_a_server(ui):
    """A chain inside a web server's span. Gives the trace's number and the chain's name."""
    number = getrandbits(100)
    name = f"chain{number % 10**6}"
    spans = [otlp.span(number, 1, "POST /ask", {}), otlp.span(number, 2, name, CHAIN, parent=1)]
    ui.send_json("/v1/traces", **otlp.request(*spans))
    return number, name


def send_failed_tool(ui, number):
    span = otlp.span(number, 3, "weather", TOOL, parent=2, error="No signal")
    ui.send_json("/v1/traces", **otlp.request(span))


def test_a_chain_behind_a_server_is_listed_by_its_own_name_and_input(page, behind_a_server):
    page.goto("/traces")
    page.get_by_label("Name").select_option(behind_a_server[1])
    settle(page)
    [row] = page.locator("tbody tr").all_inner_texts()
    assert all(part in row for part in ("OK", "POST /ask", "Cuaca?", "Hujan."))


def test_a_late_span_that_failed_reaches_the_open_page_and_the_list(page, ui, behind_a_server):
    number, name = behind_a_server
    page.goto(f"/traces/{number:032x}")
    send_failed_tool(ui, number)
    expect(page.locator("h1")).to_contain_text("Step failed")
    expect(page.locator("#exchange .tool")).to_contain_text("No signal")
    assert len(ui.read("/api/traces", name=name, status="failed")) == 1
    assert ui.read("/api/traces", name=name, status="ok") == []


@pytest.mark.parametrize("text", ['"city": "Bogor"', '{\n  "city": "Bogor"\n}', 'city":"bogor'])
def test_json_is_found_as_it_is_shown(ui, behind_a_server, text):
    number, name = behind_a_server
    send_failed_tool(ui, number)
    assert len(ui.read("/api/traces", name=name, q=text)) == 1
    assert ui.read("/api/traces", name=name, q=text.replace("ogor", "andung")) == []


def test_another_flows_dataset_is_not_preselected_and_nothing_is_added_twice(page, behind_a_server):
    number, name = behind_a_server
    nilai.Dataset.create(f"orders-{name}", target="double")
    page.goto(f"/traces/{number:032x}")
    for words in ("Added to", "already has this input"):
        click(page, "Add to dataset")
        expect(page.get_by_role("status")).to_contain_text(words)
        settle(page)
    assert [case.input for case in nilai.Dataset.open(f"{name}-examples")] == ["Cuaca?"]
    page.get_by_label("Dataset to add to").select_option(f"orders-{name}")
    click(page, "Add to dataset")
    expect(page.get_by_role("status")).to_contain_text("It does not fit double")


def call(page, text, context=None):
    field(page, "Input").fill(text)
    if context:
        field(page, "Context").fill(context)
    page.keyboard.press("Control+Enter")
    settle(page)


def test_a_flow_is_tried_and_its_trace_becomes_an_example(page):
    nilai.Dataset.create("tried", target="probe")
    page.goto("/playground")
    page.get_by_label("Flow", exact=True).select_option("probe")
    settle(page)
    call(page, "2024", "{who: 'Sari'}")
    expect(page.locator("#answer")).to_contain_text("2024 for Sari")
    click(page, "View trace", "link")
    click(page, "Add to dataset")
    expect(page.get_by_role("status")).to_contain_text("Added to tried")
    assert [case.input for case in nilai.Dataset.open("tried")] == ["2024"]


def test_back_and_reload_show_a_result_with_the_input_and_context_that_made_it(page):
    page.goto("/playground?flow=probe")
    call(page, "one", "{who: 'Sari'}")
    call(page, "two", "{who: 'Budi'}")
    for move in (page.go_back, page.reload):
        move()
        expect(page.locator("#answer")).to_contain_text("one for Sari")
        expect(field(page, "Input")).to_have_value("one")
        expect(field(page, "Context")).to_have_value("{who: 'Sari'}")
        expect(page.locator(".outdated")).to_be_hidden()


def test_a_refused_call_marks_the_earlier_result_as_earlier(page):
    page.goto("/playground?flow=probe")
    call(page, "one")
    call(page, "two", "[not an object")
    expect(page.locator(".problem")).not_to_be_empty()
    expect(page.locator(".outdated")).to_be_visible()
    expect(field(page, "Input")).to_have_value("two")


def test_the_first_flow_becomes_part_of_the_address(page):
    page.goto("/playground")
    assert page.url.endswith(f"?flow={page.get_by_label('Flow', exact=True).input_value()}")


def test_a_call_that_never_ends_is_cancelled_and_run_works_again(page, ui, hold):
    (blocked := ui.folder / "blocked").unlink(missing_ok=True)
    page.goto("/playground?flow=probe")
    field(page, "Input").fill("block")
    click(page, "Run")
    wait_until(blocked.exists)
    click(page, "Cancel")
    settle(page)
    blocked.unlink()
    call(page, "again")
    expect(page.locator("#answer")).to_contain_text("again for None")
    assert not blocked.exists()


def test_the_server_stops_while_a_flow_loops(project):
    loop = "open('begun', 'w').close()\n    while True: pass"
    (project / "app.py").write_text(f"import nilai\n@nilai.flow\nasync def spin(text):\n    {loop}")
    replies = []

    def run_flow(url):
        body = {"flow": "spin", "input": "a"}
        replies.append(httpx.post(f"{url}/api/flows/run", json=body, timeout=60, trust_env=False))

    with started(project, "--app", "app.py") as ui:
        (caller := threading.Thread(target=run_flow, args=[ui.url])).start()
        wait_until((project / "begun").exists)
    caller.join()
    assert replies[0].json()["error"]["code"] == "cancelled"
