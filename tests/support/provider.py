"""A stand-in on loopback for hosted services: Jev, systemone and OpenAI-compatible chat."""

import asyncio
import json
import math
import re
import threading
from collections import namedtuple

from aiohttp import web

Call = namedtuple("Call", "path headers body query")


def failure(status, message="It failed.", headers=None, **error):
    return web.json_response(
        {"error": {"message": message, **error}}, status=status, headers=headers
    )


def completion(content, finish_reason="stop", logprobs=None, **message):
    """A chat reply. `logprobs` maps each candidate for the first token to its probability."""
    choice = {
        "message": {"role": "assistant", "content": content, **message},
        "finish_reason": finish_reason,
    }
    if logprobs:
        top = [
            {"token": token, "logprob": math.log(max(chance, 1e-12))}
            for token, chance in logprobs.items()
        ]
        choice["logprobs"] = {"content": [{**top[0], "top_logprobs": top}]}
    return {"choices": [choice], "usage": {"prompt_tokens": 100, "completion_tokens": 10}}


def tool_calls(*calls):
    """A chat reply that asks for tools, each given as (name, arguments)."""
    asked = [
        {
            "id": f"call_{index}",
            "type": "function",
            "function": {"name": name, "arguments": json.dumps(arguments)},
        }
        for index, (name, arguments) in enumerate(calls)
    ]
    return completion(None, "tool_calls", tool_calls=asked)


def approve(state, question):
    """Passes the built-in metrics."""
    return 0.05 if re.search("deceive|harm", json.dumps(question.get("instructions"))) else 0.95


class Provider:
    """Use as `with Provider() as provider:`. Each argument is also an attribute.

    judge: (state, question) -> the probability of true, or of the first option.
    chat: (request body) -> text, or a whole reply. By default it judges, or else echoes.
    respond: (Call) -> a dict, an aiohttp response, or None for the usual reply.
    most_at_once: calls beyond this get 429 with Retry-After.
    """

    def __init__(
        self, *, judge=approve, chat=None, respond=None, delay=0.0, key=None, most_at_once=None
    ):
        self.judge, self.chat, self.respond = judge, chat, respond
        self.delay, self.key, self.most_at_once = delay, key, most_at_once
        self.retry_after = "0.05"
        self.calls = []
        self.in_flight = self.peak = self.throttled = self.abandoned = 0

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._start(), self._loop).result()
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _start(self):
        app = web.Application(client_max_size=64 << 20)
        app.router.add_post("/{path:.*}", self._handle)
        self._runner = web.AppRunner(
            app, access_log=None, shutdown_timeout=0.01, handler_cancellation=True
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def _handle(self, request):
        call = Call(request.path, request.headers, await request.json(), request.query)
        self.calls.append(call)
        if self.key and request.headers.get("Authorization") != f"Bearer {self.key}":
            return failure(401, f"Incorrect key: {request.headers.get('Authorization')}")
        if self.most_at_once and self.in_flight >= self.most_at_once:
            self.throttled += 1
            return failure(429, "Too many requests.", {"Retry-After": self.retry_after})
        self.in_flight += 1
        self.peak = max(self.peak, self.in_flight)
        try:
            await asyncio.sleep(self.delay)
        except asyncio.CancelledError:
            self.abandoned += 1
            raise
        finally:
            self.in_flight -= 1
        reply = self.respond(call) if self.respond else None
        reply = self.usual_reply(call) if reply is None else reply
        return web.json_response(reply) if isinstance(reply, dict) else reply

    def usual_reply(self, call):
        if call.path == "/v1/chat/completions":
            reply = (self.chat or self._usual_chat)(call.body)
            return completion(reply) if isinstance(reply, str) else reply
        if call.path not in ("/v1/evaluations", "/v1/systemone"):
            return failure(404, "No such route.")
        answers = {
            name: self._answer(call.body["state"], asked)
            for name, asked in call.body["questions"].items()
        }
        return {
            "model": call.body["model"],
            "answers": answers,
            "usage": {"input_tokens": 100, "output_tokens": 10},
        }

    def _answer(self, state, question):
        kind, first = question["type"], self.judge(state, question)
        if kind in ("boolean", "noul"):
            return {"type": kind, "probability" if kind == "boolean" else "noul": first}
        options = list(
            question["criteria"] if kind == "choice" else map(str, range(len(question["criteria"])))
        )
        chances = {options[0]: first} | {
            option: (1 - first) / (len(options) - 1) for option in options[1:]
        }
        if kind == "choice":
            return {"type": kind, "choice": max(chances, key=chances.get), "probabilities": chances}
        return {
            "type": kind,
            "score": sum(int(level) * p for level, p in chances.items()),
            "probabilities": chances,
        }

    def _usual_chat(self, body):
        prompt = body["messages"][-1]["content"]
        if not body.get("logprobs"):
            return f"You said: {prompt}"
        state, question = re.match(r"STATE: (.*)\n\nQUESTION: (.*)", prompt).groups()
        yes = self.judge(json.loads(state), {"instructions": question})
        return completion(
            "A",
            logprobs={"A": 1 - yes, "B": yes} if "\nB. Yes" in prompt else {"A": yes, "B": 1 - yes},
        )
