// Opens the page from disk, and acts on it as a person would.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { errors } from "playwright-core";
import { PAGE_URL } from "./browser.js";

/** @import { Locator, Page } from "playwright-core" */

const PATIENCE_MS = 30000;
const POLL_MS = 25;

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

/**
 * Waits until `read` gives the value.
 * @param {() => Promise<unknown>} read
 * @param {unknown} expected
 */
export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  while ((await read()) !== expected && Date.now() < deadline) await setTimeout(POLL_MS);
  assert.equal(await read(), expected);
}

export class User {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.status = page.getByRole("status");
    this.message = page.getByRole("alert");
    this.question = page.locator("#question");
    this.comment = page.getByLabel("Comment");
    this.field = page.getByPlaceholder("Paste a position");
    this.games = page.getByLabel("Games in the file");
  }

  async open(fragment = "") {
    await this.page.goto(PAGE_URL + fragment);
    await this.sees(/ to |wins|Draw/);
  }

  async reload() {
    await this.page.reload();
    await this.sees(/ to |wins|Draw/);
  }

  /** @param {RegExp} pattern In the status. */
  sees(pattern) {
    return expectText(this.status, pattern);
  }

  /** @param {RegExp} pattern */
  isTold(pattern) {
    return expectText(this.message, pattern);
  }

  /** @param {RegExp} pattern */
  isAsked(pattern) {
    return expectText(this.question, pattern);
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
    return this.button(name).click();
  }

  /** @param {string} keys Separated by spaces. */
  async type(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {string} label */
  control(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  /** @param {string} label Of a radio button or a switch. */
  choose(label) {
    return this.control(label).check();
  }

  /**
   * @param {string} label
   * @param {string} value
   */
  select(label, value) {
    return this.control(label).selectOption(value);
  }

  /** @param {string} text */
  async enter(text) {
    await this.field.fill(text);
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

  /** @param {string} button */
  async save(button) {
    const download = this.page.waitForEvent("download");
    await this.press(button);
    const file = await download;
    const bytes = await readFile(await file.path());
    return { name: file.suggestedFilename(), bytes, text: bytes.toString() };
  }

  /** @param {string} fragment Waits until the address has it. */
  isAt(fragment) {
    return eventually(() => this.page.evaluate(() => location.hash), fragment);
  }

  /** @returns {Promise<string>} Those on the board, in order, as "h8 i9". */
  async moves() {
    const numbered = (await this.board()).flatMap((name) => {
      const [, point, number] = /^(\w+), \w+, move (\d+)/.exec(name) ?? [];
      return point ? [{ point, number: Number(number) }] : [];
    });
    return numbered
      .sort((a, b) => a.number - b.number)
      .map(({ point }) => point)
      .join(" ");
  }

  /** @param {string} moves Waits until the board shows them. */
  hasMoves(moves) {
    return eventually(() => this.moves(), moves);
  }

  /** @returns {Promise<string>} The list of moves, with each row of a variation in brackets. */
  tree() {
    return this.page.locator("#moves > div").evaluateAll((rows) =>
      rows
        .map((row) => {
          const text = [...row.querySelectorAll("button")]
            .map((button) => button.textContent)
            .join(" ");
          return row.className ? `(${text})` : text;
        })
        .join(" "),
    );
  }

  /** @returns {Promise<string[]>} The faint stones that have numbers, in their order. */
  laidOut() {
    return this.page.evaluate(() =>
      [...document.querySelectorAll("[data-faint]")]
        .sort((a, b) => Number(a.textContent) - Number(b.textContent))
        .map((cell) => cell.ariaLabel?.split(",")[0] ?? ""),
    );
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
