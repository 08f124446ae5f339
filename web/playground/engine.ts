// A queue of requests to a worker that may be stopped at any time, since it keeps nothing that matters.

import type { Call, Return } from "./worker";
import ModuleWorker from "./worker?worker&inline";

/** Overtaken work gets this long to end by itself, which is cheaper than a new worker. */
const GRACE_MILLISECONDS = 200;
const CRASH = "mazec stopped, for want of memory or of stack. Your text is safe, and the next edit starts it again.";

interface Job extends Omit<Call, "module"> {
  resolve(reply: Uint8Array<ArrayBuffer>): void;
  reject(cause: Error): void;
}

/** By address, so that two engines share one download. */
const modules = new Map<string, Promise<WebAssembly.Module>>();
const compile = async (address: string) => WebAssembly.compile(await (await fetch(address)).arrayBuffer());

export class Engine {
  #address: string;
  #module?: WebAssembly.Module;
  #isLoading = false;
  #worker?: Worker;
  #running?: Job;
  #waiting: Job[] = [];

  /** The module is fetched when it is first needed. */
  constructor(address: string) {
    this.#address = address;
  }

  async ask(request: object, source: string | Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ request: JSON.stringify(request), source, resolve, reject });
      this.#runNext();
    });
  }

  /** Gives up all that has been asked. */
  abandon() {
    const running = this.#running;
    for (const job of [running, ...this.#waiting.splice(0)]) job?.reject(new DOMException("", "AbortError"));
    setTimeout(() => running && running === this.#running && this.#restart(), GRACE_MILLISECONDS);
  }

  #restart() {
    this.#worker?.terminate();
    this.#worker = this.#running = undefined;
    this.#runNext();
  }

  async #load() {
    if (this.#isLoading) return;
    this.#isLoading = true;
    try {
      modules.set(this.#address, modules.get(this.#address) ?? compile(this.#address));
      this.#module = await modules.get(this.#address);
      this.#runNext();
    } catch (cause) {
      modules.delete(this.#address);
      for (const job of this.#waiting.splice(0)) job.reject(new Error("mazec could not be loaded. Check the connection.", { cause }));
    }
    this.#isLoading = false;
  }

  #runNext() {
    const module = this.#module;
    if (!module) return void this.#load();
    const job = this.#running ? undefined : this.#waiting.shift();
    if (!job) return;
    this.#running = job;
    this.#worker ??= new ModuleWorker();
    this.#worker.onmessage = ({ data }: MessageEvent<Return>) => {
      if ("reply" in data) job.resolve(data.reply);
      else job.reject(new Error(data.refusal));
      this.#running = undefined;
      this.#runNext();
    };
    this.#worker.onerror = () => {
      // The others are about the same text, and would only crash again.
      for (const lost of [job, ...this.#waiting.splice(0)]) lost.reject(new Error(CRASH));
      this.#restart();
    };
    this.#worker.postMessage({ module, request: job.request, source: job.source } satisfies Call);
  }
}
