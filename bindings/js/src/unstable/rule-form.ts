// A rule set as a form in plain words.

import { ask, json, text } from "../engine.js";
import * as wasm from "../generated/wasm.js";

export interface RuleField {
  option: string;
  section: string;
  topic: string;
  meaning: string;
  kind: "one" | "several" | "number";
  takes_squares: boolean;
  choices: [value: string, words: string][];
  chosen: string[];
  applies: boolean;
  differs_from_preset: boolean;
  clashes: boolean;
}

export interface RuleForm {
  /** Null while options clash. */
  rules: string | null;
  preset: string;
  clash: string | null;
  fields: RuleField[];
}

export function ruleForm(rules: string, changes: Record<string, string> = {}): RuleForm {
  return ask(() => wasm.rule_form(text(rules, "the rules"), json(Object.entries(changes))));
}
