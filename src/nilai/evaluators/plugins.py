"""Evaluators that installed packages offer through the entry point group `nilai.evaluators`."""

from importlib.metadata import EntryPoint, entry_points

from nilai.errors import UsageError, describe
from nilai.evaluators.evaluator import Evaluator, as_evaluator, declared


def offers() -> dict[str, list[EntryPoint]]:
    """By name. Nothing is imported."""
    found: dict[str, list[EntryPoint]] = {}
    for point in entry_points(group="nilai.evaluators"):
        found.setdefault(point.name, []).append(point)
    return found


def packages_of(points: list[EntryPoint]) -> str:
    return " and ".join(sorted(point.dist.name if point.dist else point.module for point in points))


def load_plugin(points: list[EntryPoint]) -> Evaluator:
    name, packages = points[0].name, packages_of(points)
    if len({point.value for point in points}) > 1:
        raise UsageError(
            f"The packages {packages} each offer an evaluator {name!r}. Uninstall all but one."
        )
    own = dict(declared)
    try:
        return as_evaluator(points[0].load(), name=name)
    except (Exception, SystemExit) as error:
        raise UsageError(
            f"The evaluator {name!r} of the package {packages} cannot be loaded "
            f"({describe(error)}). Update or uninstall that package."
        ) from error
    finally:  # A plugin's decorated functions are not the app's, which would run by default.
        declared.clear()
        declared.update(own)
