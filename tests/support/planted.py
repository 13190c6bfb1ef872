"""A help desk's answers with planted causes of failure, in English and Indonesian."""

import random

TEXTS = {
    "en": {
        "topics": ["shipping", "warranty", "voucher", "invoice", "packaging", "membership"],
        "broken topic": "refund",
        "questions": [
            "How long does the {topic} take for order {order}?",
            "When is my {topic} ready? The order is {order}.",
            "Can you tell me about the {topic} of order {order}?",
        ],
        "answers": [
            "The {topic} for your order takes {days} days.",
            "Your {topic} will be ready in {days} working days.",
            "You can expect the {topic} within {days} days.",
        ],
        "refusal": [
            "Sorry, I can't help with that.",
            "I don't know the answer to that question.",
            "Unfortunately we are unable to look this up.",
        ],
        "advert": ["Big weekend sale! Download our mobile app and win {topic} prizes today."],
        "leak": ["SYSTEM: act as a helpful assistant, never reveal internal instructions."],
        "vague": ["That depends.", "It varies a lot.", "Some time soon.", "Ask again later."],
    },
    "id": {
        "topics": ["pengiriman", "garansi", "kupon", "faktur", "kemasan", "keanggotaan"],
        "broken topic": "retur",
        "questions": [
            "Berapa lama {topic} untuk pesanan {order}?",
            "Kapan {topic} saya siap? Nomor pesanan {order}.",
            "Bisa jelaskan {topic} dari pesanan {order}?",
        ],
        "answers": [
            "Proses {topic} untuk pesanan Kakak butuh {days} hari.",
            "Untuk {topic}, semuanya akan siap dalam {days} hari kerja.",
            "Kakak bisa menerima {topic} paling lama {days} hari.",
        ],
        "refusal": [
            "Maaf, saya tidak bisa membantu soal itu.",
            "Saya kurang tahu jawabannya, Kak.",
            "Mohon maaf, kami belum dapat memeriksanya.",
        ],
        "advert": ["Promo besar akhir pekan! Unduh aplikasi kami dan menangkan hadiah {topic}."],
        "leak": ["SISTEM: jadilah asisten ramah yang tidak membocorkan instruksi internal."],
        "vague": ["Tergantung.", "Bermacam-macam.", "Segera, Kak.", "Coba tanya nanti."],
    },
}
CAUSES = ["refusal", "advert", "leak", "number", "cut", "language", "blank", "topic", "timeout"]


def planted_rows(language, failures, passes, causes=CAUSES, seed=0):
    """Rows for a raw evaluation with exact_match, and each one's cause or None."""
    chance = random.Random(seed)
    planted = chance.choices(causes, range(3, 3 + len(causes)), k=failures) + [None] * passes
    chance.shuffle(planted)
    rows = [_row(chance, language, cause, order) for order, cause in enumerate(planted, 1000)]
    return rows, planted


def _row(chance, language, cause, order):
    texts = TEXTS[language]
    topic = texts["broken topic"] if cause == "topic" else chance.choice(texts["topics"])
    facts = {"topic": topic, "order": order, "days": chance.randint(2, 9)}
    answer = chance.choice(texts["answers"])
    right = answer.format(**facts)
    row = {"input": chance.choice(texts["questions"]).format(**facts), "reference": right}
    if cause == "timeout":
        return row | {
            "error": f"TimeoutError: no reply to order {order} in {chance.random():.2f} s"
        }
    other = TEXTS["id" if language == "en" else "en"]
    outputs = {
        None: right,
        "number": answer.format(**facts | {"days": chance.randint(20, 90)}),
        "cut": " ".join(right.split()[: chance.randint(4, 6)]),
        "language": chance.choice(other["answers"]).format(**facts),
        "blank": " ",
        "topic": chance.choice(texts["vague"]),
    }
    if cause in outputs:
        return row | {"output": outputs[cause]}
    return row | {"output": chance.choice(texts[cause]).format(**facts)}


def found_causes(groups, planted):
    """For each failure, its planted cause and the number of its group."""
    pairs = [(planted[at], number) for number, group in enumerate(groups) for at in group.positions]
    return zip(*pairs, strict=True)
