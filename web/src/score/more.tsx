// All that can happen at the table besides a roll and its move.

import type { EndReason, unstable } from "ludo-replay/unstable";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { playerChoices } from "../board/colours.js";
import { Dice } from "../board/dice.js";
import { RulesSummary } from "../rules/summary.js";
import { Dialog } from "../ui/dialog.js";
import { Form, TextField } from "../ui/fields.js";
import { Problem } from "../ui/notice.js";
import type { Score } from "./keeper.js";
import { OtherMove, SetBoard } from "./rulings.js";

const TITLES = {
  move: "Question a move, or let one stand",
  comment: "Add a comment",
  board: "Put the pieces elsewhere",
  reroll: "A roll was thrown away",
  resign: "A player gives up",
  end: "End the game early",
};

const ENDINGS: [EndReason, string][] = [
  ["time", "Time ran out"],
  ["agreed", "The players agreed to stop"],
  ["forfeit", "A player forfeited"],
  ["abandoned", "The game was abandoned"],
  ["ruling", "A referee ended it, or changed its result"],
];

export function More({ score, onClose }: { score: Score; onClose: () => void }): JSX.Element {
  const { view } = score;
  const [topic, setTopic] = useState<keyof typeof TITLES>();
  const [comment, setComment] = useState("");
  const [hasTried, setTried] = useState(false);
  const enter = (entry: unstable.Entry): void => (score.enter(entry) ? onClose() : setTried(true));
  const option = (words: JSX.Element | string, onClick: () => void): JSX.Element => (
    <button class="option" onClick={onClick}>
      {words}
    </button>
  );
  const offer = (offered: keyof typeof TITLES): JSX.Element => option(TITLES[offered], () => setTopic(offered));
  if (topic === "move") return <OtherMove score={score} onClose={onClose} />;
  if (topic === "board") return <SetBoard score={score} onDone={onClose} onClose={onClose} />;
  return (
    <Dialog key={topic} title={topic ? TITLES[topic] : "More"} onClose={onClose}>
      {!topic && (
        <>
          {view.turn && offer("move")}
          {offer("comment")}
          {offer("board")}
          {view.turn && view.has_rerolls && offer("reroll")}
          {view.turn && view.has_clock && option("The player ran out of time", () => enter("timeout"))}
          {view.may_resign.length > 0 && offer("resign")}
          {offer("end")}
          <RulesSummary rules={view.rules} />
        </>
      )}
      {topic === "comment" && (
        <Form onSubmit={() => enter({ comment })}>
          <TextField label="Comment" value={comment} onChange={setComment} />
          <button class="primary">Add it</button>
        </Form>
      )}
      {topic === "reroll" && <Dice count={view.dice} roll={null} onRoll={(roll) => enter({ roll_and_move: [roll, "reroll"] })} />}
      {topic === "resign" && playerChoices(view.may_resign, view.names).map(([resign, player]) => option(player, () => enter({ resign })))}
      {topic === "end" && ENDINGS.filter(([end]) => view.turn || end === "ruling").map(([end, words]) => option(words, () => enter({ end })))}
      <Problem text={hasTried ? score.refusal : undefined} />
    </Dialog>
  );
}
