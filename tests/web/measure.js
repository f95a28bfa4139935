// Prints the figures of docs/web.md: the time to ready, and the bench beside the native build's.

import { execFileSync } from "node:child_process";
import { launchBrowser, NATIVE, PAGE_URL } from "./browser.js";

const RUNS = 5;
// A browser that has just started is busy with itself for a while.
const SETTLE_MS = 2500;

/** Runs in the page: notes when the engine, playing black, has placed its first stone. */
function watchStart() {
  localStorage.setItem("fivefold.preferences.1", JSON.stringify({ human: "white" }));
  new MutationObserver(() => {
    const status = document.querySelector("[role=status]")?.textContent ?? "";
    if (status.includes("to move")) performance.mark("ready");
    if (status.includes("played")) performance.mark("moved");
  }).observe(document, { childList: true, subtree: true });
}

/** @param {string} report */
const speedIn = (report) => Number(/(\d+) nps[^\n]*\s*$/.exec(report)?.[1]);

/**
 * Waits inside the page, because polling from outside would take processor time from the bench.
 * @param {import("playwright-core").Page} page
 */
async function benchOnPage(page) {
  const report = await page.locator("#bench-result").evaluate((result) => {
    document.getElementById("bench")?.click();
    return new Promise((resolve) => {
      new MutationObserver(() => resolve(result.textContent)).observe(result, { childList: true });
    });
  });
  return speedIn(report);
}

/** A new browser each time, so that nothing is compiled or cached yet. */
async function measure() {
  const browser = await launchBrowser();
  const page = await browser.newPage();
  await page.addInitScript(watchStart);
  await page.goto(PAGE_URL);
  await page.getByText("Black played").waitFor();
  const [readyMs, movedMs] = await page.evaluate(() =>
    ["ready", "moved"].map((name) => performance.getEntriesByName(name)[0].startTime),
  );
  await page.waitForTimeout(SETTLE_MS);
  const first = await benchOnPage(page);
  const second = await benchOnPage(page);
  const env = { FIVEFOLD_KERNEL: "avx2" };
  const native = speedIn(execFileSync(NATIVE, ["bench"], { encoding: "utf8", env }));
  await browser.close();
  return { readyMs, movedMs, first, second, native };
}

const runs = [];
for (let i = 0; i < RUNS; i++) runs.push(await measure());
console.table(
  runs.map((run) => Object.fromEntries(Object.entries(run).map(([k, v]) => [k, Math.round(v)]))),
);
