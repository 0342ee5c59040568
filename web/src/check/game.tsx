// One game: its verdict, its replay, and the tools that look further into it.

import { unstable } from "ludo-replay/unstable";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { Players } from "../board/colours.js";
import { RulesSummary } from "../rules/summary.js";
import { ShareButton } from "../share/dialog.js";
import * as games from "../store/games.js";
import { attempt } from "../ui/attempt.js";
import { Choose, Tick } from "../ui/fields.js";
import { Problem } from "../ui/notice.js";
import { go } from "../ui/route.js";
import { JobStatus, useJob } from "../work/job.js";
import type { Judged } from "../work/jobs.js";
import { Comparison, DiceTest, OtherRules, type RulesProps } from "./analyses.js";
import { Editor } from "./editor.js";
import { Reasons, Verdict } from "./verdict.js";

const MILLISECONDS_AFTER_TYPING = 400;

const TOOLS = [
  ["replay", "Replay"],
  ["text", "Text"],
  ["rules", "Rules"],
  ["compare", "Compare"],
  ["dice", "Dice"],
] as const;

interface Props extends Pick<RulesProps, "judging" | "onJudging"> {
  text: string;
  onEdit?: (text: string) => void;
}

export function Game({ text: original, onEdit, judging, onJudging }: Props): JSX.Element {
  const [typed, setTyped] = useState(original);
  const [text, setText] = useState(original);
  const [chosen, setTool] = useState<(typeof TOOLS)[number][0]>();
  useEffect(() => {
    if (typed === text) return;
    const timer = setTimeout(() => {
      setText(typed);
      onEdit?.(typed);
    }, MILLISECONDS_AFTER_TYPING);
    return () => clearTimeout(timer);
  }, [typed]);
  const job = useJob("judge", text, judging);
  const { replay, verdict, hasRulings } = job.result ?? {};
  const isStale = job.isRunning || typed !== text;
  const tool = chosen ?? (replay?.verdict === "unreadable" ? "text" : "replay");
  const edit = (changed: string): void => {
    setTool("text");
    setTyped(changed);
  };
  const editor = <Editor text={typed} fault={isStale ? null : replay?.fault} onChange={edit} />;
  const status = (
    <div class="stack" aria-busy={isStale}>
      <JobStatus job={job} doing="Replaying" />
      {replay && <Verdict replay={replay} hasReasons={tool === "text" || !replay.playback} />}
    </div>
  );
  return (
    <>
      <div class="bar">
        <Players names={verdict?.players} />
        <ShareButton kind="game" content={typed} ldn={() => typed} judging={judging} />
      </div>
      <Choose look="tabs" label="Show" choices={TOOLS} value={tool} onChange={setTool} />
      {/* The text stays where it is while the verdict under it changes. */}
      {tool === "text" && editor}
      {tool !== "compare" && tool !== "dice" && status}
      {judging.rules && tool !== "rules" && (
        <p class="hint">
          Judged under the rules that you chose: <RulesSummary rules={judging.rules} />
        </p>
      )}
      {hasRulings && (
        <Tick isOn={judging.acceptRulings === true} onChange={(acceptRulings) => onJudging({ ...judging, acceptRulings })}>
          Accept the referee's rulings
        </Tick>
      )}
      {tool === "replay" && job.result && <Replay judged={job.result} text={text} hasOwnRules={!judging.rules} />}
      {tool === "rules" && <OtherRules input={text} rules={verdict?.rules ?? null} judging={judging} onJudging={onJudging} />}
      {tool === "compare" && <Comparison input={text} judging={judging} />}
      {tool === "dice" && <DiceTest input={text} judging={judging} proof={replay?.dice_proof} />}
    </>
  );
}

function Replay({ judged: { replay, verdict }, text, hasOwnRules }: { judged: Judged; text: string; hasOwnRules: boolean }): JSX.Element | null {
  const holder = useRef<HTMLDivElement>(null);
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => {
    holder.current?.replaceChildren(Object.assign(document.createElement("ludo-replay"), { unstableReplay: replay }));
  }, [replay]);
  const keepScore = (): void => {
    const ldn = unstable.gameText(text) ?? text;
    const { value: view, error } = attempt(() => new unstable.ScoreKeeper(ldn).view());
    if (view && !view.is_open) go(`/score/game/${games.all().find((game) => game.ldn === ldn)?.id ?? games.add(ldn)}`);
    else setProblem(error ?? "A gap in the record leaves open where the pieces stand.");
  };
  if (!replay.playback) return null;
  const extras = [
    { topic: "Teams", lines: replay.teams ? [replay.teams] : [] },
    { topic: "Warnings", lines: replay.warnings },
  ];
  const mayGoOn = hasOwnRules && (replay.verdict === "legal" || replay.reasons.some(({ kind }) => kind === "outcome"));
  return (
    <>
      <div class="card replay" ref={holder} />
      <div class="card stack">
        <Reasons reasons={[...replay.reasons, ...extras]} />
        {verdict?.rules && <RulesSummary rules={verdict.rules} />}
        {verdict?.rules_from === "default" && <p>The record names no rules, so these are assumed. If yours differ, choose them under “Rules”.</p>}
      </div>
      {mayGoOn && <button onClick={keepScore}>Keep score from here</button>}
      <Problem text={problem} />
    </>
  );
}
