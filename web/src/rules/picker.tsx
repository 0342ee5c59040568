// Shows the house rules in force, and opens the form that changes them.

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Dialog } from "../ui/dialog.js";
import { DraftProblem, RulesForm, useDraft } from "./form.js";
import { RulesSummary } from "./summary.js";

interface Props {
  rules: string;
  onChange: (rules: string) => void;
}

export function RulesPicker({ rules, onChange }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <div class="setting">
        <RulesSummary rules={rules} />
        <button type="button" aria-label="Change the rules" onClick={() => setOpen(true)}>
          Change
        </button>
      </div>
      {isOpen && <RulesDialog rules={rules} onChange={onChange} onClose={() => setOpen(false)} />}
    </>
  );
}

function RulesDialog({ rules, onChange, onClose }: Props & { onClose: () => void }): JSX.Element {
  const draft = useDraft(rules);
  const chosen = draft.form.rules;
  const use = (): void => {
    onClose();
    if (chosen) onChange(chosen);
  };
  const footer = (
    <>
      <DraftProblem draft={draft} />
      <button type="button" class="primary" disabled={!chosen} onClick={use}>
        Use these rules
      </button>
    </>
  );
  return (
    <Dialog title="House rules" onClose={onClose} footer={footer}>
      <RulesForm draft={draft} />
    </Dialog>
  );
}
