import numpy as np
import pytest
from support.scored_runs import stored_run

import nilai
from nilai.experiments.race import fallen_behind, is_behind, rounds
from nilai.run_records import EvaluatorInfo


def passing(count, of=100):
    return [float(number < count) for number in range(of)]


def variant(scores, cost=None, **values):
    count = len(scores)
    seconds = [1 + number / (count - 1) for number in range(count)]
    return stored_run(
        {"correct": scores}, variant=values, cost=cost and [cost] * count, seconds=seconds
    )


@pytest.fixture
def grid():
    return [
        variant(passing(60), 0.01, prompt="v1", model="big"),
        variant(passing(59), 0.001, prompt="v1", model="small"),
        variant(passing(90), 0.02, prompt="v2", model="big"),
        variant(passing(88), 0.002, prompt="v2", model="small"),
    ]


def test_it_names_the_leader_those_tied_with_it_and_the_cheapest_of_those(grid):
    ranking = nilai.compare(*grid)
    assert [each.standing for each in ranking.variants] == ["behind", "behind", "leader", "tied"]
    assert ranking.best == [grid[2].id, grid[3].id]
    assert ranking.cheapest.name == "prompt=v2 model=small"


def test_each_variant_has_its_quality_cost_and_latency(grid):
    leader = nilai.compare(*grid).leader
    assert (leader.quality, leader.interval) == (0.9, grid[2]["correct"].interval)
    assert (leader.cost, leader.p50, leader.p95) == pytest.approx((0.02, 1.5, 1.95))


def test_each_factor_has_its_contribution(grid):
    prompt, model = nilai.compare(*grid).factors
    assert (prompt.name, list(prompt.quality), prompt.is_clear) == ("prompt", ["v2", "v1"], True)
    assert (prompt.effect, model.effect) == pytest.approx((0.295, 0.015))
    assert not model.is_clear


def test_a_factor_is_measured_only_where_the_others_are_equal(grid):
    prompt, model = nilai.compare(*grid[:3]).factors
    assert (prompt.effect, model.effect) == pytest.approx((0.30, 0.01))


def test_the_command_takes_any_number_of_runs(grid, cli):
    ids = [run.id for run in grid]
    document = cli("eval:compare", *ids, "--json", status=0).json
    assert [each["runId"] for each in document["variants"]] == ids
    assert document["variants"][0]["values"] == {"prompt": "v1", "model": "big"}
    assert document["best"] == cli("eval:compare", *ids[2:], "--json").json["best"] == ids[2:]
    assert "tied, cheapest" in cli("eval:compare", *ids).stdout
    cli("eval:compare", ids[2], ids[3], ids[0], "--fail-on-regression", status=1)
    assert "named twice" in cli("eval:compare", *ids, ids[0], status=2).stderr
    assert "Did you mean" in cli("eval:compare", *ids, "--metric", "corect", status=2).stderr


def test_the_page_opens_with_a_verdict(grid, project):
    nilai.write_report("many.html", nilai.compare(*grid))
    nilai.write_report("two.html", nilai.compare(grid[2], grid[0]))
    many, two = ((project / name).read_text("utf-8") for name in ("many.html", "two.html"))
    assert many.index("<h1>Choose prompt=v2 model=small</h1>") < many.index("<table>")
    assert two.index("<h1>The new version is worse</h1>") < two.index("<table>")
    assert "fell from 90% to 60%" in two


def test_an_unknown_price_is_never_the_cheapest():
    runs = [variant(passing(90), cost, model=str(cost)) for cost in (None, 0.5, None)]
    ranking = nilai.compare(*runs)
    assert (ranking.cheapest.run_id, ranking.variants[0].cost) == (runs[1].id, None)
    assert "with a known price" in ranking.on_price


def test_a_gap_that_is_clear_for_two_runs_may_be_chance_among_many():
    leader, near, *others = (variant(passing(count)) for count in (90, 83, 50, 50, 50, 50))
    assert nilai.compare(leader, near, metric="correct").best == [leader.id]
    assert nilai.compare(leader, near, *others).best == [leader.id, near.id]


def test_a_variant_cannot_lead_by_losing_its_hard_cases():
    honest = variant(passing(80))
    crashing, unscored = (variant([1.0] * 40 + [loss] * 60) for loss in ("crash", "error"))
    ranking = nilai.compare(crashing, unscored, honest)
    assert [each.standing for each in ranking.variants] == ["behind", "too few cases", "leader"]


def test_quality_is_the_mean_of_the_metrics_in_their_directions_without_spending():
    infos = [EvaluatorInfo(name, "1", direction="lower") for name in ("harm", "tokens")]
    runs = [
        stored_run(
            {"correct": [1.0] * 20, "harm": [harm] * 20, "tokens": [tokens] * 20}, infos=infos
        )
        for harm, tokens in ((0.2, 900), (0.6, 10), (1.0, 10))
    ]
    ranking = nilai.compare(*runs)
    assert [each.quality for each in ranking.variants] == pytest.approx([0.9, 0.7, 0.5])
    assert nilai.compare(*runs, metric="harm").best == [runs[0].id]


def test_the_grid_lines_up_the_same_cases():
    runs = [stored_run({"correct": [1] * len(text)}, inputs=text) for text in ("abc", "cba", "ca")]
    [row] = nilai.compare(*runs).grid(offset=1, limit=1)
    assert [result and result.sample.input for result in row] == ["b", "b", None]


def test_the_rounds_cover_each_case_once_in_a_shuffled_order():
    order = [case for each in rounds(500) for case in each]
    assert sorted(order) == list(range(500)) != order


def test_a_race_stops_only_the_variants_that_are_clearly_behind():
    runs = [variant(passing(count)) for count in (90, 89, 40)]
    assert fallen_behind(runs) == {runs[2].id}


def test_a_race_ignores_how_the_file_is_sorted():
    early, late = variant(passing(100, of=200)), variant(passing(100, of=200)[::-1])
    assert fallen_behind([early, late]) == set()


def test_one_of_equal_variants_is_dropped_at_most_5_times_in_100_however_often_one_looks():
    random = np.random.default_rng(3)
    races = (random.random((400, 4, 300)) < 0.7).astype(float)
    assert np.mean([is_behind(scores) for scores in races]) <= 0.05
