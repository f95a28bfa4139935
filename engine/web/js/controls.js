// What the buttons and the keys do.

import { byId } from "fivefold/dom.js";
import { attempt, clearMessage, showNotice } from "fivefold/messages.js";

/** @import { Address } from "fivefold/address.js" */
/** @import { Preferences } from "fivefold/preferences.js" */
/** @import { Session } from "fivefold/session.js" */

/**
 * @param {Session} session
 * @param {Address} address
 * @param {Preferences} preferences
 */
export function listenToButtons(session, address, preferences) {
  const { assistant } = session;
  const actions = {
    new: () => address.leave(() => session.startGame(session.table, preferences.human)),
    undo: () => session.go(session.undoStep?.node),
    redo: () => session.go(session.redoStep?.node),
    hint: () => assistant.askForHint(),
    think: () => assistant.askForMove(),
    stop: () => assistant.stop(),
    promote: () => session.promote(),
    solve: () => assistant.solve(),
    "add-solution": () => session.addVariation(assistant.solution?.line ?? []),
    review: () => session.startReview(),
    bench: () => assistant.runBench(),
    dismiss: clearMessage,
  };
  for (const [id, action] of Object.entries(actions))
    byId(id).addEventListener("click", () => attempt(action));
  onSingleClick(byId("pass"), () => session.act("pass"));
  onSingleClick(byId("remove"), () => {
    address.leave(() => session.remove());
    showNotice("Deleted. The Back button restores it.");
  });
  // After a click by the pointer, the arrow keys should step through the moves.
  document.addEventListener("pointerup", ({ target }) => {
    if (target instanceof HTMLInputElement) setTimeout(() => target.blur());
  });
}

/**
 * For a button whose second press would do something else, by then, than the first.
 * @param {HTMLElement} button
 * @param {() => void} action
 */
export function onSingleClick(button, action) {
  button.addEventListener("click", ({ detail }) => detail > 1 || attempt(action));
}

/** @param {Session} session */
export function listenToKeys(session) {
  /** @param {number} steps */
  const sidestep = (steps) =>
    session.go(session.view.siblings[session.view.siblings.indexOf(session.view.node) + steps]);
  /** @type {Record<string, () => void>} */
  const actions = {
    ArrowLeft: () => session.step(-1),
    ArrowRight: () => session.step(1),
    ArrowUp: () => sidestep(-1),
    ArrowDown: () => sidestep(1),
    Home: () => session.step(-Infinity),
    End: () => session.step(Infinity),
    Escape: () => session.assistant.stop(),
    "Control+z": () => session.go(session.undoStep?.node),
    "Control+y": () => session.go(session.redoStep?.node),
    "Control+Shift+z": () => session.go(session.redoStep?.node),
  };
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.defaultPrevented || event.altKey || event.isComposing) return;
    const isControl = event.ctrlKey || event.metaKey;
    const chord = isControl ? `Control+${event.shiftKey ? "Shift+" : ""}${key.toLowerCase()}` : key;
    // Where there is no variation to go to, these scroll the page.
    const isIdle = /^Arrow(Up|Down)$/.test(chord) && session.view.siblings.length < 2;
    if (!Object.hasOwn(actions, chord) || isIdle || needsKey(target, chord)) return;
    // Escape may also have a menu to close.
    if (chord !== "Escape") event.preventDefault();
    attempt(actions[chord]);
  });
}

/**
 * A control with the focus keeps the keys that it cannot do without, and no others.
 * @param {EventTarget | null} target
 * @param {string} chord
 */
function needsKey(target, chord) {
  if (chord === "Escape") return false;
  if (target instanceof HTMLTextAreaElement) return target.value !== "" || target.id === "comment";
  if (target instanceof HTMLSelectElement) return chord === "ArrowUp" || chord === "ArrowDown";
  return target instanceof HTMLInputElement && target.type === "radio" && chord.startsWith("Arrow");
}
