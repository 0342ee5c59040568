// A game's verdict and its reasons, in the library's words.

import type { unstable } from "ludo-replay/unstable";
import type { JSX } from "preact";

import { Lines, Notice } from "../ui/notice.js";

export const VERDICTS = {
  legal: { kind: "good", word: "Legal" },
  illegal: { kind: "bad", word: "Illegal" },
  unreadable: { kind: "info", word: "Unreadable" },
} as const;

export function Verdict({ replay, hasReasons }: { replay: unstable.Replay; hasReasons?: boolean }): JSX.Element {
  return (
    <Notice kind={VERDICTS[replay.verdict].kind} title={replay.headline}>
      <Lines lines={[replay.explanation, ...replay.notes]} />
      {hasReasons && <Reasons reasons={replay.reasons} />}
    </Notice>
  );
}

export function Reasons({ reasons }: { reasons: Pick<unstable.Replay["reasons"][number], "topic" | "lines">[] }): JSX.Element {
  return (
    <dl class="reasons">
      {reasons
        .filter(({ lines }) => lines.length > 0)
        .map(({ topic, lines }) => (
          <div key={topic}>
            <dt>{topic}</dt>
            {lines.map((line, index) => (
              <dd key={index}>{line}</dd>
            ))}
          </div>
        ))}
    </dl>
  );
}
