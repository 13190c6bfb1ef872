"""Does a text address a query?"""

from nilai.judge.hints import Relevance
from nilai.judge.local import prompts
from nilai.judge.local.catalog import LARGE
from nilai.judge.local.languages import Reach
from nilai.judge.local.reader import Reader
from nilai.judge.local.verdicts import Verdict
from nilai.text.chatter import is_refusal, substance
from nilai.text.sentences import chunks, split_sentences
from nilai.text.statements import is_polar, is_question, yes_or_no
from nilai.text.structure import as_prose
from nilai.text.words import terms, words

_PIECE = 600
_CLEAR = 2.5
_CLOSE = (-3.0, 1.0)
_CLEAR_WITHOUT_PROMPT = 2.0
_STRAYS = "The answer is off-topic and unrelated to the question."
_BY_RULE = 3.5
_MOST_WORDS_IF_TERSE = 3


async def judge_relevance(reader: Reader, hint: Relevance) -> Verdict:
    query, text = as_prose(hint.query), as_prose(hint.text)
    sentences = [sentence.text for sentence in split_sentences(text)]
    said = [statement for sentence in sentences if (statement := substance(sentence))]
    if not said and (not sentences or any(map(is_refusal, sentences))):
        return Verdict(-_BY_RULE)
    if not said and query.strip() and not is_question(query) and not substance(query):
        return Verdict(_BY_RULE)  # A greeting, returned.
    if yes_or_no(text) is not None and any(is_polar(sentence.text) for sentence in split_sentences(query)):
        return Verdict(_BY_RULE)

    reach = Reach.of(query, text)
    # A request stands at the start or the end of a long input, around its material.
    parts = chunks(query, _PIECE)
    asks = list(dict.fromkeys([parts[0], parts[-1]]))
    pieces = chunks(text, _PIECE)
    for stretch in (pieces[:1], pieces):  # An answer mostly comes to the point at once.
        pairs = [(ask, piece) for piece in stretch for ask in asks]
        ranks = await reader.rank(pairs)
        if ranks.max() > _CLEAR:
            break
    ask, piece = pairs[ranks.argmax()]
    asked = set(terms(ask))
    # The ranker rewards any text that repeats the query's words, so that share is there to be discounted.
    features = {"rank": ranks.max(), "echo": len(asked & set(terms(piece))) / max(1, len(asked))}
    log_odds = reader.heads.log_odds("relevance", features)
    is_request, is_terse = not is_question(ask), len(words(piece)) <= _MOST_WORDS_IF_TERSE
    if (_CLOSE[0] < log_odds or is_request) and log_odds < _CLOSE[1] and reach.suits_large:
        # The ranker knows search queries. These readings also cover requests, complaints and terse replies.
        strays = await reader.entails(LARGE, f"Question: {ask}\nAnswer: {piece}", _STRAYS)
        asking, answering = await reader.embed([ask, piece])
        # A text that repeats little of the query is where the ranker is weakest.
        fresh = 1 - features["echo"]
        features |= {"strays": strays, "fresh_strays": fresh * strays, "fresh_similarity": fresh * (asking @ answering)}
        features |= {"terse": is_terse, "rank": features["rank"] * (0.5 if is_terse else 1), "request": is_request}
        log_odds = reader.heads.log_odds("relevance.close", features)
    if abs(log_odds) < _CLEAR_WITHOUT_PROMPT and reader.may_prompt(reach) and not (is_request or is_terse):
        # Only this model tells an answer from a sentence that is merely on its topic.
        features = {"so_far": log_odds, "answers": await prompts.answers(reader, ask, piece)}
        log_odds = reader.heads.log_odds("relevance.prompted", features)
    return Verdict(log_odds, reach.is_out_of_depth)
