// Links, reloads, pasted text and bad input.

import assert from "node:assert/strict";
import { scenario } from "./support.js";
import { eventually } from "./user.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const MARKUP = "<img src=x onerror=alert(1)>";

scenario("a link shows its position, and waits", async (user) => {
  await user.open("#h8i9j10");
  await user.sees(/White to move\s+Black played j10 · Your turn/);
  assert.equal(await user.nameOf("i9"), "i9, white, move 2");
  await user.open("#5/5/2x2/3o1/%234%20b%20standard&moves=A1,b1");
  await user.isAt("#5/5/2x2/3o1/%234+b+standard&moves=a1b1");
  assert.equal(await user.nameOf("a5"), "a5, dead");
});

scenario("a reload keeps the game, the sides and the settings", async (user, page) => {
  await user.open();
  await user.choose("Two players");
  await user.select("Rule", "caro");
  await user.select("Size", "20");
  await user.choose("Move numbers");
  await user.play("t1 a20 k10");
  await user.press("Undo");
  const board = await user.board();
  await page.reload();
  await user.sees(/White played a20/);
  assert.deepEqual(await user.board(), board);
  assert.equal(await user.cell("a20").textContent(), "2");
  await user.press("Redo");
  await user.isAt("#t1a20k10&rule=caro&size=20");
});

scenario("pasted text is drawn", async (user) => {
  await user.open();
  for (const [text, fragment] of [
    ["1. H8 i9\n2. j10", "#h8i9j10"],
    [" 6/6/2x3/3o2/6 w renju\n", "#6/6/2x3/3o2/6+w+renju"],
    ["(;GM[4]SZ[20]RU[1];B[aa];W[tt])", "#a1t20&rule=standard&size=20"],
    ["file:///fivefold.html#a1b2&rule=caro", "#a1b2&rule=caro"],
  ]) {
    await user.enter(text);
    await user.isAt(fragment);
  }
});

scenario(
  "what is copied can be pasted anywhere on the page",
  async (user, page) => {
    for (const button of ["Copy link", "Copy moves"]) {
      await user.open("#h8i9");
      await user.press(button);
      await user.isTold(/Copied/);
      await user.press("New game");
      await page.keyboard.press("ControlOrMeta+v");
      await user.sees(/White played i9/);
    }
  },
  CLIPBOARD,
);

scenario("bad input gets a message and changes nothing", async (user, page) => {
  await user.open("#h8i9");
  const board = await user.board();
  /** @type {[() => Promise<unknown>, RegExp][]} */
  const attempts = [
    [() => user.enter("h8h8"), /move 2: h8 is already occupied/],
    [() => user.enter(","), /holds no moves/],
    [() => user.enter("https://example.com/docs#a1"), /not a link to a Fivefold board/],
    [() => user.enter("#"), /holds no position/],
    [() => user.open("#size=5&opening=rif&v=2"), /at least 9x9/],
    [() => user.enter("z99"), /off the 15x15 board/],
    [() => user.enter("5/4/5/5/5 b renju"), /row 2 has 4 cells/],
    [() => user.enter("a1\0b2"), /position: move 2/],
    [() => user.enter(MARKUP), /<img/],
    [() => user.open(`#h8&rule=${MARKUP}`), /unknown rule '<img/],
    [() => user.open("#h8&size=99"), /99x99 is not supported/],
    [() => user.open("#h8&colour=red"), /unknown setting 'colour'/],
    [() => user.open("#h8&v=3"), /newer version/],
    [() => user.open("#%E0%"), /Cannot read the link: move 1/],
    [() => user.openFile("a.psq", ""), /a.psq: the file is empty/],
    [() => user.openFile("b.psq", "Piskvorky 15x15, 11:11, 0\n1,99,0\n1,1,0\n"), /b.psq: line 2/],
    [() => user.openFile("c.sgf", Buffer.alloc(17 << 20)), /limit of 16 MB/],
  ];
  for (const [act, cause] of attempts) {
    await act();
    await user.isTold(cause);
    assert.deepEqual(await user.board(), board);
    await user.isAt("#h8i9");
    assert.equal(await page.locator("img").count(), 0);
  }
});

scenario(
  "an empty board's link carries its rule and size",
  async (user, page) => {
    await user.open();
    await user.press("Copy link");
    await user.isTold(/Copied/);
    const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
    await user.select("Rule", "caro");
    await user.select("Size", "20");
    await user.isAt("#rule=caro&size=20");
    await user.open(hash);
    await eventually(() => user.control("Rule").inputValue(), "freestyle");
    assert.equal((await user.board()).length, 225);
  },
  CLIPBOARD,
);

scenario(
  "a good paste replaces a bad one, and the keys then step",
  async (user, page) => {
    await user.open();
    /** @param {string} text */
    const paste = async (text) => {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await user.type("ControlOrMeta+v");
    };
    await user.field.focus();
    await paste("a1a1");
    await user.isTold(/already occupied/);
    await paste("h8i9j10");
    await user.hasMoves("h8 i9 j10");
    await user.type("ArrowLeft ArrowLeft ArrowRight");
    assert.equal(await user.moves(), "h8 i9");

    await user.cell("a1").focus();
    await paste("c3d4e5");
    await user.hasMoves("c3 d4 e5");
    await user.type("Home ArrowRight");
    assert.equal(await user.moves(), "c3");
    await user.comment.focus();
    await paste("h8 is better");
    assert.equal(await user.comment.inputValue(), "h8 is better");
  },
  CLIPBOARD,
);
