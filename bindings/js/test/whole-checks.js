// The operations that only the main entry point has, and the fixtures' own.

import { all, includes, same, thrownBy } from "./assert.js";
import { die, ILLEGAL, LEGAL, playedOut } from "./core-checks.js";

export const wholeChecks = {
  async convert({ convert, readRecords }) {
    const json = convert(LEGAL + ILLEGAL, { to: "json", positions: true });
    same(JSON.parse(json).map((it) => it.verdict), ["legal", "illegal"]);
    same(await all(readRecords(LEGAL + ILLEGAL, { positions: true })), JSON.parse(json));
    includes(convert(json, { to: "ldn" }), "R2:1-5");
    same(convert(LEGAL, { to: "csv", legal: true }).trim().split("\n").length, 4);
    same(thrownBy(() => convert(`${LEGAL}what?\n`, { to: "jsonl" })).code, "syntax");
    includes(convert(`${LEGAL}what?\n`, { to: "jsonl", keepUnreadable: true }), "what?");
    includes(thrownBy(() => convert(LEGAL, { to: "ldn", perGame: true })).message, "perGame");
  },

  hash({ hash, verify }) {
    const { digest, position } = hash(LEGAL, { digest: true });
    same([position, verify(LEGAL, { digest })[0].verdict], ["R:yard,yard,yard,3 Y:yard,yard,yard,yard turn:R", "legal"]);
    same(thrownBy(() => hash(LEGAL + LEGAL)).code, "several-games");
  },

  importLog({ importLog, verify }) {
    const log = "colour,wurf,from,to,time\nred,6,-1,0,2026-01-01T10:00:00Z\nred,4,0,4,2026-01-01T10:00:05Z\nyellow,6,-1,26,2026-01-01T10:00:09Z\n";
    const { games, errors, layout } = importLog(log, { rules: "british", layout: { columns: [{ field: "roll", name: "wurf" }] } });
    same([errors, layout.numbering, verify(games[0])[0].events], [[], "board", 3]);
    same(importLog("Red 6 out\nRed rolled 4, piece 1\nYellow 6 out\n", { rules: "british" }).games.length, 1);
    same(importLog(Uint8Array.of(80, 75, 3, 4, 0), { rules: "british" }).errors[0].code, "no-log");
  },

  detect({ detect, verify }) {
    const text = "R1:yard-1 Y1:yard-27 R2:1-3 Y2:27-29\n";
    same(verify(text, { rules: detect(text)[0].rules })[0].verdict, "legal");
    same(detect("R6:yard-1 R2:20-22 Y2:-\n")[0].rules, null);
  },

  compare({ compare }) {
    const { same: isSame, differences } = compare(LEGAL, ILLEGAL);
    same([isSame, differences[0].b.value, compare(LEGAL, LEGAL).same], [false, "R2:1-5", true]);
  },

  diceTests({ diceTests, Game }) {
    const roll = die(3);
    const loaded = () => Math.max(roll(), roll());
    const games = [1, 2, 3].map(() => playedOut(new Game({ rules: "british" }), loaded).ldn()).join("");
    same(diceTests(games)[0].verdict, "looks-unfair");
    same(thrownBy(() => diceTests("what?")).finding.line, 1);
  },

  rules({ presets, ruleOptions, describeRules }) {
    same(presets()[0].preset, "nordic");
    same(ruleOptions().some((it) => it.option === "stack"), true);
    includes(describeRules("british").options.find((it) => it.option === "stack").meaning, "blockade");
    same(thrownBy(() => describeRules("britsh")).code, "bad-rules");
  },

  pictures({ svg, report, Game }) {
    includes(svg(new Game({ names: { R: "<b>" } })), "&#60;b&#62;");
    includes(svg(LEGAL + LEGAL, { game: 2, at: 1 }), "<svg");
    same(thrownBy(() => svg(LEGAL, { at: 9 })).code, "no-such-event");
    includes(thrownBy(() => svg(LEGAL, { trustNonce: true })).message, "unknown option `trustNonce`");
    includes(report(ILLEGAL, { file: "the record.ldn", at: 1 }), "the record.ldn");
  },

  "the fixtures for a rule set"(_, { fixtureFiles, moveCases, LudoError }) {
    const cases = moveCases("british");
    same([...new Set(cases.map((it) => it.rules))], ["british"]);
    const files = fixtureFiles("british").filter(({ path }) => path.startsWith("moves/"));
    same(files.flatMap(({ bytes }) => JSON.parse(new TextDecoder().decode(bytes))).length, cases.length);
    same(thrownBy(() => moveCases("britsh")) instanceof LudoError, true);
  },
};
