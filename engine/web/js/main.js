// Starts the engine and joins the parts of the page.

import { readAddress, writeAddress } from "fivefold/address.js";
import { drawAnalysis } from "fivefold/analysis.js";
import { Binding } from "fivefold/binding.js";
import { Board } from "fivefold/board.js";
import { listenToButtons, listenToKeys, listenToSettings } from "fivefold/controls.js";
import { byId, setText } from "fivefold/dom.js";
import { Exchange } from "fivefold/exchange.js";
import { attempt, showError } from "fivefold/messages.js";
import { drawPanel } from "fivefold/panel.js";
import { loadPreferences } from "fivefold/preferences.js";
import { emptyGame, Referee } from "fivefold/referee.js";
import { Session } from "fivefold/session.js";
import { Thinker } from "fivefold/thinker.js";

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

async function start() {
  const preferences = loadPreferences();
  const wasm = decode(byId("wasm").textContent);
  const thinker = new Thinker(wasm, byId("worker").textContent);
  const referee = new Referee(await Binding.load(wasm));
  const fresh = () => ({ game: emptyGame(preferences), ply: 0, human: preferences.human });
  const session = new Session(referee, thinker, preferences, fresh());
  const board = new Board(session, preferences);

  function draw() {
    document.documentElement.dataset.theme = preferences.theme;
    byId("analysis").hidden = !preferences.analysis;
    byId("time").toggleAttribute("disabled", preferences.level !== "max");
    board.draw();
    drawPanel(session);
    drawAnalysis(session, board);
    writeAddress(session);
  }

  function followAddress() {
    const open = () => session.show(readAddress(session.human, referee) ?? fresh());
    if (!attempt(open, "Cannot read the link")) session.resume();
  }

  session.addEventListener("change", draw);
  session.addEventListener("failure", (event) =>
    showError(`The engine failed: ${/** @type {CustomEvent<string>} */ (event).detail}`),
  );
  addEventListener("popstate", followAddress);
  listenToButtons(session);
  listenToKeys(session);
  listenToSettings(session, referee, preferences, draw);
  new Exchange(session, referee).listen();
  followAddress();
}

start().catch((error) => {
  setText(byId("headline"), "Cannot start");
  setText(byId("detail"), "Fivefold needs a browser with WebAssembly SIMD");
  showError(String(error));
});
