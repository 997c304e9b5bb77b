// Adds a fight's totals up: each perk and bonus lights in turn, and its number rises from those whom it strengthens.

import { setText } from "./motion.js";

const FLASH = [
  { scale: 1 },
  { scale: 1.22, rotate: "-3deg", filter: "brightness(1.7)", zIndex: 9, offset: 0.3 },
  { scale: 1 },
];
const RISE = [
  { opacity: 0, scale: 0.4, translate: "-50% -20%" },
  { opacity: 1, scale: 1.15, translate: "-50% -60%", offset: 0.25 },
  { opacity: 1, scale: 1, translate: "-50% -80%", offset: 0.85 },
  { opacity: 0, scale: 1, translate: "-50% -100%" },
];

const shown = (id) =>
  [...document.querySelectorAll(`main [data-card="${id}"]`)].filter((it) => it.offsetParent && !it.closest("#places"));

/** Acts out a frame's `fires`, or sets the `totals` from which they count. Other frames have neither. */
export function fire({ totals, fires = [] }, time) {
  if (totals) count(totals, time);
  for (const { card, label, hits, helps } of fires) {
    for (const source of shown(card)) source.animate(FLASH, time);
    for (const [id, amount] of Object.entries(hits)) float(amount, shown(id)[0], helps, time);
    if (fires.length === 1) float(label, document.querySelector(".balance"), helps, time);
  }
  if (fires.length) count(fires.at(-1).to, time);
}

function count(totals, time) {
  for (const [side, to] of Object.entries(totals)) {
    const total = document.querySelector(`[data-total=${side}]`);
    for (const animation of total.getAnimations()) animation.cancel();
    if (Number(total.textContent) === to) continue;
    setText(total, to);
    total.animate([{ scale: 1.5 }, { scale: 1 }], { duration: time, easing: "ease-out" });
  }
}

function float(text, over, helps, time) {
  if (!over) return;
  const { x, y, width, height } = over.getBoundingClientRect();
  const spark = Object.assign(document.createElement("b"), { textContent: text, ariaHidden: "true" });
  spark.className = `ghost spark${helps ? "" : " harms"}`;
  Object.assign(spark.style, { left: `${x + width / 2}px`, top: `${y + height * 0.6}px` });
  document.body.append(spark);
  spark.animate(RISE, time).onfinish = () => spark.remove();
}
