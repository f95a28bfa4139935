// The one message at the foot of the window.

import { Refusal } from "fivefold/binding.js";
import { byId, capitalise, setAttribute } from "fivefold/dom.js";

const NOTICE_MS = 4000;
let timer = 0;

/**
 * @param {string} text
 * @param {"notice" | "note" | "error" | null} kind
 */
function show(text, kind) {
  clearTimeout(timer);
  setAttribute(byId("toast"), "data-kind", kind);
  byId("message").textContent = text;
}

export function clearMessage() {
  show("", null);
}

/** @param {string} text Goes away by itself. */
export function showNotice(text) {
  show(text, "notice");
  timer = setTimeout(clearMessage, NOTICE_MS);
}

/**
 * Tells what was done. With notes of what was assumed or left out, it stays until the next action.
 * @param {string} text
 * @param {string[]} notes
 */
export function showOutcome(text, notes) {
  if (notes.length === 0) showNotice(text);
  else show([text, ...notes.map((note) => capitalise(reword(note)))].join(". ") + ".", "note");
}

/** @param {string} text The engine's advice, which is meant for the command line. */
export function reword(text) {
  return text
    .replace("give it with --rule", "choose the rule first")
    .replace(/read it with --rule (\w+)/, "choose $1 before you open it again")
    .replace("--encoding", "the Encoding menu");
}

/** @param {string} text Stays until the next action. */
export function showError(text) {
  show(text, "error");
}

/**
 * Runs what a person asked for, and tells them if the engine refuses it.
 * @param {() => void} action
 * @param {string} [lead] What to say before the cause.
 * @returns {boolean} Whether it was done.
 */
export function attempt(action, lead) {
  clearMessage();
  try {
    action();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const cause = reword(error.message);
    showError(lead ? `${lead}: ${cause}` : cause);
    return false;
  }
}
