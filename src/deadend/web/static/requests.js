// Asking the server, and telling the player when that fails.

import { waitFor } from "./waiting.js";

const SCRIPTED = { "X-Deadend": "1" };
const toast = document.getElementById("toast");
let fading;

export function say(message) {
  const inDialog = document.querySelector("#sheet[open] .problem");
  if (inDialog) {
    inDialog.textContent = message;
    return;
  }
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close(); // it would cover the toast
  toast.textContent = message;
  clearTimeout(fading);
  fading = setTimeout(hush, 5000 + 60 * message.length);
}

export function hush() {
  toast.textContent = "";
}

toast.addEventListener("click", hush);

/** Returns the server's answer, or null after telling the player of a failure. With a body, it is a POST. */
export const ask = (address, body) => waitFor(askUnseen(address, body));

/** Does `ask` for a request that the player is not waiting for. */
export async function askUnseen(address, body) {
  let answer;
  try {
    const method = body === undefined ? "GET" : "POST";
    const response = await fetch(address, { method, body, headers: SCRIPTED });
    const isJson = response.headers.get("Content-Type") === "application/json";
    answer = isJson ? await response.json() : { error: (await response.text()) || `HTTP ${response.status}` };
  } catch {
    answer = { error: document.body.dataset.offline };
  }
  if (!answer.error) return answer;
  say(answer.error);
  return null;
}

/** Saves the file at an address, and returns whether it came. It is fetched, so that the wait and any refusal show. */
export async function download(address) {
  try {
    const response = await waitFor(fetch(address, { headers: SCRIPTED }));
    if (!response.ok) say((await response.json()).error);
    else save(await waitFor(response.blob()), response.headers.get("Content-Disposition").split("''")[1]);
    return response.ok;
  } catch {
    say(document.body.dataset.offline);
    return false;
  }
}

function save(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: decodeURIComponent(name) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
