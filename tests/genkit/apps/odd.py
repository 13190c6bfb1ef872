"""Speaks Genkit's reflection API badly. A call's input lists the messages that answer it."""

import asyncio
import os

import aiohttp


async def main():
    async with (
        aiohttp.ClientSession() as web,
        web.ws_connect(os.environ["GENKIT_REFLECTION_V2_SERVER"]) as socket,
    ):
        about = {"genkitVersion": os.environ.get("ODD_VERSION")}
        await web.post(f"{os.environ['GENKIT_TELEMETRY_SERVER']}/api/traces", data='{"spans": 1}')
        await socket.send_json({"id": "r", "method": "register", "params": about})
        async for frame in socket:
            asked = frame.json()
            if asked.get("method") == "listActions":
                actions = {"/flow/odd": {}, "/flow/none": None}
                await socket.send_json({"id": asked["id"], "result": {"actions": actions}})
            elif asked.get("method") == "runAction":
                given = asked["params"]["input"]
                for text in given["dataset"][0]["input"] if "dataset" in given else given:
                    await socket.send_str(text.replace("ID", f'"{asked["id"]}"'))


asyncio.run(main())
