// The deck editor. Each change goes to the server, which answers with the page as it should now be.

import { confirmed } from "./dialogs.js";
import { fileOf } from "./editor-files.js";
import "./editor-icons.js";
import { measure, rate } from "./editor-win-rate.js";
import { morph } from "./editor-morph.js";
import { catchUp, enqueue, forgetRefused, isIdle, isPlaced, isUnsent, start, whenIdle } from "./editor-queue.js";
import "./editor-tuning.js";
import { hush, say } from "./requests.js";

const WARNING_MS = 10_000; // for which typing does not clear a warning
const workspace = document.getElementById("workspace");
const news = document.getElementById("news");
const find = document.getElementById("find");
const desk = () => workspace.querySelector(".desk");
const chosen = () => workspace.querySelector(".piles [aria-current]");
const here = () => location.pathname + location.search;
let fading, warnedAt = -Infinity;

function edit(fields, more = {}) {
  const { card, part, abilities } = desk().dataset;
  enqueue({ fields: { card, part, abilities, ...fields }, ...more });
}

function show(answer, step) {
  const changed = answer.token !== document.body.dataset.token;
  document.body.dataset.token = answer.token;
  document.getElementById("unreadable").hidden = true;
  if (step.quietly && !changed) return;
  const [deskBefore, chosenBefore, addressBefore] = [desk(), chosen(), here()];
  const typing = step.typed && !(answer.stale && isPlaced(step)) ? document.activeElement : null;
  morph(workspace, answer.html, (field) => field === typing || isUnsent(field.name));
  filter();
  if (answer.address !== addressBefore) history[step.pushes ? "pushState" : "replaceState"](null, "", answer.address);
  for (const link of document.querySelectorAll(".languages a")) link.search = new URLSearchParams([...new URLSearchParams(location.search), ["lang", link.lang]]);
  document.title = document.title.replace(/^.* · /, () => `${workspace.querySelector("h1").textContent} · `);
  rate(answer.game);
  if (changed) measure();
  if (answer.stale || answer.warning) warn(answer.warning || answer.notice);
  else if (step.fields) tell(answer.notice);
  if (desk() !== deskBefore) forgetRefused();
  if (desk() !== deskBefore || step.pushes) scrollTo(0, 0);
  if (desk() !== deskBefore && desk().offsetParent) chosen()?.scrollIntoView({ block: "nearest" });
  focus(answer.focus || step.focus, chosenBefore);
}

function focus(id, otherwise) {
  if (!id) return;
  const target = [document.getElementById(id), document.getElementById("subject"), otherwise].find((it) => it?.offsetParent);
  target?.focus();
  if (target?.type === "text") target.select();
}

function warn(text) {
  say(text);
  warnedAt = performance.now();
}

function tell(notice) {
  if (performance.now() - warnedAt > WARNING_MS) hush();
  news.textContent = notice;
  clearTimeout(fading);
  fading = setTimeout(() => (news.textContent = ""), 3000 + 60 * notice.length);
}

function filter() {
  const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
  for (const item of workspace.querySelectorAll(".pile li")) item.hidden = !fold(`${item.querySelector(".name").textContent}\n${item.dataset.tags}`).includes(fold(find.value));
}

function upload(input, dropped) {
  const file = fileOf(input, dropped);
  if (file) edit({ do: "picture", value: input.dataset.picture, file: file.name }, { file });
}

async function press(button) {
  const { do: action, confirm, source, field = "" } = button.dataset;
  if (button.getAttribute("aria-disabled") === "true" || (confirm && !(await confirmed(confirm)))) return;
  if (action === "add-card") find.value = "";
  const value = source ? document.getElementById(source).value : button.value;
  edit({ do: action, value, field, ...(action === "add-card" && { part: "" }) }, { pushes: action === "add-card" });
}

