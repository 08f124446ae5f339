// A source in a link's fragment, which a browser never sends. Its checksum shows up a link that was cut short.

import { type Choices, fromQuery, toQuery } from "./controls";

/** Firefox opens no longer address. */
const MOST_CHARACTERS = 1_000_000;
/** A short link can unpack to far more than an editor can hold. */
const MOST_BYTES = 8 << 20;

export async function linkTo(text: string, choices: Choices) {
  const source = new Blob([text]);
  const packed = new Response(source.stream().pipeThrough(new CompressionStream("deflate")));
  const binary = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("");
  // The source comes last, so that its checksum covers any cut.
  const query = toQuery(choices);
  query.set("source", btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
  const link = `${location.origin}${location.pathname}#${query}`;
  if (source.size > MOST_BYTES || link.length > MOST_CHARACTERS) throw new Error("This source is too large for a link. Download it, and send the file.");
  return link;
}

/** Takes the source out of the address, so that a reload keeps the edits made since. */
export async function takeLink() {
  const { hash, pathname, search } = location;
  const query = new URLSearchParams(hash.slice(1));
  const source = query.get("source");
  if (source === null) return undefined;
  history.replaceState(null, "", pathname + search);
  let bytes = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, sink) => ((bytes += chunk.length) > MOST_BYTES ? sink.error() : sink.enqueue(chunk)),
  });
  try {
    const binary = atob(source.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (symbol) => symbol.charCodeAt(0))]).stream();
    const text = await new Response(packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded)).text();
    return { text, choices: fromQuery(query) };
  } catch (cause) {
    throw new Error(bytes > MOST_BYTES ? "That link holds more than 8 MiB." : "That link is damaged, or was cut short.", { cause });
  }
}
