// Opens the page from disk in Chromium, and acts on it as a person would.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { errors } from "playwright-core";
import { launchBrowser, PAGE_URL } from "./browser.js";

/** @import { BrowserContextOptions, Locator, Page } from "playwright-core" */

export const browser = await launchBrowser();
after(() => browser.close());

/**
 * A test in a fresh profile. It also fails on any console error or warning, and on any request.
 * @param {string} name
 * @param {(user: User, page: Page) => Promise<void>} body
 * @param {BrowserContextOptions} [options]
 */
export function scenario(name, body, options) {
  test(name, async (t) => {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    t.after(() => context.close());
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
    await body(new User(page), page);
    assert.deepEqual(faults, []);
  });
}

/**
 * Waits until the element's text matches.
 * @param {Locator} locator
 * @param {RegExp} pattern
 */
export async function expectText(locator, pattern) {
  try {
    await locator.filter({ hasText: pattern }).waitFor();
  } catch (error) {
    if (!(error instanceof errors.TimeoutError)) throw error;
    assert.match((await locator.textContent()) ?? "", pattern);
    throw error;
  }
}

export class User {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.status = page.getByRole("status");
    this.message = page.getByRole("alert");
  }

  async open(fragment = "") {
    await this.page.goto(PAGE_URL + fragment);
    await this.sees(/to move|wins|Draw/);
  }

  /** @param {RegExp} pattern In the status. */
  sees(pattern) {
    return expectText(this.status, pattern);
  }

  /** @param {RegExp} pattern */
  isTold(pattern) {
    return expectText(this.message, pattern);
  }

  /** @param {string} point */
  cell(point) {
    return this.page.locator(`[role=gridcell][aria-label^="${point},"]`);
  }

  /** @param {string} point */
  nameOf(point) {
    return this.cell(point).getAttribute("aria-label");
  }

  /** @param {string} points Separated by spaces. */
  async play(points) {
    for (const point of points.split(" ")) await this.cell(point).click();
  }

  /** @param {string} name */
  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** @param {string} label Of a radio button or a switch. */
  choose(label) {
    return this.page.getByLabel(label, { exact: true }).check();
  }

  /**
   * @param {string} label
   * @param {string} value
   */
  select(label, value) {
    return this.page.getByLabel(label, { exact: true }).selectOption(value);
  }

  /** @param {string} text */
  async enter(text) {
    await this.page.getByRole("textbox").fill(text);
    await this.press("Load");
  }

  /**
   * @param {string} name
   * @param {string | Buffer} content
   */
  async openFile(name, content) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Open file");
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  fragment() {
    return this.page.evaluate(() => location.hash);
  }

  /** @returns {Promise<string[]>} The description of every point. */
  board() {
    return this.page
      .locator("[role=gridcell]")
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ""));
  }

  /** @param {string} point Its centre on the screen, by the DOM renderer. */
  async centreOf(point) {
    const box = await this.cell(point).boundingBox();
    assert(box);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }
}
