// The games of one input: the game itself if there is one, and else a list to open them from.

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Players } from "../board/colours.js";
import { counted } from "../ui/attempt.js";
import { Choose } from "../ui/fields.js";
import { Icon } from "../ui/icon.js";
import { Notice } from "../ui/notice.js";
import { JobStatus, useJob } from "../work/job.js";
import { type Input, type Listed, MOST_LISTED, type Survey } from "../work/jobs.js";
import { DiceTest, OtherRules, type RulesProps } from "./analyses.js";
import { Game } from "./game.js";
import { Verdict, VERDICTS } from "./verdict.js";

const GAMES_A_PAGE = 50;

const TOOLS = [
  ["games", "Games"],
  ["rules", "Rules"],
  ["dice", "Dice"],
] as const;

interface Props extends Pick<RulesProps, "judging" | "onJudging"> {
  input: Input;
  survey: Survey;
  /** It is told when the text of an input's only game is changed. */
  onEdit?: (text: string) => void;
}

/** The button that opened a game is hidden with its list, so the focus moves to the game's top. */
const focus = (button: HTMLElement | null): void => button?.focus();

export function Games({ input, survey, onEdit, ...rules }: Props): JSX.Element {
  const [game, setGame] = useState<number>();
  const [tool, setTool] = useState<(typeof TOOLS)[number][0]>("games");
  const { legal, illegal, unreadable } = survey.counts;
  const total = legal + illegal + unreadable;
  if (total === 0) return <Notice kind="info" title="There is no game here" />;
  if (total === 1) return typeof input === "string" ? <Game text={input} onEdit={onEdit} {...rules} /> : <FromFile input={input} game={1} onEdit={onEdit} {...rules} />;
  const counts = Object.entries(survey.counts).flatMap(([verdict, count]) => (count > 0 ? `${count.toLocaleString("en")}\u00a0${verdict}` : []));
  return (
    <>
      {game && (
        <>
          <div class="setting">
            <strong>
              Game {game.toLocaleString("en")} of {total.toLocaleString("en")}
            </strong>
            <button ref={focus} onClick={() => setGame(undefined)}>
              All games
            </button>
          </div>
          <FromFile key={game} input={input} game={game} {...rules} />
        </>
      )}
      <div class="stack" hidden={game !== undefined}>
        <Notice kind={illegal > 0 ? "bad" : unreadable > 0 ? "info" : "good"} title={`${counted(total, "game")}: ${counts.join(", ")}`} />
        <Choose look="tabs" label="Show" choices={TOOLS} value={tool} onChange={setTool} />
        {tool === "games" && <List survey={survey} onOpen={setGame} />}
        {tool === "rules" && <OtherRules input={input} rules={survey.rules} {...rules} />}
        {tool === "dice" && <DiceTest input={input} judging={rules.judging} />}
      </div>
    </>
  );
}

function FromFile({ input, game, ...rest }: Omit<Props, "survey"> & { game: number }): JSX.Element {
  const job = useJob("open", input, game);
  const { text, damage } = job.result ?? {};
  if (job.isRunning || !job.result) return <JobStatus job={job} doing="Opening the game" />;
  if (damage) return <Verdict replay={damage} hasReasons />;
  return text === undefined ? <Notice kind="info" title="This game is too large to show" /> : <Game text={text} {...rest} />;
}

function List({ survey: { games, counts }, onOpen }: { survey: Survey; onOpen: (game: number) => void }): JSX.Element {
  const present = (["illegal", "unreadable", "legal"] as const).filter((verdict) => counts[verdict] > 0);
  const [chosen, setChosen] = useState<Listed["verdict"]>();
  const [most, setMost] = useState(GAMES_A_PAGE);
  const verdict = present.find((it) => it === chosen) ?? present[0] ?? "legal";
  const listed = games.filter((game) => game.verdict === verdict);
  return (
    <>
      <Choose hidesLabel label="Which games" choices={present.map((it) => [it, VERDICTS[it].word])} value={verdict} onChange={setChosen} />
      <ul class="options">
        {listed.slice(0, most).map(({ game, id, names }) => (
          <li key={game}>
            <button class={`option ${VERDICTS[verdict].kind}`} onClick={() => onOpen(game)}>
              <Icon name={VERDICTS[verdict].kind} />
              <span class="summary">
                <strong>
                  Game {game.toLocaleString("en")} {id && <bdi>({id})</bdi>}
                </strong>
                <Players names={names} />
              </span>
            </button>
          </li>
        ))}
      </ul>
      {listed.length > most && <button onClick={() => setMost(most + GAMES_A_PAGE)}>Show more</button>}
      {counts[verdict] > MOST_LISTED && <p class="hint">Only the first {counted(MOST_LISTED, "game")} with this verdict are listed.</p>}
    </>
  );
}
