"""LangChain's chains and LangGraph's compiled graphs as functions."""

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
    function = (
        _of_chat(given, graph) if "messages" in getattr(graph, "channels", ()) else _of(given)
    )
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
