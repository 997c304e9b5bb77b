// A box's link, which holds its cards after the #. The site reads such a link itself: this does it for the Python server.

import { fragment, go, linkTo, linkToTheirOwn, showQuery } from "./navigation.js";
import { ask } from "./requests.js";

const shown = document.getElementById("box-link");
if (shown) {
  const route = `box/${shown.dataset.code}`;
  shown.textContent = linkTo(route) ?? linkToTheirOwn(route);
}

async function openLink() {
  const link = fragment();
  if (!/^(\/|%2F)box/i.test(link)) return;
  showQuery(""); // or Back would open it again
  const answer = await ask("box/open", new URLSearchParams({ link }));
  if (answer) go(answer.go);
}

addEventListener("hashchange", openLink);
openLink();
