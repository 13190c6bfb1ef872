"""Evaluate LLM applications: flows, traces, datasets and a typed judge that needs no key."""

import lazy_loader

# The public names are those of __init__.pyi. Each is imported on first use.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
