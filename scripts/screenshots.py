"""Makes the pictures in docs/images from the help desk example. Needs Chromium on the PATH."""

import shutil
import sys
import tempfile
from pathlib import Path

REPOSITORY = Path(__file__).parents[1]
sys.path.insert(0, str(REPOSITORY / "tests"))

from support.browser import chromium  # noqa: E402
from support.processes import run_nilai  # noqa: E402
from support.ui import started  # noqa: E402


def main(folder: Path) -> None:
    shutil.copytree(
        REPOSITORY / "examples/helpdesk", folder, ignore=shutil.ignore_patterns(".nilai")
    )
    run_nilai(
        "dataset:create", "helpdesk", "cases.json", "--target", "qaFlow", cwd=folder, check=True
    )
    for app, label in (("app.py", "quote the corpus"), ("flawed.py", "friendlier answers")):
        run_nilai(
            "eval:flow",
            "qaFlow",
            "--input",
            "helpdesk",
            "--app",
            app,
            "--label",
            label,
            cwd=folder,
            check=True,
        )
    pictures = {
        "run": ("/evaluate/latest", "light"),
        "case": ("/evaluate/latest?show=failed&case=2", "dark"),
        "compare": ("/compare", "light"),
    }
    with started(folder) as ui, chromium(shutil.which("chromium")) as browser:
        for name, (path, scheme) in pictures.items():
            page = browser.new_page(viewport={"width": 1360, "height": 860}, color_scheme=scheme)
            page.goto(ui.url + path)
            page.screenshot(path=REPOSITORY / "docs/images" / f"{name}.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch, "helpdesk"))
