"""A stored run: its totals, its gates and its files."""
