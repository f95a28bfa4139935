// The one message at the foot of the window.

import { Refusal } from "fivefold/binding.js";
import { byId, setAttribute } from "fivefold/dom.js";

const NOTICE_MS = 4000;
let timer = 0;

/**
 * @param {string} text
 * @param {"notice" | "error" | null} kind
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
    showError(lead ? `${lead}: ${error.message}` : error.message);
    return false;
  }
}
