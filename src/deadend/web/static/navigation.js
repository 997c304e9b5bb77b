// Every change of address that a script makes goes through here, so that the static site can put its own in place.

import { download } from "./requests.js";
import { waitForNextPage } from "./waiting.js";

const browser = {
  go(address) {
    location.assign(address);
    waitForNextPage();
  },
  reload() {
    location.reload();
    waitForNextPage();
  },
  /** Changes the query in the address bar, and loads nothing. */
  showQuery: (query) => history.replaceState(null, "", location.pathname + query),
  /** Returns a link to a route that works on a friend's machine. A server on this machine has none. */
  linkTo: () => null,
};

export const { go, linkTo, reload, showQuery } = window.siteNavigation ?? browser;

/** Returns what follows the # in this page's address. On the site there is nothing, since the shell reads that. */
export const fragment = () => location.hash.slice(1);

function follow(event) {
  const link = event.target.closest("a[href]");
  const isForAnotherTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || link?.target;
  if (link?.origin !== location.origin || event.defaultPrevented || isForAnotherTab) return;
  const isOnThisPage = link.hash && link.pathname + link.search === location.pathname + location.search;
  if (link.hasAttribute("download")) {
    event.preventDefault();
    download(link.href);
  } else if (!isOnThisPage) waitForNextPage();
}

// The site's shell catches links and forms itself.
if (!window.siteNavigation) {
  addEventListener("click", follow);
  addEventListener("submit", (event) => event.defaultPrevented || event.target.method === "dialog" || waitForNextPage());
}
