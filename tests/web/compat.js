// What release 1.0.0 left in browsers and in links, exactly as it wrote it.

import assert from "node:assert/strict";
import { scenario } from "./support.js";
import { expectText } from "./user.js";

const PREFERENCES =
  '{"analysis":false,"human":"both","level":"max","turnMs":"10000","rule":"caro","size":"20",' +
  '"numbers":true,"confirm":true,"renderer":"dom","theme":"dark"}';

const OPENED_FILE =
  '{"version":1,"fragment":"h8i9&rule=renju","snapshot":{"game":{"size":"15",' +
  '"moves":["h8","i9","j10","k11"],"rule":"renju","setup":"","black":"Anna","white":"Zoë"},' +
  '"ply":2,"human":"black"}}';

const SET_UP =
  '{"version":1,"fragment":"5/5/2x2/3o1/%234+w+standard&moves=a1","snapshot":{"game":{"size":"5",' +
  '"moves":["a1"],"rule":"standard","setup":"5/5/2x2/3o1/#4 w freestyle","black":"","white":""},' +
  '"ply":1,"human":"both"}}';

scenario("the links of 1.0.0 open", async (user) => {
  for (const [fragment, moves, rule, size] of [
    ["#h8i9j10", "h8 i9 j10", "freestyle", "15"],
    ["#h8i9t15&rule=renju&size=20x15&v=1", "h8 i9 t15", "renju", "20x15"],
    ["#5/5/2x2/3o1/%234+b+caro&moves=a1b2", "a1 b2", "caro", "5"],
    ["#rule=caro6", "", "caro6", "15"],
  ]) {
    await user.open(fragment);
    await user.hasMoves(moves);
    assert.equal(await user.control("Rule").inputValue(), rule);
    assert.equal(await user.control("Size").inputValue(), size);
  }
});

scenario("the settings of 1.0.0 hold, and outlast a new one", async (user, page) => {
  await user.open();
  await page.evaluate((text) => {
    localStorage.setItem("fivefold.preferences.1", text);
    history.replaceState(null, "", location.pathname);
  }, PREFERENCES);
  await user.reload();
  await user.isAt("#rule=caro&size=20");
  await user.choose("Bottom");
  await user.reload();
  for (const label of [
    "Two players",
    "Move numbers",
    "Tap twice to place a stone",
    "Dark",
    "Bottom",
  ])
    assert(await user.control(label).isChecked(), label);
  assert.equal(await user.control("Level").inputValue(), "max");
  assert.equal(await user.control("Time").inputValue(), "10000");
});

scenario("the saved game of 1.0.0 opens whole", async (user, page) => {
  /** @param {string} text */
  const reloadWith = async (text) => {
    await page.evaluate(
      (state) => history.replaceState(state, "", `#${state.fragment}`),
      JSON.parse(text),
    );
    await user.reload();
  };
  await user.open();
  await reloadWith(OPENED_FILE);
  await user.sees(/White played i9 · Your turn/);
  assert.equal(await user.tree(), "start h8 i9 j10 k11");
  await expectText(page.locator("#players"), /^Anna – Zoë$/);
  assert.equal(await page.evaluate(() => history.state.version), 2);

  await reloadWith(SET_UP);
  assert.equal(await user.nameOf("a1"), "a1, white, move 1, last move");
  assert.equal(await user.nameOf("a5"), "a5, dead");
  assert.equal(await user.control("Rule").inputValue(), "standard");
  assert(await user.control("Two players").isChecked());
});
