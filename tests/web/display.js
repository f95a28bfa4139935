// The two renderers, the keyboard, a phone and the themes.

import assert from "node:assert/strict";
import { scenario } from "./support.js";

/** @import { Page } from "playwright-core" */

/**
 * The canvas's pixel a little off a point, clear of the grid's lines and of any mark.
 * @param {Page} page
 * @param {{x: number, y: number}} centre In the window.
 */
function pixelNear(page, centre) {
  return page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas, { x, y }) => {
    const box = canvas.getBoundingClientRect();
    const scale = canvas.width / box.width;
    const aside = box.width / 80;
    const copy = new OffscreenCanvas(1, 1).getContext("2d");
    copy?.drawImage(canvas, (box.x - x - aside) * scale, (box.y - y - aside) * scale);
    const [red, , , alpha] = copy?.getImageData(0, 0, 1, 1).data ?? [];
    return { red, alpha };
  }, centre);
}

scenario("the renderer changes in mid-game with nothing lost", async (user, page) => {
  await user.open("#h8i9j10");
  await user.choose("Two players");
  await user.press("Undo");
  const [h8, i9, c3] = await Promise.all(["h8", "i9", "c3"].map((name) => user.centreOf(name)));
  await user.choose("Canvas");
  await page.evaluate(() => scrollTo(0, 0));
  assert.deepEqual(await user.board(), []);
  const [black, white] = [await pixelNear(page, h8), await pixelNear(page, i9)];
  assert(black.alpha === 255 && black.red < 80 && white.red > 180);

  assert.equal((await pixelNear(page, c3)).alpha, 0);
  await page.mouse.move(c3.x, c3.y);
  const shadow = await pixelNear(page, c3);
  assert(shadow.alpha > 0 && shadow.alpha < 255);

  await user.press("Redo");
  await page.mouse.click(c3.x, c3.y);
  await user.choose("DOM");
  assert.equal(await user.nameOf("c3"), "c3, white, move 4, last move");
  assert.equal(await user.nameOf("j10"), "j10, black, move 3");
  assert.equal(await page.locator("canvas").count(), 0);
});

scenario("a game can be played by keyboard", async (user, page) => {
  await user.open();
  await user.choose("Two players");
  await page.getByRole("button", { name: "New game" }).focus();
  for (const key of "Tab Enter ArrowRight ArrowDown Space Home PageUp ArrowUp Enter".split(" "))
    await page.keyboard.press(key);
  await user.isAt("#h8i9a1");
  await page.keyboard.press("Control+z");
  await user.isAt("#h8i9");
  assert.equal(await page.getByRole("gridcell", { name: /^a1, empty/ }).count(), 1);
});

scenario(
  "a phone 360 px wide shows the whole board and takes taps",
  async (user, page) => {
    await user.open("#size=20");
    await user.choose("Two players");
    await user.choose("Analysis");
    await user.cell("t20").tap();
    await page.evaluate(() => scrollTo(0, 0));
    const board = await page.locator("#board").boundingBox();
    assert(board && board.width > 340 && board.y + board.height < 640);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

    const a1 = await user.centreOf("a1");
    await user.choose("Canvas");
    await user.choose("Tap twice to place a stone");
    await page.evaluate(() => scrollTo(0, 0));
    assert.equal(await page.locator("canvas").getAttribute("width"), String(3 * board.width));
    await page.touchscreen.tap(a1.x, a1.y);
    await user.isAt("#t20&size=20");
    await page.touchscreen.tap(a1.x, a1.y);
    await user.sees(/White played a1/);
  },
  { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true },
);

scenario(
  "the theme follows the system until one is chosen",
  async (user, page) => {
    const brightness = async () => {
      const colour = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      return Number(/\d+/.exec(colour));
    };
    await user.open();
    assert((await brightness()) < 60);
    await user.choose("Light");
    assert((await brightness()) > 200);
  },
  { colorScheme: "dark" },
);

scenario(
  "on a phone the board stays put whatever the status says, with Tap twice beside it",
  async (user, page) => {
    await user.open("#rule=standard&size=15&opening=swap&v=2");
    const place = () => page.locator("#board").boundingBox();
    const first = await place();
    await user.select("Level", "max");
    await user.select("Time", "60000");
    await page.evaluate(() => scrollTo(0, 0));
    await user.play("a10 o10 a12");
    await user.sees(/Black played a12 · Fivefold is thinking/);
    assert.deepEqual(await place(), first);
    const status = await user.status.evaluate((box) => box.scrollHeight - box.clientHeight);
    assert.equal(status, 0);
    const toggle = await user.control("Tap twice to place a stone").boundingBox();
    assert(toggle && toggle.y + toggle.height < 640);
  },
  { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true },
);

scenario(
  "on a wide screen the result and the board stay in view",
  async (user, page) => {
    await user.open("#h8h9i8i9j8j9k8k9l8");
    await user.choose("Analysis");
    for (const width of [1280, 1024]) {
      await page.setViewportSize({ width, height: 800 });
      await user.button("Benchmark").scrollIntoViewIfNeeded();
      await page.mouse.wheel(0, 2000);
      for (const part of [user.status, page.locator("#board")]) {
        const box = await part.boundingBox();
        assert(box && box.y >= 0 && box.y + box.height <= 800 && box.x + box.width <= width);
      }
    }
  },
  {},
);

scenario("row 1 can lie at the bottom, for all but links", async (user, page) => {
  await user.open("#a1b3&rule=renju");
  const corner = await user.centreOf("a1");
  await user.choose("Bottom");
  assert.deepEqual(await user.centreOf("a15"), corner);
  assert.equal(await user.tree(), "start a15 b13");
  await user.sees(/White played b13/);
  assert.equal(await page.locator("#board text").last().textContent(), "1");
  await user.enter("h8 h9 h9");
  await user.isTold(/h9 is already occupied/);
  await user.enter("h8 h9 i9");
  await user.isAt("#h8h7i7&rule=renju");
  assert.equal(await page.locator("#players").textContent(), "Kagetsu (D4)");
  await user.reload();
  assert.equal(await user.moves(), "h8 h9 i9");
});
