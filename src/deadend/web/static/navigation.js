// Every change of address that a script makes goes through here, so that the static site can put its own in place.

const browser = {
  go: (address) => location.assign(address),
  reload: () => location.reload(),
  /** Changes the query in the address bar, and loads nothing. */
  showQuery: (query) => history.replaceState(null, "", location.pathname + query),
  /** Returns a link to a route that works on a friend's machine. A server on this machine has none. */
  linkTo: () => null,
};

export const { go, linkTo, reload, showQuery } = window.siteNavigation ?? browser;

/** Returns what follows the # in this page's address. On the site there is nothing, since the shell reads that. */
export const fragment = () => location.hash.slice(1);
