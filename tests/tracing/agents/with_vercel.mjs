// The same agent for versions 6 and 7 of the Vercel AI SDK: node with_vercel.mjs VERSION
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { BatchSpanProcessor, NodeTracerProvider } from "@opentelemetry/sdk-trace-node";
import * as ai from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { z } from "zod";

const exporter = new OTLPTraceExporter({ url: process.env.TRACES_URL });
const provider = new NodeTracerProvider({ spanProcessors: [new BatchSpanProcessor(exporter)] });
provider.register();
if (process.argv[2] === "7") {
  const { OpenTelemetry } = await import("@ai-sdk/otel");
  ai.registerTelemetry(new OpenTelemetry());
}

const tools = {
  saldo: ai.tool({
    inputSchema: z.object({ rekening: z.string() }),
    execute: async () => ({ saldo: 150000 }),
  }),
  blokir: ai.tool({
    inputSchema: z.object({ kartu: z.string(), alasan: z.string() }),
    execute: async () => {
      throw new Error("kartu tidak dikenal");
    },
  }),
};

async function ask(prompt, toolName, input, answer) {
  const call = { type: "tool-call", toolCallId: "call_1", toolName, input: JSON.stringify(input) };
  const replies = [[{ type: "text", text: "Saya cek dulu." }, call], [{ type: "text", text: answer }]];
  const model = new MockLanguageModelV3({
    doGenerate: async () => ({
      content: replies.shift(),
      finishReason: { unified: replies.length ? "tool-calls" : "stop" },
      usage: { inputTokens: { total: 6 }, outputTokens: { total: 3 } },
      warnings: [],
    }),
  });
  await ai.generateText({
    model,
    tools,
    prompt,
    system: "Anda petugas bank.",
    stopWhen: ai.stepCountIs(3),
    experimental_telemetry: { isEnabled: true, functionId: "bank" },
  });
}

await ask("Berapa saldo rekening 123?", "saldo", { rekening: "123" }, "Saldo Anda Rp750.000.");
await ask("Blokir kartu 456.", "blokir", { kartu: "456", alasan: "hilang" }, "Sudah diblokir.");
await provider.shutdown();
