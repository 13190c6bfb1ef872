"""Genkit's example app and its cases, in Python."""

APP = """
import nilai

@nilai.retriever
def facts(query):
    return [nilai.Document("Dogs were domesticated from wolves")]

@nilai.flow
def qaFlow(query: str) -> str:
    print("noise from the app")
    if query == "boom":
        raise ValueError("it broke")
    facts(query)
    return query.upper()

@nilai.flow
def echo(value):
    return value

@nilai.flow
def whoami():
    return nilai.context()["auth"]["uid"]

@nilai.flow
def outer(query):
    return "outer " + qaFlow(query)

@nilai.flow
def spell(word):
    yield from word

@nilai.evaluator
def short(output: str) -> bool:
    return len(output) < 5
"""


def counts(metric):
    return metric["scored"], metric["skipped"], metric["errored"]
