// The opening rules, between two people and against the engine.

import assert from "node:assert/strict";
import { scenario } from "./support.js";

/** @import { User } from "./user.js" */

/**
 * Takes the last choice on offer, or else the first point that the page accepts.
 * @param {User} user
 */
async function answerAnyhow(user) {
  const choices = user.page.locator("#choices button");
  if ((await choices.count()) > 0)
    return choices.nth(Math.min(2, (await choices.count()) - 1)).click();
  const question = (await user.question.textContent()) ?? "";
  const wanted = /^Click the offer/.test(question) ? /offered$/ : /allowed$/;
  const board = await user.board();
  const name =
    board.find((text) => wanted.test(text)) ?? board.find((text) => text.endsWith("empty"));
  await user.play(name?.split(",")[0] ?? "");
}

scenario("two people go through Soosõrv-8, and the tree keeps each choice", async (user) => {
  await user.open();
  await user.choose("Two players");
  await user.select("Opening rule", "soosorv");
  await user.isAt("#rule=renju&size=15&opening=soosorv&v=2");
  await user.play("a1");
  await user.isTold(/belongs on the centre/);
  await user.play("h8 h7");
  await user.isAsked(/black stone within the central 5 × 5 square/);
  await user.play("h6");
  await user.press("Take black");
  await user.play("h10");
  await user.press("2");
  await user.isAsked(/Black may swap colours. Black must offer 2 fifth moves/);
  await user.press("Take black");
  await user.play("g9 i9");
  await user.isTold(/mirror image/);
  await user.play("j9");
  await user.reload();
  await user.play("a1");
  await user.isTold(/offered fifth moves must be kept/);
  await user.play("j9 a1");
  const tree = "start h8 h7 h6 swap h10 2 fifths stay offer g9 offer j9 j9 a1";
  assert.equal(await user.tree(), tree);
  assert(await user.question.isHidden());

  const { name, bytes } = await user.save("Save SGF");
  await user.press("New game");
  await user.isAsked(/on the centre/);
  await user.openFile(name, bytes);
  await user.hasMoves("h8 h7 h6 h10 j9 a1");
  assert.equal(await user.tree(), tree);
  await user.type("ArrowLeft ArrowLeft");
  assert.equal(await user.nameOf("g9"), "g9, empty, offered");
});

scenario("a swap changes the person's colour, and Undo changes it back", async (user) => {
  await user.open();
  await user.select("Opening rule", "swap2");
  await user.choose("Play white");
  await user.isAsked(/White may swap/);
  await user.press("Take black");
  await user.sees(/White played.*Your turn, as black/);
  assert(await user.control("Play black").isChecked());
  await user.press("Undo");
  assert(await user.control("Play white").isChecked());
  await user.press("Add two stones");
  await user.isAsked(/white stone anywhere. The same player places 1 more/);
  await user.press("New game");
  await user.isAsked(/White may swap/);
});

scenario("the engine takes a seat under every opening rule", async (user, page) => {
  await user.open();
  await user.select("Level", "novice");
  const rules = ["swap", "swap2", "pro", "longpro", "rif", "yamaguchi", "soosorv", "taraguchi"];
  for (const [index, rule] of rules.entries()) {
    await page.locator(`[name=human][value=${index % 2 ? "black" : "white"}]`).check();
    await user.select("Opening rule", rule);
    for (
      await user.sees(/Your turn/);
      await user.question.isVisible();
      await user.sees(/Your turn/)
    ) {
      const before = await user.tree();
      await answerAnyhow(user);
      assert.notEqual(await user.tree(), before, `${rule}: ${await user.message.textContent()}`);
    }
    assert((await user.moves()).split(" ").length >= 3);
  }
});
