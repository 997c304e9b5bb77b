// The dialogs that share a result, a deck or a box. On the site, each link leads to the site itself.

import { linkTo } from "./navigation.js";

async function copy(shared, buttons) {
  let done = true;
  try {
    await navigator.clipboard.writeText(shared.textContent);
  } catch {
    // A phone on --lan has no clipboard object, since the page is plain HTTP.
    getSelection().selectAllChildren(shared);
    done = document.execCommand("copy");
  }
  buttons.querySelector("[role=status]").textContent = done ? buttons.dataset.copied : buttons.dataset.notCopied;
}

function prepare(dialog) {
  const part = (selector) => dialog?.querySelector(selector);
  const [shared, buttons] = [part("#shared"), part(".sending")];
  if (!buttons) return;
  if (linkTo("")) {
    const link = part("[data-route]");
    if (link) link.textContent = (link.dataset.lead ?? "") + linkTo(link.dataset.route);
    part("[data-not-in-site]")?.remove();
  }
  part("#copy").onclick = () => copy(shared, buttons);
  part("#send").hidden = !navigator.share;
  part("#send").onclick = () => navigator.share({ text: shared.textContent }).catch(({ name }) => name === "AbortError" || copy(shared, buttons));
  dialog.addEventListener("close", () => (buttons.querySelector("[role=status]").textContent = ""));
}

prepare(document.getElementById("share"));
document.addEventListener("filled", ({ target }) => prepare(target));
