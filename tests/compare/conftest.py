import pytest
from support.scored_runs import APP, rows_of


@pytest.fixture
def score(cli, write):
    """score([0.9, "skip"], "--gate", ...) runs eval:run with the metric `quality`."""
    write("app.py", APP)
    write("nilai.toml", 'app = "app.py"\nevaluators = ["quality"]\n')

    def run(scores, *flags, status=None):
        write("rows.json", rows_of(scores))
        return cli("eval:run", "rows.json", *flags, status=status)

    return run
