// Trying or finding other rules, comparing two records, and testing the dice.

import type { unstable } from "ludo-replay/unstable";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

import { Picture } from "../board/board.js";
import { RulesPicker } from "../rules/picker.js";
import { RulesSummary } from "../rules/summary.js";
import { usualSeating } from "../store/usual.js";
import { Lines, Notice } from "../ui/notice.js";
import { type Job, JobStatus, useJob } from "../work/job.js";
import type { Input, Judging } from "../work/jobs.js";
import { Chooser } from "./chooser.js";

export interface RulesProps {
  input: Input;
  /** Those in force, if any are known. */
  rules: string | null;
  judging: Judging;
  onJudging: (judging: Judging) => void;
}

export function OtherRules({ input, rules, judging, onJudging }: RulesProps): JSX.Element {
  const [searched, setSearched] = useState<Input>();
  const use = (chosen: string | undefined): void => onJudging({ ...judging, rules: chosen });
  return (
    <>
      <h2>Judged under</h2>
      <RulesPicker rules={judging.rules ?? rules ?? usualSeating.get().rules} onChange={use} />
      {judging.rules && <button onClick={() => use(undefined)}>Go back to the rules as given</button>}
      {searched === undefined ? <button onClick={() => setSearched(input)}>Find the rules that fit</button> : <FoundRules input={searched} onUse={use} />}
    </>
  );
}

function FoundRules({ input, onUse }: { input: Input; onUse: (rules: string) => void }): JSX.Element {
  const job = useJob("findRules", input);
  return (
    <Analysis job={job} doing="Searching for rules">
      {job.result?.rule_sets.map((rules) => (
        <div key={rules} class="setting">
          <RulesSummary rules={rules} />
          <button onClick={() => onUse(rules)}>Use these</button>
        </div>
      ))}
    </Analysis>
  );
}

export function Comparison({ input, judging }: Pick<RulesProps, "input" | "judging">): JSX.Element {
  const [other, setOther] = useState<Input>();
  if (other === undefined) {
    return (
      <div class="card stack">
        <p>Did someone else write down the same game? Give their record, to see every difference.</p>
        <Chooser action="Compare them" onChoose={setOther} />
      </div>
    );
  }
  return (
    <>
      <div class="setting">
        <p>A is this record, and B the other.</p>
        <button onClick={() => setOther(undefined)}>Change B</button>
      </div>
      <Compared input={input} other={other} judging={judging} />
    </>
  );
}

function Compared({ input, other, judging }: Pick<RulesProps, "input" | "judging"> & { other: Input }): JSX.Element {
  return <Analysis job={useJob("compare", input, other, judging.rules)} doing="Comparing" />;
}

export function DiceTest({ input, judging, proof }: Pick<RulesProps, "input" | "judging"> & { proof?: string }): JSX.Element {
  return (
    <Analysis job={useJob("testDice", input, judging.rules)} doing="Testing the dice">
      {proof && (
        <p>
          <strong>Dice proof:</strong> {proof}
        </p>
      )}
    </Analysis>
  );
}

function Analysis({ job, doing, children }: { job: Job<unstable.Analysis>; doing: string; children?: ComponentChildren }): JSX.Element {
  if (job.isRunning || !job.result) return <JobStatus job={job} doing={doing} />;
  const { is_good, headline, notes, parts } = job.result;
  return (
    <>
      <Notice kind={is_good === null ? "info" : is_good ? "good" : "bad"} title={headline}>
        <Lines lines={notes} />
      </Notice>
      {children}
      <div class="parts">
        {parts.map(({ title, lines, svg, faces }, index) => (
          <div key={index} class={svg || faces ? "card stack" : "card stack whole"}>
            <h2 dir="auto">{title}</h2>
            {faces && <Faces counts={faces} />}
            {svg && <Picture svg={svg} />}
            <Lines lines={lines} />
          </div>
        ))}
      </div>
    </>
  );
}

function Faces({ counts }: { counts: number[] }): JSX.Element {
  const highest = Math.max(1, ...counts);
  return (
    <ul class="faces" aria-label="How often each number came up">
      {counts.map((count, index) => (
        <li key={index}>
          <b>{index + 1}:</b>
          <span style={{ width: `${(count / highest) * 70}%` }} />
          {count.toLocaleString("en")}
        </li>
      ))}
    </ul>
  );
}
