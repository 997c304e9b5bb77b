// Follows the deck's tuning or training while it runs, and has the page show how it ended.

import { morph } from "./editor-morph.js";
import { enqueue } from "./editor-queue.js";

const ASK_EVERY_MS = 700;

async function poll() {
  if (!document.hidden && document.querySelector("[data-tuning], [data-training]")) {
    const answer = await fetch(`${document.body.dataset.base}/tuning`, { headers: { "X-Deadend": "1" } })
      .then((response) => response.json())
      .catch(() => null);
    const progress = document.getElementById("progress");
    if (answer?.html && progress) morph(progress, answer.html);
    if (answer && !answer.html) enqueue({ focus: progress && "subject" });
  }
  setTimeout(poll, ASK_EVERY_MS);
}

poll();
