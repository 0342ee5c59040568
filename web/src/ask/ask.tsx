// "Is this move allowed?": first the board is set up, then a roll is picked and a move tried.

import type { unstable } from "ludo-replay/unstable";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import { Board } from "../board/board.js";
import { playerChoices } from "../board/colours.js";
import { Dice } from "../board/dice.js";
import { RulesPicker } from "../rules/picker.js";
import { ShareButton } from "../share/dialog.js";
import { useRemembered } from "../store/remembered.js";
import { usualSeating } from "../store/usual.js";
import { Choose } from "../ui/fields.js";
import { Problem } from "../ui/notice.js";
import { Screen } from "../ui/screen.js";
import { SetUp, Unseen } from "./set-up.js";
import { answerTo, asked, NOTHING_TRIED, type Position, underRules, withMove } from "./state.js";
import { Trial, trialHandling } from "./trial.js";

const STEPS = [
  ["set-up", "1. Set up"],
  ["try", "2. Roll and try"],
] as const;

export function Ask(): JSX.Element {
  const [position, setPosition] = useRemembered(asked);
  const [step, setStep] = useState<"set-up" | "try">(position.roll.length > 0 ? "try" : "set-up");
  const isTrying = step === "try";
  const answer = useMemo(() => answerTo(isTrying ? position : { ...position, roll: [] }), [position, isTrying]);
  const change = (changes: Partial<Position>): void => setPosition({ ...position, ...NOTHING_TRIED, ...changes });
  const changeRules = (rules: string): void => {
    usualSeating.set({ ...usualSeating.get(), rules });
    setPosition(underRules(position, rules));
  };
  const trial = { answer, tried: position.tried, onTry: change };
  const setUp = { pieces: answer.board.pieces, onMove: (way: unstable.Way) => change({ pieces: withMove(position.pieces, way) }) };
  const { ldn } = answer;
  const share = <ShareButton kind="position" content={JSON.stringify(position)} ldn={ldn ? () => ldn : undefined} />;
  return (
    <Screen title="Is this move allowed?" back="/" actions={share} isWide>
      <div class="stage">
        <Board board={answer.board} {...(isTrying ? trialHandling(trial) : setUp)} />
        <div class="stack">
          <Choose look="tabs" label="Step" choices={STEPS} value={step} onChange={setStep} />
          <Problem text={answer.problem} />
          {!isTrying && <p>Put the pieces where they stand: drag a piece, or tap it and then its square.</p>}
          {isTrying && !answer.problem && (
            <>
              <Choose hidesLabel label="Who rolled" choices={playerChoices(answer.rollers)} value={answer.turn} onChange={(turn) => change({ turn })} />
              <Dice count={answer.dice} roll={position.roll} onRoll={(roll) => change({ roll })} />
              <Trial {...trial} rules={position.rules} onRules={(rules) => setPosition({ ...position, rules })} />
            </>
          )}
          {isTrying && <Unseen position={position} answer={answer} onChange={change} />}
          <RulesPicker rules={position.rules} onChange={changeRules} />
          {!isTrying && <SetUp position={position} board={answer.board} handling={setUp} onChange={change} />}
        </div>
      </div>
    </Screen>
  );
}
