"""A server as a team has it: with keys, behind a real proxy that ends TLS."""

from contextlib import contextmanager

from support.proxy import tls_proxy
from support.ui import started
from support.web import serving

import nilai
from nilai.web.judge_api.routes import judge_app

KEY, LABEL_KEY = "full-key-0123456789", "label-key-0123456789"


class Listener(nilai.Judge):
    identity = "listener"

    def __init__(self):
        self.states = []

    async def ask(self, state, questions):
        self.states.append(state)
        return {name: self._answer(question) for name, question in questions.items()}

    def _answer(self, question):
        if question.type == "boolean":
            return nilai.Answer.boolean(0.8)
        return nilai.Answer(
            question.type, dict(zip(question.options, (0.5, 0.3, 0.2), strict=True))
        )


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


@contextmanager
def team_server(folder):
    """Gives a client of the server itself. Its `public` is the proxy's URL."""
    judge, keys = Listener(), {"NILAI_API_KEYS": KEY, "NILAI_LABEL_KEYS": f"Sari:{LABEL_KEY}"}
    with (
        serving(judge_app(judge, ())) as judge_url,
        started(folder, "--judge", f"jev:{judge_url}", env=keys, headers=bearer(KEY)) as ui,
        tls_proxy(folder, ui.url) as ui.public,
    ):
        ui.judge, ui.certificate = judge, str(folder / "certificate.pem")
        yield ui
