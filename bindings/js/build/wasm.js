// The WebAssembly of each entry point, and the JavaScript that calls it.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateRawSync } from "node:zlib";

/** Each with its feature of the crate in wasm/. */
export const ENTRY_POINTS = { index: "whole", core: "core", fixtures: "fixtures" };

const TARGET = "wasm32-unknown-unknown";
const targetFolder = resolve(process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../../target/js", import.meta.url)));

/** @param {string} entry */
export function wasmFolder(entry) {
  return `${targetFolder}/entry-points/${entry}`;
}

/** @param {string[]} args */
function cargo(...args) {
  execFileSync("cargo", args, { stdio: "inherit", env: { ...process.env, CARGO_TARGET_DIR: targetFolder } });
}

/** @param {boolean} isDebug */
export function buildWasm(isDebug) {
  const declarations = new Map();
  for (const [entry, feature] of Object.entries(ENTRY_POINTS)) {
    const folder = wasmFolder(entry);
    const profile = isDebug ? "dev" : "release";
    cargo("build", "--locked", "-p", "ludo-replay-wasm", "--target", TARGET, "--profile", profile, "--features", feature);
    const built = `${targetFolder}/${TARGET}/${isDebug ? "debug" : "release"}/ludo_replay_wasm.wasm`;
    cargo("run", "--quiet", "--locked", "-p", "bindgen", "--", built, folder);
    const wasm = readFileSync(`${folder}/wasm_bg.wasm`);
    const deflated = deflateRawSync(wasm, { level: isDebug ? 1 : 9 }).toString("base64");
    writeFileSync(`${folder}/wasm-bytes.js`, `export const size = ${wasm.length};\nexport const deflated = "${deflated}";\n`);
    declarations.set(entry, readFileSync(`${folder}/wasm.d.ts`, "utf8"));
  }
  // The source is checked against all that any entry point has.
  mkdirSync("src/generated", { recursive: true });
  writeFileSync("src/generated/wasm-whole.d.ts", declarations.get("index"));
  writeFileSync("src/generated/wasm-fixtures.d.ts", declarations.get("fixtures"));
  const both = 'export * from "./wasm-fixtures.js";\nexport * from "./wasm-whole.js";\n';
  const shared = 'export { initSync, type InitInput, type InitOutput, type SyncInitInput } from "./wasm-whole.js";\n';
  writeFileSync("src/generated/wasm.d.ts", `${both}${shared}export function __wbg_reset_state(): void;\n`);
  writeFileSync("src/generated/wasm-bytes.d.ts", "export const size: number;\nexport const deflated: string;\n");
}
