// Prints the figures of docs/web.md: the time to ready, and the bench beside the native build's.

import { execFileSync } from "node:child_process";
import { launchBrowser, NATIVE, PAGE_URL } from "./browser.js";

const RUNS = 5;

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
  await page.getByRole("button", { name: "Benchmark" }).click();
  const web = speedIn(await page.getByText(" nps ").innerText());
  await browser.close();
  const env = { FIVEFOLD_KERNEL: "avx2" };
  const native = speedIn(execFileSync(NATIVE, ["bench"], { encoding: "utf8", env }));
  return { readyMs, movedMs, web, native, percent: (100 * web) / native };
}

const runs = [];
for (let i = 0; i < RUNS; i++) runs.push(await measure());
console.table(
  runs.map((run) => Object.fromEntries(Object.entries(run).map(([k, v]) => [k, Math.round(v)]))),
);
