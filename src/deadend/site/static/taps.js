// Keeps what the player sends before Python has started, until it has been played.
//
// localStorage holds a tap by the time that the call returns, so even a reload straight after it loses nothing. Any tab
// that starts may find it there and send it. The worker plays it once, since it stores the tap's id with its effect.

const PREFIX = `${window.site.keys[0]}:tap:`;
const TAB = crypto.getRandomValues(new Uint32Array(2)).join();
const ROOM = 4000; // characters, for a dozen taps
let made = 0;

export function canKeepTaps() {
  try {
    localStorage.setItem(TAB, " ".repeat(ROOM));
    localStorage.removeItem(TAB);
    return true;
  } catch {
    return false;
  }
}

/** Returns the tap with the `key` that it is kept under. Taps that share an id, `once`, count as one. */
export function keepTap(tap) {
  made += 1;
  const key = `${PREFIX}${Date.now()} ${String(made).padStart(6, "0")} ${TAB}`;
  const kept = { ...tap, once: tap.once ?? key.slice(PREFIX.length) };
  try {
    localStorage.setItem(key, JSON.stringify(kept));
    return { ...kept, key };
  } catch {
    return kept; // it then waits only as long as this tab is open
  }
}

export function forgetTap({ key }) {
  if (key) localStorage.removeItem(key);
}

/** Returns the taps that wait, from any tab, the oldest first. */
export function keptTaps() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.sort().map((key) => ({ ...JSON.parse(localStorage.getItem(key)), key }));
  } catch {
    return [];
  }
}
