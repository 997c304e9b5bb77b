// The guide's tips: one at a time, and each only until the player has seen it.

import { askUnseen } from "./requests.js";

const holder = document.getElementById("tip");
const seen = new Set();
const remember = (fields) => askUnseen("settings", new URLSearchParams(fields));

function retire() {
  const tip = holder.querySelector(".tip:not([hidden])");
  if (!tip) return;
  tip.remove();
  seen.add(tip.dataset.tip);
  remember({ seen: tip.dataset.tip });
}

// The move that put a tip away was answered before the server knew that it had been seen.
document.body.addEventListener("refilled", () => {
  for (const tip of holder.querySelectorAll(".tip")) if (seen.has(tip.dataset.tip)) tip.remove();
  holder.firstElementChild?.removeAttribute("hidden");
});

document.addEventListener("change", ({ target }) => target.name === "guide" && seen.clear());

/** Those that were not reached come back when their idea next comes up. */
export function dropTips() {
  retire();
  holder.replaceChildren();
}

holder.addEventListener("click", ({ target }) => {
  if (!target.closest("button")) return;
  if ("guideOff" in target.dataset) {
    holder.replaceChildren();
    document.querySelector("[name=guide]").checked = false;
    remember({ guide: "off" });
  }
  retire();
  holder.firstElementChild?.removeAttribute("hidden");
  (holder.querySelector(".got-it") ?? document.querySelector("#controls :is(.primary, [data-enter])"))?.focus();
});
