// `verify` in Node beside chessops validating chess games, as one ratio from one run, by CPU time;
// and what a user downloads of each entry point.
// Build the package first, with `scripts/dist js`; then run `npm install && node main.js` here.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { Chess } from "chessops/chess";
import { parsePgn } from "chessops/pgn";
import { makeSanAndPlay, parseSan } from "chessops/san";

import * as forPages from "../../bindings/js/dist/index.js";
import { Game, verify } from "../../bindings/js/dist/node.js";

const [LUDO_GAMES, LUDO_REPEATS, CHESS_GAMES, PLIES, ROUNDS] = [200, 50, 1000, 80, 5];

let seed = 1;
const below = (bound) => Math.floor((bound * (seed = (seed * 48271) % 2147483647)) / 2147483647);
const pick = (choices) => choices[below(choices.length)];

function ludoGame() {
  const game = new Game();
  while (game.turn) game.play(pick(game.legalEvents(1 + below(6))));
  return `${game.ldn()}\n`;
}

function chessGame() {
  const [board, written] = [Chess.default(), []];
  while (written.length < PLIES && !board.isEnd()) {
    const { from, to } = pick([...board.allDests()].flatMap(([from, ends]) => [...ends].map((to) => ({ from, to }))));
    const promotes = board.board.pawn.has(from) && (to < 8 || to >= 56);
    const number = written.length % 2 ? "" : `${written.length / 2 + 1}. `;
    written.push(number + makeSanAndPlay(board, { from, to, promotion: promotes ? "queen" : undefined }));
  }
  return `[Result "*"]\n\n${written.join(" ")} *\n\n`;
}

const archive = Array.from({ length: LUDO_GAMES }, ludoGame).join("").repeat(LUDO_REPEATS);
const pgn = Array.from({ length: CHESS_GAMES }, chessGame).join("");

function verifyLudo(verify) {
  const verdicts = verify(archive);
  assert.ok(verdicts.length === LUDO_GAMES * LUDO_REPEATS && verdicts.every((it) => it.verdict === "legal"));
  return verdicts.reduce((events, verdict) => events + verdict.events, 0);
}

function validateChess() {
  let plies = 0;
  for (const game of parsePgn(pgn)) {
    const board = Chess.default();
    for (const { san } of game.moves.mainline()) {
      board.play(parseSan(board, san) ?? assert.fail(san));
      plies++;
    }
  }
  return plies;
}

/** In millions a second. */
function rate(work) {
  const start = process.cpuUsage();
  const count = work();
  const { user, system } = process.cpuUsage(start);
  return count / (user + system);
}

console.log("| million a second | ours | chessops | ratio |\n|---|--:|--:|--:|");
for (const [row, build] of Object.entries({ "`verify` in Node": verify, "the build for pages": forPages.verify })) {
  const rounds = Array.from({ length: ROUNDS }, () => [rate(() => verifyLudo(build)), rate(validateChess)]);
  const median = (valueOf) => rounds.map(valueOf).sort((one, other) => one - other)[ROUNDS >> 1].toFixed(2);
  console.log(`| ${row} | ${median((it) => it[0])} | ${median((it) => it[1])} | ${median((it) => it[0] / it[1])}× |`);
}

console.log("\n| entry point | KB gzipped |\n|---|--:|");
for (const name of ["core", "index", "node", "unstable", "fixtures"]) {
  const file = readFileSync(new URL(`../../bindings/js/dist/${name}.js`, import.meta.url));
  console.log(`| ${name}.js | ${Math.round(gzipSync(file, { level: 9 }).length / 1000)} |`);
}
