// Making pages with the program, and opening them in the Chromium that is on PATH.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const repository = fileURLToPath(new URL("../..", import.meta.url));
export const DISPUTE = join(repository, "examples/games/dispute.ldn");
export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1120, height: 900 };

const binary = resolve(repository, process.env.LUDO_REPLAY ?? "target/debug/ludo-replay");

/** What the program prints. A verdict of any kind is no failure here, but saying nothing is. */
export function ludo(args, input = "") {
  const run = spawnSync(binary, args, { input, encoding: "utf8", maxBuffer: 1 << 26 });
  if (run.error || !run.stdout) throw run.error ?? new Error(run.stderr);
  return run.stdout;
}

export function launch() {
  const names = ["chromium", "chromium-browser"];
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const executablePath = paths.find((path) => existsSync(path));
  if (!executablePath) throw new Error("there is no chromium on PATH");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", "--disable-lcd-text"] });
}
