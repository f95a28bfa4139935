// Review in the page, and the second try.

import assert from "node:assert/strict";
import { LONG_PSQ } from "./samples.js";
import { scenario } from "./support.js";
import { expectText } from "./user.js";

// Both sides have a four, and overlook it once.
const GAME = "(;AB[aa:da]AW[ao:do]PL[B];B[hh];W[mc];B[ea])";

scenario("a review lists the mistakes, and each gets a second try", async (user, page) => {
  await user.open();
  await user.enter(GAME);
  await user.choose("Analysis");
  await user.press("Review");
  await expectText(page.locator("#review-summary"), /^3 moves, 2 mistakes$/);
  await user.reload();
  assert.equal(await page.locator("#graph circle").count(), 2);
  await expectText(page.locator("#mistakes li").first(), /1. h8 missed win 100→0%/);
  await page.locator("#graph").click({ position: { x: 3, y: 20 } });
  assert.equal(await user.moves(), "");
  await page.getByRole("button", { name: /^white 2. m3/ }).click();
  assert.equal(await user.moves(), "h8 m3");

  await user.press("Retry move 1");
  await user.isAsked(/Find a better move for black than h8/);
  assert(await page.getByRole("meter").isHidden());
  await user.play("k11");
  await user.isAsked(/k11 is a missed win: loss in 1 for black/);
  await user.press("Show best");
  assert.deepEqual(await user.laidOut(), ["e1"]);
  await user.play("e1");
  await user.isAsked(/e1 is best/);
  await user.press("Next mistake");
  await user.isAsked(/for white than m3/);
  await user.press("Close");
  assert.equal(await user.tree(), "start h8 (k11 e1) m3 e1");

  await user.press("Delete");
  assert(await page.locator("#graph").isHidden());
});

scenario("a review goes on while one steps, and again after Stop", async (user, page) => {
  const summary = page.locator("#review-summary");
  await user.open();
  await user.openFile("long.psq", LONG_PSQ);
  await user.press("Review");
  await user.type("Home ArrowRight");
  await expectText(summary, /^[1-9]\d* of 57 moves/);
  await user.press("Stop");
  await user.sees(/Black played a1\s*$/);
  const judged = parseInt((await summary.textContent()) ?? "");
  await user.press("Review");
  assert(parseInt((await summary.textContent()) ?? "") >= judged);
  await user.sees(/Reviewing/);
});
