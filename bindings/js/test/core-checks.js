// What both `ludo-replay` and `ludo-replay/core` must do. Each check gets the entry point, and that
// of the fixtures.

import { all, includes, same, thrownBy } from "./assert.js";

const TWO = { rules: "british", players: ["R", "Y"] };
export const LEGAL = '[LDN "1"] [Red "Søren 🎲"] [Yellow "South"] [Rules "british"]\nR6:yard-1 R2:1-3 Y4:-\n';
export const ILLEGAL = LEGAL.replace("1-3", "1-5");

/** A seeded die. */
export function die(seed) {
  return () => 1 + Math.floor((6 * (seed = (seed * 48271) % 2147483647)) / 2147483647);
}

export function playedOut(game, roll) {
  while (game.turn) game.play(game.legalEvents(Array.from({ length: game.dice }, roll))[0]);
  return game;
}

/** Pieces and turn, named as in the move cases. */
function stateOf(game) {
  const names = { R: "red", G: "green", Y: "yellow", B: "blue" };
  const pieces = Object.fromEntries(Object.entries(game.steps).map(([colour, steps]) => [names[colour], steps]));
  return plain({ turn: names[game.turn] ?? null, pieces });
}

function plain({ turn, pieces }) {
  return JSON.stringify([turn, Object.keys(pieces).sort().map((name) => [name, [...pieces[name]].sort()])]);
}

function checkMoveCase({ Game }, { id, ask, rules, position, player, roll, state, expect, wrong = [] }) {
  const [letter, dice] = [player[0].toUpperCase(), roll?.join("+") ?? ""];
  if (ask === "start") {
    const players = [player, ...Object.keys(state.pieces).filter((name) => name !== player)];
    return same(stateOf(new Game({ rules, players })), plain(expect.after), id);
  }
  const game = new Game({ rules, position });
  const after = (event) => {
    game.play(event);
    const found = stateOf(game);
    game.undo();
    return found;
  };
  const events = ask === "roll" ? game.legalEvents(roll) : [`${letter}${ask === "resign" ? "" : dice}:${ask}`];
  if (expect.illegal) return same(thrownBy(() => game.play(events[0])).name, "IllegalMoveError", id);
  const wanted = expect.moves?.length ? expect.moves.map((move) => move.after) : [expect.after];
  same([...new Set(events.map(after))].sort(), [...new Set(wanted.map(plain))].sort(), id);
  for (const { event, code } of wrong) same(thrownBy(() => game.play(event)).code, code, id);
}

