import pytest
from hypothesis import given
from hypothesis import strategies as st

from nilai.text.claims import split_claims
from nilai.text.language import guess_language, known_languages
from nilai.text.sentences import chunks, cut, size, split_sentences
from nilai.text.words import terms

PIECES = [
    "Dr. X",
    "Rp. 10.000",
    " ",
    "\n",
    "\n\n",
    "\r\n",
    ". ",
    "?",
    "。",
    "你好",
    "สวัสดี",
    "1. ",
    "|",
    "---",
    '"',
    "is",
    "\ud83d",
]
texts = st.one_of(st.text(), st.lists(st.sampled_from(PIECES), max_size=40).map("".join))


@pytest.mark.parametrize(
    "expected",
    [
        ["Harganya Rp 10.000, dll.", "Itu saja"],
        ["Harganya Rp. 2,5 juta di Jl. Merdeka No. 5.", "Buka pukul 08.30."],
        ["Drg. Ratna praktik hari Rabu.", "Silakan datang."],
        ["Dr. Lee paid $3.50 at 9 a.m. today.", "Really?"],
        ["长城很长。", "它建于明朝"],
        ["กรุงเทพมหานครเป็นเมืองหลวง", "ตั้งอยู่ริมแม่น้ำเจ้าพระยา"],
    ],
)
def test_sentences_are_found_in_any_script_and_never_split_inside_a_number(expected):
    assert [sentence.text for sentence in split_sentences(" ".join(expected))] == expected


def test_a_line_wrapped_at_the_margin_is_one_sentence_but_list_items_are_not():
    wrapped = "The warranty covers every manufacturing fault that appears within\ntwo years."
    assert [each.text for each in split_sentences(f"{wrapped}\n- one\n- two")] == [
        wrapped,
        "- one",
        "- two",
    ]


@given(texts)
def test_splitting_drops_no_text(text):
    sentences = split_sentences(text)
    assert all(text[each.start : each.end] == each.text for each in sentences)
    assert "".join("".join(each.text for each in sentences).split()) == "".join(text.split())


@given(texts, st.integers(8, 60))
def test_cutting_and_chunking_keep_all_the_text_in_bounded_pieces(text, most):
    assert "".join(cut(text, most)) == text
    pieces = chunks(text, most)
    assert set("".join(text.split())) <= set("".join(pieces))
    assert all(size(piece) <= 4 * most for piece in pieces)


@given(texts)
def test_the_claims_of_any_prose_hold_all_of_its_text(text):
    prose = f"So {text}"
    claims = split_claims(prose)
    assert "".join("".join(claim.text for claim in claims).split()) == "".join(prose.split())
    assert all(claim.text == prose[claim.start : claim.end].strip() for claim in claims)


@given(texts)
def test_any_text_has_a_language_or_none_and_only_words_as_terms(text):
    assert guess_language(text) in (None, *known_languages())
    assert all(term.strip() for term in terms(text))


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Where is my order?", "en"),
        ("Pesanan saya belum sampai", "id"),
        ("Pelayanannya mengecewakan", "id"),
        ("El pedido llegó roto y quiero un reembolso", "es"),
        ("Aku ora ngerti apa sing kudu dilakoni saiki lan sesuk", "jv"),
        ("Tilaukseni saapui myöhässä, paketti oli rikki", "fi"),
        ("注文した商品はまだ届いていません", "ja"),
        ("สินค้ามาถึงช้า", "th"),
        ("Leonardo da Vinci, 1503", None),
    ],
)
def test_the_language_is_guessed(text, language):
    assert guess_language(text) == language


@pytest.mark.parametrize("unit", ["-", ". ", "So, ", "the dog ", "[", "1,", "1.\n"])
def test_a_long_repetitive_text_is_split_to_its_end(unit):
    text = "Is a|b\n|" + unit * (100_000 // len(unit)) + "x"
    assert split_claims(text)[-1].text.endswith("x")


def test_each_field_of_json_is_a_claim_in_its_place():
    text = '{"inStock": false, "items": [{"name": "lamp", "price": 35}], "confidence": 0.9}'
    assert [(claim.text, text[claim.start : claim.end]) for claim in split_claims(text)] == [
        ("in Stock: no.", "false"),
        ("items lamp price: 35.", "35"),
        ("confidence: 0.9.", "0.9"),
    ]


@pytest.mark.parametrize("space", ["\u00a0", "\u202f", "\u3000"])
def test_an_unusual_space_beside_an_initial_splits_as_a_plain_one_does(space):
    text = "Take vitamin A . Carrots have it."
    unusual = split_sentences(text.replace(" ", space))
    assert [(each.start, each.end) for each in unusual] == [
        (each.start, each.end) for each in split_sentences(text)
    ]
