"""The second release: labellers, taught readouts, each result's time and cost, and run sheets."""

import msgspec
import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for name in ("seconds", "app_cost", "judge_cost"):
        op.add_column("results", sa.Column(name, sa.Double(), nullable=True))
    op.create_table(
        "run_sheets",
        sa.Column("run_id", sa.String(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("run_id"),
    )
    # They are worked out again, together with the sheets.
    op.execute("UPDATE runs SET summary = NULL")
    op.add_column("dataset_versions", sa.Column("details", sa.Text(), nullable=True))
    op.add_column("calibrations", sa.Column("readout", sa.LargeBinary(), nullable=True))
    _give_labels_a_labeller()
    _mark_traces_with_a_failed_span()


def _mark_traces_with_a_failed_span() -> None:
    """Until now, only a failure of the root counted."""
    connection = op.get_bind()
    query = sa.text("SELECT trace_id, data FROM spans WHERE data LIKE :pattern")
    rows = connection.execute(query.execution_options(yield_per=200), {"pattern": '%"error":%'})
    failed = {trace_id for trace_id, data in rows if _has_error(data)}
    if failed:
        mark = sa.text("UPDATE traces SET failed = TRUE WHERE id = :id")
        connection.execute(mark, [{"id": trace_id} for trace_id in failed])


def _has_error(span: str) -> bool:
    return "error" in msgspec.json.decode(span, type=dict[str, msgspec.Raw])


def _give_labels_a_labeller() -> None:
    """SQLite cannot change a primary key, so the labels are copied into a new table."""
    op.rename_table("labels", "old_labels")
    op.create_table(
        "labels",
        sa.Column("output_key", sa.String(), nullable=False),
        sa.Column("metric", sa.String(), nullable=False),
        sa.Column("labeller", sa.String(), nullable=False),
        sa.Column("settles", sa.Boolean(), nullable=False),
        sa.Column("passed", sa.Boolean(), nullable=False),
        sa.Column("note", sa.Text(), nullable=False),
        sa.Column("created", sa.Double(), nullable=False),
        sa.Column("queue", sa.String(), nullable=False),
        sa.Column("run_id", sa.String(), nullable=True),
        sa.Column("position", sa.BigInteger(), nullable=True),
        sa.Column("seen", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("output_key", "metric", "labeller", "settles", name="pk_labels"),
    )
    kept = "output_key, metric, passed, note, created, queue, run_id, position, seen"
    op.execute(
        f"INSERT INTO labels (labeller, settles, {kept}) "
        f"SELECT 'unnamed', FALSE, {kept} FROM old_labels"
    )
    op.drop_table("old_labels")
