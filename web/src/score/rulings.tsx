// The two rulings: letting a move stand that breaks a rule, and setting the board.

import { unstable } from "ludo-replay/unstable";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { NOTHING_TRIED, piecesOn, withMove } from "../ask/state.js";
import { Trial, trialHandling, type Tried } from "../ask/trial.js";
import { Board } from "../board/board.js";
import { playerChoices } from "../board/colours.js";
import { Dice } from "../board/dice.js";
import { Mover } from "../board/mover.js";
import { Dialog } from "../ui/dialog.js";
import { Choose, Form, TextField } from "../ui/fields.js";
import { Problem } from "../ui/notice.js";
import type { Score } from "./keeper.js";

interface Props {
  score: Score;
  onClose: () => void;
}

function seatingOf({ rules, seats, direction, names }: unstable.ScoreView): unstable.Seating {
  return { rules, seats, direction, names };
}

export function OtherMove({ score, onClose }: Props): JSX.Element {
  const { view, enter } = score;
  const [roll, setRoll] = useState(view.roll ?? []);
  const [tried, setTried] = useState<Tried>(NOTHING_TRIED);
  const [reason, setReason] = useState("");
  const [isRefused, setRefused] = useState(false);
  const answer = unstable.askAboutMove({ board: { ...seatingOf(view), position: view.position }, roll, ...tried });
  const onTry = (changed: Tried): void => {
    setTried(changed);
    setRefused(false);
  };
  const trial = { answer, tried: tried.tried, onTry };
  const record = (): void => {
    // The keeper lets only that move stand which it has just refused.
    if (enter({ event: answer.event ?? "" }) || enter({ let_stand: reason })) onClose();
    else setRefused(true);
  };
  const choose = (chosen: number[]): void => {
    setRoll(chosen);
    onTry(NOTHING_TRIED);
  };
  return (
    <Dialog title="Question a move" onClose={onClose} isWide>
      <div class="stage">
        <Board board={answer.board} {...trialHandling(trial)} />
        <div class="stack">
          <Dice count={answer.dice} roll={roll} onRoll={choose} />
          <Trial {...trial} rules={view.rules}>
            {answer.ruling?.verdict === "yes" && (
              <button class="primary" onClick={record}>
                Play this move
              </button>
            )}
            {answer.ruling?.verdict === "no" && (
              <Form onSubmit={record}>
                <TextField label="If it is let stand anyway, why?" placeholder="such as: noticed too late" value={reason} onChange={setReason} />
                <button class="primary">Let it stand</button>
              </Form>
            )}
            <Problem text={isRefused ? "This move cannot be let stand. Put the pieces where they are instead, under “More”." : undefined} />
          </Trial>
        </div>
      </div>
    </Dialog>
  );
}

export function SetBoard({ score, onDone, onClose }: Props & { onDone: () => void }): JSX.Element {
  const { view, enter } = score;
  const [pieces, setPieces] = useState(() => piecesOn(view.board));
  const [turn, setTurn] = useState(view.turn);
  const [hasTried, setTried] = useState(false);
  const sixes = turn === view.turn ? view.sixes : 0;
  const answer = unstable.askAboutMove({ board: { ...seatingOf(view), pieces }, turn, sixes, captured: view.captured });
  const handling = { pieces: answer.board.pieces, onMove: (way: unstable.Way) => setPieces(withMove(pieces, way)) };
  const set = (position: string): void => (enter({ set_board: position }) ? onDone() : setTried(true));
  return (
    <Dialog title="Put the pieces elsewhere" onClose={onClose} isWide>
      <div class="stage">
        <Board board={answer.board} {...handling} />
        <div class="stack">
          <p>
            {view.needs_board && "After that move the pieces stand as the rules do not allow. "}
            Drag each piece to where play goes on from. The record shows this as a ruling.
          </p>
          <Problem text={answer.problem ?? (hasTried ? score.refusal : undefined)} />
          {answer.turn && <Choose label="Who rolls next?" choices={playerChoices(answer.rollers, view.names)} value={answer.turn} onChange={setTurn} />}
          <button class="primary" disabled={!answer.position} onClick={() => answer.position && set(answer.position)}>
            Go on from this board
          </button>
          <Mover board={answer.board} {...handling} action="Put it there" />
        </div>
      </div>
    </Dialog>
  );
}
