// Runs one job at a time.

import { messageOf } from "../ui/attempt.js";
import { JOBS, type Jobs, type Progress, type Reply } from "./jobs.js";

const MILLISECONDS_BETWEEN_NEWS = 150;

const reply = (message: Reply): void => postMessage(message);

async function work({ name, given }: { name: keyof Jobs; given: unknown[] }): Promise<void> {
  let lastNews = 0;
  const progress: Progress = (games) => {
    if (performance.now() - lastNews < MILLISECONDS_BETWEEN_NEWS) return;
    lastNews = performance.now();
    reply({ games });
  };
  try {
    reply({ result: await (JOBS[name] as (progress: Progress, ...given: unknown[]) => unknown)(progress, ...given) });
  } catch (error) {
    reply({ error: messageOf(error) });
  }
}

addEventListener("message", (event: MessageEvent<Parameters<typeof work>[0]>) => void work(event.data));
