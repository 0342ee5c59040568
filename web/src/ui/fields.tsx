// Controls that several screens use.

import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<T> {
  label: string;
  choices: readonly (readonly [T, ComponentChildren])[];
  value: T | null | undefined;
  onChange: (value: T) => void;
}

/** Radio buttons. `tabs` have no visible label, and a `list` has a line for each. */
export function Choose<T>(props: ChoiceProps<T> & { look?: "chips" | "tabs" | "list"; hidesLabel?: boolean }): JSX.Element {
  const { label, choices, value, onChange, look = "chips", hidesLabel = look === "tabs" } = props;
  const name = useId();
  return (
    <fieldset class={look}>
      <legend class={hidesLabel ? "unseen" : undefined}>{label}</legend>
      {choices.map(([choice, words]) => (
        <label key={choice}>
          <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
          <span>{words}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function Select<T extends string>({ label, choices, value, onChange }: ChoiceProps<T>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value ?? ""} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {choices.map(([choice, words]) => (
          <option key={choice} value={choice}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Tick({ isOn, onChange, children }: { isOn: boolean; onChange: (isOn: boolean) => void; children: ComponentChildren }): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" checked={isOn} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>{children}</span>
    </label>
  );
}

interface TextProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  placeholder?: string;
  /** Call `onChange` once the text is whole, and not for each key. */
  waits?: boolean;
}

export function TextField({ label, value, onChange, placeholder, waits }: TextProps): JSX.Element {
  const tell = (event: { currentTarget: HTMLInputElement }): void => onChange(event.currentTarget.value);
  const handling = waits ? { key: value, defaultValue: value, onChange: tell } : { value, onInput: tell };
  return (
    <label class="field">
      <span>{label}</span>
      <input type="text" dir="auto" autocomplete="off" placeholder={placeholder} {...handling} />
    </label>
  );
}

export function FileButton({ label, onFile }: { label: string; onFile: (file: File) => void }): JSX.Element {
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.[0]) onFile(input.files[0]);
    // So that the same file can be chosen again.
    input.value = "";
  };
  return (
    <label class="button primary">
      {label}
      <input class="unseen" type="file" onChange={take} />
    </label>
  );
}

export function Form({ onSubmit, children }: { onSubmit: () => void; children: ComponentChildren }): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
    </form>
  );
}

export function toggled<T>(list: readonly T[], item: T, isIn: boolean): T[] {
  return [...list.filter((other) => other !== item), ...(isIn ? [item] : [])];
}
