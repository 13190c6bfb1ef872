"""A conversation's traces grow in line with its turns, however the app passes the history on."""

import pytest

import nilai
from nilai.store.traces import load_traces
from nilai.values import encode

SHAPES = {
    "without the oldest": lambda history: [{"role": "system", "content": "Be kind."}, *history[2:]],
    "as one text": lambda history: "\n".join(f"{m['role']}: {m['content']}" for m in history),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_twice_the_turns_take_about_twice_the_room(shape):
    @nilai.step
    def model(prompt, passage):
        return "Baik. " * 50

    def chat(message: str, history: list[dict]) -> str:
        return model(SHAPES[shape](history), "A passage.")

    def size(count):
        turns = [f"{number} {'tanya ' * 50}" for number in range(count)]
        run = nilai.evaluate(chat, [{"input": {"turns": turns}}], [])
        [result] = run.results()
        [trace] = load_traces(run.store, result.sample.trace_ids).values()
        assert trace.named("model")[-1].input["passage"] == "A passage."
        return len(encode(trace))

    assert size(120) < 2.1 * size(60)
