import os

import pytest
from support.provider import Provider


@pytest.fixture
def clean_environment(monkeypatch):
    """No key, host or proxy of the developer's reaches a test, and no test can reach a vendor."""
    for variable in list(os.environ):
        if variable.startswith(("AWS_", "AZURE_", "OPENAI_")) or variable.upper().endswith(
            ("_API_KEY", "_API_KEYS", "_BASE_URL", "_API_BASE", "OLLAMA_HOST", "_PROXY")
        ):
            monkeypatch.delenv(variable)


@pytest.fixture
def provider(monkeypatch, clean_environment):
    """A stand-in, which is also where ollama/... goes. Retries do not wait."""
    monkeypatch.setattr("nilai.remote.http._backoff", lambda setbacks: 0.001)
    with Provider() as started:
        monkeypatch.setenv("OLLAMA_HOST", started.url)
        yield started
