"""What a trace says happened: the request, the answer, the tool calls and the evidence.

The commands, the watches and the UI all ask here, so they agree.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

from nilai.records import ABSENT, Span, Trace
from nilai.tracing.dialects.content import prompt_of
from nilai.tracing.messages import Message, bare_message, last_reply, read_chat
from nilai.tracing.responses import answer_of_response, chat_of, fault_of, is_response
from nilai.tracing.tools import evidence_of, is_from_library, tools_in_chat, tools_run
from nilai.values import dig

TURN_ATTRIBUTE = "nilai.turn"
SAID_ATTRIBUTE = "nilai.said"
"""Of a turn's top span: its number, and the user's words without the history."""

_ANSWER_KEYS = ("answer", "output", "result", "response", "generation")


class TracedExchange:
    """One request and its answer. What was not captured is ABSENT, and the trace is not changed."""

    def __init__(self, trace: Trace, *, is_turn: bool = False) -> None:
        self._trace, self._is_turn = trace, is_turn
        root = trace.root
        self.call: Span = root if root.kind != "other" else self._call_under(root)
        """The span that stands for the request, which may be inside a web server's."""
        self.error = root.error if root.error is not None else self.call.error
        self.input, self.output = self._input(), self._output()
        if self.error is None and (response := self._response()):
            self.error = fault_of(response)

    @cached_property
    def tools(self) -> list[Span]:
        """Each call once, with named arguments, and its result out of any envelope."""
        if self._turns:
            return [call for turn in self._turns for call in turn.tools]
        return tools_run(self._trace) or tools_in_chat(self._own_messages(), self.call)

    @property
    def context(self) -> list[str] | None:
        """The retrieved passages, then the tools' results. None if the app had neither."""
        if len(self._trace.spans) == 1 and isinstance(self.call.output, str):
            return None
        if self._turns:
            contexts = (turn.context for turn in self._turns)
            known = [context for context in contexts if context is not None]
            return [passage for context in known for passage in context] if known else None
        documents = self._trace.documents
        if documents is None and self._trace.of_kind("retriever"):
            return None  # A part of the evidence would make true claims look invented.
        calls = sorted(self.tools, key=lambda call: call.place)
        evidence = [evidence_of(call, documents or []) for call in calls]
        if documents is None and not any(evidence):
            return None
        passages = [document.text for document in documents or () if document.text.strip()]
        return [*passages, *filter(None, evidence)]

    @cached_property
    def messages(self) -> list[dict[str, Any]]:
        """`{role, content}`, or for a call `{role: "tool", name, arguments, result, error}`."""
        if self._turns:
            return [message for turn in self._turns for message in turn.messages]
        said = self.call.attributes.get(SAID_ATTRIBUTE, self.input)
        chat = read_chat(said) or [Message("user", said)]
        chat += [Message("tool", c.input, c.name, c.output, c.error) for c in self.tools]
        chat.append(Message("assistant", self.output))
        return [fields for message in chat if len(fields := _fields(message)) > 1]

    @cached_property
    def _turns(self) -> "list[TracedExchange]":
        if self._is_turn or TURN_ATTRIBUTE in self.call.attributes:
            return []
        return [TracedExchange(turn, is_turn=True) for turn in turn_traces(self._trace).values()]

    @cached_property
    def _children(self) -> dict[str | None, list[Span]]:
        return children_of(self._trace)

    def _below(self, top: Span, stops_at: Callable[[Span], bool]) -> Iterator[Span]:
        """The spans under `top`, but none under one at which the walk stops."""
        waiting, seen = [top], {top.id}  # Imported spans may form a cycle.
        for span in waiting:
            for child in self._children.get(span.id, ()):
                if child.id not in seen:
                    seen.add(child.id)
                    yield child
                    if not stops_at(child):
                        waiting.append(child)

    def _call_under(self, root: Span) -> Span:
        """The one agent or chain inside a span that says nothing itself."""
        tops = list(self._below(root, stops_at=lambda span: span.kind != "other"))
        chains = [span for span in tops if span.kind in ("flow", "step")]
        if len(chains) > 1:
            chains = [span for span in chains if span.kind == "flow" or self._speakers(span)]
        return chains[0] if len(chains) == 1 and root.output is ABSENT else root

    def _speakers(self, top: Span) -> list[Span]:
        """The agents and model calls that talk to the user, and not to a tool or a guardrail."""
        spans = list(self._below(top, stops_at=_is_aside))
        wrappers = {span.parent_id for span in spans if span.kind == "model" and _has_text(span)}
        models = [span for span in spans if span.kind == "model" and span.id not in wrappers]
        agents = [span for span in spans if span.kind == "flow" and span.output is not ABSENT]
        return sorted(filter(_has_text, models + agents), key=lambda span: span.start)

    def _input(self) -> Any:
        given = self.call.input
        if not is_from_library(self.call) or self.call.kind == "model":
            return given
        if given is ABSENT and _is_agent(self.call):
            asked = (span.input for span in self._speakers(self.call) if span.input is not ABSENT)
            given = next(asked, ABSENT)
        messages = given.get("messages") if isinstance(given, dict) and len(given) == 1 else given
        if isinstance(messages, list) and read_chat(messages):
            return prompt_of([bare_message(item) for item in messages], is_model=False)
        return messages if isinstance(messages, str) else given

    def _output(self) -> Any:
        call = self.call
        if call.output is ABSENT and _is_agent(call) and (speakers := self._speakers(call)):
            last = max(speakers, key=lambda span: span.end)
            is_final = last.error is None and dig(last.output, "toolCalls") is None
            return last.output if is_final else ABSENT
        if call.kind != "model" and (is_from_library(call) or self._is_wrapped()):
            return answer_in(call.output, call.input)
        return call.output

    def _is_wrapped(self) -> bool:
        """Whether the app returned a model's response or a graph's state, and not its own value."""
        returned = self.call.output
        if not isinstance(returned, dict):
            return False
        if is_response(returned) or "additional_kwargs" in _last_message(returned):
            return True
        # A graph may keep plain messages. They are known by the question among them.
        asked = read_chat(self.call.input) or [Message("user", self.call.input)]
        return returned.keys() == {"messages"} and asked[-1] in read_chat(returned)[:-1]

    def _response(self) -> dict[str, Any] | None:
        """The model's response that the app returned, alone or at the end of a graph's state."""
        returned = self.call.output
        if self.call.kind == "model" or not isinstance(returned, dict):
            return None
        last = _last_message(returned) if self._is_wrapped() else None
        return next(filter(is_response, (returned, last)), None)

    def _own_messages(self) -> list[Message]:
        """What the agent and its tools said after the user's last message."""
        if self.call.kind == "model":
            return []
        returned = _after_user(_chat_in(self.call.output)) if self._is_wrapped() else []
        if len(self._trace.spans) == 1 or any(message.role == "tool" for message in returned):
            return returned
        models = [span for span in self._speakers(self.call) if span.kind == "model"]
        if len(models) < 2:
            return []
        before, chat = (_after_user(read_chat(span.input)) for span in (models[0], models[-1]))
        made = chat[len(before) :]
        return made + read_chat(models[-1].output) if made else []


