// The one page of the site. It never navigates: the route lives after the #, and each of the app's pages is a frame.

import { waitFor } from "../static/waiting.js";
import { keepPagesSoon, linkTo, playKeptTaps, routeOf, send, start, state } from "./app.js";
import { FIRST_GAME, earlyPage, findEarlyPages, prepareFirstGame, startsFirstGame } from "./early.js";
import { makeFrame } from "./frame.js";
import { frameForgets, offerBackups, remind, warnOfLoss } from "./keeping.js";
import { newVersion, refresh } from "./offline.js";
import { canKeepTaps, keptTaps } from "./taps.js";

const { site } = window;
const element = (id) => document.getElementById(id);
// A chat app may have percent-encoded a link to a challenge, a box or a deck. The app finds the code in whatever follows.
const unwrapped = (route) => (/^(%2F)?challenge%3F/i.test(route) ? `challenge?code=${route}` : route.replace(/^challenge\?code%3D/i, "challenge?code=").replace(/^(?:%2F)?(box|deck)%2F/i, "$1/"));
const routeInAddress = () => routeOf(`./${unwrapped(location.hash.replace(/^#?\/*/, ""))}`) ?? "";
let shown = null; // the frame in sight
let visits = 0; // only the latest one counts

const navigation = {
  visit,
  go: (address) => visit(routeOf(address) ?? ""),
  linkTo,
  reload: () => visit(routeInAddress(), { scroll: shown?.contentWindow.scrollY }),
  showQuery: (query) => history.replaceState(null, "", `#/${routeInAddress().split("?")[0]}${query}`),
};

/** Asks the app for a route, and shows the page or saves the file that comes back. */
function visit(asked, options) {
  return waitFor(load(asked, options), site.words.busy);
}

async function load(asked, { download, scroll, arrived, ...request } = {}) {
  const turn = ++visits;
  const { response, route, redirected } = (await earlyAnswer(asked, request)) ?? (await awaited(asked, request, arrived || download));
  const file = response.headers.get("content-disposition");
  if (file) save(await response.blob(), decodeURIComponent(file.split("''")[1]));
  // An address that was typed or sent may name a file, or data for a script, which must never be shown as a page.
  if (file || !response.headers.get("content-type")?.startsWith("text/html")) {
    if (arrived && turn === visits) return visit("", { arrived });
  } else if (turn === visits) {
    // What a form or a failed download shows in passing has no address of its own.
    if (redirected || !(request.method || download)) setAddress(route, arrived);
    // A challenge, a box or a deck that cannot be read may be for a newer version of the site.
    const isUnread = /^(challenge\?|(box|deck)\/DECK)/.test(route) && !response.ok;
    if (isUnread) {
      element("stage").textContent = site.words.downloading;
      await refresh();
    }
    if (turn !== visits || ((isUnread || route === "") && takeUpdate())) return;
    const frame = await makeFrame(await response.text(), navigation);
    if (!frame) return shown ? location.reload() : site.tell("not-loaded", ["retry"]);
    if (turn === visits) show(frame, route, scroll);
    else frame.remove();
  }
}

/** Returns what `send` would, if Python has not started and the page was made ahead. */
async function earlyAnswer(asked, request) {
  if (state.isReady || state.hasChanged || (request.method && !startsFirstGame(asked, request.body))) return null;
  const route = request.method ? FIRST_GAME : asked;
  if (!request.method && route.startsWith(FIRST_GAME)) return null; // the game exists only once it has been started
  const html = await earlyPage(withoutLanguage(route), /[?&]lang=(\w+)/.exec(route)?.[1] ?? site.language);
  if (!html || state.isReady || state.hasChanged) return null;
  if (request.method) startFirstGame(asked, request);
  return { response: new Response(html, { headers: { "content-type": "text/html" } }), route, redirected: Boolean(request.method) };
}

/** Starts the game whose table is already on show. Every tab's tap has one id, so they all get the same game. */
async function startFirstGame(asked, request) {
  const { response, route } = await send(asked, { ...request, once: site.settings.ahead.game, unseen: true });
  if (routeInAddress() !== FIRST_GAME) return;
  if (response.ok) setAddress(route, true);
  else visit(asked, request); // to show why it cannot start
}

