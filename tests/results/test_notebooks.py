import math

import nbformat
from nbclient import NotebookClient
from support.scored_runs import quality, scored_run

import nilai


def test_a_frame_has_a_row_for_each_case_and_a_plain_column_for_each_metric():
    frame = scored_run([True, 0.25, "skip", "error"]).to_pandas()
    assert frame["case_id"].tolist() == ["c0", "c1", "c2", "c3"]
    assert (frame["quality"].dtype, frame["quality"].mean()) == (float, 0.625)
    assert frame["quality.reason"][2] == "It does not apply."
    assert math.isnan(frame["app_cost"][0])


def test_a_frame_keeps_labels_metadata_and_repeats():
    cases = [{"input": "warm", "team": "a"}]
    frame = nilai.evaluate(str, cases, [quality(name="output")], repeats=2).to_pandas()
    columns = ["repeat", "metric.output", "metadata.team"]
    assert frame[columns].to_numpy().tolist() == [[0, "warm", "a"], [1, "warm", "a"]]


def test_runs_comparisons_and_rankings_are_tables_in_a_real_kernel():
    setup = """
import nilai
def right(input, output): return output == input
runs = [
    nilai.evaluate(lambda n: min(n, most), range(40), [right], label=f"<b>up to {most}")
    for most in (40, 20, 10)
]
"""
    cells = [setup, "runs[0]", "nilai.compare(*runs[:2])", "nilai.compare(*runs)"]
    cells.append("nilai.evaluate(lambda n: n, range(9), [right], vary={'k': [1, 2]})")
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    NotebookClient(notebook, timeout=120).execute()
    shown = [[output.data["text/html"] for output in cell.outputs] for cell in notebook.cells]
    _, [run], [comparison], [ranking], [bar, experiment] = shown
    assert bar.startswith('<progress value="18" max="18">')
    assert all(
        "<table>" in each and "<b>" not in each for each in (run, comparison, ranking, experiment)
    )
    assert "worse on right" in comparison
    assert "&lt;b&gt;up to 40 is clearly the best." in ranking
