// Follows the making of a deck's images while their dialog is open, and then shows how it ended.

import { showSheet } from "./dialogs.js";
import { morph } from "./editor-morph.js";
import { ask } from "./requests.js";

const ASK_EVERY_MS = 500;
const shown = () => document.querySelector("#sheet[open] #images-progress");

async function follow({ target }) {
  const progress = target.querySelector("#images-progress");
  while (progress && progress === shown()) {
    const answer = await ask(`${progress.dataset.base}/progress`);
    if (answer?.html) morph(progress, answer.html);
    else if (answer) {
      const ending = await ask(progress.dataset.base);
      if (ending && progress === shown()) showSheet(ending.dialog);
    }
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
  }
}

document.addEventListener("filled", follow);
