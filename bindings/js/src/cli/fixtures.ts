// `fixtures`: the test cases, as files.

import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";

import { print } from "./output.js";

const FLAGS = {
  output: { type: "string", short: "o" },
  rules: { type: "string" },
  json: { type: "boolean" },
} as const;

export async function fixtures(args: string[]): Promise<number> {
  const { output, rules, json } = parseArgs({ args, options: FLAGS }).values;
  if (output === undefined) throw new Error("name the folder to write to, as in: fixtures -o ludo-fixtures");
  const { fixtureFiles, unstableSummary } = await import("../fixtures.js");
  for (const { path, bytes } of fixtureFiles(rules)) {
    await mkdir(dirname(join(output, path)), { recursive: true });
    await writeFile(join(output, path), bytes);
  }
  const [facts, words] = unstableSummary(output, rules);
  await print(json ? `${JSON.stringify(facts)}\n` : words);
  return 0;
}
