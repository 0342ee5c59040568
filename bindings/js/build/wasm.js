// The WebAssembly of each entry point, and the JavaScript that calls it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateRawSync } from "node:zlib";

/**
 * Each with its TypeScript in src/, and its feature and profile of the crate in wasm/. What a page
 * has to download is built for size. Node downloads nothing, and gets the whole built for speed.
 */
export const ENTRY_POINTS = [
  { name: "node", source: "index", feature: "whole", profile: "fast" },
  { name: "unstable", source: "unstable", feature: "unstable", profile: "release" },
  { name: "index", source: "index", feature: "whole", profile: "release" },
  { name: "core", source: "core", feature: "core", profile: "release" },
  { name: "fixtures", source: "fixtures", feature: "fixtures", profile: "release" },
];

const TARGET = "wasm32-unknown-unknown";
const targetFolder = resolve(process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../../target/js", import.meta.url)));

/**
 * These are chosen for the size after compression, which `-Oz` does not lower. Functions with
 * like names have like code, so in that order they compress best.
 */
const SHRINK = [
  ...["--one-caller-inline-max-function-size=0", "--flexible-inline-max-function-size=0"],
  ...["--inlining-optimizing", "--dae-optimizing", "--remove-unused-module-elements"],
  ...["--duplicate-function-elimination", "--reorder-locals", "--reorder-functions-by-name"],
  ...["--strip-debug", "--strip-producers"],
];

/** @param {string} entry */
export function wasmFolder(entry) {
  return `${targetFolder}/entry-points/${entry}`;
}

/** @param {string} program @param {string[]} args */
async function run(program, ...args) {
  const child = spawn(program, args, { stdio: "inherit", env: { ...process.env, CARGO_TARGET_DIR: targetFolder } });
  const [status] = await once(child, "exit");
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed`);
}

/** @param {string[]} args */
function tools(...args) {
  return run(`${targetFolder}/debug/tools`, ...args);
}

/**
 * Writes the module as JavaScript, for the entry point to hold.
 * @param {string} folder
 * @param {boolean} isDebug
 */
async function inline(folder, isDebug) {
  const [module, packed] = [`${folder}/wasm_bg.wasm`, `${folder}/wasm.deflate`];
  if (isDebug) {
    writeFileSync(packed, deflateRawSync(readFileSync(module), { level: 1 }));
  } else {
    await run("npx", "wasm-opt", ...SHRINK, module, "-o", module);
    await tools("deflate", module, packed);
  }
  const [size, deflated] = [readFileSync(module).length, readFileSync(packed, "base64")];
  writeFileSync(`${folder}/wasm-bytes.js`, `export const size = ${size};\nexport const deflated = "${deflated}";\n`);
}

/** The source is checked against all that any entry point has. */
function writeDeclarations() {
  mkdirSync("src/generated", { recursive: true });
  const lines = ["unstable", "fixtures"].map((entry) => {
    writeFileSync(`src/generated/wasm-${entry}.d.ts`, readFileSync(`${wasmFolder(entry)}/wasm.d.ts`));
    return `export * from "./wasm-${entry}.js";`;
  });
  lines.push('export { initSync, type InitInput, type InitOutput, type SyncInitInput } from "./wasm-unstable.js";');
  lines.push("export function __wbg_reset_state(): void;\n");
  writeFileSync("src/generated/wasm.d.ts", lines.join("\n"));
  writeFileSync("src/generated/wasm-bytes.d.ts", "export const size: number;\nexport const deflated: string;\n");
}

/**
 * Builds the entry points of one profile. Cargo gives them all the same file, so they take turns.
 * @param {string} profile
 * @param {boolean} isDebug
 */
async function buildProfile(profile, isDebug) {
  const folder = `${targetFolder}/${profile}-build`;
  const module = `${folder}/${TARGET}/${isDebug ? "debug" : profile}/ludo_replay_wasm.wasm`;
  const inlined = [];
  for (const { name, feature } of ENTRY_POINTS.filter((entry) => entry.profile === profile)) {
    const flags = ["--target", TARGET, "--target-dir", folder, "--profile", isDebug ? "dev" : profile, "--features", feature];
    await run("cargo", "build", "--quiet", "--locked", "-p", "ludo-replay-wasm", ...flags);
    await tools("bindgen", module, wasmFolder(name));
    inlined.push(inline(wasmFolder(name), isDebug));
  }
  await Promise.all(inlined);
}

/** @param {boolean} isDebug */
export async function buildWasm(isDebug) {
  await run("cargo", "build", "--quiet", "--locked", "-p", "tools");
  // Each spends minutes on one core, so they run side by side.
  await Promise.all(["release", "fast"].map((profile) => buildProfile(profile, isDebug)));
  writeDeclarations();
}
