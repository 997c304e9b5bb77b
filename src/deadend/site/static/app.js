// The page's side of the worker that runs the player's app.

import { noteBackup } from "./keeping.js";
import { forgetTap, keepTap, keptTaps } from "./taps.js";

const { site } = window;
export const root = new URL("./", location.href);
/** Returns a link to a route. It keeps this page's own path, since itch.io refuses one that ends in a slash. */
export const linkTo = (route) => `${location.origin}${location.pathname}#/${route}`;
export const base = new URL(site.settings.app, root);

const KEEP_AFTER_MS = 150; // once the answer is on the screen, and before a finger can tap again
const UNAWAITED = /^settings$|\/table\?token=|\/rival$/; // a page sends these by itself, and nobody waits for them
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const waiting = new Map();
let sent = 0;
let keeping, begin;
const begun = new Promise((resolve) => (begin = resolve));

/** `isReady`: Python has started. `hasChanged`: a request may have changed what the early pages show. */
export const state = { isReady: false, hasChanged: false, hasFailed: false };

function fail(failure) {
  state.hasFailed = true;
  site.tell(failure, failure === "too-old" ? [] : ["retry"]);
}

worker.onerror = () => fail("not-loaded");

/** Returns whether games can be stored, once Python has started. */
export function start(onProgress) {
  worker.postMessage({ settings: site.settings, root: root.href });
  begin();
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => {
      if ("progress" in data) onProgress(data.progress);
      else if ("storing" in data) {
        state.isReady = true;
        resolve(data.storing);
      } else if ("failure" in data) fail(data.failure);
      else {
        waiting.get(data.id)(new Response(data.body.byteLength === 0 ? null : data.body, data));
        waiting.delete(data.id);
        keepPagesSoon();
      }
    };
  });
}

/** Has the worker make the pages for the next visit, unless it gets a request first. */
export function keepPagesSoon() {
  clearTimeout(keeping);
  const keep = () => state.isReady && !waiting.size && worker.postMessage({ keep: { route: location.hash.slice(2), language: site.language } });
  keeping = setTimeout(keep, KEEP_AFTER_MS);
}

/** Returns an address relative to the app's base, or null if it leads elsewhere. */
export function routeOf(address) {
  const { href } = new URL(address, base);
  return href.startsWith(base.href) ? href.slice(base.href.length) : null;
}

/** Like `fetch`, for a route. Returns the response, and the route that gave it after any redirects. Nobody waits for an `unseen` one. */
export async function send(route, { method = "GET", headers, body, once, unseen } = {}) {
  let request = { method: method.toUpperCase(), route: route.split("#")[0], headers: [...new Headers(headers)], body };
  if (request.method !== "GET") {
    state.hasChanged = true;
    const isFile = body?.arrayBuffer; // no early page takes one
    if ((once || !state.isReady) && !isFile) request = keepTap({ ...request, body: String(body ?? ""), once, from: location.hash.slice(2) });
  }
  if (!(state.isReady || unseen || UNAWAITED.test(route))) document.getElementById("waiting").hidden = false;
  const response = await ask(request);
  const next = response.headers.get("location");
  return next ? { ...(await send(routeOf(next) ?? "", { headers })), redirected: true } : { response, route };
}

/** Plays the taps that an earlier visit or another tab left waiting. Returns where the last one led from this page. */
export async function playKeptTaps() {
  const played = keptTaps().map(async (tap) => {
    const next = (await ask(tap)).headers.get("location");
    return next && tap.from === location.hash.slice(2) ? routeOf(next) : null;
  });
  return (await Promise.all(played)).at(-1);
}

async function ask(request) {
  const id = ++sent;
  const answered = new Promise((resolve) => waiting.set(id, resolve));
  const body = request.body?.arrayBuffer ? await request.body.arrayBuffer() : new TextEncoder().encode(request.body ?? "").buffer;
  await begun;
  worker.postMessage({ ...request, id, headers: [...request.headers, ["accept-language", site.language]], body }, [body]);
  const response = await answered;
  forgetTap(request);
  if (request.method !== "GET") askToPersist();
  if (request.method !== "GET" || request.route === "backup/file") noteBackup(request.method === "GET" && response.ok);
  return response;
}

// Not before there is a game to keep, since Firefox puts the question to the player.
let asked = false;
function askToPersist() {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}
