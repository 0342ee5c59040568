// Opens a link that someone has shared.

import { describeRules } from "ludo-replay/unstable";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { asked, readPosition } from "../ask/state.js";
import { opened as checked } from "../check/opened.js";
import { RulesPage } from "../rules/page.js";
import { type Attempt, attempt, messageOf } from "../ui/attempt.js";
import { Notice } from "../ui/notice.js";
import { goInstead } from "../ui/route.js";
import { Screen } from "../ui/screen.js";
import { DAMAGED, readLink } from "./link.js";

/** Gives the rule set, if that is what the link holds. Anything else has a screen to go to. */
function open(kind: string, content: string): string | undefined {
  if (kind === "rules") return describeRules(content).rules;
  if (kind === "game") checked.set(content);
  else if (kind === "position") asked.set(readPosition(JSON.parse(content)));
  else throw new Error(DAMAGED);
  goInstead(kind === "game" ? "/check" : "/ask");
}

export function OpenLink({ fragment }: { fragment: string }): JSX.Element {
  const [opened, setOpened] = useState<Attempt<string | undefined>>();
  useEffect(() => {
    readLink(fragment).then(
      ({ kind, content }) => {
        const result = attempt(() => open(kind, content));
        setOpened(result.error ? { error: DAMAGED } : result);
      },
      (error) => setOpened({ error: messageOf(error) }),
    );
  }, [fragment]);
  if (opened?.value) return <RulesPage shared={opened.value} />;
  return (
    <Screen title="Shared link" back="/">
      {opened?.error && (
        <Notice kind="bad" title="The link cannot be opened">
          <p>{opened.error}</p>
        </Notice>
      )}
    </Screen>
  );
}
