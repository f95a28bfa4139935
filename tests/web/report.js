// The report.html of fivefold-match.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { BUILD, NATIVE } from "./browser.js";
import { scenario } from "./support.js";
import { expectText } from "./user.js";

const NAME = "</script><img src=x>";

const MATCH = resolve(BUILD, "fivefold-match");
const OTHER = "An engine with a very long name that differs only at its end, ";

/** @param {string} name */
function emptyFolder(name) {
  const folder = resolve(BUILD, name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}

/**
 * @param {object[]} games
 * @param {string[]} options
 */
function makeReport(games, ...options) {
  const folder = emptyFolder("report-test");
  writeFileSync(resolve(folder, "games.jsonl"), games.map((g) => JSON.stringify(g)).join("\n"));
  execFileSync(MATCH, ["report", folder, "-out", folder, ...options]);
  return pathToFileURL(resolve(folder, "report.html")).href;
}

/**
 * 40 different games: black wins 39 by a five, and white the last by a crash.
 * @param {string[]} names
 */
function fortyGames(names = [NAME, "Other"]) {
  return Array.from({ length: 40 }, (_, i) => ({
    game: i + 1,
    black: names[i % 2],
    white: names[1 - (i % 2)],
    opening: i < 38 ? "a1" : "b3",
    moves: i < 38 ? `a1${"hijk"[i % 4]}${4 + (i >> 2)}b1b2c1c2d1d2e1` : `b3o15h${i - 31}`,
    result: i < 39 ? "black" : "white",
    reason: i < 39 ? "five" : "crash",
    ...(i === 0 && { scores: [null, 20, 30, -400, 29995], depths: [null, 7, 8, 9, 5] }),
  }));
}

scenario("a tournament report shows names as text, and replays any game", async (_, page) => {
  await page.goto(makeReport(fortyGames(), "-sprt", "elo1=10"));
  assert.equal(await page.locator("h1").textContent(), `${NAME} vs Other`);
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await page.locator("#ratings .bar").count(), 2);
  await expectText(page.locator("#cross"), /21–19–0/);
  await expectText(page.locator("#sprt-text"), /Undecided after 20 pairs/);

  await page.getByRole("button", { name: "Later" }).click();
  await page.locator("#games tbody tr").first().click();
  await expectText(page.locator("#caption"), /^Game 16: Other/);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.locator("#board [data-stone]").count(), 8);

  await page.locator("#outcome").selectOption("faults");
  await expectText(page.locator("#caption"), /^Game 40.*crash/);
  await page.getByRole("button", { name: "Back", exact: true }).click();
  assert.equal(await page.locator("#moves").textContent(), "b3o15");
});

scenario("a tournament report's filters, keys and graph follow the choice", async (_, page) => {
  await page.goto(makeReport(fortyGames()));
  assert.equal(await page.locator("#graph circle").count(), 4);
  await page.locator("#ply").fill("4");
  await expectText(page.locator("#move-text"), /\+400 for black, depth 9/);

  const row = page.locator("#games tbody tr").nth(2);
  await row.press("Enter");
  await expectText(page.locator("#caption"), /^Game 3:/);
  assert.ok(await row.evaluate((element) => element === document.activeElement));
  assert.ok(await page.locator("#graph").isHidden());

  await page.locator("#outcome").selectOption("wins");
  await expectText(page.locator("#games-range"), /of 40$/);
  await page.locator("#outcome").selectOption("draws");
  assert.ok(await page.locator("#replay").isHidden());

  await page.locator("#outcome").selectOption("all");
  await expectText(page.locator("#openings tbody tr").first(), /^a1.*lopsided$/);
  await page.locator("#openings tbody tr").last().click();
  await expectText(page.locator("#games-range"), /of 2$/);
  await page.locator("#any-opening").click();
  await expectText(page.locator("#games-range"), /of 40$/);
});

scenario("a tournament report warns of repeats, and ranks nobody without a pair", async (_, page) => {
  const [game] = fortyGames();
  await page.goto(makeReport([1, 3].map((number) => ({ ...game, game: number, result: "white" }))));
  await expectText(page.locator("#warnings"), /1 of 2 games repeat/);
  await expectText(page.locator("#ratings tbody tr").first(), /^–Other––100/);
});

scenario("a tournament report shows whole names and scores on a phone", async (_, page) => {
  await page.goto(makeReport(fortyGames([`${OTHER}1`, `${OTHER}2`])));
  const cut = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll(".wide, .name")]
      .filter((element) => element.scrollWidth > element.clientWidth)
      .map((element) => element.textContent?.slice(0, 40)),
  );
  assert.deepEqual(cut, []);
  assert.ok(await page.locator("#ratings").getByText("52.5%").isVisible());
}, { viewport: { width: 360, height: 640 } });

scenario("a tuning report plots each parameter", async (_, page) => {
  const folder = emptyFolder("tuning-test");
  const range = ["start=5", "min=1", "max=9"];
  const parameters = ["max_depth", "time_increment"].flatMap((key) => ["-param", `name=${key}`, ...range]);
  const engine = ["-engine", `cmd=${NATIVE}`, `name=${NAME}`, "nodes=10", "-drawafter", "10"];
  execFileSync(MATCH, ["tune", ...engine, ...parameters, "-iterations", "5", "-out", folder]);
  await page.goto(pathToFileURL(resolve(folder, "report.html")).href);
  await expectText(page.locator("figcaption").first(), /^max_depth: 5\s→\s\d$/);
  assert.equal(await page.locator("h1").textContent(), `Tuning of ${NAME}`);
  await page.locator("#plots polyline").last().waitFor({ state: "attached" });
  assert.equal(await page.locator("#plots polyline").count(), 2);
});
