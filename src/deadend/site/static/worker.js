// Runs the player's app off the page's thread. It answers one request at a time, and only after storing its changes.

import { HOME, NotLoaded, addFiles, loadPython } from "./python.js";
import { openPlace } from "./places.js";

// The expert's lessons are not in the first download. Only these routes wait for them.
const NEEDS_LESSONS = /^(games\/[^/?]+\/(hint|review|rival|bot)|backup\/file)\b/;

let python, app, storage, hostedArt, lessonsAddress, lessons;
let queue = Promise.resolve();

self.onmessage = ({ data }) => {
  queue = queue.then(() => (data.settings ? start(data) : reply(data))).catch(fail);
};

function fail(error) {
  console.error(error);
  const tooOld = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
  postMessage({ failure: error instanceof NotLoaded ? "not-loaded" : tooOld ? "too-old" : "stopped" });
}

async function start({ settings, root }) {
  python = await loadPython(settings, root, (progress) => postMessage({ progress }));
  hostedArt = new Set(Object.keys(settings.files).map((path) => path.slice(settings.app.length)));
  lessonsAddress = `${root}${settings.app}lessons.bin`;
  python.FS.mkdirTree(HOME);
  const place = await openPlace(new URL(root).pathname, settings, python.FS, HOME).catch(() => null);
  storage = place?.storage ?? null;
  const { Site } = python.pyimport("deadend.site.in_browser");
  app = Site(new URL(settings.app, root).pathname, settings.deck, settings.link, place?.identity ?? "");
  postMessage({ storing: storage !== null });
  loadLessons();
}

/** If they do not arrive, advice does without them, and the next request that wants them tries again. */
function loadLessons() {
  lessons ??= addFiles(python.FS, lessonsAddress).catch((error) => {
    console.warn(error);
    lessons = null;
  });
  return lessons;
}

async function reply(request) {
  if (NEEDS_LESSONS.test(request.route)) await loadLessons();
  const response = storage ? await answerAndStore(request) : answer(request);
  postMessage({ ...withPictures(response), id: request.id });
}

async function answerAndStore(request) {
  const reading = request.method === "GET"; // it changes only what can be made again, so it never fails for storage
  let response;
  try {
    do {
      if (await storage.read()) app.forget_games();
      response = answer(request);
    } while (!(await storage.write()) && !reading); // another tab came first: the app now sees what that one did
    return response;
  } catch (error) {
    if (!(error instanceof DOMException) && error !== null) throw error;
    if (reading) return response ?? answer(request);
    await storage.read(true).catch(() => {});
    app.forget_games();
    return failure(request, error?.name === "QuotaExceededError" ? "full" : "unstored");
  }
}

function answer(request) {
  const response = call(request);
  return response.status === 500 ? failure(request, "fault") : response;
}

const failure = ({ headers }, cause) => call({ route: `failure?cause=${cause}`, headers });

function call({ method = "GET", route, headers = [], body = new ArrayBuffer(0) }) {
  const returned = app.answer(method, route, headers, new Uint8Array(body));
  const [status, named, bytes] = returned.toJs();
  returned.destroy();
  return { status, headers: named, body: bytes, type: new Headers(named).get("content-type") ?? "" };
}

// The pictures of a deck are in the home folder and not on the host, so the page gets them under addresses of their own.
const pictures = new Map();

function withPictures(response) {
  const isFile = response.headers.some(([name]) => name === "content-disposition");
  if (isFile || !/html|json/.test(response.type)) return response;
  const text = new TextDecoder().decode(response.body);
  return { ...response, body: text.replace(/(\ssrc=\\?")(art\/[\w./-]+)/g, (_, start, route) => start + pictureAddress(route)) };
}

function pictureAddress(route) {
  if (!hostedArt.has(route) && !pictures.has(route)) {
    const { status, body, type } = call({ route });
    if (status !== 200) return route;
    pictures.set(route, URL.createObjectURL(new Blob([body], { type })));
  }
  return pictures.get(route) ?? route;
}
