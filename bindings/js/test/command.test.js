// `npx ludo-replay`, beside the native command that LUDO_REPLAY names.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { ILLEGAL, LEGAL } from "./core-checks.js";

const program = fileURLToPath(new URL("dist/cli.js", import.meta.resolve("ludo-replay/package.json")));
const folder = mkdtempSync(join(tmpdir(), "ludo-"));
after(() => rmSync(folder, { recursive: true }));

const cutOff = gzipSync(ILLEGAL.repeat(3)).subarray(0, -4);
const files = { "legal.ldn": LEGAL, "illegal.ldn": ILLEGAL, "two.ldn": LEGAL + ILLEGAL, "cut.gz": cutOff };
for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);

function run(command, args) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd: folder, input: LEGAL, encoding: "utf8" });
  return { status, stdout, stderr };
}

test("npx finds it", () => {
  assert.match(execFileSync("npx", ["--no", "--", "ludo-replay", "verify"], { input: LEGAL, encoding: "utf8" }), /legal/);
});

test("verify prints what the native command does", () => {
  const lines = ["", "legal.ldn", "illegal.ldn", "illegal.ldn -q", "legal.ldn --require-proof", "two.ldn --json --keep-going", "cut.gz --json"];
  for (const line of lines) {
    const args = `verify ${line}`.trim().split(" ");
    assert.deepEqual(run(program, args), run(process.env.LUDO_REPLAY, args), line);
  }
});

test("wrong usage is a message and status 2", () => {
  const mistakes = {
    "verify \u001b.ldn": /^error: cannot read .*\\u.*no such file/,
    "verify .": /folder/,
    "verify --rules britsh": /british/,
    "verify --rules british open=1,6 legal.ldn": /quotes/,
    "verify --fast": /--fast/,
    fixtures: /-o/,
    perft: /no command/,
  };
  for (const [line, message] of Object.entries(mistakes)) {
    const { status, stdout, stderr } = run(program, line.split(" "));
    assert.deepEqual([status, stdout], [2, ""], line);
    assert.match(stderr, message);
  }
});

test("fixtures writes what the native command does", () => {
  for (const rules of [[], ["--rules", "nigerian"]]) {
    assert.equal(run(program, ["fixtures", "-o", `js${rules.length}`, ...rules]).status, 0);
    run(process.env.LUDO_REPLAY, ["fixtures", "-o", `native${rules.length}`, ...rules]);
    execFileSync("diff", ["-r", `js${rules.length}`, `native${rules.length}`], { cwd: folder });
  }
});
