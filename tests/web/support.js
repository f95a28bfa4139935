// Runs a test in Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchBrowser, PAGE_URL } from "./browser.js";
import { User } from "./user.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const browser = await launchBrowser();
after(() => browser.close());

// Another file keeps the page's process alive, where about:blank would not.
const BLANK_URL = new URL("blank.html", import.meta.url).href;

/** @param {BrowserContextOptions} [options] */
async function openProfile(options) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    if (["error", "warning"].includes(message.type())) faults.push(message.text());
  });
  page.on("request", (request) => {
    const url = request.url();
    if (request.isNavigationRequest() && url.startsWith("file:")) return;
    if (!url.startsWith(PAGE_URL) && !/^(blob|data):/.test(url)) faults.push(url);
  });
  return { page, faults };
}

/** @type {Awaited<ReturnType<typeof openProfile>> | undefined} Left clean by the last test. */
let spare;

/**
 * A test that also fails on any console error or warning, and on any request. A new profile takes
 * longer than most tests do, so only those with options get one, and may change it.
 * @param {string} name
 * @param {(user: User, page: Page) => Promise<void>} body
 * @param {BrowserContextOptions} [options]
 */
export function scenario(name, body, options) {
  test(name, async (t) => {
    const profile = (!options && spare) || (await openProfile(options));
    const { page, faults } = profile;
    if (!options) spare = undefined;
    t.after(() => profile === spare || page.context().close());
    await body(new User(page), page);
    assert.deepEqual(faults, []);
    if (options) return;
    await page.evaluate(() => localStorage.clear());
    await page.mouse.move(0, 0);
    await page.goto(BLANK_URL);
    spare = profile;
  });
}
