"""The tables and all SQL, for SQLite and PostgreSQL."""
