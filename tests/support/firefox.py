"""A stock Firefox, driven over WebDriver BiDi. Playwright needs a build of its own."""

import json
import subprocess
from contextlib import contextmanager
from itertools import count

from support.processes import wait_until
from support.programs import require
from websockets.sync.client import connect

QUIET = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "toolkit.telemetry.enabled": False,
}


class Firefox:
    """Answers each sign-in prompt with `credentials`, and notes its address in `prompts`."""

    def __init__(self, socket, credentials):
        self._socket, self._ids, self._credentials = socket, count(1), credentials
        self.prompts, self.errors = [], []
        self.call("session.new", capabilities={"alwaysMatch": {"acceptInsecureCerts": True}})
        self.call("session.subscribe", events=["network.authRequired", "log.entryAdded"])
        self.call("network.addIntercept", phases=["authRequired"])
        self._tab = self.call("browsingContext.create", type="tab")["context"]

    def call(self, method, **params):
        number = self._send(method, params)
        while (message := json.loads(self._socket.recv(120))).get("id") != number:
            self._on_event(message.get("method"), message.get("params"))
        if message["type"] == "error":
            raise RuntimeError(message["message"])
        return message["result"]

    def _send(self, method, params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        return number

    def _on_event(self, name, event):
        if name == "log.entryAdded" and event["type"] == "javascript":
            self.errors.append(event["text"])
        elif name == "network.authRequired" and event["isBlocked"]:
            self.prompts.append(event["request"]["url"])
            answer = {"request": event["request"]["request"], "action": "provideCredentials"}
            credentials = {"type": "password", **self._credentials}
            self._send("network.continueWithAuth", answer | {"credentials": credentials})

    def goto(self, url):
        self.call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def read(self, expression):
        """Its value, or None while the page is not there yet."""
        target = {"context": self._tab}
        try:
            reply = self.call(
                "script.evaluate", expression=expression, target=target, awaitPromise=True
            )
        except RuntimeError:
            return None
        return reply.get("result", {}).get("value")

    def wait_for(self, condition):
        is_still = "document.readyState == 'complete' && !underWay.size"
        wait_until(lambda: self.read(f"{is_still} && Boolean({condition})"))

    def click(self, selector):
        self.read(f"document.querySelector({selector!r}).click()")

    def type(self, text, into=None):
        if into:
            self.read(f"document.querySelector({into!r}).select()")
            self.read(f"document.querySelector({into!r}).focus()")
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        actions = [{"type": "key", "id": "keyboard", "actions": keys}]
        self.call("input.performActions", context=self._tab, actions=actions)

    def back(self):
        self.call("browsingContext.traverseHistory", context=self._tab, delta=-1)


@contextmanager
def firefox(profile, **credentials):
    """It can reach nothing but an address of this machine, as it looks up no names."""
    profile.mkdir()
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(on)});\n" for name, on in QUIET.items())
    (profile / "user.js").write_text("".join(lines))
    command = [require("firefox-esr"), "--headless", "--no-remote", "--profile", profile]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*command, "--remote-debugging-port=0"], **quiet) as process:
        try:
            announced = profile / "WebDriverBiDiServer.json"
            text = wait_until(lambda: announced.exists() and announced.read_text(), process)
            address = f"ws://127.0.0.1:{json.loads(text)['ws_port']}/session"
            with connect(address, proxy=None, max_size=None) as socket:
                yield Firefox(socket, credentials)
        finally:
            process.terminate()
