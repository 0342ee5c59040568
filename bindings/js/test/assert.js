// Assertions that work in Node and in a browser alike.

export function same(found, wanted, about = "") {
  const [one, other] = [found, wanted].map((value) => JSON.stringify(value));
  if (one !== other) throw new Error(`${about}: found ${one}, wanted ${other}`);
}

export function includes(text, part) {
  if (!text.includes(part)) throw new Error(`${JSON.stringify(part)} is not in ${text.slice(0, 500)}`);
}

/** What the work throws. */
export function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error(`nothing was thrown by ${work}`);
}

export async function all(stream) {
  const items = [];
  for await (const item of stream) items.push(item);
  return items;
}
