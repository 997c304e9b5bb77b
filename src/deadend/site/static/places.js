// Decides which database holds the games of a site.
//
// An address keeps its database for good, whatever deck is published there later. A new address takes the database of
// the same deck at another one, since itch.io gives each upload a new path. Any other site gets a database of its own.

import { Storage, result } from "./storage.js";

const places = (register, mode) => register.transaction("places", mode).objectStore("places");

/** Returns the register, its places for this path and for `others`, this path's `own` database, and the same deck's `twin`. */
async function look(path, name, former) {
  const opening = indexedDB.open("deadend-places", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("places", { keyPath: "path" });
  const register = await result(opening);
  const all = (await result(places(register, "readonly").getAll())).sort((one, other) => other.visited - one.visited);
  const here = all.find((place) => place.path === path);
  const others = all.filter((place) => place !== here);
  const twin = others.find((place) => place.name === name) ?? others.find((place) => place.name === former);
  return { register, here, others, own: here?.database ?? `deadend:${path}`, twin };
}

/** Returns the revision of the games that the site at `path` will open, or undefined if it has never stored anything. */
export async function revisionAt(path, { name, former }) {
  const { register, here, own, twin } = await look(path, name, former);
  register.close();
  const revisionOf = (database) => new Storage(database).state("revision");
  return (await revisionOf(own)) ?? (twin && !here ? revisionOf(twin.database) : undefined);
}

/**
 * Returns the `storage` of the site at `path`, already read into the folder `home`, and the `identity` that its deck
 * has there. A deck that was first published from a bare spreadsheet keeps that identity, which its results name.
 */
export async function openPlace(path, { name, former, identity }, FS, home) {
  const { register, here, others, own, twin: other } = await look(path, name, former);

  let database, storage;
  function open(chosen) {
    [database, storage] = [chosen, new Storage(chosen, FS, home)];
    return storage;
  }
  await open(own).read();
  const twin = storage.isNew && other;
  const before = here ?? twin;
  if (before && [name, former].includes(before.name)) {
    if (!here) await open(before.database).read();
    identity = before.identity;
  } else if (here && others.some((place) => place.database === database)) {
    // Two addresses of one site have become two sites. This one goes on with a copy.
    await open(`deadend:${path} ${Date.now()}`).write();
  }
  // With the disk full this fails, and the next visit comes to the same answer.
  await result(places(register, "readwrite").put({ path, name, identity, database, visited: Date.now() })).catch(() => {});
  register.close();
  return { storage, identity };
}
