"""The pages, which only read."""
