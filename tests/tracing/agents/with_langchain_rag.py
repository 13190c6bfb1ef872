from bank import FEES
from langchain_core.documents import Document
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import RunnablePassthrough
from langchain_openai import ChatOpenAI
from openinference.instrumentation.langchain import LangChainInstrumentor

LangChainInstrumentor().instrument()


class Fees(BaseRetriever):
    def _get_relevant_documents(self, query, *, run_manager):
        return [Document(FEES)]


prompt = ChatPromptTemplate.from_template("{context}\n\n{question}")
chain = {"context": Fees(), "question": RunnablePassthrough()} | prompt
target = (chain | ChatOpenAI(model="scripted")).with_config(run_name="bank")
ask = target.invoke
