// The presets, the options, and a rule set in plain words.

import { ask, text } from "./engine.js";
import * as wasm from "./generated/wasm.js";

export interface Preset {
  preset: string;
  about: string;
  /** From `nordic`, as settings such as `open=6`. */
  differences: string[];
}

export interface RuleOption {
  option: string;
  topic: string;
  /** Its value in `nordic`. */
  default: string;
  /** Whether it takes several values at once, and whether numbers of squares may be among them. */
  set: boolean;
  squares: boolean;
  values: { value: string; meaning: string }[];
}

export interface RuleSet {
  /** In canonical form. */
  rules: string;
  preset: string;
  overrides: string[];
  /** `applies` says whether what an option is about can come up under these rules. */
  options: { option: string; value: string; meaning: string; applies: boolean }[];
}

/** The named rule sets. */
export function presets(): Preset[] {
  return ask(wasm.presets);
}

/** Every option, with what each of its values means. */
export function ruleOptions(): RuleOption[] {
  return ask(wasm.rule_options);
}

/** Rules such as `british open=1,6`, with each option in plain words. */
export function describeRules(rules: string): RuleSet {
  return ask(() => wasm.describe_rules(text(rules, "the rules")));
}
