"""A Genkit app that knows nothing of nilai."""

import time

from genkit import Genkit, Message, ModelResponse, Part
from genkit.evaluator import EvalFnResponse, Score
from genkit.model import ModelRequest

ai = Genkit()
# Real apps import and connect to things between making the instance and defining their flows.
time.sleep(0.5)


async def echo(request: ModelRequest, context):
    asked = request.messages[-1].content[0].text
    if asked == "BOOM":
        raise RuntimeError("the model failed")
    return ModelResponse(
        message=Message(role="model", content=[Part.from_text(f"Answer: {asked}")])
    )


ai.define_model("echo", echo)


@ai.flow(name="qaFlow")
async def qa(question: str) -> str:
    async def facts():
        return [f"Fact about {question}"]

    await ai.run(name="factModified", fn=facts)
    return (await ai.generate(model="echo", prompt=question)).text


async def mentions(row, options=None):
    if row.reference is None:
        raise ValueError("a reference is required")
    return EvalFnResponse(
        test_case_id=row.test_case_id, evaluation=Score(score=row.reference in row.output)
    )


ai.define_evaluator(
    name="mentions", display_name="Mentions", definition="Has the reference", fn=mentions
)


async def main():
    pass


ai.run_main(main())
