"""Stand-ins for hosted chat services. Each refuses what its service is reported to refuse.

One scripted model answers behind them all, in the wire format of each.
"""

import json
import re
from dataclasses import dataclass, field

from support.provider import completion, failure, tool_calls

KEY = "service-secret"
BOUNDS = re.compile(r'"(minimum|maximum|minLength|maxLength|maxItems)"')


def scripted(request, may_use_tools, has_tool_result):
    """The model's text, or None if it calls the tool. `request` is the whole body, as text."""
    if may_use_tools and not has_tool_result:
        return None
    if has_tool_result:
        return f"It is {re.search(r'[0-9]+ degrees', request)[0]}."
    if "STATE: " in request:
        return '{"q1": {"percent": {"true": 95, "false": 5}}}'
    if "prices" in request:
        return '{"prices": {"tea": 3}}'
    return '{"name": "Paris", "rank": 1}' if "JSON" in request else "Paris"


def chat_reply(body):
    results = any(message["role"] == "tool" for message in body["messages"])
    text = scripted(json.dumps(body), "tools" in body, results)
    if text is None:
        return tool_calls(("weather", {"city": "Bogor"}))
    if body.get("logprobs"):
        yes = "B" if "B. Yes" in body["messages"][-1]["content"] else "A"
        return completion(yes, "length", {"A": 0.02, "B": 0.02} | {yes: 0.98})
    if body.get("max_tokens", body.get("max_completion_tokens", 99)) <= 16:
        return completion("Once upon", "length")
    return completion(text)


