// Decides which database holds the games of a site.
//
// An address keeps its database for good, whatever deck is published there later. A new address takes the database of
// the same deck at another one, since itch.io gives each upload a new path. Any other site gets a database of its own.

import { Storage, result } from "./storage.js";

/**
 * Returns the `storage` of the site at `path`, already read into the folder `home`, and the `identity` that its deck
 * has there. A deck that was first published from a bare spreadsheet keeps that identity, which its results name.
 */
export async function openPlace(path, { name, former, identity }, FS, home) {
  const opening = indexedDB.open("deadend-places", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("places", { keyPath: "path" });
  const register = await result(opening);
  const places = (mode) => register.transaction("places", mode).objectStore("places");
  const all = (await result(places("readonly").getAll())).sort((one, other) => other.visited - one.visited);
  const here = all.find((place) => place.path === path);
  const others = all.filter((place) => place !== here);

  let database, storage;
  function open(chosen) {
    [database, storage] = [chosen, new Storage(chosen, FS, home)];
    return storage;
  }
  await open(here?.database ?? `deadend:${path}`).read();
  const twin = storage.isNew && (others.find((place) => place.name === name) ?? others.find((place) => place.name === former));
  const before = here ?? twin;
  if (before && [name, former].includes(before.name)) {
    if (!here) await open(before.database).read();
    identity = before.identity;
  } else if (here && others.some((place) => place.database === database)) {
    // Two addresses of one site have become two sites. This one goes on with a copy.
    await open(`deadend:${path} ${Date.now()}`).write();
  }
  // With the disk full this fails, and the next visit comes to the same answer.
  await result(places("readwrite").put({ path, name, identity, database, visited: Date.now() })).catch(() => {});
  register.close();
  return { storage, identity };
}
