// Decides which database holds the games of a site.
//
// An address keeps its database for good, whatever deck is published there later. A new address takes the database of
// the same deck at another one, since itch.io gives each upload a new path. Any other site gets a database of its own.

import { Storage, result } from "./storage.js";

/** Returns the storage of the site at `path`, already read into the folder `home`. `identity` is its deck's. */
export async function openStorage(path, identity, FS, home) {
  const opening = indexedDB.open("deadend-places", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("places", { keyPath: "path" });
  const register = await result(opening);
  const places = (mode) => register.transaction("places", mode).objectStore("places");
  const all = (await result(places("readonly").getAll())).sort((one, other) => other.visited - one.visited);
  const here = all.find((place) => place.path === path);
  const others = all.filter((place) => place !== here);

  let database, storage;
  const open = (name) => (storage = new Storage((database = name), FS, home));
  await open(here?.database ?? `deadend:${path}`).read();
  const twin = others.find((place) => place.identity === identity);
  if (!here && storage.isNew && twin) await open(twin.database).read();
  else if (here && here.identity !== identity && others.some((place) => place.database === database)) {
    // Two addresses of one site have become two sites. This one goes on with a copy.
    await open(`deadend:${path} ${Date.now()}`).write();
  }
  // With the disk full this fails, and the next visit comes to the same answer.
  await result(places("readwrite").put({ path, identity, database, visited: Date.now() })).catch(() => {});
  register.close();
  return storage;
}
