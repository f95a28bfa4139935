// The page that `fivefold review --html` writes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "node:test";
import { NATIVE } from "./browser.js";
import { browser } from "./support.js";
import { expectText } from "./user.js";

const NAME = "</script><img src=x>";
// Both sides have a four, and overlook it once.
const GAMES = `(;PB[${NAME}]AB[aa:da]AW[ao:do]PL[B];B[hh];W[mc];B[ea])(;SZ[9:5];B[ec])`;

/**
 * Runs in the page: the ratio by which WCAG measures contrast.
 * @param {Element} element
 */
function contrastOf(element) {
  const { color, backgroundColor } = getComputedStyle(element);
  const [dark, light] = [color, backgroundColor]
    .map((colour) => {
      const [r, g, b] = (colour.match(/\d+/g) ?? []).map((value) => (Number(value) / 255) ** 2.2);
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    })
    .sort((x, y) => x - y);
  return light / dark;
}

test("the review page steps through games and shows the better move", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "fivefold-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "a.sgf"), GAMES);
  execFileSync(NATIVE, ["review", "a.sgf", "--nodes", "500", "--html", "a.html"], { cwd: folder });

  const page = await browser.newPage({ colorScheme: "dark" });
  t.after(() => page.close());
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.goto(pathToFileURL(join(folder, "a.html")).href);
  /** @param {string} selector */
  const count = (selector) => page.locator(selector).count();

  assert.equal(await page.locator("h1").textContent(), `${NAME} – White`);
  assert.equal(await count("#board [data-mark=winning]"), 5);
  assert.equal(await count("#graph circle"), 2);

  await page.keyboard.press("Home");
  assert.equal(await count("#board [data-stone]"), 8);
  await page.getByRole("button", { name: "Next mistake" }).click();
  await expectText(page.locator("#comment"), /^1\. black h8: missed win.*Better was e1,/);
  assert.equal(await count("#board [data-mark=best]"), 1);
  await page.keyboard.press("ArrowRight");
  await expectText(page.locator("#comment"), /^2\. white m3.*Better was e15,/);
  await page.keyboard.press("M");
  await expectText(page.locator("#comment"), /^1\. black h8/);
  assert((await page.locator("tr[aria-current=true]").evaluate(contrastOf)) >= 4.5);
  await page.keyboard.press("m");
  assert((await page.locator("tr[aria-current=true]").evaluate(contrastOf)) >= 4.5);
  // Both moves leave the other side a five to make, and the column is black's throughout.
  const rates = page.locator("#moves td:nth-child(3)");
  assert.deepEqual(await rates.allTextContents(), ["0%", "100%", "100%"]);
  await page.getByRole("cell", { name: "black e1" }).click();
  assert.equal(await count("#board [data-mark=best]"), 0);
  await page.locator("#graph").click({ position: { x: 3, y: 20 } });
  assert.equal(await count("#board [data-stone]"), 8);

  assert.equal(
    await page.locator("option").first().textContent(),
    `a.sgf, game 1: ${NAME} – White`,
  );
  await page.getByLabel("Game").selectOption("a.sgf, game 2");
  await expectText(page.locator("#facts"), /freestyle 9×5, white to move/);
  assert.equal(await count("#board [data-stone=black]"), 1);

  const sure = await page.evaluate(async (module) => {
    const { percentOf } = await import(module);
    return [1, 0].map((rate) => percentOf({ win_rate: rate, proven: null }));
  }, "fivefold/score.js");
  assert.deepEqual(sure, [99, 1]);
  assert.deepEqual(faults, []);
});
