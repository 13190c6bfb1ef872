from nilai.cli.process import main

__all__ = ["main"]
