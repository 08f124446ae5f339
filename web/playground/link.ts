// A source in a link's fragment, which a browser never sends. Its checksum shows up a link that was cut short.

const PREFIX = "#source=";
/** A short link can unpack to far more than an editor can hold. */
const MOST_BYTES = 8 << 20;

export async function linkTo(text: string) {
  const packed = new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate")));
  const binary = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("");
  return new URL(PREFIX + btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""), location.href).href;
}

/** Takes the source out of the address, so that a reload keeps the edits made since. */
export async function takeLinkedSource() {
  const { hash, pathname, search } = location;
  if (!hash.startsWith(PREFIX)) return undefined;
  history.replaceState(null, "", pathname + search);
  let bytes = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, sink) => ((bytes += chunk.length) > MOST_BYTES ? sink.error() : sink.enqueue(chunk)),
  });
  try {
    const binary = atob(hash.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (symbol) => symbol.charCodeAt(0))]).stream();
    return await new Response(packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded)).text();
  } catch (cause) {
    throw new Error(bytes > MOST_BYTES ? "That link holds more than 8 MiB." : "That link is damaged, or was cut short.", { cause });
  }
}
