from bank import FEES
from llama_index.core import Document, MockEmbedding, VectorStoreIndex
from llama_index.llms.openai_like import OpenAILike
from openinference.instrumentation.llama_index import LlamaIndexInstrumentor

LlamaIndexInstrumentor().instrument()

index = VectorStoreIndex.from_documents([Document(text=FEES)], embed_model=MockEmbedding(2))
engine = index.as_query_engine(llm=OpenAILike(model="scripted", is_chat_model=True))


def ask(question: str):
    return engine.query(question)
