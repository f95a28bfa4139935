// Opening and saving files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { LONG_MOVES, LONG_PSQ } from "./samples.js";
import { scenario } from "./support.js";
import { eventually, expectText } from "./user.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const SIX_GAMES = `(;PB[${MARKUP}]PW[Zoë];B[aa])(;B[aa];W[aa])(;B[cc])(;B[dd])(;B[ee];W[ff];B[gg])(;B[hh])`;

scenario("every format that the command line reads opens", async (user) => {
  await user.open();
  /** @type {[string, string | Buffer, string][]} */
  const files = [
    ["a.sav", "15\n15\n2\n7 7\n8 8\n", "h8 i9"],
    ["a.pos", Buffer.from([1, 16]), "b2"],
    ["a.txt", "# two games\ne5f6\ng7\n", "e5 f6"],
    ["offsets.txt", "0,0, 1,-1\n", "h8 i7"],
    ["playok.txt", '[Black "a"]\n[White "b"]\n[GameType "61,15"]\n\n1. c3 d9 1-0\n', "c13 d7"],
    [
      "a.rif",
      '<database><games><game id="1"><move>h8 j9</move></game></games></database>',
      "h8 j7",
    ],
    ["a.lib", Buffer.from([0x78, 0, 0x79, 0x40]), "h8 i8"],
    ["a.rec", "Anna\nBoris\n3,3,500\n4,4,40\n", "d4 e5"],
    ["a.psq", Buffer.from("\ufeffPiskvorky 20x20, 0:0, 0\r\n20,20,0\r\n", "utf16le"), "t20"],
  ];
  for (const [name, content, moves] of files) {
    await user.openFile(name, content);
    await user.hasMoves(moves);
  }
  for (const name of ["selfplay.games", "tournament/games.jsonl"]) {
    await user.enter("empty");
    await user.openFile(
      name.split("/").at(-1) ?? "",
      readFileSync(resolve(import.meta.dirname, "../compat/data", name)),
    );
    await user.sees(/played|wins|Draw/);
  }
});

scenario("another encoding reads the open file again", async (user, page) => {
  await user.open();
  await user.openFile("a.sgf", Buffer.from("(;PB[\xd5\xc5\xc8\xfd]PW[b];B[hh])", "latin1"));
  await user.isTold(/Encoding menu/);
  await user.select("Encoding", "gbk");
  await expectText(page.locator("#players"), /^张三 – b$/);
  const offered = await user.control("Encoding").locator("option").count();
  for (let index = 0; index < offered; index++) {
    await user.control("Encoding").selectOption({ index });
    assert.doesNotMatch((await user.message.textContent()) ?? "", /Cannot/);
  }
});

scenario("a file or a paste opens for study, and leaves the next game's sides", async (user) => {
  await user.open();
  await user.choose("Play white");
  for (const open of [() => user.openFile("a.sgf", "(;B[aa];W[bb])"), () => user.enter("a1b2")]) {
    await user.sees(/Black played.*Your turn/);
    await open();
    await user.hasMoves("a1 b2");
    await user.play("c3");
    assert.match((await user.status.textContent()) ?? "", /Black played c3\s*$/);
    assert(await user.control("Study").isChecked());
    await user.press("New game");
    assert(await user.control("Play white").isChecked());
  }
});

scenario("Save writes the whole game, and a variation without its players", async (user) => {
  await user.open();
  await user.openFile("final.psq", LONG_PSQ);
  await user.press(`Move 20: ${LONG_MOVES[19]}`);
  const sgf = await user.save("Save SGF");
  assert.equal(sgf.name, "final.sgf");
  assert.equal(sgf.text.match(/;[BW]\[/g)?.length, 57);
  await user.isTold(/^Saved final.sgf$/);
  assert.match((await user.save("Save psq")).text, /^(.*\n){58}.*Anna\n.*Boris\n/);

  await user.play("h14");
  assert.match((await user.save("Save psq")).text, /^(.*\n){21}8,14,0\n-1\n$/);
  await user.isTold(/players' names are left out.*drops the game's variations/);
});

scenario(
  "a game played here is saved under its time, with a note of what is lost",
  async (user) => {
    await user.open("#h8i9t20&rule=renju&size=20");
    await user.play("a1");
    await user.sees(/Your turn/);
    const moves = await user.moves();
    const psq = await user.save("Save psq");
    assert.match(psq.name, /^fivefold-\d{4}-\d\d-\d\d-\d{6}\.psq$/);
    assert.match(
      psq.text,
      /^Piskvorky 20x20, 0:0, 0\n8,8,0\n[^]*homo-1 Fivefold\nhomo-2 White\n-1\n$/,
    );
    await user.isTold(/drops the game's rule. Choose renju before you open it again/);
    const sgf = await user.save("Save SGF");
    await user.press("Save lib");
    await user.isTold(/15x15 only/);
    for (const [{ name, bytes }, rule] of /** @type {const} */ ([
      [psq, "freestyle"],
      [sgf, "renju"],
    ])) {
      await user.open("#a1");
      await user.openFile(name, bytes);
      await user.hasMoves(moves);
      assert.equal(await user.control("Rule").inputValue(), rule);
    }

    await user.open("#xx3/5/5/5/5+b+freestyle");
    assert.match((await user.save("Save SGF")).text, /AB\[aa\]\[ba\]/);
    await user.press("Save psq");
    await user.isTold(/no list of moves gives 2 black and 0 white stones/);
  },
);

scenario("a file of several games offers them all, its names as text", async (user, page) => {
  await user.open();
  await user.openFile("games.sgf", SIX_GAMES);
  await user.isTold(/game 1 of 6/);
  await expectText(page.locator("#players"), /<img src=x .* – Zoë/);
  const titles = await user.games.locator("option").allTextContents();
  assert.match(titles[1], /^2. Unreadable: .*a1 is already occupied/);
  assert.deepEqual(titles.slice(3, 5), ["4. 1 move", "5. 3 moves"]);

  await user.games.focus();
  await user.type("ArrowDown ArrowDown ArrowDown ArrowLeft ArrowLeft ArrowRight");
  assert.equal(await user.moves(), "e5 f6");
  await user.type("End");
  await user.play("a1");
  await user.games.selectOption({ index: 0 });
  await user.games.selectOption({ index: 4 });
  assert.equal(await user.moves(), "e5 f6 g7 a1");
  assert.equal((await user.save("Save SGF")).name, "games-5.sgf");
});

scenario("the menu of games follows Back, and outlasts a reload", async (user, page) => {
  await user.open();
  await user.openFile("games.sgf", SIX_GAMES);
  await user.games.selectOption({ index: 4 });
  await page.goBack();
  await user.hasMoves("a1");
  assert.match(await user.games.inputValue(), /^1\./);
  await user.games.selectOption({ index: 4 });
  await user.reload();
  await eventually(() => user.games.inputValue(), "5. 3 moves");
  await user.games.selectOption({ index: 5 });
  assert.equal(await user.moves(), "h8");
  await user.press("New game");
  assert(await user.games.isHidden());
});
