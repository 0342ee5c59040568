// Texts and bytes, as the WebAssembly takes them.

import { badArgument } from "./errors.js";

/** The text of a file, or its bytes, which may be gzipped and in any usual encoding. */
export type Content = string | Uint8Array | ArrayBuffer;

/** @internal */
export function isContent(value: unknown): value is Content {
  return typeof value === "string" || ArrayBuffer.isView(value) || value instanceof ArrayBuffer;
}

/** @internal */
export function bytesOf(content: unknown): Uint8Array {
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  throw badArgument("give a file's content as a string, a Uint8Array or an ArrayBuffer");
}
