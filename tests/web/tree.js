// The tree of variations, and setting up stones.

import assert from "node:assert/strict";
import { largeTree, LONG_MOVES, LONG_PSQ } from "./samples.js";
import { scenario } from "./support.js";
import { expectText } from "./user.js";

const FORKED = "(;PB[Anna]PW[Boris]RE[B+R];B[hh](;W[ii];B[jj])(;W[aa];B[bb](;W[cc])(;W[dd])))";
const REMARK = "张三 says: [a\\b]\n<b>twice</b>";

scenario("a side move starts a variation, and the game's own move steps on", async (user) => {
  await user.open();
  await user.openFile("long.psq", LONG_PSQ);
  await user.press(`Move 20: ${LONG_MOVES[19]}`);
  await user.play("h14");
  const rest = LONG_MOVES.slice(21).join(" ");
  const tree = `start ${LONG_MOVES.slice(0, 21).join(" ")} (h14) ${rest}`;
  assert.equal(await user.tree(), tree);
  await user.press("Undo");
  await user.press("Redo");
  await user.sees(/Black played h14/);
  await user.type("ArrowLeft");
  await user.play(LONG_MOVES[20]);
  assert.equal(await user.tree(), tree);
  await user.type("End");
  assert.equal(await user.moves(), LONG_MOVES.join(" "));
});

scenario("variations unfold as the board enters them", async (user) => {
  await user.open();
  await user.enter(FORKED);
  assert.equal(await user.tree(), "start h8 i9 (a1 b2 c3) j10");
  await user.press("Move 1: h8");
  assert.equal(await user.nameOf("a1"), "a1, empty, variation");
  await user.press("Variation 2: a1");
  await user.type("End ArrowDown");
  assert.equal(await user.moves(), "h8 a1 b2 d4");
  assert.equal(await user.tree(), "start h8 i9 (a1 b2 c3) (d4) j10");
  await user.type("Home End ArrowUp");
  assert.equal(await user.moves(), "h8 a1 b2 c3");
});

scenario("variations and comments outlast a reload, SGF and .lib", async (user) => {
  await user.open();
  await user.enter(FORKED);
  await user.type("ArrowLeft");
  await user.play("k11");
  await user.comment.fill(REMARK);
  const tree = "start h8 i9 (a1 b2 c3) j10 (k11)";
  await user.reload();
  assert.equal(await user.moves(), "h8 i9 k11");
  assert.equal(await user.comment.inputValue(), REMARK);

  for (const button of ["Save SGF", "Save lib"]) {
    const { name, bytes } = await user.save(button);
    if (button === "Save lib") await user.isTold(/does not store its rule: choose freestyle before/);
    await user.press("New game");
    await user.openFile(name, bytes);
    await user.hasMoves("h8 i9 j10");
    assert.equal(await user.tree(), tree);
    await user.press("Variation 3: k11");
    assert.equal(await user.comment.inputValue(), REMARK);
  }
});

scenario("Back restores what Delete took", async (user, page) => {
  await user.open();
  await user.enter(FORKED);
  await user.press("Move 2: i9");
  await user.button("Delete").dblclick();
  assert.equal(await user.tree(), "start h8 a1 b2 c3 (d4)");
  assert.doesNotMatch((await user.save("Save SGF")).text, /Anna|RE\[/);
  await page.goBack();
  await user.hasMoves("h8 i9");
  assert.equal(await user.tree(), "start h8 i9 (a1 b2 c3) j10");
});

scenario("the players and the result stay with the game that was played", async (user, page) => {
  await user.open();
  await user.enter(FORKED);
  await user.play("k11");
  assert.equal(await user.tree(), "start h8 i9 (a1 b2 c3) j10 end (k11)");
  await user.press("Variation 2: a1");
  await user.press("Promote");
  assert.match(await user.tree(), /^start h8 a1 \(i9 j10\) b2 c3/);
  assert.equal(await page.locator("#players").textContent(), "");
  assert.match((await user.save("Save SGF")).text, /;W\[ii\]PB\[Anna\]PW\[Boris\]RE\[B\+R\]/);
  await user.press("Variation 2: i9");
  await expectText(page.locator("#players"), /Anna – Boris/);
});

scenario("a move after a loss on time is a variation, and outlasts a reload", async (user) => {
  await user.open();
  await user.enter("(;B[hh];W[tt])");
  await user.play("a1");
  await user.reload();
  assert.equal(await user.moves(), "h8 a1");
  assert.equal(await user.tree(), "start h8 end (a1)");
});

scenario("a file's labels show, and its illegal variation is refused", async (user) => {
  await user.open();
  await user.enter("(;B[hh]LB[aa:A]TR[bb](;C[a remark];W[ii])(;W[hh]))");
  await user.press("Variation 2: h8");
  await user.isTold(/Cannot go there: .*h8 is already occupied/);
  await user.press("Move 1: h8");
  assert.equal(await user.nameOf("a1"), "a1, empty, marked A");
  assert.equal(await user.cell("b2").textContent(), "△");
  await user.play("i9");
  assert.equal(await user.tree(), "start h8 note (h8) i9");
});

scenario("a study of 30,000 moves opens, and is kept whole", async (user, page) => {
  await user.open();
  await user.openFile("study.sgf", largeTree(30000));
  await user.sees(/played/);
  await user.type("Home ArrowRight ArrowDown ArrowRight ArrowDown End");
  const moves = await user.moves();
  assert((await page.locator("#moves button").count()) < 200);
  await user.reload();
  assert.equal(await user.moves(), moves);
  assert.equal((await user.save("Save SGF")).text.match(/;[BW]\[/g)?.length, 30000);
});

scenario("a key held down does not outrun the address", async (user) => {
  await user.open("#a1b2c3&size=5");
  await user.choose("Study");
  // Chromium stops heeding a page after 200 changes in ten seconds.
  await user.page.evaluate(async () => {
    for (let i = 0; i < 211; i++) {
      document.dispatchEvent(
        new KeyboardEvent("keydown", { key: i % 2 ? "ArrowRight" : "ArrowLeft" }),
      );
      await Promise.resolve();
    }
  });
  await user.isAt("#a1b2&size=5");
});

scenario("stones are set up in a tree of their own", async (user, page) => {
  await user.open("#a1b1&size=5");
  await user.press("Set up");
  await user.play("c3 d3 a1");
  await user.press("White stones");
  await user.play("e5 d3");
  await user.press("Erase");
  await user.play("b1");
  await user.press("White to move");
  await user.press("Done");
  await user.play("a5");
  await user.isAt("#5/5/2xo1/5/4o+w+freestyle&moves=a5");

  await user.press("Set up");
  await user.press("Clear");
  assert((await user.board()).every((name) => name.endsWith("empty")));
  await user.press("Cancel");
  assert.equal(await user.moves(), "a5");
  await page.goBack();
  await page.goBack();
  await user.hasMoves("a1 b1");
});
