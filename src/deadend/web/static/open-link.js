// Opens a link to a deck, a box or a challenge, all of which is after the #. The site does that itself: this does it for the Python server.

import { fragment, go, showQuery } from "./navigation.js";
import { ask } from "./requests.js";

async function openLink() {
  const link = fragment();
  if (!/^(\/|%2F)(deck|box|challenge)/i.test(link)) return;
  showQuery(""); // or Back would open it again
  const answer = await ask("link/open", new URLSearchParams({ link }));
  if (answer) go(answer.go);
}

addEventListener("hashchange", openLink);
openLink();
