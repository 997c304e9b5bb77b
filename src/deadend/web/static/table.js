// The table: it shows the frames that the server sends. It knows no rule of the game.

import { isWaiting, listen } from "./actions.js";
import { closeDialogs } from "./dialogs.js";
import { sound } from "./feedback.js";
import { fire } from "./firing.js";
import { fit } from "./fit.js";
import { dropTips } from "./guide.js";
import { actOut, finish, redraw } from "./motion.js";
import { reload, showQuery } from "./navigation.js";
import { hold, passOn } from "./pace.js";
import { ask, say } from "./requests.js";
import { announce, introduce, makeWay, onStage } from "./speech.js";

const { body } = document;
const story = document.getElementById("story");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const BEAT_MS = { slow: 1000, normal: 600, fast: 280, instant: 0 };
const BEATS = { count: 0.5, fire: 0.65, omen: 4.5, "horde-card": 0.6, grow: 0.6, "scavenge-pay": 0.5, waits: 0.7, gain: 0.7, perk: 1, candidate: 0.5, offer: 0.6, "on-camp": 1, "on-escape": 1, use: 0.8, "on-arrive": 1, "on-draw": 1, "on-win": 1, "on-loss": 1, scavenge: 0.4, reveal: 2.6, scout: 0.8, horde: 2.6, stand: 1.6, draw: 1, hero: 1, arrive: 1.2, win: 1.7, loss: 2.2, die: 2.4, "die-immune": 2.4, escape: 2.6, level: 1.9 };
const MOST_LINES = 400;
const NEXT = "#controls :is(.primary, [data-enter])";
let pointing = false; // whether the focus was last moved by a pointer, and not by Tab
let refreshes = 0; // only the latest one counts
let skip = null; // while frames are playing, the way to end them

function tell(lines) {
  story.insertAdjacentHTML("beforeend", lines ?? "");
  while (story.children.length > MOST_LINES) story.firstElementChild.remove();
  // Not at once, which would lay the table out again for each event of a move.
  requestAnimationFrame(() => (story.parentElement.scrollTop = story.parentElement.scrollHeight));
}

/** Puts away the last move's tips and lines. `retold` replaces the story. */
function turnPage(retold) {
  dropTips();
  if (retold !== undefined) story.innerHTML = retold;
  for (const line of story.querySelectorAll("li:not(.earlier)")) line.classList.add("earlier");
}

async function show(answer, source) {
  const focused = pointing || source?.closest("dialog") ? null : document.activeElement.id;
  if (source) closeDialogs();
  else document.getElementById("sheet").close(); // it may be out of date, which the menu cannot be
  makeWay();
  hold();
  body.dataset.token = answer.token;
  let beat = calm.matches ? 0 : BEAT_MS[body.dataset.speed];
  const last = answer.frames.at(-1);
  const unheard = []; // of the frames that were not shown
  const untold = []; // their lines
  let isFirst = true;
  for (const frame of answer.frames) {
    const time = Math.min(beat * 0.7, 520);
    untold.push(frame.lines);
    if (beat || frame === last) {
      redraw(frame.regions, time, () => {
        body.classList.toggle("playing", answer.over || frame !== last);
        if (isFirst) turnPage(answer.story);
        tell(untold.splice(0).join(""));
      });
      isFirst = false;
    }
    if (!beat) unheard.push(frame.sound);
    if (!beat || frame === last) continue;
    sound(frame.sound);
    const pause = beat * (BEATS[frame.kind] ?? 1.4);
    actOut(frame, time, pause);
    fire(frame, pause);
    await new Promise((resolve) => {
      // Changes that begin just after the screen was drawn have the longest time before it is drawn again.
      const afterDrawing = () => requestAnimationFrame(() => setTimeout(resolve));
      const timer = setTimeout(() => (document.hidden ? resolve() : afterDrawing()), pause);
      skip = () => {
        beat = 0;
        clearTimeout(timer);
        finish();
        resolve();
      };
    });
  }
  skip = null;
  sound(...unheard);
  if (answer.over) return reload();
  body.dispatchEvent(new Event("redrawn"));
  focus(focused);
  announce(answer.said, source);
  if (answer.notice) say(answer.notice);
  else if (source?.name === "move") passOn();
}

