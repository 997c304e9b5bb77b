// Buttons and forms that act through the server: data-post, data-open, data-scripted and data-confirm.
// A form asks first if a field with data-at-zero holds 0. A button with data-queue may be tapped again before the last answer has come.

import { confirmed, labelOf, showSheet } from "./dialogs.js";
import { go, reload } from "./navigation.js";
import { ask, hush, say } from "./requests.js";

const DOUBLE_TAP_MS = 250;
const DOUBLE_TAP_PX = 24;
const { body } = document;
const queue = []; // taps that came while an answer was awaited, each with the token of the table that it was meant for
let awaited = null; // the button or form whose answer has not come
let lastTap = { timeStamp: -Infinity };
let byFinger = false; // a click does not tell before iOS 18.2

export const isWaiting = () => Boolean(awaited);

/** `receive` gets each answer that holds a table. `recover` runs after a change that may or may not have been made. */
export function listen(receive, recover) {
  async function send(source, address, fields) {
    awaited = source;
    source.setAttribute("aria-busy", "true");
    const answer = await ask(address, fields);
    if (answer?.go) {
      go(answer.go);
      return; // still waiting, so that nothing is sent twice while the next page loads
    }
    awaited = null;
    source.removeAttribute("aria-busy");
    const taps = queue.splice(0);
    if (answer?.frames) await receive(answer, source);
    if (answer?.dialog) showSheet(answer.dialog);
    for (const { button } of taps) button.removeAttribute("aria-busy");
    if (answer && !answer.notice && !answer.dialog) resume(taps);
    else if (!answer && fields) recover?.();
  }

  async function post(source, address, pairs) {
    const fields = new URLSearchParams(pairs);
    fields.set("token", body.dataset.token ?? ""); // of the table on which the choice was made
    if (source.dataset.confirm && !(await confirmed(source.dataset.confirm, source))) return;
    const costs = [...source.querySelectorAll("[data-at-zero]:enabled")].filter((it) => it.valueAsNumber === 0).map((it) => it.dataset.atZero);
    if (costs.length && !(await confirmed([...costs, source.dataset.wayBack].join(" "), source.querySelector("button.primary")))) return;
    hush();
    await send(source, address, fields);
  }

  function press(button) {
    if (button.dataset.open) send(button, button.dataset.open);
    else post(button, button.dataset.post, button.name ? [[button.name, button.value]] : []);
  }

  /** Makes the first of the queued taps if it still means what it meant, and otherwise says that it was not made. */
  function resume([tap, ...later]) {
    if (!tap) return;
    const stillMeant = tap.token === body.dataset.token || "queue" in tap.button.dataset || tap.button.dataset.open;
    const button = stillMeant && sameButton(tap.button);
    if (button) press(button);
    const dropped = button ? later : [tap, ...later];
    if (awaited) queue.push(...later);
    else if (dropped.length) say(`${body.dataset.tooSoon} ${dropped.map((it) => labelOf(it.button)).join(", ")}`);
  }

  document.addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"));

  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-post], [data-open]");
    if (!button || button.getAttribute("aria-disabled") === "true") return;
    if (button.dataset.post && isDoubleTap(event, button)) return;
    if (button.dataset.post) lastTap = event;
    if (!awaited) press(button);
    else if (button !== awaited || "queue" in button.dataset) {
      button.setAttribute("aria-busy", "true");
      queue.push({ button, token: body.dataset.token });
    }
  });

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (form.method === "dialog") return;
    if (awaited || "scripted" in form.dataset) event.preventDefault();
    if (awaited) return;
    if ("scripted" in form.dataset) post(form, form.getAttribute("action"), new FormData(form));
    else awaited = form;
  });

  document.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });

  addEventListener("pageshow", (event) => {
    if (event.persisted) reload(); // the back button may bring an old table
  });
}

/** Returns the button on show that does what this one did before the table was redrawn, if there is one. */
function sameButton(old) {
  const action = ({ dataset, name, value }) => [dataset.post, dataset.open, name, value].join(" ");
  const usable = document.querySelectorAll(":is([data-post], [data-open]):not([aria-disabled])");
  return [...usable].find((button) => button.offsetParent && action(button) === action(old));
}

/** Tells the second half of a double click or tap, which may land on the next move's button. */
function isDoubleTap(event, button) {
  const near = Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < DOUBLE_TAP_PX;
  const quick = event.detail > 0 && near && event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS;
  // Two like cards in a row are two taps on one spot, so there only the time tells.
  return "queue" in button.dataset ? quick && (byFinger || event.detail === 2) : event.detail === 2 || (quick && byFinger);
}
