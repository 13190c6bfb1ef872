import pytest
from playwright.sync_api import expect
from support.scored_runs import quality

import nilai

LONG_NAME = "the_answer_apologises_and_offers_a_replacement_or_a_refund"


@pytest.fixture
def opened(page):
    dialogue = [{"role": "system", "content": "Be kind."}, {"role": "user", "content": "Halo"}]
    names = [*(f"metric_{n}" for n in range(6)), LONG_NAME]
    evaluators = [quality(name=name, threshold=0.8) for name in names]
    run = nilai.evaluate(None, [{"input": dialogue, "output": 0.798}], evaluators)
    page.goto(f"/evaluate/{run.id}")
    return page


def test_a_row_shows_a_dialogue_and_a_near_miss_as_they_are(opened):
    row = opened.locator("#case-0")
    expect(row.get_by_role("link")).to_have_text("Halo (after 1 message)")
    expect(row.locator(".score").first).to_have_text("fail 0.798")


def test_no_metric_is_out_of_sight(opened):
    last = opened.locator(".card.metric").last
    expect(last).to_contain_text(LONG_NAME)
    expect(last).to_be_in_viewport(ratio=1)
