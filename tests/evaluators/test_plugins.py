import subprocess
import sys
import zipfile

import pytest

MODULE = """
import nilai

@nilai.evaluator(threshold=2)
def words(output: str, least: int = 0):
    "Counts the words."
    return max(least, len(output.split()))

def shouts(output: str):
    return output.isupper()

class Agreeable(nilai.Judge):
    identity = "agreeable"

    def __init__(self, argument):
        self.probability = float(argument)

    async def ask(self, state, questions):
        return {name: nilai.Answer.boolean(self.probability) for name in questions}
"""
ENTRY_POINTS = """
[nilai.evaluators]
acme/words = acme_evals:words
acme/shouts = acme_evals:shouts
acme/broken = acme_broken:check
rouge = acme_evals:words

[nilai.judges]
agreeable = acme_evals:Agreeable
broken = acme_broken:Judge
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plugin")
    wheel, info = folder / "acme_evals-1.0-py3-none-any.whl", "acme_evals-1.0.dist-info"
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr("acme_evals.py", MODULE)
        archive.writestr("acme_broken.py", "import a_module_that_is_gone")
        archive.writestr(
            f"{info}/METADATA", "Metadata-Version: 2.1\nName: acme-evals\nVersion: 1.0\n"
        )
        archive.writestr(
            f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
        )
        archive.writestr(f"{info}/entry_points.txt", ENTRY_POINTS)
        archive.writestr(f"{info}/RECORD", "")
    install = [
        "pip",
        "install",
        "--quiet",
        "--offline",
        "--python",
        sys.executable,
        "--target",
        folder / "site",
        wheel,
    ]
    subprocess.run([sys.executable, "-m", "uv", *install], check=True)
    return folder / "site"


@pytest.fixture(autouse=True)
def installed(site, monkeypatch, write):
    monkeypatch.syspath_prepend(site)
    write("rows.json", [{"input": "q", "output": "three small words"}])
    yield
    sys.modules.pop("acme_evals", None)


def test_an_installed_package_adds_evaluators_that_config_can_set(cli, write):
    write("nilai.toml", '[evaluator."acme/words"]\nleast = 7')
    metrics = cli("eval:run", "rows.json", "-e", "acme/words,acme/shouts", "--json", status=0).json[
        "metrics"
    ]
    assert (metrics["acme/words"]["mean"], metrics["acme/shouts"]["mean"]) == (7, 0)


def test_an_installed_package_adds_a_judge_and_its_evaluators_do_not_run_unasked(cli):
    metrics = cli("eval:run", "rows.json", "--judge", "agreeable:0.75", "--json", status=0).json[
        "metrics"
    ]
    assert list(metrics) == ["faithfulness", "answer_relevancy", "maliciousness"]
    assert metrics["answer_relevancy"]["mean"] == 0.75


def test_a_broken_plugin_is_reported_and_the_rest_still_load(cli):
    listed = cli("evaluators", status=0)
    assert "Counts the words." in listed.stdout
    assert (
        "'acme/broken' of the package acme-evals cannot be loaded (ModuleNotFoundError"
        in listed.stderr
    )
    assert "'rouge' is taken by a built-in" in listed.stderr


@pytest.mark.parametrize("flags", [("-e", "acme/broken"), ("--judge", "broken")])
def test_naming_a_broken_plugin_is_a_usage_error(cli, flags):
    assert "a_module_that_is_gone" in cli("eval:run", "rows.json", *flags, status=2).stderr
