// The work that can take long. It runs in a worker, which is ended to cancel it.

import { type Content, convert, type Imported, importLog, type Layout, report, unstable, type Verdict, verify, verifyStream } from "ludo-replay/unstable";

/** A file, or a text that was typed. */
export type Input = Blob | string;
/** It is told how many games are done. */
export type Progress = (games: number) => void;

export interface Judging {
  /** In place of the record's own. */
  rules?: string;
  acceptRulings?: boolean;
}

export interface Listed {
  game: number;
  id: string | null;
  names: unstable.Seating["names"];
  verdict: Verdict["verdict"];
}

export interface Survey {
  counts: Record<Verdict["verdict"], number>;
  /** The first games with each verdict. */
  games: Listed[];
  /** The first game's rules. */
  rules: string | null;
  /** Not even a record's beginning was found, so it may be a log or a sheet. */
  isNoRecord: boolean;
}

export interface Opened {
  /** Undefined if the game is too large to edit. */
  text: string | undefined;
  /** What its file shows to be wrong, but its text alone does not. */
  damage: unstable.Replay | undefined;
}

export interface Judged {
  replay: unstable.Replay;
  verdict: Verdict | undefined;
  hasRulings: boolean;
}

/** Of each verdict. More would only fill the memory. */
export const MOST_LISTED = 1000;

async function contentOf(input: Input): Promise<Content> {
  return typeof input === "string" ? input : input.arrayBuffer();
}

export const JOBS = {
  async survey(progress: Progress, input: Input, judging: Judging): Promise<Survey> {
    const survey: Survey = { counts: { legal: 0, illegal: 0, unreadable: 0 }, games: [], rules: null, isNoRecord: true };
    for await (const { game, id, players, verdict, rules, events } of verifyStream(input, { ...judging, file: "the file" })) {
      survey.counts[verdict] += 1;
      survey.rules ??= rules;
      survey.isNoRecord &&= verdict === "unreadable" && events === 0 && Object.keys(players).length === 0;
      if (survey.counts[verdict] <= MOST_LISTED) survey.games.push({ game, id, names: players, verdict });
      progress(game);
    }
    return survey;
  },

  async open(_: Progress, input: Input, game: number): Promise<Opened> {
    const content = await contentOf(input);
    const text = unstable.gameText(content, game);
    const inFile = unstable.replay(content, { game });
    const isDamaged = inFile.verdict === "unreadable" && (text === undefined || verify(text)[0]?.verdict !== "unreadable");
    return { text, damage: isDamaged ? inFile : undefined };
  },

  judge(_: Progress, text: string, judging: Judging): Judged {
    const replay = unstable.replay(text, judging);
    return { replay, verdict: verify(text, judging)[0], hasRulings: replay.reasons.some(({ kind }) => kind === "rulings") };
  },

  async importLog(_: Progress, input: Input, rules: string, layout: Layout): Promise<Imported> {
    return importLog(await contentOf(input), { rules, layout });
  },

  async findRules(_: Progress, input: Input): Promise<unstable.Analysis> {
    return unstable.rulesStory(await contentOf(input));
  },

  async compare(_: Progress, one: Input, other: Input, rules: string | undefined): Promise<unstable.Analysis> {
    return unstable.comparisonStory(await contentOf(one), await contentOf(other), rules);
  },

  async testDice(progress: Progress, input: Input, rules: string | undefined): Promise<unstable.Analysis> {
    let games = 0;
    for await (const story of unstable.diceStory(input, rules)) {
      if (story) return story;
      progress(++games);
    }
    throw new Error("there is no game to test");
  },

  async file(_: Progress, input: Input, format: "html" | "ldn" | "json", judging: Judging): Promise<string> {
    const content = await contentOf(input);
    if (format === "html") return report(content, judging);
    // A record that is LDN already is saved as it is written.
    if (format === "ldn" && typeof content === "string" && unstable.gameText(content, 1)?.trim() === content.trim()) return content;
    return convert(content, { to: format, keepUnreadable: true });
  },
};

export type Jobs = typeof JOBS;
export type Arguments<Name extends keyof Jobs> = Parameters<Jobs[Name]> extends [Progress, ...infer Rest] ? Rest : never;
export type Result<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

export type Reply = { games: number } | { result: unknown } | { error: string };
