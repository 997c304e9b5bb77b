// Redrawing parts of the table so that cards are seen to turn over, travel and leave.

import { fit } from "./fit.js";
import { refill } from "./refill.js";

const EASE = "cubic-bezier(.2, .8, .2, 1)";
const SHAKE = [0, -7, 6, -5, 3, 0].map((x) => ({ translate: `${x}px 0`, rotate: `${x / 2}deg` }));
const SWELL = [{ scale: 1 }, { scale: 1.13, filter: "brightness(1.25)", offset: 0.35 }, { scale: 1 }];
const SLOW_TURN = [
  { transform: "perspective(900px) rotateY(180deg) scale(.6)", easing: "ease-out" },
  { transform: "perspective(900px) rotateY(180deg)", offset: 0.15, easing: "cubic-bezier(.6, 0, .9, .6)" },
  { transform: "perspective(900px) rotateY(90deg) scale(1.1)", offset: 0.55, easing: "ease-out" },
  { transform: "perspective(900px) rotateY(0deg)", offset: 0.7 },
  { transform: "perspective(900px) rotateY(0deg)" },
];
// The glow itself stays as it is, or the whole screen would be painted anew in every frame.
const WOUND = [{ opacity: 1, scale: 1 }, { opacity: 0, scale: 1.2 }].map((it) => ({ ...it, boxShadow: "inset 0 0 30vmin 4vmin #c8281e" }));
const HURT = new Set(["break", "infect", "sick", "cancel", "silence", "swap-out", "mark", "worn-out", "hinder"]);
const SCRIPTED = new Set(["controls", "panel", "tip", "tools"]); // other scripts change these regions
const drawn = new Map(); // each region's HTML, so that one that stays the same is not laid out again

/** Returns each card on the table, by its region, its id and its number among its copies there. */
function survey() {
  const found = new Map();
  for (const region of document.querySelectorAll("#reveal, #places, #stage, #group, #stash")) {
    const copies = {};
    for (const element of region.querySelectorAll("[data-card]")) {
      const id = element.dataset.card;
      copies[id] = (copies[id] ?? 0) + 1;
      found.set(`${region.id} ${id} ${copies[id]}`, { element, id, box: element.getBoundingClientRect() });
    }
  }
  return found;
}

function totals() {
  return Object.fromEntries([...document.querySelectorAll("[data-total]")].map((it) => [it.dataset.total, it]));
}

/**
 * `time` is how long the movement takes, in milliseconds. With 0, nothing moves. `alongside` makes the frame's other
 * changes to the page, at the one moment when they cost no layout of their own.
 */
export function redraw(regions, time, alongside) {
  finish();
  const [before, counted] = time ? [survey(), totals()] : [];
  const changed = Object.entries(regions).filter(([name, html]) => drawn.get(name) !== html || SCRIPTED.has(name));
  // Chromium styles the whole page when the focused element is removed, unless nothing else has changed yet.
  if (changed.some(([name]) => document.getElementById(name).contains(document.activeElement))) document.activeElement.blur();
  alongside();
  for (const [name, html] of changed) {
    refill(document.getElementById(name), html, SCRIPTED.has(name));
    drawn.set(name, html);
  }
  document.body.dispatchEvent(new Event("refilled")); // the last chance for a change that needs no second layout
  fit();
  if (!time) return;
  const after = survey();
  const gone = [...before].filter(([key]) => !after.has(key)).map(([, card]) => card);
  for (const [key, card] of after) {
    const index = before.has(key) ? -1 : gone.findIndex((other) => other.id === card.id);
    const origin = before.get(key) ?? (index < 0 ? null : gone.splice(index, 1)[0]);
    if (origin) travel(card, origin.box, time);
    else if (!card.element.closest("#reveal")) turnOver(card.element, time);
  }
  for (const card of gone) leave(card, time);
  for (const [side, total] of Object.entries(totals())) countUp(total, Number(counted[side]?.textContent ?? 0), time);
}

function travel({ element, box }, from, time) {
  const x = from.x + from.width / 2 - box.x - box.width / 2;
  const y = from.y + from.height / 2 - box.y - box.height / 2;
  if (!box.width || !from.width || Math.hypot(x, y, from.width - box.width) < 2) return;
  if (element.parentElement.closest("[data-card]") && Math.abs(from.width - box.width) < 8) return; // it rides along
  const start = { translate: `${x}px ${y}px`, scale: from.width / box.width, zIndex: 5 };
  element.animate([start, { translate: "0 0", scale: 1, zIndex: 5 }], { duration: time, easing: EASE });
}

function turnOver(element, time) {
  const frames = [{ transform: "perspective(700px) rotateY(90deg) scale(1.15)" }, { transform: "perspective(700px)" }];
  element.animate(frames, { duration: time, easing: EASE });
}

function leave({ element, box }, time) {
  if (!box.width || !element.matches(".card, .gear, .chip") || element.isConnected) return;
  element.classList.add("ghost");
  element.inert = true;
  for (const side of ["left", "top", "width", "height"]) element.style[side] = `${box[side]}px`;
  document.body.append(element);
  const end = element.matches(".gear") ? { translate: "0 70px", rotate: "70deg" } : { translate: "0 -24px", scale: 0.8 };
  const fall = element.animate([{ opacity: 1 }, { ...end, opacity: 0 }], { duration: time, easing: "ease-in" });
  fall.onfinish = () => element.remove();
}

/** Keeps the text's node, since a new one would have the table's `:has()` rules tried again. */
export function setText(element, text) {
  if (!element.firstChild) element.append(text);
  else if (element.firstChild.data !== String(text)) element.firstChild.data = text;
}

function countUp(total, from, time) {
  const to = Number(total.textContent);
  if (from === to) return;
  const swell = total.animate([{ scale: 1.4 }, { scale: 1 }], { duration: time, easing: EASE });
  (function tick() {
    const share = swell.playState === "running" ? swell.currentTime / time : 1;
    setText(total, Math.round(from + (to - from) * share));
    if (share < 1) requestAnimationFrame(tick);
  })();
  swell.onfinish = () => setText(total, to);
}

/** Draws the eye to the cards that an event concerns. */
export function actOut({ kind, card, other, banner }, time, pause) {
  document.querySelector("#reveal .turning")?.animate(SLOW_TURN, { duration: pause });
  const find = (id) => [...document.querySelectorAll(`main [data-card="${id}"]`)].at(-1);
  if (!["draw", "arrive", "hero", "scout", "scavenge"].includes(kind)) find(card)?.animate(HURT.has(kind) ? SHAKE : SWELL, time * 1.3);
  find(other)?.animate(SWELL, time * 1.3);
  if (kind === "loss" || kind.startsWith("die")) {
    document.body.animate(WOUND, { duration: pause, pseudoElement: "::after" });
  }
  if (banner) {
    const strip = document.getElementById("banner");
    setText(strip, banner);
    strip.className = kind;
    const shown = { opacity: 1, scale: 1 };
    strip.animate([{ opacity: 0, scale: 1.7 }, { ...shown, offset: 0.15 }, { ...shown, offset: 0.85 }, { opacity: 0 }], pause);
  }
}

export function finish() {
  for (const animation of document.getAnimations()) if (!(animation instanceof CSSAnimation)) animation.finish();
  for (const ghost of document.querySelectorAll(".ghost")) ghost.remove();
}
