// Looks for icons as the designer types, in the dialog where a picture is picked.

import { ask } from "./requests.js";

const PAUSE_MS = 200;
let waiting;

async function find(input) {
  const typed = input.value;
  const answer = await ask(`${input.dataset.icons}&${new URLSearchParams({ find: typed })}`);
  if (answer && input.isConnected && input.value === typed) document.getElementById("icons").innerHTML = answer.html;
}

document.getElementById("sheet").addEventListener("input", ({ target }) => {
  clearTimeout(waiting);
  if (target.dataset.icons) waiting = setTimeout(() => find(target), PAUSE_MS);
});
