"""The rows of other tools, rewritten as rows of ours. A tool is known by the keys of a row."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from string import ascii_uppercase
from typing import Any

from nilai.formats import promptfoo
from nilai.formats.cells import Cells, as_passages, structure, structured
from nilai.formats.columns import (
    ANSWER_NAMES,
    FIELD_NAMES,
    INPUT_NAMES,
    REFERENCE_NAMES,
    Ambiguous,
    fold,
    may_be_the_answer,
)
from nilai.formats.json_schema import Wanted
from nilai.formats.layouts import Row
from nilai.formats.messages import (
    are_messages,
    exchanges,
    reply_in,
    said,
    turns_as_recorded,
    turns_to_ask,
)
from nilai.formats.reading import Reading
from nilai.values import as_text, dig, without_path

_Rewrite = Callable[[Row], Iterable[Row]]

_OUTPUTS = frozenset(FIELD_NAMES["output"])
_FLATTENED = re.compile(r"(input|output)s?[._](.+)")
_OF_LANGSMITH = ("inputs", "outputs", "reference_outputs")
_OF_LANGFUSE = {"datasetid", "datasetname", "sourcetraceid"}


def answer_within(value: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
    """The answer that an object wraps, and its other keys. If that is unclear, the object."""
    keys = [key for key in value if fold(key) in (*_OUTPUTS, *REFERENCE_NAMES)] or list(value)
    if len(keys) != 1:
        return value, {}
    return value[keys[0]], {key: held for key, held in value.items() if key != keys[0]}


class Peers:
    def __init__(self, reading: Reading, wanted: Wanted, *, raw: bool) -> None:
        self._reading, self._mapping = reading, reading.mapping
        self._wanted, self._raw = wanted, raw
        self._rewrites_for = lru_cache(1024)(self._rewrites)
        self._origins: dict[str, str] = {}

    def translated(self, row: Row) -> list[Row]:
        """Most rows stay as they are. Those of other tools may stand for several, or for none."""
        rows = [row]
        for rewrite in self._rewrites_for(*_keys(row)):
            rows = [rewritten for each in rows for rewritten in rewrite(each)]
        return rows

    def origin(self, column: Any) -> Any:
        """What the file calls a column of a rewritten row."""
        return self._origins.get(column, column)

    def _rewrites(self, *keys: Any) -> list[_Rewrite]:
        names = set(map(fold, keys))
        has_input = bool(names & INPUT_NAMES or self._mapping.get("input"))
        is_recorded = self._raw and not names & {*_OUTPUTS, "error"}
        sides = {match[1] for key in keys if (match := _FLATTENED.fullmatch(str(key)))}
        is_scored = "line_number" in keys and any(str(key).startswith("inputs.") for key in keys)
        signs: list[tuple[Any, _Rewrite]] = [
            ("item" in keys and names <= {"item", "sample"}, self._openai_item),
            (not has_input and is_scored, self._azure_result),
            (not has_input and len(sides) == 2 and not is_scored, self._langsmith_columns),
            ({"inputs", "outputs"} <= names, self._langsmith),
            ("input" in names and names & _OF_LANGFUSE, self._langfuse),
            ({"input", "choices", "target"} <= set(keys), self._inspect_choices),
            (not has_input and names & {"vars", "assert", "defaulttest"}, self._promptfoo_test),
            ("tests" in keys and names & {"prompts", "providers"}, self._promptfoo_config),
            ("vars" in keys and self._mapping.get("input"), self._promptfoo_test),
            (any(str(key).startswith("__expected") for key in keys), self._promptfoo_row),
            (not has_input and names & {"turns", "scenario"}, self._deepeval_conversation),
            (not has_input and "conversation" in keys, self._azure_conversation),
            (not has_input and is_recorded and names & {"turns", "messages"}, self._recorded),
            (self._raw and "response" in keys, self._azure_response),
            (any("." in column for column in self._mapping.values()), self._nested_columns),
        ]
        return list(dict.fromkeys(rewrite for is_there, rewrite in signs if is_there))

    def _is_declared(self, *keys: Any) -> bool:
        """The app's own input may have a key of the same name as another tool's."""
        return any(key in self._wanted.properties for key in keys)

    def _nested_columns(self, row: Row) -> Iterable[Row]:
        """--map input=inputs.question names a key within a column."""
        found: Row = {}
        emptied: list[str] = []
        for field, path in self._mapping.items():
            first, *rest = path.split(".")
            holder = structured(row.get(first))
            if path not in row and (value := dig(holder, *rest)) is not None:
                found[path] = value
                if field == "reference" and not self._raw:  # The column may be the app's input.
                    found |= without_path({first: holder}, [first, *rest])
                    emptied += [] if first in found else [first]
        yield _changed(row, found, emptied)

    def _openai_item(self, row: Row) -> Iterable[Row]:
        item, answer = row["item"], dig(row, "sample", "output_text")
        names = set(map(fold, item)) if isinstance(item, dict) else set()
        answers = {name for name in names if name in REFERENCE_NAMES or may_be_the_answer(name)}
        is_case = answers or names & INPUT_NAMES or self._mapping
        if not names or not is_case or self._is_declared("item"):
            return [row]
        if not (self._raw or names & INPUT_NAMES or self._mapping or self._wanted.properties):
            input = {key: value for key, value in item.items() if fold(key) not in answers}
            item = {key: item[key] for key in item if key not in input} | {"input": input}
            self._origins["input"] = "item"
        has_own = answer is None or not self._raw or names & _OUTPUTS
        return self.translated(item if has_own else item | {"output": answer})

    def _langsmith_columns(self, row: Row) -> Iterable[Row]:
        """A table has a column for each key, such as input_question and output_answer."""
        columns = {key: match for key in _keys(row) if (match := _FLATTENED.fullmatch(str(key)))}
        if self._is_declared(*columns):
            return [row]
        sides: dict[str, Any] = {}
        for key, match in columns.items():
            self._origins[f"{match[1]}s"] = f"{key.removesuffix(match[2])}*"
            if key in row:
                sides.setdefault(f"{match[1]}s", {})[match[2]] = row[key]
        if self._raw and "outputs" in sides:
            sides["outputs"] = answer_within(sides["outputs"])[0]
        return self._langsmith(_changed(row, sides, columns))

    def _langsmith(self, row: Row) -> Iterable[Row]:
        if isinstance(row, Cells) and isinstance(structured(row.get("inputs")), dict):
            row = _changed(row, {key: structured(row[key]) for key in _OF_LANGSMITH if key in row})
        if not self._raw and isinstance(inputs := row.get("inputs"), dict):
            kept, answers = self._without_answers(inputs)
            row = _changed(row, answers | {"inputs": kept})
        yield row

    def _without_answers(self, inputs: Row) -> tuple[Row, Row]:
        """The inputs, and apart from them any expected answer that was kept among them."""
        answers = {
            key: value
            for key, value in inputs.items()
            if fold(key) in REFERENCE_NAMES and not self._is_declared(key)
        }
        return {key: value for key, value in inputs.items() if key not in answers}, answers

    def _langfuse(self, row: Row) -> Iterable[Row]:
        if row.get("status") == "ARCHIVED":
            self._reading.note("Items that are archived in Langfuse are left out.")
            return []
        made = {key: row[key] for key in row if fold(key) in ("input", "expectedoutput")}
        if isinstance(row, Cells):  # Its tables hold each value as JSON.
            made = {key: _from_json(cell) for key, cell in made.items()}
        for key in made.keys() & {"expectedOutput", "expected_output"}:
            if isinstance(made[key], dict) and self._wanted.reference_types == {"string"}:
                made[key], _ = answer_within(made[key])
        return [_changed(row, made)]

    def _inspect_choices(self, row: Row) -> Iterable[Row]:
        """The target is a letter, so the app must see the choices with their letters."""
        choices, targets = structured(row.get("choices")), as_passages(row.get("target")) or [""]
        if isinstance(choices, str):
            choices = choices.split("," if "," in choices else None)
        letters = list(ascii_uppercase[: len(choices)]) if isinstance(choices, list) else []
        if not all(target in letters for target in targets):
            return [row]
        listed = zip(letters, map(as_text, choices), strict=False)
        lines = "".join(f"\n{letter}) {choice.strip()}" for letter, choice in listed)
        input: Any = row.get("input")
        if isinstance(input, str):
            input = f"{input}\n{lines}"
        elif are_messages(input) and isinstance(asked := said(input[-1]), str):
            input = [*input[:-1], input[-1] | {"content": f"{asked}\n{lines}"}]
        else:
            return [row]
        self._origins["input"] = "input + choices"
        return [_changed(row, {"input": input}, ["choices"])]

    def _promptfoo_config(self, row: Row) -> Iterable[Row]:
        """A config that lists its tests has been unwrapped already."""
        if isinstance(row.get("tests"), str):
            raise promptfoo.in_other_files(row["tests"])
        return [row]

    def _promptfoo_test(self, row: Row) -> Iterable[Row]:
        if isinstance(row, Cells) or self._is_declared("vars", "assert"):
            yield row
            return
        lists = [key for key, types in self._wanted.properties.items() if "array" in types]
        self._origins.update(input="vars", reference="assert: equals")
        for test in promptfoo.from_test(row, lists, self._wanted.properties):
            yield self._with_vars(test.pop("vars"), test)

    def _promptfoo_row(self, row: Row) -> Iterable[Row]:
        special = [key for key in _keys(row) if key.startswith("__")]
        variables, rest = promptfoo.from_cells(row)
        self._origins.update(
            {"reference": "__expected: equals", promptfoo.ASSERTIONS: "__expected"}
        )
        names = [key for key in _keys(row) if key not in special]
        if set(map(fold, names)) & INPUT_NAMES or self._mapping or self._is_declared(*names):
            yield _changed(row, rest, special)
        else:
            self._origins["input"] = ", ".join(names)
            yield self._with_vars({name: variables.get(name, "") for name in names}, rest)

    def _with_vars(self, variables: Row, rest: Row) -> Row:
        kept, answers = self._without_answers(variables)
        # Tests also keep what their assertions compare with in vars.
        asserted = [assertion.get("value") for assertion in rest[promptfoo.ASSERTIONS]]
        for key, value in list(kept.items()):
            is_answer = may_be_the_answer(key) and (value in asserted or fold(key) in ANSWER_NAMES)
            if (is_answer or fold(key).startswith("expected")) and not self._is_declared(key):
                answers[key] = kept.pop(key)
        if self._mapping.get("input"):
            return rest | variables | {"vars": variables}
        return answers | rest | {"input": kept}

    def _deepeval_conversation(self, row: Row) -> Iterable[Row]:
        """Its turns may be JSON within a text. With none, a scenario is for a simulated user."""
        turns = structured(row.get("turns"))
        if self._is_declared("turns", "scenario"):
            yield row
        elif isinstance(turns, list) and turns:
            yield _changed(row, {"turns": turns})
        elif row.get("scenario") and "expected_outcome" in _keys(row) and not self._raw:
            user = {"goal": row["scenario"]}
            if persona := row.get("user_description") or row.get("persona"):
                user["persona"] = as_text(persona)
            self._origins["input"] = "scenario"
            used = ("turns", "scenario", "user_description", "persona")
            yield _changed(row, {"input": user}, used)
        else:
            yield row

    def _azure_conversation(self, row: Row) -> Iterable[Row]:
        conversation = structured(row.get("conversation"))
        messages = dig(conversation, "messages")
        if not are_messages(messages) or self._is_declared("conversation"):
            return [row]
        shared = as_passages(conversation.get("context")) or []
        return [self._with_turns(row, "conversation", messages, shared)]

    def _recorded(self, row: Row) -> Iterable[Row]:
        """With no app to run, the replies among the messages are the output."""
        key = "turns" if "turns" in row else "messages"
        messages = structured(row.get(key))
        yield self._with_turns(row, key, messages, []) if are_messages(messages) else row

    def _with_turns(self, row: Row, key: str, messages: list[Any], shared: list[Any]) -> Row:
        pairs = exchanges(messages)
        if not pairs or (self._raw and pairs[0][1] is None):
            raise Ambiguous("this conversation needs a message of the user, and a reply to it.")
        if messages[0]["role"] != "user":
            self._reading.note("What comes before the user's first message is left out.")
        self._origins["input"] = key
        if not self._raw:
            return _changed(row, {"input": {"turns": turns_to_ask(pairs)}}, [key])
        if pairs[-1][1] is None:
            self._reading.note("A last message that has no reply is left out.")
        turns, replies = turns_as_recorded(pairs, shared)
        self._origins["output"] = f"{key}: replies"
        return _changed(row, {"input": {"turns": turns}, "output": replies}, [key])

    def _azure_result(self, row: Row) -> Iterable[Row]:
        """It has inputs.COLUMN, the app's outputs.KEY, and the scores as outputs.METRIC.KEY."""
        own = [key for key in _keys(row) if re.fullmatch(r"(inputs|outputs)\.[^.]+", str(key))]
        self._origins.update((key.partition(".")[2], key) for key in own)
        columns = {key.partition(".")[2]: row[key] for key in sorted(own) if key in row}
        return self.translated(_changed(row, columns, [*own, "line_number"]))

    def _azure_response(self, row: Row) -> Iterable[Row]:
        """An agent's response lists all its messages. The answer is the last text among them."""
        response = structured(row.get("response"))
        if not are_messages(response):
            return [row]
        reply, names = reply_in(response), {fold(key) for key in row if row[key]}
        made: Row = {"response": reply.text}
        if "toolcalls" not in names:
            made["toolCalls"] = reply.tool_calls
        if reply.context and names.isdisjoint(FIELD_NAMES["context"]):
            made["context"] = reply.context
            self._origins["context"] = "response: tool results"
        if are_messages(query := structured(row.get("query"))):
            asked = [message for message in query if message["role"] != "system"]
            made["query"] = said(asked[0]) if len(asked) == 1 else query
        return [_changed(row, made)]


def _keys(row: Row) -> Iterable[Any]:
    return row.table.header if type(row) is Cells else row


def _changed(row: Row, new: Row, dropped: Iterable[Any] = ()) -> Row:
    gone = set(dropped)
    cells = {key: value for key, value in row.items() if key not in gone} | new
    if not isinstance(row, Cells):
        return cells
    header = [column for column in row.header if column not in gone]
    return row.like(cells, list(dict.fromkeys([*header, *new])))


def _from_json(cell: Any) -> Any:
    is_json = cell == "null" or as_text(cell).startswith(("{", "[", '"'))
    listed = structure(f"[{cell}]") if is_json else None
    return listed[0] if listed and len(listed) == 1 else cell
