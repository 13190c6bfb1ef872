"""Runs cases on Dask workers. Only the process that started the run reads and saves them."""
