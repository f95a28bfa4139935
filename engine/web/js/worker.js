// Runs one search at a time, off the page's thread. It is a classic script, because a page opened
// from disk cannot start a module as a worker.

/** @import { Binding } from "fivefold/binding.js" */
/** @import { Errand, FromWorker, ToWorker } from "fivefold/types.js" */

/** @type {Promise<Binding>} */
let loading;
let stopWanted = false;

/** @param {FromWorker} message */
const send = (message) => postMessage(message);

// A message to itself lets the waiting ones in first, without a timer's minimum delay.
const loop = new MessageChannel();

async function pause() {
  await new Promise((resolve) => {
    loop.port1.onmessage = resolve;
    loop.port2.postMessage(null);
  });
  if (stopWanted) (await loading).tell("stop");
}

/**
 * @param {Uint8Array<ArrayBuffer>} wasm
 * @param {string} bindingUrl
 */
async function load(wasm, bindingUrl) {
  /** @type {typeof import("fivefold/binding.js")} */
  const module = await import(bindingUrl);
  return module.Binding.load(wasm, {
    pause,
    progress: (report) => send({ type: "progress", report }),
  });
}

/**
 * @param {Errand} errand
 * @returns {(string | number | boolean)[]} The arguments of its function in bridge.h.
 */
function valuesOf(errand) {
  switch (errand.kind) {
    case "search":
      return [errand.board, errand.level, errand.seed, errand.turnMs, errand.lines, errand.analyse];
    case "decide":
      return [
        errand.board,
        errand.level,
        errand.seed,
        errand.turnMs,
        errand.opening,
        errand.actions,
      ];
    case "judge":
      return [errand.board, errand.move];
    case "solve":
      return [errand.board, errand.turnMs];
    case "bench":
      return [];
  }
}

/** @param {Errand} errand */
async function run(errand) {
  return (await loading).callPausing(errand.kind, ...valuesOf(errand));
}

onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  stopWanted = data.type === "stop";
  if (data.type === "start") loading = load(data.wasm, data.bindingUrl);
  if (data.type === "work") {
    run(data.errand).then(
      (result) => send({ type: "done", result }),
      (error) => send({ type: "failed", cause: error.message }),
    );
  }
};
