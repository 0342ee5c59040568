// Hands a job to a worker.

import type { Arguments, Jobs, Progress, Reply, Result } from "./jobs.js";

/** Starting a worker takes a moment, so one is kept. */
let idle: Worker | undefined;

/** A job that is cancelled never settles. */
export function run<Name extends keyof Jobs>(name: Name, given: Arguments<Name>, signal?: AbortSignal, progress?: Progress): Promise<Result<Name>> {
  const worker = idle ?? new Worker(WORKER_FILE, { type: "module" });
  idle = undefined;
  const cancel = (): void => worker.terminate();
  signal?.addEventListener("abort", cancel);
  return new Promise((resolve, reject) => {
    worker.onerror = () => {
      cancel();
      reject(new Error("The check could not be started. Reload the page and try again."));
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (signal?.aborted) return;
      if ("games" in data) return progress?.(data.games);
      signal?.removeEventListener("abort", cancel);
      idle?.terminate();
      idle = worker;
      if ("error" in data) reject(new Error(data.error));
      else resolve(data.result as Result<Name>);
    };
    worker.postMessage({ name, given });
  });
}
