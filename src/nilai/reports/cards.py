"""One case in a report: what was said, and then why it failed or how it changed."""

from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import TYPE_CHECKING

from nilai.comparison.diff import Piece, diff_outputs
from nilai.records import ABSENT, Outcome, Result, Sample
from nilai.reports.blocks import Card, Cell, Room
from nilai.results import chats
from nilai.results.grades import grade, missed_threshold
from nilai.results.number_format import counted
from nilai.run_records import RunSpec
from nilai.targets.conversation import spoken_turns
from nilai.targets.simulated_user import has_goal
from nilai.tracing.messages import Message
from nilai.values import clip

if TYPE_CHECKING:
    from nilai.comparison.comparison import CaseChange, Comparison

_Field = tuple[Cell, str]


def case_name(result: Result, spec: RunSpec) -> str:
    sample = result.sample
    return f"{sample.case_id}, repeat {sample.repeat + 1}" if spec.repeats > 1 else sample.case_id


def faults_of(result: Result) -> list[Outcome]:
    """An error of the app stands for those of all metrics."""
    outcomes = result.outcomes if result.sample.error is None else []
    return [each for each in outcomes if each.state == "errored" or each.passed is False]


def _failed_turns(result: Result) -> list[int]:
    return sorted({each.turn for fault in faults_of(result) for each in chats.failed_turns(fault)})


def in_brief(result: Result, width: int) -> str:
    """The question and the answer. Of a conversation, those of the first turn that failed."""
    sample = result.sample
    turns = dict(enumerate(spoken_turns(sample.input, sample.output), 1))
    if failed := [number for number in _failed_turns(result) if number in turns]:
        turn, reply = turns[failed[0]]
        sample = Sample(sample.case_id, turn.input, reply)
    parts = {"Q": chats.preview(sample.input, width)}
    if sample.error is None:
        parts["A"] = chats.answer_preview(sample, width)
    return "\n".join(f"{mark}: {text}" for mark, text in parts.items() if text) or sample.case_id


def case_card(result: Result, spec: RunSpec, room: Room) -> Card:
    sample = result.sample
    messages = chats.of_exchange(sample.input, sample.output)
    fields = []
    if not messages or has_goal(sample.input):
        fields += _given("input", sample.input, room)
    if messages:
        fields += _dialogue(messages, result, room)
    else:
        fields += _given("output", sample.output, room)
    fields += _given("reference", sample.reference, room)
    if sample.error is not None:
        fields.append((Cell("error", "bad"), clip(sample.error, 2 * room.characters)))
    for outcome in faults_of(result):
        fields.append((Cell(outcome.metric, "bad"), _explained(outcome, spec, room)))
    return Card(clip(case_name(result, spec), 220), fields)


def _given(name: str, value: object, room: Room) -> list[_Field]:
    return [] if value is ABSENT else [(Cell(name, "quiet"), chats.preview(value, room.characters))]


def _dialogue(messages: list[Message], result: Result, room: Room) -> Iterator[_Field]:
    """Of a long one, the first turns that fail and the last turns, each with its start and end."""
    turns = list(accumulate(int(message.role == "user") for message in messages))
    failed = _failed_turns(result)
    kept_turns = {*failed[: room.lines], *range(turns[-1] - room.lines + 1, turns[-1] + 1)}
    ends = {turn: place for place, turn in enumerate(turns)}

    def is_kept(place: int) -> bool:
        is_near_end = ends[turns[place]] - place <= room.lines
        return turns[place] in kept_turns and (messages[place].role == "user" or is_near_end)

    for is_shown, places in groupby(range(len(messages)), key=is_kept):
        if not is_shown:
            yield Cell("…", "quiet"), f"({counted(len(list(places)), 'message')} left out)"
            continue
        for place in places:
            role = messages[place].role
            name = f"user, turn {turns[place]}" if failed and role == "user" else role
            yield from _given(name, chats.message_text(messages[place]), room)


def _explained(outcome: Outcome, spec: RunSpec, room: Room) -> str:
    """The grade, then the first few lines of its reason."""
    opening = grade(outcome, spec)
    doubt = "the judge is unsure" if outcome.uncertain else None
    if remarks := ", ".join(filter(None, (missed_threshold(outcome, spec), doubt))):
        opening += f" ({remarks})"
    lines = [line for line in (outcome.reason or "").splitlines() if line.strip()]
    kept = [clip(line, 2 * room.characters) for line in lines[: room.lines]]
    if len(lines) > room.lines:
        kept.append("…")
    return f"{opening}: " + "\n".join(kept) if kept else opening


def change_card(case: "CaseChange", comparison: "Comparison", room: Room) -> Card:
    old, new = case.baseline.sample, case.candidate.sample
    old_spec, new_spec = comparison.baseline.record.spec, comparison.candidate.record.spec
    card = Card(clip(case.case_id, 200), _given("input", new.input, room))
    for name in case.metrics if new.error is None else ():
        before = grade(_outcome(case.baseline, name), old_spec)
        after = _outcome(case.candidate, name)
        if after and (after.passed is False or after.state != "scored"):
            card.fields.append(
                (Cell(name, "bad"), f"{before} → {_explained(after, new_spec, room)}")
            )
        else:
            card.fields.append((Cell(name), f"{before} → {grade(after, new_spec)}"))
    if new.error is not None or old.error is not None:
        for side, sample in (("before", old), ("after", new)):
            label = Cell(side, "quiet") if sample.error is None else Cell(f"{side}, error", "bad")
            card.fields.append((label, chats.answer_preview(sample, room.characters)))
        return card
    left, right = diff_outputs(old, new)
    if any(piece.changed for piece in (*left, *right)):
        card.diff = _excerpt(left, room.characters), _excerpt(right, room.characters)
    else:
        same = chats.answer_preview(new, room.characters)
        card.fields.append((Cell("same output", "quiet"), same))
    return card


def _outcome(result: Result, metric: str) -> Outcome | None:
    """The metric's score, or else its evaluator's skip or error."""
    for outcome in result.outcomes:
        is_own = outcome.state != "scored" and metric.startswith(f"{outcome.evaluator}/")
        if is_own or outcome.metric == metric:
            return outcome
    return None


def _excerpt(pieces: list[Piece], most: int) -> list[Piece]:
    """About `most` characters. Long stretches that did not change are the first to go."""
    is_long, margin = sum(len(piece.text) for piece in pieces) > most, most // 6
    kept: list[Piece] = []
    left = most
    for text, changed in pieces:
        if is_long and not changed and len(text) > 2 * margin + 3:
            text = f"{text[:margin]} … {text[-margin:]}"
        if len(text) > left:
            return [*kept, Piece(text[:left], changed), Piece("…", False)]
        kept.append(Piece(text, changed))
        left -= len(text)
    return kept
