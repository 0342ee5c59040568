// Builds the package into dist/. `scripts/dist js` finds the toolchain and calls this.
//
//   --debug     unoptimised WebAssembly, which builds quickly
//   --no-rust   keep the WebAssembly of the last build

import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

import { build } from "esbuild";
import { compile } from "json-schema-to-typescript";

import { buildWasm, ENTRY_POINTS, wasmFolder } from "./wasm.js";

const { values: flags } = parseArgs({ options: { debug: { type: "boolean" }, "no-rust": { type: "boolean" } } });
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @type {import("esbuild").BuildOptions} */
const BUNDLE = { bundle: true, format: "esm", target: "es2022", outdir: "dist", logLevel: "warning" };

/**
 * Gives an entry point its own WebAssembly.
 * @param {string} entry
 * @returns {import("esbuild").Plugin}
 */
function withWasmOf(entry) {
  const filter = /generated\/(wasm(-bytes)?\.js)$/;
  return {
    name: "wasm",
    setup: (bundler) => bundler.onResolve({ filter }, ({ path }) => ({ path: `${wasmFolder(entry)}/${filter.exec(path)?.[1]}` })),
  };
}

/**
 * Leaves the entry points beside the file that imports them, so that no WebAssembly is held twice.
 * @type {import("esbuild").Plugin}
 */
const BESIDE_ENTRY_POINTS = {
  name: "beside",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\.\/(unstable|fixtures)\.js$/ }, ({ path }) => ({ path: path.slice(1), external: true })),
};

/** The types of verdicts, records and fixtures come from their schemas. */
async function writeTypesOfSchemas() {
  for (const [name, title] of Object.entries({ verdict: "Verdict", record: "GameRecord", fixture: "MoveCases" })) {
    const schema = { ...JSON.parse(readFileSync(`../../spec/${name}.schema.json`, "utf8")), title };
    const options = { additionalProperties: false, ignoreMinAndMaxItems: true, format: false, bannerComment: "" };
    writeFileSync(`src/generated/${name}.ts`, await compile(schema, title, options));
  }
}

if (!flags["no-rust"]) await buildWasm(flags.debug === true);
await writeTypesOfSchemas();
rmSync("dist", { recursive: true, force: true });
for (const { name, source } of ENTRY_POINTS) {
  const banner = { js: "/*! ludo-replay, MIT OR Apache-2.0. Includes fflate, MIT, Copyright (c) Arjun Barrett. */" };
  const entryPoints = { [name]: `src/${source}.ts` };
  await build({ ...BUNDLE, entryPoints, platform: "browser", banner, plugins: [withWasmOf(name)] });
}
await build({ ...BUNDLE, entryPoints: { cli: "src/cli/main.ts" }, platform: "node", plugins: [BESIDE_ENTRY_POINTS] });
await build({ ...BUNDLE, entryPoints: { element: "src/element/index.ts" }, platform: "browser", plugins: [BESIDE_ENTRY_POINTS] });
chmodSync("dist/cli.js", 0o755);
execFileSync("npx", ["tsc", "--emitDeclarationOnly"], { stdio: "inherit" });
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) cpSync(`../../${licence}`, `dist/${licence}`);
