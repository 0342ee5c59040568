// `ludo-replay app`: serves the browser app to this computer alone.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { parseArgs } from "node:util";

import { print } from "./output.js";

const LOOPBACK = "127.0.0.1";
/** A browser keeps saved games by address, so the port is the same each time. */
const USUAL_PORT = 5836;
const LAST_PORT = 65535;

/** The app asks for the package's `unstable.js` by such a name, so the package holds it once. */
const ENGINE = /^\/engine-[0-9a-f]+\.js$/;

const TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

export async function app(words: string[]): Promise<number> {
  const { values } = parseArgs({ args: words, options: { port: { type: "string", default: String(USUAL_PORT) } } });
  if (!/^\d+$/.test(values.port) || Number(values.port) > LAST_PORT) throw new Error(`--port takes a number up to ${LAST_PORT}`);

  // All is read now, so that no request is ever turned into a path.
  const folder = new URL("app/", import.meta.url);
  const files = new Map(readdirSync(folder).map((name) => [`/${name}`, readFileSync(new URL(name, folder))]));
  const engine = readFileSync(new URL("unstable.js", import.meta.url));
  const server = createServer((request, response) => {
    answer(request, response, (path) => (ENGINE.test(path) ? engine : files.get(path)));
  });
  try {
    await once(server.listen(Number(values.port), LOOPBACK), "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    const advice = "If that is the app, open it. Otherwise give another --port, which has saved games of its own";
    throw new Error(`something is already at http://${LOOPBACK}:${values.port}/. ${advice}`);
  }
  await print(`Open http://${LOOPBACK}:${(server.address() as AddressInfo).port}/ in a browser. Ctrl-C stops the server.\n`);
  await once(server, "close");
  return 0;
}

function answer(request: IncomingMessage, response: ServerResponse, find: (path: string) => Buffer | undefined): void {
  const [asked = "/"] = (request.url ?? "/").split("?");
  const path = asked === "/" ? "/index.html" : asked;
  const file = find(path);
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.writeHead(405, { Allow: "GET, HEAD" }).end();
  } else if (file) {
    response.writeHead(200, {
      "Cache-Control": "no-cache",
      "Content-Type": TYPES[extname(path)] ?? "text/plain; charset=utf-8",
      "X-Content-Type-Options": "nosniff",
      "X-Frame-Options": "DENY",
    });
    response.end(file);
  } else {
    response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
  }
}
