// Settles how a log is written. Whatever is left empty is worked out from the log.

import type { Layout } from "ludo-replay/unstable";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { COLOUR_NAMES } from "../board/colours.js";
import { Dialog } from "../ui/dialog.js";
import { Select, TextField } from "../ui/fields.js";
import type { Input } from "../work/jobs.js";
import { OTHER_COLUMNS, PARTS, ROW_TYPES, USUAL_COLUMNS, valueOf, withParts, wordsFor } from "./layout-words.js";

const PREVIEW_BYTES = 1200;
const PREVIEW_LINES = 5;

interface Props {
  input: Input;
  layout: Layout;
  /** How the log was read last. */
  found: Layout;
  onChange: (layout: Layout) => void;
  onClose: () => void;
}

export function LayoutDialog({ input, layout, found, onChange, onClose }: Props): JSX.Element {
  const [draft, setDraft] = useState(layout);
  const change = (parts: Layout): void => setDraft({ ...draft, ...parts });
  const apply = (): void => {
    const players = draft.players?.map((it) => it.replace(/\s+(?==\w+$)/, "").trim()).filter((it) => !it.startsWith("="));
    onChange({ ...draft, players, patterns: draft.patterns?.filter(Boolean) });
    onClose();
  };
  const column = ([field, label]: [string, string]): JSX.Element => {
    const nameIn = (source: Layout): string | undefined => source.columns?.find((it) => it.field === field)?.name;
    const others = draft.columns?.filter((it) => it.field !== field) ?? [];
    const name = (typed: string): void => change({ columns: typed ? [...others, { field, name: typed }] : others });
    return <TextField key={field} label={label} value={nameIn(draft) ?? ""} placeholder={nameIn(found)} onChange={name} />;
  };
  const player = (colour: string): JSX.Element => {
    const ending = `=${colour.toLowerCase()}`;
    const all = draft.players ?? [];
    const labels = all.filter((it) => it.endsWith(ending)).map((it) => it.slice(0, -ending.length));
    // Several games may have several names for one colour.
    const name = (typed: string): void => change({ players: [...all.filter((it) => !it.endsWith(ending)), ...typed.split(",").map((it) => it + ending)] });
    return <TextField key={colour} label={colour} value={labels.join(",")} onChange={name} />;
  };
  const footer = (
    <div class="row">
      <button onClick={() => setDraft({})}>Empty the form</button>
      <button class="primary" onClick={apply}>
        Read it this way
      </button>
    </div>
  );
  return (
    <Dialog title="How the log is written" onClose={onClose} footer={footer}>
      <Preview input={input} />
      <p class="hint">Whatever you leave empty is worked out from the log. Grey words show what was found.</p>
      <Meanings draft={draft} onChange={change} />
      <h3>What does it call each player?</h3>
      <div class="pairs">{Object.values(COLOUR_NAMES).map(player)}</div>
      <h3>Which column holds what?</h3>
      <div class="pairs">{Object.entries(USUAL_COLUMNS).map(column)}</div>
      <details>
        <summary>Other columns</summary>
        <div class="pairs">{Object.entries(OTHER_COLUMNS).map(column)}</div>
      </details>
      <h3>Squares, players and order</h3>
      {PARTS.map(([part, label, choices]) => {
        const [value, inferred] = [valueOf(draft, part), valueOf(found, part)];
        const set = (typed: string): void => {
          const isNumber = typeof choices?.[0]?.[0] === "number" || (part === "start_square" && /^\d+$/.test(typed));
          change({ [part]: typed === "" ? undefined : isNumber ? Number(typed) : typed });
        };
        if (!choices) return <TextField key={part} label={label} value={value} placeholder={inferred} onChange={set} />;
        const open = inferred ? `(found: ${wordsFor(inferred, choices)})` : "(work it out)";
        return <Select key={part} label={label} choices={[["", open], ...choices.map(([it, words]) => [String(it), words] as const)]} value={value} onChange={set} />;
      })}
      <button onClick={() => setDraft(withParts(draft, { patterns: [""] }))}>It has sentences, and no columns</button>
    </Dialog>
  );
}

/** The lists that a message's advice adds to: patterns of lines, and types of row. */
function Meanings({ draft, onChange }: { draft: Layout; onChange: (parts: Layout) => void }): JSX.Element {
  const { patterns = [], types = [] } = draft;
  return (
    <>
      {patterns.map((pattern, index) => (
        <TextField
          key={index}
          label="A line reads like this"
          placeholder="{colour} threw {roll}: {from} to {to}"
          value={pattern}
          onChange={(typed) => onChange({ patterns: patterns.with(index, typed) })}
        />
      ))}
      {types.map(({ name, means }, index) => (
        <Select
          key={name}
          label={`A row of the type “${name}” means`}
          choices={ROW_TYPES.map((type) => [type, type])}
          value={means}
          onChange={(chosen) => onChange({ types: types.with(index, { name, means: chosen }) })}
        />
      ))}
    </>
  );
}

/** The log's first lines, unless it is a spreadsheet or packed. */
function Preview({ input }: { input: Input }): JSX.Element | null {
  const [text, setText] = useState("");
  useEffect(() => void new Blob([input]).slice(0, PREVIEW_BYTES).text().then(setText, () => setText("")), [input]);
  if (!text || text.includes("\0")) return null;
  return <pre class="preview">{text.split("\n").slice(0, PREVIEW_LINES).join("\n")}</pre>;
}
