"""`nilai ask`."""

import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from itertools import starmap, tee
from pathlib import Path
from typing import Any, Unpack

import click

from nilai.cli import options
from nilai.cli.output import note, print_json, say
from nilai.errors import InputError, JudgeError, UsageError, nearest_hint
from nilai.formats.columns import fold
from nilai.formats.disk import read_text
from nilai.formats.export import check_output, write_rows
from nilai.formats.json_text import parse_json
from nilai.formats.rows import read_rows
from nilai.judge.asking import Asked, ask_each
from nilai.judge.dialects import JEV
from nilai.judge.protocol import Answer, Judge, Question, metered
from nilai.judge.questions import typed_question
from nilai.options import ProjectOptions
from nilai.project import Project
from nilai.results.overwriting import check_apart
from nilai.values import as_text, clip, probability_text

_ONLY_QUESTION = "answer"
_OPEN_QUESTION = re.compile(r"(what|which|who|why|how|siapa|berapa|bagaimana|mengapa|kenapa)\b")

Row = tuple[dict[str, Any], Any]
"""A row of a file, and the state in it."""


@click.command()
@click.argument("question", required=False)
@click.option("--choice", metavar="A,B,C", help="Make QUESTION a choice among these options.")
@click.option("--score", metavar="LOW,...,HIGH", help="Make QUESTION a score over these levels.")
@click.option(
    "--questions", metavar="FILE", help="A JSON file, or JSON text, that maps names to questions."
)
@click.option("--state", metavar="TEXT", help="What to judge.  [default: standard input]")
@click.option(
    "--file",
    type=options.FILE,
    metavar="FILE",
    help="Judge each row of a file, or each line of a .txt.",
)
@click.option(
    "--column",
    metavar="NAME",
    help="The column of --file to judge.  [default: state, else the whole row]",
)
@options.flags("sheets", "encoding")
@options.output
@options.judging
@options.timeout
@options.store
@options.as_json
def ask(
    question: str | None,
    choice: str | None,
    score: str | None,
    questions: str | None,
    state: str | None,
    file: Path | None,
    column: str | None,
    output: Path | None,
    as_json: bool,
    **flags: Unpack[ProjectOptions],
) -> None:
    """Ask the judge a yes-or-no QUESTION, a choice or a score about a state, or about each row.

    \b
    nilai ask "Was a refund issued?" --state "The agent refunded the order."
    nilai ask "What is the tone?" --choice polite,rude --file chats.csv -o tones.csv
    """
    forms = [form for form in (choice, score, questions) if form is not None]
    if (question is None) == (questions is None) or len(forms) > 1:
        raise UsageError(
            "Give one QUESTION, with --choice or --score if it is not yes-or-no, "
            "or else --questions FILE."
        )
    if (file and state is not None) or ((column or output) and not file):
        raise UsageError(
            "Give either --state TEXT, or --file FILE. --column and --output go with --file."
        )
    if state and os.path.isfile(state):
        raise UsageError(
            f"--state takes the text to judge, and {state} is a file. "
            "Judge each of its rows with --file, or pipe the text in."
        )
    if questions:
        asked = _named_questions(questions)
    else:
        asked = {_ONLY_QUESTION: _one_question(question, choice, score)}
    if output:
        check_output(output)
        check_apart(output, file)
    with Project(**flags) as project:
        if file:
            # Reading it whole finds any fault before a call is paid for.
            if not sum(1 for _ in _rows(project, file, column)):
                raise InputError(f"{file} has no rows.")
            _ask_rows(project.judge(), asked, _rows(project, file, column), output, as_json)
        else:
            state = _piped_state() if state is None else state
            _ask_once(project.judge(), asked, state, as_json)


def _ask_once(judge: Judge, questions: Mapping[str, Question], state: str, as_json: bool) -> None:
    [result] = ask_each(judge, [state], questions)
    if result.error:
        raise JudgeError(result.error)
    if as_json:
        print_json(_json_row({"judge": judge.identity}, result))
    else:
        _show(result, questions, indent="")


def _ask_rows(
    judge: Judge,
    questions: Mapping[str, Question],
    rows: Iterable[Row],
    output: Path | None,
    as_json: bool,
) -> None:
    tally = {"answered": 0, "errored": 0}

    def results() -> Iterator[tuple[dict[str, Any], Asked]]:
        kept, sent = tee(rows)
        asked = ask_each(judge, (state for _, state in sent), questions)
        for (row, _), result in zip(kept, asked, strict=True):
            tally["errored" if result.error else "answered"] += 1
            yield row, result

    with metered() as usage:
        if output:
            as_row = _json_row if check_output(output) in ("json", "jsonl") else _table_row
            write_rows(output, starmap(as_row, results()))
            if as_json:
                print_json({"judge": judge.identity, **tally})
        elif as_json:  # Gathered first, so that a stop half-way leaves no broken document.
            print_json(list(starmap(_json_row, results())))
        else:
            for _, result in results():
                say(clip(as_text(result.state), 110))
                _show(result, questions, indent="  ")
    spent = "" if judge.is_local else f" Calls: {usage.calls:,}. Tokens: {usage.tokens:,}."
    note(f"{tally['answered']:,} answered, {tally['errored']:,} errored.{spent}")
    if tally["errored"]:
        raise click.exceptions.Exit(3)


