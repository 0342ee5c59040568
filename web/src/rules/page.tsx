// A rule set on its own: to read, to agree on, and to send round before a game.

import { Game } from "ludo-replay/unstable";
import type { JSX } from "preact";

import { adoptRules } from "../ask/state.js";
import { ShareButton } from "../share/dialog.js";
import { usualSeating } from "../store/usual.js";
import { go } from "../ui/route.js";
import { Screen } from "../ui/screen.js";
import { DraftProblem, RulesForm, useDraft } from "./form.js";

export function RulesPage({ shared }: { shared?: string }): JSX.Element {
  const draft = useDraft(shared ?? usualSeating.get().rules);
  const { rules } = draft.form;
  const use = (chosen: string): void => {
    usualSeating.set({ ...usualSeating.get(), rules: chosen });
    adoptRules(chosen);
    go("/");
  };
  const share = rules && <ShareButton kind="rules" content={rules} ldn={() => new Game({ rules }).ldn()} />;
  return (
    <Screen title="House rules" back="/" actions={share}>
      <div class="card stack">
        <RulesForm draft={draft} />
      </div>
      <div class="foot">
        <DraftProblem draft={draft} />
        <button class="primary" disabled={!rules} onClick={() => rules && use(rules)}>
          Use these rules from now on
        </button>
      </div>
    </Screen>
  );
}
