// Keeps a copy of the site for service-worker.js to answer from, and finds new versions.
//
// A folder is named after its content, so versions lie side by side in one cache. index.html names one of them. It is
// stored after all of its files, so a reload at any moment gets one whole version.

import { root } from "./app.js";

const { settings, framed } = window.site;
const PREFIX = `deadend:${root} `; // caches are shared by every site on a host
const CACHE = `${PREFIX}files`;
const INDEX = "index.html";
const PATIENCE_MS = 15_000;

// Plain HTTP has no service worker. In another site's frame a copy is of no use, since that site needs the network.
const keeps = !framed && "serviceWorker" in navigator && "locks" in navigator;
if (keeps) navigator.locks.request(CACHE, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});

let latest = settings.version; // the newest version that a reload would give
let looking = null;

/** Returns the version that a reload would give, if it is not this page's. */
export const newVersion = () => (latest === settings.version ? null : latest);

/** Fetches the host's version. Returns "first" for a first whole copy, "failed" if there is still none, or else null. */
export const refresh = () => (looking ??= look().finally(() => (looking = null)));

async function look() {
  const registered = keeps && (await navigator.serviceWorker.register(`${root}service-worker.js`).catch(() => null));
  const cache = registered ? await caches.open(CACHE).catch(() => null) : null;
  const had = await cache?.match(root + INDEX);
  try {
    const page = await fromHost(INDEX, AbortSignal.timeout(PATIENCE_MS));
    const { version, files } = await settingsIn(page);
    if (cache) {
      await Promise.all(Object.entries(files).map(([path, hash]) => keep(cache, path, hash)));
      await navigator.serviceWorker.ready;
      await cache.put(`${root}manifest.json`, copyOf(await fromHost("manifest.json")));
      await cache.put(root + INDEX, copyOf(page));
    }
    latest = version;
    if (cache && !newVersion()) await dropOtherVersions(cache);
    return cache && !had ? "first" : null;
  } catch (error) {
    console.warn(error);
    return keeps && !had ? "failed" : null;
  }
}

async function settingsIn(page) {
  const parsed = new DOMParser().parseFromString(await page.text(), "text/html");
  if (!parsed.querySelector("#settings ~ script")) throw new Error(`${INDEX} is not whole`);
  return JSON.parse(parsed.getElementById("settings").textContent);
}

/** Returns a file as the host has it now. The query takes the request past the service worker. */
async function fromHost(path, signal) {
  const response = await fetch(`${root}${path}?fresh`, { cache: "reload", signal });
  if (!response.ok) throw new Error(`${path} answers ${response.status}`);
  return response.blob();
}

/** A new response, since a page cannot be answered with one that was redirected. */
const copyOf = (blob, headers) => new Response(blob, { headers: { "Content-Type": blob.type, ...headers } });

/**
 * Stores one file. Uploads change line ends, and hosts trim or add to text, so text that fails its hash is kept too.
 * It may also be half uploaded, so the next look fetches it again.
 */
async function keep(cache, path, hash) {
  const kept = await cache.match(root + path);
  if (kept && !kept.headers.has("Rewritten")) return;
  const isText = new RegExp(settings.text).test(path);
  const isRight = async (blob) => (await hashOf(isText ? new Blob([(await blob.text()).replaceAll("\r", "")]) : blob)) === hash;
  let blob = kept ? null : await fetch(root + path, { cache: "force-cache" }).then((response) => response.blob());
  if (blob && (await isRight(blob))) return cache.put(root + path, copyOf(blob));
  blob = await fromHost(path);
  if (await isRight(blob)) return cache.put(root + path, copyOf(blob));
  const isStandIn = blob.type.startsWith("text/html") && !path.endsWith(".html"); // some hosts answer every address
  if (!isText || !blob.size || isStandIn) throw new Error(`${path} is not whole`);
  return cache.put(root + path, copyOf(blob, { Rewritten: "yes" }));
}

/** As `_hash` in build.py. */
async function hashOf(blob) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return btoa(String.fromCharCode(...digest.subarray(0, 9)));
}

/** Not while another tab is open: it may be playing an older version, or fetching a newer one. */
async function dropOtherVersions(cache) {
  const { held } = await navigator.locks.query();
  if (held.filter(({ name }) => name === CACHE).length > 1) return;
  const ours = new Set([...Object.keys(settings.files), INDEX, "manifest.json"].map((path) => new URL(path, root).href));
  for (const { url } of await cache.keys()) if (!ours.has(url)) await cache.delete(url);
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
}
