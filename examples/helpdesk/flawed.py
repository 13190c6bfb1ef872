"""The same help desk after a bad change: it gets figures wrong and makes promises that the shop never made."""

import re

from app import answer

import nilai

PROMISES = {
    "returned": "The shop also sends a free grinder with every return.",
    "roasted": "Each batch is tested in a laboratory in Switzerland.",
    "pembayaran": "Pembayaran juga bisa dicicil dua belas bulan tanpa bunga.",
    "berasal": "Semua kebun itu telah memenangkan penghargaan internasional.",
}


@nilai.step
def embellish(text: str) -> str:
    doubled = re.sub(
        r"\b\d+(?= (percent|persen|hours|jam))", lambda figure: str(int(figure[0]) * 2), text
    )
    return " ".join([doubled, *(promise for word, promise in PROMISES.items() if word in text)])


@nilai.flow(name="qaFlow")
async def qa(query: str) -> str:
    return embellish(await answer(query))
