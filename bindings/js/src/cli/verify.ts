// `verify`: the verdict on each game.

import { createReadStream, existsSync, statSync } from "node:fs";
import { parseArgs } from "node:util";

import { LudoError, unstable, type VerifyOptions } from "../unstable.js";
import { complain, print, UNUSABLE } from "./output.js";

const FLAGS = {
  rules: { type: "string" },
  "keep-going": { type: "boolean" },
  strict: { type: "boolean", default: false },
  digest: { type: "string" },
  "require-proof": { type: "boolean" },
  "accept-rulings": { type: "boolean" },
  "trust-nonce": { type: "boolean" },
  json: { type: "boolean", default: false },
  quiet: { type: "boolean", short: "q" },
} as const;

export async function verify(args: string[]): Promise<number> {
  const { values: flags, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const files = positionals.length > 0 ? positionals : ["-"];
  // In `--rules british open=1,6` the last word would be taken for a file, and the games judged without it.
  if (flags.rules !== undefined && files.some((file) => file.includes("=") && !existsSync(file))) {
    throw new Error('rules of several words need quotes, as in --rules "british open=1,6"');
  }
  const options: VerifyOptions = {
    rules: flags.rules,
    keepGoing: flags["keep-going"],
    digest: flags.digest,
    requireProof: flags["require-proof"],
    acceptRulings: flags["accept-rulings"],
    trustNonce: flags["trust-nonce"],
  };
  const style = { json: flags.json, strict: flags.strict, colour: process.stdout.isTTY && !process.env.NO_COLOR };
  let status = 0;
  for (const file of files) {
    try {
      for await (const printed of unstable.printedVerdicts(chunksOf(file), { ...options, file }, style)) {
        process.exitCode = status = Math.max(status, printed.status);
        if (!flags.quiet) await print(printed.text);
      }
    } catch (error) {
      complain(error instanceof LudoError ? error : `cannot read ${file}: ${reason(error)}`);
      status = UNUSABLE;
    }
  }
  return status;
}

async function* chunksOf(file: string): AsyncGenerator<Uint8Array> {
  if (file !== "-" && statSync(file).isDirectory()) throw new Error("it is a folder; name its files");
  yield* file === "-" ? process.stdin : createReadStream(file, { highWaterMark: 1 << 20 });
}

/** Node words it as `ENOENT: no such file or directory, stat 'x'`. */
function reason(error: unknown): string {
  const { message } = error as Error;
  return /^E\w+: ([^,]+),/.exec(message)?.[1] ?? message;
}
