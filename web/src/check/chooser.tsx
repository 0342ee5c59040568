// Takes a record that is pasted, dropped or opened.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { FileButton, Form } from "../ui/fields.js";
import type { Input } from "../work/jobs.js";

export function Chooser({ action, pasted = "", onChoose }: { action: string; pasted?: string; onChoose: (input: Input) => void }): JSX.Element {
  const [text, setText] = useState(pasted);
  useDroppedFile(onChoose, true);
  return (
    <Form onSubmit={() => onChoose(text)}>
      <FileButton label="Open a file" onFile={onChoose} />
      <label class="field">
        <span>Or paste the text</span>
        <textarea rows={6} spellcheck={false} autocapitalize="off" value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <button disabled={!text.trim()}>{action}</button>
    </Form>
  );
}

/** Takes a file that is dropped anywhere on the page. One that `goesFirst` keeps it from the others. */
export function useDroppedFile(onFile: (file: File) => void, goesFirst = false): void {
  useLayoutEffect(() => {
    const allow = (event: DragEvent): void => void (event.dataTransfer?.types.includes("Files") && event.preventDefault());
    const drop = (event: DragEvent): void => {
      const file = event.dataTransfer?.files[0];
      if (!file || event.defaultPrevented) return;
      event.preventDefault();
      onFile(file);
    };
    const listening = new AbortController();
    addEventListener("dragover", allow, { signal: listening.signal });
    addEventListener("drop", drop, { signal: listening.signal, capture: goesFirst });
    return () => listening.abort();
  }, []);
}
