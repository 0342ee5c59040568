// Builds the app into dist/, from the package that is built in bindings/js. Each script's name has
// its hash, so that no cache ever pairs one version's page with another's worker.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

import { icon } from "./icon.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const PACKAGE = resolve("../bindings/js/dist");

/** @type {Map<string, string | Uint8Array>} */
const files = new Map();

/** @param {string | Uint8Array} content */
const hashOf = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

/**
 * Gives the name that the file gets.
 * @param {string} name
 * @param {string | Uint8Array} content
 */
function addHashed(name, content) {
  const hashed = name.replace(".", `-${hashOf(content)}.`);
  files.set(hashed, content);
  return hashed;
}

// The page and the worker both import this file of the package as it is.
const engine = addHashed("engine.js", readFileSync(`${PACKAGE}/unstable.js`));

/** @type {import("esbuild").Plugin} */
const THE_PACKAGE = {
  name: "package",
  setup(bundler) {
    bundler.onResolve({ filter: /^ludo-replay\/element$/ }, () => ({ path: `${PACKAGE}/element.js` }));
    bundler.onResolve({ filter: /^(ludo-replay\/unstable|\.\/unstable\.js)$/ }, () => ({ path: `./${engine}`, external: true }));
  },
};

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants Those of src/built.d.ts that it uses.
 */
async function bundle(entry, constants = {}) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const target = ["es2022", "safari16.4"];
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, minify: true, format: "esm", target, write: false, define, plugins: [THE_PACKAGE] });
  return outputFiles.map((file) => file.text).join("");
}

const worker = addHashed("worker.js", await bundle("src/work/worker.ts"));
const notice = "/*! ludo-replay, MIT OR Apache-2.0. Includes Preact, MIT, Copyright (c) Jason Miller. */\n";
const example = readFileSync("../examples/games/dispute.ldn", "utf8");
const names = {
  "app.js": addHashed("app.js", notice + (await bundle("src/main.tsx", { WORKER_FILE: worker, EXAMPLE_GAME: example }))),
  "app.css": addHashed("app.css", await bundle("src/styles/index.css")),
  "engine.js": engine,
};
const page = readFileSync("public/index.html", "utf8");
files.set("index.html", Object.entries(names).reduce((text, [name, hashed]) => text.replace(`"${name}"`, `"${hashed}"`), page));
files.set("app.webmanifest", readFileSync("public/app.webmanifest"));
for (const side of [192, 512]) files.set(`icon-${side}.png`, icon(side));
const version = hashOf([...files.values()].map(hashOf).join());
files.set("offline.js", await bundle("src/offline.ts", { APP_FILES: [...files.keys()], APP_VERSION: version }));

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
for (const [name, content] of files) writeFileSync(`dist/${name}`, content);
