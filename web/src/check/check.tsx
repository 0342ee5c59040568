// "Check a game": takes a record, an archive, a log or a sheet, and finds out which it is.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import { useRemembered } from "../store/remembered.js";
import { Screen } from "../ui/screen.js";
import { JobStatus, useJob } from "../work/job.js";
import type { Input, Judging } from "../work/jobs.js";
import { Chooser, useDroppedFile } from "./chooser.js";
import { Games } from "./games.js";
import { Log } from "./log.js";
import { opened } from "./opened.js";

/** `back` is the route of the screen that sent the game here. */
export function Check({ back = "/" }: { back?: string }): JSX.Element {
  const [input, setInput] = useRemembered(opened);
  const key = useMemo(() => ({}), [input]);
  const [pasted, setPasted] = useState("");
  const chooseAgain = (text: string): void => {
    setPasted(text);
    setInput("");
  };
  useDroppedFile(setInput);
  if (input === "") {
    return (
      <Screen key="choosing" title="Check a game" back="/">
        <div class="card stack">
          <p>Open or drop a game's record, an archive of many, a server's log, or a score sheet from a spreadsheet or a chat. It stays on this device.</p>
          <Chooser action="Check it" pasted={pasted} onChoose={setInput} />
        </div>
        <button onClick={() => setInput(EXAMPLE_GAME)}>Show me an example</button>
      </Screen>
    );
  }
  const another = (
    <button aria-label="Open another" onClick={() => chooseAgain("")}>
      Open…
    </button>
  );
  return (
    <Screen title="Check a game" back={back} actions={another} isWide>
      <Checking key={key} input={input} onRetype={chooseAgain} />
    </Screen>
  );
}

function Checking({ input, onRetype }: { input: Input; onRetype: (text: string) => void }): JSX.Element {
  const [judging, setJudging] = useState<Judging>({});
  const [isLog, setLog] = useState<boolean>();
  const job = useJob("survey", input, judging);
  const survey = job.result;
  // One game has an editor of its own.
  const retype = typeof input === "string" && <button onClick={() => onRetype(input)}>Change the pasted text</button>;
  if (isLog ?? survey?.isNoRecord) {
    return (
      <>
        <Log input={input} onRecord={() => setLog(false)} />
        {retype}
      </>
    );
  }
  return (
    <>
      <JobStatus job={job} doing="Checking" />
      {survey && <Games input={input} survey={survey} judging={judging} onJudging={setJudging} onEdit={(text) => opened.set(text)} />}
      {survey?.counts.legal === 0 && survey.counts.illegal === 0 && <button onClick={() => setLog(true)}>Read it as a log or a score sheet instead</button>}
      {survey && survey.games.length !== 1 && retype}
    </>
  );
}
