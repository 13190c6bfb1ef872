"""Alembic's entry point. It works inside the transaction of whoever opened the store."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
