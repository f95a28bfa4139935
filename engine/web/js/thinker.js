// The page's side of the worker. A page opened from disk shares no memory with a worker, so a stop
// is a message. Where the browser cannot suspend the search to deliver it, the worker is replaced,
// and the last finished depth stands as the result.

/** @import { Errand, FromWorker, Report, ToWorker } from "fivefold/types.js" */

/**
 * @typedef {object} Listener
 * @property {(report: Report) => void} progress
 * @property {(result: any) => void} done With the reply that bridge.h names.
 * @property {(cause: string) => void} failed
 *
 * @typedef {{errand: Errand, listener: Listener | null, latest?: Report}} Job
 */

const STOP_GRACE_MS = 250;

export class Thinker {
  #wasm;
  #scriptUrl;
  /** @type {Worker | null} */
  #worker;
  /** @type {Job | null} */
  #running = null;
  /** @type {Job | null} */
  #waiting = null;
  #graceTimer = 0;

  /**
   * @param {Uint8Array<ArrayBuffer>} wasm
   * @param {string} script The text of worker.js.
   */
  constructor(wasm, script) {
    this.#wasm = wasm;
    this.#scriptUrl = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#worker = this.#spawn();
  }

  /**
   * Cancels any earlier job.
   * @param {Errand} errand
   * @param {Listener} listener
   */
  start(errand, listener) {
    this.cancel();
    this.#waiting = { errand, listener };
    this.#dispatch();
  }

  /** The job's listener hears nothing more. */
  cancel() {
    this.#waiting = null;
    if (this.#running) this.#running.listener = null;
    this.#interrupt();
  }

  /** Makes the search finish with the best that it has. */
  stop() {
    if (this.#waiting) this.#waiting = hurried(this.#waiting);
    this.#interrupt();
  }

  #spawn() {
    const worker = new Worker(this.#scriptUrl);
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = ({ message }) =>
      this.#receive({ type: "failed", cause: message ?? "its worker did not start" });
    const bindingUrl = import.meta.resolve("fivefold/binding.js");
    send(worker, { type: "start", wasm: this.#wasm, bindingUrl });
    return worker;
  }

  #discardWorker() {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = null;
  }

  #dispatch() {
    if (this.#running || !this.#waiting) return;
    this.#running = this.#waiting;
    this.#waiting = null;
    this.#worker ??= this.#spawn();
    send(this.#worker, { type: "work", errand: this.#running.errand });
  }

  #interrupt() {
    if (!this.#running || !this.#worker || this.#graceTimer) return;
    send(this.#worker, { type: "stop" });
    this.#graceTimer = setTimeout(() => this.#abandon(), STOP_GRACE_MS);
  }

  #abandon() {
    this.#discardWorker();
    const job = this.#finish();
    if (job?.latest) job.listener?.done(job.latest);
    else if (job?.listener) this.#waiting = hurried(job);
    this.#dispatch();
  }

  #finish() {
    clearTimeout(this.#graceTimer);
    this.#graceTimer = 0;
    const job = this.#running;
    this.#running = null;
    return job;
  }

  /** @param {FromWorker} message */
  #receive(message) {
    if (message.type === "progress") {
      if (this.#running) this.#running.latest = message.report;
      this.#running?.listener?.progress(message.report);
      return;
    }
    const listener = this.#finish()?.listener;
    if (message.type === "done") {
      listener?.done(message.result);
    } else {
      this.#discardWorker();
      listener?.failed(message.cause);
    }
    this.#dispatch();
  }
}

/**
 * @param {Worker} worker
 * @param {ToWorker} message
 */
function send(worker, message) {
  worker.postMessage(message);
}

/**
 * @param {Job} job
 * @returns {Job} The same job, to be answered at once.
 */
function hurried({ errand, listener }) {
  return { errand: "turnMs" in errand ? { ...errand, turnMs: 1 } : errand, listener };
}
