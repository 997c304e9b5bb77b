// Every page but the table.

import { listen } from "./actions.js";
import "./box-link.js";
import { confirmed } from "./dialogs.js";
import { go, reload } from "./navigation.js";
import "./new-game.js";
import "./qr.js";
import { ask, say } from "./requests.js";
import "./rival.js";
import "./share.js";

listen((answer) => {
  if (answer.notice && document.body.dataset.then) {
    document.body.dataset.token = answer.token; // what was typed is still there, and can be sent again
    say(answer.notice);
  } else if (document.body.dataset.then) go(document.body.dataset.then);
  else reload();
});

document.addEventListener("click", ({ target }) => {
  target.closest("[data-slow]")?.setAttribute("aria-busy", "true");
});

document.addEventListener("change", ({ target }) => {
  if (target.dataset.upload && target.files[0]) upload(target);
});

let unsaved = false;
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
document.addEventListener("submit", () => (unsaved = false));

// iOS never fires beforeunload, so a link asks for itself.
document.addEventListener("click", async (event) => {
  const link = unsaved && event.target.closest("a[href]");
  if (!link) return;
  event.preventDefault();
  const form = document.querySelector(".checklist");
  unsaved = !(await confirmed(form.dataset.leave, form));
  if (!unsaved) go(link.href);
});

document.addEventListener("input", ({ target }) => {
  if (target.closest(".checklist")) unsaved = true;
});

async function upload(input) {
  const [file] = input.files;
  const { upload: address, mostMb, tooBig } = input.dataset;
  if (file.size > mostMb * 2 ** 20) say(`${file.name}: ${tooBig}`);
  else {
    const answer = await ask(`${address}?file=${encodeURIComponent(file.name)}`, file);
    if (answer) go(answer.go);
  }
  input.value = "";
}
