// Tells a screen reader what a move did, and puts the focus where the next move is made.

const AFTER_FOCUS_MS = 400; // a change of focus cuts short whatever is being said, so the news comes after it
const spoken = document.getElementById("spoken");
let waiting = null;

const tipOnShow = () => document.querySelector(".tip:not([hidden]) p")?.textContent;

/** Clears the last move's account. The focus leaves a card that may go, or the reader would jump to the top of the page. */
export function makeWay() {
  clearTimeout(waiting);
  spoken.removeAttribute("aria-live");
  spoken.textContent = spoken.dataset.moving;
  if (document.activeElement.closest("#places, #stage, #group, #stash, .totals")) spoken.focus({ preventScroll: true });
}

/** Says the server's account of a move in one piece, with the guide's tip. `source` is the button that was pressed. */
export function announce(said, source) {
  spoken.replaceChildren();
  spoken.setAttribute("aria-live", "polite");
  const text = [source?.dataset.done, said, tipOnShow()].filter(Boolean).join(" ");
  waiting = setTimeout(() => spoken.append(text), AFTER_FOCUS_MS);
}

/** Returns the card on the stage that makes the same move as `button`, or else `button`. The card says more. */
export function onStage(button) {
  const cards = [...document.querySelectorAll("#stage :is(.pick, .route)[name=move]")];
  return cards.find((card) => card.value === button?.value) ?? button;
}

/** Gives the first account, and the first tip, as the description of the control that has the focus as the page opens. */
export function introduce(control) {
  if (!control?.closest("#stage, #controls") || control.hasAttribute("aria-describedby")) return;
  control.setAttribute("aria-describedby", tipOnShow() ? "spoken tip-0" : "spoken");
  const forget = () => control.removeAttribute("aria-describedby");
  for (const kind of ["keydown", "click"]) addEventListener(kind, forget, { once: true, capture: true });
}