// Numbers are typed in fields of text, since a browser's own number field drops the characters that it dislikes.
function stepBy(input, step) {
  if (!/^[-+]?\d*$/.test(input.value.trim())) return;
  const { least, most = Infinity } = input.dataset;
  input.value = Math.max(least, Math.min(most, (Number(input.value) || 0) + step));
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

workspace.addEventListener("input", ({ target }) => {
  if (target === find) filter();
  if (!target.name || target.form) return;
  const isBox = target.type === "checkbox";
  edit({ do: "set", field: target.name, was: target.defaultValue ?? "", value: isBox && !target.checked ? "" : target.value }, { typed: !isBox && !target.matches("select") });
});

workspace.addEventListener("submit", (event) => {
  if (!event.target.dataset.do) return;
  event.preventDefault();
  event.stopPropagation();
  edit({ do: event.target.dataset.do, ...Object.fromEntries(new FormData(event.target)) });
});

document.getElementById("sheet").addEventListener("click", ({ target }) => {
  const button = target.closest("[data-do]");
  if (button) press(button);
});

workspace.addEventListener("change", ({ target }) => target.dataset.picture && upload(target));

workspace.addEventListener("click", (event) => {
  const target = event.target.closest("[data-go], button[data-do], [data-step], .skip");
  if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (target.matches(".skip")) focus("subject");
  else if (target.href) enqueue({ address: target.href, pushes: true, focus: target.dataset.go || "subject" });
  else if (target.dataset.step) stepBy(target.parentElement.querySelector("input"), Number(target.dataset.step));
  else if (event.detail < 2 || target.id === "undo") press(target); // a double click would remove the next card too
});

// A picture can be dropped on its place, or on the card.
for (const kind of ["dragover", "drop"]) {
  workspace.addEventListener(kind, (event) => {
    const place = event.target.closest(".slot") ?? (event.target.closest(".of-card") && workspace);
    const input = place?.querySelector("[data-picture]:enabled");
    if (!input) return;
    event.preventDefault();
    if (kind === "drop") upload(input, event.dataTransfer.files[0]);
  });
}

// The arrow keys move among the cards, and Enter in the search box opens the first that is found.
workspace.addEventListener("keydown", (event) => {
  const cards = () => [...workspace.querySelectorAll(".pile li:not([hidden]) a")];
  if (event.target === find && event.key === "Enter") cards()[0]?.click();
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (event.target.dataset.least && ["ArrowUp", "ArrowDown"].includes(event.key)) {
    event.preventDefault();
    stepBy(event.target, -step);
  }
  if (!step || event.altKey || !event.target.matches(".pile a")) return;
  event.preventDefault();
  const ahead = step > 0 ? cards() : cards().reverse();
  const rest = ahead.slice(ahead.indexOf(event.target) + 1);
  const sideways = event.key === "ArrowLeft" || event.key === "ArrowRight";
  rest.find((card) => sideways || card.getBoundingClientRect().left === event.target.getBoundingClientRect().left)?.focus();
});

// Escape goes from the form back to its card. In a field of text, Ctrl-Z is the browser's own.
document.addEventListener("keydown", ({ target, key, ctrlKey, metaKey, shiftKey }) => {
  if (key === "Escape" && target.closest(".desk")) chosen()?.focus();
  if (key === "z" && (ctrlKey || metaKey) && !shiftKey && !target.closest("input, textarea, dialog")) document.getElementById("undo")?.click();
});

// Playing, printing and leaving wait for the last keystroke to be saved.
document.addEventListener("click", (event) => {
  const target = event.target.closest("[data-open], [data-post], .bar form button, #to-decks, .masthead a");
  if (!target || isIdle()) return;
  event.preventDefault();
  event.stopPropagation();
  whenIdle(() => target.click());
}, true);

addEventListener("popstate", () => enqueue({ address: here(), focus: "subject" }));
addEventListener("focus", () => isIdle() && catchUp()); // back from a spreadsheet

const piles = workspace.querySelector(".piles");
piles.scrollTop = (chosen()?.getBoundingClientRect().top ?? 0) - piles.getBoundingClientRect().top - piles.clientHeight / 2;
start(show);
