"""Alembic's entry point. It works inside the transaction of whoever opened the store."""

from alembic import context

from nilai.store.schema import all_tables

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=all_tables(),
    render_as_batch=True,
)
context.run_migrations()
