"""Runs every benchmark, or those named, one after another."""

import ast
import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).parent


def main() -> None:
    scripts = {
        path.stem: path
        for path in sorted(FOLDER.glob("*.py"))
        if path.stem not in ("harness", "run_all")
    }
    names = sys.argv[1:] or list(scripts)
    if unknown := [name for name in names if name not in scripts]:
        sys.exit(f"No benchmark {unknown[0]!r}. Choose from: {', '.join(scripts)}.")
    failed = []
    for name in names:
        about = ast.get_docstring(ast.parse(scripts[name].read_text(encoding="utf-8"))) or ""
        print(f"## {name}\n\n{about.splitlines()[0]}\n", flush=True)
        if subprocess.run([sys.executable, scripts[name]]).returncode:
            failed.append(name)
    sys.exit(f"These failed: {', '.join(failed)}." if failed else 0)


if __name__ == "__main__":
    main()
