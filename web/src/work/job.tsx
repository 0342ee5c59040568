// A job as part of a screen: it starts when its arguments change, shows progress, and can be cancelled.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";

import { counted, messageOf } from "../ui/attempt.js";
import { Problem } from "../ui/notice.js";
import { run } from "./client.js";
import type { Arguments, Jobs, Result } from "./jobs.js";

interface Outcome<T> {
  /** While the job runs again, this is still the last one. */
  result?: T;
  error?: string;
  isCancelled?: boolean;
}

export interface Job<T> extends Outcome<T> {
  isRunning: boolean;
  games: number;
  cancel: () => void;
  retry: () => void;
}

/** The arguments are compared by identity. */
export function useJob<Name extends keyof Jobs>(name: Name, ...given: Arguments<Name>): Job<Result<Name>> {
  const [tries, setTries] = useState(0);
  const control = useMemo(() => new AbortController(), [name, tries, ...given]);
  const [outcome, setOutcome] = useState<Outcome<Result<Name>> & { of?: AbortController }>({});
  const [games, setGames] = useState(0);
  useEffect(() => {
    setGames(0);
    run(name, given, control.signal, setGames).then(
      (result) => setOutcome({ of: control, result }),
      (error) => setOutcome({ of: control, error: messageOf(error) }),
    );
    return () => control.abort();
  }, [control]);
  const cancel = (): void => {
    control.abort();
    setOutcome({ of: control, isCancelled: true });
  };
  return { ...outcome, isRunning: outcome.of !== control, games, cancel, retry: () => setTries(tries + 1) };
}

/** All that there is to say of a job but its result. */
export function JobStatus({ job, doing }: { job: Job<unknown>; doing: string }): JSX.Element {
  if (job.isRunning) {
    return (
      <div class="working">
        <label>
          {doing}… {job.games > 1 && `${counted(job.games, "game")} so far`}
          <progress />
        </label>
        <button onClick={job.cancel}>Cancel</button>
      </div>
    );
  }
  if (!job.isCancelled) return <Problem text={job.error} />;
  return (
    <div class="setting">
      <p role="status">Cancelled.</p>
      <button onClick={job.retry}>Start again</button>
    </div>
  );
}
