"""LangChain's chains and LangGraph's compiled graphs as functions, and what their streams mean."""

from typing import Any

from nilai.tracing.capture import new_trace_id, place
from nilai.values import dig


def is_runnable(given: object) -> bool:
    return not callable(given) and hasattr(type(given), "ainvoke")


def as_function(given: Any) -> Any:
    """Anything else stays as it is."""
    if not is_runnable(given):
        return given
    # A graph with a configuration is bound inside another runnable.
    graph = getattr(given, "bound", given)
    is_chat = "messages" in getattr(graph, "channels", ())
    function = _of_chat(given, graph) if is_chat else _of(given)
    function.__name__ = function.__qualname__ = given.get_name()
    return function


def _of(runnable: Any) -> Any:
    async def invoke(input: Any) -> Any:
        from nilai.tracing.exchange import answer_in

        state = await runnable.ainvoke(input, _config())
        has_input = isinstance(state, dict) and isinstance(input, dict)
        return answer_in(state, input) if has_input else state

    return invoke


def _of_chat(runnable: Any, graph: Any) -> Any:
    async def invoke(messages: Any) -> Any:
        if isinstance(messages, str):
            messages = [{"role": "user", "content": messages}]
        if isinstance(messages, list):
            remembers = _conversation_id() and getattr(graph, "checkpointer", None)
            messages = {"messages": messages[-1:] if remembers else messages}
        return await runnable.ainvoke(messages, _config())

    return invoke


def _config() -> dict[str, Any]:
    """Each case has a thread of its own, for a graph that keeps checkpoints."""
    return {"configurable": {"thread_id": _conversation_id() or new_trace_id()}}


def _conversation_id() -> Any:
    capture, _ = place.get()
    return dig(capture and capture.context, "conversation", "id")


def graph_result(stream: Any, steps: list[Any]) -> Any:
    """What a graph that streamed its `values` or `updates` ends with. None for any other stream."""
    from nilai.tracing.exchange import answer_in

    state = final_state(steps)
    messages = state.get("messages")
    last = messages[-1] if isinstance(messages, list) and messages else None
    if type(last).__module__.startswith("langchain_core."):
        return state  # Its tool calls are read too.
    is_graphs = getattr(stream, "__qualname__", "").startswith("Pregel.")
    return answer_in(state, {}) if state and (is_graphs or _is_v2_part(steps[-1])) else None


def final_state(steps: list[Any]) -> dict[str, Any]:
    state: dict[str, Any] = {}
    for subgraph, mode, data in map(_stream_part, steps):
        if subgraph or not isinstance(data, dict):
            continue
        if mode == "values":
            state = dict(data)
        elif mode == "updates":
            for update in data.values():
                _apply(update, state)
    return state


def _is_v2_part(step: Any) -> bool:
    return isinstance(step, dict) and step.keys() >= {"ns", "type", "data"}


def _stream_part(step: Any) -> tuple[Any, Any, Any]:
    """Its subgraph, mode and data. Version 1 names the first two only if there can be several."""
    if _is_v2_part(step):
        return step["ns"], step["type"], step["data"]
    if isinstance(event := dig(step, "params"), dict) and "namespace" in event:  # stream_events
        return event["namespace"], step.get("method"), event.get("data")
    *names, data = step if isinstance(step, tuple) and step else [step]
    subgraph = names.pop(0) if names and isinstance(names[0], tuple) else ()
    if names:
        return subgraph, names[0], data
    changes = list(data.values()) if isinstance(data, dict) else []
    is_update = len(changes) == 1 and isinstance(changes[0], dict | tuple | None)
    return subgraph, "updates" if is_update else "values", data


def _apply(update: Any, state: dict[str, Any]) -> None:
    """A node's messages are added to the earlier ones. Its other values replace theirs."""
    for key, value in update.items() if isinstance(update, dict) else ():
        if key == "messages":
            added = value if isinstance(value, list) else [value]
            state[key] = [*state.get(key, ()), *added]
        else:
            state[key] = value
