// Sends each form[data-send] to the JSON API. On an error, what was typed stays.
// data-then is where to go next, and data-done what to say; both may name {fields} of the reply.

const TOAST_MS = 5000;
let toastTimer;

function toast(text, isError = false) {
  const element = document.getElementById("toast");
  element.textContent = text;
  element.classList.toggle("fail", isError);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.textContent = ""), isError ? 3 * TOAST_MS : TOAST_MS);
}

// Not form.dataset, which a field named "dataset" would hide.
function setting(form, name) {
  return form.getAttribute(`data-${name}`);
}

function filled(pattern, reply, escape = String) {
  return pattern.replace(/\{([\w.]+)\}/g, (_, path) => escape(path.split(".").reduce((at, key) => at[key], reply)));
}

function fieldsOf(form, submitter) {
  const fields = {};
  for (const field of form.elements) {
    const { name, type, value, checked, dataset } = field;
    if (!name || field.disabled || "unsent" in dataset || (type === "submit" && field !== submitter)) continue;
    if ("list" in dataset) fields[name] = [...(fields[name] ?? []), ...(checked ? [value] : [])];
    else if (type === "checkbox") fields[name] = checked;
    else if (type === "radio" ? checked : value || "keepEmpty" in dataset) {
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
  if (!response.ok) throw new Error(reply.error?.message ?? `The server answered ${response.status}.`);
  return reply;
}

function jsonRequest(method, body) {
  return { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
}

// Runs `work` once at a time for a form, and shows its error there.
async function busy(form, work) {
  if (form.ariaBusy === "true") return;
  const problem = form.querySelector(".problem");
  problem?.replaceChildren();
  form.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    if (problem?.isConnected) problem.textContent = error.message;
    else toast(error.message, true);
  }
  form.ariaBusy = null;
}

async function send(form, submitter) {
  const [method, path] = setting(form, "send").split(" ");
  const url = new URL(path, location.origin);
  const fields = fieldsOf(form, submitter);
  const file = form.querySelector("[type=file]")?.files[0];
  for (const pair of Object.entries(file ? { ...fields, filename: file.name } : {})) url.searchParams.set(...pair);
  const reply = await callApi(url, file ? { method, body: file } : jsonRequest(method, fields));
  const [done, then] = [setting(form, "done"), setting(form, "then")];
  if (done) toast(filled(done, reply));
  if (!form.matches("[data-keep]")) form.removeAttribute("data-edited");
  const dialog = form.closest("dialog");
  await go(then ? filled(then, reply, encodeURIComponent) : location.href);
  if (dialog) {
    dialog.close();
    form.reset();
    document.querySelector(`[data-open="${dialog.id}"]`)?.focus();
  }
}

// Shows the parts of a form that go with its [data-switch], and leaves out the fields of the others.
function switchParts() {
  for (const part of all("[data-when]")) {
    const chosen = part.closest("form").querySelector("[data-switch]:is(select, :checked)").value;
    part.hidden = part.dataset.when !== chosen;
    for (const field of all("input, select", part)) field.disabled = part.hidden;
  }
  for (const place of all("[data-origin]")) place.textContent = location.origin;
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!setting(form, "send")) return;
  event.preventDefault();
  tracked(busy(form, () => send(form, submitter)));
});
document.addEventListener("input", ({ target }) => {
  if (target.form?.matches("[data-send]")) target.form.toggleAttribute("data-edited", true);
  if (target.matches("[data-switch]")) switchParts();
});
document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-open]");
  if (opener) document.getElementById(opener.dataset.open).showModal();
  if (target.closest("[data-close]")) target.closest("dialog").close();
});
for (const type of ["DOMContentLoaded", "swapped"]) document.addEventListener(type, switchParts);
