// Fetches the engine's files side by side, counting the bytes as they come.

/** @import { SiteFile } from "../protocol.js" */

/** A failure whose message is fit for a player. */
export class DownloadError extends Error {
  /**
   * @param {SiteFile} file
   * @param {string} cause
   */
  constructor(file, cause) {
    super(`Part of the game (${fileName(file)}) could not be downloaded: ${cause}.`);
  }
}

const NO_CONNECTION = "the connection failed";

/** @param {SiteFile} file */
export function fileName(file) {
  return file.url.slice(file.url.lastIndexOf("/") + 1);
}

/**
 * @param {SiteFile} file
 * @returns {Promise<any>} The module.
 */
export function importScript(file) {
  return import(file.url).catch((error) => {
    throw error instanceof TypeError ? new DownloadError(file, "it did not arrive") : error;
  });
}

export class Downloads {
  #expected = 0;
  #received = 0;
  #onProgress;

  /** @param {(fraction: number) => void} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /** @param {SiteFile} file */
  async blob(file) {
    return this.#read(file, await this.#fetch(file));
  }

  /**
   * Compiles the file while it arrives.
   * @param {SiteFile} file
   */
  async wasm(file) {
    const response = await this.#fetch(file);
    const download = this.#read(file, response.clone());
    // The browser keeps compiled code only for the original response, but takes no other type.
    const headers = { "Content-Type": "application/wasm" };
    const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
    const source = isTyped ? response : new Response(response.body, { headers });
    const module = WebAssembly.compileStreaming(source);
    await Promise.allSettled([download, module]);
    await download; // Its failure explains the compiler's, so it comes first.
    return module;
  }

  /** @param {SiteFile} file */
  async #fetch(file) {
    this.#expected += file.size;
    const response = await fetch(file.url).catch(() => {
      throw new DownloadError(file, NO_CONNECTION);
    });
    if (!response.ok) throw new DownloadError(file, `the server answered ${response.status}`);
    return response;
  }

  /**
   * @param {SiteFile} file
   * @param {Response} response
   */
  async #read(file, response) {
    const counter = new TransformStream({
      transform: (chunk, output) => {
        this.#received += chunk.length;
        this.#onProgress(Math.min(1, this.#received / this.#expected));
        output.enqueue(chunk);
      },
    });
    const content = await new Response(response.body?.pipeThrough(counter)).blob().catch(() => {
      throw new DownloadError(file, NO_CONNECTION);
    });
    if (content.size !== file.size) throw new DownloadError(file, "it arrived damaged");
    return content;
  }
}
