"""Makes the pictures in docs/images from the help desk example. Needs Chromium on the PATH.

Given a folder, it puts every page there instead: light and dark, wide and narrow.
"""

import shutil
import sys
import tempfile
from itertools import product
from pathlib import Path

REPOSITORY = Path(__file__).parents[1]
sys.path.insert(0, str(REPOSITORY / "tests"))

from support.browser import chromium, settle  # noqa: E402
from support.processes import run_nilai  # noqa: E402
from support.ui import started  # noqa: E402

SCREENS = {"wide": {"width": 1280, "height": 800}, "narrow": {"width": 390, "height": 844}}
IN_THE_DOCS = {"run": "light", "case": "dark", "compare": "light"}


def fill(folder: Path) -> None:
    example = REPOSITORY / "examples/helpdesk"
    shutil.copytree(example, folder, ignore=shutil.ignore_patterns(".nilai"))
    evaluate = ["eval:flow", "qaFlow", "--input", "helpdesk"]
    for command in (
        ["dataset:create", "helpdesk", "cases.json", "--target", "qaFlow"],
        [*evaluate, "--vary", "tone=brief,warm"],
        [*evaluate, "--label", "quote the corpus"],
        [*evaluate, "--label", "friendlier answers", "--app", "flawed.py"],
    ):
        run_nilai(*command, cwd=folder, check=True)


def pages(ui) -> dict[str, str]:
    failed = ui.read("/api/runs/latest/cases", show="failed")[0]
    experiment = ui.read("/api/runs")[-1]["spec"]["experiment"]["id"]
    return {
        "runs": "/evaluate",
        "run": "/evaluate/latest",
        "case": f"/evaluate/latest?show=failed&case={failed['position']}",
        "new": "/evaluate/new",
        "compare": "/compare",
        "experiment": f"/experiments/{experiment}",
        "dataset": "/datasets/helpdesk",
        "review": "/evaluate/latest/review",
        "traces": "/traces",
        "trace": f"/traces/{failed['traceIds'][0]}",
        "playground": "/playground",
        "judge": "/playground/judge",
    }


def main(project: Path, gallery: Path | None) -> None:
    fill(project)
    with started(project) as ui, chromium(shutil.which("chromium")) as browser:
        paths, page = pages(ui), browser.new_page()
        for name, scheme, screen in product(paths, ("light", "dark"), SCREENS):
            if gallery:
                picture = gallery / f"{name}-{scheme}-{screen}.png"
            elif (scheme, screen) == (IN_THE_DOCS.get(name), "wide"):
                picture = REPOSITORY / "docs/images" / f"{name}.png"
            else:
                continue
            page.set_viewport_size(SCREENS[screen])
            page.emulate_media(color_scheme=scheme)
            page.goto(ui.url + paths[name])
            settle(page)
            page.screenshot(path=picture)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch, "helpdesk"), Path(sys.argv[1]) if sys.argv[1:] else None)
