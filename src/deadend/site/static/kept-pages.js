// Keeps the pages that a player is likely to come back to, so that the next visit can show them before Python starts.
//
// They can be made again, so they have a database of their own. They are good only for the version, the stored games,
// the language and the day that they were made with.

import { result } from "./storage.js";

const PAGES = "pages"; // every other key is the address of a deck's picture

async function store(path, mode) {
  const opening = indexedDB.open(`deadend-pages:${path}`, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
  const database = await result(opening);
  const kept = database.transaction("kept", mode).objectStore("kept");
  database.close(); // once the transaction has ended
  return kept;
}

export const stampOf = (version, revision, language) => [version, revision, language, new Date().toDateString()].join(" ");

/** `pages` has HTML by route, and `pictures` is a map of the blobs that they name. */
export async function writePages(path, stamp, pages, pictures) {
  const kept = await store(path, "readwrite");
  const had = await result(kept.getAllKeys());
  for (const key of had) if (!pictures.has(key)) kept.delete(key);
  for (const [key, picture] of pictures) if (!had.includes(key)) kept.put(picture, key);
  await result(kept.put({ stamp, pages }, PAGES));
}

/** Returns HTML by route, if the pages have this stamp. */
export async function readPages(path, stamp) {
  const kept = await store(path, "readonly");
  const [keys, values] = await Promise.all([result(kept.getAllKeys()), result(kept.getAll())]);
  const found = new Map(keys.map((key, index) => [key, values[index]]));
  if (found.get(PAGES)?.stamp !== stamp) return {};
  const addressOf = (route) => (found.has(route) ? URL.createObjectURL(found.get(route)) : route);
  return Object.fromEntries(Object.entries(found.get(PAGES).pages).map(([route, html]) => [route, withPictures(html, addressOf)]));
}

/** Replaces the route of each card's or deck's picture in a page, or in JSON that holds parts of one. */
export const withPictures = (text, addressOf) => text.replace(/(\ssrc=\\?")(art\/[\w./-]+)/g, (_, start, route) => start + addressOf(route));
