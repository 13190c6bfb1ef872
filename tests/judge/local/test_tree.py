from hypothesis import given, settings
from hypothesis import strategies as st

from nilai.judge.local.tree import Run, batches, lay_out

parts = st.builds(lambda token, length: (token,) * length, st.integers(0, 2), st.integers(1, 300))
forests = st.lists(st.lists(parts, min_size=1, max_size=4), min_size=1, max_size=8)


@settings(derandomize=True, max_examples=60)
@given(forests)
def test_each_prompt_sees_just_its_own_tokens_and_no_run_is_read_twice(prompts):
    root, wanted = Run(), {}
    for prompt in prompts:
        run = root
        for part in prompt:
            run = run.extend(part)
        wanted[run] = [token for part in prompt for token in part]

    seen = {}
    for batch in batches(root):
        earlier, feeds = lay_out(batch)
        tokens = [token for run in earlier for token in run.memory]
        tokens += [token for run in batch for token in run.tokens]
        for run, places in zip(batch, feeds["seen"], strict=True):
            assert run not in seen
            seen[run], run.memory = [tokens[place] for place in places], run.tokens
    assert {run: seen[run] for run in wanted} == wanted
