"""Statistics as pure functions. `intervals` needs no numpy, since every run's summary uses it."""
