import os

from bank import INSTRUCTIONS, QUESTIONS, blokir, saldo
from google.adk.agents import Agent
from google.adk.models import BaseLlm, LlmResponse
from google.adk.runners import InMemoryRunner
from google.genai import types

os.environ["OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"] = "SPAN_ONLY"


class Scripted(BaseLlm):
    async def generate_content_async(self, llm_request, stream=False):
        asks_balance = llm_request.contents[0].parts[0].text == QUESTIONS[0]
        if len(llm_request.contents) > 1:
            parts = [{"text": "Saldo Anda Rp750.000." if asks_balance else "Sudah diblokir."}]
        else:
            call = {"name": "saldo", "args": {"rekening": "123"}}
            if not asks_balance:
                call = {"name": "blokir", "args": {"kartu": "456", "alasan": "hilang"}}
            parts = [{"text": "Saya cek dulu."}, {"function_call": call}]
        yield LlmResponse(
            content=types.Content(role="model", parts=parts),
            usage_metadata={"prompt_token_count": 6, "candidates_token_count": 3},
        )


agent = Agent(
    name="bank",
    model=Scripted(model="scripted"),
    instruction=INSTRUCTIONS,
    tools=[saldo, blokir],
    on_tool_error_callback=lambda error, **_: {"error": str(error)},
)
runner = InMemoryRunner(agent)


async def ask(question: str):
    session = await runner.session_service.create_session(app_name=runner.app_name, user_id="u")
    message = types.UserContent(question)
    async for event in runner.run_async(user_id="u", session_id=session.id, new_message=message):
        if event.is_final_response():
            answer = event.content.parts[0].text
    return answer
