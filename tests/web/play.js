// Playing: against the engine, between two people, and under each rule.

import assert from "node:assert/strict";
import { SCATTERED_POINTS } from "./samples.js";
import { scenario } from "./support.js";

scenario("two people play a whole game", async (user) => {
  await user.open();
  await user.choose("Two players");
  await user.play("h8 h9 i8 i9 j8 j9 k8 k9 l8");
  await user.sees(/Black wins\s+5 in a row, h8 to l8/);
  const winners = (await user.board()).filter((name) => name.includes("winning"));
  assert.deepEqual(
    winners.map((name) => name.slice(0, 2)),
    ["h8", "i8", "j8", "k8", "l8"],
  );
  await user.play("l9");
  assert.equal(await user.nameOf("l9"), "l9, empty");
  await user.press("New game");
  await user.sees(/Black to move/);
  await user.isAt("#rule=freestyle&size=15");
});

scenario("the engine wins a whole game against aimless moves", async (user) => {
  await user.open();
  await user.select("Level", "expert");
  await user.choose("Play white");
  for (const point of SCATTERED_POINTS) {
    await user.sees(/Your turn|wins/);
    if ((await user.nameOf(point)) === `${point}, empty`) await user.play(point);
  }
  await user.sees(/Black wins/);
});

scenario("every level completes its five", async (user) => {
  for (const level of ["novice", "medium", "expert", "max"]) {
    await user.open("#a1a2c1b2e1c2g1d2");
    await user.select("Level", level);
    await user.play("o15");
    await user.sees(/White wins\s+5 in a row, a2 to e2/);
  }
});

scenario("undo and redo step to a person's turn", async (user, page) => {
  await user.open();
  await user.play("h8");
  await user.sees(/White played/);
  const board = await user.board();
  await user.press("Undo");
  await user.isAt("#rule=freestyle&size=15");
  assert(await page.getByRole("button", { name: "Undo" }).isDisabled());
  await user.press("Redo");
  assert.deepEqual(await user.board(), board);

  await user.choose("Two players");
  await user.press("Undo");
  await user.isAt("#h8");
  await user.play("a1");
  await user.isAt("#h8a1");
  assert(await page.getByRole("button", { name: "Redo" }).isDisabled());
  assert.match(await user.tree(), /^start h8 a1 \(\w+\)$/);
  await user.press("Move 1: h8");
  await user.isAt("#h8");
});

scenario("the rule decides what a row is worth", async (user) => {
  const overline = "#a8a1b8c1c8e1e8g1f8i1d8";
  await user.open(overline);
  await user.sees(/Black wins\s+6 in a row/);
  await user.select("Rule", "standard");
  await user.sees(/White to move/);
  await user.select("Rule", "renju");
  await user.sees(/White wins\s+Black’s d8 is a foul: overline/);
  await user.select("Rule", "caro6");
  await user.sees(/Black wins/);
  await user.isAt(`${overline}&rule=caro6`);
  await user.open("#b8a8c8g8d8a1e8c1f8&rule=caro");
  await user.sees(/White to move/);
  await user.open("#xxoox/ooxxo/xxoox/ooxxo/xxoox+w+freestyle");
  await user.sees(/Draw/);
});

scenario("renju's forbidden points are marked and refused", async (user) => {
  await user.open("#h8a1h9a3i10a5j10c1&rule=renju");
  assert.equal(await user.nameOf("h10"), "h10, forbidden: double three");
  await user.play("h10");
  await user.isTold(/h10 is forbidden for black: double three/);
  await user.sees(/Black to move/);
});

scenario("a new size starts a game, and Back returns to the old one", async (user, page) => {
  await user.open("#h8i9");
  await user.select("Size", "20");
  assert.equal((await user.board()).length, 400);
  await user.play("t20");
  await user.sees(/White played/);
  await user.isAt(`#${(await user.moves()).replace(" ", "")}&size=20`);
  await page.goBack();
  await user.sees(/White played i9/);
  assert.equal((await user.board()).length, 225);
});

scenario("forbidden points show on white's turn too, and white may take one", async (user) => {
  await user.open("#h8a1h9a3i10a5j10&rule=renju");
  await user.sees(/White to move/);
  assert.equal(await user.nameOf("h10"), "h10, forbidden: double three");
  await user.play("h10");
  assert.match((await user.nameOf("h10")) ?? "", /^h10, white/);
});

scenario("in renju either side may pass, and two passes draw", async (user) => {
  await user.open("#h8");
  assert(await user.button("Pass").isHidden());
  await user.select("Rule", "renju");
  await user.choose("Two players");
  await user.press("Pass");
  await user.sees(/Black to move\s+White passed/);
  await user.press("Save psq");
  await user.isTold(/move 2 is a pass/);
  await user.press("Pass");
  await user.sees(/Draw\s+Both sides passed/);
  await user.isAt("#h8passpass&rule=renju");
});

scenario("on the engine's turn it moves, or says that it is paused", async (user) => {
  await user.open();
  await user.play("h8");
  await user.sees(/Your turn/);
  await user.press("Move 1: h8");
  await user.sees(/Paused: press Move/);
  await user.play("a1");
  await user.isTold(/Fivefold’s turn/);
  assert.equal(await user.moves(), "h8");
  await user.press("Move");
  await user.sees(/White played.*Your turn/);

  await user.press("Undo");
  await user.choose("Play white");
  await user.sees(/Black played.*Your turn/);
});

scenario("the weak levels answer the same moves in more than one way", async (user) => {
  await user.open("#h8i9g7i7");
  await user.choose("Study");
  for (const level of ["novice", "medium", "expert"]) {
    await user.select("Level", level);
    const games = new Set();
    for (let tries = 0; games.size < 2; tries++) {
      assert(tries < 15, `${level} always plays ${[...games]}`);
      await user.press("Move 4: i7");
      for (const mover of ["Black", "White", "Black"]) {
        await user.press("Move");
        await user.sees(new RegExp(`${mover} played \\w+\\s*$`));
      }
      games.add(await user.moves());
    }
  }
});