export const coreChecks = {
  "each record fixture gets its verdict"({ verify }, { recordCases }) {
    let games = 0;
    for (const { path, bytes, expected } of recordCases()) {
      const verdicts = verify(bytes);
      same(verdicts.length, expected.length, path);
      for (const wanted of expected) {
        const verdict = verdicts[wanted.game - 1];
        const { code, event, line, column } = verdict.faults.at(verdict.verdict === "unreadable" ? -1 : 0) ?? {};
        const found = { ...verdict, code, event, line, column, warnings: verdict.warnings.map((it) => it.code) };
        const fields = Object.keys(wanted).filter((field) => field !== "file" && field !== "about");
        for (const field of fields) same(found[field], wanted[field], `${field} of ${path}`);
        games++;
      }
    }
    same(games > 900, true, "all records were checked");
  },

  "each move fixture gets its answer"(ludo, { moveCases }) {
    const cases = moveCases();
    for (const moveCase of cases) checkMoveCase(ludo, moveCase);
    same(cases.length > 1600, true, "all cases were checked");
  },

  "a game is played to a legal record, and loads from either format"({ Game, verify }) {
    for (const rules of ["indian", "nigerian"]) {
      const game = playedOut(new Game({ rules, players: ["Y", "red"], names: { R: 'a "b"]' }, tags: { Event: "Cup" } }), die(7));
      const [verdict] = verify(game);
      same([verdict.verdict, verdict.result, verdict.hash], ["legal", game.result, game.hash]);
      same([verdict.events, verdict.players, verdict.tags], [game.events.length, game.names, { Event: "Cup" }]);
      for (const text of [game.ldn(), game.json(), JSON.stringify(game)]) same(Game.load(text).ldn(), game.ldn());
    }
  },

  "an illegal move gives its finding and changes nothing"({ Game, IllegalMoveError, LudoError }) {
    const game = new Game({ rules: "british", position: "R:9,20 Y:12,12 turn:R" });
    const error = thrownBy(() => game.play("R3:9-12"));
    same([error instanceof IllegalMoveError, error instanceof LudoError], [true, true]);
    same([error.code, error.legal, error.finding.legal_under], ["blockade", ["R3:20-23"], ["stack=share"]]);
    includes(error.rule, "blockade");
    same([game.events, game.steps.R, game.pieces.Y], [[], [9, 20, 0, 0], ["12", "12", "yard", "yard"]]);
  },

  "a roll is played step by step"({ Game }) {
    const game = new Game({ rules: "nigerian", position: "R:5,20 Y:40 turn:R" });
    const roll = game.beginRoll([4, 3]);
    roll.choose(roll.choices.findIndex(({ from, to }) => from === "5" && to === "8"));
    same([roll.event, roll.facesLeft, roll.pieces.R[0]], [null, [4], "8"]);
    roll.choose(roll.choices.findIndex(({ from }) => from === "20"));
    same([`${roll.event}`, roll.choices], ["R4+3:5-8/20-24", []]);
    same(game.play(roll.event).moves.length, 2);
    same(thrownBy(() => roll.undo()).code, "bad-argument");
  },

  "games and their copies outlast the engine's room for them"({ Game }) {
    const loaded = Game.load(LEGAL);
    same(`${loaded.undo()}`, "Y4:-");
    loaded.play("Y6:yard");
    loaded.comment("out");
    const copy = loaded.clone();
    copy.end("agreed", "draw");
    same([`${loaded.undo()}`, `${loaded.undo()}`], ["Y6:yard-27", "R2:1-3"]);
    const texts = [loaded.ldn(), copy.ldn()];
    for (let count = 0; count < 300; count++) new Game(TWO);
    same([loaded.ldn(), copy.ldn()], texts);
    same([loaded.events.map(String), copy.ended, copy.declared], [["R6:yard-1"], "agreed", "R=Y"]);
  },

  "points decide a game that runs out of time"({ Game }) {
    const game = new Game({ rules: "points", position: "R:1,1,5,goal Y:27,27,27,30" });
    game.end("time");
    same([game.scores, game.result, game.turn, game.rules], [{ R: 116, Y: 3 }, "R,Y", null, "points"]);
  },

  "the recipe gives a dice proof that holds"({ Game, diceCommit, diceFace, verify }) {
    // The test vectors of spec/hashes.md.
    const [secret, diceSeed] = ["0123456789abcdef0123456789abcdef", "table-539"];
    same([0, 1, 2].map((number) => diceFace(secret, diceSeed, number)), [6, 4, 2]);
    let rolled = 0;
    const game = new Game({ ...TWO, diceCommit: diceCommit(secret), diceSeed });
    playedOut(game, () => diceFace(secret, diceSeed, rolled++));
    same(thrownBy(() => game.reveal("another")).code, "wrong-commit");
    game.reveal(secret);
    same(verify(game, { requireProof: true })[0].dice, "matches");
  },

  async "a stream gives what the whole does, however it is cut"({ verify, verifyStream }) {
    const text = LEGAL + ILLEGAL + LEGAL;
    const wanted = verify(text);
    same(wanted.map((it) => it.verdict), ["legal", "illegal", "legal"]);
    const blob = new Blob([text]);
    const bytes = [...new TextEncoder().encode(text)].map((byte) => Uint8Array.of(byte));
    const gzipped = blob.stream().pipeThrough(new CompressionStream("gzip"));
    for (const stream of [text, text.split(""), bytes, blob, gzipped]) same(await all(verifyStream(stream)), wanted);
  },

  "a long text loses no character, wherever its pieces end"({ verify }) {
    const name = "🎲é".repeat(50);
    for (let padding = 0; padding < 6; padding++) {
      const verdicts = verify(" ".repeat(padding) + LEGAL.replace("South", name).repeat(500));
      same([verdicts.length, ...new Set(verdicts.map((it) => it.players.Y))], [500, name]);
    }
  },

  "a file's name and a list of events are refused with what to give instead"({ Game, verify }) {
    includes(thrownBy(() => verify("games/first.ldn")).message, "read the file first");
    const game = new Game();
    includes(thrownBy(() => game.play(game.legalEvents(6))).message, "one of the events");
  },

  "options change the verdict"({ verify }) {
    same(verify(LEGAL.replace("R6", "R1").replace("R2:1-3", ""), { rules: "open=1,6" })[0].verdict, "legal");
    same(verify(ILLEGAL, { keepGoing: true, file: "x.ldn" })[0].file, "x.ldn");
    same(verify(LEGAL, { digest: "00000000" })[0].faults[0].code, "wrong-digest");
    includes(thrownBy(() => verify(LEGAL, { keepgoing: true })).message, "`keepGoing`");
    includes(thrownBy(() => verify(LEGAL, { file: "x", keepGoing: "yes" })).message, "`keepGoing`: ");
  },

  "bad input is a typed error, and the engine lives on"({ Game, LudoError, diceCommit, diceFace, verify }) {
    const game = new Game(TWO);
    const circle = {};
    circle.self = circle;
    const calls = [
      (it) => new Game(it),
      (it) => new Game({ rules: it }),
      (it) => new Game({ players: it }),
      (it) => new Game({ names: it }),
      (it) => Game.load(it),
      (it) => game.play(it),
      (it) => game.legalEvents(it),
      (it) => game.beginRoll(it),
      (it) => game.beginRoll(6).choose(it),
      (it) => game.end(it),
      (it) => game.reveal(it),
      (it) => verify(LEGAL, it),
      (it) => verify(LEGAL, { digest: it }),
      (it) => diceFace("secret", "seed", it),
    ];
    for (const value of [-1, 6.5, 1e30, "\ud800", "R9:?!", [262], 1n, circle]) {
      for (const work of calls) {
        const error = thrownBy(() => work(value));
        same([error instanceof LudoError, error.code === "engine"], [true, false], `${work} with ${String(value)}: ${error}`);
      }
    }
    for (const work of [() => verify(), () => verify(null), () => diceCommit(5), () => game.play(null), () => game.comment()]) {
      same(thrownBy(work).code, "bad-argument");
    }
    same([verify("")[0].verdict, verify(new Uint8Array(99).fill(255))[0].verdict], ["unreadable", "unreadable"]);
    same(`${game.play("R6:yard")}`, "R6:yard-1");
  },
};
