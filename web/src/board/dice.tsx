// Picks a roll: a tap for each die.

import type { JSX } from "preact";
import { useState } from "preact/hooks";

/** Each face's pips, as cells of a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface Props {
  count: number;
  roll: readonly number[] | null;
  onRoll: (roll: number[]) => void;
}

export function Dice({ count, roll, onRoll }: Props): JSX.Element {
  const [partial, setPartial] = useState<Record<number, number>>();
  const faces = Array.from({ length: count }, (_, die) => (partial ?? roll)?.[die]);
  const choose = (die: number, face: number): void => {
    const chosen = faces.with(die, face);
    const isWhole = chosen.every((it) => it !== undefined);
    setPartial(isWhole ? undefined : { [die]: face });
    if (isWhole) onRoll(chosen);
  };
  return (
    <>
      {faces.map((shown, die) => (
        <div key={die} class="dice" role="group" aria-label={count === 1 ? "The die" : ["First die", "Second die"][die]}>
          {PIPS.map((pips, index) => (
            <button key={index} type="button" aria-label={`Roll ${index + 1}`} aria-pressed={shown === index + 1} onClick={() => choose(die, index + 1)}>
              <svg viewBox="-1.9 -1.9 3.8 3.8" aria-hidden="true">
                {pips.map((cell) => (
                  <circle key={cell} cx={(cell % 3) - 1} cy={Math.floor(cell / 3) - 1} r="0.36" />
                ))}
              </svg>
            </button>
          ))}
        </div>
      ))}
    </>
  );
}
