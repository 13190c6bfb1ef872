"""One JavaScript Genkit app, 200 cases and its regex evaluator: nilai against genkit-cli.

genkit-cli 1.43.0 takes about seven minutes, so it runs only with --current.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness import NILAI, Timing, print_table, side_by_side, timed

TESTS = Path(__file__).parents[1] / "tests"
sys.path.append(str(TESTS))

from support.packages import GENKIT_JS, node_modules  # noqa: E402

CASES = 200
APP = ["node", str(TESTS / "genkit" / "apps" / "app.cjs")]
EVALUATE = [
    "eval:flow",
    "qaFlow",
    "--input",
    "cases.json",
    "--evaluators",
    "genkitEval/regex",
    "--output",
    "out.json",
]
OLD_CLI = ("genkit-cli@1.0.4", "@genkit-ai/tools-common@1.0.4", "@genkit-ai/telemetry-server@1.0.4")
NO_ANALYTICS = {
    "analytics_notification": True,
    "userSettings": {"analyticsOptOut": True, "updateNotificationsOptOut": True},
}


def in_new_project(evaluate) -> Timing:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "package.json").write_text("{}")
        cases = [
            {"input": f"question {number}", "reference": f"question {number}$"}
            for number in range(CASES)
        ]
        (folder / "cases.json").write_text(json.dumps(cases))
        settings = folder / "config" / "configstore" / "@genkit-ai" / "tools-common.json"
        settings.parent.mkdir(parents=True)
        settings.write_text(json.dumps(NO_ANALYTICS))
        timing = evaluate(
            folder,
            {"NODE_PATH": str(node_modules(*GENKIT_JS)), "XDG_CONFIG_HOME": str(folder / "config")},
        )
        rows = json.loads((folder / "out.json").read_text())
        assert sum(row["metrics"][0]["score"] is True for row in rows) == CASES
        return timing._replace(stdout=str(sum(len(row.get("context", ())) == 2 for row in rows)))


def nilai(folder: Path, env: dict[str, str]) -> Timing:
    return timed([*NILAI, *EVALUATE, "--", *APP], cwd=folder, env=env)


def old_cli(folder: Path, env: dict[str, str]) -> Timing:
    """It cannot start the app, so that is done first and counted too."""
    cli = node_modules(*OLD_CLI) / ".bin" / "genkit"
    started = time.perf_counter()
    with subprocess.Popen(
        APP, cwd=folder, env=os.environ | env | {"GENKIT_ENV": "dev"}, stdout=subprocess.DEVNULL
    ) as app:
        try:
            while not any(folder.glob(".genkit/runtimes/*.json")) and app.poll() is None:
                time.sleep(0.005)
            boot = time.perf_counter() - started
            timing = timed([cli, *EVALUATE, "--force"], cwd=folder, env=env)
        finally:
            app.kill()
    return timing._replace(seconds=boot + timing.seconds)


def current_cli(folder: Path, env: dict[str, str]) -> Timing:
    cli = node_modules("genkit-cli@1.43.0") / ".bin" / "genkit"
    return timed(
        [cli, "--no-update-notification", *EVALUATE, "--force", "--", *APP], cwd=folder, env=env
    )


def main() -> None:
    timings = side_by_side(
        {
            "nilai": lambda: in_new_project(nilai),
            "genkit-cli 1.0.4": lambda: in_new_project(old_cli),
        }
    )
    if "--current" in sys.argv:
        timings["genkit-cli 1.43.0"] = in_new_project(current_cli)
    ours = timings["nilai"].seconds
    print_table(
        [
            f"{CASES} cases, with the app's start",
            "Seconds",
            "Times nilai's",
            "Cases with their context",
        ],
        [
            [name, timing.seconds, timing.seconds / ours, timing.stdout]
            for name, timing in timings.items()
        ],
    )


if __name__ == "__main__":
    main()
