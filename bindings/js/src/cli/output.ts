// The command's output.

import { once } from "node:events";

import { unstable } from "../unstable.js";

/** The exit status for unreadable input or wrong usage. */
export const UNUSABLE = 2;

// A reader that has had enough ends the run quietly, with the status so far.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") complain(error);
  process.exit(error.code === "EPIPE" ? process.exitCode : UNUSABLE);
});

export async function print(text: string): Promise<void> {
  if (text && !process.stdout.write(text)) await once(process.stdout, "drain");
}

export function complain(error: unknown): void {
  process.stderr.write(`error: ${unstable.printable(error instanceof Error ? error.message : String(error))}\n`);
}
