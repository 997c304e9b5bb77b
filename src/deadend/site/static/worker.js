// Runs the player's app off the page's thread. It answers one request at a time, and only after storing its changes.

import { LaterBundle } from "./bundles.js";
import { stampOf, withPictures, writePages } from "./kept-pages.js";
import { openPlace } from "./places.js";
import { HOME, NotLoaded, loadPython } from "./python.js";

// The first download holds only what these routes need, for a newcomer's game with the site's own deck.
const OPENING = /^(GET (games\/[^/?]+(\/table)?)?|POST (new|settings|games\/[^/?]+\/(move|undo)))(\?|$)/;
// The expert's lessons come last. Only these routes wait for them, and if they take too long advice does without.
const NEEDS_LESSONS = /^(games\/[^/?]+\/(hint|review|rival|bot)|backup\/file)\b/;
const LESSONS_PATIENCE_MS = 15_000;
const ICONS_PATIENCE_MS = 30_000; // after which cards are drawn without them
const WITH_ICON = /art\/drawn\/[\w.-]+[^_]\.svg/g;
const WORTH_KEEPING = /^(games\/[^/?]+|rules|nights|daily|stats|collection)$/; // besides the front page
const MOST_REHEARSED = 3;

let python, app, storage, settings, root, base, hostedArt, isNewcomer, rest, lessons, icons;
let queue = Promise.resolve();
let likely = []; // the requests that rehearse the moves that may come next
let hintAt = null; // the route of the table on show, if it offers a hint
let isIdle = false; // from when the page has had all its answers until it asks again

self.onmessage = ({ data }) => {
  isIdle = Boolean(data.keep);
  queue = queue.then(() => (data.settings ? start(data) : data.keep ? keepPages(data.keep).then(rehearseSoon) : reply(data))).catch(fail);
};

function fail(error) {
  console.error(error);
  const tooOld = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
  postMessage({ failure: error instanceof NotLoaded ? "not-loaded" : tooOld ? "too-old" : "stopped" });
}

async function start(given) {
  settings = given.settings;
  root = new URL(given.root);
  base = new URL(settings.app, root);
  rest = new LaterBundle(`${base}rest.bin`);
  lessons = new LaterBundle(`${base}lessons.bin`, LESSONS_PATIENCE_MS);
  icons = new LaterBundle(`${base}icons.bin`, ICONS_PATIENCE_MS);
  python = await loadPython(settings, root.href, (progress) => {
    postMessage({ progress });
    if (progress >= 1) rest.fetch(); // the network is idle while Python starts
  });
  hostedArt = new Set(Object.keys(settings.files).map((path) => path.slice(settings.app.length)));
  python.FS.mkdirTree(HOME);
  const place = await openPlace(root.pathname, settings, python.FS, HOME).catch(() => null);
  storage = place?.storage ?? null;
  isNewcomer = storage?.isNew ?? true;
  const open = async () => python.pyimport("deadend.site.in_browser").Site(base.pathname, settings.deck, settings.link, place?.identity ?? "");
  app = await open().catch(() => needRest().then(open)); // a designer's deck may need more than ours do
  postMessage({ storing: storage !== null });
  rest.fetch().then(() => lessons.fetch());
}

const text = (bytes) => new TextDecoder().decode(bytes);
const isScripted = ({ headers }) => new Headers(headers).has("x-deadend");
const isOpening = ({ method, route, body }) => isNewcomer && OPENING.test(`${method} ${route}`) && !new URLSearchParams(text(body)).has("deck");

/** The app failed before the rest of the program had come, perhaps for the lack of it. */
class TooEarly extends Error {}

async function needRest() {
  if (!(await rest.add(python))) throw new NotLoaded(rest.address);
}

async function reply(asked) {
  const request = { ...asked, route: await withFirstGame(asked.route) };
  const isPage = request.method === "GET" && !isScripted(request);
  if (isPage && request.route !== asked.route) return postMessage({ ...goTo(request.route, request), id: request.id });
  if (rest.hasCome || !isOpening(request)) await needRest();
  if (lessons.hasCome || NEEDS_LESSONS.test(request.route)) await lessons.add(python);
  const response = await answerAndStore(request).catch(async (error) => {
    if (!(error instanceof TooEarly)) throw error;
    await undoUnstored();
    await needRest();
    return answerAndStore(request);
  });
  postMessage({ ...(await withOwnPictures(response)), id: request.id });
}

async function answerAndStore(request) {
  const reading = request.method === "GET"; // it changes only what can be made again, so it never fails for storage
  let response;
  try {
    do {
      if (await storage?.read()) app.forget_games();
      const outcome = request.once && (await outcomeOf(request.once));
      if (outcome) return goTo(outcome.go ?? request.from, request);
      response = answer(request);
    } while (!(await store(request, response)) && !reading); // another tab came first: the app now sees what that one did
    return response;
  } catch (error) {
    if (!(error instanceof DOMException) && error !== null) throw error;
    if (reading) return response ?? answer(request);
    await undoUnstored();
    return failure(request, error?.name === "QuotaExceededError" ? "full" : "unstored");
  }
}

async function undoUnstored() {
  await storage?.read(true).catch(() => {});
  app.forget_games();
}

// A tap that was made before Python started has an id, `once`, since several tabs and visits may send it (taps.js).
// Its outcome is stored with its changes: `go` is the route that it led to, if any.
const unstored = new Map();
const outcomeOf = async (once) => (storage ? storage.state(`tap ${once}`) : unstored.get(once));

