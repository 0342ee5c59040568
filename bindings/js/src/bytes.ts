// Texts and bytes, as the WebAssembly takes them.

import { badArgument } from "./errors.js";

const PIECE_BYTES = 1 << 16;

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

/**
 * @internal The same bytes in pieces, each of which holds only until the next is asked for. A long
 * text is encoded several times faster into one small buffer than into fresh memory.
 */
export function* piecesOf(content: unknown): Generator<Uint8Array> {
  if (typeof content !== "string" || content.length <= PIECE_BYTES) {
    yield bytesOf(content);
    return;
  }
  const [encoder, buffer] = [new TextEncoder(), new Uint8Array(PIECE_BYTES)];
  for (let at = 0; at < content.length; ) {
    // The buffer is full before the slice ends, so no character is cut in half.
    const { read, written } = encoder.encodeInto(content.slice(at, at + PIECE_BYTES + 1), buffer);
    yield buffer.subarray(0, written);
    at += read;
  }
}
