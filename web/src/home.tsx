// The first screen: the three things that the app does.

import type { JSX } from "preact";

import { SavedGames } from "./score/list.js";
import { Icon } from "./ui/icon.js";
import { Screen } from "./ui/screen.js";

const TASKS = [
  { route: "ask", title: "Is this move allowed?", about: "Set up the board, pick the roll, and get the rule that decides it." },
  { route: "score", title: "Keep score", about: "Tap the die and the piece. Each move is checked and saved." },
  { route: "check", title: "Check a game", about: "Open a record, a log or a score sheet. Get the verdict, and replay it." },
] as const;

export function Home(): JSX.Element {
  return (
    <Screen title="Ludo Replay">
      <p class="lead">Settle it at the table, under your own house rules.</p>
      <nav class="tasks" aria-label="What the app does">
        {TASKS.map(({ route, title, about }) => (
          <a key={route} class={`card task ${route}`} href={`#/${route}`}>
            <Icon name={route} />
            <strong>{title}</strong>
            <span>{about}</span>
          </a>
        ))}
      </nav>
      <SavedGames title="Latest games" most={2} />
      <p class="footer">
        <a href="#/rules">Look up or share house rules</a>
      </p>
      <p class="footer hint">No account, and nothing is sent anywhere. Add it to your home screen, and it works offline.</p>
    </Screen>
  );
}
