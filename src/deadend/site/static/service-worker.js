// Answers from the copy that offline.js keeps. It is the same for every version of a site, and deletes nothing, so a
// page works whichever worker is in charge, and an update needs no handover.

const { scope } = self.registration;
const cacheName = `deadend:${scope} files`;
const INDEX = `${scope}index.html`;

/** With no copy of our own yet, an earlier release's copy still plays offline. */
async function page(request) {
  const kept = await caches.match(INDEX, { cacheName });
  return kept ?? fetch(request).catch(async () => (await caches.match(INDEX)) ?? Response.error());
}

async function file(request) {
  return (await caches.match(request.url, { cacheName })) ?? (await caches.match(request.url)) ?? fetch(request);
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length);
  const answer = (from) => event.respondWith(from(request).catch(() => fetch(request)));
  if (request.mode === "navigate" && /^(index\.html)?([?#]|$)/.test(path)) answer(page);
  else if (/^((app|pyodide)-[^?]+|manifest\.json)$/.test(path)) answer(file);
});
