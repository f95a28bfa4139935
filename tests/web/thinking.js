// The engine at work: stopping, hints, analysis, the solver and the bench.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { NATIVE } from "./browser.js";
import { scenario } from "./support.js";
import { eventually, expectText } from "./user.js";

/** @import { Page } from "playwright-core" */
/** @import { User } from "./user.js" */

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
  assert.equal(await user.moves(), "b2");
  await user.press("Undo");
  await user.play("n14");
  await user.press("Stop");
  await user.sees(/White played/);
  assert.match(await user.moves(), /^n14 \w+$/);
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

scenario(
  "a worker that cannot hear a stop is replaced",
  async (user, page) => {
    let workers = 0;
    page.on("worker", () => workers++);
    await forbidSuspending(page);
    await interruptSearches(user);
    assert(workers > 1);
  },
  {},
);

scenario("a second click on Stop plays nobody's stone", async (user, page) => {
  await user.open();
  await user.select("Level", "max");
  await user.select("Time", "60000");
  await user.play("b2");
  const box = await user.button("Stop").boundingBox();
  assert(box);
  await user.press("Stop");
  await user.sees(/Your turn/);
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  assert.match((await user.status.textContent()) ?? "", /White played \w+ · Your turn/);
});

scenario("Escape stops the engine wherever the focus is", async (user) => {
  await user.open();
  await user.select("Level", "max");
  await user.select("Time", "60000");
  await user.choose("Study");
  await user.play("b2");
  for (const control of [user.control("Time"), user.control("Dark"), user.field, user.comment]) {
    await user.press("Move");
    await user.sees(/thinking/);
    await control.press("Escape");
    await user.sees(/played \w+\s*$/);
  }
});

scenario("the board follows the row of analysis under the pointer", async (user, page) => {
  await user.open("#c3e4d6f5");
  await user.choose("Study");
  await user.choose("Analysis");
  const row = page.locator("#lines button").nth(1);
  await row.hover();
  const lines = new Set();
  const countLines = async () => {
    const { named, shown } = await row.evaluate((button) => ({
      named: button.ariaLabel?.split("Line: ")[1]?.split(" ") ?? [],
      shown: [...document.querySelectorAll("[data-faint]")].map(
        (cell) => cell.ariaLabel?.split(",")[0],
      ),
    }));
    assert.deepEqual(shown.toSorted(), named.toSorted());
    if (named.length > 0) lines.add(named.join());
    return Math.min(lines.size, 2);
  };
  await eventually(countLines, 2);
});

scenario("Solve lays out the winning line, which can join the tree", async (user, page) => {
  await user.open("#h8a1i8a3j8a5");
  await user.press("Solve");
  await user.sees(/Black wins by force/);
  const line = await user.laidOut();
  assert.equal(
    await page.locator("#solution").textContent(),
    `Black wins by force: ${line.join(" ")}`,
  );
  await user.press("Add the line to the moves");
  assert.equal(await user.moves(), "h8 a1 i8 a3 j8 a5");
  await user.type("End");
  await user.sees(/Black wins\s+5 in a row/);
  assert.equal(await user.moves(), `h8 a1 i8 a3 j8 a5 ${line.join(" ")}`);

  await user.enter("h8a1i8a3j8a5k8");
  await user.press("Solve");
  await user.sees(/Black wins by force/);
  await user.enter("a1o15");
  await user.press("Solve");
  await user.type("Escape");
  await user.sees(/White played o15(?!.*Solving)/);
});

scenario("a hint shows the only defence and plays nothing", async (user) => {
  await user.open("#a1a2c1b2e1c2g1d2");
  await user.press("Hint");
  await user.sees(/Hint: e2/);
  assert.equal(await user.nameOf("e2"), "e2, empty, hint");
  await user.isAt("#a1a2c1b2e1c2g1d2");
});

scenario("analysis deepens, and follows the position", async (user, page) => {
  await user.open("#c3e4d6f5");
  await user.choose("Analysis");
  await expectText(page.locator("#figures"), /depth ([5-9]|\d\d)/);
  const advised = (await user.board()).filter((name) => /best move|candidate/.test(name));
  assert.equal(advised.length, 3);
  await user.select("Lines to analyse", "5");
  await eventually(() => page.getByRole("button", { name: /^Play \w+, / }).count(), 5);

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
