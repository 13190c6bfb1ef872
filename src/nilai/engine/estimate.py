"""Estimates what a run would spend, with no call to the app or to any judge."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

import msgspec
from msgspec import Struct

from nilai.datasets.dataset import Source
from nilai.engine.pipeline import Recipe, open_pipeline
from nilai.engine.plan import make_recipe, with_dataset_evaluators
from nilai.judge.protocol import metered
from nilai.project import Project
from nilai.records import ABSENT, Case, Sample, Usage
from nilai.remote.tokens import estimate_tokens
from nilai.run_records import RunRecord
from nilai.store.results import Item, iter_results
from nilai.store.runs import list_runs
from nilai.targets.conversation import is_simulated
from nilai.targets.simulated_user import likely_usage
from nilai.targets.target import Target
from nilai.values import as_text

_EARLIER_RUNS = 20
_EARLIER_ANSWERS = 10_000


class Estimate(Struct, rename="camel"):
    """Costs are in US dollars, and None where they are unknown."""

    cases: int
    app_calls: int
    judge_calls: int
    judge_tokens: int
    cached_questions: int
    basis: str
    app_cost: float | None
    judge_cost: float | None
    cost: float | None = None

    def __post_init__(self) -> None:
        self.cost = _sum([self.app_cost, self.judge_cost])

    @classmethod
    def total(cls, parts: Sequence["Estimate"]) -> "Estimate":
        """Of several runs over the same cases."""
        return cls(
            cases=parts[0].cases,
            app_calls=sum(part.app_calls for part in parts),
            judge_calls=sum(part.judge_calls for part in parts),
            judge_tokens=sum(part.judge_tokens for part in parts),
            cached_questions=sum(part.cached_questions for part in parts),
            basis=parts[0].basis,
            app_cost=_sum([part.app_cost for part in parts]),
            judge_cost=_sum([part.judge_cost for part in parts]),
        )


def _sum(costs: list[float | None]) -> float | None:
    return None if None in costs else sum(filter(None, costs))


async def estimate_run(project: Project, target: Target | None, source: Source) -> Estimate:
    project = with_dataset_evaluators(project, source)
    recipe = make_recipe(project.with_options(dry_run=True), target)
    judged = [evaluator for evaluator in recipe.evaluators if evaluator.name in recipe.judges]
    last_run = _last_run(project, target)
    earlier = _answers_of(project, last_run)
    count, texts = 0, Usage()
    with metered() as judge:
        async with open_pipeline(replace(recipe, target=None, evaluators=judged)) as pipeline:
            for count, case in enumerate(source.cases, 1):
                answered = _with_likely_answer(case, earlier) if target else case
                await pipeline.process(Item(count, 0, answered), _discard)
                if target and target.kind == "model":
                    texts.add(Usage(1, _tokens(answered.input), _tokens(answered.output)))
                if target and is_simulated(case.input, target):
                    judge.add(_with_price(likely_usage(case.input), recipe.simulator, recipe))
    if target is None:
        basis, app_cost = "the outputs in the file", _sum([])
    elif last_run:
        basis = f"the answers of the last run of {target.name}"
        app_cost = _cost_like(last_run, recipe, count)
    else:
        basis = "the inputs alone, so expect more tokens"
        app_cost = _priced(texts, target.name, recipe)
    repeats = project.options.get("repeats", 1)
    return Estimate(
        cases=count,
        app_calls=count * repeats if target else 0,
        judge_calls=judge.calls * repeats,
        judge_tokens=judge.tokens * repeats,
        cached_questions=judge.cached * repeats,
        basis=basis,
        app_cost=app_cost and app_cost * repeats,
        judge_cost=judge.cost and judge.cost * repeats,
    )


def _discard(result: object, traces: object = (), usage: object = None) -> None:
    """A dry run saves nothing."""


def _tokens(value: object) -> int:
    return estimate_tokens(as_text(value))


def _last_run(project: Project, target: Target | None) -> RunRecord | None:
    if target is None:
        return None
    recent = list_runs(project.store, limit=_EARLIER_RUNS, target=target.name)
    return next(
        (record for record in recent if record.done and not record.spec.rescored_from), None
    )


def _answers_of(project: Project, record: RunRecord | None) -> dict[str, Sample]:
    results = islice(iter_results(project.store, record.id), _EARLIER_ANSWERS) if record else ()
    return {each.sample.case_id: each.sample for each in results if each.sample.error is None}


def _cost_like(earlier: RunRecord, recipe: Recipe, cases: int) -> float | None:
    """With the tokens of an earlier run, at the price of the model that is chosen now."""
    usage = earlier.spending.app
    is_other_model = (
        earlier.spec.target_kind == "flow" and recipe.model != earlier.spec.default_model
    )
    if is_other_model:
        unpriced = msgspec.structs.replace(usage, priced_calls=0, known_cost=0)
        cost = _priced(unpriced, recipe.model or "", recipe)
    else:
        cost = usage.cost if usage.calls else None
    return cost and cost / earlier.done * cases


def _priced(usage: Usage, model: str, recipe: Recipe) -> float | None:
    return _with_price(usage, model, recipe).cost if usage.calls else None


def _with_price(usage: Usage, model: str | None, recipe: Recipe) -> Usage:
    provider, _, name = (model or "").partition("/")
    return recipe.prices.priced(usage, provider, name) if name and recipe.prices else usage


def _with_likely_answer(case: Case, earlier: dict[str, Sample]) -> Case:
    if like := earlier.get(case.id or "") or next(iter(earlier.values()), None):
        # A masked answer is never scored, but it shows the size of the next one.
        return msgspec.structs.replace(
            case, output=like.output, context=like.context, is_intact=True
        )
    output = case.input if case.reference is ABSENT else case.reference
    return msgspec.structs.replace(case, output=output, context=[output])
