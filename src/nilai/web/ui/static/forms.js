// Sends each form[data-send] to the JSON API. On an error, what was typed stays.
// data-then is where to go next, and data-done what to say; both may name {fields} of the reply.

const TOAST_MS = 5000;
const CONFLICT_ADVICE = "What you typed is kept. Send it again to apply it to the newest version.";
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
    } else if (type === "checkbox") {
      fields[name] = checked;
    } else if (type === "radio" ? checked : value || "keepEmpty" in dataset) {
      fields[name] = "json" in dataset ? JSON.parse(value) : value;
    }
  }
  return fields;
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
  for (const pair of Object.entries({ ...fields, filename: file.name })) {
    url.searchParams.set(...pair);
  }
  return callApi(url, { method, body: file });
}

// Shows the other person's change, and moves the draft onto it.
async function explainConflict(form, error) {
  await load("refresh");
  const draft = draftOf(form);
  if (!draft || !form.isConnected) return error;
  keepDraft(form, { ...draft, send: setting(form, "send") });
  return new Error(`${error.message} ${CONFLICT_ADVICE}`);
}

async function send(form, submitter) {
  // A morph may give this element to another row's form, so all is read before the first wait.
  const [key, draft, dialog] = [draftKey(form), draftOf(form), form.closest("dialog")];
  const [done, then] = [setting(form, "done"), setting(form, "then")];
  const sentFrom = location.href;
  let reply;
  try {
    reply = await request(form, draft?.send ?? setting(form, "send"), fieldsOf(form, submitter));
  } catch (error) {
    if (draftKey(form) !== key) return toast(error.message, true);
    throw error.code === "conflict" ? await explainConflict(form, error) : error;
  }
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

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!setting(form, "send")) return;
  event.preventDefault();
  tracked(busy(form, () => send(form, submitter)));
});
