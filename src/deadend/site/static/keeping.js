// Tells the player where the browser will not keep their games, and offers what does keep them.
//
// WebKit, which is Safari and every browser on an iPhone, erases a site's storage after seven days of use without a
// visit, unless the site is on the Home Screen. What a site stores inside another site's frame does not last at all.

const { site } = window;
const element = (id) => document.getElementById(id);
const isWebKit = navigator.vendor.startsWith("Apple");
const isInstalled = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
export const frameForgets = isWebKit && site.framed;
const BACKED_UP = `${site.keys[0]}:backed-up`;

export function offerBackups(visit) {
  element("unsaved").querySelector("button").onclick = () => visit("backup/file", { download: true });
  element("expiring").querySelector("button").onclick = () => visit("keeping");
}

/** Warns before the first game if nothing will be kept. `storing` is whether the database could be opened. */
export async function warnOfLoss(storing) {
  if (storing && !frameForgets) return;
  site.tell(storing ? "frame-forgets" : "no-storage", window === top ? ["anyway"] : ["own-tab", "anyway"]);
  element("unsaved").hidden = false;
  await new Promise((resolve) => (element("anyway").onclick = resolve));
  element("poster").hidden = Boolean(element("page"));
}

/** Notes whether the last backup holds everything. */
export function noteBackup(isCurrent) {
  try {
    if (isCurrent) localStorage.setItem(BACKED_UP, "yes");
    else localStorage.removeItem(BACKED_UP);
  } catch {} // the reminder then stays
}

/** Shows the reminder of the seven days, except at the table, or while the last backup holds everything. */
export function remind(page) {
  let isSafe = !isWebKit || isInstalled || !element("unsaved").hidden;
  try {
    isSafe ||= localStorage.getItem(BACKED_UP);
  } catch {}
  element("expiring").hidden = Boolean(isSafe || page.querySelector("body.table, #keeping"));
}
