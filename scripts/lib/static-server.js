import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".xml": "application/xml",
};

/** @typedef {{ body: string | Buffer, headers?: Record<string, string> }} Page */

/**
 * Serves a folder on localhost. `pages`, by file name, come before the folder's files.
 * @param {string} folder
 * @param {{ port?: number, base?: string, pages?: Map<string, Page>, types?: Record<string, string> }} [options]
 * @returns {Promise<{ url: string, close(): void }>}
 */
export function serveFolder(folder, { port = 0, base = "/", pages = new Map(), types = TYPES } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const path = normalize(decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname));
      if (!path.startsWith(base)) throw new Error("outside the site");
      const name = path.slice(base.length) + (path.endsWith("/") ? "index.html" : "");
      const { body, headers } = pages.get(name) ?? { body: await readFile(join(folder, name)) };
      const type = types[extname(name)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, "cache-control": "no-cache", ...headers }).end(body);
    } catch {
      // Browsers ask for an icon unbidden, and report a missing one as an error.
      response.writeHead(request.url === "/favicon.ico" ? 204 : 404).end();
    }
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${address.port}${base}`, close: () => server.close().closeAllConnections() });
    });
  });
}
