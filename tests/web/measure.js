// Prints the browser's figures for docs/performance.md: the page's size, the time to ready, the
// bench beside the native build's, and the times to open a large study and to step through it.
// An argument names an SGF or .lib file to take for the study.

import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { launchBrowser, NATIVE, PAGE_URL } from "./browser.js";
import { largeTree } from "./samples.js";

/** @import { Page } from "playwright-core" */

const RUNS = Number(process.env.RUNS ?? 5);
// A browser that has just started is busy with itself for a while.
const SETTLE_MS = 2500;
const STEPS = 120;

const [path] = process.argv.slice(2);
const STUDY = {
  name: path ? basename(path) : "study.sgf",
  mimeType: "application/octet-stream",
  buffer: path ? readFileSync(path) : Buffer.from(largeTree(30000)),
};

/** Runs in the page: notes when the engine, playing black, has placed its first stone. */
function watchStart() {
  localStorage.setItem("fivefold.preferences.1", JSON.stringify({ human: "white" }));
  const observer = new MutationObserver(() => {
    const status = document.querySelector("[role=status]")?.textContent ?? "";
    if (status.includes("to move")) performance.mark("ready");
    if (!status.includes("played")) return;
    performance.mark("moved");
    observer.disconnect();
  });
  observer.observe(document, { childList: true, subtree: true });
}

/** @param {string} report */
function readBench(report) {
  const [, nodes, speed] = /(\d+) nodes (\d+) nps[^\n]*\s*$/.exec(report) ?? [];
  return { nodes: Number(nodes), speed: Number(speed) };
}

/**
 * Waits inside the page, because polling from outside would take processor time from the bench.
 * @param {Page} page
 */
async function benchOnPage(page) {
  const report = await page.locator("#bench-result").evaluate((result) => {
    document.getElementById("bench")?.click();
    return new Promise((resolve) => {
      new MutationObserver(() => resolve(result.textContent)).observe(result, { childList: true });
    });
  });
  return readBench(report);
}

/**
 * From the choice of the file until a frame shows its moves.
 * @param {Page} page
 */
async function timeOpening(page) {
  await page.locator("#moves").evaluate((moves) => {
    addEventListener("change", () => performance.mark("chosen"), { capture: true, once: true });
    const markFrame = () =>
      requestAnimationFrame(() => setTimeout(() => performance.mark("shown")));
    new MutationObserver(markFrame).observe(moves, { childList: true });
  });
  await page.locator("#file").setInputFiles(STUDY);
  await page.waitForFunction(() => performance.getEntriesByName("shown").length > 0, null, {
    polling: 500,
  });
  return page.evaluate(() => {
    const [chosen, shown] = ["chosen", "shown"].map(
      (name) => performance.getEntriesByName(name)[0].startTime,
    );
    return shown - chosen;
  });
}

/**
 * Runs in the page: from each key until the frame after it. Every other step changes the variation.
 * @param {number} count
 */
async function timeSteps(count) {
  const keys = ["Home", ...Array(7).fill(["ArrowRight", "ArrowDown"]).flat()];
  const times = [];
  for (let i = 0; i < count; i++) {
    const start = performance.now();
    document.dispatchEvent(new KeyboardEvent("keydown", { key: keys[i % keys.length] }));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
  return times;
}

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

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
  const openMs = await timeOpening(page);
  const steps = await page.evaluate(timeSteps, STEPS);
  const first = await benchOnPage(page);
  const second = await benchOnPage(page);
  const env = { FIVEFOLD_KERNEL: "avx2" };
  const native = readBench(execFileSync(NATIVE, ["bench"], { encoding: "utf8", env }));
  await browser.close();
  if (first.nodes !== native.nodes || second.nodes !== native.nodes)
    throw new Error(`the page's signature is ${first.nodes}, and the native one ${native.nodes}`);
  return {
    readyMs,
    movedMs,
    openMs,
    stepMs: median(steps),
    worstStepMs: Math.max(...steps),
    nativeNps: native.speed,
    firstBenchPercent: (100 * first.speed) / native.speed,
    secondBenchPercent: (100 * second.speed) / native.speed,
  };
}

/** @type {Record<string, number>[]} */
const runs = [];
for (let i = 0; i < RUNS; i++) runs.push(await measure());
const rows = Object.keys(runs[0]).map((name) => {
  const values = runs.map((run) => Math.round(run[name]));
  return [name, { median: median(values), least: Math.min(...values), most: Math.max(...values) }];
});
console.log(
  `The page is one file of ${statSync(new URL(PAGE_URL)).size} bytes, with the native signature.`,
);
console.table(Object.fromEntries(rows));
