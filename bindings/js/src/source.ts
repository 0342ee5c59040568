// Where games come from: a whole file, a game in play, or a stream.

import { bytesOf, type Content, isContent, piecesOf } from "./bytes.js";
import { call } from "./engine.js";
import { badArgument } from "./errors.js";
import { Game } from "./game.js";
import type { Reading } from "./generated/wasm.js";

/** Games as LDN or JSON, which is told by content, or a game in play. A string is never a path. */
export type Source = Content | Game;

/** A source, or its chunks: a Node stream, the body of a response, a `File`, or any iterable. */
export type Stream = Source | Blob | ReadableStream<Uint8Array> | AsyncIterable<Content> | Iterable<Content>;

const FILE_NAME = /^[^\n"[{#]{1,200}\.(ldn|jsonl?|gz)$/i;

/** @internal */
export function sourceBytes(source: Source): Uint8Array {
  return bytesOf(contentOf(source));
}

function contentOf(source: Source): Content {
  if (typeof source === "string" && FILE_NAME.test(source)) {
    throw badArgument("this looks like a file's name, but a string is the record itself: read the file first");
  }
  return source instanceof Game ? source.ldn() : source;
}

/** @internal A result for each game. */
export function readAll<T>(source: Source, begin: () => Reading): T[] {
  const reading = call(begin);
  try {
    for (const bytes of piecesOf(contentOf(source))) call(() => reading.push(bytes));
    call(() => reading.close());
    return [...results<T>(reading)];
  } finally {
    release(reading);
  }
}

/** @internal The same, as they are asked for. */
export async function* readEach<T>(stream: Stream, begin: () => Reading): AsyncGenerator<T, void, undefined> {
  const reading = call(begin);
  try {
    for await (const bytes of byteChunks(stream)) {
      call(() => reading.push(bytes));
      yield* results<T>(reading);
    }
    call(() => reading.close());
    yield* results<T>(reading);
  } finally {
    release(reading);
  }
}

function* results<T>(reading: Reading): Generator<T> {
  for (let batch; (batch = call(() => reading.next_batch())) !== undefined; ) yield* JSON.parse(batch) as T[];
}

function release(reading: Reading): void {
  try {
    reading.free();
  } catch {
    // It went with an engine that had to start again, and that error is on its way to the caller.
  }
}

async function* byteChunks(stream: Stream): AsyncGenerator<Uint8Array> {
  // A chunk of text may end in the first half of a character.
  let half = "";
  for await (const chunk of chunksOf(stream)) {
    const whole = typeof chunk === "string" ? half + chunk : "";
    const end = whole.length - (/[\ud800-\udbff]$/.test(whole.slice(-1)) ? 1 : 0);
    half = whole.slice(end);
    yield bytesOf(typeof chunk === "string" ? whole.slice(0, end) : chunk);
  }
  yield bytesOf(half);
}

function chunksOf(stream: Stream): AsyncIterable<Content> | Iterable<Content> {
  if (isContent(stream) || stream instanceof Game) return [sourceBytes(stream)];
  if (stream instanceof Blob) return chunksOfWebStream(stream.stream());
  if (stream instanceof ReadableStream) return chunksOfWebStream(stream);
  const object = Object(stream) as object;
  if (Symbol.asyncIterator in object || Symbol.iterator in object) return stream;
  throw badArgument("give a file's content, a Blob, a stream, or an iterable of chunks");
}

/** Not every browser can iterate over one. */
async function* chunksOfWebStream(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel();
  }
}
