// The judge playground: builds a request from the form, shows it as curl, and draws the answers.

const PATH = "/v1/evaluations";
const STARTERS = [
  { name: "refund", type: "boolean", instructions: "Does the customer ask for a refund?" },
  { name: "topic", type: "choice", instructions: "What is the message about?", criteria: "billing\ndelivery\nproduct quality" },
  { name: "mood", type: "score", instructions: "How upset is the customer?", criteria: "calm\nannoyed\nfurious" },
];
const PROMPTS = { choice: "One option to a line, as NAME or NAME: description", score: "One level to a line, lowest first" };

const asking = document.getElementById("asking");

function copyOf(template) {
  return document.getElementById(template).content.firstElementChild.cloneNode(true);
}

function addQuestion(values) {
  const box = copyOf("question");
  for (const field of all("[name]", box)) field.value = values[field.name] ?? "";
  box.querySelector("button").addEventListener("click", () => {
    box.remove();
    update();
  });
  document.getElementById("questions").append(box);
  update();
  return box;
}

function questionIn(box) {
  const [name, type, instructions, text] = all("[name]", box).map((field) => field.value);
  const lines = text.split("\n").map((line) => line.trim()).filter(Boolean);
  const options = lines.map((line) => line.split(/: (.*)/)).map(([option, about]) => [option, about || null]);
  const criteria = { boolean: undefined, choice: Object.fromEntries(options), score: lines }[type];
  return [name, { type, instructions, criteria }];
}

function stateIn(text) {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

function request() {
  const questions = Object.fromEntries(all(".question").map(questionIn));
  return { state: stateIn(document.getElementById("state").value), questions };
}

function shellQuoted(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

function update() {
  const names = new Set();
  for (const box of all(".question")) {
    const [name, type, , criteria] = all("[name]", box);
    criteria.hidden = criteria.disabled = type.value === "boolean";
    criteria.placeholder = PROMPTS[type.value] ?? "";
    name.setCustomValidity(names.has(name.value) ? "Another question has this name." : "");
    names.add(name.value);
  }
  document.getElementById("curl").textContent = [
    `curl ${shellQuoted(location.origin + PATH)}`,
    ...("needsKey" in asking.dataset ? ['-H "Authorization: Bearer $NILAI_JUDGE_API_KEY"'] : []),
    "-H 'Content-Type: application/json'",
    `-d ${shellQuoted(JSON.stringify(request(), null, 2))}`,
  ].join(" \\\n  ");
}

function drawn(name, answer, question) {
  const box = copyOf("answer");
  const odds = answer.probabilities ?? { yes: answer.probability, no: 1 - answer.probability };
  box.querySelector("b").textContent = name;
  box.querySelector(".tag").textContent = answer.choice ?? answer.score ?? (odds.yes >= 0.5 ? "yes" : "no");
  for (const [option, probability] of Object.entries(odds)) {
    const line = copyOf("option");
    line.firstElementChild.textContent = answer.type === "score" ? `${option}: ${question.criteria[option]}` : option;
    line.querySelector("rect + rect").setAttribute("width", `${probability * 100}%`);
    line.lastElementChild.textContent = probability.toFixed(2);
    box.append(line);
  }
  return box;
}

async function ask() {
  const sent = request();
  const { answers } = await callApi(PATH, jsonRequest("POST", sent));
  const boxes = Object.entries(answers).map(([name, answer]) => drawn(name, answer, sent.questions[name]));
  document.getElementById("answers").replaceChildren(...boxes);
}

async function copyCurl() {
  const curl = document.getElementById("curl");
  try {
    await navigator.clipboard.writeText(curl.textContent);
    toast("Copied.");
  } catch {
    getSelection().selectAllChildren(curl); // Without HTTPS or localhost, a page may not write to the clipboard.
    toast("Selected. Press Ctrl-C to copy it.");
  }
}

if (asking) {
  STARTERS.forEach(addQuestion);
  asking.addEventListener("input", update);
  asking.addEventListener("submit", (event) => {
    event.preventDefault();
    busy(asking, ask);
  });
  document.getElementById("copy").addEventListener("click", copyCurl);
  document.getElementById("add-question").addEventListener("click", () => {
    const box = addQuestion({ name: `question${all(".question").length + 1}`, type: "boolean" });
    box.querySelector("[name=instructions]").focus();
  });
}
