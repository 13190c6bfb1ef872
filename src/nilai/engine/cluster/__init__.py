"""Runs cases on Dask workers. The process that started the run stays the only one that reads and saves them."""
