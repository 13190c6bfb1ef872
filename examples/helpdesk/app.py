"""A chatty help desk for a coffee shop, in English and in everyday Indonesian.

It rewords a sentence of its corpus, or has a chat model write the answer if NILAI_MODEL is set.
"""

import os
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import nilai


def read_corpus() -> list[nilai.Document]:
    """One passage for each section of each file."""
    passages = []
    for file in sorted((Path(__file__).parent / "corpus").glob("*.md")):
        for section in file.read_text(encoding="utf-8").split("\n## ")[1:]:
            title, _, body = section.partition("\n")
            passages.append(
                nilai.Document(" ".join(body.split()), id=f"{file.stem}/{title.lower()}")
            )
    return passages


CORPUS = read_corpus()

# For each language: how a reply goes, and the everyday words that replace the corpus's.
VOICES = {
    "en": (
        "Great question! 😊 {} Anything else I can help with?",
        {"The shop accepts": "We take", "are roasted": "get roasted", "working": "business"},
    ),
    "id": (
        "Halo kak! {} Ada lagi yang bisa dibantu? 🙏",
        {
            "Toko menerima": "Kami terima",
            "Ongkos kirim": "Ongkir",
            "Rp 300.000": "300rb",
            "memakan waktu": "butuh",
            "dua sampai tiga": "2-3",
            "pukul": "jam",
            "kilogram": "kg",
        },
    ),
}


def rank(query: str, texts: list[str]) -> list[int]:
    """The indexes of the texts that share a word with the query, best first by BM25."""
    terms = " OR ".join(f'"{word}"' for word in re.findall(r"\w{3,}", query))
    with closing(sqlite3.connect(":memory:")) as index:
        index.execute("CREATE VIRTUAL TABLE texts USING fts5(body, tokenize = 'porter')")
        index.executemany("INSERT INTO texts (rowid, body) VALUES (?, ?)", enumerate(texts))
        found = index.execute(
            "SELECT rowid FROM texts WHERE texts MATCH ? ORDER BY rank", [terms or '""']
        )
        return [row[0] for row in found]


@nilai.retriever
def search(query: str) -> list[nilai.Document]:
    return [CORPUS[index] for index in rank(query, [passage.text for passage in CORPUS])[:2]]


@nilai.step
def reword(query: str, passages: list[nilai.Document]) -> str:
    found = [
        (passage.id.partition("/")[0], sentence)
        for passage in passages
        for sentence in re.split(r"(?<=\.) ", passage.text)
    ]
    best = rank(query, [sentence for _, sentence in found])
    if not best:
        return "Hmm, sorry, I couldn't find anything about that."
    language, sentence = found[best[0]]
    reply, everyday = VOICES[language]
    for formal, casual in everyday.items():
        sentence = sentence.replace(formal, casual)
    return reply.format(sentence)


async def answer(query: str) -> str:
    passages = search(query)
    if model := os.environ.get("NILAI_MODEL"):
        instructions = (
            "Answer in one sentence, in the language of the question, from the documents alone."
        )
        reply = await nilai.generate(model=model, system=instructions, prompt=query, docs=passages)
        return reply.text
    return reword(query, passages)


@nilai.flow(name="qaFlow")
async def qa(query: str) -> str:
    return await answer(query)


@nilai.evaluator
def concise(output: str) -> bool:
    """The answer fits in a chat bubble."""
    return len(output) <= 200