function focus(id) {
  const kept = ["undo", "hint", "earlier", "slider"].includes(id) && document.getElementById(id);
  const next = document.getElementById("request") ?? onStage(document.querySelector(NEXT));
  if (document.getElementById("chores")) (kept || next)?.setAttribute("aria-describedby", "chores");
  (kept || next)?.focus({ preventScroll: true });
  return kept || next;
}

// While the cards move, a tap or a key only skips ahead.
for (const kind of ["click", "keydown"]) {
  const skipAhead = (event) => {
    if (!skip || event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.detail !== 2 && !event.repeat) skip();
  };
  addEventListener(kind, skipAhead, { capture: true });
}

/** Catches up with whatever has been played that this page has not seen. With `notice`, it says so if there was any. */
async function refresh(fields = { token: body.dataset.token }, notice = "") {
  if (skip || isWaiting()) return;
  const [shown, turn] = [body.dataset.token, ++refreshes];
  const answer = await ask(`${body.dataset.game}/table?${new URLSearchParams(fields)}`);
  if (answer?.frames && !skip && shown === body.dataset.token && turn === refreshes) await show({ ...answer, notice });
}

function goToStep(step, onward) {
  showQuery(`?step=${step}`);
  for (const link of document.querySelectorAll(".languages a")) link.search = `?step=${step}&lang=${link.lang}`;
  document.getElementById("open-piles").dataset.open = `${body.dataset.game}/piles?step=${step}`;
  refresh(onward ? { step, onward } : { step });
}

document.addEventListener("click", ({ target }) => {
  const stepper = target.closest("[data-step]:not([aria-disabled])");
  if (stepper) goToStep(stepper.dataset.step, "onward" in stepper.dataset);
  const drawer = target.closest("#open-story") ?? (target.closest("#diary:not(.open) li > span") && openStory);
  if (drawer?.offsetParent) toggleStory();
});

const openStory = document.getElementById("open-story");
function toggleStory() {
  openStory.setAttribute("aria-expanded", openStory.parentElement.classList.toggle("open"));
  tell();
}

document.addEventListener("pointerdown", () => (pointing = true));

document.addEventListener("keydown", (event) => {
  body.classList.add("keys"); // from now on, show where the focus is
  const inDialog = document.querySelector("dialog[open]");
  if (event.key === "Tab") pointing = false;
  // Enter belongs to a control only if the keyboard chose it. A click leaves the focus wherever it happened to land.
  const chosen = event.target.matches(pointing ? "input" : "input, a, button");
  if (event.key === "Enter" && !inDialog && !chosen && !event.repeat && document.querySelector(NEXT)) {
    event.preventDefault();
    document.querySelector(NEXT).click();
  }
  if (event.key === "Escape" && !inDialog && openStory.parentElement.matches(".open")) toggleStory();
  const undo = event.key === "z" && (event.ctrlKey || event.metaKey) && !event.target.matches("input");
  if (undo && !inDialog && !skip) document.getElementById("undo")?.click();
});

document.addEventListener("change", async ({ target }) => {
  if (target.id === "slider") goToStep(target.value);
  if (!("setting" in target.dataset)) return;
  const value = target.type === "radio" || target.checked ? target.value : "off";
  if (target.name === "speed") body.dataset.speed = value;
  const saved = await ask("settings", new URLSearchParams({ [target.name]: value }));
  if (saved && ["guide", "quick_pace", "always_roll"].includes(target.name) && !("replay" in body.dataset)) refresh({});
});

if (!("replay" in body.dataset)) {
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  addEventListener("online", () => refresh());
}

listen(show, () => refresh(undefined, body.dataset.caughtUp));
const resizing = new ResizeObserver(() => fit());
for (const region of document.querySelectorAll("main > *")) resizing.observe(region);
new ResizeObserver(() => tell()).observe(story.parentElement);
fit();
tell();
introduce(focus());
