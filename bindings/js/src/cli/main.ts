#!/usr/bin/env node
// The command `npx ludo-replay`: the few commands that need nothing but Node.

import { readFileSync } from "node:fs";

import { unstable } from "../unstable.js";
import { app } from "./app.js";
import { fixtures } from "./fixtures.js";
import { complain, print, UNUSABLE } from "./output.js";
import { verify } from "./verify.js";

const HELP = `Replays games of Ludo under their house rules, and says whether each move was legal.

Usage:
  ludo-replay verify [FILE]...      the verdict on each game; no file is standard input
      --rules RULES  --keep-going  --strict  --digest HEX  --require-proof
      --accept-rulings  --trust-nonce  --json  --quiet
  ludo-replay fixtures -o DIR       write test cases for another Ludo program
      --rules RULES  --json
  ludo-replay app                   serve the browser app to this computer
      --port PORT

Exit status: 0 legal, 1 illegal, 2 unreadable input or wrong usage.
The other commands come with the Python package, or with \`cargo install\`.
`;

const COMMANDS = new Map([
  ["verify", verify],
  ["fixtures", fixtures],
  ["app", app],
]);

async function run([name = "", ...words]: string[]): Promise<number> {
  const command = COMMANDS.get(name);
  if ([name, ...words].some((word) => word === "--help" || word === "-h") || name === "help") {
    await print(HELP);
  } else if (name === "--version" || name === "-V") {
    const manifest = readFileSync(new URL("../package.json", import.meta.url), "utf8");
    await print(`ludo-replay ${(JSON.parse(manifest) as { version: string }).version}\n`);
  } else if (command) {
    return command(words);
  } else {
    process.stderr.write(name ? `error: this package has no command "${unstable.printable(name)}"\n\n${HELP}` : HELP);
    return UNUSABLE;
  }
  return 0;
}

try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  complain(error);
  process.exitCode = UNUSABLE;
}
