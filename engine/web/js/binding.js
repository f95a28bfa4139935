// Calls into the WebAssembly module, as bridge.h declares it. The worker loads this module too, and
// has no import map, so it imports nothing.

/** @typedef {string | number | boolean | Uint8Array} Argument */

// Only some browsers can suspend a call, and the type checker knows nothing of it.
const { Suspending, promising } = /** @type {any} */ (WebAssembly);

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The engine's refusal of some input, as opposed to a fault of the program. */
export class Refusal extends Error {}

export class Binding {
  /** @type {Record<string, any>} */
  #exports = {};

  /**
   * @param {Uint8Array<ArrayBuffer>} wasm
   * @param {{progress: (report: any) => void, pause: () => Promise<void>}} [host] For searches.
   */
  static async load(wasm, host) {
    const binding = new Binding();
    const { instance } = await WebAssembly.instantiate(wasm, {
      host: {
        now: () => performance.now(),
        pause: host && Suspending ? new Suspending(host.pause) : () => {},
        progress: (/** @type {number} */ reply) => host?.progress(binding.#readReply(reply)),
        decode: binding.#decode.bind(binding),
      },
      // The C library links its streams in, though the engine never prints.
      wasi_snapshot_preview1: new Proxy({}, { get: (_, name) => () => refuseSystemCall(name) }),
    });
    binding.#exports = instance.exports;
    binding.#exports._initialize();
    return binding;
  }

  /**
   * Returns the reply, or throws a Refusal.
   * @param {string} name
   * @param {Argument[]} values
   */
  call(name, ...values) {
    const { numbers, release } = this.#pass(values);
    try {
      return this.#readReply(this.#exports[name](...numbers));
    } finally {
      release();
    }
  }

  /**
   * As call, for a function that pauses.
   * @param {string} name
   * @param {Argument[]} values
   */
  async callPausing(name, ...values) {
    const { numbers, release } = this.#pass(values);
    const run = promising ? promising(this.#exports[name]) : this.#exports[name];
    try {
      return this.#readReply(await run(...numbers));
    } finally {
      release();
    }
  }

  /**
   * As host_decode in os_web.c.
   * @param {...number} spans The place and length of the encoding's name, the bytes and the target.
   */
  #decode(...spans) {
    const view = (/** @type {number} */ index) =>
      new Uint8Array(this.#exports.memory.buffer, spans[2 * index], spans[2 * index + 1]);
    try {
      const converter = new TextDecoder(decoder.decode(view(0)), { ignoreBOM: true });
      return encoder.encodeInto(converter.decode(view(1)), view(2)).written;
    } catch {
      return -1;
    }
  }

  /**
   * A copy of some of the module's memory.
   * @param {number} address
   * @param {number} length
   */
  copy(address, length) {
    return this.#memory.slice(address, address + length);
  }

  /**
   * For a function that takes only numbers, and has no reply.
   * @param {string} name
   * @param {number[]} numbers
   */
  tell(name, ...numbers) {
    this.#exports[name](...numbers);
  }

  /** Growing the memory detaches its buffer, so no view of it is kept. */
  get #memory() {
    return new Uint8Array(this.#exports.memory.buffer);
  }

  /** @param {Argument[]} values */
  #pass(values) {
    /** @type {number[]} */
    const addresses = [];
    const numbers = values.map((value) => {
      if (typeof value === "number" || typeof value === "boolean") return Number(value);
      const bytes = typeof value === "string" ? encoder.encode(value) : value;
      const address = this.#exports.malloc(bytes.length + 1);
      if (!address) throw new Refusal("out of memory");
      addresses.push(address);
      this.#memory.set(bytes, address);
      this.#memory[address + bytes.length] = 0;
      return address;
    });
    return { numbers, release: () => addresses.forEach((address) => this.#exports.free(address)) };
  }

  /** @param {number} address */
  #readReply(address) {
    const memory = this.#memory;
    const reply = JSON.parse(decoder.decode(memory.subarray(address, memory.indexOf(0, address))));
    if (reply.error) throw new Refusal(reply.error);
    return reply;
  }
}

/** @param {string | symbol} name */
function refuseSystemCall(name) {
  throw new Error(`the engine called ${String(name)}, which a web page lacks`);
}
