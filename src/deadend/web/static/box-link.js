// A box's link, which holds its cards after the #. The site reads such a link itself: this does it for the Python server.

import { go, linkTo, showQuery } from "./navigation.js";
import { ask } from "./requests.js";

const shown = document.getElementById("box-link");
if (shown) {
  const route = `box/${shown.dataset.code}`;
  // Without a site, the link opens the receiver's own program. This machine's address on its network would not.
  shown.textContent = linkTo(route) ?? `http://127.0.0.1:${location.port}/#/${route}`;
}

async function openLink() {
  const link = location.hash;
  if (!/^#(\/|%2F)box/i.test(link)) return;
  showQuery(location.search); // or Back would open it again
  const answer = await ask("box/open", new URLSearchParams({ link }));
  if (answer) go(answer.go);
}

addEventListener("hashchange", openLink);
openLink();
