// A finding or a problem, marked by an icon and words as well as by colour.

import type { ComponentChildren, JSX } from "preact";

import { Icon } from "./icon.js";

export type Kind = "good" | "bad" | "info";

export function Notice({ kind, title, children }: { kind: Kind; title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class={`notice ${kind}`}>
      {/* A screen reader passes over a status that arrives with its text, but not an alert. */}
      <p class="headline" role="alert">
        <Icon name={kind} />
        <strong>{title}</strong>
      </p>
      {children}
    </div>
  );
}

export function Problem({ text }: { text: string | null | undefined }): JSX.Element | null {
  return text ? <Notice kind="bad" title={text} /> : null;
}

export function Lines({ lines }: { lines: readonly string[] }): JSX.Element {
  return (
    <>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </>
  );
}
