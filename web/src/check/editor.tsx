// A record's text to edit, with its fault marked in it.

import type { unstable } from "ludo-replay/unstable";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

type Fault = NonNullable<unstable.Replay["fault"]>;

/** Lines and columns count from 1, and a column counts characters. */
function spanOf(text: string, { line, column, text: quoted }: Fault): [start: number, end: number] {
  const lines = text.split("\n");
  const own = lines[line - 1] ?? "";
  const point = [...own].slice(0, column - 1).join("").length;
  // The fault may point inside the word that it quotes.
  const start = quoted ? own.lastIndexOf(quoted, point) : -1;
  const isQuoted = start >= 0 && start + quoted.length >= point;
  const [from, to] = isQuoted ? [start, start + quoted.length] : [point, point + (/^\s*\S*/.exec(own.slice(point))?.[0].length ?? 0)];
  const before = lines.slice(0, line - 1).reduce((length, it) => length + it.length + 1, 0);
  return [before + from, before + to];
}

export function Editor({ text: given, fault, onChange }: { text: string; fault: Fault | null | undefined; onChange: (text: string) => void }): JSX.Element {
  // A text area has only this kind of line break.
  const text = given.replace(/\r\n?/g, "\n");
  const box = useRef<HTMLDivElement>(null);
  const [start, end] = fault ? spanOf(text, fault) : [0, 0];
  const scrollToFault = (): void => {
    const mark = box.current?.querySelector("mark");
    if (box.current && mark) box.current.scrollTop = mark.offsetTop - box.current.clientHeight / 2;
  };
  useEffect(() => void (box.current?.matches(":focus-within") || scrollToFault()), [start]);
  const select = (): void => {
    const area = box.current?.querySelector("textarea");
    area?.setSelectionRange(start, end);
    area?.focus({ preventScroll: true });
    scrollToFault();
  };
  // The text area lies over a copy of its text, which has the mark and gives both their size.
  return (
    <>
      <div class="editor" ref={box}>
        <div>
          <pre aria-hidden="true">
            {text.slice(0, start)}
            {fault && <mark>{text.slice(start, end)}</mark>}
            {text.slice(end) + "\n"}
          </pre>
          <textarea aria-label="The record's text" spellcheck={false} autocapitalize="off" value={text} onInput={(event) => onChange(event.currentTarget.value)} />
        </div>
      </div>
      <div class="bar">
        <p class="hint">It is checked again as you type.</p>
        <button disabled={!fault} onClick={select}>
          Go to the fault
        </button>
      </div>
    </>
  );
}
