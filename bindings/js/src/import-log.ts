// A server's log or a score sheet, as records.

import { bytesOf, type Content } from "./bytes.js";
import { ask, optionsJson } from "./engine.js";
import { import_log } from "./generated/wasm.js";

/**
 * How a log is written. Whatever is left out is inferred. It is the JSON of the command's layout
 * file, and `docs/logs.md` in the repository describes each part.
 */
export interface Layout {
  /** Which column holds a field. With dots, a name is a path into JSON. */
  columns?: { field: string; name: string }[];
  /** Each reads the lines of a console log that it matches. */
  patterns?: string[];
  types?: { name: string; means: string }[];
  /** Such as `North=red`. */
  players?: string[];
  /** Columns to carry into tags or comments. */
  keep?: string[];
  order?: "rows" | "newest-first" | "seq" | "time";
  games?: "together" | "mixed";
  passes?: "logged" | "omitted";
  numbering?: "own" | "board";
  first_square?: number;
  start_square?: number;
  home_column?: string;
  coloured_squares?: "column" | "quarter" | "route";
  yard?: string;
  goal?: string;
  first_seat?: number;
  two_players?: "as-numbered" | "opposite";
  seats?: string;
  piece_ids?: "from-0" | "from-1" | "running-from-0" | "running-from-1";
}

/** A change that would help. Exactly one of an object's fields is present. */
export type LayoutChange =
  | "add-pattern"
  | {
      /** Add these parts to the layout. */
      state?: Layout;
      /** Give values to the parts of these names. */
      choose?: string[];
      /** Say which columns hold these fields. */
      "name-columns"?: string[];
      /** Say which colour this label stands for. */
      "seat-player"?: string;
      /** Say what this type of row is. */
      "map-type"?: string;
      "use-rules"?: string;
    };

export interface ImportMessage {
  code: string;
  line: number | null;
  text: string;
  advice: { purpose: string; change: LayoutChange }[];
}

export interface Imported {
  /** How the log was read. Null if it was refused before that was settled. */
  layout: Layout | null;
  /** Each game as LDN, legal or not. */
  games: string[];
  /** The rows that are lost and the games that are left out, and last any refusal of the whole. */
  errors: ImportMessage[];
  notes: ImportMessage[];
}

/** Reads CSV, JSON, a spreadsheet or plain lines. Look at `errors`: a damaged log throws nothing. */
export function importLog(log: Content, options: { rules: string; layout?: Layout }): Imported {
  return ask(() => import_log(bytesOf(log), optionsJson(options)));
}
