// A Genkit app that knows nothing of nilai.
const fs = require("node:fs");
const { genkit, z } = require("genkit");
const { Document } = require("genkit/retriever");
const { genkitEval, GenkitMetric } = require("@genkit-ai/evaluator");

const ai = genkit({ plugins: [genkitEval({ metrics: [GenkitMetric.REGEX] })] });
console.log("The app is starting.");

const facts = ai.defineRetriever({ name: "facts" }, async (query) => ({
  documents: [Document.fromText(`Fact about ${query.text}`, { id: "f1" }), Document.fromText("Cats purr")],
}));

const weather = ai.defineTool(
  { name: "weather", description: "The weather", inputSchema: z.object({ city: z.string() }) },
  async ({ city }) => `Rain in ${city}`,
);

const echo = ai.defineModel({ name: "echo" }, async (request) => {
  const asked = request.messages.at(-1).content[0].text;
  if (asked === "BOOM") throw new Error("the model failed");
  if (asked.startsWith("[")) return { message: { role: "model", content: JSON.parse(asked) }, finishReason: "stop" };
  const text = `${request.config?.prefix ?? "Answer"}: ${asked}`;
  return { message: { role: "model", content: [{ text }] }, finishReason: "stop", usage: { inputTokens: 12, outputTokens: 6 } };
});

ai.defineFlow({ name: "qaFlow", inputSchema: z.string(), outputSchema: z.string() }, async (question) => {
  if (question === "DIE" && fs.existsSync("poison")) process.exit(7);
  if (question === "HANG") await new Promise(() => {});
  const docs = await ai.retrieve({ retriever: facts, query: question });
  const kept = await ai.run("factModified", async () => docs.slice(0, 1));
  return (await ai.generate({ model: echo, prompt: question, docs: kept })).text;
});

ai.defineFlow(
  { name: "forecast", inputSchema: z.object({ city: z.string(), days: z.number().int() }) },
  async ({ city, days }, { context, sendChunk }) => {
    sendChunk("thinking");
    return { text: await weather({ city }), days, user: context?.auth?.uid };
  },
);

let waiting = [];
ai.defineFlow({ name: "meet" }, (size) => new Promise((resolve) => {
  waiting.push(resolve);
  if (waiting.length === size) waiting.splice(0).forEach((release) => release("met"));
}));

ai.defineEvaluator({ name: "custom/shape", displayName: "Shape", definition: "Length and tone" }, async (row) => ({
  testCaseId: row.testCaseId,
  evaluation: [
    { id: "passages", score: row.context.length },
    { id: "tone", score: "plain", status: "PASS", details: { reasoning: "No shouting", words: 2 } },
  ],
}));
