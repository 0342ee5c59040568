// House rules: a preset, changed in plain words. All the words come from the library's catalogue.

import { presets, unstable } from "ludo-replay/unstable";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import { attempt } from "../ui/attempt.js";
import { Choose, Select, TextField, Tick, toggled } from "../ui/fields.js";
import { Notice } from "../ui/notice.js";
import { presetAbout, presetTitle } from "./summary.js";

export interface Draft {
  form: unstable.RuleForm;
  /** Why the last thing typed was not taken. */
  refusal: string | undefined;
  change: (option: string, value: string) => void;
  beginWith: (rules: string) => void;
}

export function useDraft(rules: string): Draft {
  const [{ base, changes }, setDraft] = useState({ base: rules, changes: {} });
  const [refusal, setRefusal] = useState<string>();
  const form = useMemo(() => unstable.ruleForm(base, changes), [base, changes]);
  const take = (draft: { base: string; changes: Record<string, string> }): void => {
    const { error } = attempt(() => unstable.ruleForm(draft.base, draft.changes));
    setRefusal(error && "This rule cannot be set that way.");
    if (!error) setDraft(draft);
  };
  return {
    form,
    refusal,
    change: (option, value) => take({ base, changes: { ...changes, [option]: value } }),
    beginWith: (preset) => take({ base: preset, changes: {} }),
  };
}

export function RulesForm({ draft }: { draft: Draft }): JSX.Element {
  const { preset, fields } = draft.form;
  const shown = fields.filter((field) => field.applies || field.differs_from_preset || field.clashes);
  const sections = [...new Set(shown.map((field) => field.section))];
  return (
    <>
      <Select label="Start from" choices={presets().map((it) => [it.preset, presetTitle(it.preset)])} value={preset} onChange={draft.beginWith} />
      <p>{presetAbout(preset)}</p>
      <p class="hint">Tap any rule to change it.</p>
      {sections.map((section) => (
        <div key={section} class="rules">
          <h2>{section}</h2>
          {shown
            .filter((field) => field.section === section)
            .map((field) => (
              <details key={field.option} id={`rule-${field.option}`}>
                <summary>
                  <span class="summary">
                    <strong>
                      {field.topic} {field.clashes ? <b class="tag bad">clash</b> : field.differs_from_preset && <b class="tag">changed</b>}
                    </strong>
                    <span>{field.meaning}</span>
                  </span>
                </summary>
                <Values field={field} onChange={(value) => draft.change(field.option, value)} />
              </details>
            ))}
        </div>
      ))}
    </>
  );
}

function Values({ field, onChange }: { field: unstable.RuleField; onChange: (value: string) => void }): JSX.Element {
  const { kind, topic, choices, chosen } = field;
  const isListed = (word: string): boolean => choices.some(([value]) => value === word);
  if (kind !== "several") {
    const [value = ""] = chosen;
    const isNumber = kind === "number" && value !== choices[0]?.[0];
    return (
      <>
        <Choose look="list" hidesLabel label={topic} choices={isListed(value) ? choices : [...choices, [value, field.meaning]]} value={value} onChange={onChange} />
        {isNumber && <TextField waits label="Another number" value={value} onChange={(number) => onChange(number.trim())} />}
      </>
    );
  }
  const choose = (words: string[]): void => onChange(words.join(",") || "none");
  const chooseSquares = (text: string): void => choose([...chosen.filter(isListed), ...new Set(text.match(/\d+/g))]);
  return (
    <fieldset class="list">
      <legend class="unseen">{topic}</legend>
      {choices.map(([value, words]) => (
        <Tick key={value} isOn={chosen.includes(value)} onChange={(isOn) => choose(toggled(chosen, value, isOn))}>
          {words}
        </Tick>
      ))}
      {field.takes_squares && (
        <TextField waits label="On these squares too" placeholder="such as 9, 22" value={chosen.filter((it) => !isListed(it)).join(", ")} onChange={chooseSquares} />
      )}
    </fieldset>
  );
}

/** Why the draft cannot be used yet, with a way to each rule that is to blame. */
export function DraftProblem({ draft: { form, refusal } }: { draft: Draft }): JSX.Element | null {
  const title = refusal ?? form.clash;
  const open = (option: string): void => {
    const rule = document.getElementById(`rule-${option}`);
    rule?.setAttribute("open", "");
    rule?.querySelector("summary")?.focus();
    rule?.scrollIntoView({ block: "start" });
  };
  if (!title) return null;
  return (
    <Notice kind="bad" title={title}>
      <div class="row">
        {form.fields
          .filter((field) => field.clashes)
          .map(({ option, topic }) => (
            <button key={option} type="button" onClick={() => open(option)}>
              Change “{topic}”
            </button>
          ))}
      </div>
    </Notice>
  );
}
