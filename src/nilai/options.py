"""Every option of a run, declared once.

An entry here is a keyword in Python, a flag of the commands and a field of the UI's JSON API.
The code reads it from `project.options`. If config can set it too, it also has a default in
`config.Config`, and the code reads it from `project.settings`.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Number
from os import PathLike
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypedDict, get_args

from nilai.errors import UsageError, nearest_hint
from nilai.formats.disk import FilePath

if TYPE_CHECKING:
    from nilai.evaluators.registry import EvaluatorSpec
    from nilai.judge.protocol import Judge
    from nilai.results.run import Run
    from nilai.tracing.extractors import ExtractorSpec

MAX_CONCURRENCY = 4096
MAX_REPEATS = 1000
MAX_SECONDS = 10**7

Factors = Mapping[str, Iterable[Any] | Mapping[str, Any]]
"""The values to try for each name. A Path is read as text, and a mapping names its values."""

Form = Literal[
    "switch",  # True or false. A flag that starts with --no- gives false.
    "whole",  # A whole number.
    "number",
    "text",
    "texts",  # A list. The flag is repeated.
    "names",  # A list. The flag is repeated, or has commas.
    "path",
    "paths",
    "pairs",  # A mapping. The flag is repeated, as KEY=VALUE.
    "object",  # A mapping. The flag takes JSON.
    "factors",  # A mapping of lists. The flag is repeated, as NAME=A,B.
]


@dataclass(frozen=True)
class Option:
    """How an option is written, and which values it takes."""

    flags: str  # Empty if the commands have no flag for it.
    form: Form
    metavar: str
    help: str
    least: float = 0
    most: int = 10**12
    takes_objects: bool = False  # In Python it may be more than plain data, such as a Judge.
    is_local: bool = False  # It names code, files or machines, so no HTTP request may set it.


class ProjectOptions(TypedDict, total=False):
    app: Annotated[
        FilePath | None,
        Option(
            "--app",
            "path",
            "FILE_OR_MODULE",
            "The code that has your flows and evaluators.",
            is_local=True,
        ),
    ]
    store: Annotated[
        FilePath | None,
        Option(
            "--store",
            "path",
            "FOLDER_OR_URL",
            "Where runs are kept.  [default: .nilai]",
            is_local=True,
        ),
    ]
    command: Annotated[
        Sequence[str],
        Option("", "texts", "", "The command that starts a Genkit app.", is_local=True),
    ]


class JudgeOptions(TypedDict, total=False):
    judge: Annotated[
        "str | Judge | None",
        Option(
            "--judge",
            "text",
            "JUDGE",
            "local, jev, systemone, PROVIDER/MODEL or A>B.  [default: local]",
            takes_objects=True,
        ),
    ]
    cache: Annotated[
        bool,
        Option("--no-cache", "switch", "", "Ask the judge again, whatever it answered before."),
    ]
    reasons: Annotated[
        bool,
        Option("--reasons", "switch", "", "Have a chat judge write a reason for each answer."),
    ]
    calibration: Annotated[
        bool,
        Option("--no-calibration", "switch", "", "Use the judge's own scores, as if uncalibrated."),
    ]


class ExecutionOptions(TypedDict, total=False):
    concurrency: Annotated[
        int | None,
        Option(
            "--concurrency --batchSize",
            "whole",
            "N",
            "Cases under way at once.  [default: 16]",
            least=1,
            most=MAX_CONCURRENCY,
        ),
    ]
    timeout: Annotated[
        float,
        Option(
            "--timeout",
            "number",
            "SECONDS",
            "Limit for each call to the app, an evaluator or a remote judge.  [default: 300]",
            least=0.001,
            most=MAX_SECONDS,
        ),
    ]
    retries: Annotated[int, Option("--retries", "whole", "N", "Call the app again after an error.")]
    max_tokens: Annotated[
        int | None,
        Option("--max-tokens", "whole", "N", "Stop, resumably, after N paid tokens.", least=1),
    ]
    max_cost: Annotated[
        float | None,
        Option(
            "--max-cost",
            "number",
            "DOLLARS",
            "Stop, resumably, before the app and the judge cost more than this.",
            least=0.000001,
        ),
    ]
    max_errors: Annotated[
        int, Option("--max-errors", "whole", "N", "Allow up to N cases with errors.")
    ]
    workers: Annotated[
        int | None,
        Option("--workers", "whole", "N", "Work in N local processes.", least=1, is_local=True),
    ]
    cluster: Annotated[
        str | None, Option("--cluster", "text", "ADDRESS", "Work on a Dask cluster.", is_local=True)
    ]


class ReportOptions(TypedDict, total=False):
    """What is done with a finished run."""

    output: Annotated[
        FilePath | None,
        Option(
            "-o --output",
            "path",
            "FILE",
            "Write the result. The extension picks the format.",
            is_local=True,
        ),
    ]
    output_format: Annotated[
        str | None,
        Option(
            "--output-format",
            "text",
            "FORMAT",
            "json, jsonl, csv, tsv or xlsx, whatever the extension.",
            is_local=True,
        ),
    ]
    reports: Annotated[
        Sequence[FilePath],
        Option(
            "--report",
            "paths",
            "FILE",
            "Write a report: .html, .md, or .xml for JUnit. Repeatable.",
            is_local=True,
        ),
    ]
    by: Annotated[
        Sequence[str],
        Option(
            "--by",
            "texts",
            "tag|KEY",
            "Break the metrics down by tag, or by a key of the metadata.",
            is_local=True,
        ),
    ]
    gates: Annotated[
        Sequence[str],
        Option(
            "--gate",
            "texts",
            "'METRIC>=N'",
            "Fail unless this holds. Also METRIC.passRate, .lower, .upper, .p95, .total and "
            "METRIC[TAG]. latency and cost need no evaluator. Repeatable.",
        ),
    ]
    max_skipped: Annotated[
        float,
        Option(
            "--max-skipped",
            "number",
            "SHARE",
            "The share of cases that a gated metric may skip.  [default: 0.1]",
            most=1,
        ),
    ]
    baseline: Annotated[
        "Run | FilePath | None",
        Option(
            "--baseline",
            "path",
            "RUN_OR_FILE",
            "Compare with a run, 'latest', or a file from --output.",
            takes_objects=True,
            is_local=True,
        ),
    ]
    fail_on_regression: Annotated[
        bool,
        Option(
            "--fail-on-regression",
            "switch",
            "",
            "Fail if a metric is clearly worse than the baseline's.",
            is_local=True,
        ),
    ]
    allow_mismatch: Annotated[
        bool,
        Option(
            "--allow-mismatch",
            "switch",
            "",
            "Compare although a judge or an evaluator has changed.",
            is_local=True,
        ),
    ]


class RunOptions(ProjectOptions, JudgeOptions, ExecutionOptions, ReportOptions, total=False):
    """The options of any run: a new one, a resumed one, or one that is scored again."""


class AppOptions(TypedDict, total=False):
    """How the app is called."""

    context: Annotated[
        Mapping[str, Any] | None,
        Option("-c --context", "object", "JSON", "What nilai.context() gives the flow."),
    ]
    model: Annotated[
        str | None,
        Option("--model", "text", "PROVIDER/MODEL", "The chat model where the app names none."),
    ]
    simulator: Annotated[
        str | None,
        Option("--simulator", "text", "PROVIDER/MODEL", "The model that plays a simulated user."),
    ]
    extractors: Annotated[
        "Mapping[str, ExtractorSpec] | None",
        Option("", "object", "", "Where in a trace each field comes from.", is_local=True),
    ]


class FileOptions(TypedDict, total=False):
    """How a file of cases is read."""

    mapping: Annotated[
        Mapping[str, str] | None,
        Option("--map", "pairs", "FIELD=COLUMN", "Read a field from a column.", is_local=True),
    ]
    sheets: Annotated[
        Sequence[str],
        Option("--sheet", "texts", "NAME", "A workbook's sheet. Repeatable.", is_local=True),
    ]
    encoding: Annotated[
        str | None,
        Option(
            "--encoding", "text", "NAME", "Of a file that is not UTF-8, as cp1252.", is_local=True
        ),
    ]


class CaseOptions(FileOptions, total=False):
    """The cases and the name of a new run."""

    label: Annotated[
        str | None, Option("--label", "text", "TEXT", "A name for the run and its traces.")
    ]
    repeats: Annotated[
        int, Option("--repeats", "whole", "N", "Run each case N times.", least=1, most=MAX_REPEATS)
    ]
    limit: Annotated[
        int | None, Option("--limit", "whole", "N", "Only the first N cases.", least=1)
    ]
    tags: Annotated[
        Sequence[str], Option("--tag", "texts", "TAG", "Only the cases with this tag. Repeatable.")
    ]
    case_ids: Annotated[
        Sequence[str], Option("--case", "texts", "ID", "Only the case with this id. Repeatable.")
    ]
    failed: Annotated[
        "Run | FilePath | None",
        Option(
            "--failed",
            "path",
            "RUN_OR_FILE",
            "Only the cases that failed or had an error in this run.",
            takes_objects=True,
            is_local=True,
        ),
    ]


class ResumeOptions(RunOptions, AppOptions, total=False):
    allow_changes: Annotated[
        bool,
        Option(
            "--allow-changes", "switch", "", "Go on although the app or an evaluator has changed."
        ),
    ]


class EvaluateOptions(RunOptions, AppOptions, CaseOptions, total=False):
    """The keywords of `nilai.evaluate`."""


class RaceOptions(TypedDict, total=False):
    race: Annotated[
        bool, Option("--race", "switch", "", "Stop each variant once it is clearly behind.")
    ]
    metric: Annotated[
        str | None,
        Option("--metric", "text", "NAME", "Rank the variants by this.  [default: all metrics]"),
    ]


class VariantOptions(RaceOptions, total=False):
    """What makes an experiment of an evaluation."""

    vary: Annotated[
        Factors,
        Option(
            "--vary",
            "factors",
            "NAME=A,B",
            "Run each combination of values, which nilai.context() gives the flow. "
            "@FILE is a file's text. Repeatable.",
        ),
    ]
    experiment: Annotated[
        str, Option("--experiment", "text", "NAME", "Vary what [experiments.NAME] lists in config.")
    ]


class ExperimentOptions(EvaluateOptions, VariantOptions, total=False):
    """The keywords of `nilai.evaluate` for an experiment."""


class Options(ExperimentOptions, ResumeOptions, total=False):
    """All options. Python has parameters or functions of its own for those below."""

    evaluators: Annotated[
        "Iterable[EvaluatorSpec] | None",
        Option(
            "-e --evaluators",
            "names",
            "A,B",
            "Names, or 'none'.  [default: the configured ones, else three judged ones and the "
            "app's own]",
            takes_objects=True,
        ),
    ]
    criteria: Annotated[
        Sequence[str],
        Option(
            "--criterion",
            "texts",
            "SENTENCE",
            "Have the judge check that this is true of each answer. Repeatable.",
        ),
    ]
    dry_run: Annotated[
        bool, Option("--dry-run", "switch", "", "Estimate the calls and the cost, and run nothing.")
    ]


def described(group: type = Options) -> dict[str, Option]:
    """The options of a group, by name."""
    return {name: get_args(hint)[1] for name, hint in group.__annotations__.items()}


def is_experiment(options: Options) -> bool:
    return any(options.get(name) for name in described(VariantOptions))


def checked(given: Mapping[str, Any], group: type = Options) -> Options:
    """The options that were given, which are those that are not None. A wrong one is refused."""
    known = described(group)
    options: Any = {}
    for name, value in given.items():
        if name not in known:
            raise UsageError(f"There is no option {name!r}. {nearest_hint(name, known)}")
        if value is None:
            continue
        option = known[name]
        if not _fits(value, option):
            end = f"to {option.most}" if option.most < Option.most else "up"
            wanted = _WANTED[option.form].format(range=f"from {option.least} {end}")
            raise UsageError(f"The option {name} takes {wanted}, not {value!r:.80}.")
        options[name] = value
    return options  # type: ignore[no-any-return]


_WANTED: dict[Form, str] = {
    "switch": "true or false",
    "whole": "a whole number {range}",
    "number": "a number {range}",
    "text": "text",
    "texts": "a list of texts",
    "names": "a list of names",
    "path": "a path",
    "paths": "a list of paths",
    "pairs": "a mapping",
    "factors": "a mapping from each name to its values",
    "object": 'a JSON object, such as {{"auth": {{"uid": "1"}}}}',
}


def _fits(value: object, option: Option) -> bool:
    if option.takes_objects and not isinstance(value, Number | bytes):
        return True  # Whoever uses it knows which.
    match option.form, value:
        case "switch", bool():
            return True
        case _, bool():
            return False
        case ("whole", int(number)) | ("number", int(number) | float(number)):
            return option.least <= number <= option.most
        case (
            ("text", str())
            | ("path", str() | PathLike())
            | ("pairs" | "object" | "factors", Mapping())
        ):
            return True
        case "texts" | "names", [*items]:
            return all(isinstance(item, str) for item in items)
        case "paths", [*items]:
            return all(isinstance(item, str | PathLike) for item in items)
    return False
