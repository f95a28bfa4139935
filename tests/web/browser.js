// Where the page, the native program and the browser are. BUILD names another build folder, and
// CHROMIUM another browser than the one on the PATH.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const BUILD = resolve(import.meta.dirname, "../..", process.env.BUILD ?? "build");
export const PAGE_URL = pathToFileURL(resolve(BUILD, "fivefold.html")).href;
export const NATIVE = resolve(BUILD, "fivefold");

/** @param {string} program */
export const findOnPath = (program) =>
  execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

export function launchBrowser() {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? findOnPath("chromium") });
}
