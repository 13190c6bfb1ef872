"""What a run remembers about itself."""

from collections.abc import Container
from typing import Any, Literal

from msgspec import field

from nilai.errors import UsageError
from nilai.records import Record, Usage
from nilai.values import fingerprint, whole_characters

MAX_LABEL = 200
EVALUATOR_PREFIX = "/evaluator/"  # In Genkit's references and rows.

RunStatus = Literal["preparing", "running", "stopped", "finished"]

Origin = Literal["app", "raw", "watch", "file"]
"""Where a run's answers come from: calls to the app, rows, live traces, or a file of results."""

_SPENDING = ("latency", "time_to_first_token", "tokens", "cost")


class Calibration(Record):
    version: int
    slope: float
    intercept: float
    readout: bytes | None = None  # The local judge's readout, if the labels refitted it.


class EvaluatorInfo(Record):
    name: str
    identity: str  # Covers the version, the settings and the pass rule.
    version: str = ""
    definition: str = ""
    direction: Literal["higher", "lower"] = "higher"
    threshold: float | None = None
    settings: dict[str, Any] = {}
    judge: str | None = None  # The judge as the user named it.
    judge_identity: str | None = None
    # For each remote stage of the judge, the models that its replies named.
    judge_models: dict[str, list[str]] = {}
    files: dict[str, str] = {}  # The digest of each of the project's files that it read.
    calibration: Calibration | None = None
    copy_of: str | None = None  # The built-in evaluator, if this is a renamed copy.
    criterion: dict[str, Any] = {}  # The arguments of `nilai.criterion`, if that made it.

    @property
    def is_spending(self) -> bool:
        """It measures tokens, time or money, which never count as quality."""
        return (self.copy_of or self.name) in _SPENDING and self.direction == "lower"


class ExperimentInfo(Record):
    id: str
    is_race: bool = False
    metric: str | None = None  # What its variants are ranked by. None is all quality metrics.
    label: str | None = None


class RunSpec(Record):
    """All that decides a run's results."""

    origin: Origin = "app"
    target: str | None = None
    target_kind: str = "flow"  # Or "model".
    is_listed: bool = True  # A batch, or one test's part of a pytest session, is not.
    target_version: str = ""
    providers_digest: str = ""  # Of the configured providers' addresses.
    files: dict[str, str] = {}  # The digest of each of the project's files that the app read.
    target_config: dict[str, Any] = {}
    default_model: str | None = None  # What a flow gets from `generate` if it names none.
    simulator: str | None = None  # The chat model that played the user.
    chosen_model: str | None = None  # The same, if an option chose it and not the config.
    settings: dict[str, Any] = {}  # Those that a resume keeps unless a flag says otherwise.
    has_judge_object: bool = False  # Its judge came from Python, so no name can find it again.
    has_evaluator_objects: bool = False  # Likewise, for one or more of its evaluators.
    command: list[str] = []
    source: str | None = None  # The file or dataset, as the user named it.
    mapping: dict[str, str] = {}  # The columns of that file, where the user named them.
    sheets: list[str] = []
    encoding: str | None = None
    dataset_id: str | None = None
    dataset_version: int | None = None
    cases_digest: str = ""  # Equal for two runs over the same cases.
    evaluators: list[EvaluatorInfo] = []
    extractors: dict[str, Any] = {}
    context: Any = None
    context_is_masked: bool = False
    context_digest: str = ""  # Of the whole context, if some of it was masked.
    repeats: int = 1
    label: str | None = None
    gates: list[str] = []
    max_skipped: float = 0.1
    max_errors: int = 0
    git_commit: str | None = None
    rescored_from: str | None = None
    subset: str | None = None  # The flags that chose some of the cases, such as "--limit 20".
    experiment: ExperimentInfo | None = None  # If this run is one of its variants.
    variant: dict[str, Any] = {}  # Each factor's value, as the user named it.
    dropped: bool = False  # A race found it clearly behind, and left it unfinished.
    notes: list[str] = []
    old_kind: str | None = field(name="kind", default=None)

    def __post_init__(self) -> None:
        """The first release kept the origin, the kind of target and the visibility in one word."""
        match self.old_kind:
            case "raw" | "watch" as origin:
                self.origin = origin
            case "model":
                self.target_kind = "model"
            case "batch":
                self.is_listed = False
        self.old_kind = None

    @property
    def calls_app(self) -> bool:
        return self.origin == "app"

    @property
    def is_batch(self) -> bool:
        """It only calls the app, for the sake of the answers or the traces."""
        return not self.is_listed and not self.evaluators

    @property
    def needs_judge_again(self) -> bool:
        """It was judged by an object from Python, which no name can find."""
        return self.has_judge_object and any(info.judge for info in self.evaluators)

    @property
    def files_by_reader(self) -> dict[str, dict[str, str]]:
        """The app's are under the empty name."""
        return {"": self.files} | {info.name: info.files for info in self.evaluators}

    @property
    def kind(self) -> str:
        """The word by which the store files a run."""
        if not self.is_listed:
            return "batch"
        return self.target_kind if self.calls_app else self.origin


class Spending(Record):
    judge: Usage
    app: Usage

    @classmethod
    def nothing(cls) -> "Spending":
        return cls(Usage(), Usage())


class RunRecord(Record):
    id: str
    created: float
    status: RunStatus
    spec: RunSpec
    spending: Spending
    total: int = 0  # Cases times repeats.
    done: int = 0
    stop_reason: str | None = None

    def __post_init__(self) -> None:
        """Which models answer is known only as the run goes, so it is saved with the spending."""
        for info in self.spec.evaluators:
            if info.judge_identity:
                info.judge_models = {
                    fingerprint(stage, size=3): names
                    for stage, names in self.spending.judge.models.items()
                    if stage in info.judge_identity
                }


def metric_name(given: str, known: Container[str] = ()) -> str:
    """A name without Genkit's prefix, unless the whole of it is among the `known` ones."""
    return given if given in known else given.removeprefix("genkitEval/")


def flow_name(given: str) -> str:
    """A flow may also be named by Genkit's reference to it."""
    return given.removeprefix("/flow/")


def checked_label(text: str | None) -> str | None:
    """A label names its run wherever an id does."""
    label = whole_characters(text or "").strip()
    if label == "latest":
        raise UsageError("A run cannot be labelled 'latest', which means the newest run.")
    if len(label) > MAX_LABEL:
        raise UsageError(f"A label has at most {MAX_LABEL} characters, not {len(label):,}.")
    return label or None
