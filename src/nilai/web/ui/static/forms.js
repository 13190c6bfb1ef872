// Sends each form[data-send] to the JSON API. On an error, what was typed stays.
// data-then is where to go next, and data-done what to say; both may name {fields} of the reply.

const TOAST_MS = 5000;
const CONFLICT_ADVICE =
  "Your draft is kept, and the page shows the newest version. Save again to use yours.";
let toastTimer;

function toast(text, isError = false) {
  const element = document.getElementById("toast");
  element.textContent = text;
  element.classList.toggle("fail", isError);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.textContent = ""), isError ? 3 * TOAST_MS : TOAST_MS);
}

function filled(pattern, reply, escape = String) {
  const valueAt = (path) => path.split(".").reduce((at, key) => at[key], reply);
  return pattern.replace(/\{([\w.]+)\}/g, (_, path) => escape(valueAt(path)));
}

function fieldsOf(form, submitter) {
  const fields = {};
  for (const field of form.elements) {
    const { name, type, value, checked, dataset } = field;
    const isOtherButton = type === "submit" && field !== submitter;
    if (!name || field.disabled || "unsent" in dataset || isOtherButton) continue;
    if ("list" in dataset) {
      fields[name] ??= [];
      if (type === "checkbox" ? checked : value) fields[name].push(value);
    } else if ("lines" in dataset) {
      if (value.trim()) fields[name] = linesOf(value);
    } else if (type === "checkbox" && !("json" in dataset)) {
      fields[name] = checked;
    } else if (["radio", "checkbox"].includes(type) ? checked : value || "keepEmpty" in dataset) {
      fields[name] = "json" in dataset ? JSON.parse(value) : value;
    }
  }
  for (const entry of all("[data-entry]", form)) addEntry(fields, entry);
  return fields;
}

function linesOf(text) {
  return text.split("\n").map((line) => line.trim()).filter(Boolean);
}

// A [data-entry] has a key, its values and how to read them. It is one entry of an object.
function addEntry(fields, entry) {
  const [key, text, reading] = all("[name]", entry).map((field) => field.value.trim());
  if (!key && !text) return;
  const object = (fields[entry.dataset.entry] ??= {});
  if (!key || key in object) throw new Error("Give each list of values a name of its own.");
  object[key] = linesOf(text).map((line) => {
    try {
      return reading === "json" ? JSON.parse(line) : line;
    } catch {
      throw new Error(`${key} has the value ${line}, which is not JSON. Mend it, or choose Text.`);
    }
  });
}

async function callApi(url, request) {
  const response = await fetch(url, request).catch(() => {
    throw new Error("The server does not answer. Is nilai start still running?");
  });
  const reply = await response.json().catch(() => ({}));
  if (response.ok) return reply;
  const message = reply.error?.message ?? `The server answered ${response.status}.`;
  throw Object.assign(new Error(message), { code: reply.error?.code });
}

function jsonRequest(method, body) {
  return { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
}

// Runs `work` once at a time for a form, and shows its error there.
async function busy(form, work) {
  if (form.ariaBusy === "true") return;
  form.querySelector(".problem")?.replaceChildren();
  form.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    const problem = form.querySelector(".problem");
    if (problem?.isConnected) problem.textContent = error.message;
    else toast(error.message, true);
  }
  form.ariaBusy = null;
}

// A file is sent as the body, and the other fields then go in the address.
function request(form, send, fields) {
  const [method, path] = send.split(" ");
  const url = new URL(path, location.origin);
  const file = form.querySelector("[type=file]")?.files[0];
  if (!file) return callApi(url, jsonRequest(method, fields));
  for (const [name, value] of Object.entries({ ...fields, filename: file.name })) {
    setParameter(url, name, [value].flat());
  }
  return callApi(url, { method, body: file });
}

// Shows the other person's change, and moves the draft onto it.
async function explainConflict(form, error) {
  await load("refresh");
  const draft = draftOf(form);
  if (!draft || !form.isConnected) return error;
  keepDraft(form, { ...draft, send: setting(form, "send") });
  if (setting(form, "preview")) await preview(form, setting(form, "preview"));
  return new Error(`${error.message} ${CONFLICT_ADVICE}`);
}

async function send(form, submitter) {
  // A choice that is part of the address may still be changing the other fields.
  if (form.querySelector("[data-filter]")) await Promise.allSettled(underWay);
  // A morph may give this element to another row's form, so all is read before it is sent.
  const [key, draft, dialog] = [draftKey(form), draftOf(form), form.closest("dialog")];
  const [done, then] = [setting(form, "done"), setting(form, "then")];
  const sentFrom = location.href;
  const fields = fieldsOf(form, submitter);
  let reply;
  try {
    reply = await request(form, draft?.send ?? setting(form, "send"), fields);
  } catch (error) {
    if (draftKey(form) !== key) return toast(error.message, true);
    throw error.code === "conflict" ? await explainConflict(form, error) : error;
  }
  document.dispatchEvent(new CustomEvent("sent", { detail: { fields, reply } }));
  const isTypedSince = draftKey(form) === key && !sameDraft(draftOf(form), draft);
  if (!isTypedSince) forgetDraft(key);
  if (done) toast(filled(done, reply));
  const hasMovedOn = location.href !== sentFrom;
  await go(then && !hasMovedOn ? filled(then, reply, encodeURIComponent) : location.href);
  if (isTypedSince && draftKey(form) === key && draftOf(form)) {
    keepDraft(form, { ...draftOf(form), send: setting(form, "send") });
  }
  dialog?.close();
}

function sameDraft(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

// Shows in a form's .preview what sending it would do. A button with data-preview asks for that.
// A form with data-preview asks at each change, and can be sent only once it has the answer.
async function preview(form, address) {
  const [box, problem] = [form.querySelector(".preview"), form.querySelector(".problem")];
  const turn = (box.turn = Symbol());
  box.replaceChildren();
  box.ariaBusy = null;
  problem.replaceChildren();
  if (!address || !form.checkValidity()) return;
  box.ariaBusy = "true";
  try {
    const { html } = await request(form, address, fieldsOf(form));
    const parts = new DOMParser().parseFromString(html, "text/html").body.children;
    if (turn === box.turn) box.replaceChildren(...parts);
  } catch (error) {
    if (turn === box.turn) problem.textContent = error.message;
  }
  if (turn === box.turn) box.ariaBusy = null;
}

document.addEventListener("input", ({ target: { form } }) => {
  if (form?.querySelector(".preview")) tracked(preview(form, setting(form, "preview")));
});
document.addEventListener("reset", ({ target: form }) => {
  if (form.querySelector(".preview")) preview(form, null);
});
document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-preview]");
  if (button?.form.reportValidity()) tracked(preview(button.form, button.dataset.preview));
});
document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!setting(form, "send")) return;
  event.preventDefault();
  if (setting(form, "preview") && form.querySelector(".preview:empty")) return;
  tracked(busy(form, () => send(form, submitter)));
});
