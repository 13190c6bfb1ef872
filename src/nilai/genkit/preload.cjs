// Loaded into a Genkit app's Node before the app itself.
//
// Genkit posts each span in a request of its own, so a trace's root can overtake its children. This sends the same
// spans down one connection instead: in order, and at a fraction of the cost. No other request is touched.
const server = process.env.GENKIT_TELEMETRY_SERVER;
const realFetch = globalThis.fetch;
let socket;

function send(traceData) {
  if (!socket) {
    socket = require("node:net").connect(Number(process.env.NILAI_SPAN_PORT), "127.0.0.1");
    socket.setNoDelay().unref().resume().on("error", () => {});
    socket.on("close", () => process.exit(1)); // nilai was killed, and nobody else would stop the app.
  }
  if (!socket.writableCorked) {
    socket.cork();
    process.nextTick(() => socket.uncork());
  }
  socket.write(traceData + "\n");
}

if (server && realFetch) {
  globalThis.fetch = function fetch(url, options) {
    if (url === `${server}/api/traces`) send(options.body);
    else if (url !== `${server}/api/otlp`) return realFetch.apply(this, arguments);
    return Promise.resolve({ ok: true, status: 200 });
  };
}