/** Sends a request. While Python loads, a link's address is set at once, so that a reload still leads there. */
function awaited(asked, request, keepsAddress) {
  if (!(state.isReady || request.method || keepsAddress)) setAddress(asked);
  return send(asked, request);
}

/** Loads the page again if that gives a new version. It tries once, in case a cache on the way holds the old one. */
function takeUpdate() {
  if (!newVersion() || history.state?.tried === newVersion()) return false;
  history.replaceState({ tried: newVersion() }, "");
  location.reload();
  return true;
}

/** A choice of language is left out of the history, or Back would make that choice again. */
const withoutLanguage = (address) => address.replace(/([?&])lang=\w*&?/, "$1").replace(/[?&](#|$)/, "$1");

function setAddress(asked, arrived) {
  const route = withoutLanguage(asked);
  const address = `${location.pathname}${withoutLanguage(location.search)}#/${route}`;
  if (arrived || route === routeInAddress()) return history.replaceState(history.state, "", address);
  history.replaceState({ scroll: shown?.contentWindow.scrollY }, "");
  history.pushState(null, "", address);
}

function show(frame, route, scroll) {
  const { contentWindow: inner, contentDocument: page } = frame;
  shown?.remove();
  shown = frame;
  frame.id = "page";
  document.body.classList.toggle("front", page.body.matches(".front"));
  element("poster").hidden = state.isReady || !state.hasFailed;
  remind(page);
  if (/[?&]lang=/.test(route)) rememberLanguage(page.documentElement.lang);
  site.speak(page.documentElement.lang);
  document.title = page.title.replace(/Dead End Solo$/, () => site.words.title);
  element("waiting").hidden = true;
  keepPagesSoon();
  if (document.activeElement !== frame) inner.focus();
  if (scroll) inner.scrollTo(0, scroll);
  else page.getElementById(route.split("#")[1])?.scrollIntoView();
}

/** In place of the server's cookie. */
function rememberLanguage(language) {
  try {
    for (const key of site.keys) localStorage.setItem(`${key}:language`, language);
  } catch {} // it then lasts as long as this tab
}

function save(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** On the poster, and over an early page whose player is waiting. */
function showProgress(share) {
  const percent = share < 1 ? new Intl.NumberFormat(site.language, { style: "percent" }).format(share) : "";
  for (const holder of [element("loading"), element("waiting")]) {
    const bar = holder.querySelector("progress");
    if (share < 1) bar.value = share;
    else bar.removeAttribute("value"); // nothing tells how far Python has got
    const stage = holder.querySelector(".stage");
    stage.dataset.say = share < 1 ? "downloading" : "starting";
    if (stage.textContent !== site.words[stage.dataset.say]) stage.textContent = site.words[stage.dataset.say];
    holder.querySelector(".share").textContent = percent;
  }
}

async function keepOffline() {
  const outcome = document.hidden ? null : await refresh();
  if (outcome) element("offline").hidden = outcome !== "first";
  if (outcome) element("online-only").hidden = outcome !== "failed";
}

const arrive = () => visit(routeInAddress(), { arrived: true, scroll: history.state?.scroll });
if (/[?&]lang=/.test(location.search)) rememberLanguage(site.language);
offerBackups(visit);

/** Shows the page in the address without Python, if it can. Not while taps wait, since they may change it. */
async function arriveEarly() {
  if (frameForgets || !canKeepTaps() || keptTaps().length) return;
  await findEarlyPages().catch(() => {}); // with no storage, the warning comes first
  if (await earlyAnswer(routeInAddress(), {})) await arrive();
}

// The page comes before Python, whose download and start would slow it down.
await arriveEarly();
const isEarly = shown !== null;
if (isEarly) {
  addEventListener("popstate", arrive);
  prepareFirstGame();
}
const started = start(showProgress);
const played = isEarly ? null : playKeptTaps();
await warnOfLoss(await started);
element("waiting").hidden = true;
if (isEarly) {
  shown.contentWindow.dispatchEvent(new Event("online")); // a table then catches up with any other tab
} else {
  const next = await played;
  if (next) setAddress(next);
  addEventListener("popstate", arrive);
  await arrive();
}
for (const note of document.querySelectorAll(".note")) note.onanimationend = () => (note.hidden = true);
document.addEventListener("visibilitychange", keepOffline);
await keepOffline();
