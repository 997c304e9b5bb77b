// The pages that are shown while Python loads. The app made them all: for a newcomer when the site was built
// (site/ahead.py), and for anybody else at their last visit (kept-pages.js). None shows the outcome of a move to come.

import { base, root } from "./app.js";
import { readPages, stampOf } from "./kept-pages.js";
import { revisionAt } from "./places.js";

const { site } = window;
const { settings } = site;
export const FIRST_GAME = `games/${settings.ahead.game}`;

let pagesIn = async () => ({}); // by route, for a language
let isNewcomer = false;

/** Finds the pages that suit what this browser has stored. */
export async function findEarlyPages() {
  if (!navigator.serviceWorker?.controller) fetchAhead(settings.ahead.front);
  const revision = await revisionAt(root.pathname, settings);
  isNewcomer = revision === undefined;
  const found = {};
  const built = (language) => fetch(new URL(`ahead/${language}.json`, base)).then((response) => response.json());
  const read = isNewcomer ? built : (language) => readPages(root.pathname, stampOf(settings.version, revision, language));
  pagesIn = (language) => (found[language] ??= read(language).catch(() => ({})));
}

/** Has the browser fetch a newcomer's table while they read the front page. */
export function prepareFirstGame() {
  if (isNewcomer) fetchAhead(settings.ahead.table);
}

function fetchAhead(addresses) {
  for (const address of addresses) {
    fetch(new URL(address, base))
      .then((response) => response.blob())
      .catch(() => null); // the page that needs it asks again
  }
}

/** Returns the HTML of a route, if it is known. */
export async function earlyPage(route, language) {
  const pages = await pagesIn(language);
  return Object.hasOwn(pages, route) ? pages[route] : undefined;
}

/** Returns whether a form starts the game whose table was made ahead. */
export const startsFirstGame = (route, body) => isNewcomer && route === "new" && String(body) === settings.ahead.form;
