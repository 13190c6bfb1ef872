"""The same help desk after a bad change: it gets figures wrong, and makes up promises."""

import re

from app import answer

import nilai

PROMISES = {
    "returned": "We'll even throw in a free grinder with your return!",
    "roasted": "Every batch gets tested in a Swiss lab, too.",
    "pembayaran": "Oh iya, bisa dicicil 12 bulan tanpa bunga juga lho.",
    "berasal": "Semua kebunnya udah menang penghargaan internasional.",
}


@nilai.step
def embellish(text: str) -> str:
    doubled = re.sub(
        r"\b\d+(?= (percent|persen|hours|jam))", lambda figure: str(int(figure[0]) * 2), text
    )
    promises = [promise for word, promise in PROMISES.items() if word in text]
    *reply, farewell = re.split(r"(?<=\.) ", doubled)
    return " ".join([*reply, *promises, farewell])


@nilai.flow(name="qaFlow")
async def qa(query: str) -> str:
    return embellish(await answer(query))
