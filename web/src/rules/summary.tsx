// A rule set in a few plain words.

import { describeRules, presets, unstable } from "ludo-replay/unstable";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { capitalised, counted, sentence } from "../ui/attempt.js";

export function presetTitle(preset: string): string {
  return capitalised(preset.replaceAll("-", " "));
}

export function presetAbout(preset: string): string {
  return sentence(presets().find((it) => it.preset === preset)?.about ?? "");
}

/** `British rules, with 2 changes` */
export function rulesTitle(rules: string): string {
  const { preset, overrides } = describeRules(rules);
  return `${presetTitle(preset)} rules${overrides.length > 0 ? `, with ${counted(overrides.length, "change")}` : ""}`;
}

export function RulesSummary({ rules }: { rules: string }): JSX.Element {
  const { preset, fields } = useMemo(() => unstable.ruleForm(rules), [rules]);
  const changed = fields.filter((field) => field.differs_from_preset);
  return (
    <span class="summary">
      <strong>
        {presetTitle(preset)} rules{changed.length > 0 && ", except:"}
      </strong>
      {changed.length === 0 && <span>{presetAbout(preset)}</span>}
      {changed.map(({ option, meaning }) => (
        <span key={option}>{meaning}</span>
      ))}
    </span>
  );
}
