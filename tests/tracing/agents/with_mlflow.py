import os

import mlflow
from bank import blokir, saldo
from openai import OpenAI
from tool_loop import answer

os.environ["MLFLOW_USE_DEFAULT_TRACER_PROVIDER"] = "false"
# The stand-in for the model is also the tracking server, and drops what it is sent.
mlflow.tracing.set_destination(mlflow.entities.MlflowExperimentLocation("0"))
mlflow.openai.autolog()

tools = {tool.__name__: mlflow.trace(tool, span_type="TOOL") for tool in (saldo, blokir)}


@mlflow.trace(name="bank", span_type="AGENT")
def ask(question: str):
    return answer(OpenAI(), tools, question)
