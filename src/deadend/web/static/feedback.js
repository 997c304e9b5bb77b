// Plays the table's sounds and vibrations, as far as the menu's switches allow.

import { SOUNDS, schedule } from "./sounds.js";

const switchOf = (name) => document.querySelector(`#menu [name=${name}]`);
const isOn = (name) => switchOf(name)?.checked;
let context = null;

/** Plays the most important of these sounds, if any. */
export function sound(...names) {
  const name = Object.keys(SOUNDS).findLast((known) => names.includes(known));
  if (!name || document.hidden) return;
  if (context && isOn("sound")) schedule(context, name);
  if (SOUNDS[name].buzz && isOn("vibration")) navigator.vibrate?.(SOUNDS[name].buzz);
}

// A browser starts audio only while it handles a tap or a key. That is slow, so it begins as the finger lands.
function wake() {
  if (isOn("sound")) (context ??= new AudioContext()).resume();
}
for (const kind of ["pointerdown", "click", "keydown"]) addEventListener(kind, wake, { capture: true });

document.addEventListener("change", ({ target }) => {
  if (target.name === "sound" && !target.checked) context?.suspend();
  if (["sound", "vibration"].includes(target.name) && target.checked) sound("blow");
});

if (!navigator.vibrate || !matchMedia("(any-pointer: coarse)").matches) switchOf("vibration")?.closest("label").remove();
