// Downloads and starts Pyodide with the program, inside the worker.

export const HOME = "/home/player";
const PROGRAM = "/program";

// Pyodide wants a zip of the standard library. That comes in basis.bin, so this one is empty.
const EMPTY_ZIP = Uint8Array.of(80, 75, 5, 6, ...new Uint8Array(18));
const fromHost = self.fetch.bind(self); // Pyodide gets a `fetch` of our own

const inflated = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("deflate")));

/** A file did not arrive whole. */
export class NotLoaded extends Error {}

/** Returns Pyodide, ready to import the program. `onProgress` gets the share that has been downloaded. */
export function loadPython({ pyodide, lock, downloads }, root, onProgress) {
  // Pyodide only logs a failure to fetch or compile its files, and then waits for ever, so we watch both ourselves.
  return new Promise((resolve, reject) => {
    const { wasm, basis, program } = startDownloads(downloads, root, onProgress, reject);
    self.fetch = (address) => (String(address).endsWith(".wasm") ? wasm : Promise.resolve(new Response(EMPTY_ZIP)));
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...given) => instantiateStreaming(...given).catch(reject);

    const files = basis.then((response) => inflated(response).arrayBuffer());
    files.catch(reject);
    const script = (name) =>
      import(root + pyodide + name).catch((error) => Promise.reject(error instanceof TypeError ? new NotLoaded(name) : error));
    const load = ([{ loadPyodide }, { default: createPyodideModule }]) =>
      loadPyodide({
        createPyodideModule,
        indexURL: root + pyodide,
        lockFileContents: lock,
        env: { DEADEND_HOME: HOME, PYTHONPATH: PROGRAM, PYTHONDONTWRITEBYTECODE: "1" },
        fsInit: async (FS) => unpack(FS, new Uint8Array(await files)),
      });
    const packed = program.then((response) => response.arrayBuffer());
    const started = Promise.all([script("pyodide.js"), script("pyodide.asm.js")]).then(load);
    Promise.all([started, packed]).then(addProgram).then(resolve, reject);
  });
}

function addProgram([python, packed]) {
  const given = python.toPy(new Uint8Array(packed));
  const bytes = python.pyimport("lzma").decompress(given);
  addFiles(python, bytes.toJs());
  for (const proxy of [given, bytes]) proxy.destroy();
  return python;
}

/** Adds the files of a bundle to the running program. */
export function addFiles(python, bytes) {
  unpack(python.FS, bytes);
  python.pyimport("importlib").invalidate_caches();
}

/** Returns the bytes of a bundle, for `addFiles`, or null if it does not arrive. */
export async function fetchBundle(address, signal) {
  try {
    const response = await fromHost(address, { signal });
    if (response.ok) return new Uint8Array(await inflated(response).arrayBuffer());
  } catch (error) {
    console.warn(error);
  }
  return null;
}

/** Returns a promise of a response for each file, whose bytes are counted as they pass. */
function startDownloads(downloads, root, onProgress, onFailure) {
  const files = Object.entries(downloads).map(([name, file]) => ({ ...file, name, received: 0 }));
  const sum = (of) => files.reduce((total, file) => total + of(file), 0);
  const report = () => onProgress(sum((file) => file.weight * (file.received / file.size)) / sum((file) => file.weight));

  async function count(file, body) {
    const reader = body.getReader();
    for (let chunk; !(chunk = await reader.read()).done; report()) file.received += chunk.value.length;
    if (file.received !== file.size) throw new NotLoaded(file.path);
  }

  function download(file) {
    const fail = () => new Promise(() => onFailure(new NotLoaded(file.path)));
    return fetch(root + file.path).then((response) => {
      if (!response.ok) return fail();
      const [counted, body] = response.body.tee();
      count(file, counted).catch(fail);
      // Under its proper type, which not every host knows.
      return new Response(body, { headers: file.name === "wasm" ? { "Content-Type": "application/wasm" } : {} });
    }, fail);
  }

  return Object.fromEntries(files.map((file) => [file.name, download(file)]));
}

/** Writes out the files of `bundle` in program.py. */
function unpack(FS, bytes) {
  let start = bytes.indexOf(10) + 1;
  const folders = new Set();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    const path = `${PROGRAM}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, bytes.subarray(start, (start += size)), { canOwn: true });
  }
}
