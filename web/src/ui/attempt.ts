// Failures as values, and as sentences.

export type Attempt<T> = { value: T; error?: undefined } | { value?: undefined; error: string };

export function attempt<T>(work: () => T): Attempt<T> {
  try {
    return { value: work() };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

export function messageOf(error: unknown): string {
  return sentence(error instanceof Error ? error.message : String(error));
}

export function sentence(clause: string): string {
  return capitalised(clause) + (/[.?!]$/.test(clause) ? "" : ".");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
