// Once there is a roll: its legal moves, and the ruling on any move that is tried.

import type { unstable } from "ludo-replay/unstable";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import type { Handling } from "../board/board.js";
import { Mover } from "../board/mover.js";
import { rulesTitle } from "../rules/summary.js";
import { counted } from "../ui/attempt.js";
import { type Kind, Lines, Notice } from "../ui/notice.js";

export interface Tried {
  tried: unstable.Way[] | null;
  is_whole: boolean;
}

interface Props {
  answer: unstable.Answer;
  tried: Tried["tried"];
  onTry: (tried: Tried) => void;
}

const KINDS: Record<unstable.Ruling["verdict"], Kind> = { yes: "good", so_far: "info", no: "bad", unclear: "info" };

/** After a ruling the board shows its outcome, so a move from there would mean something else. */
export function trialHandling({ answer, tried, onTry }: Props): Handling {
  const { board, legal, ruling, turn } = answer;
  const isOpen = legal.length > 0 && (ruling === null || ruling.verdict === "so_far" || (ruling.verdict === "no" && (tried?.length ?? 0) < 2));
  const movers = new Set([turn, ...legal.flatMap(({ steps }) => steps.map(({ colour }) => colour))]);
  const before = ruling?.verdict === "so_far" ? (tried ?? []) : [];
  return {
    pieces: isOpen ? board.pieces.filter(({ colour }) => movers.has(colour)) : [],
    onMove: (way) => onTry({ tried: [...before, way], is_whole: false }),
  };
}

export function Trial(props: Props & { rules: string; onRules?: (rules: string) => void; children?: ComponentChildren }): JSX.Element {
  const { answer, tried, onTry, rules, onRules, children } = props;
  const { legal, ruling } = answer;
  const handling = trialHandling(props);
  const box = useRef<HTMLDivElement>(null);
  // On a small phone the ruling would otherwise be out of sight.
  useEffect(() => box.current?.querySelector(".headline + p")?.scrollIntoView({ block: "nearest" }), [ruling?.explanation]);
  const spoken = (
    <p class="unseen" role="status">
      {ruling?.explanation ?? (legal.length > 0 ? `This roll can be played in ${counted(legal.length, "way")}.` : "There is no roll yet.")}
    </p>
  );
  if (legal.length === 0) {
    return (
      <>
        {spoken}
        <p>Tap what was rolled.</p>
      </>
    );
  }
  return (
    <>
      {spoken}
      {ruling ? (
        <div ref={box} class="stack">
          <Notice kind={KINDS[ruling.verdict]} title={ruling.headline}>
            <Lines lines={[ruling.explanation, ...ruling.notes]} />
            {ruling.rule && (
              <p>
                <strong>The rule:</strong> {ruling.rule}
              </p>
            )}
            <p class="hint">Judged under {rulesTitle(rules)}.</p>
            {onRules && <OtherRules ruling={ruling} onRules={onRules} />}
          </Notice>
          {children}
          <div class="row">
            {ruling.verdict === "so_far" && <button onClick={() => onTry({ tried, is_whole: true })}>What if they stop here?</button>}
            <button onClick={() => onTry({ tried: null, is_whole: false })}>Try another move</button>
          </div>
        </div>
      ) : (
        <p>Dashed arrows show the legal moves. To try any other, drag the piece, or tap it and then a square.</p>
      )}
      <h2>What this roll allows</h2>
      <ul class="options">
        {legal.map(({ text, steps }, index) => (
          <li key={index}>
            <button class="option" onClick={() => onTry({ tried: steps, is_whole: true })}>
              {text}
            </button>
          </li>
        ))}
      </ul>
      {legal.some(({ steps }) => steps.length > 0) && <button onClick={() => onTry({ tried: [], is_whole: true })}>Try not moving at all</button>}
      {handling.pieces.length > 0 && <Mover board={answer.board} {...handling} action="Try this move" />}
    </>
  );
}

function OtherRules({ ruling, onRules }: { ruling: unstable.Ruling; onRules: (rules: string) => void }): JSX.Element {
  return (
    <>
      {ruling.allowed_under.map(({ topic, meaning, rules }) => (
        <div key={topic} class="setting">
          <span class="summary">
            <strong>A house rule that would allow it</strong>
            <span>{meaning}</span>
          </span>
          <button aria-label={`Use this rule: ${topic}`} onClick={() => onRules(rules)}>
            Use it
          </button>
        </div>
      ))}
    </>
  );
}
