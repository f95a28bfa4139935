// Links, reloads, pasted text and files.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { expectText, scenario } from "./support.js";

/** @import { User } from "./support.js" */

const MARKUP = "<img src=x onerror=alert(1)>";

/**
 * @param {User} user
 * @param {string} button
 */
async function save(user, button) {
  const download = user.page.waitForEvent("download");
  await user.press(button);
  return readFile(await (await download).path(), "utf8");
}

scenario("a link shows its position, and waits", async (user) => {
  await user.open("#h8i9j10");
  await user.sees(/White to move\s+Black played j10 · Your turn/);
  assert.equal(await user.nameOf("i9"), "i9, white, move 2");
  await user.open("#5/5/2x2/3o1/%234%20b%20standard&moves=A1,b1");
  assert.equal(await user.fragment(), "#5/5/2x2/3o1/%234+b+standard&moves=a1b1");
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
  assert.equal(await user.fragment(), "#t1a20k10&rule=caro&size=20");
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
    assert.equal(await user.fragment(), fragment);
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
  { permissions: ["clipboard-read", "clipboard-write"] },
);

scenario("bad input gets a message and changes nothing", async (user, page) => {
  await user.open("#h8i9");
  const board = await user.board();
  /** @type {[() => Promise<unknown>, RegExp][]} */
  const attempts = [
    [() => user.enter("h8h8"), /move 2: h8 is already occupied/],
    [() => user.enter("z99"), /off the 15x15 board/],
    [() => user.enter("5/4/5/5/5 b renju"), /row 2 has 4 cells/],
    [() => user.enter("a1\0b2"), /position: move 2/],
    [() => user.enter(MARKUP), /<img/],
    [() => user.open(`#h8&rule=${MARKUP}`), /unknown rule '<img/],
    [() => user.open("#h8&size=99"), /99x99 is not supported/],
    [() => user.open("#h8&colour=red"), /unknown setting 'colour'/],
    [() => user.open("#h8&v=2"), /newer version/],
    [() => user.open("#%E0%"), /Cannot read the link: move 1/],
    [() => user.openFile("a.psq", ""), /a.psq: the file is empty/],
    [() => user.openFile("b.psq", "Piskvorky 15x15, 11:11, 0\n1,99,0\n1,1,0\n"), /b.psq: line 2/],
    [() => user.openFile("c.sgf", Buffer.alloc(17 << 20)), /limit of 16 MB/],
  ];
  for (const [act, cause] of attempts) {
    await act();
    await user.isTold(cause);
    assert.deepEqual(await user.board(), board);
    assert.equal(await user.fragment(), "#h8i9");
    assert.equal(await page.locator("img").count(), 0);
  }
});

scenario("saved files open again", async (user) => {
  await user.open("#h8i9t20&rule=renju&size=20");
  const psq = await save(user, "Save psq");
  assert.equal(
    psq,
    "Piskvorky 20x20, 0:0, 0\n8,8,0\n9,9,0\n20,20,0\nhomo-1 Fivefold\nhomo-2 White\n-1\n",
  );
  const sgf = await save(user, "Save SGF");
  for (const [name, text, fragment] of [
    ["game.PSQ", `\ufeff${psq.replaceAll("\n", "\r\n")}`, "#h8i9t20&size=20"],
    ["game.sgf", sgf, "#h8i9t20&rule=renju&size=20"],
  ]) {
    await user.open("#a1");
    await user.openFile(name, text);
    await user.sees(/Black played t20/);
    assert.equal(await user.fragment(), fragment);
  }

  await user.open("#xx3/5/5/5/5+b+freestyle");
  assert.match(await save(user, "Save SGF"), /AB\[aa\]\[ba\]/);
  await user.press("Save psq");
  await user.isTold(/no list of moves gives 2 black and 0 white stones/);
});

scenario("a file of several games offers them all, its names as text", async (user, page) => {
  await user.open();
  await user.openFile("games.sgf", `(;PB[${MARKUP}]PW[Zoë];B[aa])(;B[aa];W[aa])(;B[cc])`);
  await user.isTold(/game 1 of 3/);
  await expectText(page.locator("#players"), /<img src=x .* – Zoë/);
  const menu = page.getByLabel("Games in the file");
  await menu.selectOption({ index: 1 });
  await user.isTold(/game 2: .*a1 is already occupied/);
  await menu.selectOption({ index: 2 });
  assert.equal(await user.fragment(), "#c3");
});
