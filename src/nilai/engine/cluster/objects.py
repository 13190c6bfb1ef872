"""Carries what a Python caller gave as objects, not as names, to the workers."""

import io
import pickle
import pickletools
import pkgutil
import sys
from contextlib import suppress
from typing import Any

from nilai.engine.cluster.messages import has_key
from nilai.engine.job import Job
from nilai.errors import UsageError, describe
from nilai.targets.function import FunctionTarget


def packed_objects(job: Job) -> bytes | None:
    """None where the workers find everything by its name, as they do for a command."""
    import cloudpickle

    project, target = job.project, job.recipe.target
    options = project.options
    given = options.get("evaluators") or ()
    objects: dict[str, Any] = {"extractors": options.get("extractors")}
    if isinstance(target, FunctionTarget) and not project.imports_app:
        objects["target"] = target.function
    if not isinstance(project.default_judge, str):
        objects["judge"] = project.default_judge
    if not all(isinstance(each, str) for each in given):
        objects["evaluators"] = given
    if not any(objects.values()):
        return None
    is_local = not options.get("cluster")

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        def persistent_id(self, value: object) -> str | None:
            return _address_of(value, is_local)

    try:
        buffer = io.BytesIO()
        Pickler(buffer).dump(objects)
    except Exception as error:
        raise UsageError(
            f"The app, an evaluator or the judge cannot be sent to workers ({describe(error)}). "
            "Define it at the top level of a module."
        ) from error
    texts = (value for _, value, _ in pickletools.genops(buffer.getvalue()))
    if not is_local and any(isinstance(text, str) and has_key(repr(text)) for text in texts):
        raise UsageError(
            "The app, an evaluator or the judge holds a key, so it is not sent to the workers. "
            "Read the key from an environment variable inside the function."
        )
    return buffer.getvalue()


def _address_of(value: object, is_local: bool) -> str | None:
    """Where a worker can import a function or an evaluator. Anything else travels as a copy."""
    if not callable(value) or isinstance(value, type):
        return None
    module, name = getattr(value, "__module__", None), getattr(value, "__qualname__", None)
    # A local worker imports the caller's script again, but no worker can import a notebook.
    if module == "__main__" and not (is_local and hasattr(sys.modules[module], "__file__")):
        return None
    with suppress(AttributeError, ImportError, ValueError):
        if pkgutil.resolve_name(f"{module}:{name}") is value:
            return f"{module}:{name}"
    return None


class _Unpickler(pickle.Unpickler):
    def persistent_load(self, address: str) -> Any:
        return pkgutil.resolve_name(address)


def unpacked_objects(data: bytes | None) -> dict[str, Any]:
    return _Unpickler(io.BytesIO(data)).load() if data else {}
