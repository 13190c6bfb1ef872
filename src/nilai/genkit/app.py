"""A running Genkit app, as the commands see it."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any

from nilai.blocking import run_blocking
from nilai.errors import UsageError, nearest
from nilai.genkit.actions import GenkitFlow, GenkitModel, run_evaluator
from nilai.genkit.host import Host
from nilai.genkit.reflection import Actions
from nilai.genkit.sharing import SharedHost
from nilai.remote.network import on_network_loop
from nilai.run_records import flow_name
from nilai.targets.target import App, Target
from nilai.tracing.extractors import ExtractorSpec

RunEvaluator = Callable[[dict[str, Any]], Awaitable[list[dict[str, Any]]]]
MakeEvaluator = Callable[[str, dict[str, Any], RunEvaluator], Any]

_POLL_SECONDS = 0.05
# An app connects as soon as it creates its Genkit instance, and may define its actions later.
_LATE_ACTION_SECONDS = 10
_IDLE_POLLS = 3


class GenkitApp(App):
    def __init__(
        self,
        host: Host | SharedHost,
        extractors: Mapping[str, Mapping[str, ExtractorSpec]],
        make_evaluator: MakeEvaluator,
    ) -> None:
        super().__init__()
        self._host, self._extractors, self._make_evaluator = host, extractors, make_evaluator
        self._keys: set[str] = set()

    def connect(self) -> None:
        run_blocking(on_network_loop(self._connect()))

    def close(self) -> None:
        run_blocking(on_network_loop(self._host.close()))

    async def _connect(self) -> None:
        await self._host.start(self._take_in)
        await self._host.connected()
        await self._wait_for(lambda: bool(self.flows or self.models or self.evaluators))
        # Python connects from a thread, while the module that defines the actions is still running.
        unchanged = 0
        while self._host.is_python and unchanged < _IDLE_POLLS:
            before = len(self._keys)
            await asyncio.sleep(_POLL_SECONDS)
            await self._host.refresh()
            unchanged = unchanged + 1 if len(self._keys) == before else 0

    async def _wait_for(self, is_there: Callable[[], bool]) -> None:
        deadline = time.monotonic() + _LATE_ACTION_SECONDS
        await self._host.refresh()
        while not is_there() and time.monotonic() < deadline:
            await asyncio.sleep(_POLL_SECONDS)
            await self._host.connected()
            await self._host.refresh()

    def _take_in(self, actions: Actions) -> None:
        flows: dict[str, Target] = {}
        models: dict[str, Target] = {}
        evaluators = {}
        for key, action in actions.items():
            kind, _, name = key[1:].partition("/")
            if kind == "flow":
                flows[name] = GenkitFlow(self._host, key, action)
                flows[name].extractors = self._extractors.get(name, {})
            elif kind == "model":
                models[name] = GenkitModel(self._host, key, action)
            elif kind == "evaluator":
                evaluators[name] = self._make_evaluator(
                    name, action, partial(run_evaluator, self._host, key)
                )
        # New dictionaries, since another thread may be walking the old ones.
        self.flows, self.models = {**self.flows, **flows}, {**self.models, **models}
        self.evaluators, self._keys = {**self.evaluators, **evaluators}, set(actions)

    def flow(self, name: str) -> Target:
        name = flow_name(name)
        if name not in self.flows:
            # A near miss among flows that exist is a slip of the finger, and not worth a wait.
            if nearest(name, self.flows) is None:
                run_blocking(on_network_loop(self._wait_for(lambda: name in self.flows)))
            if not self.flows:
                raise UsageError(
                    f"No flow {name!r}: the Genkit app {self._host.name} defines none."
                )
        return super().flow(name)
