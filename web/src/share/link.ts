// Links that hold a game, a position or a rule set in their fragment, as spec/app.md describes them.

export type LinkKind = "game" | "position" | "rules";

const VERSION = 1;
/** A short link can unpack to a great deal. No game is larger than this. */
const MOST_BYTES = 16 << 20;

export const DAMAGED = "This link is damaged or incomplete. Chat apps sometimes cut long links short, so ask for it again, or for a file.";

export async function makeLink(kind: LinkKind, content: string): Promise<string> {
  const packed = await new Response(new Blob([content]).stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#${VERSION}/${kind}/${data}`, location.href).href;
}

/** Throws a sentence for people if it cannot be read. */
export async function readLink(fragment: string): Promise<{ kind: string; content: string }> {
  const [version = "", kind = "", data = ""] = fragment.split("/");
  if (/^\d+$/.test(version) && Number(version) > VERSION) {
    throw new Error("This link was made by a newer version of the app. Go online and reload to get it.");
  }
  if (version !== String(VERSION)) throw new Error(DAMAGED);
  try {
    // A sentence's full stop or bracket often sticks to the end of a link.
    const base64 = data.replace(/[.,;:!?)\]]+$/, "").replaceAll("-", "+").replaceAll("_", "/");
    const packed = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
    return { kind, content: await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limited())).text() };
  } catch {
    throw new Error(DAMAGED);
  }
}

function limited(): TransformStream<Uint8Array, Uint8Array> {
  let bytes = 0;
  return new TransformStream({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > MOST_BYTES) throw new RangeError("too large");
      stream.enqueue(chunk);
    },
  });
}
