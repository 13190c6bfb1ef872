// The judge playground: builds a request from the form, shows it as curl, and draws the answers.
// The form and its answers are kept for the tab, so Back and reload show the same request.

const PATH = "/v1/evaluations";
const KEPT = "judge playground";
const STARTER = {
  state: "I was charged twice for my order and nobody answers my emails. I want my money back.",
  stateAs: "text",
  questions: [
    { name: "refund", type: "boolean", instructions: "Does the customer ask for a refund?" },
    {
      name: "topic",
      type: "choice",
      instructions: "What is the message about?",
      criteria: "billing\ndelivery\nproduct quality",
    },
    {
      name: "mood",
      type: "score",
      instructions: "How upset is the customer?",
      criteria: "calm\nannoyed\nfurious",
    },
  ],
};
const PROMPTS = {
  choice: "One option to a line, as NAME or NAME: description",
  score: "One level to a line, lowest first",
};

const asking = document.getElementById("asking");
const stateField = document.getElementById("state");
const readingField = document.getElementById("state-as");
let answered = null; // The latest answers, with the body and the questions that they are for.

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
  return box;
}

function typed() {
  const valuesIn = (box) => all("[name]", box).map(({ name, value }) => [name, value]);
  const questions = all(".question").map((box) => Object.fromEntries(valuesIn(box)));
  return { state: stateField.value, stateAs: readingField.value, questions };
}

function criteriaOf({ type, criteria }) {
  const lines = linesOf(criteria);
  if (type !== "choice") return type === "score" ? lines : undefined;
  const options = lines.map((line) => line.split(/: (.*)/));
  return Object.fromEntries(options.map(([option, about]) => [option, about || null]));
}

function questions() {
  const entryOf = (question) => {
    const { name, type, instructions } = question;
    return [name, { type, instructions, criteria: criteriaOf(question) }];
  };
  return Object.fromEntries(typed().questions.map(entryOf));
}

function stateFault() {
  try {
    if (readingField.value === "json") JSON.parse(stateField.value);
    return "";
  } catch (error) {
    return `The state is not JSON: ${error.message}`;
  }
}

// A JSON state is sent as it was typed, since JavaScript would round its long numbers.
function requestBody() {
  const isJson = readingField.value === "json";
  const state = isJson ? stateField.value.trim() : JSON.stringify(stateField.value);
  const asked = JSON.stringify(questions(), null, 2).replaceAll("\n", "\n  ");
  return `{\n  "state": ${state},\n  "questions": ${asked}\n}`;
}

function shellQuoted(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

function curlCommand() {
  const key = '-H "Authorization: Bearer $NILAI_JUDGE_API_KEY"';
  return [
    `curl ${shellQuoted(location.origin + PATH)}`,
    ...(asking.hasAttribute("data-needs-key") ? [key] : []),
    "-H 'Content-Type: application/json'",
    `-d ${shellQuoted(requestBody())}`,
  ].join(" \\\n  ");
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
  stateField.setCustomValidity(stateFault());
  asking.toggleAttribute("data-edited", answered !== null && answered.body !== requestBody());
  document.getElementById("curl").textContent = stateFault() || curlCommand();
  try {
    sessionStorage.setItem(KEPT, JSON.stringify({ ...typed(), answered }));
  } catch {
    sessionStorage.removeItem(KEPT); // It is too long to keep.
  }
}

function drawn(name, answer, question) {
  const box = copyOf("answer");
  const odds = answer.probabilities ?? { yes: answer.probability, no: 1 - answer.probability };
  const verdict = answer.choice ?? answer.score ?? (odds.yes >= 0.5 ? "yes" : "no");
  box.querySelector("b").textContent = name;
  box.querySelector(".tag").textContent = verdict;
  for (const [option, probability] of Object.entries(odds)) {
    const line = copyOf("option");
    const level = answer.type === "score" ? `: ${question.criteria[option]}` : "";
    line.firstElementChild.textContent = option + level;
    line.querySelector("rect + rect").setAttribute("width", `${probability * 100}%`);
    line.lastElementChild.textContent = probability.toFixed(2);
    box.append(line);
  }
  return box;
}

function drawAnswers() {
  const { answers, asked } = answered;
  const boxes = Object.entries(answers).map(([name, answer]) => drawn(name, answer, asked[name]));
  document.getElementById("answers").replaceChildren(...boxes);
}

async function ask() {
  const [body, asked] = [requestBody(), questions()];
  const { answers } = await callApi(PATH, { ...jsonRequest("POST"), body });
  answered = { body, asked, answers };
  drawAnswers();
  update();
}

async function copyCurl() {
  const curl = document.getElementById("curl");
  try {
    await navigator.clipboard.writeText(curl.textContent);
    toast("Copied.");
  } catch {
    // Without HTTPS or localhost, a page may not write to the clipboard.
    getSelection().selectAllChildren(curl);
    toast("Selected. Press Ctrl-C to copy it.");
  }
}

function start() {
  const kept = JSON.parse(sessionStorage.getItem(KEPT)) ?? STARTER;
  stateField.value = kept.state;
  readingField.value = kept.stateAs;
  kept.questions.forEach(addQuestion);
  answered = kept.answered ?? null;
  if (answered) drawAnswers();
  update();
  asking.addEventListener("input", update);
  asking.addEventListener("submit", (event) => {
    event.preventDefault();
    busy(asking, ask);
  });
  document.getElementById("copy").addEventListener("click", copyCurl);
  document.getElementById("add-question").addEventListener("click", () => {
    const box = addQuestion({ name: `question${all(".question").length + 1}`, type: "boolean" });
    update();
    box.querySelector("[name=instructions]").focus();
  });
}

if (asking) start();
