"""The time and cost of each result, and the sheets of finished runs."""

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
