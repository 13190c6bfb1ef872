// A call's context may hold credentials, so neither the address nor the trace has it.
// The tab remembers it for each call, and offers the latest one for a new call.

document.addEventListener("sent", ({ detail: { fields, reply } }) => {
  if (!("flow" in fields)) return;
  for (const trace of [reply.traceId, ""]) {
    sessionStorage.setItem(`context:${trace}`, fields.context ?? "");
  }
});

// This runs before the fields are filled in.
addEventListener(
  "shown",
  () => {
    const form = document.getElementById("calling");
    if (!form) return;
    const remembered = sessionStorage.getItem(`context:${setting(form, "trace")}`);
    form.elements.context.defaultValue = remembered ?? "";
  },
  { capture: true },
);
