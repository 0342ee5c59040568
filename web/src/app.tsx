// Which screen an address shows, and the notices that stand above every screen.

import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";

import { Ask } from "./ask/ask.js";
import { Check } from "./check/check.js";
import { Home } from "./home.js";
import { RulesPage } from "./rules/page.js";
import { GameList } from "./score/list.js";
import { NewGame } from "./score/new-game.js";
import { ScoreScreen } from "./score/screen.js";
import { UnsavedNotice } from "./score/unsaved.js";
import { OpenLink } from "./share/open.js";
import { messageOf } from "./ui/attempt.js";
import { Notice } from "./ui/notice.js";
import { useRoute } from "./ui/route.js";
import { Screen } from "./ui/screen.js";

const SCREENS = new Map<string, () => JSX.Element>([
  ["", Home],
  ["/", Home],
  ["/ask", Ask],
  ["/score", GameList],
  ["/score/new", NewGame],
  ["/check", () => <Check />],
  ["/rules", () => <RulesPage />],
]);

export function App(): JSX.Element {
  const route = useRoute();
  return (
    <>
      <aside class="banners" aria-label="Notices">
        <UpdateNotice />
        <UnsavedNotice />
      </aside>
      <Routed key={route} route={route} />
    </>
  );
}

function Routed({ route }: { route: string }): JSX.Element {
  const [error] = useErrorBoundary() as [unknown, unknown];
  if (error) {
    return (
      <Screen title="Something went wrong" back="/">
        <Notice kind="bad" title="This screen cannot be shown">
          <p>{messageOf(error)}</p>
          <p>Your saved games are not touched.</p>
        </Notice>
      </Screen>
    );
  }
  const Known = SCREENS.get(route);
  const [, game, isChecked] = /^\/score\/game\/([\w-]+)(\/check)?$/.exec(route) ?? [];
  if (Known) return <Known />;
  if (isChecked) return <Check back={`/score/game/${game}`} />;
  return game ? <ScoreScreen id={game} /> : <OpenLink fragment={route} />;
}

/** Installs the app for use offline, and says when a newer version has taken its place. */
function UpdateNotice(): JSX.Element | null {
  const [isOutdated, setOutdated] = useState(false);
  useEffect(() => {
    // A page that is neither on HTTPS nor on this computer has no service worker, and works online.
    if (!("serviceWorker" in navigator)) return;
    const { serviceWorker } = navigator;
    let wasControlled = serviceWorker.controller !== null;
    serviceWorker.addEventListener("controllerchange", () => {
      setOutdated(wasControlled);
      wasControlled = true;
    });
    serviceWorker.register("offline.js").catch((error) => console.warn("The app will not work offline.", error));
  }, []);
  if (!isOutdated) return null;
  return (
    <p class="banner" role="status">
      A new version is ready. <button onClick={() => location.reload()}>Reload</button>
    </p>
  );
}
