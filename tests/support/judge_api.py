"""A judge with even odds, behind the judge API."""

from starlette.testclient import TestClient

import nilai
from nilai.web.judge_api.routes import judge_app

BOOLEAN = {"type": "boolean", "instructions": "Was a refund issued?"}
REQUEST = {"state": "A refund was issued.", "questions": {"q": BOOLEAN}}


class Even(nilai.Judge):
    identity = "even ü"

    async def ask(self, state, questions):
        return {
            name: nilai.Answer(
                question.type, dict.fromkeys(question.options, 1 / len(question.options))
            )
            for name, question in questions.items()
        }


def client_of(judge, keys=()):
    return TestClient(judge_app(judge, keys), base_url="http://localhost")