def responses_reply(body):
    items = body["input"]
    results = any(item.get("type") == "function_call_output" for item in items)
    ids = {item.get("id") for item in items}
    if "fc_1" in ids and "rs_1" not in ids:
        return failure(400, "A function_call was provided without its required 'reasoning' item.")
    output = [{"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "sealed"}]
    if (text := scripted(json.dumps(body), "tools" in body, results)) is None:
        call = {"call_id": "call_1", "name": "weather", "arguments": '{"city": "Bogor"}'}
        output.append({"type": "function_call", "id": "fc_1", **call})
    else:
        content = [{"type": "output_text", "text": text, "annotations": []}]
        output.append({"type": "message", "id": "msg_1", "role": "assistant", "content": content})
    ending = {"status": "completed"}
    if body.get("max_output_tokens", 99) <= 16:
        ending = {"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}}
    usage = {
        "input_tokens": 100,
        "input_tokens_details": {"cached_tokens": 0},
        "output_tokens": 10,
        "output_tokens_details": {"reasoning_tokens": 4},
        "total_tokens": 110,
    }
    header = {"id": "resp_1", "object": "response", "created_at": 1, "model": body["model"]}
    return {**header, **ending, "error": None, "output": output, "usage": usage}


def asking_messages(body):
    return [message for message in body["messages"] if message.get("tool_calls")]


def format_type(body):
    return body.get("response_format", {}).get("type")


def reasoning_model(call):
    body = call.body
    for name in ("temperature", "logprobs"):
        if name in body:
            return failure(400, f"Unsupported parameter: '{name}' is not supported.")
    if call.path.endswith("/responses"):
        return responses_reply(body)
    if "max_tokens" in body:
        return failure(400, "'max_tokens' is not supported. Use 'max_completion_tokens' instead.")
    if "tools" in body:
        return failure(
            400,
            "Function tools with reasoning_effort are not supported in /v1/chat/completions. "
            "To use function tools, use /v1/responses or set reasoning_effort to 'none'.",
        )
    return chat_reply(body)


def responses_only(call):
    if call.path != "/v1/responses":
        return failure(404, "This model is only supported in v1/responses.")
    return reasoning_model(call)


def azure(call):
    if call.body.get("top_logprobs", 0) > 5:
        return failure(400, "Invalid value for 'top_logprobs': must be less than or equal to 5.")
    return azure_route(call) or chat_reply(call.body)


def azure_reasoning_model(call):
    return azure_route(call) or reasoning_model(call)


def azure_route(call):
    if call.headers.get("api-key") != KEY:
        return failure(401, "Access denied due to invalid subscription key.")
    if call.path == "/openai/responses" and "api-version=2024" in call.query:
        return failure(400, "The Responses API needs api-version 2025-03-01-preview or later")
    dated = ("/openai/deployments/prod/chat/completions", "/openai/responses")
    if call.path.startswith("/openai/v1/") or (call.path in dated and "api-version" in call.query):
        return None
    return failure(404, "Resource not found")


def anthropic(call):
    if call.path != "/gateway/v1/chat/completions":
        return failure(404, "Not found")
    if format_type(call.body):
        wanted = call.body["response_format"].get("json_schema", {})
        schema = json.dumps(wanted.get("schema"))
        closed = schema.count('"additionalProperties": false') == schema.count('"type": "object"')
        if not wanted.get("strict") or BOUNDS.search(schema) or not closed:
            return failure(400, "The schema must be strict, closed and without bounds.")
    return chat_reply({key: value for key, value in call.body.items() if key != "logprobs"})


def gemini(call):
    if "logprobs" in call.body:
        return failure(400, 'Invalid JSON payload received. Unknown name "logprobs".')
    if any("extra_content" not in each["tool_calls"][0] for each in asking_messages(call.body)):
        return failure(400, "Function call is missing a thought_signature.")
    reply = chat_reply(call.body)
    for asked in reply["choices"][0]["message"].get("tool_calls", ()):
        asked |= {"id": "", "extra_content": {"google": {"thought_signature": "signed"}}}
    return reply


def groq(call):
    if "logprobs" in call.body:
        return failure(400, "`logprobs` is not supported with this model")
    if format_type(call.body) == "json_schema":
        return failure(400, "This model does not support response format `json_schema`.")
    return chat_reply(call.body)


def wants_back(name, reasoning):
    def respond(call):
        if format_type(call.body) == "json_schema":
            return failure(400, "This response_format type is unavailable now")
        if any(message.get(name) != reasoning for message in asking_messages(call.body)):
            return failure(400, f"The {name} in the thinking mode must be passed back.")
        reply = chat_reply(call.body)
        reply["choices"][0]["message"][name] = reasoning
        return reply

    return respond


def bedrock(call):
    if not re.fullmatch(r"/model/[^/]+/converse", call.path):
        return failure(404, "Unknown operation")
    if not call.headers.get("Authorization", "").startswith((f"Bearer {KEY}", "AWS4-HMAC")):
        return failure(403, "Missing Authentication Token")
    body = call.body
    text = scripted(json.dumps(body), "toolConfig" in body, "toolResult" in json.dumps(body))
    use = {"toolUseId": "use_1", "name": "weather", "input": {"city": "Bogor"}}
    content, reason = ({"text": text}, "end_turn") if text else ({"toolUse": use}, "tool_use")
    is_cut = body.get("inferenceConfig", {}).get("maxTokens", 99) <= 16
    return {
        "output": {"message": {"role": "assistant", "content": [content]}},
        "stopReason": "max_tokens" if is_cut else reason,
        "usage": {"inputTokens": 100, "outputTokens": 10, "totalTokens": 110},
        "metrics": {"latencyMs": 1},
    }


def plain(call):
    return chat_reply(call.body)


@dataclass
class Service:
    model: str
    respond: object
    environment: dict = field(default_factory=dict)  # "{url}" is the stand-in's address.

    def __post_init__(self):
        prefix = self.model.partition("/")[0].upper()
        usual = {f"{prefix}_BASE_URL": "{url}", f"{prefix}_API_KEY": KEY}
        self.environment = self.environment or usual

    def serve(self, provider, monkeypatch):
        provider.respond = self.respond
        for name, value in self.environment.items():
            monkeypatch.setenv(name, value.format(url=provider.url))
        return self.model


AZURE = {"AZURE_OPENAI_ENDPOINT": "{url}", "AZURE_OPENAI_API_KEY": KEY}
AWS = {
    "AWS_ENDPOINT_URL_BEDROCK_RUNTIME": "{url}",
    "AWS_REGION": "us-east-1",
    "AWS_EC2_METADATA_DISABLED": "true",
}
SERVICES = {
    "openai": Service("openai/gpt-4o-mini", plain),
    "openai reasoning": Service("openai/gpt-5.6-luna", reasoning_model),
    "openai responses": Service("openai/gpt-5.5-pro", responses_only),
    "azure": Service("azure/prod", azure, AZURE),
    "azure dated": Service(
        "azure/prod", azure_reasoning_model, AZURE | {"OPENAI_API_VERSION": "2025-04-01-preview"}
    ),
    "azure by url": Service(
        "work/prod",
        azure,
        {
            "WORK_BASE_URL": "{url}/openai/deployments/prod?api-version=2024-10-21",
            "WORK_API_KEY": KEY,
        },
    ),
    "anthropic": Service(
        "anthropic/claude-haiku-4-5",
        anthropic,
        {"ANTHROPIC_BASE_URL": "{url}/gateway", "ANTHROPIC_API_KEY": KEY},
    ),
    "gemini": Service("gemini/gemini-3-flash", gemini),
    "groq": Service("groq/llama-3.3-70b-versatile", groq),
    "deepseek": Service("deepseek/deepseek-v4-pro", wants_back("reasoning_content", "Hm.")),
    "openrouter": Service(
        "openrouter/google/gemini-3-flash", wants_back("reasoning_details", [{"data": "sealed"}])
    ),
    "bedrock key": Service(
        "bedrock/us.amazon.nova-lite-v1:0", bedrock, AWS | {"AWS_BEARER_TOKEN_BEDROCK": KEY}
    ),
    "bedrock signed": Service(
        "bedrock/us.anthropic.claude-haiku-4-5-20251001-v1:0",
        bedrock,
        AWS | {"AWS_ACCESS_KEY_ID": "AKIDEXAMPLE", "AWS_SECRET_ACCESS_KEY": KEY},
    ),
    "vllm": Service("vllm/Qwen/Qwen3-8B", plain),
}
