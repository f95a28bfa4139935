// One whole game, and one file there and back, in Firefox. Playwright drives only a build of its
// own, so this test takes Puppeteer. FIREFOX names another browser than the one on the PATH.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findOnPath, PAGE_URL } from "./browser.js";
import { SCATTERED_POINTS } from "./samples.js";
import { eventually } from "./user.js";

/** @import { Page } from "puppeteer-core" */

/**
 * @param {Page} page
 * @param {string} selector
 */
const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);

/**
 * @param {Page} page
 * @param {RegExp} pattern
 */
const sees = (page, pattern) =>
  eventually(async () => pattern.test(await textOf(page, "#status")), true);

/** @param {Page} page */
async function loseAimlessly(page) {
  await page.select("#level", "expert");
  await page.click("[name=human][value=white]");
  for (const point of SCATTERED_POINTS) {
    await sees(page, /played.*Your turn|wins/);
    if (/wins/.test(await textOf(page, "#status"))) break;
    await (await page.$(`[aria-label="${point}, empty"]`))?.click();
  }
  await sees(page, /Black wins/);
}

test("Firefox plays a whole game, saves it and opens it again", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "fivefold-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? findOnPath("firefox-esr"),
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": folder },
    timeout: 120000,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  /** @type {unknown[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  await page.goto(PAGE_URL);
  await sees(page, /to move/);

  await loseAimlessly(page);
  await page.type("#comment", "Zoë resigns");
  await page.click("[name=human][value=study]");
  await page.click("#undo");
  await page.click('[aria-label$=", empty"]');
  const tree = await textOf(page, "#moves");
  assert.match(tree, /Zoë resigns\w+$/);

  await page.click("#save-sgf");
  const findSaved = () => readdirSync(folder).find((name) => name.endsWith(".sgf"));
  const sizeOfSaved = () =>
    statSync(join(folder, findSaved() ?? "none"), { throwIfNoEntry: false })?.size ?? 0;
  await eventually(async () => sizeOfSaved() > 0, true);
  await page.click("#new");
  assert.doesNotMatch(await textOf(page, "#moves"), /resigns/);
  await (await page.$("input#file"))?.uploadFile(join(folder, findSaved() ?? ""));
  await sees(page, /Black wins/);
  assert.equal(await textOf(page, "#moves"), tree);
  await page.reload();
  await sees(page, /Black wins/);
  assert.equal(await textOf(page, "#moves"), tree);
  assert.deepEqual(faults, []);
});
