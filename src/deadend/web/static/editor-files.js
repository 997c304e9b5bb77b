// Files in and out, in the gallery and in the editor: importing a deck, exporting one and printing one.

import { showSheet } from "./dialogs.js";
import { go } from "./navigation.js";
import { ask, download, say } from "./requests.js";

/** Returns the file that was chosen, unless it is too large to send. */
export function fileOf(input, file = input.files[0]) {
  const fits = file && file.size <= input.dataset.mostMb * 2 ** 20;
  if (file && !fits) say(`${file.name}: ${input.dataset.tooBig}`);
  input.value = "";
  return fits ? file : null;
}

let imported; // the bytes that the dialog asks about, as they were when chosen

async function send(address, button) {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  const answer = await ask(address, imported);
  button.removeAttribute("aria-busy");
  if (answer?.go) go(answer.go);
  if (answer?.dialog) showSheet(answer.dialog);
}

document.addEventListener("change", async ({ target }) => {
  const file = "import" in target.dataset && fileOf(target);
  if (!file) return;
  imported = await file.arrayBuffer();
  send(`decks?${new URLSearchParams({ file: file.name, for: target.dataset.import })}`, target.parentElement);
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-import-to]");
  if (button) send(button.dataset.importTo, button);
});

document.addEventListener("filled", ({ target }) => target.querySelector("[data-first]")?.focus());

async function exportFile(event) {
  const { target: form, submitter: button } = event;
  if (!("download" in form.dataset)) return;
  event.preventDefault();
  event.stopPropagation();
  if (form.querySelector("[aria-busy]")) return;
  const status = form.querySelector("[role=status]") ?? {};
  button.setAttribute("aria-busy", "true");
  status.textContent = form.dataset.wait;
  const fields = new URLSearchParams(new FormData(form));
  if (button.name) fields.set(button.name, button.value);
  status.textContent = (await download(`${form.getAttribute("action")}?${fields}`)) ? form.dataset.done : "";
  button.removeAttribute("aria-busy");
}

document.addEventListener("submit", exportFile, true);
