// The bar at the top of the screen that shows while the player waits. Every page uses it, and so does the site's shell.
// It brings its own style, since the shell shares no style sheet with the pages.

const QUIET_MS = 300; // a shorter wait shows nothing
const STYLE = "position: fixed; z-index: 99; inset: 0 auto auto 0; width: 100%; height: 6px; margin: 0; padding: 0; border: 0; background: #f2a71b; pointer-events: none";
let waits = 0;
let timer;
let bar;

/** Returns what `work` gives, and shows the bar if that takes a while. A screen reader knows the bar by `label`. */
export async function waitFor(work, label = document.body.dataset.waiting) {
  waits += 1;
  if (waits === 1) timer = setTimeout(show, QUIET_MS, label);
  try {
    return await work;
  } finally {
    waits -= 1;
    if (waits === 0) {
      clearTimeout(timer);
      bar?.remove();
    }
  }
}

/** Shows the bar until the next page has come, or the player has stopped it from loading. */
export function waitForNextPage() {
  waitFor(new Promise((resolve) => {
    addEventListener("pagehide", resolve, { once: true });
    // A link to a new page cancels the one before it, which must not end this wait.
    setTimeout(() => window.navigation?.addEventListener("navigateerror", resolve, { once: true }));
  }));
}

function show(label) {
  bar = Object.assign(document.createElement("div"), { id: "busy", popover: "manual" });
  bar.setAttribute("role", "progressbar");
  bar.setAttribute("aria-label", label);
  bar.setAttribute("aria-live", "polite");
  bar.style.cssText = STYLE;
  document.body.append(bar);
  bar.showPopover?.(); // which lies over any dialog
  // Neither animation needs painting, which would take time from Python.
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const frames = isStill ? { opacity: [1, 0.4, 1] } : { transform: ["translateX(-40%) scaleX(.2)", "scaleX(.6)", "translateX(40%) scaleX(.2)", "scaleX(.6)", "translateX(-40%) scaleX(.2)"] };
  bar.animate(frames, { duration: 2000, iterations: Infinity });
}
