import asyncio

import pytest

import nilai
from nilai.tracing.capture import Capture


def test_a_step_that_hands_over_a_coroutine_records_its_failure():
    async def fail():
        raise ValueError("no index")

    async def run(capture):
        capture.enter()
        await nilai.step("search")(lambda: fail())()

    with pytest.raises(ValueError, match="no index"):
        asyncio.run(run(capture := Capture()))
    assert [(span.name, span.error) for span in capture.spans] == [
        ("search", "ValueError: no index")
    ]
