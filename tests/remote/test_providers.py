import pytest

import nilai
from nilai.errors import StopRun, UsageError
from nilai.judge.spec import make_judge
from nilai.remote.providers import resolve_model, resolve_url


@pytest.mark.parametrize(
    ("variable", "value", "model", "base_url"),
    [
        ("OLLAMA_HOST", "0.0.0.0", "ollama/m", "http://127.0.0.1:11434/v1"),
        ("OLLAMA_HOST", ":9000", "ollama/m", "http://127.0.0.1:9000/v1"),
        ("OLLAMA_HOST", "box:9000", "ollama/m", "http://box:9000/v1"),
        ("OLLAMA_HOST", "https://box/", "ollama/m", "https://box/v1"),
        ("OPENAI_BASE_URL", "http://box:1/v1/", "openai/m", "http://box:1/v1"),
        ("OPENAI_BASE_URL", "http://box:1/api/chat/completions", "openai/m", "http://box:1/api"),
        ("MY_LAB_BASE_URL", "http://box:1", "my-lab/m", "http://box:1/v1"),
    ],
)
def test_the_usual_variables_move_a_provider(monkeypatch, variable, value, model, base_url):
    monkeypatch.setenv(variable, value)
    assert resolve_model(model, {})[0].base_url == base_url


def test_a_model_name_may_hold_slashes_and_colons():
    assert resolve_model("ollama/hf.co/owner/name:Q8", {})[1] == "hf.co/owner/name:Q8"


def test_the_environment_beats_config(monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", "http://from-environment")
    assert (
        resolve_model("ollama/m", {"ollama": {"base_url": "http://from-config"}})[0].host
        == "from-environment"
    )


@pytest.mark.parametrize("ending", ["", "/", "/v1", "/v1/evaluations"])
def test_a_judge_url_may_be_pasted_in_any_form(ending):
    assert resolve_url("jev", f"http://box/judge{ending}", {}).base_url == "http://box/judge/v1"


@pytest.mark.parametrize("kind", ["jev", "systemone"])
def test_a_vendors_key_is_not_sent_to_a_judge_given_by_url(provider, monkeypatch, kind):
    for variable in ("BAZAARLINK_API_KEY", "TYPESAFE_API_KEY", "OPENAI_API_KEY"):
        monkeypatch.setenv(variable, "vendor-secret")
    nilai.ask("state", "Is it?", judge=f"{kind}:{provider.url}")
    monkeypatch.setenv("NILAI_JUDGE_API_KEY", "own-secret\n")
    nilai.ask("state", "Is it?", judge=f"{kind}:{provider.url}")
    assert [call.headers.get("Authorization") for call in provider.calls] == [
        None,
        "Bearer own-secret",
    ]


def test_a_vendors_key_goes_to_its_own_host_alone(monkeypatch):
    monkeypatch.setenv("BAZAARLINK_API_KEY", "vendor-secret")
    assert resolve_url("jev", "https://api.bazaarlink.ai", {}).key == "vendor-secret"
    assert resolve_url("jev", "http://api.bazaarlink.ai", {}).key is None
    assert resolve_url("jev", "https://api.bazaarlink.ai.example.com", {}).key is None


def test_config_cannot_send_a_vendors_key_elsewhere_without_naming_it(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "vendor-secret")
    moved = {"base_url": "https://gateway.example.com"}
    assert resolve_model("openai/m", {"openai": moved})[0].key is None
    assert (
        resolve_model("openai/m", {"openai": {**moved, "api_key_env": "OPENAI_API_KEY"}})[0].key
        == "vendor-secret"
    )


def test_a_key_is_in_no_error_identity_or_repr(provider, monkeypatch):
    provider.key = "right-key"
    monkeypatch.setenv("NILAI_JUDGE_API_KEY", "wrong-secret")
    judge = make_judge(f"jev:{provider.url}")
    with pytest.raises(StopRun, match=r"refused the key.*NILAI_JUDGE_API_KEY") as stop:
        nilai.ask("state", "Is it?", judge=judge)
    assert "wrong-secret" not in f"{stop.value} {judge.identity} {vars(judge)}"


@pytest.mark.parametrize(
    ("spec", "providers", "message"),
    [
        ("jev", {}, "BAZAARLINK_API_KEY"),
        ("local>openai/gpt", {}, "OPENAI_API_KEY"),
        ("locl", {}, "Did you mean 'local'"),
        ("olama/m", {}, "Did you mean 'ollama'"),
        ("ollama/", {}, "PROVIDER/MODEL"),
        ("local>", {}, "empty"),
        ("local>85>local", {}, "from 0.5 to 1"),
        ("jev:", {}, "must be a URL"),
        ("jev:localhost:4100", {}, "with its scheme"),
        ("http://localhost:4100", {}, "jev:URL"),
        ("jev:http://me:hunter2@box", {}, "cannot hold a user"),
        ("lab/m", {"lab": {"baseurl": "http://box"}}, "Did you mean 'base_url'"),
        (
            "lab/m",
            {"lab": {"base_url": "http://box", "api_key_env": "sk-hunter2"}},
            "must name an environment variable",
        ),
    ],
)
def test_a_wrong_judge_is_refused_before_any_call(spec, providers, message):
    with pytest.raises(UsageError, match=message) as refused:
        make_judge(spec, providers=providers)
    assert "hunter2" not in str(refused.value)


def test_a_proxy_from_the_environment_is_used(provider, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", provider.url)
    assert nilai.ask("state", "Is it?", judge="jev:http://judge.invalid").probability == 0.95
    assert provider.calls[0].headers["Host"] == "judge.invalid"


def test_a_plugin_judge_is_found_by_its_entry_point(tmp_path, monkeypatch):
    (tmp_path / "fixed_judge.py").write_text(
        "import nilai\n"
        "class Fixed(nilai.Judge):\n"
        "    def __init__(self, argument): self.identity = argument\n"
        "    async def ask(self, state, questions):\n"
        "        return {name: nilai.Answer.boolean(float(self.identity)) for name in questions}\n"
    )
    (info := tmp_path / "fixed_judge-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: fixed-judge\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[nilai.judges]\nfixed = fixed_judge:Fixed\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert nilai.ask("state", "Is it?", judge="fixed:0.25").probability == 0.25
