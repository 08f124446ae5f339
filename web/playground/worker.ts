// Runs the WebAssembly module, as the host of Typst's plugin protocol.

export interface Call {
  module: WebAssembly.Module;
  request: string;
  source: string | Uint8Array;
}

export type Return = { reply: Uint8Array<ArrayBuffer> } | { refusal: string };

interface Exports {
  memory: WebAssembly.Memory;
  playground(requestLength: number, sourceLength: number): number;
}

let exports: Exports | undefined;
let input: Uint8Array[] = [];
let output = new Uint8Array();

// Addresses come as signed numbers.
const memory = (address: number, length: number) => new Uint8Array(exports?.memory.buffer ?? new ArrayBuffer(0), address >>> 0, length);

const typst_env = {
  wasm_minimal_protocol_write_args_to_buffer(address: number) {
    for (const part of input) {
      memory(address, part.length).set(part);
      address += part.length;
    }
  },
  wasm_minimal_protocol_send_result_to_host(address: number, length: number) {
    output = memory(address, length).slice();
  },
};

// A trap is left uncaught, so that the page hears of it and starts another worker.
onmessage = ({ data: { module, request, source } }: MessageEvent<Call>) => {
  exports ??= new WebAssembly.Instance(module, { typst_env }).exports as unknown as Exports;
  const encode = (part: string | Uint8Array) => (typeof part === "string" ? new TextEncoder().encode(part) : part);
  const [first, second] = [encode(request), encode(source)];
  input = [first, second];
  const isRefused = exports.playground(first.length, second.length) !== 0;
  postMessage((isRefused ? { refusal: new TextDecoder().decode(output) } : { reply: output }) satisfies Return);
};
