"""Stored datasets, and the other places that cases come from."""
