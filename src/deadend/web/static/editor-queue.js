// The editor's requests, sent one at a time. What is typed waits here until the server has it, through a reload too.

import { say } from "./requests.js";
import { waitFor } from "./waiting.js";

const TYPING_MS = 120;
const RETRY_MS = 3000;
const state = document.body.dataset;
const store = `deadend-edits ${state.base}`;
const thisPage = Math.random().toString(36).slice(2);
const queue = [];
let refused = []; // changes to fields that the server would not take, which the page still shows
let receive, sending, timer, offline;
const waiters = [];

export const isIdle = () => !queue.length;
export const isUnsent = (field) => [...queue, ...refused].some((step) => step.fields?.field === field);
export const forgetRefused = () => (refused = []);
export const isPlaced = (step) => /^ability($|\.)/.test(step.fields.field); // known by a place, which may shift
const isSet = (step) => step.fields?.do === "set";
const sameField = (one, other) => ["card", "field"].every((key) => one.fields[key] === other.fields?.[key]);
export const whenIdle = (action) => waiters.push(action);

/** `show` gets each answer, and the step that it answers. */
export function start(show) {
  receive = show;
  const { steps = [], ...sender } = JSON.parse(stored((storage) => storage.getItem(store)) ?? "{}");
  for (const fields of steps) enqueue({ fields: { ...sender, ...fields }, resent: true });
}

/** A step has the `fields` of an edit, perhaps with a `file`, or else the `address` of something to show: by default, this page. */
export function enqueue(step) {
  const last = queue.at(-1);
  const goesOn = step.typed && last?.typed && last !== sending && sameField(last, step);
  if (goesOn) queue.pop();
  refused = step.fields?.do === "undo" ? [] : refused.filter((it) => !sameField(it, step));
  queue.push(step);
  remember();
  if (!step.typed) send();
  else timer ??= setTimeout(send, TYPING_MS);
}

/** Tries again what was refused, and asks for the deck as it is now. */
export function catchUp() {
  for (const step of [...refused, { quietly: true }]) enqueue(step);
}

async function send() {
  clearTimeout(timer);
  timer = undefined;
  if (sending || !queue.length) return;
  const step = (sending = queue[0]);
  const answer = await (step.quietly ? request(step) : waitFor(request(step))).catch(() => null);
  sending = null;
  if (!answer && step.fields) {
    if (!offline) say(state.unsaved);
    offline = true;
    timer ??= setTimeout(send, RETRY_MS);
    return;
  }
  offline = false;
  queue.shift();
  // The steps behind a stale one were made on the same old page. Only a named field still means the same.
  if (answer?.stale) queue.push(...queue.splice(0).filter((it) => isSet(it) && !isPlaced(it)));
  if (isSet(step) && !answer.html && !queue.some((it) => sameField(step, it))) refused.push(step);
  if (answer?.html) receive(answer, step);
  else if (answer?.unreadable) document.getElementById("unreadable").hidden = false;
  else if (answer || !step.quietly) say(answer?.error ?? state.offline);
  document.body.classList.toggle("refused", refused.length > 0 || !document.getElementById("unreadable").hidden);
  remember();
  if (queue.length) send();
  else for (const action of waiters.splice(0)) action();
}

async function request({ fields, file, address = !fields && location.href }) {
  const headers = { "X-Deadend": "1" };
  const form = new URLSearchParams({ token: state.token, page: thisPage, ...fields });
  const response = await (address ? fetch(address, { headers })
    : file ? fetch(`${state.base}/picture?${form}`, { method: "POST", headers, body: file })
    : fetch(`${state.base}/edit`, { method: "POST", headers, body: form }));
  const isJson = response.headers.get("Content-Type") === "application/json";
  return isJson ? response.json() : { error: await response.text() };
}

function remember() {
  const steps = queue.filter((step) => step.typed || step.resent).map((step) => step.fields);
  document.body.classList.toggle("sending", queue.some((step) => step.fields));
  const kept = JSON.stringify({ token: state.token, page: thisPage, steps });
  stored((storage) => (steps.length ? storage.setItem(store, kept) : storage.removeItem(store)));
}

/** Returns what `action` makes of this tab's storage. */
export function stored(action) {
  try {
    return action(sessionStorage);
  } catch {
    return null; // a browser may refuse all storage
  }
}

addEventListener("beforeunload", (event) => {
  if (offline && queue.some((step) => step.fields)) event.preventDefault();
});
