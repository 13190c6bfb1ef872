"""Trains the local judge's adapters and readouts, with `python -m training`."""
