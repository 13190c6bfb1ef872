// A field shows what the server rendered, unless its form has a draft.
// A draft is what was typed into a form[data-send] and is not saved yet. With data-draft="KEY"
// it lasts as long as the tab, through other rows, other pages and reloads. Without, it lasts until
// the address changes or its dialog closes.

const passingDrafts = new Map();

// Not form.dataset, which a field named "dataset" would hide.
function setting(form, name) {
  return form.getAttribute(`data-${name}`);
}

function draftKey(form) {
  return `draft:${setting(form, "draft") ?? form.getAttribute("id") ?? setting(form, "send")}`;
}

// `send` is where the form went when the draft began. It names the version that was being edited.
function draftOf(form) {
  const key = draftKey(form);
  return passingDrafts.get(key) ?? JSON.parse(sessionStorage.getItem(key));
}

function keepDraft(form, draft) {
  const key = draftKey(form);
  passingDrafts.set(key, draft);
  form.toggleAttribute("data-edited", true);
  try {
    if (form.hasAttribute("data-draft")) sessionStorage.setItem(key, JSON.stringify(draft));
  } catch {
    toast("This draft is too long to outlast the page. Save it before you go on.", true);
  }
}

function forgetDraft(key) {
  passingDrafts.delete(key);
  sessionStorage.removeItem(key);
}

function discardDraft(form) {
  forgetDraft(draftKey(form));
  form.querySelector(".problem")?.replaceChildren();
  form.reset();
  showFields();
}

function fieldsIn(form) {
  return [...form.elements].filter((field) => field.matches("input, select, textarea"));
}

function fieldKey(field) {
  return field.type === "checkbox" ? `${field.name}=${field.value}` : field.name;
}

function noteEdit(field) {
  const { form } = field;
  const draft = draftOf(form) ?? { send: setting(form, "send"), fields: {} };
  const typed = field.type === "checkbox" ? field.checked : field.value;
  keepDraft(form, { ...draft, fields: { ...draft.fields, [fieldKey(field)]: typed } });
}

function showField(field, typed) {
  if (field.type === "checkbox") {
    field.checked = typed ?? field.defaultChecked;
  } else if (field.type === "radio") {
    field.checked = typed === undefined ? field.defaultChecked : typed === field.value;
  } else if (field.type === "select-one") {
    const options = [...field.options];
    const served = options.find((option) => option.defaultSelected) ?? options[0];
    const chosen = options.find((option) => option.value === typed) ?? served;
    if (chosen) chosen.selected = true;
  } else if (field.type !== "file" && field.value !== (typed ?? field.defaultValue)) {
    field.value = typed ?? field.defaultValue;
  }
}

// `inUse` is a field that is being typed in, and must not change.
function showFields(inUse) {
  for (const form of all("form[data-send], form[data-filter]")) {
    const draft = form.hasAttribute("data-send") ? draftOf(form) : null;
    form.setAttribute("autocomplete", "off"); // Or the browser brings back what it remembers.
    form.toggleAttribute("data-edited", draft !== null);
    for (const field of fieldsIn(form)) {
      if (field !== inUse) showField(field, draft?.fields[fieldKey(field)]);
    }
  }
  switchParts();
}

// Shows the parts of a form that go with its [data-switch], and leaves out the others' fields.
function switchParts() {
  for (const part of all("[data-when]")) {
    const chosen = part.closest("form").querySelector("[data-switch]:is(select, :checked)").value;
    part.hidden = part.dataset.when !== chosen;
    for (const field of all("input, select", part)) field.disabled = part.hidden;
  }
}

document.addEventListener("shown", ({ detail: cause }) => {
  const focused = document.activeElement;
  const isSearching = ["filter", "refresh"].includes(cause) && isFilter(focused);
  if (cause !== "refresh") passingDrafts.clear();
  showFields(isSearching && isTypedIn(focused) ? focused : null);
});
document.addEventListener("input", ({ target }) => {
  if (target.form?.matches("[data-send]") && !isFilter(target)) noteEdit(target);
  if (target.matches("[data-switch]")) switchParts();
});
document.addEventListener("click", ({ target }) => {
  const form = target.closest("[data-discard]")?.form;
  if (form) discardDraft(form);
});
document.addEventListener(
  "close",
  ({ target }) => all("form[data-send]:not([data-draft])", target).forEach(discardDraft),
  { capture: true },
);
