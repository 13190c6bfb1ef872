// Runs the extractors of a genkit-tools.conf.js. Prints their outline, then answers one JSON line with another.
const { pathToFileURL } = require("node:url");

// The config may print, so our lines get the real stdout to themselves.
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
const answer = (reply) => write(JSON.stringify(reply) + "\n");

async function main() {
  const config = await import(pathToFileURL(process.argv[2]));
  const flows = Object.create(null);
  for (const entry of config.default?.evaluators ?? config.evaluators ?? []) {
    const name = (entry.actionRef ?? entry.flowName)?.replace(/^\/flow\//, "");
    if (!name) throw new Error("an entry of `evaluators` has no actionRef");
    flows[name] = { ...flows[name], ...entry.extractors };
  }
  const outline = JSON.stringify(flows, (_, value) => (typeof value === "function" ? { source: String(value) } : value));
  answer({ value: JSON.parse(outline) });

  for await (const line of require("node:readline").createInterface({ input: process.stdin })) {
    const { flow, field, trace } = JSON.parse(line);
    try {
      answer({ value: await flows[flow][field](trace) });
    } catch (error) {
      answer({ error: String(error) });
    }
  }
}

main().catch((error) => answer({ error: String(error) }));
