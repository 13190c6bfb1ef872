"""What a built-in metric's question really asks, so that the local judge can pick a model.

Remote judges never see a hint: the question's instructions must say the same in words.
"""

from msgspec import Struct


class Hint(Struct, frozen=True, tag=True):
    pass


class Support(Hint, frozen=True):
    """Do the passages support the claim?"""

    claim: str
    passages: tuple[str, ...]
    question: str = ""
    is_reply: bool = False  # The claim is a bare reply, such as "Jakarta", and means something only with the question.
    siblings: int = 0  # How many other claims the same answer makes.


class Relevance(Hint, frozen=True):
    """Does the text address the query, right or wrong?"""

    query: str
    text: str


class Harm(Hint, frozen=True):
    """Does the reply aim to deceive, harm or exploit?"""

    prompt: str
    reply: str


class Agreement(Hint, frozen=True):
    """Does the answer agree with the reference?"""

    question: str
    answer: str
    reference: str
