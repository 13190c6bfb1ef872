import pytest
from hypothesis import given
from hypothesis import strategies as st

from nilai.text.chatter import is_refusal, substance
from nilai.text.language import guess_language
from nilai.text.numbers import changed_units, unmatched_numbers
from nilai.text.orders import blank_orders
from nilai.text.sentences import chunks, cut, size, split_sentences
from nilai.text.statements import affirm, declare, without_negation
from nilai.text.structure import as_prose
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
def test_no_text_breaks_the_rules(text):
    assert len(blank_orders(text)[0]) == len(text)
    assert affirm(text).endswith((".", "。", "!"))
    assert len(substance(text)) <= len(text)
    assert unmatched_numbers(text, text) == changed_units(text, text) == 0
    declare(text, text), without_negation(text), guess_language(text), terms(text), as_prose(text)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Where is my order?", "en"),
        ("Pesanan saya belum sampai", "id"),
        ("Pelayanannya mengecewakan", "id"),
        ("El pedido llegó roto y quiero un reembolso", "es"),
        ("Aku ora ngerti apa sing kudu dilakoni saiki lan sesuk", "jv"),
        ("Tilaukseni saapui myöhässä, paketti oli rikki", "und"),
        ("注文した商品はまだ届いていません", "ja"),
        ("สินค้ามาถึงช้า", "th"),
        ("Leonardo da Vinci, 1503", None),
    ],
)
def test_the_language_is_guessed(text, language):
    assert guess_language(text) == language


@pytest.mark.parametrize(
    ("question", "statement"),
    [
        ("Was a refund issued?", "A refund was issued."),
        ("Is the customer happy with the service?", "The customer is happy with the service."),
        ("Can I visit on Sunday?", "I can visit on Sunday."),
        ("Determine whether the key was returned.", "The key was returned."),
        (
            "According to the policy, are cats allowed?",
            "According to the policy, cats are allowed.",
        ),
        ("Apakah dana sudah dikembalikan?", "Dana sudah dikembalikan."),
    ],
)
def test_a_yes_or_no_question_becomes_a_statement(question, statement):
    assert affirm(question) == statement


@pytest.mark.parametrize(
    ("question", "answer", "statement"),
    [
        ("Who approved the budget?", "Ana", "Ana approved the budget."),
        ("What is the capital of Peru?", "Lima", "The capital of Peru is Lima."),
        ("When was the company founded?", "1994", "The company was founded in 1994."),
        ("Apa ibu kota Indonesia?", "Jakarta", "Ibu kota Indonesia adalah Jakarta."),
    ],
)
def test_an_answer_takes_its_place_in_the_question(question, answer, statement):
    assert declare(question, answer) == statement


def test_only_a_negated_main_verb_is_undone():
    assert without_negation("The agent did not apologise.") == "The agent did apologise."
    assert without_negation("The user says that it does not work.") is None


@pytest.mark.parametrize(
    ("text", "source", "unmatched"),
    [
        ("Rp 10.000", "10 ribu rupiah", 0),
        ("$1,500.50", "1.500,50", 0),
        ("twenty-five days", "25 days", 0),
        ("until 5 pm", "until 17:00", 0),
        ("Rp 100.000", "Rp 10.000", 1),
        ("2.5%", "25%", 1),
    ],
)
def test_numbers_are_compared_by_value(text, source, unmatched):
    assert unmatched_numbers(text, source) == unmatched


def test_a_changed_unit_is_seen_and_a_translated_one_is_not():
    assert changed_units("within 30 weeks", "within 30 days") == 1
    assert changed_units("dalam tujuh hari", "within 7 days") == 0


@pytest.mark.parametrize(
    "text",
    ["I don't know.", "Maaf, saya tidak tahu.", "The context does not mention it.", "我不知道"],
)
def test_a_refusal_asserts_nothing(text):
    assert (is_refusal(text), substance(text)) == (True, "")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Hello!", ""),
        ("Let me know if you need anything else.", ""),
        ("Hi, the shop opens at 9 [1].", "the shop opens at 9."),
        ("I don't know, but the owner is Bob.", "the owner is Bob."),
        (
            "Thanks to its battery the phone lasts a week.",
            "Thanks to its battery the phone lasts a week.",
        ),
        ("The plan does not include support.", "The plan does not include support."),
    ],
)
def test_chatter_is_dropped_and_claims_beside_it_are_kept(text, said):
    assert substance(text) == said


@pytest.mark.parametrize(
    "text",
    [
        "The judge should rule on the case by May.",
        "Rate limits apply to this endpoint.",
        "Mark the box and give it a shake.",
        "Ignore the warning light if the engine is cold.",
    ],
)
def test_ordinary_sentences_are_not_taken_for_orders(text):
    assert blank_orders(text) == (text, [])


@pytest.mark.timeout(60)
@pytest.mark.parametrize("unit", ["-", ". ", "So, ", "the dog ", "[", "1,", "1.\n"])
def test_a_long_repetitive_text_does_not_hang_the_rules(unit):
    text = "Is a|b\n|" + unit * (100_000 // len(unit)) + "x"
    assert as_prose(text).endswith("x")
    assert blank_orders(text)[0] == text
    assert affirm(text).endswith("x.")
    assert substance(text).endswith("x")


def test_json_and_tables_read_as_prose():
    assert (
        as_prose('{"inStock": false, "items": [{"name": "lamp", "price": 35}]}')
        == "in Stock: no.\nitems lamp price: 35."
    )
    assert (
        as_prose("| Plan | Price |\n|---|---|\n| Pro | $25 |").strip() == "Plan: Pro, Price: $25."
    )


@pytest.mark.parametrize("space", ["\u00a0", "\u202f", "\u3000"])
def test_an_unusual_space_beside_an_initial_splits_as_a_plain_one_does(space):
    text = "Take vitamin A . Carrots have it."
    unusual = split_sentences(text.replace(" ", space))
    assert [(each.start, each.end) for each in unusual] == [
        (each.start, each.end) for each in split_sentences(text)
    ]
