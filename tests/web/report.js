// The report.html of fivefold-match.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { BUILD } from "./browser.js";
import { expectText, scenario } from "./support.js";

const NAME = "</script><img src=x>";

/** Reports 40 games that black wins, all by a five but the last. */
function makeReport() {
  const folder = resolve(BUILD, "report-test");
  const games = Array.from({ length: 40 }, (_, i) => ({
    game: i + 1,
    black: i % 2 ? "Other" : NAME,
    white: i % 2 ? NAME : "Other",
    opening: "a1",
    moves: i < 39 ? "a1a2b1b2c1c2d1d2e1" : "a1o15h8",
    result: "black",
    reason: i < 39 ? "five" : "crash",
  }));
  mkdirSync(folder, { recursive: true });
  writeFileSync(resolve(folder, "games.jsonl"), games.map((g) => JSON.stringify(g)).join("\n"));
  const options = ["-out", folder, "-sprt", "elo1=10"];
  execFileSync(resolve(BUILD, "fivefold-match"), ["report", folder, ...options]);
  return pathToFileURL(resolve(folder, "report.html")).href;
}

scenario("a tournament report shows names as text, and replays any game", async (_, page) => {
  await page.goto(makeReport());
  assert.equal(await page.locator("h1").textContent(), `${NAME} vs Other`);
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await page.locator("#ratings .bar").count(), 2);
  await expectText(page.locator("#cross"), /20–20–0/);
  await expectText(page.locator("#sprt-text"), /Undecided after 20 pairs/);

  await page.getByRole("button", { name: "Later" }).click();
  await page.locator("#games tbody tr").first().click();
  await expectText(page.locator("#caption"), /^Game 16: Other/);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.locator("#board circle").count(), 8);

  await page.locator("#outcome").selectOption("faults");
  await expectText(page.locator("#caption"), /^Game 40.*crash/);
  await page.getByRole("button", { name: "Back" }).click();
  assert.equal(await page.locator("#moves").textContent(), "a1o15");
});
