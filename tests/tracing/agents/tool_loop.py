"""An agent without a framework, for the tracers that only decorate functions."""

import json

from bank import INSTRUCTIONS


def answer(client, tools, question):
    messages = [{"role": "system", "content": INSTRUCTIONS}, {"role": "user", "content": question}]
    offered = [{"type": "function", "function": {"name": name}} for name in tools]
    while True:
        reply = client.chat.completions.create(model="scripted", messages=messages, tools=offered)
        message = reply.choices[0].message
        if not message.tool_calls:
            return message.content
        messages.append(message.model_dump(exclude_none=True))
        for call in message.tool_calls:
            try:
                result = tools[call.function.name](**json.loads(call.function.arguments))
            except ValueError as error:
                result = str(error)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": str(result)})