def _one_question(text: str | None, choice: str | None, score: str | None) -> Question:
    if (listed := choice if score is None else score) is None:
        if text and _OPEN_QUESTION.match(text.lower()):
            note("This is answered with yes or no. For other answers, add --choice or --score.")
        return typed_question(text, ("QUESTION",))
    criteria = [name.strip() for name in listed.split(",") if name.strip()]
    kind = "choice" if score is None else "score"
    if len(set(criteria)) < 2:
        raise UsageError(
            f"--{kind} needs two or more names with commas between them, such as --{kind} low,high."
        )
    return typed_question({"type": kind, "instructions": text, "criteria": criteria}, ("QUESTION",))


def _named_questions(given: str) -> dict[str, Question]:
    is_inline = given.lstrip().startswith("{")
    where = "--questions" if is_inline else given
    written = parse_json(given if is_inline else read_text(given), where)
    if (
        isinstance(written, dict)
        and "questions" in written
        and written.keys() <= {"model", "state", "questions"}
    ):
        written = written["questions"]  # A whole request of the judge API.
    if not isinstance(written, dict) or not written:
        raise InputError(
            f'{where} must map names to questions, such as {{"refunded": "Was a refund issued?"}}.'
        )
    return {
        name: typed_question(question, (f"{where}: {name}",)) for name, question in written.items()
    }


def _piped_state() -> str:
    piped = b"" if sys.stdin.isatty() else sys.stdin.buffer.read()
    state = piped.decode("utf-8-sig", "replace").strip()
    if not state:
        raise UsageError(
            "There is nothing to judge. Give --state TEXT or --file FILE, or pipe the text in."
        )
    return state


def _rows(project: Project, file: Path, column: str | None) -> Iterator[Row]:
    encoding, sheets = project.settings.encoding, project.options.get("sheets", ())
    if file.suffix.lower() == ".txt":
        lines = map(str.strip, read_text(file, encoding).split("\n"))
        yield from (({"state": line}, line) for line in lines if line)
        return
    key = column or "state"
    for where, row in read_rows(file, columns=[key], encoding=encoding, sheets=sheets):
        row = row if isinstance(row, dict) else {key: row}
        names = getattr(row, "header", None) or row  # A table's row leaves out its empty cells.
        if key in row or fold(key) in map(fold, names):
            yield row, row.get(key, "")
        elif column:
            raise InputError(f"{where} has no column {column!r}. {nearest_hint(column, names)}")
        else:
            yield row, row


def _json_row(row: dict[str, Any], result: Asked) -> dict[str, Any]:
    if result.error:
        return {**row, "error": result.error}
    return {
        **row,
        "answers": {name: _json_answer(answer) for name, answer in result.answers.items()},
    }


def _json_answer(answer: Answer) -> dict[str, Any]:
    notes = {"escalated": answer.escalated, "reason": answer.reason, "evidence": answer.evidence}
    flags = {"uncertain": answer.uncertain, "calibrated": answer.calibrated}
    return JEV.write_answer(answer) | flags | {key: value for key, value in notes.items() if value}


def _table_row(row: dict[str, Any], result: Asked) -> dict[str, Any]:
    """The added columns have a dot in their names, so that they do not replace the row's own."""
    added: dict[str, Any] = {"ask.error": result.error} if result.error else {}
    for name, answer in result.answers.items():
        written = _json_answer(answer)
        kept = ("probability", "choice", "score", "uncertain", "reason")
        added |= {f"{name}.{key}": as_text(written[key]) for key in kept if key in written}
    return {**row, **added}


def _show(result: Asked, questions: Mapping[str, Question], indent: str) -> None:
    if result.error:
        say(f"{indent}Error: {result.error}")
    for name, answer in result.answers.items():
        label = "" if list(questions) == [_ONLY_QUESTION] else f"{name}: "
        marks = {
            "uncertain": answer.uncertain,
            "uncalibrated": not answer.calibrated,
            "escalated": answer.escalated,
        }
        marked = "".join(f", {mark}" for mark, applies in marks.items() if applies)
        say(f"{indent}{label}{_verdict(answer, questions[name])}{marked}")
        if answer.reason:
            say(f"{indent}  {answer.reason}")


def _verdict(answer: Answer, question: Question) -> str:
    if answer.type == "boolean":
        verdict = "yes" if answer.probability >= 0.5 else "no"
        return f"{verdict} (probability of yes {probability_text(answer.probability)})"
    if answer.type == "score":
        levels = {key: clip(as_text(level), 30) for key, level in question.options.items()}
        chances = (f"{level}: {answer.probabilities[key]:.2f}" for key, level in levels.items())
        nearest = levels[str(round(answer.score))]
        return f"{nearest} ({', '.join(chances)})"
    ranked = sorted(answer.probabilities.items(), key=lambda pair: -pair[1])[:4]
    return f"{answer.choice} ({', '.join(f'{option} {chance:.2f}' for option, chance in ranked)})"
