"""Runs each combination of some values on the same cases, and tells which is best."""
