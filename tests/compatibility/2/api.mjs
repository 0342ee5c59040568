// A program written against the JavaScript package. It uses every export, and must run as it is.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import * as ludo from "ludo-replay";
import * as core from "ludo-replay/core";
import { fixtureFiles, LudoError, moveCases, recordCases } from "ludo-replay/fixtures";

const file = (name) => readFileSync(new URL(name, import.meta.url));
const has = (value, fields) => assert.deepEqual(Object.fromEntries(Object.keys(fields).map((it) => [it, value[it]])), fields);
const SECRET = "0123456789abcdef0123456789abcdef";

for (const { Game, IllegalMoveError, LudoError, diceCommit, diceFace, verify, verifyStream } of [ludo, core]) {
  const game = new Game({
    rules: "indian",
    players: ["R", "yellow"],
    seats: ["R", "G", "Y", "B"],
    names: { R: "North" },
    id: "7",
    tags: { Event: "Cup" },
    diceCommit: diceCommit(SECRET),
    diceSeed: "table-539",
  });
  const [event] = game.legalEvents([diceFace(SECRET, "table-539", 0)]);
  has(game.play(event), { ldn: "R6:yard-1", player: "R", action: "move", dice: [6], from: "yard", to: "1" });
  has(event, { capture: false, auto: false, time: null, moves: [{ player: "R", from: "yard", to: "1", capture: false }] });
  const roll = game.beginRoll(4);
  has(roll, { facesLeft: [4], event: null, pieces: game.pieces });
  has(roll.choices[0], { player: "R", from: "1", to: "5", capture: false, spends: 4 });
  roll.choose(0);
  assert.deepEqual([`${roll.event}`, roll.undo()], ["R4:1-5", true]);
  assert.throws(() => game.play("R4:1-6"), IllegalMoveError);
  assert.throws(() => game.play("R4:1-6"), { code: "wrong-distance", legal: ["R4:1-5"] });
  assert.throws(() => new Game({ position: "R:99" }), (error) => error instanceof LudoError && error.code === "bad-position");
  game.play("R4:1");
  assert.equal(`${game.clone().undo()}`, "R4:1-5");
  has(game, { turn: "Y", rules: "indian", players: ["R", "Y"], names: { R: "North", Y: "" }, dice: 1, scores: null });
  has(game, { position: "R:yard,yard,yard,5 Y:yard,yard,yard,yard turn:Y", steps: { R: [5, 0, 0, 0], Y: [0, 0, 0, 0] } });
  game.comment("late");
  game.end("forfeit", "R");
  game.reveal(SECRET);
  has(Game.load(game.json()), { ended: "forfeit", declared: "R", result: null, hash: game.hash, events: game.events });
  assert.equal(game.toJSON().id, "7");

  const options = { file: "a", rules: "indian", keepGoing: true, requireProof: true, acceptRulings: true, trustNonce: true };
  const [verdict] = verify(game.ldn(), { ...options, digest: ludo.hash(game.ldn(), { digest: true }).digest });
  has(verdict, { file: "a", verdict: "legal", dice: "matches", tags: { Event: "Cup" } });
  for await (const streamed of verifyStream([game.ldn()], options)) assert.deepEqual(streamed, verdict);
}

const games = file("real-games.ldn");
const csv = ludo.convert(games, { to: "csv", legal: true, tagColumns: ["Round"], bom: true, acceptRulings: true });
assert.ok(csv.startsWith("\ufefffile,game,id,"));
assert.ok(ludo.convert(games, { to: "csv", perGame: true, keepUnreadable: true }).includes("times"));
const records = [];
for await (const record of ludo.readRecords(games, { positions: true, acceptRulings: true })) records.push(record);
assert.deepEqual(records, JSON.parse(ludo.convert(games, { to: "json", positions: true, acceptRulings: true })));
has(ludo.hash(games, { game: 1, at: 1, rules: "indian" }), { position: "R:yard,yard,yard,1 Y:yard,yard,yard,yard turn:R sixes:1" });
const imported = ludo.importLog(file("log.csv"), { rules: "indian", layout: JSON.parse(file("layout.json")) });
assert.deepEqual([imported.games.length, imported.errors, imported.layout.numbering], [2, [], "own"]);
assert.equal(typeof ludo.detect(imported.games[0])[0].rules, "string");
has(ludo.compare(...imported.games, { rules: "indian", acceptRulings: true }), { same: false });
has(ludo.diceTests(imported.games[0], { rules: "indian" })[0], { scope: "all", verdict: "too-few-rolls" });
has(ludo.describeRules("british open=1,6"), { preset: "british", overrides: ["open=1,6"] });
assert.deepEqual([ludo.presets()[0].preset, ludo.ruleOptions()[0].option], ["nordic", "board"]);
assert.ok(ludo.svg(games, { game: 1, at: 0 }).includes("<svg"));
assert.ok(ludo.report(games, { game: 2, at: 1, file: "a", acceptRulings: true, trustNonce: true }).includes("<html"));

assert.equal(moveCases("british")[0].rules, "british");
assert.ok(recordCases().every(({ path, bytes, expected }) => path && bytes instanceof Uint8Array && expected[0].verdict));
assert.ok(fixtureFiles("british").some(({ path }) => path === "moves/worked.json"));
assert.throws(() => moveCases("chess"), LudoError);
