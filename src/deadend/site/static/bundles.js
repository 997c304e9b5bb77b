// The parts of the program that follow the first download, inside the worker.

import { addFiles, fetchBundle } from "./python.js";

/** If it does not arrive, the next request that needs it tries again. */
export class LaterBundle {
  hasCome = false;
  isAdded = false;
  #bytes = null;

  constructor(address, patienceMs) {
    this.address = address;
    this.patienceMs = patienceMs;
  }

  /** Returns its bytes, or null if they did not arrive. */
  fetch() {
    this.#bytes ??= fetchBundle(this.address, this.patienceMs && AbortSignal.timeout(this.patienceMs)).then((bytes) => {
      this.hasCome = bytes !== null;
      if (!bytes) this.#bytes = null;
      return bytes;
    });
    return this.#bytes;
  }

  /** Adds its files to the running program, and returns whether they are there. */
  async add(python) {
    const bytes = this.isAdded ? null : await this.fetch();
    if (bytes) {
      addFiles(python, bytes);
      this.isAdded = true;
    }
    return this.isAdded;
  }
}