function store({ once }, response) {
  if (!once) return storage?.write() ?? true;
  const go = new Headers(response.headers).get("location") ?? (/json/.test(response.type) ? JSON.parse(text(response.body)).go : null);
  const outcome = { go: go?.slice(base.pathname.length) };
  return storage ? storage.write({ key: `tap ${once}`, value: outcome }) : unstored.set(once, outcome);
}

/** As `WebRequest.go_to`. */
function goTo(route, request) {
  const go = base.pathname + route;
  if (!isScripted(request)) return { status: 303, headers: [["location", go]], body: new Uint8Array() };
  return { status: 200, headers: [["content-type", "application/json"]], body: new TextEncoder().encode(JSON.stringify({ go })) };
}

/** The table that was made ahead could not know the name of its save. The tap that started the game tells it. */
async function withFirstGame(route) {
  const { game } = settings.ahead;
  const outcome = route.includes(game) ? await outcomeOf(game).catch(() => null) : null;
  return outcome?.go ? route.replace(game, outcome.go.split("/").pop()) : route;
}

function answer(request) {
  const response = call(request);
  if (response.status === 500 && !rest.isAdded) throw new TooEarly();
  return response.status === 500 ? failure(request, "fault") : response;
}

const failure = ({ headers }, cause) => call({ route: `failure?cause=${cause}`, headers });

function call({ method = "GET", route, headers = [], body = new ArrayBuffer(0) }) {
  const returned = app.answer(method, route, headers, new Uint8Array(body));
  const [status, named, bytes] = returned.toJs();
  returned.destroy();
  return { status, headers: named, body: bytes, type: new Headers(named).get("content-type") ?? "" };
}

let lastKept;

/** Makes the front page, the game that it continues and the page at `route`, and keeps them for the next visit. */
async function keepPages({ route, language }) {
  const stamp = stampOf(settings.version, storage?.revision, language);
  if (!storage || storage.isNew || lastKept === stamp + route) return;
  if ((await storage.state("revision").catch(() => null)) !== storage.revision) return; // another tab has newer pages
  lastKept = stamp + route;
  const [pages, shown] = [{}, new Map()];
  function make(address) {
    const { status, body } = call({ route: address, headers: [["accept-language", language]] });
    if (status === 200) pages[address] = text(body);
  }
  make("");
  const continued = /href="(games\/[^"/?]+)"/.exec(pages[""])?.[1];
  for (const address of new Set([continued, await withFirstGame(route)])) if (WORTH_KEEPING.test(address)) make(address);
  await needIcons(Object.values(pages).join());
  withPictures(Object.values(pages).join(), (address) => picture(address) && shown.set(address, picture(address).blob));
  writePages(root.pathname, stamp, pages, shown).catch(() => {}); // the next visit then waits for Python
  likely = rehearsals(route, pages[route] ?? "", language);
  hintAt = pages[route]?.includes('id="hint"') ? route : null;
}

/** Returns a request for each of a table's first moves, the big button's before the others (site/rehearsal.py). */
function rehearsals(route, page, language) {
  const token = /data-token="(.*?)"/.exec(page)?.[1];
  const buttons = page.match(/<button [^>]*name="move"[^>]*>/g) ?? [];
  const first = buttons.filter((button) => /\bprimary\b|data-enter/.test(button));
  const moves = new Set([...first, ...buttons].map((button) => /value="(.*?)"/.exec(button)?.[1]));
  const request = { method: "POST", route: `${route}/rehearse`, headers: [["accept-language", language]] };
  return [...moves].slice(0, MOST_REHEARSED).map((move) => ({ ...request, body: new TextEncoder().encode(new URLSearchParams({ token, move })) }));
}

/** One at a time, and with a pause in which a real request can arrive and put off the others. */
function rehearseSoon() {
  const rehearse = () => isIdle && (likely.length ? call(likely.shift()) && rehearseSoon() : prepareHint());
  setTimeout(() => (queue = queue.then(rehearse).catch(fail)), 5);
}

let readyForHints;

/** Once for each game, and never at the cost of waiting for a download. */
async function prepareHint() {
  if (!hintAt || hintAt === readyForHints || !rest.hasCome || !lessons.hasCome) return;
  readyForHints = hintAt;
  for (const bundle of [rest, lessons]) await bundle.add(python);
  call({ method: "POST", route: `${hintAt}/prepare-hint` });
}

// The pictures of a deck are in the home folder and not on the host, so the page gets them under addresses of their own.
const pictures = new Map();

async function withOwnPictures(response) {
  const isFile = response.headers.some(([name]) => name === "content-disposition");
  if (isFile || !/html|json/.test(response.type)) return response;
  const page = text(response.body);
  await needIcons(page);
  return { ...response, body: withPictures(page, (route) => picture(route)?.address ?? route) };
}

/** Waits for the icons if the page has a picture that is yet to be drawn with one. */
async function needIcons(page) {
  if (!icons.isAdded && page.match(WITH_ICON)?.some((route) => !hostedArt.has(route) && !pictures.has(route))) await icons.add(python);
}

function picture(route) {
  if (!hostedArt.has(route) && !pictures.has(route)) {
    const { status, body, type } = call({ route });
    const blob = new Blob([body], { type });
    if (status === 200) pictures.set(route, { blob, address: URL.createObjectURL(blob) });
  }
  return pictures.get(route);
}
