// The engine at work: stopping, hints, analysis and the bench.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { NATIVE } from "./browser.js";
import { expectText, scenario } from "./support.js";

/** @import { Page } from "playwright-core" */
/** @import { User } from "./support.js" */

/**
 * Each search would last a minute, which is longer than a test waits.
 * @param {User} user
 */
async function interruptSearches(user) {
  await user.open();
  await user.select("Level", "max");
  await user.select("Time", "60000");
  await user.play("b2");
  await user.sees(/thinking/);
  await user.play("c3");
  assert.equal(await user.fragment(), "#b2");
  await user.press("Undo");
  await user.play("n14");
  await user.press("Stop");
  await user.sees(/White played/);
  assert.match(await user.fragment(), /^#n14[a-o]\d+$/);
}

/**
 * Makes the worker see a browser that cannot suspend a call.
 * @param {Page} page
 */
function forbidSuspending(page) {
  return page.addInitScript(() => {
    const prelude = "delete WebAssembly.Suspending; delete WebAssembly.promising;";
    globalThis.Blob = class extends Blob {
      /** @param {BlobPart[]} [parts] @param {BlobPropertyBag} [options] */
      constructor(parts = [], options = {}) {
        super([prelude, ...parts], options);
      }
    };
  });
}

scenario("thinking can be stopped and taken back", interruptSearches);

scenario("a worker that cannot hear a stop is replaced", async (user, page) => {
  let workers = 0;
  page.on("worker", () => workers++);
  await forbidSuspending(page);
  await interruptSearches(user);
  assert(workers > 1);
});

scenario("a hint shows the only defence and plays nothing", async (user) => {
  await user.open("#a1a2c1b2e1c2g1d2");
  await user.press("Hint");
  await user.sees(/Hint: e2/);
  assert.equal(await user.nameOf("e2"), "e2, empty, hint");
  assert.equal(await user.fragment(), "#a1a2c1b2e1c2g1d2");
});

scenario("analysis deepens, and follows the position", async (user, page) => {
  await user.open("#c3e4d6f5");
  await user.choose("Analysis");
  await expectText(page.locator("#figures"), /depth ([5-9]|\d\d)/);
  const advised = (await user.board()).filter((name) => /best move|candidate/.test(name));
  assert.equal(advised.length, 3);

  await user.enter("a1a2c1b2e1c2g1d2o15");
  await expectText(page.locator("#white-rate"), /100%/);
  assert.equal(await page.getByRole("meter").getAttribute("aria-valuenow"), "0");
  await page.getByRole("button", { name: "Play e2, win in 1" }).click();
  await user.sees(/White wins/);
});

scenario("the bench signature is that of the native build", async (user, page) => {
  await user.open();
  await user.press("Benchmark");
  const native = execFileSync(NATIVE, ["bench"], { encoding: "utf8" });
  const signature = /(\d+) nodes \d+ nps\s*$/.exec(native)?.[1];
  const result = page.locator("#bench-result");
  page.setDefaultTimeout(120000);
  await expectText(result, /nps/);
  assert.match((await result.textContent()) ?? "", new RegExp(`^${signature} nodes `));
});
