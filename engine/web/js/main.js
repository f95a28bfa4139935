// Starts the engine and joins the parts of the page.

import { Address } from "fivefold/address.js";
import { drawAnalysis } from "fivefold/analysis.js";
import { Binding } from "fivefold/binding.js";
import { Board } from "fivefold/board.js";
import { listenToButtons, listenToKeys } from "fivefold/controls.js";
import { byId, setText } from "fivefold/dom.js";
import { Intake } from "fivefold/intake.js";
import { showError } from "fivefold/messages.js";
import { MoveList } from "fivefold/move_list.js";
import { listenForOutput } from "fivefold/output.js";
import { drawPanel } from "fivefold/panel.js";
import { loadPreferences } from "fivefold/preferences.js";
import { Prompt } from "fivefold/prompt.js";
import { ReviewPanel } from "fivefold/review_panel.js";
import { Session } from "fivefold/session.js";
import { Settings } from "fivefold/settings.js";
import { Study } from "fivefold/study.js";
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
  const study = new Study(await Binding.load(wasm));
  study.setOrigin(preferences.origin);
  const session = new Session(study, thinker, preferences);
  const address = new Address(session, preferences);
  const board = new Board(session, preferences);
  const intake = new Intake(session, address, preferences);
  const parts = [
    new Settings(session, address, intake, preferences),
    board,
    intake,
    new Prompt(session, address, board),
    new ReviewPanel(session),
  ];
  const moveList = new MoveList(session);

  session.assistant.addEventListener("change", () => {
    for (const part of parts) part.draw();
    drawPanel(session);
    drawAnalysis(session, preferences, board);
    // It measures itself, which is cheapest once all else is in place.
    moveList.draw();
    address.update();
  });
  session.assistant.addEventListener("failure", (event) =>
    showError(`The engine failed: ${/** @type {CustomEvent<string>} */ (event).detail}`),
  );
  listenToButtons(session, address, preferences);
  listenToKeys(session);
  listenForOutput(session, address);
  address.follow();
}

start().catch((error) => {
  setText(byId("headline"), "Cannot start");
  setText(byId("detail"), "Fivefold needs a browser with WebAssembly SIMD");
  showError(String(error));
});
