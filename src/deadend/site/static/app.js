// The page's side of the worker that runs the player's app.

import { noteBackup } from "./keeping.js";

const { site } = window;
export const root = new URL("./", location.href);
/** Returns a link to a route. It keeps this page's own path, since itch.io refuses one that ends in a slash. */
export const linkTo = (route) => `${location.origin}${location.pathname}#/${route}`;
export const base = new URL(site.settings.app, root);

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const waiting = new Map();
let sent = 0;

/** Returns whether games can be stored, once Python has started. */
export function start(onProgress) {
  worker.postMessage({ settings: site.settings, root: root.href });
  return new Promise((resolve) => {
    worker.onerror = () => site.tell("not-loaded", ["retry"]);
    worker.onmessage = ({ data }) => {
      if ("progress" in data) onProgress(data.progress);
      else if ("storing" in data) resolve(data.storing);
      else if ("failure" in data) site.tell(data.failure, data.failure === "too-old" ? [] : ["retry"]);
      else {
        waiting.get(data.id)(new Response(data.body.byteLength === 0 ? null : data.body, data));
        waiting.delete(data.id);
      }
    };
  });
}

/** Returns an address relative to the app's base, or null if it leads elsewhere. */
export function routeOf(address) {
  const { href } = new URL(address, base);
  return href.startsWith(base.href) ? href.slice(base.href.length) : null;
}

/** Like `fetch`, for a route. Returns the response, and the route that gave it after any redirects. */
export async function send(route, { method = "GET", headers, body } = {}) {
  const id = ++sent;
  const request = {
    id,
    method: method.toUpperCase(),
    route: route.split("#")[0],
    headers: [...new Headers(headers), ["accept-language", site.language]],
    body: await new Response(body).arrayBuffer(),
  };
  const response = await new Promise((resolve) => {
    waiting.set(id, resolve);
    worker.postMessage(request, [request.body]);
  });
  if (request.method !== "GET") askToPersist();
  if (request.method !== "GET" || route === "backup/file") noteBackup(request.method === "GET" && response.ok);
  const next = response.headers.get("location");
  return next ? { ...(await send(routeOf(next) ?? "", { headers })), redirected: true } : { response, route };
}

// Not before there is a game to keep, since Firefox puts the question to the player.
let asked = false;
function askToPersist() {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}
