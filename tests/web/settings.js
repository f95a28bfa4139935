// Menus under the keyboard, and preferences between tabs.

import assert from "node:assert/strict";
import { scenario } from "./support.js";
import { eventually, User } from "./user.js";

// Black's last move but one is a foul in renju.
const DOUBLE_THREE = "h8 a1 h9 a3 i10 a5 j10 c1 h10 c3";

scenario("of the rules and sizes that the arrow keys pass, only the last counts", async (user) => {
  await user.open();
  await user.enter(DOUBLE_THREE);
  await user.control("Rule").focus();
  await user.type("ArrowDown ArrowDown ArrowDown Tab");
  await user.isAt(`#${DOUBLE_THREE.replaceAll(" ", "")}&rule=caro`);

  // A choice on which the keys rest takes effect, but the next one undoes it.
  await user.control("Rule").press("ArrowUp");
  await user.isTold(/cannot be played under renju/);
  await user.type("ArrowUp");
  await user.hasMoves(DOUBLE_THREE);
  await user.control("Size").press("ArrowDown");
  await user.hasMoves("");
  await user.type("ArrowUp");
  await user.isAt(`#${DOUBLE_THREE.replaceAll(" ", "")}&rule=standard`);
});

scenario("of the sides that the arrow keys pass, only the last counts", async (user) => {
  await user.open("#h8i9");
  await user.control("Play black").press("ArrowRight");
  await user.sees(/Black played.*Your turn/);
  await user.type("ArrowRight Tab");
  assert(await user.control("Two players").isChecked());
  assert.equal(await user.tree(), "start h8 i9");
});

scenario(
  "two tabs keep each other's preferences",
  async (user, page) => {
    const other = new User(await page.context().newPage());
    await user.open();
    await other.open();
    await user.select("Level", "expert");
    const isShared = () =>
      other.page.evaluate(() => JSON.stringify(localStorage).includes("expert"));
    await eventually(isShared, true);
    await other.choose("Dark");
    await other.reload();
    assert.equal(await other.control("Level").inputValue(), "expert");
    assert(await other.control("Dark").isChecked());
  },
  {},
);
