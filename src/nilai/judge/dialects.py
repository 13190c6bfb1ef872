"""The two wire formats of a typed judge: Jev's `/v1/evaluations` and TypeSafe's `/v1/systemone`."""

from dataclasses import dataclass
from typing import Any

from nilai.judge.protocol import Answer, Question, QuestionType, normalised

MOST_TOKENS = 32_000
"""Of the serialised state and questions of one request."""

UNSTATED = "Which option fits best?"
"""Stands in where a question has criteria alone."""


@dataclass(frozen=True)
class Dialect:
    name: str
    path: str
    model: str
    boolean_type: str
    boolean_field: str
    most_questions: int  # In a request that we send.

    def type_name(self, type: QuestionType) -> str:
        return self.boolean_type if type == "boolean" else type

    def write_question(self, question: Question) -> dict[str, Any]:
        """The hint stays behind."""
        written = {
            "type": self.type_name(question.type),
            "instructions": question.instructions or UNSTATED,
        }
        return written if question.criteria is None else {**written, "criteria": question.criteria}

    def write_answer(self, answer: Answer) -> dict[str, Any]:
        """To two decimals. A score comes from the rounded probabilities, as a client's would."""
        if answer.type == "boolean":
            most = 0.49 if answer.probability < 0.5 else 1.0  # A no must not round up to a yes.
            probability = min(round(answer.probability, 2), most)
            return {"type": self.boolean_type, self.boolean_field: probability}
        rounded = Answer(answer.type, _hundredths(answer.probabilities))
        verdict = answer.choice if answer.type == "choice" else round(rounded.score, 2)
        return {"type": answer.type, answer.type: verdict, "probabilities": rounded.probabilities}

    def read_answer(self, written: Any, question: Question, decimals: int) -> Answer:
        """Raises ValueError with what is wrong. The checks allow for rounding to `decimals`."""
        expected = self.type_name(question.type)
        if not isinstance(written, dict):
            raise ValueError("is not an object")
        if written.get("type") == "refusal":
            raise ValueError("is a refusal")
        if written.get("type") != expected:
            raise ValueError(f"has the type {written.get('type')!r:.40}, not {expected!r}")
        if question.type == "boolean":
            true = _number(written.get(self.boolean_field), self.boolean_field, 1)
            return Answer.of("boolean", {"true": true, "false": 1 - true})

        read = _read_choice if question.type == "choice" else _read_score
        return read(written, list(question.options), 0.5 * 10.0**-decimals)


JEV = Dialect(
    "jev", "/evaluations", "typesafe-ai/jev", "boolean", "probability", most_questions=512
)
# Ollama and laya-serve take no more than 64 questions.
SYSTEMONE = Dialect("systemone", "/systemone", "jev-latest", "noul", "noul", most_questions=64)


def _hundredths(probabilities: dict[str, float]) -> dict[str, float]:
    """Rounded by largest remainder: they still add up to 1, and no option overtakes another."""
    exact = {option: 100 * probability for option, probability in normalised(probabilities).items()}
    whole = {option: int(share) for option, share in exact.items()}
    by_remainder = sorted(exact, key=lambda option: (whole[option] - exact[option], option))
    for option in by_remainder[: 100 - sum(whole.values())]:
        whole[option] += 1
    return {option: share / 100 for option, share in whole.items()}


def _read_choice(written: dict[str, Any], options: list[str], error: float) -> Answer:
    choice = written.get("choice")
    if choice not in options:
        raise ValueError(f"chooses {choice!r:.40}, which is not an option")
    # Allowed, but then nothing is known of the judge's doubt.
    if written.get("probabilities") is None:
        return Answer(
            "choice", {option: float(option == choice) for option in options}, calibrated=False
        )
    given = _distribution(written["probabilities"], options, error)
    if given[choice] < max(given.values()) - 2 * error - 1e-6:
        raise ValueError(f"chooses {choice!r:.40}, which is not its likeliest option")
    if Answer("choice", given).choice != choice:
        given[choice] = max(given.values()) + 1e-6  # Rounding hid the lead that the judge saw.
    return Answer.of("choice", normalised(given))


def _read_score(written: dict[str, Any], levels: list[str], error: float) -> Answer:
    score = _number(written.get("score"), "score", len(levels) - 1)
    if written.get("probabilities") is None:
        return Answer(
            "score",
            {level: max(0.0, 1 - abs(int(level) - score)) for level in levels},
            calibrated=False,
        )
    given = _distribution(written["probabilities"], levels, error)
    if abs(Answer("score", given).score - score) > error * (sum(range(len(levels))) + 1) + 1e-6:
        raise ValueError("has a score that its probabilities do not give")
    return Answer.of("score", normalised(given))


def _number(value: Any, what: str, highest: float) -> float:
    if type(value) not in (int, float) or not 0 <= value <= highest:
        raise ValueError(
            f"has {value!r:.40} for {what}, where a number from 0 to {highest} belongs"
        )
    return float(value)


def _distribution(written: Any, options: list[str], error: float) -> dict[str, float]:
    if not isinstance(written, dict) or written.keys() != set(options):
        raise ValueError("does not give one probability for each option")
    given = {option: _number(written[option], "a probability", 1) for option in options}
    total = sum(given.values())
    if total == 0 or abs(total - 1) > len(options) * error + 1e-6:
        raise ValueError(f"has probabilities that add up to {total:g}")
    return given