def exchange_of(trace: Trace) -> TracedExchange:
    return TracedExchange(trace)


def answer_in(returned: Any, given: Any) -> Any:
    """The answer in what a chain returned: a message, or its whole state with the input in it."""
    if is_response(returned):
        return answer_of_response(returned)
    if dig(returned, "structured_response") is not None:
        return returned["structured_response"]
    chat = _chat_in(returned)
    if dig(returned, "messages") and chat and not isinstance(given, dict):
        # Beside a reply, a state's `result` or `output` may be that of an earlier node.
        if last_reply(chat) is not ABSENT:
            return returned.get("answer") or last_reply(chat)
        given = {}
    if isinstance(returned, dict) and isinstance(given, dict) and given.keys() <= returned.keys():
        answers = [key for key in _ANSWER_KEYS if returned.get(key) and key not in given]
        if len(answers) == 1:
            return returned[answers[0]]
    # A graph that adds no message keeps its answer under keys of its own.
    is_unanswered_state = chat and chat[-1].role == "user" and dig(returned, "messages")
    if not chat or (is_unanswered_state and len(returned) > 1):
        return returned
    return last_reply(chat)


def turn_traces(trace: Trace) -> dict[int, Trace]:
    """The parts of a conversation's trace by the turn's number. Empty for any other trace."""
    tops = [span for span in trace.spans if type(span.attributes.get(TURN_ATTRIBUTE)) is int]
    children = children_of(trace) if tops else {}
    return {top.attributes[TURN_ATTRIBUTE]: take_subtree(top, children) for top in tops}


def children_of(trace: Trace) -> dict[str | None, list[Span]]:
    children: dict[str | None, list[Span]] = {}
    for span in trace.spans:
        children.setdefault(span.parent_id, []).append(span)
    return children


def take_subtree(top: Span, children: dict[str | None, list[Span]]) -> Trace:
    """A span and all that is under it, which is removed from `children`."""
    spans = [top]
    for span in spans:
        spans += [child for child in children.pop(span.id, ()) if child is not top]
    return Trace(top.trace_id, sorted(spans, key=lambda span: span.start))


def _chat_in(returned: Any) -> list[Message]:
    if is_response(returned):
        return chat_of(returned)
    return read_chat(dig(returned, "messages") or returned)


def _last_message(state: dict[str, Any]) -> dict[str, Any]:
    listed = state.get("messages")
    last = bare_message(listed[-1] if isinstance(listed, list) and listed else None)
    return last if isinstance(last, dict) else {}


def _is_agent(span: Span) -> bool:
    """An agent's span often has no messages. They are then on its first and last model calls."""
    if span.attributes.get("openinference.span.kind") == "AGENT":
        return True
    return span.attributes.get("gen_ai.operation.name") in ("invoke_agent", "invoke_workflow")


def _is_aside(span: Span) -> bool:
    is_guardrail = span.attributes.get("openinference.span.kind") == "GUARDRAIL"
    return is_guardrail or span.kind in ("tool", "retriever")


def _has_text(span: Span) -> bool:
    return span.input is not ABSENT or span.output is not ABSENT or span.error is not None


def _after_user(chat: list[Message]) -> list[Message]:
    asked = [place for place, message in enumerate(chat) if message.role == "user"]
    return chat[asked[-1] + 1 :] if asked else chat


def _fields(message: Message) -> dict[str, Any]:
    fields = {"role": message.role, "content": message.content}
    if message.role == "tool":
        fields = {"role": "tool", "name": message.name, "arguments": message.content}
        fields |= {"result": message.result, "error": message.error or ABSENT}
    return {key: value for key, value in fields.items() if value is not ABSENT}
