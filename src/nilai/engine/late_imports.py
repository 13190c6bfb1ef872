"""The project's files that a run imports by a computed name, which no version covers."""

import sys
from pathlib import Path

from nilai.run_records import RunSpec
from nilai.versions.sources import Source, loaded_files


class LateImports:
    """Adds each to the run's spec as it is loaded, so that a killed run has them too."""

    def __init__(self, spec: RunSpec, root: Path) -> None:
        self._spec, self._root = spec, root
        self._module_count = len(sys.modules)
        self._known = loaded_files()

    def note(self) -> None:
        if len(sys.modules) == self._module_count:
            return
        self._module_count = len(sys.modules)
        new = loaded_files() - self._known
        self._known |= new
        digests = {
            Path(file).relative_to(self._root).as_posix(): Source.of(file).digest
            for file in new
            if Path(file).is_relative_to(self._root)
        }
        self._spec.late_imports = self._spec.late_imports | digests


def digests_now(spec: RunSpec, root: Path) -> dict[str, str]:
    return {name: Source.of(str(root / name)).digest for name in spec.late_imports}
