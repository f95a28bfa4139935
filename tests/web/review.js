// The page that `fivefold review --html` writes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "node:test";
import { browser, expectText } from "./support.js";

const NAME = "</script><img src=x>";
// Both sides have a four, and overlook it once.
const GAMES = `(;PB[${NAME}]AB[aa:da]AW[ao:do]PL[B];B[hh];W[mc];B[ea])(;SZ[9:5];B[ec])`;

test("the review page steps through games and shows the better move", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "fivefold-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "a.sgf"), GAMES);
  const program = resolve(process.env.BUILD ?? "build", "fivefold");
  execFileSync(program, ["review", "a.sgf", "--nodes", "500", "--html", "a.html"], { cwd: folder });

  const page = await browser.newPage();
  t.after(() => page.close());
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.goto(pathToFileURL(join(folder, "a.html")).href);
  /** @param {string} selector */
  const count = (selector) => page.locator(selector).count();

  assert.equal(await page.locator("h1").textContent(), `${NAME} – White`);
  assert.equal(await count("#board .winning"), 5);
  assert.equal(await count("#graph circle"), 2);

  await page.keyboard.press("Home");
  assert.equal(await count("#board circle"), 8);
  await page.getByRole("button", { name: "Next mistake" }).click();
  await expectText(page.locator("#comment"), /^1\. black h8: missed win.*Better was e1,/);
  assert.equal(await count("#board .better"), 1);
  await page.keyboard.press("ArrowRight");
  await expectText(page.locator("#comment"), /^2\. white m3.*Better was e15,/);
  await page.getByRole("cell", { name: "black e1" }).click();
  assert.equal(await count("#board .better"), 0);
  await page.locator("#graph").click({ position: { x: 3, y: 20 } });
  assert.equal(await count("#board circle"), 8);

  await page.getByLabel("Game").selectOption("a.sgf, game 2");
  await expectText(page.locator("#facts"), /freestyle 9×5, white to move/);
  assert.equal(await count("#board circle.black"), 1);
  assert.deepEqual(faults, []);
});
