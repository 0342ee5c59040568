// A server's log or a score sheet: it is read into records, which are then checked as any others.

import type { Imported, ImportMessage, Layout, LayoutChange } from "ludo-replay/unstable";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import { RulesPicker } from "../rules/picker.js";
import { download } from "../share/download.js";
import { usualSeating } from "../store/usual.js";
import { capitalised, counted, sentence } from "../ui/attempt.js";
import { Notice } from "../ui/notice.js";
import { JobStatus, useJob } from "../work/job.js";
import type { Input, Judging } from "../work/jobs.js";
import { Games } from "./games.js";
import { LayoutDialog } from "./layout-form.js";
import { describeParts, withParts } from "./layout-words.js";

/** A damaged log can have a message for every row. */
const MOST_MESSAGES = 20;

export function Log({ input, onRecord }: { input: Input; onRecord: () => void }): JSX.Element {
  const [rules, setRules] = useState(usualSeating.get().rules);
  const [hasRules, setHasRules] = useState(false);
  const [layout, setLayout] = useState<Layout>({});
  const [draft, setDraft] = useState<Layout>();
  const job = useJob("importLog", input, rules, layout);
  const imported = job.isRunning ? undefined : job.result;
  const chooseRules = (chosen: string): void => {
    setRules(chosen);
    setHasRules(true);
  };
  const follow = (change: LayoutChange): void => {
    if (change === "add-pattern") setDraft(withParts(layout, { patterns: [""] }));
    else if (change.state) setLayout(withParts(layout, change.state));
    else if (change["use-rules"]) chooseRules(change["use-rules"]);
    else if (change["map-type"]) setDraft(withParts(layout, { types: [{ name: change["map-type"], means: "ignore" }] }));
    else setDraft(layout);
  };
  const count = imported?.games.length ?? 0;
  return (
    <>
      <div class="card stack">
        <h2>Read as a log or a score sheet</h2>
        {!hasRules && <p>Which rules were played? A log does not say, and reading and judging it both depend on them.</p>}
        <RulesPicker rules={rules} onChange={chooseRules} />
        <JobStatus job={job} doing="Reading" />
        {imported && <Messages imported={imported} onFollow={follow} />}
        <div class="row">
          <button onClick={() => setDraft(layout)}>How it is written…</button>
          {imported && count > 0 && <button onClick={() => download("ludo-games.ldn", imported.games.join("\n"))}>Save as records</button>}
          {imported && count === 0 && <button onClick={onRecord}>Read it as a record instead</button>}
        </div>
        {!hasRules && count > 0 && (
          <button class="primary" onClick={() => setHasRules(true)}>
            Check under these rules
          </button>
        )}
      </div>
      {hasRules && imported && count > 0 && <Checked imported={imported} onRules={chooseRules} />}
      {draft && <LayoutDialog input={input} layout={draft} found={job.result?.layout ?? {}} onChange={setLayout} onClose={() => setDraft(undefined)} />}
    </>
  );
}

function Messages({ imported: { games, errors, notes }, onFollow }: { imported: Imported; onFollow: (change: LayoutChange) => void }): JSX.Element {
  const told = (messages: ImportMessage[]): JSX.Element[] =>
    // The last may be the refusal of the whole.
    [...messages.slice(0, -1).slice(0, MOST_MESSAGES), ...messages.slice(-1)].map(({ line, text, advice }, index) => (
      <div key={index} class="stack">
        <p>{line === null ? sentence(text) : `Line ${line}: ${sentence(text)}`}</p>
        {advice.map(({ purpose, change }, index) => (
          <button key={index} class="option" onClick={() => onFollow(change)}>
            {capitalised(purpose)}: {adviceWords(change)}
          </button>
        ))}
      </div>
    ));
  const problems = errors.length > 0 ? `, with ${counted(errors.length, "problem")}` : "";
  return (
    <>
      <Notice kind={errors.length > 0 ? "info" : "good"} title={games.length > 0 ? `${counted(games.length, "game")} found${problems}` : "No game could be read from this"}>
        {told(errors)}
      </Notice>
      {told(notes)}
    </>
  );
}

function adviceWords(change: LayoutChange): string {
  if (change !== "add-pattern" && change.state) return describeParts(change.state);
  return change !== "add-pattern" && change["use-rules"] ? "use those rules" : "open the form";
}

function Checked({ imported, onRules }: { imported: Imported; onRules: (rules: string) => void }): JSX.Element {
  const input = useMemo(() => new Blob([imported.games.join("\n")]), [imported]);
  const [judging, setJudging] = useState<Judging>({});
  const job = useJob("survey", input, judging);
  // Other rules may read the log differently, so it is read again.
  const judge = ({ rules, ...rest }: Judging): void => (rules ? onRules(rules) : setJudging(rest));
  return (
    <>
      <JobStatus job={job} doing="Checking" />
      {job.result && <Games input={input} survey={job.result} judging={judging} onJudging={judge} />}
    </>
  );
}
