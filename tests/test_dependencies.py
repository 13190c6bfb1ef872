import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

from support.programs import REPOSITORY

PYPROJECT = REPOSITORY / "pyproject.toml"
# Imported only where an extra, or the user's own code, has brought them.
OPTIONAL = {"autoevals", "boto3", "botocore", "dask", "deepeval", "distributed", "ragas"}
OPTIONAL |= {"cloudpickle", "pandas", "pytest", "compression"}


def imported_packages():
    for path in (REPOSITORY / "src").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def canonical(requirement):
    return re.sub(r"[._]", "-", re.match(r"[\w.-]+", requirement)[0]).lower()


def test_all_that_is_imported_is_declared():
    project = tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))["project"]
    declared = set(map(canonical, project["dependencies"]))
    owners = packages_distributions()
    needed = set(imported_packages()) - sys.stdlib_module_names - OPTIONAL - {"nilai"}
    if sys.version_info >= (3, 14):
        needed.discard("backports")
    assert {name for name in needed if not declared & set(map(canonical, owners[name]))} == set()
