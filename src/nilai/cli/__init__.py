from nilai.cli.main import main

__all__ = ["main"]
