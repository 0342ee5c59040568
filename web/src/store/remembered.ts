// Conveniences that outlast a reload if the browser has room. Saved games do not rely on these.

import { useState } from "preact/hooks";

import { attempt } from "../ui/attempt.js";

export class Remembered<T> {
  #value: T | undefined;

  /** `check` throws unless what was stored can still be used. */
  constructor(
    private readonly storage: "localStorage" | "sessionStorage",
    private readonly key: string,
    private readonly initial: () => T,
    private readonly check: (stored: unknown) => T,
  ) {}

  get(): T {
    const stored = (): T => this.check(JSON.parse(window[this.storage].getItem(this.key) ?? ""));
    return (this.#value ??= attempt(stored).value ?? this.initial());
  }

  set(value: T): void {
    this.#value = value;
    const { error } = attempt(() => window[this.storage].setItem(this.key, JSON.stringify(value)));
    // Better nothing than an older value.
    if (error) attempt(() => window[this.storage].removeItem(this.key));
  }
}

export function useRemembered<T>(remembered: Remembered<T>): [T, (value: T) => void] {
  const [value, setValue] = useState(() => remembered.get());
  return [
    value,
    (changed) => {
      remembered.set(changed);
      setValue(changed);
    },
  ];
}
