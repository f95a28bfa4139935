// What a person has chosen, kept in the browser between visits. The controls of page.html that have
// these names hold the defaults and the values allowed.

/** @import { Human } from "fivefold/types.js" */

/**
 * @typedef {object} Preferences
 * @property {Human} human Of a new game, so never "study".
 * @property {string} level
 * @property {string} turnMs
 * @property {string} rule
 * @property {string} size
 * @property {string} opening
 * @property {string} lines How many to analyse.
 * @property {string} encoding Of files that state none, or "".
 * @property {"top" | "bottom"} origin Where row 1 is.
 * @property {"canvas" | "dom"} renderer
 * @property {string} theme
 * @property {boolean} analysis
 * @property {boolean} numbers
 * @property {boolean} confirm
 */

const STORAGE_KEY = "fivefold.preferences.1";

/** @param {string} [name] All of them by default. */
function controls(name) {
  const selector = name ? `[name="${name}"]` : ":is(input, select)[name]";
  return /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([
    ...document.querySelectorAll(selector),
  ]);
}

/** @param {HTMLInputElement | HTMLSelectElement} control */
export function valueOf(control) {
  return control.type === "checkbox" ? control.checked : control.value;
}

/**
 * Does nothing unless the control offers that value.
 * @param {string} name
 * @param {unknown} value
 */
export function setControl(name, value) {
  for (const control of controls(name)) {
    if (control instanceof HTMLSelectElement) {
      const option = [...control.options].find((offered) => offered.value === value);
      if (option && !option.selected) option.selected = true;
    } else if (control.type === "checkbox") {
      if (typeof value === "boolean") control.checked = value;
    } else if (control.value === value) {
      control.checked = true;
    }
  }
}

/** Sets the controls as they were left, and returns their values. */
export function loadPreferences() {
  const stored = readStorage();
  for (const { name } of controls()) setControl(name, stored?.[name]);
  const chosen = controls().filter((control) => control.type !== "radio" || control.checked);
  const entries = chosen.map((control) => [control.name, valueOf(control)]);
  return /** @type {Preferences} */ (Object.fromEntries(entries));
}

/**
 * Stores only the changes, since another tab may have stored its own.
 * @param {Preferences} preferences
 * @param {Partial<Preferences>} changes
 */
export function changePreferences(preferences, changes) {
  Object.assign(preferences, changes);
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...readStorage(), ...changes }));
  } catch {
    // Where storage is blocked, choices last for this visit.
  }
}

function readStorage() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "null");
  } catch {
    return null;
  }
}
